package battletech

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/hex"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// design gives a training design by the start of its name. Items after a plus
// are added to its centre torso or body: "Ensign+Guardian ECM+Rotary AC/5".
func design(spec string) unit.Design {
	parts := strings.Split(spec, "+")
	all := unit.Training()
	d := all[slices.IndexFunc(all, func(d unit.Design) bool { return strings.HasPrefix(d.Chassis, parts[0]) })]
	d.Weapons, d.Bins, d.Gear = slices.Clip(d.Weapons), slices.Clip(d.Bins), slices.Clip(d.Gear)
	at := unit.Front
	if d.Kind == unit.Mech {
		at = unit.CenterTorso
	}
	for _, item := range parts[1:] {
		name, munition, _ := strings.Cut(item, ":")
		switch w := unit.WeaponName(name).Weapon(); {
		case name == "Omni":
			d.Omni = true
		case name == "Bay":
			d.TroopSpace += 4
		case name == "Hatchet":
			d.AddGear(unit.EquipmentName(name), unit.RightArm)
		case w == nil:
			d.AddGear(unit.EquipmentName(name), at)
			d.Finish()
		default:
			d.AddWeapon(unit.Mount{Name: w.Name, Location: at})
			if w.Shots > 0 {
				d.AddBin(unit.Bin{Weapon: w.Name, Location: at, Size: w.Shots, Munition: unit.Munition(munition)})
			}
		}
	}
	return d
}

// entrant is a force of regulars, Gunnery 4 and Piloting 5, in lances of four.
func entrant(id rules.SheetID, name, regimentName string, designs []string) battle.Entrant {
	f := force.Force{Name: name}
	for i, spec := range designs {
		if i%4 == 0 {
			f.Lances = append(f.Lances, force.Lance{Letter: string(rune('A' + i/4))})
		}
		lance, d := &f.Lances[i/4], design(spec)
		lance.Units = append(lance.Units, force.Unit{
			Tag: force.Tag(fmt.Sprint(lance.Letter, i%4+1)), Name: d.Chassis, Tons: d.Tons, Design: d, Pilot: force.Pilot{Gunnery: 4, Piloting: 5},
		})
	}
	var r regiment.Regiment
	if regimentName != "" {
		r = rules.BuiltIn(regiment.BuiltIn().Find(regimentName))
	}
	return fielded.Muster(id, &f, r)
}

// setting is a battle to play out. Red attacks from the south with tags A1 on, and Blue defends with B1 on.
type setting struct {
	// red and blue list units as "Ensign 0909 N", or without a place to leave that to set-up.
	red, blue                 []string
	redRegiment, blueRegiment string
	// hexes are the lines of a .board file for what is not clear: "0505 1 woods:2".
	hexes      []string
	scenario   regiment.Scenario
	pace       battle.Pace
	conditions string
	// mission, if set, brings its own scenario and conditions, and its own map unless it names none. The seed makes a random one.
	mission *mission.Mission
	seed    int
}

// table is a battle being played by one gamemaster who runs both sides.
type table struct {
	testing.TB
	b      *battle.Battle
	game   *Game
	gm     rules.Viewer
	places map[turn.Tag]string
}

func newTable(t testing.TB, s setting) *table {
	t.Helper()
	var text strings.Builder
	text.WriteString("size 16 17\n")
	for _, h := range s.hexes {
		text.WriteString("hex " + h + "\n")
	}
	tb := &table{TB: t, game: &Game{Board: &hex.Board{}}, places: map[turn.Tag]string{}}
	tb.must(tb.game.Board.UnmarshalText([]byte(text.String() + "end")))
	var places []string
	designs := func(units []string) (specs []string) {
		for _, u := range units {
			cut := strings.LastIndex(u, " 0")
			cut = max(cut, strings.LastIndex(u, " 1"))
			if cut < 0 || len(u)-cut < 6 {
				cut = len(u)
			}
			specs, places = append(specs, u[:cut]), append(places, u[cut:])
		}
		return specs
	}
	if s.mission != nil {
		s.scenario, s.conditions = s.mission.Scenario, string(s.mission.Conditions)
	}
	terms := battle.Terms{Key: "b", Gamemaster: "gm", Scenario: s.scenario, Pace: cmp.Or(s.pace, battle.BySides), Settings: campaign.DefaultSettings()}
	terms.Conditions = rules.BuiltIn(terms.Conditions.With(s.conditions))
	red, blue := entrant(1, "Red", s.redRegiment, designs(s.red)), entrant(2, "Blue", s.blueRegiment, designs(s.blue))
	tb.b = rules.BuiltIn(battle.New(terms, 0, tb.game, []battle.Entrant{red}, []battle.Entrant{blue}))
	for i, u := range tb.b.Units {
		tb.places[u.Tag] = places[i]
	}
	tb.gm = rules.Viewer{User: "gm", Gamemaster: true, Sides: []rules.SideID{tb.b.SideID(regiment.Attacker), tb.b.SideID(regiment.Defender)}}
	tb.b.Attacker.Control = battle.ByGamemaster
	tb.b.Defender.Control = battle.ByGamemaster
	if s.mission != nil && s.mission.Map != "" {
		board, _, err := hex.Map(s.mission.Map, dicetest.Seeded(s.seed))
		tb.game.Board = rules.BuiltIn(board, err)
	}
	if s.mission != nil {
		tb.must(tb.game.Undertake(tb.b, *s.mission))
	}
	tb.b.Begin(moment())
	return tb
}

