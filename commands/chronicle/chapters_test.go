package chronicle_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/commands/chronicle"
	"adjutant/rules"
	"adjutant/rules/campaign"
)

// outline gives a line for each chapter, with its passages apart.
func outline(moments ...chronicle.Moment) []string {
	var story chronicle.Story
	for _, m := range slices.Backward(moments) {
		m.Date = campaign.DefaultStart()
		story.Precede(m)
	}
	var lines []string
	for _, chapter := range story.Chapters() {
		var passages []string
		for _, passage := range chapter.Months[0].Passages {
			var told []string
			for _, m := range passage.Moments {
				told = append(told, m.Line.String())
			}
			passages = append(passages, strings.Join(told, " "))
		}
		lines = append(lines, chapter.Title+": "+strings.Join(passages, " | "))
	}
	return lines
}

func line(text string) chronicle.Line { return chronicle.Line{{Text: text}} }

func fought(name string, contractor rules.SheetID) chronicle.Moment {
	return chronicle.Moment{Line: line(name), Battle: &chronicle.Card{Title: name}, Contractor: contractor}
}

func TestChaptersGoByContractAndOtherwiseByBattle(t *testing.T) {
	const red, blue = 1, 2
	got := outline(
		chronicle.Moment{Line: line("muster")},
		chronicle.Moment{Opens: &chronicle.Card{Title: "Kathil"}, Contractor: red},
		chronicle.Moment{Opens: &chronicle.Card{Title: "Tikonov"}, Contractor: blue},
		fought("Ford", red),
		fought("Ridge", blue),
		chronicle.Moment{Line: line("won"), Contractor: red, Closes: true},
		chronicle.Moment{Line: line("lost"), Contractor: blue, Closes: true},
		chronicle.Moment{Line: line("salvage"), Contractor: red},
		chronicle.Moment{Line: line("insult")},
		fought("Duel", 0),
		chronicle.Moment{Line: line("funeral")},
	)
	want := []string{"Prologue: muster", "Kathil: Ford won salvage", "Tikonov: Ridge lost", "Duel: insult Duel", "Interlude: funeral"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestScenesThatRunAtOnceAreToldApartUntilABattle(t *testing.T) {
	in := func(scene rules.SheetID, text string) chronicle.Moment {
		return chronicle.Moment{Line: line(text), Scene: rules.Ref{ID: scene}}
	}
	got := outline(chronicle.Moment{Opens: &chronicle.Card{Title: "Kathil"}, Contractor: 9},
		in(1, "a"), in(2, "x"), in(1, "b"), in(0, "news"), in(2, "y"), fought("Ford", 9), in(1, "c"))
	if diff := cmp.Diff([]string{"Kathil: a b | x y | news Ford | c"}, got); diff != "" {
		t.Error(diff)
	}
}
