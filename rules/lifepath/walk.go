package lifepath

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/dice"
	"adjutant/rules/names"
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

	// Scenes tell what happened, in order. They take their notes out of Sheet.
	Scenes []Scene
}

// scene records whatever the change tells as one scene.
func (w *Walk) scene(s Scene, secrecy character.Secrecy, change func()) {
	u := w.Sheet
	told, was := len(u.Notes), u.Secrecy
	u.Secrecy = secrecy
	change()
	s.Audience, s.Changes = u.Audience(secrecy), slices.Clone(u.Notes[told:])
	u.Notes, u.Secrecy = u.Notes[:told], was
	w.Scenes = append(w.Scenes, s)
}

func (w *Walk) tell(format string, args ...any) {
	u := w.Sheet
	u.Notes = append(u.Notes, rules.Note{Text: fmt.Sprintf(format, args...), Audience: u.Audience(u.Secrecy)})
}

// roller labels dice by the chapter, so that a month redone repeats them.
func (w *Walk) roller(path string, chapter int) dice.Roller {
	return w.Dice.For("life path %d %s", chapter, path)
}

// enter opens a chapter.
func (w *Walk) enter(path Path) *Chapter {
	months := path.Time.months(w.roller(path.Name, len(w.Life.Chapters)+1), w.purpose(path.Name, "length"))
	w.Life.Chapters = append(w.Life.Chapters, Chapter{Path: path.Name, Stage: path.Stage, Months: months})
	return w.Life.last()
}

func (w *Walk) purpose(path, what string) string {
	return fmt.Sprintf("%s, %s %s", w.Sheet.Name, path, what)
}

