package downtime

import (
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/words"
)

// Arose is an event that one of a character's people has brought.
type Arose struct {
	Person Person `json:"person"`
	Title  string `json:"title"`
}

// Kind implements rules.Fact.
func (Arose) Kind() rules.FactKind { return "downtime.arose" }

// Words implements rules.Fact.
func (f Arose) Words(rules.Names) words.Text {
	event, _ := eventTitled(f.Title)
	return words.Bold("%s.", f.Title).Plain(" %s", f.Person.Into(event.Text))
}

// Memorable has the chronicle tell of it.
func (Arose) Memorable() bool { return true }

// Awaited says that an event waits for its answer.
type Awaited struct {
	Title string `json:"title"`
}

// Kind implements rules.Fact.
func (Awaited) Kind() rules.FactKind { return "downtime.awaited" }

// Words implements rules.Fact.
func (f Awaited) Words(rules.Names) words.Text { return words.Plain("an answer to “%s”", f.Title) }

// Settled is the answer to an event, and what came of it.
type Settled struct {
	Character rules.Ref `json:"character"`
	Person    Person    `json:"person"`
	Title     string    `json:"title"`
	// Option is its label, without the person's name put in.
	Option  string           `json:"option"`
	Silence bool             `json:"silence,omitempty"`
	Check   *character.Tried `json:"check,omitempty"`
	Paid    rules.CBills     `json:"paid,omitempty"`
	Gained  rules.CBills     `json:"gained,omitempty"`
	Changes []rules.Event    `json:"changes,omitempty"`
}

// Kind implements rules.Fact.
func (Settled) Kind() rules.FactKind { return "downtime.settled" }

// Memorable has the chronicle tell of it.
func (Settled) Memorable() bool { return true }

func (f Settled) outcome() Outcome {
	event, _ := eventTitled(f.Title)
	option, _ := event.option(f.Option)
	if f.Check != nil && !f.Check.Passed() {
		return option.Failure
	}
	return option.Outcome
}

// Words implements rules.Fact.
func (f Settled) Words(names rules.Names) words.Text {
	line := words.Bold("%s", f.Title)
	if f.Silence {
		line = line.Plain(", unanswered")
	}
	line = line.Plain(": “%s.” ", f.Person.Into(f.Option))
	if f.Check != nil {
		line = append(line, f.Check.Text()...).Plain(". ")
	}
	line = line.Plain("%s", f.Person.Into(f.outcome().Text))
	var changes []string
	if f.Paid > 0 {
		changes = append(changes, "pays "+f.Paid.String())
	}
	if f.Gained > 0 {
		changes = append(changes, "receives "+f.Gained.String())
	}
	changes = append(changes, phrases(f.Changes, names)...)
	if len(changes) == 0 {
		return line
	}
	return line.Plain(" ").Bold("%s", f.Character).Plain(" %s.", rules.AllOf(changes))
}
