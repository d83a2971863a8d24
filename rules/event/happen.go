package event

import (
	"errors"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
)

// How much of an event's text names it, and how much stands in a ledger.
const (
	nameLength   = 60
	reasonLength = 200
)

// Title tells an event from the others: "Founding Day (March 3062)".
func (e Event) Title() string { return fmt.Sprintf("%s (%s)", e.name(), e.First.Month()) }

func (e Event) name() string { return rules.Excerpt(e.Text, nameLength) }

// Reason is what a ledger says of the event's award.
func (e Event) Reason() string { return rules.Excerpt(e.Text, reasonLength) }

// ForeseenBy is who may know of the event before it happens.
func (e Event) ForeseenBy() rules.Audience {
	if e.Surprise || e.Audience.Secret() {
		return rules.Gamemasters()
	}
	return rules.Audience{}
}

// Award is what an event gives each of those awarded.
type Award struct {
	XP     int          `json:"xp,omitempty"`
	CBills rules.CBills `json:"c-bills,omitempty"`
}

// Award has no money where the economy is off.
func (e Event) Award(settings campaign.Settings) Award {
	if !settings.Economy {
		return Award{XP: e.XP}
	}
	return Award{XP: e.XP, CBills: e.CBills}
}

// Awards reports whether the award is meant for a character or a force.
func (e Event) Awards(id rules.SheetID, isForce bool) bool {
	if e.To == 0 {
		return !isForce
	}
	return id == e.To
}

func (a Award) String() string {
	var parts []string
	if a.XP != 0 {
		parts = append(parts, fmt.Sprintf("%+d XP", a.XP))
	}
	if a.CBills != 0 {
		parts = append(parts, a.CBills.Signed())
	}
	return rules.AllOf(parts)
}

// Draw is what an event rolls on: its own results, a column of one of the campaign's tables, or nothing.
type Draw struct {
	Results Results        `json:"results,omitempty"`
	Table   regiment.Table `json:"table,omitempty"`
	Column  force.Heading  `json:"column,omitzero"`
}

func (d Draw) rolls() bool { return len(d.Results) > 0 || d.Table != "" }

// rollName follows the word "roll": "2D6", or "on Gossip".
func (d Draw) rollName() string {
	switch {
	case len(d.Results) > 0:
		return d.Results.Dice()
	case d.Column != force.Heading{}:
		return fmt.Sprintf("on %s, %s", d.Table, d.Column)
	}
	return "on " + string(d.Table)
}

// Terms says what the event will do, but for whom it awards and tells.
func (e Event) Terms(settings campaign.Settings) Terms {
	return Terms{Award: e.Award(settings), Draw: e.Draw, Secret: e.Audience.Secret(), Surprise: e.Surprise}
}

// Foresee says what would happen, and rolls nothing.
func (e Event) Foresee() rules.Fact {
	if !e.rolls() {
		return Happened{Text: e.Text}
	}
	return Foreseen{Text: e.Text, Draw: e.Draw}
}

// Happen brings about an event that needs none of the campaign's tables.
func (e Event) Happen(roller dice.Roller) rules.Fact {
	if len(e.Results) == 0 {
		return Happened{Text: e.Text}
	}
	total, result := e.Results.Roll(roller, e.name())
	return Rolled{Text: e.Text, Dice: e.Results.Dice(), Total: total, Result: result}
}

// RollOnTable brings about an event that has a table. One that has been removed or broken since must not stop the month.
func (e Event) RollOnTable(g *force.Generator) (rules.Fact, error) {
	if _, known := g.Depot.Tables.Named(e.Table); !known {
		return NotRolled{Text: e.Text, Table: e.Table, Missing: true}, nil
	}
	row, err := g.RollRow(e.name(), e.Table, e.Column)
	if _, refused := errors.AsType[rules.Refusal](err); refused {
		return NotRolled{Text: e.Text, Table: e.Table}, nil
	}
	return RolledOnTable{Text: e.Text, Table: e.Table, Row: row, LateYear: g.LateYear(row.Name)}, err
}