// rollEvents rolls an event of the current chapter, and any more that it calls for. Those call for none.
func (w *Walk) rollEvents(path Path) {
	if w.Preview {
		w.Scenes = append(w.Scenes, Scene{Heading: fmt.Sprintf("%s: an event would be rolled on %s", path.Name, path.Dice)})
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
	life, chapter := w.Life, w.Life.last()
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
	event, shown := w.drawEvent(path, roller, modifier)
	more = w.undergo(path, event, shown)
	if !event.Secret || chapter.Outcome == Expelled {
		return more
	}
	for range mostCoverRolls {
		if cover, shown := w.drawEvent(path, roller, modifier); !cover.Secret {
			return max(more, w.undergo(path, cover, shown))
		}
	}
	return more
}

// drawEvent rolls on a path's table, and shows the dice.
func (w *Walk) drawEvent(path Path, roller dice.Roller, modifier int) (event Event, shown string) {
	roll, span := roller.Roll(2, path.Dice.sides(), w.purpose(path.Name, "event")), path.Dice.Range()
	total, shown := min(max(roll.Total()+modifier, span.From), span.To), fmt.Sprintf("%s %s", path.Dice, roll)
	if modifier != 0 {
		shown += fmt.Sprintf(", %+d from before: %d", modifier, total)
	}
	event, ok := path.Event(total)
	if !ok {
		// Only an undone import can leave a gap.
		event = Event{Title: "A quiet year", Text: "The table has no event for this roll."}
	}
	return event, shown
}

// undergo applies an event, and returns how many more it calls for.
func (w *Walk) undergo(path Path, event Event, shown string) (more int) {
	chapter := w.Life.last()
	from := Origin{Name: path.Name, Chapter: len(w.Life.Chapters), Event: len(chapter.Events) + 1}
	if event.Secret {
		from.Secrecy = character.Secret
	}
	chapter.Events = append(chapter.Events, Memory{Title: event.Title, Secrecy: from.Secrecy})
	w.scene(Scene{Heading: path.Name + ": " + event.Title, Roll: shown, Text: event.Text}, from.Secrecy, func() {
		more = w.apply(from, event.Gives)
		w.ask(from, event.Choices)
	})
	return more
}

// close ends the current chapter with what the path gives.
func (w *Walk) close(path Path) {
	chapter, from := w.Life.last(), Origin{Name: path.Name, Chapter: len(w.Life.Chapters)}
	creating, heading := w.Life.Creation != nil, "Expelled from "+path.Name
	if chapter.Closed = true; chapter.Outcome != Expelled {
		chapter.Outcome, heading = Completed, path.Name+" completed"
	}
	w.scene(Scene{Heading: heading}, character.Open, func() {
		if creating {
			w.Sheet.AddAge(chapter.Months)
			w.tell("is now %d", w.Sheet.Age())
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
		if path, _ := w.Paths.Named(last.Path); len(path.Cadres) > 0 {
			w.Life.Waiting = append(w.Life.Waiting, Question{From: Origin{Name: path.Name}, Cadres: path.Cadres})
		}
	}
}

func (w *Walk) ask(from Origin, choices []Choice) {
	for _, choice := range choices {
		w.Life.Waiting = append(w.Life.Waiting, Question{From: from, Choice: choice})
	}
}

// apply makes the changes, and returns how many more events they call for.
func (w *Walk) apply(from Origin, effects []Effect) (more int) {
	for _, e := range effects {
		switch e.Verb {
		case moreEvents:
			more = max(more, e.Amount)
		case addTime, expelled:
			w.alterChapter(from, e)
		case opens, bars, questionable, cleared, nextEvent:
			w.alterLife(from, e)
		default:
			w.alterSheet(from, e)
		}
	}
	return more
}

func (w *Walk) alterSheet(from Origin, e Effect) {
	u := w.Sheet
	switch e.Verb {
	case giveSkill:
		if e.undecided() {
			w.Life.Waiting = append(w.Life.Waiting, Question{From: from, Skill: e})
			return
		}
		u.AddSkillPoints(character.SkillName(e.Subject), e.Amount, from.Name)
	case giveTrait:
		trait, _ := character.Trait{Name: character.TraitName(e.Subject), Origin: from.Name}.AtLevel(e.Amount) // checked when it was read
		u.GainTrait(trait)
	case loseTrait:
		u.StripTrait(character.TraitName(e.Subject))
	case threshold:
		u.ShiftThreshold(character.Attribute(e.Subject), e.Amount)
	case minimum:
		if u.Creating {
			u.RequireMinimum(character.Attribute(e.Subject), e.Amount)
		}
	case giveXP:
		u.AwardXP(e.Amount, from.Name)
	case giveGear:
		count := 1
		if i := slices.IndexFunc(u.Equipment, func(item character.Item) bool { return names.Same(item.Name, e.Subject) }); i >= 0 {
			count += u.Equipment[i].Count
		}
		if u.Equip(e.Subject, count) != nil {
			// A full pack must not stop the month.
			w.tell("has no room for %s", e.Subject)
		}
	}
}

func (w *Walk) alterLife(from Origin, e Effect) {
	life := w.Life
	switch e.Verb {
	case opens, bars:
		same := func(path string) bool { return names.Same(path, e.Subject) }
		life.Opened, life.Barred = slices.DeleteFunc(life.Opened, same), slices.DeleteFunc(life.Barred, same)
		if e.Verb == opens {
			life.Opened = append(life.Opened, e.Subject)
			w.tell("is invited to %s", e.Subject)
		} else {
			life.Barred = append(life.Barred, e.Subject)
			w.tell("is barred from %s", e.Subject)
		}
	case questionable:
		life.Questionable = append(life.Questionable, life.title(from))
		w.tell("has a questionable event on record")
	case cleared:
		life.Questionable = nil
		w.tell("has a clean record")
	case nextEvent:
		life.Modifier += e.Amount
		w.tell("has %+d on the next event roll", life.Modifier)
	}
}

// alterChapter does nothing to a path that ended while a choice waited.
func (w *Walk) alterChapter(from Origin, e Effect) {
	chapter := w.running(from)
	switch {
	case chapter == nil:
	case e.Verb == expelled:
		chapter.Outcome = Expelled
		w.tell("is expelled")
	default:
		roller := w.roller(chapter.Path, from.Chapter).For("delay %d", from.Event).SeenBy(w.Sheet.Audience(from.Secrecy))
		months := e.Time.months(roller, w.purpose(chapter.Path, "delay"))
		chapter.Months += months
		w.tell("takes %s longer", Duration(months))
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
	path, ok := w.Paths.Named(chapter.Path)
	if !ok {
		w.abandon("The campaign no longer has this path.")
		return
	}
	for ; more > 0 && w.running(from) != nil; more-- {
		w.rollEvent(path)
	}
	if creating := w.Life.Creation != nil; creating && len(w.Life.Waiting) == 0 || !creating && chapter.Outcome == Expelled {
		w.close(path)
	}
}

func (w *Walk) abandon(why string) {
	chapter := w.Life.last()
	chapter.Closed, chapter.Outcome = true, Left
	w.Scenes = append(w.Scenes, Scene{Heading: "Left " + chapter.Path, Text: why})
}

// Amend applies one effect at a gamemaster's word, such as "questionable" or "opens Covert Service".
func (w *Walk) Amend(line, reason string, secrecy character.Secrecy) error {
	var e Effect
	if err := e.UnmarshalText([]byte(line)); err != nil {
		return err
	}
	switch e.Verb {
	case opens, bars:
		path, err := w.Paths.Find(e.Subject)
		if err != nil {
			return err
		}
		e.Subject = path.Name
	case addTime, expelled, moreEvents:
		if w.Life.Current() == nil {
			return w.notOnPath()
		}
	}
	from, more := Origin{Name: reason, Chapter: len(w.Life.Chapters), Secrecy: secrecy}, 0
	w.scene(Scene{Heading: reason}, secrecy, func() { more = w.apply(from, []Effect{e}) })
	w.settle(from, more)
	return nil
}
