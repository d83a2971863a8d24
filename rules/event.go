package rules

import (
	"encoding/json"

	"adjutant/rules/words"
)

// Fact is what an event says: a struct of the ids and figures that it concerns.
// It is stored as JSON and worded each time that it is shown, so its fields hold
// a UserID and never a person's name, and hold text only where a user wrote it.
type Fact interface {
	Kind() FactKind
	Words(Names) words.Text
}

// FactKind is the name under which a type of Fact is stored, such as "force.renamed". It never changes.
type FactKind string

// Ref is a character, force or other sheet, with the name that it had at the time.
type Ref struct {
	ID   SheetID `json:"id,omitempty"`
	Name string  `json:"name"`
}

func (r Ref) String() string { return r.Name }

// Event is something that happened, and who may know of it.
type Event struct {
	Fact     Fact
	Audience Audience
	// Subject is the character or force that the event is about, where its fact does not name one.
	Subject Ref
	// News sets what a month reported apart from its routine bookkeeping.
	News bool
}

// Words says what happened, without the subject.
func (e Event) Words(names Names) words.Text { return e.Fact.Words(names) }

// FactOf gives an event's fact, if it is of the type asked for.
func FactOf[T Fact](e Event) (fact T, ok bool) {
	stored, wasRead := e.Fact.(storedFact)
	if !wasRead {
		fact, ok = e.Fact.(T)
		return fact, ok
	}
	if stored.kind != fact.Kind() {
		return fact, false
	}
	err := json.Unmarshal(stored.fields, &fact)
	return fact, err == nil
}

// Verbatim is a sentence that was stored before events had kinds.
type Verbatim struct {
	Text string `json:"text"`
}

// Kind implements Fact.
func (Verbatim) Kind() FactKind { return "verbatim" }

// Words implements Fact.
func (v Verbatim) Words(Names) words.Text { return words.Lines(v.Text)[0] }

type storedEvent struct {
	Kind     FactKind        `json:"kind"`
	Fields   json.RawMessage `json:"fact"`
	Audience Audience        `json:"audience,omitzero"`
	Subject  Ref             `json:"subject,omitzero"`
	News     bool            `json:"news,omitempty"`
}

// MarshalJSON stores the fact under its kind.
func (e Event) MarshalJSON() ([]byte, error) {
	fields, err := json.Marshal(e.Fact)
	if err != nil {
		return nil, err
	}
	return json.Marshal(storedEvent{Kind: e.Fact.Kind(), Fields: fields, Audience: e.Audience, Subject: e.Subject, News: e.News})
}

// UnmarshalJSON leaves the fact's fields unread until it is worded or asked for.
func (e *Event) UnmarshalJSON(data []byte) error {
	var stored storedEvent
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	*e = Event{Fact: storedFact{stored.Kind, stored.Fields}, Audience: stored.Audience, Subject: stored.Subject, News: stored.News}
	return nil
}

// storedFact is a fact as it was read, before a Catalogue has given it its type.
type storedFact struct {
	kind   FactKind
	fields json.RawMessage
}

func (s storedFact) Kind() FactKind { return s.kind }

func (s storedFact) MarshalJSON() ([]byte, error) { return s.fields, nil }

func (s storedFact) Words(names Names) words.Text {
	fact, err := names.Facts.Open(s)
	if err != nil {
		return words.Plain("(an entry of kind “%s” that cannot be read)", s.kind)
	}
	return fact.Words(names)
}
