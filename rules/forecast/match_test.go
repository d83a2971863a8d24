package forecast_test

import (
	"bufio"
	"os"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

const (
	libraryFile = "../../../shared/samples/megamek/library-2025.tar.gz"
	year        = 3062
)

// publishedDepot has MegaMek's designs and tables, as a bot has once its library is installed.
func publishedDepot(t *testing.T) *force.Depot {
	archive, err := os.Open(libraryFile)
	if err != nil {
		t.Skip("MegaMek's designs are not here")
	}
	defer archive.Close()
	library := rules.BuiltIn((&megamek.Collector{Limits: megamek.DefaultLimits()}).Stream(bufio.NewReader(archive)))
	index := megamek.NewIndex(megamek.ListingsOf(library.Designs), library.Renames)
	designs := map[string]unit.Design{}
	for _, d := range library.Designs {
		designs[d.Name()] = d
	}
	return force.NewDepot(force.TablesWith().WithInstalled(library.Tables.ForYear(year)), func(name string) (unit.Design, bool, error) {
		listing, found := index.Exact(name)
		return designs[listing.Name()], found, nil
	})
}

// For each seed, the players roll a lance on the Federated Suns table and an enemy is matched to it. They fight twice, changing roles.
func TestMatchedLancesAreAFairFight(t *testing.T) {
	lances, allWins := dicetest.Share(6, 200), 0
	depot := publishedDepot(t)
	for _, typed := range []string{"Liao", "Kurita", "Jade Falcon"} {
		table := rules.BuiltIn(depot.Tables.Find(typed))
		var wins [2]int // the enemy's, as defender and as attacker
		standIns := 0
		for seed := range lances {
			g := force.Generator{Depot: depot, Figures: campaign.DefaultSettings().House, Dice: dicetest.Seeded(seed), Year: year}
			players := rules.BuiltIn(g.Roll(force.Order{}))
			enemy := rules.BuiltIn(g.Roll(force.Order{Table: table.Name, Match: &players}))
			if force.HasStandIn(append(players.Units(), enemy.Units()...)) {
				standIns++
			}
			sides := [2][]battle.Entrant{{fielded.Muster(1, &players, regiment.Regiment{})}, {fielded.Muster(2, &enemy, regiment.Regiment{})}}
			for attacker := range wins {
				wins[attacker] += rules.BuiltIn(matchup(sides[attacker], sides[1-attacker]).Run(2*seed, 1)).Sides[1-attacker].Wins
			}
		}
		t.Logf("%s wins %d of %d defending and %d attacking; %d pairs have a stand-in", typed, wins[0], lances, wins[1], standIns)
		allWins += wins[0] + wins[1]
		if dicetest.Soaking && (!fair(wins[0], lances) || !fair(wins[1], lances)) {
			t.Errorf("%s wins %v of %d", typed, wins, lances)
		}
	}
	// The quick share is too few battles to judge one table by.
	if !fair(allWins, 6*lances) {
		t.Errorf("the enemies win %d of %d", allWins, 6*lances)
	}
}

func fair(wins, battles int) bool { return 100*wins >= 30*battles && 100*wins <= 70*battles }
