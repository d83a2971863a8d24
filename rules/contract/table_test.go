package contract_test

import (
	"slices"
	"testing"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/contract"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

// table is one force's career with all that it needs. There is no library, so every unit is one of the built-in designs.
type table struct {
	*testing.T
	contract.Career
	rosters contract.Rosters
	moment  contract.Moment
	seed    int
}

func newTable(t *testing.T, seed int, size force.Size) *table {
	t.Helper()
	tb := &table{T: t, seed: seed, Career: contract.Career{Force: rules.Ref{ID: 1, Name: "Anvil"}}}
	tb.moment = contract.Moment{Now: time.Unix(1e9, 0), Dice: dicetest.Seeded(seed)}
	tb.moment.Settings = campaign.DefaultSettings()
	tb.moment.Calendar.Start = campaign.DefaultStart()
	own, err := tb.generator("own").Roll(force.Order{Size: size})
	tb.must(err)
	tb.rosters.Own = &own
	return tb
}

func (tb *table) must(err error) {
	tb.Helper()
	if err != nil {
		tb.Fatalf("seed %d: %v", tb.seed, err)
	}
}

func (tb *table) generator(purpose string) *force.Generator {
	noLibrary := func(string) (unit.Design, bool, error) { return unit.Design{}, false, nil }
	return &force.Generator{Depot: force.NewDepot(force.TablesWith(), noLibrary), Dice: tb.moment.Dice.For("%s", purpose)}
}

func (tb *table) offers() []contract.Offer {
	tb.Helper()
	_, err := tb.Seek(tb.rosters, tb.moment)
	tb.must(err)
	return tb.Offers.List
}

func (tb *table) sign(place int) {
	tb.Helper()
	tb.offers()
	enemy, err := tb.Accept(place, tb.rosters, tb.generator("enemy"), tb.moment)
	tb.must(err)
	tb.rosters.Enemy = &enemy
	tb.Contract.Enemy.Force = rules.Ref{ID: 2, Name: enemy.Name}
}

// signFor signs the second offer, with a term of the test's own.
func (tb *table) signFor(months, battles int) {
	tb.Helper()
	offer := &tb.offers()[1]
	offer.Months, offer.Battles = months, battles
	tb.sign(1)
}

func (tb *table) month() []rules.Fact {
	tb.moment.Calendar.Months++
	tb.moment.Dice = dicetest.Seeded(tb.seed).For("month %d", tb.moment.Calendar.Months)
	return tb.TurnMonth(tb.rosters, tb.moment)
}

// fight turns months until a mission comes, and ends it with a result and with so many of the enemy lost.
func (tb *table) fight(result contract.Result, lost int) []rules.Fact {
	tb.Helper()
	for range contract.MostMonths {
		if tb.Waiting() == nil {
			tb.month()
		}
	}
	sortie, err := tb.LaunchOnSilence(tb.rosters, tb.moment)
	tb.must(err)
	fought := contract.Fought{Name: sortie.Mission, Result: result, Met: contract.Part(tb.rosters.Enemy, sortie.Enemy).Units()}
	fought.Lost = sortie.Enemy[:min(lost, len(sortie.Enemy))]
	if result == contract.Victory {
		fought.Wrecks, fought.Taken = fought.Lost, fought.Lost
	}
	return tb.Debrief(fought, tb.rosters, tb.moment)
}

func factOf[T rules.Fact](t *testing.T, facts []rules.Fact) T {
	t.Helper()
	i := slices.IndexFunc(facts, func(f rules.Fact) bool { return f.Kind() == (*new(T)).Kind() })
	if i < 0 {
		t.Fatalf("no %T among %+v", *new(T), facts)
	}
	return facts[i].(T)
}

func income(facts []rules.Fact) (sum rules.CBills) {
	for _, fact := range facts {
		if money, ok := fact.(rules.Monetary); ok {
			sum += money.Sum()
		}
	}
	return sum
}
