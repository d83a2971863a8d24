package contract_test

import (
	"slices"
	"testing"

	"adjutant/rules/contract"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

func TestAnUnconsciousPilotStaysAtHomeAndBuysNoSmallerEnemy(t *testing.T) {
	awake := newTable(t, 1, force.SizeLance)
	awake.sign(1)
	tb := newTable(t, 1, force.SizeLance)
	units := tb.rosters.Own.Units()
	units[0].Pilot.Form = &unit.Form{Unconscious: true}
	tb.sign(1)
	if got, want := tb.Contract.Enemy.Measure, awake.Contract.Enemy.Measure; got != want {
		t.Errorf("the enemy was raised to meet %s, want %s", got, want)
	}

	tb.month()
	tb.Waiting().Picked = force.Tags(units)
	sortie, err := tb.Launch(tb.rosters, tb.moment)
	tb.must(err)
	others := force.Tags(units[1:])
	if !slices.Equal(sortie.Own, others) || sortie.Report.Value != contract.Part(tb.rosters.Own, others).Value() {
		t.Errorf("%v go, and count as %s", sortie.Own, sortie.Report.Value)
	}
}
