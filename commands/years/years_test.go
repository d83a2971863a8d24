// Package years_test plays whole campaigns with no gamemaster, on suggested choices, to show that the house figures hold up.
package years_test

import (
	"flag"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

var (
	campaigns  = flag.Int("campaigns", 0, "how many campaigns to play, in place of each test's own number")
	published  = flag.Bool("library", dicetest.Soaking, "use MegaMek's designs, if they lie beside the checkout")
	trial      = flag.String("house", "", "house figures to try, such as contract-pay=250000,contract-bonus=400000")
	transcript = flag.Bool("transcript", false, "log all that happens")
)

const forceName = "Anvil"

func TestYearsOnTheRules(t *testing.T) {
	newDepot := depotsOf(readLibrary(t))
	all := playAll(t, dicetest.Share(4, 200), dicetest.Share(12, 36), func(t *testing.T, s setting) outcome {
		return playOnRules(t, s, newDepot())
	})
	checkFates(t, all)
}

func TestYearsByCommands(t *testing.T) {
	database := databaseOf(t, readLibrary(t))
	all := playAll(t, dicetest.Share(1, 200), dicetest.Share(8, 36), func(t *testing.T, s setting) outcome {
		return playByCommands(t, s, database)
	})
	checkFates(t, all)
}

// checkFates fails if a tenth of the campaigns are ruined, or a tenth grow rich.
func checkFates(t *testing.T, all []outcome) {
	if !dicetest.Soaking {
		return // a few short campaigns are too little to judge the figures by
	}
	for fate, met := range map[string]func(outcome) bool{"end with no machine": ruined, "triple their worth": tripled} {
		if n := len(where(all, met)); 10*n >= len(all) {
			t.Errorf("%d of %d campaigns %s", n, len(all), fate)
		}
	}
}

// setting is how a campaign begins. The regiment is zero for mercenaries, and the first player owns the force.
type setting struct {
	seed, months int
	regiment     regiment.Regiment
	players      []rules.UserID
	figures      house.Figures
}

// settingOf takes turns between mercenaries and a regiment, and between five friends and one player.
func settingOf(t *testing.T, seed, months int) setting {
	s := setting{seed: seed, months: months, players: []rules.UserID{"ann"}, figures: house.Figures{}}
	if regiments := regiment.BuiltIn().All(); seed%2 == 1 {
		s.regiment = regiments[seed*7%len(regiments)]
	}
	if seed/2%2 == 0 {
		s.players = append(s.players, "bob", "cat", "dan", "eve")
	}
	for figure := range strings.FieldsFuncSeq(*trial, func(r rune) bool { return r == ',' }) {
		name, typed, _ := strings.Cut(figure, "=")
		value, err := strconv.Atoi(typed)
		must(t, err)
		s.figures[house.Figure(name)] = value
	}
	return s
}

// playAll fails for a campaign that stalls or overspends, and logs the spread.
func playAll(t *testing.T, count, months int, play func(*testing.T, setting) outcome) []outcome {
	// A contract's battles are at most 3 months apart. The rest allows for a force that has to be mended first.
	const longestLull = 6
	if *campaigns > 0 {
		count = *campaigns
	}
	all := make([]outcome, count)
	t.Run("seed", func(t *testing.T) {
		for seed := range all {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				o := play(t, settingOf(t, seed, months))
				all[seed] = o
				if o.last.longestLull > longestLull {
					t.Errorf("it stalls: %d months pass with no battle. %+v", o.last.longestLull, o.last)
				}
				// Only upkeep can be paid with money that is not there, and a year of it is less than this.
				if o.last.lowest < -200_000 {
					t.Errorf("it overspends, to %s", o.last.lowest)
				}
			})
		}
	})
	all = where(all, func(o outcome) bool { return o.first.worth > 0 }) // -run may have picked some
	t.Log(spread(all))
	return all
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
