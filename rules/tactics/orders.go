package tactics

import (
	"cmp"
	"fmt"

	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// Aim is what a unit is to achieve by its move.
type Aim string

// The aims.
const (
	Advance   Aim = "advance"
	KeepRange Aim = "keep range"
	Seize     Aim = "take the objective"
	TakeCover Aim = "take cover"
	Hold      Aim = "hold"
	FallBack  Aim = "fall back"
	Withdraw  Aim = "withdraw"
	GoTo      Aim = "go to"
	// ByJudgement moves the unit as the bot would.
	ByJudgement Aim = "use judgement"
)

// Aims lists those that need nothing more to be said: all but GoTo.
func Aims() []Aim {
	return []Aim{ByJudgement, Advance, KeepRange, Seize, TakeCover, Hold, FallBack, Withdraw}
}

// Meaning says what a unit with the aim does.
func (a Aim) Meaning() string {
	return map[Aim]string{
		ByJudgement: "Moves as the bot would",
		Advance:     "Closes with the enemy",
		KeepRange:   "Stays where it has the better of the exchange",
		Seize:       "Makes for what wins the battle",
		TakeCover:   "Goes where it is hardest to hurt",
		Hold:        "Stays where it is",
		FallBack:    "Backs toward its home edge, still fighting",
		Withdraw:    "Leaves the battle by its home edge",
		GoTo:        "Makes for a place, over as many turns as it takes",
	}[a]
}

// Intent is a move whose path is found when the unit's moment comes, from what its side can then see.
type Intent struct {
	Aim Aim `json:"aim"`
	// Target is the enemy to advance on or keep range from. With none, or once that one is out of view, it is the nearest.
	Target turn.Tag     `json:"target,omitempty"`
	At     battle.Place `json:"at,omitempty"`
	// Stands keeps the intent for later turns, until the unit is given another move or a standing order.
	Stands bool `json:"stands,omitempty"`
}

// Kind implements battle.Instruction.
func (Intent) Kind() turn.Kind { return "intent" }

func (i Intent) String() string {
	text := string(i.Aim)
	enemy := cmp.Or(string(i.Target), "the nearest enemy")
	switch i.Aim {
	case Advance:
		text += " on " + enemy
	case KeepRange:
		text += " from " + enemy
	case GoTo:
		text += " " + string(i.At)
	}
	if i.Stands {
		text += ", until changed"
	}
	return text
}

// Engage leaves a unit's attacks to be picked once everyone has moved. The zero value fires at will.
type Engage struct {
	// Target comes first. What cannot attack it attacks another.
	Target   turn.Tag `json:"target,omitempty"`
	HoldFire bool     `json:"hold-fire,omitempty"`
}

// Kind implements battle.Instruction.
func (Engage) Kind() turn.Kind { return "engage" }

func (e Engage) String() string {
	switch {
	case e.HoldFire:
		return "hold fire"
	case e.Target != "":
		return fmt.Sprintf("attack %s if it can", e.Target)
	}
	return "fire at will"
}

// Stance is a standing order: how units move and attack when their player is silent.
type Stance struct {
	Aim    Aim    `json:"aim"`
	Engage Engage `json:"engage,omitzero"`
}

// Kind implements battle.Instruction.
func (Stance) Kind() turn.Kind { return "stance" }

func (s Stance) String() string { return s.intent().String() + ", " + s.Engage.String() }

func (s Stance) intent() Intent { return Intent{Aim: cmp.Or(s.Aim, Hold), Target: s.Engage.Target} }

// Forms lists the planner's instructions, for a game to add to its own.
func Forms() []battle.Form {
	return []battle.Form{battle.FormOf[Intent](), battle.FormOf[Engage](), battle.FormOf[Stance]()}
}

func ordersFor(u *battle.Unit, instructions ...battle.Instruction) []turn.Order {
	orders := make([]turn.Order, len(instructions))
	for i, instruction := range instructions {
		orders[i] = battle.NewOrder(u.Tag, instruction)
	}
	return orders
}
