package lifepath

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
)

func newWalk(entered ...int) *Walk {
	settings := campaign.DefaultSettings()
	terms := character.Terms{Settings: settings, Today: campaign.DefaultStart(), Regiments: regiment.BuiltIn()}
	sheet := character.New("Fox", "p1", settings).Update(terms)
	return &Walk{Life: &Life{}, Sheet: sheet, Paths: BuiltIn(), Dice: dicetest.Seeded(1, entered...)}
}

func (w *Walk) mustBegin(t *testing.T, name string) {
	t.Helper()
	if err := w.tryBegin(name); err != nil {
		t.Fatal(err)
	}
}

func (w *Walk) tryBegin(name string) error { return w.Begin(rules.BuiltIn(w.Paths.Find(name))) }

func (w *Walk) say(t *testing.T, answers ...string) {
	t.Helper()
	for _, answer := range answers {
		if err := w.Answer(0, answer); err != nil {
			t.Fatalf("%s: %v", answer, err)
		}
	}
}

func (w *Walk) months(n int) {
	for range n {
		w.Month()
	}
}

func (w *Walk) give(t *testing.T, effects ...string) {
	t.Helper()
	for _, effect := range effects {
		if err := w.Amend(effect, "a ruling", character.Open); err != nil {
			t.Fatal(err)
		}
	}
}

// answerWaiting gives every waiting question the answer at a place, counting round.
func (w *Walk) answerWaiting(t *testing.T, place int) {
	t.Helper()
	for len(w.Life.Waiting) > 0 {
		if place == 0 {
			*w.Life = stored(t, *w.Life)
		}
		p := rules.BuiltIn(w.Prompt())
		w.say(t, p.Answers[place%len(p.Answers)].Label)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestCalendarRollsAnEventForEachYearAndAtLeastOne(t *testing.T) {
	for time, want := range map[string][]int{"1 month": {1}, "6 months": {6}, "1 year": {12}, "18 months": {12}, "3 years": {12, 24, 36}} {
		w := newWalk()
		w.Paths = w.Paths.With(mustRead(t, strings.Replace(sample, "6 months", time, 1)))
		w.mustBegin(t, "Militia Summer")
		var got []int
		for month := 1; month <= 60; month++ {
			w.Month()
			if len(w.Dice.Tray().Take()) > 0 {
				got = append(got, month)
			}
		}
		equal(t, time, got, want)
		equal(t, "paths", w.Sheet.Paths, []string{"Militia Summer"})
	}
}

func TestAddedTimePutsOffGraduation(t *testing.T) {
	w := newWalk(2, 1, 5, 5, 5, 5) // Feedback, 6 months
	w.mustBegin(t, "Filtvelt")
	w.months(29)
	equal(t, "commission after 29 months", w.Sheet.TraitLevel("Commission"), 0)
	w.Month()
	equal(t, "commission after 30 months", w.Sheet.TraitLevel("Commission"), 1)
}

func TestExpulsionEndsThePathWithNothing(t *testing.T) {
	w := newWalk(1, 1)
	w.mustBegin(t, "Albion")
	w.months(48)
	equal(t, "served", w.Life.last().Served, 12)
	equal(t, "skills, paths and questions", len(w.Sheet.Skills)+len(w.Sheet.Paths)+len(w.Life.Waiting), 0)
	wantRefusal(t, w.tryBegin("Albion"), "only once", "Drummed out")
}

func TestEventsThatRollAgainAndShiftTheNextRoll(t *testing.T) {
	w := newWalk(1, 1, 3, 3, 1, 1)
	w.Paths = w.Paths.With(mustRead(t, strings.Replace(sample, "trait Allergy", "events +2, next event +2", 1)))
	w.mustBegin(t, "Militia Summer")
	w.months(6)
	// 2, then 6+2, then 2, which calls for no more.
	equal(t, "events", w.Life.last().Events, []Memory{{Title: "Rain"}, {Title: "Sun"}, {Title: "Rain"}})
}

func TestASecretEventComesWithAnOpenOne(t *testing.T) {
	// With +1, the 3 and the 14 are the academy's two secret events, and the 15 is its 16.
	w := newWalk(1, 2, 7, 7, 7, 8)
	w.give(t, "next event +1")
	w.mustBegin(t, "Albion")
	w.months(12)
	equal(t, "events", w.Life.last().Events, []Memory{{Title: "A friend who pays", Secrecy: character.Secret}, {Title: "Summer attachment"}})

	plain := newWalk(7, 8)
	plain.give(t, "next event +1")
	plain.mustBegin(t, "Albion")
	plain.months(12)
	open := slices.DeleteFunc(w.Scenes, func(s Scene) bool { return s.Audience.Secret() })
	equal(t, "what the group sees", fmt.Sprint(open), fmt.Sprint(plain.Scenes))
}

func TestLateAnswerDoesNotTouchTheNextPath(t *testing.T) {
	w := newWalk(3, 4)
	w.Paths = w.Paths.With(mustRead(t, strings.Replace(sample, "threshold STR +1", "expelled, time +1 year", 1)))
	w.mustBegin(t, "Militia Summer")
	w.months(6)
	w.mustBegin(t, "Tour of Duty")
	w.say(t, "Dig")
	if current := w.Life.Current(); current == nil || current.Months != 24 {
		t.Errorf("the tour is now %+v", current)
	}
}

func TestAcademyEntryRules(t *testing.T) {
	for _, c := range []struct {
		name, affiliation string
		year              int
		effects           []string
		refusal           string
	}{
		{name: "plain"},
		{name: "Lyran in 3056", affiliation: "Lyran Alliance", year: 3056},
		{name: "Lyran in 3057", affiliation: "Lyran Alliance", year: 3057, refusal: "Lyran Alliance before 3057"},
		{name: "Capellan", affiliation: "Capellan Confederation", year: 3050, refusal: "admits only"},
		{name: "paralysis", effects: []string{"trait Combat Paralysis"}, refusal: "nobody with Combat Paralysis"},
		{name: "all at the lowest", effects: []string{"trait Disabled", "trait Lost Limb", "trait Poor Vision", "trait Poor Hearing"}},
		{name: "disabled", effects: []string{"trait Disabled 2"}, refusal: "Disabled only at its lowest"},
		{name: "limbs", effects: []string{"trait Lost Limb/Hand", "trait Lost Limb/Foot"}, refusal: "Lost Limb only at its lowest"},
		{name: "vision", effects: []string{"trait Poor Vision 2"}, refusal: "Poor Vision only at its lowest"},
		{name: "hearing", effects: []string{"trait Poor Hearing 2"}, refusal: "Poor Hearing only at its lowest"},
		{name: "questionable", effects: []string{"questionable"}, refusal: "Contact"},
		{name: "hidden", effects: []string{"questionable", "trait Contact/A clerk"}},
		{name: "two, one hidden", effects: []string{"questionable", "questionable", "trait Contact/A clerk"}, refusal: "Contact"},
		{name: "cleared", effects: []string{"questionable", "cleared"}},
		{name: "barred", effects: []string{"bars Goshen"}, refusal: "barred"},
		{name: "invited but unfit", effects: []string{"opens Goshen", "trait Combat Paralysis"}, refusal: "Combat Paralysis"},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := newWalk()
			if c.year != 0 {
				w.Sheet.Affiliation, w.Sheet.Today = c.affiliation, campaign.NewDate(c.year, 1, 1)
			}
			w.give(t, c.effects...)
			if c.refusal != "" {
				wantRefusal(t, w.tryBegin("Goshen"), c.refusal)
				w.Waive = true
			}
			w.mustBegin(t, "Goshen")
		})
	}
}

