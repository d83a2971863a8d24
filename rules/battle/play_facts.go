package battle

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Heading marks the start of a phase, or of one side's part in it.
type Heading struct {
	Turn  int       `json:"turn,omitempty"`
	Phase PhaseName `json:"phase"`
	// Side names the side that acts, if only one does.
	Side string `json:"side,omitempty"`
	// Planning marks movement that is written for the turn after this one.
	Planning bool `json:"planning,omitempty"`
}

// String gives "Turn 2: movement (Fox Company)".
func (h Heading) String() string {
	title := fmt.Sprintf("Turn %d: %s", h.Turn, h.Phase)
	switch {
	case h.Phase == SetUp:
		return "Set-up"
	case h.Planning:
		title = fmt.Sprintf("Before turn %d: preplanned %s", h.Turn+1, h.Phase)
	}
	if h.Side != "" {
		title += " (" + h.Side + ")"
	}
	return title
}

// Kind implements rules.Fact.
func (Heading) Kind() rules.FactKind { return "battle.heading" }

// Words implements rules.Fact.
func (h Heading) Words(rules.Names) words.Text { return words.Bold("%s", h) }

// Rolled is a throw of dice, as the log shows it.
type Rolled struct {
	Purpose string `json:"for"`
	Sides   int    `json:"sides"`
	Faces   []int  `json:"faces"`
	Entered int    `json:"entered,omitempty"`
}

// Kind implements rules.Fact.
func (Rolled) Kind() rules.FactKind { return "battle.rolled" }

// Words implements rules.Fact.
func (f Rolled) Words(rules.Names) words.Text {
	return words.Plain("  %s", dice.Roll{Purpose: f.Purpose, Sides: f.Sides, Faces: f.Faces, Entered: f.Entered}.Describe())
}

// Missed is a player who let a deadline pass.
type Missed struct {
	Player rules.UserID `json:"player"`
}

// Kind implements rules.Fact.
func (Missed) Kind() rules.FactKind { return "battle.missed" }

// Words implements rules.Fact.
func (f Missed) Words(names rules.Names) words.Text {
	return words.Plain("%s gave no order in time, and is marked absent: no window waits for them until they act again.",
		names.Person(f.Player))
}

// Ordered is an order, opened as its window closes.
type Ordered struct {
	Side  string `json:"side"`
	Order Order  `json:"order"`
}

// Kind implements rules.Fact.
func (Ordered) Kind() rules.FactKind { return "battle.ordered" }

// Words implements rules.Fact.
func (f Ordered) Words(names rules.Names) words.Text {
	text := words.Plain("%s for %s: %s", names.Person(f.Order.For), f.Side, Quote(f.Order))
	if f.Order.Source != turn.Own {
		return text.Plain(" (%s)", f.Order.Source)
	}
	return text
}
