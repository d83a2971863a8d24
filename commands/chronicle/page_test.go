package chronicle_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"adjutant/commands/chronicle"
	"adjutant/rules"
	"adjutant/rules/campaign"
)

func TestAFullPageFitsDiscord(t *testing.T) {
	for _, text := range []string{"x", strings.Repeat(`+'"<`, 100)} {
		var page chronicle.Page
		lines := []chronicle.Line{{{Text: text, Bold: true}}}
		card := chronicle.Card{Title: text, Lines: lines, Blocks: []chronicle.Block{{Name: text, Lines: lines}}}
		for range 50 {
			mapped := card
			mapped.Map = bytes.Repeat([]byte{0xfb}, 100_000)
			page.Story.Precede(chronicle.Moment{Date: campaign.DefaultStart(), Battle: &mapped})
		}
		for n, room := 0, true; room; n++ {
			moment := chronicle.Moment{
				Date: campaign.DefaultStart().AddMonths(-n), Secret: true, Scene: rules.Ref{ID: 1, Name: text},
				Speech: &chronicle.Speech{Speaker: text, Portrait: 1, Paragraphs: lines},
			}
			portrait := chronicle.Portrait{ID: rules.SheetID(n), JPEG: bytes.Repeat([]byte{0xfb}, 5000)}
			room = page.Forces.Add(card) || page.People.Add(card) || page.Story.AddPortrait(portrait) || page.Story.Precede(moment)
		}
		if file, err := page.HTML(); err != nil || len(file) > 10<<20 {
			t.Errorf("a full page of %.8q has %d bytes (%v)", text, len(file), err)
		}
	}
}

func TestRoutineNewsIsToldOnceForEachRunOfMonths(t *testing.T) {
	var story chronicle.Story
	// From January 3062: a run of three, a month alone, and a run over the new year.
	for _, month := range []int{12, 11, 10, 4, 2, 1, 0} {
		story.Precede(chronicle.Moment{Date: campaign.DefaultStart().AddMonths(month), Line: chronicle.Line{{Text: "Rain"}}, Routine: true})
	}
	var told []string
	for _, month := range story.Chapters()[0].Months {
		for _, m := range month.Passages[0].Moments {
			told = append(told, month.Name+"-"+m.Through)
		}
	}
	if diff := cmp.Diff([]string{"January 3062-March 3062", "May 3062-", "November 3062-December 3062", "January 3063-"}, told); diff != "" {
		t.Error(diff)
	}
}

func TestAChartIsScaledToRoundLevels(t *testing.T) {
	month := func(m time.Month) campaign.Date { return campaign.NewDate(3062, m, 1) }
	chart := chronicle.Chart{From: month(1), To: month(3), Series: []chronicle.Series{{Name: "Red", Changes: []chronicle.Change{
		{Date: month(1), Amount: 3000}, {Date: month(3), Amount: -4000}, {Date: month(4), Amount: 99},
	}}}}
	// From -1,000 at the bottom, 176, to 3,000 at the top, 10.
	want := chronicle.Plot{
		Ticks: []chronicle.Tick{{Y: "176.0", Label: "-1k"}, {Y: "134.5", Label: "0"}, {Y: "93.0", Label: "1k"}, {Y: "51.5", Label: "2k"}, {Y: "10.0", Label: "3k"}},
		Lines: []chronicle.PlotLine{{Name: "Red", Points: "46.0,10.0 199.0,10.0 352.0,176.0", Balance: "-1,000"}},
	}
	if diff := cmp.Diff(want, chart.Plot()); diff != "" {
		t.Error(diff)
	}
}

func TestAccountsThatRunAlikeShareALine(t *testing.T) {
	january := campaign.NewDate(3062, time.January, 1)
	paid := func(name string, month int) chronicle.Series {
		return chronicle.Series{Name: name, Changes: []chronicle.Change{{Date: january.AddMonths(month), Amount: 10}}}
	}
	chart := chronicle.Chart{From: january, To: january.AddMonths(2), Series: []chronicle.Series{paid("Fox", 1), paid("Owl", 2), paid("Wolf", 1)}}
	var names []string
	for _, line := range chart.Plot().Lines {
		names = append(names, line.Name+" "+line.Balance)
	}
	if diff := cmp.Diff([]string{"Fox and Wolf (each) 10", "Owl 10"}, names); diff != "" {
		t.Error(diff)
	}
}