func TestEntryKeepsTheGamemastersSecret(t *testing.T) {
	w := newWalk()
	if err := w.Amend("trait Combat Paralysis", "untested", character.GamemasterOnly); err != nil {
		t.Fatal(err)
	}
	w.mustBegin(t, "Goshen")
}

func TestNamedAcademyAddsToOrReplacesItsBase(t *testing.T) {
	albion, filtvelt := rules.BuiltIn(BuiltIn().Find("Albion")), rules.BuiltIn(BuiltIn().Find("Filtvelt"))
	equal(t, "added minimums", albion.Minimums, Minimums{"INT": 3, "WIL": 5, "SOC": 4})
	equal(t, "replaced minimums", filtvelt.Minimums, Minimums{"BOD": 4, "WIL": 3})
	equal(t, "bans", albion.Requires.Without, []character.TraitName{"Combat Paralysis", "Bad Reputation"})
	equal(t, "times", []string{albion.Time.String(), filtvelt.Time.String()}, []string{"3 years", "2 years"})
	for total, want := range map[int]string{4: "A friend who pays", 5: "The silence"} {
		event, _ := albion.Event(total)
		equal(t, "event", event.Title, want)
	}

	base := strings.Replace(sample, "stage: 4", "stage: 4\ngeneric: true", 1)
	own := BuiltIn().With(mustRead(t, base+"---\nname: Winter\nbase: Militia Summer\nevents: [{roll: 4, title: Snow, text: It snows.}]"))
	var rows []string
	for _, event := range rules.BuiltIn(own.Find("Winter")).Events {
		rows = append(rows, fmt.Sprint(event.Roll, " ", event.Title))
	}
	equal(t, "a row split in two", rows, []string{"2-3 Rain", "4 Snow", "5-6 Rain", "7 Mud", "8-12 Sun"})
}

func TestAttributeCost(t *testing.T) {
	for _, c := range [][3]int{{5, 5, 5}, {6, 5, 7}, {8, 6, 10}, {1, 6, 1}} {
		equal(t, fmt.Sprintf("%d with threshold %d", c[0], c[1]), cost(c[0], c[1]), c[2])
	}
}

func TestAnyRunOfButtonsFinishesALegalCharacter(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		w := newWalk()
		w.Dice = dicetest.Seeded(rapid.Int().Draw(rt, "seed"))
		contacts := 0
		for w.Life.Answered == 0 || w.Life.Creation != nil {
			answers := slices.DeleteFunc(rules.BuiltIn(w.Prompt()).Answers, func(a Answer) bool { return a.Label == startOver })
			label := rapid.SampledFrom(answers).Draw(rt, "answer").Label
			if err := w.Answer(w.Life.Answered+1, label); err != nil || len(answers) > 24 || w.Life.Answered > 100 {
				rt.Fatalf("%s, of %d answers at step %d: %v", label, len(answers), w.Life.Answered, err)
			}
			if label == buyContact {
				contacts++
			}
		}
		spent := contacts
		for a, score := range w.Sheet.Attributes {
			spent += cost(score.Value, score.Threshold)
			if score.Value < score.Minimum {
				rt.Errorf("%s is %+v", a, score)
			}
		}
		if spent > 50 || w.Sheet.Age() < 16 || w.Sheet.Creating || !w.Sheet.Skill("Perception").Trained {
			rt.Errorf("spent %d points on %+v", spent, w.Sheet.Character)
		}
	})
}
