// Package property_test plays seeded campaigns at random, and checks after each step what must hold in every campaign.
//
// A drawer picks the next step (draw_test.go), and a trial plays it and checks it (trial_test.go) against the books
// (money_test.go, stock_test.go), a twin campaign (twin_test.go) and an import (clerk_test.go). A sequence that fails is
// cut down to a short console script (script_test.go).
package property_test

import (
	"flag"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"adjutant/rules/dice/dicetest"
)

var (
	seedsFlag  = flag.String("seeds", "", "the sequences to play, such as 17 or 1-500")
	scriptFlag = flag.Bool("script", false, "print every step that is played, with its answer")
	surveyFlag = flag.Bool("survey", false, "play on after failures, and give each one's cause without a script")
)

const (
	fullShare = 10_000
	// An import costs as much as all the rest of a step. The sequences up to this seed try one after each step, and the rest at their end.
	lastSeedToImportAlways = 500
	// Those who play share a clerk, whose database would otherwise take as long to open as many steps.
	sequencesInBatch = 5
)

func TestWhatMustHoldInEveryCampaign(t *testing.T) {
	first, last := seedRange(t)
	book := readExamples(t)
	var total tally
	// One fault fails many sequences, so the first failure ends the run.
	var stopped atomic.Bool
	t.Run("seeds", func(t *testing.T) {
		for from := first; from <= last; from += sequencesInBatch {
			to := min(from+sequencesInBatch-1, last)
			t.Run(fmt.Sprintf("%d-%d", from, to), func(t *testing.T) {
				t.Parallel()
				if stopped.Load() {
					t.SkipNow()
				}
				site := newSite(t)
				for seed := from; seed <= to && !stopped.Load(); seed++ {
					switch failed := playSequence(site, book, seed, &total); {
					case failed == nil:
					case *surveyFlag:
						t.Errorf("%s\nat: %s", failed.headline(), failed.script[len(failed.script)-1].line())
					case !stopped.Swap(true):
						t.Error(shorten(site, failed))
					}
				}
			})
		}
	})
	t.Log(total.summary(book.tree))
	if !t.Failed() {
		total.requireProgress(t, book.tree, last-first+1)
	}
}

func seedRange(t *testing.T) (first, last int) {
	if *seedsFlag == "" {
		return 1, dicetest.Share(10, fullShare)
	}
	from, to, isRange := strings.Cut(*seedsFlag, "-")
	if !isRange {
		to = from
	}
	first, _ = strconv.Atoi(from)
	last, _ = strconv.Atoi(to)
	if first < 1 || last < first {
		t.Fatalf("-seeds takes a number or a range, such as 17 or 1-500, and not %q", *seedsFlag)
	}
	return first, last
}

// playSequence opens a campaign under one rule set, and plays on at random. It gives nil if all held.
func playSequence(site *site, book *examples, seed int, total *tally) *failure {
	const draws = 30
	tr := newTrial(site, seed)
	defer tr.close()
	d := newDrawer(tr, book)
	d.openCampaign()
	for n := range draws {
		d.windingUp = n >= draws*2/3
		d.runErrand()
		d.drawAction()
		d.drawSecret()
		d.pry()
	}
	tr.checkTravels()
	total.add(tr.count)
	return tr.failure
}
