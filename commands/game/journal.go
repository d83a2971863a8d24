package game

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	"adjutant/rules"
	"adjutant/store"
)

// Names is what the campaign's events are worded with.
func (session *Session) Names() rules.Names {
	names := session.host.Names
	names.People = session.NameOf
	return names
}

// Detail adds events to the next journal entry.
func (session *Session) Detail(events ...rules.Event) {
	session.Details = append(session.Details, events...)
}

// Record closes a journal entry over all that has been changed, rolled and detailed since the last.
func (session *Session) Record(fact rules.Fact) error {
	return session.Append(store.Entry{Kind: session.EntryKind, Headline: rules.Event{Fact: fact}})
}

// RecordForGood is Record for what no undo takes back, such as a roll or a peek.
func (session *Session) RecordForGood(fact rules.Fact) error {
	return session.Append(store.Entry{Kind: store.RecordEntry, Headline: rules.Event{Fact: fact}})
}

// KeepTo keeps the rest of the order, with its dice and its reply, to an audience. One that is secret already stays as it is.
func (session *Session) KeepTo(audience rules.Audience) {
	session.Audience = cmp.Or(session.Audience, audience)
}

// Note adds sentences to the next journal entry.
func (session *Session) Note(notes ...rules.Note) {
	for _, note := range notes {
		session.Detail(note.Event())
	}
}

// Log is record for a sentence.
func (session *Session) Log(format string, args ...any) error {
	return session.Record(rules.Verbatim{Text: fmt.Sprintf(format, args...)})
}

func (session *Session) Append(e store.Entry) error {
	if session.Stored == nil {
		return nil
	}
	if err := session.SaveCampaign(); err != nil {
		return err
	}
	if e.Kind == store.OrderEntry && !session.Stored.Unjournalled() {
		e.Kind = store.RecordEntry
	}
	session.Changed = session.Changed || session.Stored.Unjournalled()
	session.entries++
	e.Code = entryCode(session.ID, session.entries)
	e.At = session.Now
	e.Date = session.Today()
	e.Actor = session.User.ID
	e.Audience = session.Audience
	e.Details = session.Details
	session.Details = nil
	if session.Tray != nil {
		e.Rolls = session.Tray.Take()
	}
	_, err := session.Stored.Append(e)
	return err
}

// entryCode gives the four letters that name a secret entry. They come from a hash, so they betray no count.
func entryCode(id store.OrderID, nth int) string {
	sum := sha256.Sum256(fmt.Append(nil, id, "/", nth))
	code := sum[:4]
	for i, b := range code {
		code[i] = 'a' + b%26
	}
	return string(code)
}
