package centurion_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

type (
	entry = centurion.Entry
	act   = centurion.Act
	fire  = centurion.Fire
	with  = centurion.Circumstances
	units = []centurion.Sheet
)

// table is a battle under test. The attacker, tagged A, is always Team A, and nobody fires unbidden.
type table struct {
	*testing.T
	b *battle.Battle
	g *centurion.Game
}

func sheet(kind string, e entry) centurion.Sheet {
	return rules.BuiltIn(rules.BuiltIn(centurion.Patterns().Find(kind)).With(e))
}

// tank is a grav vehicle with 50 armor all round and no shields.
func tank(weapons, gear string) centurion.Sheet {
	return sheet("grav", entry{Armor: "50", Weapons: weapons, Gear: "size B, thrust 10, TARL, " + gear})
}

func squad(kind, kit, gear string) centurion.Sheet {
	return sheet(kind, entry{Weapons: kit, Gear: gear})
}

func moment(faces ...int) battle.Moment {
	return battle.Moment{Now: time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC), Dice: dicetest.Seeded(1, faces...)}
}

func referee(b *battle.Battle) rules.Viewer {
	return rules.Viewer{User: "gm", Gamemaster: true, Sides: []rules.SideID{b.SideID(regiment.Attacker), b.SideID(regiment.Defender)}}
}

// newTable gives a window to each phase, and leaves the turret out of ordinary hits so that they roll one die fewer.
func newTable(t *testing.T, attackers, defenders units) *table {
	t.Helper()
	terms := battle.Terms{Pace: battle.ByTheBook}
	terms.Settings.House = rules.BuiltIn(terms.Settings.House.With("centurion-turret", 0))
	return newTableOn(t, terms, attackers, defenders)
}

func newTableOn(t *testing.T, terms battle.Terms, attackers, defenders units) *table {
	t.Helper()
	terms.Key, terms.Gamemaster = "battle", "gm"
	tb := &table{T: t, g: &centurion.Game{}}
	forces := map[regiment.Role]*centurion.Force{regiment.Attacker: {Name: "Red"}, regiment.Defender: {Name: "Blue"}}
	for role, sheets := range map[regiment.Role]units{regiment.Attacker: attackers, regiment.Defender: defenders} {
		for _, s := range sheets {
			rules.BuiltIn(forces[role].Add(s, 1))
		}
	}
	tb.b = rules.BuiltIn(battle.New(terms, 0, tb.g,
		[]battle.Entrant{rules.BuiltIn(forces[regiment.Attacker].Muster(1))}, []battle.Entrant{rules.BuiltIn(forces[regiment.Defender].Muster(2))}))
	for _, u := range tb.b.Units {
		tb.g.Field(u, forces[u.Side])
	}
	tb.b.Begin(moment())
	tb.stand(regiment.Attacker, centurion.Standing{Team: "A", Fire: "hold"})
	tb.stand(regiment.Defender, centurion.Standing{Team: "B", Fire: "hold"})
	return tb
}

func (tb *table) stand(side regiment.Role, standing centurion.Standing) {
	o := battle.NewOrder("", standing)
	o.Side = turn.Side(side)
	rules.BuiltIn(tb.b.Orders().Stand(referee(tb.b), o, moment()))
}

func (tb *table) holds(text string, wants []string) {
	tb.Helper()
	for _, want := range wants {
		if unwanted, negated := strings.CutPrefix(want, "!"); strings.Contains(text, unwanted) == negated {
			tb.Errorf("in “%s”, want %q of:\n%s", tb.b.Title(), want, text)
		}
	}
}

// give seals an order and checks its preview. A wanted text that begins with ! must be absent.
func (tb *table) give(tag turn.Tag, instruction battle.Instruction, wants ...string) {
	tb.Helper()
	_, preview, err := tb.b.Orders().Give(referee(tb.b), battle.NewOrder(tag, instruction), moment())
	if err != nil {
		tb.Fatalf("in “%s”, %s: %s: %v", tb.b.Title(), tag, instruction, err)
	}
	tb.holds(strings.Join(preview, "\n"), wants)
}

func (tb *table) refuse(tag turn.Tag, instruction battle.Instruction, want string) {
	tb.Helper()
	_, _, err := tb.b.Orders().Give(referee(tb.b), battle.NewOrder(tag, instruction), moment())
	if err == nil {
		tb.Fatalf("in “%s”, %s: %s was allowed", tb.b.Title(), tag, instruction)
	}
	tb.holds(err.Error(), []string{want})
}

// told checks a report's public lines. The game then passes through JSON, as it does between orders.
func (tb *table) told(r *battle.Report, err error, wants []string) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
	var text strings.Builder
	for _, line := range r.Lines {
		if !line.Audience.Secret() {
			text.WriteString(line.Words(rules.Names{}).String() + "\n")
		}
	}
	tb.holds(text.String(), wants)
	stored := rules.BuiltIn(json.Marshal(tb.g))
	*tb.g = centurion.Game{}
	if err := json.Unmarshal(stored, tb.g); err != nil {
		tb.Fatal(err)
	}
}

func rolls(faces ...int) []int { return faces }

func (tb *table) close(faces []int, wants ...string) {
	tb.Helper()
	r, err := tb.b.Close(turn.ByGamemaster, moment(faces...))
	tb.told(r, err, wants)
}

// until closes windows until one of a phase is open, for one side if that is given.
func (tb *table) until(phase battle.PhaseName, side ...regiment.Role) {
	tb.Helper()
	for range 40 {
		if tb.b.Step.Name == phase && (len(side) == 0 || tb.b.Step.Side == side[0]) {
			return
		}
		tb.close(nil)
	}
	tb.Fatalf("“%s” never opens", phase)
}

func (tb *table) apply(ruling battle.Ruling, roll dice.Roller, r *battle.Report) error {
	_, err := tb.g.Rule(tb.b, ruling, roll, r)
	return err
}

func (tb *table) rule(ruling battle.Ruling, faces []int, wants []string) {
	tb.Helper()
	m := moment(faces...)
	r, err := tb.b.Umpire().ByHand(m, func(r *battle.Report) error { return tb.apply(ruling, m.Dice, r) })
	tb.told(r, err, wants)
}

func (tb *table) enter(tag turn.Tag, f centurion.Finding, faces []int, wants ...string) {
	tb.Helper()
	tb.rule(centurion.HitRuling{Unit: tag, Finding: f}, faces, wants)
}

func (tb *table) hit(tag turn.Tag, systems string, faces []int, wants ...string) {
	tb.Helper()
	tb.enter(tag, centurion.Finding{Systems: rules.BuiltIn(centurion.ReadSystemHits(systems))}, faces, wants...)
}

func (tb *table) measure(caught string, faces []int, wants ...string) {
	tb.Helper()
	tb.rule(centurion.BlastRuling{Caught: caught}, faces, wants)
}

func (tb *table) cross(tag turn.Tag, at string, faces []int, wants ...string) {
	tb.Helper()
	tb.rule(centurion.CrossingRuling{Unit: tag, At: at}, faces, wants)
}

func (tb *table) record(tag turn.Tag, wants ...string) {
	tb.Helper()
	tb.holds(strings.Join(tb.g.Record(tb.b, tb.b.Unit(tag)), "\n"), wants)
}

func move(path string) centurion.Move {
	return centurion.Move{Path: rules.BuiltIn(centurion.ReadPath(path))}
}

func deploy(velocity int, postures ...centurion.Circumstance) centurion.Deploy {
	return centurion.Deploy{Velocity: velocity, With: postures}
}

func plot(velocity int) centurion.Plot { return centurion.Plot{Velocity: &velocity} }
