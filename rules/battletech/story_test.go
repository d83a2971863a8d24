package battletech

import (
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
)

func TestAPlatoonLosesNoMoreTroopersThanItHas(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0912 N"}, blue: []string{"Cadre Rifle 0907 S", "Ensign 1007 S"}})
	platoon := tb.b.Field.RuleSet().(*Game).Fighter(tb.b, tb.b.Unit("B1"))
	had, ref := platoon.Troopers(), &combat.Referee{Dice: moment().Dice}
	for range 2 {
		ref.Damage(platoon, combat.Harm{Cause: combat.ByAirStrike, Points: had - 1})
	}
	var losses []int
	for _, e := range ref.Take() {
		if harmed, ok := e.Fact.(combat.Harmed); ok {
			losses = append(losses, harmed.Damage.Points)
		}
	}
	if !slices.Equal(losses, []int{had - 1, 1}) {
		t.Errorf("a platoon of %d loses %v", had, losses)
	}
}

func TestALargeBattlesRoutineIsSummedUp(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 1007 S"}})
	var events []rules.Event
	for range 13 {
		events = append(events, rules.Event{Fact: Moved{Unit: "A1"}})
	}
	events = append(events, rules.Event{Fact: Moved{Unit: "C1", Short: true, StoppedBy: "B1"}})
	lines := Story(tb.b, events, rules.Names{})
	if len(lines) != 2 || lines[0].String() != "The map shows the moves of 13 units." {
		t.Errorf("want a total and the move that was stopped, and got %q", lines)
	}
}

func TestARecapLeavesOutAHiddenUnit(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0912 N"}, blue: []string{"Provost 0907 S", "Ensign 1007 S"}})
	tb.b.Unit("B2").Hidden = "1007"
	tb.order("A1", with("ppc", Fire{Target: "B1"}))
	tb.order("B1", Fire{})
	report := rules.BuiltIn(tb.b.Close(turn.ByGamemaster, moment(6, 6, 3, 3)))
	recaps := tb.b.Field.RuleSet().(*Game).Recaps(tb.b, report.Log)
	if len(recaps) != 1 {
		t.Fatalf("one turn has %d recaps", len(recaps))
	}
	if r := recaps[0]; len(r.Units) != 2 || r.Units[1].Unit != "B1" || !slices.Equal(r.Salvos, []Salvo{{"A1", "B1", true, 10}}) {
		t.Errorf("want A1, B1 and a PPC's hit, and got %+v", r)
	}
}
