package contract_test

import (
	"testing"

	"adjutant/rules/contract"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/unit"
)

func TestAnEmployerMakesGoodPartOfAMachineThatIsBeyondRepair(t *testing.T) {
	tb := newTable(t, 1, force.SizeLance)
	tb.signFor(3, 2)
	ensign := force.Unit{Tag: "A1", Design: unit.Nearest("", unit.Mech, 50)}
	facts := tb.Debrief(contract.Fought{Result: contract.Defeat, WrittenOff: []force.Unit{ensign}}, tb.rosters, tb.moment)
	// It is 45% of 4,306,625, and a defeat has no bonus.
	if got := income(facts); got != 1_937_981 {
		t.Errorf("the employer pays %s", got)
	}
}

func TestAForceThatSendsAllThatItHasIsNotPutOffForWantOfAnExactMatch(t *testing.T) {
	tb := newTable(t, 1, force.SizeLance)
	tb.signFor(3, 2)
	tb.month()
	// One Provost is too weak a match for a Barbican, and two are too strong.
	refill := func(f *force.Force, tons, count int) {
		f.Lances = nil
		for range count {
			d := unit.Nearest("", unit.Mech, tons)
			_, err := f.Add(force.Unit{Name: d.Name(), Tons: d.Tons, Design: d, Pilot: force.Pilot{Gunnery: 4, Piloting: 5}}, "")
			tb.must(err)
		}
	}
	refill(tb.rosters.Own, 90, 1)
	refill(tb.rosters.Enemy, 70, 4)
	own, each := tb.rosters.Own.Value(), tb.rosters.Enemy.Units()[0].Value()
	tb.moment.Settings.House = house.Figures{"enemy-least-percent": 95}
	if 100*each >= 95*own || 200*each <= 120*own {
		t.Fatalf("%s is a match for %s after all", each, own)
	}
	if sortie, err := tb.Launch(tb.rosters, tb.moment); err != nil || len(sortie.Enemy) != 1 {
		t.Errorf("the enemy fields %v: %v", sortie.Enemy, err)
	}
}

func TestTheEmployerPaysForRepairsFromTheFirstBattle(t *testing.T) {
	tb := newTable(t, 1, force.SizeLance)
	expect := func(when string, want int) {
		t.Helper()
		if got := tb.rosters.Own.Terms.Support; got != want {
			t.Errorf("%s, %d%% of repairs are paid, want %d%%", when, got, want)
		}
	}
	tb.offers()[1].Support = 55
	tb.signFor(6, 4)
	expect("on signing", 0)
	tb.month()
	expect("with the first mission waiting", 0)
	tb.Contract.Enemy.Morale = 1
	tb.fight(contract.Victory, 0)
	expect("after a first battle that is a rout", 55)

	tb.offers()[1].Support = 40
	tb.signFor(6, 4)
	expect("on signing again in that month", 55)
	tb.month()
	expect("a month later", 0)
	tb.fight(contract.Defeat, 0)
	expect("after the new contract's first battle", 40)
}
