package minis

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/combat"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// trial is a battle in which one gamemaster runs both sides. A Provost, A1,
// attacks a platoon whose one squad, B1, has two rifles and a light MG.
type trial struct {
	*testing.T
	b    *battle.Battle
	game *Game
	gm   rules.Viewer
}

func moment(faces ...int) battle.Moment { return battle.Moment{Dice: dicetest.Seeded(1, faces...)} }

// newTrial stops in the movement window of turn 1.
func newTrial(t *testing.T) *trial {
	designs := unit.Training()
	provost := designs[slices.IndexFunc(designs, func(d unit.Design) bool { return d.Chassis == "Provost" })]
	mech := force.Unit{Tag: "A1", Name: "Provost", Design: provost, Pilot: force.Pilot{Gunnery: 4, Piloting: 5}}
	lance := &force.Force{Name: "Lance", Lances: []force.Lance{{Letter: "A", Units: []force.Unit{mech}}}}
	squad, platoon := Squad{Troops: Foot, Experience: Regular}, &Platoon{Name: "Militia"}

	tr := &trial{T: t, game: &Game{}}
	tr.must(squad.Arm("2 rifles, light MG", false))
	rules.BuiltIn(platoon.Put(squad))
	terms := battle.Terms{Key: "b", Gamemaster: "gm", Pace: battle.Sealed, Settings: campaign.DefaultSettings()}
	attacker, defender := fielded.Muster(1, lance, regiment.Regiment{}), platoon.Muster(2)
	tr.b = rules.BuiltIn(battle.New(terms, 0, tr.game, []battle.Entrant{attacker}, []battle.Entrant{defender}))
	tr.must(tr.game.Enlist(tr.b, func(battle.Force) (*Platoon, error) { return platoon, nil }))
	tr.gm = rules.Viewer{User: "gm", Gamemaster: true, Sides: []rules.SideID{tr.b.SideID(regiment.Attacker), tr.b.SideID(regiment.Defender)}}
	tr.b.Begin(moment())
	tr.close(4, 4, 4, 3)
	return tr
}

func (tr *trial) must(err error) {
	tr.Helper()
	if err != nil {
		tr.Fatal(err)
	}
}

func (tr *trial) build(name string, cf int) {
	tr.must(tr.game.build(tr.b, Building{Name: name, Class: "light", CF: cf}, &battle.Report{}))
}

func (tr *trial) order(tag turn.Tag, instruction battle.Instruction) (preview string) {
	tr.Helper()
	_, lines, err := tr.b.Orders().Give(tr.gm, battle.NewOrder(tag, instruction), moment())
	tr.must(err)
	return strings.Join(lines, "\n")
}

func (tr *trial) weapons(tag turn.Tag, text string) Weapons {
	return rules.BuiltIn(tr.game.ReadWeapons(tr.b, tr.b.Unit(tag), text))
}

// close resolves the window, and gives its log as it reads after being stored.
func (tr *trial) close(faces ...int) string {
	tr.Helper()
	report, err := tr.b.Close(turn.ByGamemaster, moment(faces...))
	tr.must(err)
	var stored []rules.Event
	tr.must(json.Unmarshal(rules.BuiltIn(json.Marshal(report.Log)), &stored))
	facts := slices.Concat(Facts(), combat.Facts(), battle.Facts(), battle.OrderFacts(tr.game))
	names := rules.Names{Facts: rules.NewCatalogue(facts...)}
	var log strings.Builder
	for i, e := range stored {
		line := e.Words(names).String()
		if fresh := report.Log[i].Words(names).String(); line != fresh {
			tr.Errorf("%q reads %q once stored", fresh, line)
		}
		log.WriteString(line + "\n")
	}
	return log.String()
}

