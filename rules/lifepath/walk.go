package lifepath

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/dice"
)

// Walk moves one character along Life Paths, changing Life and Sheet in place.
// After a refusal they may be half changed, and are not to be saved.
type Walk struct {
	Life  *Life
	Sheet *character.Update
	Paths Catalogue
	// Dice should already be labelled with the character.
	Dice dice.Roller
	// Gamemaster may take a character who is already in play through creation.
	Gamemaster bool
	// Waive sets the entry rules aside.
	Waive bool
	// Preview rolls no event, and says where one would be rolled.
	Preview bool

	// Scenes tell what happened, in order. They take their events out of Sheet.
	Scenes Scenes
}

// scene records whatever the change tells as one scene.
func (w *Walk) scene(s Scene, secrecy character.Secrecy, change func()) {
	u := w.Sheet
	before := u.Secrecy
	told := len(u.Events)
	u.Secrecy = secrecy
	change()
	s.Character = u.Ref()
	s.Audience = u.Audience(secrecy)
	s.Changes = slices.Clone(u.Events[told:])
	w.Scenes = append(w.Scenes, s)
	u.Events = u.Events[:told]
	u.Secrecy = before
}

// mention records an open scene that changes nothing on the sheet.
func (w *Walk) mention(heading Heading) {
	w.Scenes = append(w.Scenes, Scene{Character: w.Sheet.Ref(), Heading: heading})
}

// applicant is the character as the entry rules see them.
func (w *Walk) applicant() applicant {
	known := w.Sheet.SeenBy(rules.Viewer{User: w.Sheet.Player})
	return applicant{life: w.Life, sheet: known, terms: &w.Sheet.Terms, paths: w.Paths, waived: w.Waive}
}

// roller labels dice by the chapter, so that a month redone repeats them.
func (w *Walk) roller(path string, chapter int) dice.Roller {
	return w.Dice.For("life path %d %s", chapter, path)
}

// enter opens a chapter.
func (w *Walk) enter(path Path) *Chapter {
	// A chapter that was left before its first month does not count, so leaving and beginning again gives the same length.
	number := 1
	for _, chapter := range w.Life.Chapters {
		if chapter.Outcome != Left || chapter.Served > 0 {
			number++
		}
	}
	months := path.Time.months(w.roller(path.Name, number), w.purpose(path.Name, "length"))
	w.Life.Chapters = append(w.Life.Chapters, Chapter{Path: path.Name, Stage: path.Stage, Months: months})
	return w.Life.last()
}

func (w *Walk) purpose(path, what string) string {
	return fmt.Sprintf("%s, %s %s", w.Sheet.Name, path, what)
}

// rollEvents rolls an event of the current chapter, and any more that it calls for. Those call for none.
func (w *Walk) rollEvents(path Path) {
	if w.Preview {
		w.mention(Heading{Moment: eventDue, Of: path.Name, Dice: path.Dice})
		return
	}
	for range w.rollEvent(path) {
		w.rollEvent(path)
	}
}

// mostCoverRolls ends the search for an open event on a table that has hardly any.
const mostCoverRolls = 20

// rollEvent rolls one event. A secret one brings an open one too, or the year's silence would give it away.
func (w *Walk) rollEvent(path Path) (more int) {
	life := w.Life
	chapter := life.last()
	if chapter.Outcome == Expelled {
		return 0
	}
	roller := w.roller(path.Name, len(life.Chapters)).For("event %d", len(chapter.Events)+1)
	if slices.ContainsFunc(path.Events, func(e Event) bool { return e.Secret }) {
		// Anyone can read the table, so open dice would give a secret event away.
		roller = roller.SeenBy(w.Sheet.Audience(character.Secret))
	}
	modifier := life.Modifier
	life.Modifier = 0
	event, roll := w.drawEvent(path, roller, modifier)
	more = w.undergo(path, event, roll)
	if !event.Secret || chapter.Outcome == Expelled {
		return more
	}
	for range mostCoverRolls {
		if cover, roll := w.drawEvent(path, roller, modifier); !cover.Secret {
			return max(more, w.undergo(path, cover, roll))
		}
	}
	return more
}

