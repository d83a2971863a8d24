package battle_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// tug is a rule set unlike BattleTech: a D10 for initiative, a winner who picks
// who goes first, a move split around the other side's, and a phase with no orders.
type tug struct {
	First  regiment.Role `json:"first"`
	Rope   int           `json:"rope"`
	Asleep bool          `json:"asleep"`
}

type lead struct{ Side regiment.Role }

func (lead) Kind() turn.Kind  { return "lead" }
func (l lead) String() string { return string(l.Side) + " leads" }

type pull struct{ Dice int }

func (pull) Kind() turn.Kind  { return "pull" }
func (p pull) String() string { return fmt.Sprint("pull with ", p.Dice) }

func (*tug) Profile() battle.Profile {
	return battle.Profile{Name: "tug", InitiativeDice: 1, InitiativeSides: 10}
}

func (*tug) Forms() []battle.Form { return []battle.Form{battle.FormOf[lead](), battle.FormOf[pull]()} }

func (g *tug) Phases(b *battle.Battle) []battle.Phase {
	return []battle.Phase{
		{Name: "choice", Who: battle.OneSide, Side: b.Initiative.Winner, PerCommander: true},
		{Name: "first half", Who: battle.OneSide, Side: g.First},
		{Name: "answer", Who: battle.OneSide, Side: g.First.Opponent()},
		{Name: "second half", Who: battle.OneSide, Side: g.First},
		{Name: "rest"},
	}
}

func (g *tug) Acts(_ *battle.Battle, phase battle.PhaseName, _ *battle.Unit) bool {
	return phase != "rest" && !g.Asleep
}

func (*tug) Check(_ *battle.Battle, _ battle.PhaseName, o *turn.Order) ([]string, error) {
	return []string{"checked " + string(o.Kind)}, nil
}

func (*tug) Default(_ *battle.Battle, phase battle.PhaseName, duty turn.Duty, standing []turn.Order) []turn.Order {
	if phase == "choice" {
		return []turn.Order{battle.NewOrder("", lead{regiment.Role(duty.Side)})}
	}
	return append([]turn.Order{battle.NewOrder("", pull{})}, standing...)[len(standing):]
}

func (g *tug) Resolve(b *battle.Battle, _ battle.Step, orders []turn.Order, roll dice.Roller, _ *battle.Report) {
	for _, l := range battle.Each[lead](orders) {
		g.First = l.Side
	}
	for o, p := range battle.Each[pull](orders) {
		g.Rope += roll.For("%s", o.Unit).D6(p.Dice, "pull")
	}
	if g.Rope > 100 {
		b.Decide(regiment.Attacker, battle.Reason{Cause: battle.CarriedOff})
	}
}

func (*tug) Describe(*battle.Battle, *battle.Unit) string { return "" }

func tugOfWar(t *testing.T) field {
	t.Helper()
	team := func(name string) battle.Entrant {
		return battle.Entrant{Force: battle.Force{Name: name}, Units: []battle.Unit{{Tag: "T1", Name: "Anchor"}, {Tag: "T2", Name: "Lead"}}}
	}
	return fight(t, battle.Terms{}, &tug{}, team("Red"), team("Blue"))
}

func (f field) stored() *battle.Battle {
	f.t.Helper()
	data, err := json.Marshal(f.Battle)
	f.must(err)
	loaded := &battle.Battle{}
	f.must(json.Unmarshal(data, loaded))
	f.must(loaded.Attach(&tug{}))
	return loaded
}

func TestARuleSetHasItsOwnPhasesStateAndOrders(t *testing.T) {
	f := tugOfWar(t)
	f.nextWindow(9, 2)
	f.must(f.give(battle.NewOrder("", lead{regiment.Defender})))
	var titles []string
	for f.Turn == 1 {
		titles = append(titles, f.Title())
		f.nextWindow()
		f.Battle = f.stored()
	}
	equal(t, "windows", titles, []string{"Turn 1: choice (Red)", "Turn 1: first half (Blue)", "Turn 1: answer (Red)", "Turn 1: second half (Blue)"})
}

func TestTheReportSaysWhichOrdersWereNotGiven(t *testing.T) {
	f := tugOfWar(t)
	f.nextWindow(9, 2)
	f.nextWindow()
	_, err := f.Orders().Stand(f.gamemaster(), battle.NewOrder("T2", pull{101}), moment())
	f.must(err)
	report := f.nextWindow()
	contains(t, report, "By standing order: T2.\nBy safe default: T1.")
	contains(t, report, "Red (attacker) wins: the objective is carried off.")
	equal(t, "has a deadline", !f.Due().IsZero(), false)
}

func TestARolledBackPhaseKeepsItsOrdersAndItsDice(t *testing.T) {
	f := tugOfWar(t)
	f.nextWindow(9, 2)
	f.nextWindow()
	f.must(f.give(battle.NewOrder("T2", pull{8})))
	before := f.stored()
	f.nextWindow()
	rope := f.Field.RuleSet().(*tug).Rope

	f.Umpire().RollBack(before, nil, moment(), &battle.Report{})
	equal(t, "rope after the rollback", f.Field.RuleSet().(*tug).Rope, 0)
	refused(t, f.give(battle.NewOrder("T2", pull{9})), "it stands")
	// Another unit's new order is rolled first, and must not disturb T2's dice.
	f.Desk.Window.Orders = append(turn.Orders{battle.NewOrder("T1", pull{1})}, f.Desk.Window.Orders...)
	f.nextWindow(4)
	equal(t, "rope", f.Field.RuleSet().(*tug).Rope, rope+4)
}

func TestATurnInWhichNobodyCanActStillWaits(t *testing.T) {
	f := tugOfWar(t)
	f.Field.RuleSet().(*tug).Asleep = true
	f.nextWindow()
	equal(t, "window", f.Title(), "Turn 1: end of turn")
}

func (g *tug) SeenBy(*battle.Battle, []regiment.Role) battle.RuleSet { return new(*g) }
