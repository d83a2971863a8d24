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
	// Remeasuring marks the window in which disputed ranges are measured again.
	Remeasuring bool `json:"remeasuring,omitempty"`
	// Personal marks a fight on foot, whose turns are called rounds.
	Personal bool `json:"personal,omitempty"`
}

// String gives "Turn 2: movement (Fox Company)".
func (h Heading) String() string {
	title := fmt.Sprintf("Turn %d: %s", h.Turn, h.Phase)
	switch {
	case h.Phase == SetUp:
		return "Set-up"
	case h.Personal:
		title = fmt.Sprintf("Round %d: %s", h.Turn, h.Phase)
	case h.Planning:
		title = fmt.Sprintf("Before turn %d: preplanned %s", h.Turn+1, h.Phase)
	case h.Remeasuring:
		title += ", measuring again"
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
	Side   string       `json:"side"`
	For    rules.UserID `json:"for"`
	Source turn.Source  `json:"source,omitempty"`
	Order  Quotation    `json:"order"`
}

// Kind implements rules.Fact.
func (Ordered) Kind() rules.FactKind { return "battle.ordered" }

// Words implements rules.Fact.
func (f Ordered) Words(names rules.Names) words.Text {
	text := words.Plain("%s for %s: %s", names.Person(f.For), f.Side, f.Order.Words(names))
	if f.Source != turn.Own {
		return text.Plain(" (%s)", f.Source)
	}
	return text
}

// StoodIn lists the units whose orders were not their player's own.
type StoodIn struct {
	Source turn.Source `json:"source"`
	Units  []turn.Tag  `json:"units"`
}

// Kind implements rules.Fact.
func (StoodIn) Kind() rules.FactKind { return "battle.stood-in" }

// Words implements rules.Fact.
func (f StoodIn) Words(rules.Names) words.Text {
	return words.Plain("By %s: %s.", f.Source, rules.AllOf(f.Units))
}

// FoursShort is a side that would move in groups of four this turn, and has units left over.
type FoursShort struct {
	Side  string `json:"side"`
	Units int    `json:"units"`
}

// Kind implements rules.Fact.
func (FoursShort) Kind() rules.FactKind { return "battle.fours-short" }

// Words implements rules.Fact.
func (f FoursShort) Words(rules.Names) words.Text {
	return words.Plain("%s has %s on the map, which will not go into fours. It moves as usual.", f.Side, rules.Count(f.Units, "unit"))
}

// MovesInFours is a side that moves in groups of four this turn.
type MovesInFours struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (MovesInFours) Kind() rules.FactKind { return "battle.moves-in-fours" }

// Words implements rules.Fact.
func (f MovesInFours) Words(rules.Names) words.Text {
	return words.Plain("%s moves in groups of four.", f.Side)
}

// PlansSealed is a side that has preplanned a turn's movement.
type PlansSealed struct {
	Side string `json:"side"`
	Turn int    `json:"turn"`
}

// Kind implements rules.Fact.
func (PlansSealed) Kind() rules.FactKind { return "battle.plans-sealed" }

// Words implements rules.Fact.
func (f PlansSealed) Words(rules.Names) words.Text {
	return words.Plain("%s has sealed its movement for turn %d.", f.Side, f.Turn)
}

// Preplans is a side whose moves this turn are fixed before any unit moves.
type Preplans struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (Preplans) Kind() rules.FactKind { return "battle.preplans" }

// Words implements rules.Fact.
func (f Preplans) Words(rules.Names) words.Text {
	return words.Plain("%s preplans: its moves are fixed before any unit moves.", f.Side)
}
