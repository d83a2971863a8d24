package contract_test

import (
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

func TestTheEnemyMatchesWhatIsFielded(t *testing.T) {
	for seed := range dicetest.Share(12, 300) {
		tb := newTable(t, seed, force.SizeCompany)
		tb.sign(seed % 3)
		tb.month()
		all := force.Tags(tb.rosters.Own.Units())
		picked := all[seed%5:][:2+seed%3]
		_, err := tb.Pick(rules.Viewer{Gamemaster: true}, picked, all, tb.rosters, tb.moment)
		tb.must(err)
		sortie, err := tb.Launch(tb.rosters, tb.moment)
		tb.must(err)
		ours, theirs := contract.Part(tb.rosters.Own, picked).Value(), contract.Part(tb.rosters.Enemy, sortie.Enemy).Value()
		if !slices.Equal(sortie.Own, picked) || 100*theirs < 80*ours || 100*theirs > 120*ours {
			t.Errorf("seed %d: %v at %s is met with %s", seed, sortie.Own, ours, theirs)
		}
	}
}

func TestAnEnemyWithTooLittleFieldsItAll(t *testing.T) {
	tb := newTable(t, 1, force.SizeBattalion)
	tb.signFor(3, 2)
	tb.month()
	for _, u := range tb.rosters.Enemy.Units()[3:] {
		u.Damage.Wreck(&u.Design)
	}
	all := force.Tags(tb.rosters.Own.Units())
	if _, err := tb.Pick(rules.Viewer{Gamemaster: true}, all[:13], all, tb.rosters, tb.moment); err == nil {
		t.Error("13 units were picked")
	}
	_, err := tb.Pick(rules.Viewer{Gamemaster: true}, all[:12], all, tb.rosters, tb.moment)
	tb.must(err)
	sortie, err := tb.Launch(tb.rosters, tb.moment)
	if err != nil || len(sortie.Enemy) != 3 || !sortie.Report.Spent {
		t.Errorf("%+v, %v", sortie, err)
	}
}

func TestOnePlayersPickLeavesTheOthersSuggested(t *testing.T) {
	tb := newTable(t, 2, force.SizeCompany)
	units := tb.rosters.Own.Units()
	for i, player := range []rules.UserID{"ann", "bob", "cat", "dan", "eve"} {
		units[2*i].Player = player
	}
	tb.sign(1)
	tb.month()
	ann, all := rules.Viewer{User: "ann"}, force.Tags(units)
	if _, err := tb.Pick(ann, []force.Tag{"A3"}, all, tb.rosters, tb.moment); err == nil {
		t.Error("Ann sent Bob's unit")
	}
	_, err := tb.Pick(ann, []force.Tag{"A2"}, all, tb.rosters, tb.moment)
	tb.must(err)
	if got, want := tb.Waiting().LineUp(tb.rosters, tb.moment), []force.Tag{"A2", "A3", "B1", "B3", "C1"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMissionFollowsTheResultAndIsNeverOfOneKindTwice(t *testing.T) {
	results := []contract.Result{contract.Victory, contract.Draw, contract.Defeat}
	var recent []contract.Task
	for i := range dicetest.Share(60, 2000) {
		result := results[i/4%3]
		task := contract.NextTask(recent, result, dicetest.Seeded(i))
		if !slices.Contains(contract.KindsAfter(result), task.Kind) || i > 0 && recent[len(recent)-1].Kind == task.Kind {
			t.Fatalf("after %v and a %s comes %v", recent, result, task)
		}
		recent = append(recent[max(0, len(recent)-9):], task)
	}
}

func TestMoraleMovesWithResults(t *testing.T) {
	for _, c := range []struct {
		result    contract.Result
		lost      int
		commander bool
		want      int
	}{
		{contract.Victory, 2, false, -1}, {contract.Victory, 3, false, -2}, {contract.Victory, 4, true, -3},
		{contract.Draw, 0, false, 0}, {contract.Defeat, 1, false, 1}, {contract.Defeat, 3, false, 0},
	} {
		if got := contract.MoraleShift(c.result, c.lost, 4, c.commander); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestARoutEndsTheContractWithAllItsPay(t *testing.T) {
	tb := newTable(t, 1, force.SizeLance)
	tb.signFor(6, 4)
	terms := tb.Contract.Terms
	tb.Contract.Enemy.Morale = 1
	facts := tb.fight(contract.Victory, 0)
	ended := factOf[contract.Ended](t, facts)
	if ended.Outcome != contract.Rout || tb.Contract != nil || income(facts) != terms.Bonus+5*terms.Pay || tb.Reputation != 2 {
		t.Errorf("%+v brought %s", ended, income(facts))
	}
	if tb.rosters.Own.Terms == nil {
		t.Error("the last battle's repairs are not supported")
	}
	factOf[contract.Offered](t, tb.month())
	if tb.rosters.Own.Terms != nil {
		t.Error("the terms outlast the month")
	}
}

func TestLossesStayLostAndSurvivorsAreMendedAsFarAsThePurseGoes(t *testing.T) {
	tb := newTable(t, 4, force.SizeLance)
	tb.moment.Settings.House = house.Figures{"enemy-purse": 0}
	tb.signFor(6, 4)
	before := len(tb.rosters.Enemy.Units())
	tb.fight(contract.Defeat, 1)
	survivors := tb.rosters.Enemy.Units()
	for _, u := range survivors[:2] {
		u.Damage.Armor = map[unit.Location]int{unit.CenterTorso: 4}
	}
	tb.Contract.Enemy.Purse = economy.MendingCost(survivors[0], nil)
	mended := factOf[contract.EnemyMended](t, tb.month())
	if len(tb.rosters.Enemy.Units()) != before-1 || len(tb.Contract.Enemy.Lost) != 1 {
		t.Errorf("%d units became %d", before, len(tb.rosters.Enemy.Units()))
	}
	if len(mended.Units) != 1 || !survivors[0].Damage.Fresh() || survivors[1].Damage.Fresh() || tb.Contract.Enemy.Purse != 0 {
		t.Errorf("the price of one repair bought %+v", mended)
	}
}

func TestScoutingRevealsTheRosterBitByBit(t *testing.T) {
	tb := newTable(t, 1, force.SizeLance)
	tb.signFor(4, 3)
	first, err := tb.Scout(tb.rosters, 2)
	if err != nil || len(first.Units) != 2 || first.All || tb.Contract.Enemy.Flagship == "" {
		t.Errorf("%+v, %v", first, err)
	}
	rest, err := tb.Scout(tb.rosters, 100)
	if err != nil || len(rest.Units) != len(tb.rosters.Enemy.Units())-2 || !rest.All {
		t.Errorf("%+v, %v", rest, err)
	}
}

func TestSalvageIsCappedOverTheWholeContract(t *testing.T) {
	tb := newTable(t, 1, force.SizeLance)
	tb.signFor(6, 4)
	tb.Contract.Enemy.Morale = contract.HighestMorale
	tb.Contract.Salvage = contract.MostPay
	tb.fight(contract.Victory, 2)
	best := tb.Spoils.Wrecks[0].Worth
	tb.Contract.Salvage, tb.Spoils.Allowance = best, best
	facts := tb.SettleSpoils(tb.rosters, tb.moment)
	if kept := factOf[contract.Salvaged](t, facts); kept.Worth != best || len(tb.rosters.Own.Units()) != 5 || tb.Spoils != nil {
		t.Errorf("an allowance of %s kept %+v", best, facts)
	}
	if left := factOf[contract.WrecksLeft](t, tb.fight(contract.Victory, 1)); !left.TooDear || tb.HasWrecks() {
		t.Error("a spent allowance still brings salvage")
	}
}

func TestAPrisonerIsOneChoice(t *testing.T) {
	judge := func(fate contract.Fate, held ...contract.Captive) (*table, []rules.Fact) {
		tb := newTable(t, 1, force.SizeLance)
		tb.moment.Settings.House = house.Figures{"prisoner-ransom": 7000, "prisoner-tells": 3}
		tb.signFor(6, 4)
		tb.Captives = held
		tb.fight(contract.Victory, 1)
		facts, err := tb.Judge(fate, tb.rosters, tb.moment)
		tb.must(err)
		if _, err := tb.Judge(fate, tb.rosters, tb.moment); err == nil {
			t.Errorf("%s was chosen twice", fate)
		}
		return tb, facts
	}
	if _, facts := judge(contract.Exchange); income(facts) != 7000 {
		t.Errorf("an exchange brings %s", income(facts))
	}
	fox := rules.Ref{ID: 9, Name: "Fox"}
	if _, facts := judge(contract.Exchange, contract.Captive{Character: fox}); factOf[contract.PrisonerJudged](t, facts).Freed != fox {
		t.Errorf("Fox is not freed: %+v", facts)
	}
	if _, facts := judge(contract.Question); len(factOf[contract.Scouted](t, facts).Units) != 3 {
		t.Errorf("questioning brings %+v", facts)
	}
	if tb, _ := judge(contract.Release); tb.Reputation != 1 {
		t.Errorf("a release leaves reputation at %d", tb.Reputation)
	}
}

func TestAForceThatCannotFightIsReleasedAndPaidOnlyIfItHasFought(t *testing.T) {
	for battles, monthsPaid := range []rules.CBills{0, 3} {
		tb := newTable(t, 1, force.SizeLance)
		tb.signFor(3, 2)
		tb.Reputation = 5
		pay := tb.Contract.Pay
		var facts []rules.Fact
		if battles > 0 {
			facts = tb.month()
			tb.fight(contract.Defeat, 0)
		}
		for _, u := range tb.rosters.Own.Units() {
			u.Damage.Wreck(&u.Design)
		}
		for range 3 + 2 - battles {
			facts = append(facts, tb.month()...)
		}
		factOf[contract.PutOff](t, facts)
		ended := factOf[contract.Ended](t, facts)
		if ended.Outcome != contract.Released || income(facts) != monthsPaid*pay || tb.Reputation != 5 {
			t.Errorf("after %d battles: %+v, having been paid %s", battles, ended, income(facts))
		}
	}
}

func TestPayIsHeldFromAPutOffMissionUntilTheFirstBattle(t *testing.T) {
	tb := newTable(t, 1, force.SizeLance)
	tb.signFor(4, 2)
	pay := tb.Contract.Pay
	tb.month()
	for range 2 {
		tb.PutOff() // the force is fit whenever a month turns, but never when its mission is to start
		if paid := income(tb.month()); paid != 0 {
			t.Errorf("month %d pays %s", tb.Contract.Served, paid)
		}
	}
	if toCome := tb.Contract.PayToCome(); toCome != 3*pay {
		t.Errorf("%s is to come, at %s a month", toCome, pay)
	}
	if paid := income(tb.fight(contract.Defeat, 0)); paid != 2*pay || tb.Contract.PayToCome() != pay {
		t.Errorf("the first battle brings %s and leaves %s, at %s a month", paid, tb.Contract.PayToCome(), pay)
	}
}

func TestAContractOnSuggestionsRunsItsTerm(t *testing.T) {
	for seed := range dicetest.Share(6, 200) {
		tb := newTable(t, seed, force.SizeLance)
		tb.sign(seed % 3)
		terms, commander := tb.Contract.Terms, tb.Contract.Commander
		var facts []rules.Fact
		for range terms.Battles {
			facts = tb.fight(contract.Defeat, 0)
		}
		ended := factOf[contract.Ended](t, facts)
		if ended.Outcome != contract.Lost || tb.moment.Calendar.Months != terms.Months ||
			tb.Reputation != 0 || tb.Rival.Commander != commander {
			t.Errorf("seed %d: %+v after %d months", seed, ended, tb.moment.Calendar.Months)
		}
	}
}

func TestARivalComesBackOnce(t *testing.T) {
	tb := newTable(t, 1, force.SizeLance)
	tb.moment.Calendar.Months = 14 // in the Civil War, when one offer is always against the loyalists
	tb.rosters.Regiment = regiment.Regiment{Name: "Test Guards", Supply: regiment.AFFC}
	var commanders []string
	for range 3 {
		tb.sign(slices.IndexFunc(tb.offers(), ofTheCivilWar))
		commanders = append(commanders, tb.Contract.Commander)
		tb.fight(contract.Defeat, 0)
		_, err := tb.Abandon(tb.rosters, tb.moment)
		tb.must(err)
	}
	if commanders[1] != commanders[0] || commanders[2] == commanders[0] {
		t.Errorf("the commanders were %q", commanders)
	}
}
