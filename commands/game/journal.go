package game

import (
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
	session.details = append(session.details, events...)
}

// DetailFacts adds facts to the next journal entry, with no secrecy beyond the entry's own.
func DetailFacts(session *Session, facts []rules.Fact) {
	for _, fact := range facts {
		session.Detail(rules.Event{Fact: fact})
	}
}

// Record closes a journal entry over all that has been changed, rolled and detailed since the last.
func (session *Session) Record(fact rules.Fact) error {
	return session.appendEntry(store.Entry{Kind: store.OrderEntry, Headline: rules.Event{Fact: fact}})
}

// RecordForGood is Record for what no undo takes back, such as a roll or a peek.
func (session *Session) RecordForGood(fact rules.Fact) error {
	return session.appendEntry(store.Entry{Kind: store.RecordEntry, Headline: rules.Event{Fact: fact}})
}

func (session *Session) appendEntry(e store.Entry) error {
	if session.stored == nil {
		return nil
	}
	if err := session.settleSides(e.Kind == store.UndoEntry); err != nil {
		return err
	}
	if err := session.saveCampaign(); err != nil {
		return err
	}
	if err := session.host.CheckEntry(session, e); err != nil {
		return err
	}
	if err := checkBooks(session); err != nil {
		return err
	}
	if e.Kind == store.OrderEntry && !session.stored.Unjournalled() {
		e.Kind = store.RecordEntry
	}
	session.changed = session.changed || session.stored.Unjournalled()
	session.entries++
	e.Code = entryCode(session.ID, session.entries)
	e.At = session.Now
	e.Date = session.Today()
	e.Actor = session.User.ID
	e.Audience = session.audienceOf(e)
	e.Details = session.details
	session.details = nil
	if session.tray != nil {
		e.Rolls = session.tray.Take()
	}
	e, err := session.stored.Append(e)
	session.lastEntry = e.Ref()
	return err
}

// LastEntry is what people call the newest entry that this order has made.
func (session *Session) LastEntry() string { return session.lastEntry }

// entryCode gives the four letters that name a secret entry. They come from a hash, so they betray no count.
func entryCode(id store.RequestID, nth int) string {
	sum := sha256.Sum256(fmt.Append(nil, id, "/", nth))
	code := sum[:4]
	for i, b := range code {
		code[i] = 'a' + b%26
	}
	return string(code)
}
