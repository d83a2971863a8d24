package lifepath

import (
	"encoding/json"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/unit"
)

// standing is all that an event can change. The order of traits and items does not count.
func standing(w *Walk) string {
	sheet, life := w.Sheet.Clone(), w.Life.clone()
	life.Answered = 0
	lines := slices.Concat(written(sheet.Traits), written(sheet.Equipment))
	slices.Sort(lines)
	sheet.Traits, sheet.Equipment = nil, nil
	return string(rules.BuiltIn(json.Marshal([]any{sheet, life, lines})))
}

func halves(total int) []int { return []int{total / 2, total - total/2} }

// Whatever came first, the character ends as one who rolled the second event at once and paid the Edge.
func TestEdgeLeavesNoTraceOfTheFirstEvent(t *testing.T) {
	reach := func(path Path, creating bool, roll int) *Walk {
		w := newWalk()
		w.Gamemaster, w.Waive = true, true
		w.Dice = dicetest.Seeded(1, append(slices.Repeat([]int{1}, path.Time.Count*min(path.Time.Sides, 1)), halves(roll)...)...)
		if creating {
			w.say(t, "Federated Suns")
			w.Life.Chapters = []Chapter{{Stage: path.Stage - 1, Closed: true}}
			w.say(t, path.Name)
			return w
		}
		w.mustBegin(t, path.Name)
		chapter := w.Life.last() // to its last month, so that the path ends with the event
		chapter.Months, chapter.Served = year, year-1
		w.Month()
		return w
	}
	for _, path := range BuiltIn().All() {
		plain := slices.IndexFunc(path.Events, func(e Event) bool {
			return !e.Secret && !slices.ContainsFunc(e.Gives, func(e Effect) bool {
				return e.Verb == addTime || e.Verb == moreEvents || e.Verb == threshold
			})
		})
		for _, creating := range []bool{true, false} {
			if path.Generic || !creating && path.Stage < HigherEducation {
				continue
			}
			second := path.Events[plain].Roll.From
			want := reach(path, creating, second)
			if creating {
				want.Sheet.ShiftThreshold(character.EDG, -1)
			} else {
				want.Sheet.EdgeSpent++
			}
			for _, first := range path.Events {
				w := reach(path, creating, first.Roll.From)
				*w.Life = stored(t, *w.Life)
				w.Dice = dicetest.Seeded(1, halves(second)...)
				if err := w.RepeatEvent(0); err != nil {
					t.Fatalf("%s, %s: %v", path.Name, first.Title, err)
				}
				equal(t, path.Name+", "+first.Title, standing(w), standing(want))
				booked := 0
				for _, entry := range w.Sheet.Ledger {
					booked += entry.Amount
				}
				equal(t, "the ledger", booked, w.Sheet.TotalXP())
				wantRefusal(t, w.RepeatEvent(0), "no event to repeat")
			}
		}
	}
}

func TestWhenEdgeCannotRepeatAnEvent(t *testing.T) {
	onTour := func(faces ...int) *Walk {
		w := newWalk(faces...)
		w.mustBegin(t, "Tour of Duty")
		w.months(year)
		return w
	}
	w := onTour(3, 4)
	w.say(t, "Open the stores")
	wantRefusal(t, w.RepeatEvent(0), "no event to repeat")

	w = onTour(5, 5)
	w.Sheet.Today = w.Sheet.Today.AddMonths(1)
	wantRefusal(t, w.RepeatEvent(0), "no event to repeat")

	w = onTour(5, 5)
	w.Sheet.StripTrait(contact)
	wantRefusal(t, w.RepeatEvent(0), "spent or changed")

	w = onTour(5, 5)
	w.Sheet.EdgeSpent = w.Sheet.Value(character.EDG)
	wantRefusal(t, w.RepeatEvent(0), "no Edge left")

	w = newWalk(3, 4)
	w.Sheet.ShiftThreshold(character.EDG, -6)
	w.say(t, "Federated Suns", "Garrison Child")
	wantRefusal(t, w.RepeatEvent(0), "down to 2")
}

// A regular MechWarrior has Gunnery 4 and Piloting 5. No childhood closes every way to that, and no gamemaster is needed.
func TestEveryRealmCanMakeAMechWarrior(t *testing.T) {
	mech := &unit.Design{Kind: unit.Mech, Motive: unit.Biped}
	for realm, school := range map[string]string{
		"Federated Suns": "Goshen War College", "Lyran Alliance": "The Nagelring", "Capellan Confederation": "Capella War College",
		"Draconis Combine": "Sun Zhang Academy", "Free Worlds League": "Allison MechWarrior Institute",
		"Periphery": "Mercenary Apprenticeship", "Free Rasalhague Republic": "Mercenary Apprenticeship",
	} {
		t.Run(realm, func(t *testing.T) {
			for seed := range 12 {
				w := newWalk()
				w.Dice = dicetest.Seeded(seed)
				w.Sheet.Affiliation = realm
				w.say(t, realm)
				for range 2 {
					w.answerWaiting(t, 1)
					w.say(t, "1")
				}
				w.answerWaiting(t, 1)
				offered := rules.BuiltIn(w.Prompt()).Answers
				taken := school
				if !slices.ContainsFunc(offered, func(a Answer) bool { return a.Label == school }) {
					if len(w.Life.Questionable) == 0 {
						t.Fatalf("seed %d: %s is closed to a clean record", seed, school)
					}
					taken = "Mercenary Apprenticeship"
				}
				w.say(t, taken)
				w.answerWaiting(t, 0)
				w.say(t, onToBuying, spreadEvenly, finish)
				seating := w.Sheet.SeatedIn(mech, nil)
				if seating.Gunnery > 4 || seating.Piloting > 5 {
					t.Errorf("seed %d: %d/%d after %s", seed, seating.Gunnery, seating.Piloting, taken)
				}
				traits := len(w.Sheet.Traits)
				w.Life.Waiting = w.Life.Waiting[len(w.Life.Waiting)-1:] // past any cadre
				w.say(t, "1")
				equal(t, "traits after the free one", len(w.Sheet.Traits), traits+1)
			}
		})
	}
}

func TestTheSunsAptitudesNeedStanding(t *testing.T) {
	for soc, want := range map[string][]string{
		"SOC 3": {"Brave", noTrait},
		"SOC 4": {"Natural Aptitude/Strategy", "Natural Aptitude/Bureaucracy", "Brave", noTrait},
	} {
		w := newWalk()
		w.say(t, "Federated Suns")
		w.Life.Creation.Buying = true
		w.say(t, soc, spreadEvenly, finish)
		var labels []string
		for _, answer := range rules.BuiltIn(w.Prompt()).Answers {
			labels = append(labels, answer.Label)
		}
		equal(t, soc, labels, want)
	}
}
