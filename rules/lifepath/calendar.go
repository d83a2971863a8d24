package lifepath

import (
	"adjutant/rules"
)

// Begin puts a path on the campaign calendar.
func (w *Walk) Begin(path Path) error {
	name := w.Sheet.Name
	switch current := w.Life.Current(); {
	case w.Sheet.Retired:
		return rules.Refuse("%s is retired, and takes no part in the months.", name)
	case w.Life.Creation != nil:
		return rules.Refuse("%s is still being created. Finish with %s first.", name, rules.ContinueLifePath)
	case current != nil:
		return rules.Refuse("%s is already on %s, with %s to go. %s ends it early.",
			name, current.Path, Duration(current.Months-current.Served), rules.LeaveLifePath)
	case path.Stage < HigherEducation:
		return rules.Refuse("%s is a path of %s, taken with %s when a character is created. In play, choose one of stage 3 or 4.",
			path.Name, path.Stage.Name(), rules.ContinueLifePath)
	}
	if err := w.applicant().admit(path); err != nil {
		return err
	}
	w.Life.Second = nil
	w.enter(path).Began = w.Sheet.Today
	return nil
}

// Leave ends the path on the calendar early. Its events stand, and it gives nothing more.
func (w *Walk) Leave() error {
	chapter := w.Life.OnCalendar()
	if chapter == nil {
		return w.notOnPath()
	}
	w.Life.Second = nil
	w.abandon(walkedAway)
	return nil
}

func (w *Walk) notOnPath() error {
	return rules.Refuse("%s has no Life Path on the calendar. %s starts one.", w.Sheet.Name, rules.BeginLifePath)
}

// Month serves one month of the path on the calendar. A waiting choice holds nothing up.
func (w *Walk) Month() {
	chapter := w.Life.OnCalendar()
	if chapter == nil || w.Sheet.Retired {
		return
	}
	due := chapter.UntilEvent() == 1
	chapter.Served++
	w.Life.Second = nil
	switch path, known := w.Paths.named(chapter.Path); {
	case !known:
		w.abandon(pathGone)
	case due:
		chapter.Rolled++
		w.meetEvent(path)
	default:
		w.moveOn(path)
	}
}
