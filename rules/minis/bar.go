package minis

import (
	"cmp"
	"errors"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/table"
	"adjutant/rules/words"
)

// Bar is a rule that forbids a move or a shot as things stand. It refuses an
// order on entry, and is reported if things have changed by the time that the
// order is carried out. Only the fields that its words need are set.
type Bar struct {
	Rule barRule `json:"rule"`
	// Other is the target, carrier or building.
	Unit   string `json:"unit,omitzero"`
	Other  string `json:"other,omitzero"`
	Weapon string `json:"weapon,omitzero"`
	Cover  Cover  `json:"cover,omitzero"`
	// Terrain is what blocks a line of sight.
	Terrain table.Kind `json:"terrain,omitzero"`
	Pace    pace       `json:"pace,omitzero"`
	// Asked is the distance that the order needs, and Limit the one that the rule sets.
	Asked Distance `json:"asked,omitzero"`
	Limit Distance `json:"limit,omitzero"`
	// Count is the rule's figure in floors, squads, degrees or tons, and Tons what the unit weighs.
	Count   int             `json:"count,omitzero"`
	Tons    int             `json:"tons,omitzero"`
	Number  rules.Modifiers `json:"number,omitzero"`
	Figures []Figure        `json:"figures,omitzero"`
}

type barRule string

func (b Bar) Error() string { return b.phrase() + "." }

// Unwrap makes a bar a rules.Refusal, which is shown to the player.
func (b Bar) Unwrap() error {
	if b.Rule == barUnprinted {
		return rules.Refuse("The rules give no Armor Damage for the %s. The gamemaster sets it with %s figure:%s, "+
			"or in a battle with %s what:%s.", b.Weapon, rules.SetHouseFigure, ManpackPPC, rules.CorrectBattle, manpackCorrection)
	}
	return rules.Refuse("%s", b.Error())
}

// Kind implements rules.Fact.
func (Bar) Kind() rules.FactKind { return "minis.bar" }

// Words implements rules.Fact. They have no full stop, since they go inside another sentence.
func (b Bar) Words(rules.Names) words.Text { return words.Plain("%s", b.phrase()) }

func (b Bar) phrase() string {
	return cmp.Or(b.ofMove(), b.ofFire(), "Its order is no longer possible")
}

// barOf gives the bar in an error. An order that was accepted on entry fails for no other kind of reason.
func barOf(err error) Bar {
	bar, _ := errors.AsType[Bar](err)
	return bar
}

// reasonOf is barOf for a shot, which package combat may also forbid.
func reasonOf(err error) rules.Fact {
	if bar, ok := errors.AsType[combat.Bar](err); ok {
		return bar
	}
	if bar, ok := errors.AsType[combat.BlowBar](err); ok {
		return bar
	}
	return barOf(err)
}