func (tr *trial) says(text string, wants ...string) {
	tr.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			tr.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestAMoveKeepsItsBuildingWhenAnotherIsNamedAlike(t *testing.T) {
	tr := newTrial(t)
	tr.build("Mill", 20)
	tr.order("B1", Move{Path: rules.BuiltIn(ParsePath("2, enter mi"))})
	tr.build("Mine", 20)
	tr.says(tr.close(), "B1 moves (2 inches, enter Mill), and ends in Mill.")
}

func TestAMoveThatIsNoLongerPossibleSaysWhy(t *testing.T) {
	tr := newTrial(t)
	tr.build("Mill", 20)
	tr.order("B1", Move{Path: rules.BuiltIn(ParsePath("enter Mill"))})
	tr.build("Mill", 0)
	tr.says(tr.close(), "B1 stays where it is. Mill has collapsed, and is rubble.")
}

func TestFiguresLostAfterAnOrderDoNotStopTheRest(t *testing.T) {
	for lost, want := range map[string]string{
		"1":   "B1 fires Light MG",
		"1 3": "B1 has no shot at A1. The figures that were to fire are out of play.",
	} {
		tr := newTrial(t)
		tr.close()
		tr.order("B1", Fire{Target: "A1", Line: Line{Range: 8 * inch}, Weapons: tr.weapons("B1", "1, 3")})
		mishap := Mishap{Cause: combat.ByMines, Figures: lost}
		tr.must(tr.game.inflict(tr.b, tr.b.Unit("B1"), mishap, moment().Dice, &battle.Report{}))
		tr.says(tr.close(), want)
	}
}

func TestWeaponsHeldAreLoggedWithTheirReason(t *testing.T) {
	tr := newTrial(t)
	tr.close()
	// A small laser reaches 3 hexes, which is 12 inches.
	fire := Fire{Target: "B1", Line: Line{Range: 20 * inch}, Weapons: tr.weapons("A1", "small laser, PPC")}
	tr.says(tr.order("A1", fire), "Holds #1 Small Laser: Out of range at 20 inches.")
	tr.says(tr.close(), "A1 at B1: Holds #1 Small Laser: Out of range at 20 inches.")
}

func TestAViewHasNothingOfAHiddenPiece(t *testing.T) {
	for _, tag := range []turn.Tag{"A1", "B1"} {
		tr := newTrial(t)
		u := tr.b.Unit(tag)
		u.Hidden = "0101"
		seenBy := func(side regiment.Role) string {
			return string(rules.BuiltIn(json.Marshal(tr.b.SeenBy(side).Field.RuleSet())))
		}
		enemys, own := seenBy(u.Side.Opponent()), seenBy(u.Side)
		p := tr.game.load(tr.b, u)
		p.Cover = HeavyWoods
		p.Heat = 3
		if p.Squad != nil {
			p.setFigure(0, true)
		}
		if seenBy(u.Side.Opponent()) != enemys || seenBy(u.Side) == own {
			t.Errorf("a change to the hidden %s must show in its own side's view alone", tag)
		}
	}
}

func TestChangingAViewLeavesTheGameAlone(t *testing.T) {
	tr := newTrial(t)
	tr.build("Mill", 20)
	before := string(rules.BuiltIn(json.Marshal(tr.b)))
	view := tr.b.SeenBy(regiment.Defender)
	seen := view.Field.RuleSet().(*Game).scene(view)
	seen.Buildings[0].CF = 0
	seen.piece("B1").setFigure(0, true)
	seen.piece("A1").Damage.Destroy(seen.piece("A1").Design, unit.LeftArm)
	if after := string(rules.BuiltIn(json.Marshal(tr.b))); after != before {
		t.Errorf("the battle has changed to %s", after)
	}
}

// sealOld seals an order as sheet format 1 stored it, and loads the battle again.
func (tr *trial) sealOld(tag turn.Tag, kind turn.Kind, data string) turn.Order {
	window := tr.b.Desk.Window
	old := turn.Order{Side: turn.Side(tr.b.Unit(tag).Side), Unit: tag, For: "gm", Kind: kind, Data: []byte(data)}
	window.Orders = append(window.Orders, old)
	for range 2 { // the second load must change nothing
		stored := rules.BuiltIn(json.Marshal(tr.b))
		tr.b, tr.game = &battle.Battle{}, &Game{}
		tr.must(json.Unmarshal(stored, tr.b))
		tr.must(tr.b.Attach(tr.game))
	}
	return tr.b.Desk.Window.Orders[len(window.Orders)-1]
}

// The Provost's weapons are a small laser, two medium lasers, an AC/10 and a PPC.
func TestWeaponsStoredAsTextAreFired(t *testing.T) {
	for _, c := range []struct {
		by, at      turn.Tag
		typed, want string
	}{
		{"A1", "B1", "all", "Small Laser, Medium Laser, Medium Laser, AC/10, PPC"},
		{"A1", "B1", "#5, 2", "PPC, Medium Laser"},
		{"A1", "B1", "Medium Lasers and ppc", "Medium Laser, Medium Laser, PPC"},
		{"A1", "B1", "small; AC/10 (precision) + 5 standard", "Small Laser, AC/10 (precision), PPC"},
		{"B1", "A1", "ALL", "Rifle (figures 1 and 2), Light MG (figure 3)"},
		{"B1", "A1", "2-3", "Rifle (figure 2), Light MG (figure 3)"},
		{"B1", "A1", "1; light MGs", "Rifle (figure 1), Light MG (figure 3)"},
	} {
		tr := newTrial(t)
		tr.close()
		fire, _ := battle.Read[Fire](tr.sealOld(c.by, "fire", fmt.Sprintf(`{"target":%q,"range":800,"weapons":%q}`, c.at, c.typed)))
		if got := fire.Weapons.String(); got != c.want {
			t.Errorf("%q is read as %q", c.typed, got)
		}
		tr.says(tr.close(), fmt.Sprintf("%s takes aim at %s: 8 inches.", c.by, c.at))
	}
}

func TestNamesStoredAsTypedAreFound(t *testing.T) {
	tr := newTrial(t)
	tr.build("Old Mill", 20)
	tr.sealOld("B1", "move", `{"path":[{"length":200},{"verb":"enter","name":"mill"}]}`)
	tr.says(tr.close(), "B1 moves (2 inches, enter Old Mill), and ends in Old Mill.")

	move, _ := battle.Read[Move](newTrial(t).sealOld("A1", "move", `{"path":[{"verb":"mount","name":"prov"}]}`))
	if move.Path[0].Name != "A1" {
		t.Errorf("the carrier is read as %q", move.Path[0].Name)
	}
}
