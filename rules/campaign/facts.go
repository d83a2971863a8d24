package campaign

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that this package declares.
func Facts() []rules.Fact { return []rules.Fact{MonthTurned{}} }

// MonthTurned heads a month's journal entry.
type MonthTurned struct {
	To Date `json:"to"`
}

// Kind implements rules.Fact.
func (MonthTurned) Kind() rules.FactKind { return "campaign.month-turned" }

// Words implements rules.Fact.
func (m MonthTurned) Words(rules.Names) words.Text {
	return words.Plain("The month turns to %s", m.To.Month())
}
