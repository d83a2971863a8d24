package lifepath

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules/character"
)

func TestEveryBuiltInEventPlaysToCompletion(t *testing.T) {
	for _, path := range BuiltIn().All() {
		for _, event := range path.Events {
			if path.Generic {
				break
			}
			options := 1
			for _, choice := range slices.Concat(event.Choices, path.Choices) {
				options = max(options, len(choice.Of))
			}
			t.Run(path.Name+"/"+event.Title, func(t *testing.T) {
				for place := range options {
					playAtCreation(t, path, event, place)
					if path.Stage >= HigherEducation {
						playOnCalendar(t, path, event, place)
					}
				}
			})
		}
	}
}

func rigged(path Path, event Event) *Walk {
	faces := slices.Repeat([]int{1}, path.Time.Count*min(path.Time.Sides, 1))
	w := newWalk(append(faces, event.Roll.From/2, event.Roll.From-event.Roll.From/2)...)
	for _, a := range character.Attributes() {
		w.Sheet.ShiftAttribute(a, 2)
	}
	w.Gamemaster, w.Waive = true, true
	return w
}

func playAtCreation(t *testing.T, path Path, event Event, place int) {
	w := rigged(path, event)
	w.say(t, "Federated Suns")
	w.Life.Chapters = []Chapter{{Stage: path.Stage - 1, Closed: true}}
	w.say(t, path.Name)
	w.answerWaiting(t, place)
	w.Life.Creation.Buying = true
	w.say(t, spreadEvenly, finish)
	if len(w.Life.Waiting[0].Cadres) > 0 {
		w.say(t, noCadre)
	}
	w.answerWaiting(t, place)
	checkPlayed(t, w, event)
}

func playOnCalendar(t *testing.T, path Path, event Event, place int) {
	w := rigged(path, event)
	w.mustBegin(t, path.Name)
	for range 10 * year {
		w.Month()
		w.answerWaiting(t, place)
	}
	checkPlayed(t, w, event)
}

func checkPlayed(t *testing.T, w *Walk, event Event) {
	t.Helper()
	chapter := w.Life.last()
	if !chapter.Closed || chapter.Outcome == Left || chapter.Events[0].Title != event.Title || w.Sheet.Creating {
		t.Fatalf("the path did not run its course: %+v", chapter)
	}
	changes := 0
	for _, scene := range w.Scenes {
		if scene.Heading.Event == event.Title || scene.Heading.Of == event.Title {
			changes += len(scene.Changes)
			equal(t, "secrecy", scene.Audience.Secret(), event.Secret)
		}
	}
	if changes == 0 {
		t.Error("the event changed nothing")
	}
}

func TestBuiltInContent(t *testing.T) {
	stages, seen := map[Stage]int{}, map[string]bool{}
	for _, path := range BuiltIn().written {
		equal(t, path.Name+" source", path.Source, "original")
		stages[BuiltIn().onBase(path).Stage]++
		if len(path.Events) < 4 {
			t.Errorf("%s has only %d events of its own", path.Name, len(path.Events))
		}
		for _, event := range path.Events {
			sentences := strings.Count(event.Text, ". ") + 1
			if sentences < 2 || sentences > 3 || seen[event.Title] {
				t.Errorf("%s has %d sentences, or is there twice", event.Title, sentences)
			}
			seen[event.Title] = true
		}
	}
	equal(t, "paths of each stage", stages, map[Stage]int{1: 3, 2: 3, 3: 1 + 8 + 1 + 4 + 1, 4: 3})
}