// movingTable gives a battle in turn 1 with every unit in its place, in one movement window. Red has the initiative.
func movingTable(t testing.TB, s setting) *table {
	t.Helper()
	s.pace = battle.Sealed
	tb := newTable(t, s)
	tb.begin()
	return tb
}

// firingTable gives one in which nobody has moved, and attacks are to be declared.
func firingTable(t testing.TB, s setting) *table {
	t.Helper()
	tb := movingTable(t, s)
	tb.close()
	return tb
}

// begin closes set-up, with Red winning the initiative by 1 before modifiers.
func (tb *table) begin(faces ...int) {
	tb.Helper()
	if len(faces) == 0 {
		faces = []int{4, 4, 4, 3}
	}
	tb.close(faces...)
	f := tb.game.field(tb.b)
	for tag, place := range tb.places {
		if place != "" {
			to, _ := rules.BuiltIn(hex.ParseRoute(place)).Placement(hex.North)
			f.bringOn(f.piece(tag), to.At, to.Facing)
		}
	}
}

func moment(faces ...int) battle.Moment { return battle.Moment{Dice: dicetest.Seeded(1, faces...)} }

func (tb *table) must(err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// try gives an order, and returns its preview or its refusal.
func (tb *table) try(tag turn.Tag, instruction battle.Instruction) string {
	_, preview, err := tb.b.Orders().Give(tb.gm, battle.NewOrder(tag, instruction), moment())
	if err != nil {
		return "refused: " + err.Error()
	}
	return strings.Join(preview, "\n")
}

func (tb *table) order(tag turn.Tag, instruction battle.Instruction) string {
	tb.Helper()
	preview := tb.try(tag, instruction)
	tb.lacks(preview, "refused")
	return preview
}

// close resolves the window with the dice given first, and returns the whole log. A unit with no order does nothing.
func (tb *table) close(faces ...int) string {
	tb.Helper()
	for _, tag := range tb.b.Step.Units {
		switch {
		case slices.Contains(tb.b.Desk.Window.Orders.Units(), tag), tb.b.Step.Optional:
		case firing(tb.b.Step.Name):
			tb.order(tag, Fire{})
		default:
			tb.order(tag, Move{})
		}
	}
	return tb.deadline(faces...)
}

// deadline resolves the window, leaving units with no order to their standing ones.
func (tb *table) deadline(faces ...int) string {
	tb.Helper()
	report, err := tb.b.Close(turn.ByGamemaster, moment(faces...))
	tb.must(err)
	if _, timed := tb.TB.(*testing.B); !timed {
		tb.checkFacts(report)
	}
	return logOf(report)
}

func logOf(r *battle.Report) string {
	var log strings.Builder
	for _, line := range r.Log {
		if line.Audience.Secret() {
			log.WriteString("(secret) ")
		}
		log.WriteString(line.Words(rules.Names{}).String() + "\n")
	}
	return log.String()
}

func (tb *table) piece(tag turn.Tag) *piece { return tb.game.field(tb.b).piece(tag) }

func (tb *table) says(text string, wants ...string) {
	tb.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			tb.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func (tb *table) lacks(text string, unwanted ...string) {
	tb.Helper()
	for _, word := range unwanted {
		if strings.Contains(text, word) {
			tb.Errorf("want no %q in:\n%s", word, text)
		}
	}
}

func (tb *table) stands(tag turn.Tag, want string) {
	tb.Helper()
	if got := tb.piece(tag).position().String(); got != want {
		tb.Errorf("%s is in %s, want %s", tag, got, want)
	}
}

func at(number string) hex.Coord { return rules.BuiltIn(hex.ParseCoord(number)) }

// with gives a fire order with its weapons as a player would type them.
func with(weapons string, fire Fire) TypedFire { return TypedFire{Fire: fire, With: weapons} }

// seenBy gives the view of some sides, with its map.
func (tb *table) seenBy(sides ...regiment.Role) *table {
	seen := *tb
	seen.b = tb.b.SeenBy(sides...)
	seen.game = seen.b.Field.RuleSet().(*Game)
	return &seen
}

func (tb *table) survey(sides ...regiment.Role) Survey {
	seen := tb.seenBy(sides...)
	return seen.game.Survey(seen.b)
}

func (tb *table) targets(tag turn.Tag) (Targets, error) {
	seen := tb.seenBy(tb.b.Unit(tag).Side)
	return seen.game.Targets(seen.b, seen.b.Unit(tag))
}
