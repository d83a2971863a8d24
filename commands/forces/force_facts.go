package forces

import (
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

func forceFacts() []rules.Fact {
	return []rules.Fact{
		Formed{}, Listed{}, Rerolled{}, UnitAdded{}, UnitRemoved{}, StrengthLeft{}, Renamed{}, Revealed{}, Deleted{},
		Founded{}, PilotChanged{}, Assigned{}, UnitAssigned{},
	}
}

// Formed is a new force, which was rolled or else imported.
type Formed struct {
	Force    rules.Ref      `json:"force"`
	Imported bool           `json:"imported,omitempty"`
	Strength force.Strength `json:"strength"`
}

// Kind implements rules.Fact.
func (Formed) Kind() rules.FactKind { return "force.formed" }

// Words implements rules.Fact.
func (f Formed) Words(rules.Names) words.Text {
	if f.Imported {
		return words.Plain("Imported %s: %s.", f.Force, f.Strength)
	}
	return words.Plain("Rolled %s: %s.", f.Force, f.Strength)
}

// Founded is a new force that has no units yet.
type Founded struct {
	Force rules.Ref `json:"force"`
}

// Kind implements rules.Fact.
func (Founded) Kind() rules.FactKind { return "force.founded" }

// Words implements rules.Fact.
func (f Founded) Words(rules.Names) words.Text {
	return words.Plain("Formed %s, with no units yet.", f.Force)
}

// Listed is a unit and its pilot, as an order left them.
type Listed struct {
	Unit  force.Mention `json:"unit"`
	Pilot force.Pilot   `json:"pilot"`
}

// Kind implements rules.Fact.
func (Listed) Kind() rules.FactKind { return "force.listed" }

// Words implements rules.Fact.
func (f Listed) Words(rules.Names) words.Text {
	return words.Plain("%s, %s %s", f.Unit, f.Pilot, f.Pilot.Skills())
}

// listUnits adds units to the next journal entry.
func listUnits(call *slash.Call, units ...*force.Unit) {
	for _, u := range units {
		call.Detail(rules.Event{Fact: Listed{Unit: u.Mention(), Pilot: u.Pilot}})
	}
}

// Rerolled names the unit that a new roll has replaced.
type Rerolled struct {
	Force rules.Ref     `json:"force"`
	Was   force.Mention `json:"was"`
}

// Kind implements rules.Fact.
func (Rerolled) Kind() rules.FactKind { return "force.rerolled" }

// Words implements rules.Fact.
func (f Rerolled) Words(rules.Names) words.Text {
	return words.Plain("Rerolled %s of ", f.Was).Bold("%s", f.Force).Plain(".")
}

// UnitAdded is a unit that a gamemaster chose.
type UnitAdded struct {
	Force rules.Ref     `json:"force"`
	Unit  force.Mention `json:"unit"`
}

// Kind implements rules.Fact.
func (UnitAdded) Kind() rules.FactKind { return "force.unit-added" }

// Words implements rules.Fact.
func (f UnitAdded) Words(rules.Names) words.Text {
	return words.Plain("Added %s to ", f.Unit).Bold("%s", f.Force).Plain(".")
}

// UnitRemoved is a unit that was taken out of its force.
type UnitRemoved struct {
	Force rules.Ref     `json:"force"`
	Unit  force.Mention `json:"unit"`
}

// Kind implements rules.Fact.
func (UnitRemoved) Kind() rules.FactKind { return "force.unit-removed" }

// Words implements rules.Fact.
func (f UnitRemoved) Words(rules.Names) words.Text {
	return words.Plain("Removed %s from ", f.Unit).Bold("%s", f.Force).Plain(".")
}

// StrengthLeft follows UnitRemoved.
type StrengthLeft struct {
	Strength force.Strength `json:"strength"`
}

// Kind implements rules.Fact.
func (StrengthLeft) Kind() rules.FactKind { return "force.strength-left" }

// Words implements rules.Fact.
func (f StrengthLeft) Words(rules.Names) words.Text { return words.Plain("It now has %s.", f.Strength) }

// Renamed is the new name of a force or, if it has a Unit, of that unit's pilot.
type Renamed struct {
	Force rules.SheetID `json:"force"`
	Unit  force.Tag     `json:"unit,omitempty"`
	Was   string        `json:"was"`
	Now   string        `json:"now"`
}

// Kind implements rules.Fact.
func (Renamed) Kind() rules.FactKind { return "force.renamed" }

// Words implements rules.Fact.
func (f Renamed) Words(rules.Names) words.Text {
	return words.Plain("%s is now ", f.Was).Bold("%s", f.Now).Plain(".")
}

// Revealed is a force that is no longer secret.
type Revealed struct {
	Force rules.Ref `json:"force"`
}

// Kind implements rules.Fact.
func (Revealed) Kind() rules.FactKind { return "force.revealed" }

// Words implements rules.Fact.
func (f Revealed) Words(rules.Names) words.Text { return words.Plain("%s is revealed", f.Force) }

// Deleted is a force that is gone.
type Deleted struct {
	Force rules.Ref `json:"force"`
}

// Kind implements rules.Fact.
func (Deleted) Kind() rules.FactKind { return "force.deleted" }

// Words implements rules.Fact.
func (f Deleted) Words(rules.Names) words.Text {
	return words.Plain("Deleted the force ").Bold("%s", f.Force).Plain(".")
}

// PilotChanged keeps the pilot that a unit had before.
type PilotChanged struct {
	Force rules.Ref   `json:"force"`
	Unit  force.Tag   `json:"unit"`
	Was   force.Pilot `json:"was"`
}

// Kind implements rules.Fact.
func (PilotChanged) Kind() rules.FactKind { return "force.pilot-changed" }

// Words implements rules.Fact.
func (f PilotChanged) Words(rules.Names) words.Text {
	return words.Plain("Changed the pilot of %s in ", f.Unit).Bold("%s", f.Force).Plain(", who was %s %s.", f.Was, f.Was.Skills())
}

// Assigned gives a force to an owner or, with none, to the gamemasters.
type Assigned struct {
	Force rules.Ref    `json:"force"`
	Owner rules.UserID `json:"owner,omitempty"`
}

// Kind implements rules.Fact.
func (Assigned) Kind() rules.FactKind { return "force.assigned" }

// Words implements rules.Fact.
func (f Assigned) Words(names rules.Names) words.Text {
	if f.Owner == "" {
		return words.Bold("%s", f.Force).Plain(" is now the gamemasters' force.")
	}
	return words.Bold("%s", f.Force).Plain(" is now %s's force.", names.Person(f.Owner))
}

// UnitAssigned gives a unit to a character, to a player or, with neither, to the gamemasters.
type UnitAssigned struct {
	Force     rules.Ref     `json:"force"`
	Unit      force.Mention `json:"unit"`
	Character rules.Ref     `json:"character,omitzero"`
	Player    rules.UserID  `json:"player,omitempty"`
}

// Kind implements rules.Fact.
func (UnitAssigned) Kind() rules.FactKind { return "force.unit-assigned" }

// Words implements rules.Fact.
func (f UnitAssigned) Words(names rules.Names) words.Text {
	to := "the gamemasters"
	if f.Character.ID != 0 {
		to = f.Character.Name
	} else if f.Player != "" {
		to = names.Person(f.Player)
	}
	return words.Plain("%s of ", f.Unit).Bold("%s", f.Force).Plain(" goes to %s.", to)
}
