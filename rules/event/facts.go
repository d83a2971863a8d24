package event

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that this package declares.
func Facts() []rules.Fact {
	return []rules.Fact{Planned{}, Terms{}, Removed{}, Happened{}, Foreseen{}, Rolled{}, RolledOnTable{}, NotRolled{}, Awarded{}}
}

// Planned is a new event.
type Planned struct {
	Text   string        `json:"text"`
	Timing Timing        `json:"timing"`
	Today  campaign.Date `json:"today"`
}

// Kind implements rules.Fact.
func (Planned) Kind() rules.FactKind { return "event.planned" }

// Words implements rules.Fact.
func (p Planned) Words(rules.Names) words.Text {
	return words.Plain("New event for ").Bold("%s", p.Timing.Describe(p.Today)).Plain(": %s", p.Text)
}

// Terms is what an event will give and roll, and whom it will tell.
type Terms struct {
	Award Award `json:"award,omitzero"`
	// To is who is awarded. It is zero for every character in play.
	To   rules.Ref `json:"to,omitzero"`
	Draw Draw      `json:"draw,omitzero"`
	// For is the player whom a secret event tells, besides the gamemasters.
	For      rules.UserID `json:"for,omitempty"`
	Secret   bool         `json:"secret,omitempty"`
	Surprise bool         `json:"surprise,omitempty"`
}

// Kind implements rules.Fact.
func (Terms) Kind() rules.FactKind { return "event.terms" }

// Words implements rules.Fact.
func (t Terms) Words(names rules.Names) words.Text {
	var parts []string
	if t.Award != (Award{}) {
		parts = append(parts, fmt.Sprintf("%s to %s", t.Award, cmp.Or(t.To.Name, "every character in play")))
	}
	if len(t.Draw.Results) > 0 {
		parts = append(parts, fmt.Sprintf("rolls %s: %s", t.Draw.rollName(), t.Draw.Results))
	} else if t.Draw.rolls() {
		parts = append(parts, "rolls "+t.Draw.rollName())
	}
	if t.For != "" {
		parts = append(parts, "for "+names.Person(t.For))
	}
	if t.Secret {
		parts = append(parts, "secret")
	} else if t.Surprise {
		parts = append(parts, "a surprise")
	}
	return words.Plain("· %s", strings.Join(parts, " · "))
}

// Any is false for a public note, of which there is nothing more to say.
func (t Terms) Any() bool { return t.Award != Award{} || t.Draw.rolls() || t.Secret || t.Surprise }

// Removed is an event that a gamemaster took away.
type Removed struct {
	Text  string        `json:"text"`
	First campaign.Date `json:"first"`
}

// Kind implements rules.Fact.
func (Removed) Kind() rules.FactKind { return "event.removed" }

// Words implements rules.Fact.
func (r Removed) Words(rules.Names) words.Text {
	removed := Event{Text: r.Text, Timing: Timing{First: r.First}}
	return words.Plain("Removed the event ").Bold("%s", removed.Title()).Plain(".")
}

// Happened is an event that rolls nothing.
type Happened struct {
	Text string `json:"text"`
}

// Kind implements rules.Fact.
func (Happened) Kind() rules.FactKind { return "event.happened" }

// Words implements rules.Fact.
func (h Happened) Words(rules.Names) words.Text {
	return words.Plain("%s", h.Text)
}

// Foreseen is an event that a preview has not rolled.
type Foreseen struct {
	Text string `json:"text"`
	Draw Draw   `json:"draw"`
}

// Kind implements rules.Fact.
func (Foreseen) Kind() rules.FactKind { return "event.foreseen" }

// Words implements rules.Fact.
func (f Foreseen) Words(rules.Names) words.Text {
	return words.Plain("%s · will roll %s", f.Text, f.Draw.rollName())
}

// Rolled is an event that rolled among its own results.
type Rolled struct {
	Text   string `json:"text"`
	Dice   string `json:"dice"`
	Total  int    `json:"total"`
	Result string `json:"result"`
}

// Kind implements rules.Fact.
func (Rolled) Kind() rules.FactKind { return "event.rolled" }

// Words implements rules.Fact.
func (r Rolled) Words(rules.Names) words.Text {
	return words.Plain("%s · rolled %d on %s: %s", r.Text, r.Total, r.Dice, r.Result)
}

// RolledOnTable is an event that rolled on one of the campaign's tables.
type RolledOnTable struct {
	Text  string         `json:"text"`
	Table regiment.Table `json:"table"`
	Row   force.Row      `json:"row"`
	// LateYear is the design's year, if that is after the campaign's.
	LateYear int `json:"late-year,omitempty"`
}

// Kind implements rules.Fact.
func (RolledOnTable) Kind() rules.FactKind { return "event.rolled-on-table" }

// Words implements rules.Fact.
func (r RolledOnTable) Words(rules.Names) words.Text {
	line := words.Plain("%s · rolled on %s: %s", r.Text, r.Table, r.Row)
	if r.LateYear != 0 {
		return line.Plain(" (a design of %d, after the campaign's year)", r.LateYear)
	}
	return line
}

// NotRolled is an event whose table is missing, or else gave no result.
type NotRolled struct {
	Text    string         `json:"text"`
	Table   regiment.Table `json:"table"`
	Missing bool           `json:"missing,omitempty"`
}

// Kind implements rules.Fact.
func (NotRolled) Kind() rules.FactKind { return "event.not-rolled" }

// Words implements rules.Fact.
func (n NotRolled) Words(names rules.Names) words.Text {
	line := words.Plain("%s · not rolled: ", n.Text)
	if n.Missing {
		return line.Plain("This campaign has no table called “%s”. Add it with %s.", n.Table, names.Command(rules.ImportTable))
	}
	return line.Plain("The rolls on %s led only to other tables, never to a unit. Import the tables it refers to, or add units to them.",
		n.Table)
}

// Awarded is what an event gave, and to whom.
type Awarded struct {
	Award Award       `json:"award"`
	To    []rules.Ref `json:"to"`
}

// Kind implements rules.Fact.
func (Awarded) Kind() rules.FactKind { return "event.awarded" }

// Words implements rules.Fact.
func (a Awarded) Words(rules.Names) words.Text {
	called := make([]string, len(a.To))
	for i, recipient := range a.To {
		called[i] = recipient.Name
	}
	return words.Plain("%s to %s.", a.Award, rules.AllOf(called))
}

// Sum implements rules.Monetary.
func (a Awarded) Sum() rules.CBills { return a.Award.CBills }
