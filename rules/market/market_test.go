package market_test

import (
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/force"
	"adjutant/rules/market"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// rollStock rolls on a library in which every design is from that year.
func rollStock(seed, designYear int) market.Stock {
	library := func(name string) (unit.Design, bool, error) {
		d := unit.Nearest("", unit.Mech, 50)
		d.Chassis, d.Year, d.Training = name, designYear, false
		return d, true, nil
	}
	g := &force.Generator{Depot: force.NewDepot(force.TablesWith(), library), Dice: dicetest.Seeded(seed), Year: 3050}
	return rules.BuiltIn(market.Roll(g, regiment.FederatedSuns, 0))
}

func TestABetterRatingIsOfferedMore(t *testing.T) {
	stock := rollStock(1, 3025)
	for rating, want := range map[regiment.Rating][2]int{"A": {6, 4}, "B": {5, 3}, "C": {4, 3}, "D": {3, 2}, "F": {2, 2}} {
		if open := stock.OpenTo(rating, nil); [2]int{len(open.Machines), len(open.Applicants)} != want {
			t.Errorf("rating %s has %d machines and %d pilots, want %v", rating, len(open.Machines), len(open.Applicants), want)
		}
	}
}

func TestNothingFromAfterTheYearIsSold(t *testing.T) {
	for year, wantPublished := range map[int]bool{3050: true, 3051: false} {
		for _, m := range rollStock(2, year).Machines {
			if m.Design.Training == wantPublished {
				t.Errorf("with designs of %d, the market of 3050 has the %s", year, m.Design.Name())
			}
		}
	}
}

func lanceOf(count int) *force.Force {
	f := &force.Force{Name: "Anvil"}
	for range count {
		d := unit.Nearest("", unit.Mech, 50)
		rules.BuiltIn(f.Add(force.Unit{Name: d.Name(), Tons: d.Tons, Design: d, Pilot: force.Pilot{Gunnery: 4, Piloting: 5}}, ""))
	}
	return f
}

func TestAPurchaseIsSuggestedIfItFillsAGapOrIsClearlyBetter(t *testing.T) {
	var stock market.Stock
	for _, tons := range []int{20, 50, 90} {
		stock.Machines = append(stock.Machines, market.Machine{Design: unit.Nearest("", unit.Mech, tons)})
	}
	stock.Machines = append(stock.Machines, market.Machine{Design: unit.Nearest("", unit.Vehicle, 60)})
	// Three Ensigns keep back 9,000 C-bills of upkeep. Neither a light 'Mech nor a tank is worth spending their savings on.
	for _, c := range []struct {
		machines int
		balance  rules.CBills
		want     string
	}{{3, 4_306_625 + 8999, ""}, {3, 4_306_625 + 9000, "Ensign"}, {4, 5_000_000, ""}, {4, 50_000_000, "Barbican"}} {
		if got, _ := market.SuggestPurchase(lanceOf(c.machines), stock, c.balance, nil); got.Design.Chassis != c.want {
			t.Errorf("%d machines and %s: %q is suggested, want %q", c.machines, c.balance, got.Design.Chassis, c.want)
		}
	}
}

func TestAWreckIsMendedWhileItIsNeededAndSoldOnceItIsNot(t *testing.T) {
	for machines, wantSold := range map[int]bool{4: false, 5: true} {
		f := lanceOf(machines)
		wreck := f.Units()[0]
		wreck.Damage.Wreck(&wreck.Design)
		sold := len(market.SuggestSales(f)) == 1
		if sold != wantSold {
			t.Errorf("of %d machines, the wreck is sold: %t", machines, sold)
		}
	}
}
