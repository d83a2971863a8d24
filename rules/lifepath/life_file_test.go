package lifepath

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
)

func exported(t *testing.T, w *Walk) string {
	t.Helper()
	file, err := Export(w.Sheet.Character, w.Life, rules.Viewer{User: "p1"}, rules.Names{})
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestALifeSurvivesItsFileAtAnyStep(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		w := newWalk()
		w.Dice = dicetest.Seeded(rapid.Int().Draw(rt, "seed"))
		if rapid.Bool().Draw(rt, "in play") {
			w.Waive = true
			w.mustBegin(t, rapid.SampledFrom([]string{"Albion", "Tour of Duty", "Covert Service"}).Draw(rt, "path"))
			w.months(rapid.IntRange(0, 40).Draw(rt, "months"))
		}
		for range rapid.IntRange(0, 25).Draw(rt, "answers") {
			// A cadre may turn the character away, so the walk stops at that question.
			if p, err := w.Prompt(); err == nil && !strings.Contains(p.Ask, "cadre") {
				w.say(t, rapid.SampledFrom(p.Answers).Draw(rt, "answer").Label)
			}
		}
		file, again := exported(t, w), newWalk()
		if err := again.Import([]byte(file)); err != nil {
			rt.Fatalf("%v, in\n%s", err, file)
		}
		again.Life.Answered = w.Life.Answered
		w.Life.Second = nil // it is in no file
		equal(t, "life", string(rules.BuiltIn(json.Marshal(again.Life))), string(rules.BuiltIn(json.Marshal(w.Life))))
		equal(t, "being created", again.Sheet.Creating, w.Sheet.Creating)
		equal(t, "skills", again.Sheet.Skills, w.Sheet.Skills)
	})
}

const halfwayThroughATour = "name: Mara\n---\nchapters:\n  - path: tour of duty\n    months: 24\n    served: 14\n"

func TestAHandWrittenLifeGoesOn(t *testing.T) {
	w := newWalk()
	if err := w.Import([]byte(halfwayThroughATour)); err != nil {
		t.Fatal(err)
	}
	equal(t, "months to the second year's event", w.Life.OnCalendar().UntilEvent(), 10)
	w.months(10)
	equal(t, "paths", w.Sheet.Paths, []string{"Tour of Duty"})

	if err := w.Import([]byte(halfwayThroughATour + "    outcome: Left\n")); err != nil || w.Life.Current() != nil {
		t.Errorf("a tour that was left gives %+v, %v", w.Life.Current(), err)
	}
}

func TestAFaultyLifeNamesItsLine(t *testing.T) {
	for _, c := range [][4]string{
		{"tour of duty", "Moon School", "Line 4", "no Life Path called"},
		{"served: 14", "served: 25", "Line 6", "from 0 to 24"},
		{"served", "serve", "Line 6", "unknown field"},
		{"14\n", "14\nwaiting:\n  - from: {name: Tour, chapter: 1, event: 3}\n", "Line 8", "does not list"},
		{"14\n", "14\n---\nname: Jo\n", "Line 8", "one character"},
		{"Mara", "Mara\nage: 900", "Line 2", "Age"},
	} {
		wantRefusal(t, newWalk().Import([]byte(strings.Replace(halfwayThroughATour, c[0], c[1], 1))), c[2], c[3])
	}
}

// FuzzLife checks that any life that is let in can be played on.
func FuzzLife(f *testing.F) {
	f.Add(halfwayThroughATour + "    events: [{title: Rain, secret: player}]\nwaiting:\n  - from: {name: Tour, chapter: 1, event: 1}\n    choice: {ask: Well, of: [expelled, events +1]}\n")
	f.Add("name: Mara\n---\ncreation: {buying: true, values: {STR: 5}}\nwaiting: [{from: {name: Home}, skill: skill any +2}]\n")
	f.Fuzz(func(_ *testing.T, file string) {
		w := newWalk()
		if w.Import([]byte(file)) != nil {
			return
		}
		for range 15 {
			if p, err := w.Prompt(); err == nil && len(p.Answers) > 0 && w.Answer(0, p.Answers[0].Label) != nil {
				return
			}
			w.Month()
		}
	})
}
