package battle

import (
	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// StartsHidden is a unit hidden during set-up.
type StartsHidden struct {
	Unit UnitRef `json:"unit"`
	At   Place   `json:"at"`
}

// Kind implements rules.Fact.
func (StartsHidden) Kind() rules.FactKind { return "battle.starts-hidden" }

// Words implements rules.Fact.
func (f StartsHidden) Words(rules.Names) words.Text {
	return words.Plain("%s starts hidden at %s.", f.Unit, f.At)
}

// MarksPlaced lists all of a side's marks of one kind, after a change to them.
type MarksPlaced struct {
	Mark    regiment.Ability `json:"mark"`
	Places  []Place          `json:"places,omitzero"`
	Allowed int              `json:"allowed"`
}

// Kind implements rules.Fact.
func (MarksPlaced) Kind() rules.FactKind { return "battle.marks-placed" }

// Words implements rules.Fact.
func (f MarksPlaced) Words(rules.Names) words.Text {
	line := words.Plain("%d of %s placed", len(f.Places), rules.Count(f.Allowed, MarkNoun(f.Mark)))
	if len(f.Places) > 0 {
		line = line.Plain(": %s", rules.AllOf(f.Places))
	}
	return line.Plain(".")
}

// CommandUnitNamed is a side's own choice of its command unit.
type CommandUnitNamed struct {
	Unit UnitRef `json:"unit"`
}

// Kind implements rules.Fact.
func (CommandUnitNamed) Kind() rules.FactKind { return "battle.command-unit-named" }

// Words implements rules.Fact.
func (f CommandUnitNamed) Words(rules.Names) words.Text {
	return words.Plain("%s is your command unit.", f.Unit)
}

// ReservesHeld lists the units that start off the map.
type ReservesHeld struct {
	Units []turn.Tag `json:"units,omitzero"`
}

// Kind implements rules.Fact.
func (ReservesHeld) Kind() rules.FactKind { return "battle.reserves-held" }

// Words implements rules.Fact.
func (f ReservesHeld) Words(rules.Names) words.Text {
	return words.Plain("In reserve: %s.", tagsOrNone(f.Units))
}

// InfantryTrained lists the infantry that is trained against 'Mechs.
type InfantryTrained struct {
	Units []turn.Tag `json:"units,omitzero"`
}

// Kind implements rules.Fact.
func (InfantryTrained) Kind() rules.FactKind { return "battle.infantry-trained" }

// Words implements rules.Fact.
func (f InfantryTrained) Words(rules.Names) words.Text {
	return words.Plain("Anti-'Mech trained: %s.", tagsOrNone(f.Units))
}

// SetUpChosen heads the choices of set-up that the enemy must know.
type SetUpChosen struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (SetUpChosen) Kind() rules.FactKind { return "battle.set-up-chosen" }

// Words implements rules.Fact.
func (f SetUpChosen) Words(rules.Names) words.Text {
	return words.Plain("%s makes a choice in set-up", f.Side)
}

// TripSealed is a unit's written orders for a move off the map.
type TripSealed struct {
	Unit UnitRef `json:"unit"`
	Trip Trip    `json:"trip"`
}

// Kind implements rules.Fact.
func (TripSealed) Kind() rules.FactKind { return "battle.trip-sealed" }

// Words implements rules.Fact.
func (f TripSealed) Words(rules.Names) words.Text {
	return words.Bold("Sealed:").Plain(" %s %s.", f.Unit, f.Trip)
}

// ReservesCalled lists the reserves that enter at the start of a turn.
type ReservesCalled struct {
	Turn  int        `json:"turn"`
	Units []turn.Tag `json:"units"`
}

// Kind implements rules.Fact.
func (ReservesCalled) Kind() rules.FactKind { return "battle.reserves-called" }

// Words implements rules.Fact.
func (f ReservesCalled) Words(rules.Names) words.Text {
	return words.Plain("Entering at the start of turn %d, before initiative: %s.", f.Turn, rules.AllOf(f.Units))
}

// SecretDisclosed heads what a side chose to show the enemy.
type SecretDisclosed struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (SecretDisclosed) Kind() rules.FactKind { return "battle.secret-disclosed" }

// Words implements rules.Fact.
func (f SecretDisclosed) Words(rules.Names) words.Text {
	return words.Plain("%s reveals a secret", f.Side)
}

// EdgeClaimed heads a point of Edge that a player spent by hand.
type EdgeClaimed struct {
	Unit turn.Tag `json:"unit"`
}

// Kind implements rules.Fact.
func (EdgeClaimed) Kind() rules.FactKind { return "battle.edge-claimed" }

// Words implements rules.Fact.
func (f EdgeClaimed) Words(rules.Names) words.Text { return words.Plain("%s spends Edge", f.Unit) }

func tagsOrNone(tags []turn.Tag) string {
	if len(tags) == 0 {
		return "none"
	}
	return rules.AllOf(tags)
}
