package commands

import (
	"crypto/sha256"
	"fmt"

	"adjutant/rules"
	"adjutant/store"
)

// names is what the campaign's events are worded with.
func (o *order) names() rules.Names {
	names := o.dispatcher.names
	names.People = o.nameOf
	return names
}

// detail adds events to the next journal entry.
func (o *order) detail(events ...rules.Event) { o.details = append(o.details, events...) }

// record closes a journal entry over all that has been changed, rolled and detailed since the last.
func (o *order) record(fact rules.Fact) error {
	return o.append(store.Entry{Kind: o.entryKind, Headline: rules.Event{Fact: fact}})
}

// note adds sentences to the next journal entry.
func (o *order) note(notes ...rules.Note) {
	for _, note := range notes {
		o.detail(note.Event())
	}
}

// log is record for a sentence.
func (o *order) log(format string, args ...any) error {
	return o.record(rules.Verbatim{Text: fmt.Sprintf(format, args...)})
}

func (o *order) append(e store.Entry) error {
	if o.books == nil {
		return nil
	}
	if err := o.saveCampaign(); err != nil {
		return err
	}
	if e.Kind == store.OrderEntry && !o.books.Unjournalled() {
		e.Kind = store.RecordEntry
	}
	o.changed = o.changed || o.books.Unjournalled()
	o.entries++
	e.Code = entryCode(o.request.ID, o.entries)
	e.At = o.now
	e.Date = o.today()
	e.Actor = o.user.ID
	e.Audience = o.audience
	e.Details = o.details
	o.details = nil
	if o.tray != nil {
		e.Rolls = o.tray.Take()
	}
	_, err := o.books.Append(e)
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
