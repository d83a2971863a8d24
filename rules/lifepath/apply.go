package lifepath

import (
	"slices"

	"adjutant/rules/character"
	"adjutant/rules/names"
)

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
		u.Experience().Award(e.Amount, from.Name)
	case giveGear:
		count := 1
		if i := slices.IndexFunc(u.Equipment, func(item character.Item) bool { return names.Same(item.Name, e.Subject) }); i >= 0 {
			count += u.Equipment[i].Count
		}
		if u.Equip(e.Subject, count) != nil {
			// A full pack must not stop the month.
			u.Tell(NoRoom{Item: e.Subject})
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
		} else {
			life.Barred = append(life.Barred, e.Subject)
		}
		w.Sheet.Tell(AccessChanged{Path: e.Subject, Barred: e.Verb == bars})
	case questionable:
		life.Questionable = append(life.Questionable, life.title(from))
		w.Sheet.Tell(RecordChanged{})
	case cleared:
		life.Questionable = nil
		w.Sheet.Tell(RecordChanged{Cleared: true})
	case nextEvent:
		life.Modifier += e.Amount
		w.Sheet.Tell(NextRollShifted{Modifier: life.Modifier})
	}
}

// alterChapter does nothing to a path that ended while a choice waited.
func (w *Walk) alterChapter(from Origin, e Effect) {
	chapter := w.running(from)
	switch {
	case chapter == nil:
	case e.Verb == expelled:
		chapter.Outcome = Expelled
		w.Sheet.Tell(Expulsion{})
	default:
		roller := w.roller(chapter.Path, from.Chapter).For("delay %d", from.Event).SeenBy(w.Sheet.Audience(from.Secrecy))
		months := e.Time.months(roller, w.purpose(chapter.Path, "delay"))
		chapter.Months += months
		w.Sheet.Tell(Delayed{Months: months})
	}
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
	from := Origin{Name: reason, Chapter: len(w.Life.Chapters), Secrecy: secrecy}
	more := 0
	w.Life.Second = nil
	w.scene(Scene{Heading: Heading{Moment: amended, Of: reason}}, secrecy, func() { more = w.apply(from, []Effect{e}) })
	w.settle(from, more)
	return nil
}
