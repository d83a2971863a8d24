package battle

import (
	"time"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// WindowClosed heads the report of a window. Began is the turn that began with it, if one did.
type WindowClosed struct {
	Window Heading `json:"window"`
	Began  int     `json:"began,omitzero"`
}

// Kind implements rules.Fact.
func (WindowClosed) Kind() rules.FactKind { return "battle.window-closed" }

// Words implements rules.Fact.
func (f WindowClosed) Words(rules.Names) words.Text {
	if f.Began > 0 {
		return words.Plain("%s closed, and turn %d began", f.Window, f.Began)
	}
	return words.Plain("%s closed", f.Window)
}

// Reminded is a window's one reminder.
type Reminded struct {
	Window Heading `json:"window"`
}

// Kind implements rules.Fact.
func (Reminded) Kind() rules.FactKind { return "battle.reminded" }

// Words implements rules.Fact.
func (f Reminded) Words(rules.Names) words.Text {
	return words.Plain("%s: a quarter of the time is left", f.Window)
}

// Extended is a new deadline that a gamemaster set.
type Extended struct {
	Window   Heading   `json:"window"`
	Deadline time.Time `json:"deadline"`
}

// Kind implements rules.Fact.
func (Extended) Kind() rules.FactKind { return "battle.extended" }

// Words implements rules.Fact.
func (f Extended) Words(rules.Names) words.Text {
	return words.Plain("%s now closes ", f.Window).At(f.Deadline)
}

// Paused stops the battle's clock.
type Paused struct{}

// Kind implements rules.Fact.
func (Paused) Kind() rules.FactKind { return "battle.paused" }

// Words implements rules.Fact.
func (Paused) Words(names rules.Names) words.Text {
	return words.Plain("The battle is paused until ").Code("%s", names.Command(rules.ResumeBattle)).Plain(", or until everyone is ready.")
}

// Resumed starts the battle's clock again.
type Resumed struct{}

// Kind implements rules.Fact.
func (Resumed) Kind() rules.FactKind { return "battle.resumed" }

// Words implements rules.Fact.
func (Resumed) Words(rules.Names) words.Text { return words.Plain("The battle goes on.") }

// TimeGivenBack makes up for time in which nobody could play.
type TimeGivenBack struct {
	Window  Heading `json:"window"`
	Minutes int     `json:"minutes"`
}

// Kind implements rules.Fact.
func (TimeGivenBack) Kind() rules.FactKind { return "battle.time-given-back" }

// Words implements rules.Fact.
func (f TimeGivenBack) Words(rules.Names) words.Text {
	return words.Plain("%s gets back %s that the bot lost", f.Window, turn.Span(time.Duration(f.Minutes)*time.Minute))
}

// Brought is a battle moved to another channel.
type Brought struct {
	Name string `json:"name"`
}

// Kind implements rules.Fact.
func (Brought) Kind() rules.FactKind { return "battle.brought" }

// Words implements rules.Fact.
func (f Brought) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Name).Plain(" goes on here.")
}