// drawEvent rolls on a path's table.
func (w *Walk) drawEvent(path Path, roller dice.Roller, modifier int) (Event, EventRoll) {
	faces := roller.Roll(2, path.Dice.sides(), w.purpose(path.Name, "event")).Faces
	roll := EventRoll{Dice: path.Dice, Faces: faces, Modifier: modifier}
	event, ok := path.Event(roll.total())
	if !ok {
		// Only an undone import can leave a gap.
		event = Event{Title: "A quiet year", Text: "The table has no event for this roll."}
	}
	return event, roll
}

// undergo applies an event, and returns how many more it calls for.
func (w *Walk) undergo(path Path, event Event, roll EventRoll) (more int) {
	chapter := w.Life.last()
	from := Origin{Name: path.Name, Chapter: len(w.Life.Chapters), Event: len(chapter.Events) + 1}
	if event.Secret {
		from.Secrecy = character.Secret
	}
	chapter.Events = append(chapter.Events, Memory{Title: event.Title, Secrecy: from.Secrecy})
	heading := Heading{Moment: eventRolled, Of: path.Name, Event: event.Title}
	w.scene(Scene{Heading: heading, Roll: roll, Text: event.Text}, from.Secrecy, func() {
		more = w.apply(from, event.Gives)
		w.ask(from, event.Choices)
	})
	return more
}

// close ends the current chapter with what the path gives.
func (w *Walk) close(path Path) {
	chapter := w.Life.last()
	from := Origin{Name: path.Name, Chapter: len(w.Life.Chapters)}
	creating := w.Life.Creation != nil
	heading := Heading{Moment: thrownOut, Of: path.Name}
	chapter.Closed = true
	if chapter.Outcome != Expelled {
		chapter.Outcome = Completed
		heading.Moment = completed
	}
	w.scene(Scene{Heading: heading}, character.Open, func() {
		if creating {
			w.Sheet.AddAge(chapter.Months)
			w.Sheet.Tell(Aged{Years: w.Sheet.Age()})
		}
		if creating || chapter.Outcome == Completed {
			w.apply(from, path.Gives)
			w.ask(from, path.Choices)
		}
		if chapter.Outcome == Completed {
			w.Sheet.CompletePath(path.Name)
			w.apply(from, path.Graduation)
		}
	})
	if !creating {
		w.offerCadres()
	}
}

// offerCadres asks one whose last path was completed whether to join any of its cadres.
func (w *Walk) offerCadres() {
	if last := w.Life.last(); last != nil && last.Outcome == Completed {
		if path, _ := w.Paths.named(last.Path); len(path.Cadres) > 0 {
			w.Life.Waiting = append(w.Life.Waiting, Question{From: Origin{Name: path.Name}, Cadres: path.Cadres})
		}
	}
}

func (w *Walk) ask(from Origin, choices []Choice) {
	for _, choice := range choices {
		w.Life.Waiting = append(w.Life.Waiting, Question{From: from, Choice: choice})
	}
}

// running returns the chapter that an effect comes from, if it is still under way.
func (w *Walk) running(from Origin) *Chapter {
	if from.Chapter != len(w.Life.Chapters) {
		return nil
	}
	return w.Life.Current()
}

// settle follows up a change made between events: it rolls any more that were
// called for, and closes the current chapter if nothing holds it open.
func (w *Walk) settle(from Origin, more int) {
	chapter := w.Life.Current()
	if chapter == nil {
		return
	}
	path, ok := w.Paths.named(chapter.Path)
	if !ok {
		w.abandon(pathGone)
		return
	}
	for ; more > 0 && w.running(from) != nil; more-- {
		w.rollEvent(path)
	}
	if creating := w.Life.Creation != nil; creating && len(w.Life.Waiting) == 0 || !creating && chapter.Outcome == Expelled {
		w.close(path)
	}
}

// abandon ends the current chapter without what the path gives.
func (w *Walk) abandon(why Moment) {
	chapter := w.Life.last()
	chapter.Closed, chapter.Outcome = true, Left
	w.mention(Heading{Moment: why, Of: chapter.Path, Months: chapter.Months, Served: chapter.Served})
}
