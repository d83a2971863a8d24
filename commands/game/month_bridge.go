package game

import (
	"adjutant/rules"
	"adjutant/rules/house"
)

// Report is replaced by News.
func (m *Month) Report(subject string, note rules.Note) { m.News(noteAbout(subject, note)) }

// Detail is replaced by Routine.
func (m *Month) Detail(subject string, note rules.Note) { m.Routine(noteAbout(subject, note)) }

// Await is replaced by Awaits.
func (m *Month) Await(user rules.UserID, what string) { m.Awaits(user, rules.Note{Text: what}.Event()) }

// UsesHouseFigures is replaced by RestsOn.
func (m *Month) UsesHouseFigures(what string) { m.RestsOn(house.Group(what)) }

func noteAbout(subject string, note rules.Note) rules.Event {
	event := note.Event()
	event.Subject.Name = subject
	return event
}
