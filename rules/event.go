package rules

import (
	"encoding/json"
	"strings"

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
	// Battle is where it happened. It is set on a journal entry's headline and on a letter.
	Battle Ref
	// News sets what a month reported apart from its routine bookkeeping.
	News bool
}

// Words says what happened, without the subject or the battle.
func (e Event) Words(names Names) words.Text { return e.Fact.Words(names) }

// WithSubject says what happened, after whom it is about: "Fox: gains 2 XP".
func (e Event) WithSubject(names Names) words.Text {
	// A Verbatim has its subject in its text.
	if _, verbatim := e.Fact.(Verbatim); verbatim || e.Subject.Name == "" {
		return e.Words(names)
	}
	return append(words.Plain("%s: ", e.Subject), e.Words(names)...)
}

// WithBattle says what happened, after where: "Kathil · Set-up closed".
func (e Event) WithBattle(names Names) words.Text {
	if e.Battle.Name == "" {
		return e.Words(names)
	}
	return append(words.Plain("%s · ", e.Battle), e.Words(names)...)
}

// BattleNamer is a Fact whose own words name its battle.
type BattleNamer interface{ NamesItsBattle() }

// AsHeadline is WithBattle, unless that would name the battle twice.
func (e Event) AsHeadline(names Names) words.Text {
	fact := e.Fact
	if stored, wasRead := fact.(storedFact); wasRead && e.Battle.Name != "" {
		fact, _ = names.Facts.Open(stored) // one that cannot be read names nothing, and its Words say so
	}
	if _, named := fact.(BattleNamer); named {
		return e.Words(names)
	}
	return e.WithBattle(names)
}

// InLine is AsHeadline for a headline that stands within a line: cut short if it is long, and with no full stop.
func (e Event) InLine(names Names) string {
	const longest = 200
	return strings.TrimSuffix(Excerpt(e.AsHeadline(names).String(), longest), ".")
}

// Names reports whether the event's words say who a user is, so that a line need not say it twice.
func (e Event) Names(user UserID, names Names) bool {
	if verbatim, ok := e.Fact.(Verbatim); ok {
		return strings.HasPrefix(verbatim.Text, names.Person(user)+" ")
	}
	named := false
	names.People = func(asked UserID) string {
		named = named || asked == user
		return ""
	}
	e.Words(names)
	return named
}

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
type Verbatim struct{ Text string }

// Kind implements Fact.
func (Verbatim) Kind() FactKind { return "verbatim" }

// Words implements Fact.
func (v Verbatim) Words(Names) words.Text { return words.Lines(v.Text)[0] }

// storedEvent has either a kind and its fields, or the text of a Verbatim.
type storedEvent struct {
	Kind     FactKind        `json:"kind,omitempty"`
	Fields   json.RawMessage `json:"fact,omitempty"`
	Text     string          `json:"text,omitempty"`
	Audience Audience        `json:"audience,omitzero"`
	Subject  Ref             `json:"subject,omitzero"`
	Battle   Ref             `json:"battle,omitzero"`
	News     bool            `json:"news,omitempty"`
}

// MarshalJSON stores the fact under its kind.
func (e Event) MarshalJSON() ([]byte, error) {
	stored := storedEvent{Audience: e.Audience, Subject: e.Subject, Battle: e.Battle, News: e.News}
	if verbatim, ok := e.Fact.(Verbatim); ok {
		stored.Text = verbatim.Text
		return json.Marshal(stored)
	}
	fields, err := json.Marshal(e.Fact)
	if err != nil {
		return nil, err
	}
	stored.Kind, stored.Fields = e.Fact.Kind(), fields
	return json.Marshal(stored)
}

// UnmarshalJSON leaves the fact's fields unread until it is worded or asked for.
func (e *Event) UnmarshalJSON(data []byte) error {
	var stored storedEvent
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	*e = Event{Audience: stored.Audience, Subject: stored.Subject, Battle: stored.Battle, News: stored.News}
	if stored.Kind == "" {
		e.Fact = Verbatim{Text: stored.Text}
	} else {
		e.Fact = storedFact{stored.Kind, stored.Fields}
	}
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
