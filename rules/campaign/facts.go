package campaign

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that this package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Began{}, Stranded{}, Moved{}, MonthTurned{}, Scheduled{}, Paused{}, Resumed{}, CaughtUp{},
		MemberChanged{}, SettingsChanged{}, SettingsInForce{}, FigureSet{},
	}
}

// Began heads a campaign's first journal entry.
type Began struct {
	Campaign string `json:"campaign"`
}

// Kind implements rules.Fact.
func (Began) Kind() rules.FactKind { return "campaign.began" }

// Words implements rules.Fact.
func (b Began) Words(rules.Names) words.Text {
	return words.Plain("%s began", b.Campaign)
}

// Stranded says that the campaign has lost its channel.
type Stranded struct{}

// Kind implements rules.Fact.
func (Stranded) Kind() rules.FactKind { return "campaign.stranded" }

// Words implements rules.Fact.
func (s Stranded) Words(rules.Names) words.Text {
	return words.Plain("Paused, since the campaign's channel was deleted")
}

// Moved says that a stranded campaign has a channel again.
type Moved struct{}

// Kind implements rules.Fact.
func (Moved) Kind() rules.FactKind { return "campaign.moved" }

// Words implements rules.Fact.
func (Moved) Words(rules.Names) words.Text {
	return words.Plain("Moved to a new channel")
}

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

// Scheduled is a new schedule for the months.
type Scheduled struct {
	Cron string `json:"cron,omitempty"`
	Zone string `json:"zone"`
}

// Kind implements rules.Fact.
func (Scheduled) Kind() rules.FactKind { return "campaign.scheduled" }

// Words implements rules.Fact.
func (s Scheduled) Words(rules.Names) words.Text {
	return words.Plain("A game month passes %s.", Schedule{Cron: s.Cron, Zone: s.Zone})
}

// Paused says that a gamemaster has stopped the months.
type Paused struct {
	Campaign string `json:"campaign"`
	At       Date   `json:"at"`
}

// Kind implements rules.Fact.
func (Paused) Kind() rules.FactKind { return "campaign.paused" }

// Words implements rules.Fact.
func (p Paused) Words(rules.Names) words.Text {
	return words.Plain("%s is paused at %s.", p.Campaign, p.At)
}

// Resumed says that a gamemaster has started the months again.
type Resumed struct {
	Campaign string `json:"campaign"`
	At       Date   `json:"at"`
}

// Kind implements rules.Fact.
func (Resumed) Kind() rules.FactKind { return "campaign.resumed" }

// Words implements rules.Fact.
func (r Resumed) Words(rules.Names) words.Text {
	return words.Plain("%s resumes at %s.", r.Campaign, r.At)
}

// CaughtUp says that the months stopped by themselves, after so many missed ones were applied in a row.
type CaughtUp struct {
	Months int `json:"months"`
}

// Kind implements rules.Fact.
func (CaughtUp) Kind() rules.FactKind { return "campaign.caught-up" }

// Words implements rules.Fact.
func (c CaughtUp) Words(rules.Names) words.Text {
	return words.Plain("Months paused after catching up %d", c.Months)
}
