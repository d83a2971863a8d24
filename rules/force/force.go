// Package force keeps a campaign's forces, and rolls new ones on the
// assignment tables.
package force

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// Force is a body of units that lasts from battle to battle.
type Force struct {
	Name string `json:"name"`
	// Regiment is the name of a regiment in the campaign's catalogue, or empty.
	Regiment string `json:"regiment,omitempty"`
	// Detachment is a part of the regiment that has rules of its own, or empty.
	Detachment string `json:"detachment,omitempty"`
	// Faction is the table that the force draws on, which is named for its House or Clan.
	Faction regiment.Table `json:"faction,omitempty"`
	Secret  bool           `json:"secret,omitempty"`
	// Owner is the player whose force it is. With none, it is the gamemasters'.
	Owner  rules.UserID `json:"owner,omitempty"`
	Lances []Lance      `json:"lances"`
	// Stores are what the force has been supplied with: rounds of ammunition, and spares.
	Stores       Stores        `json:"stores,omitempty"`
	Requisitions []Requisition `json:"requisitions,omitempty"`
	// Terms are those of the contract that the force is under, or nil.
	Terms *Terms `json:"terms,omitempty"`
}

// Lance is a group of up to four units, or as many as an imported file put
// together. One that has lost every unit stays, so that no tag is used twice.
type Lance struct {
	Letter string `json:"letter"`
	Name   string `json:"name,omitempty"`
	// Type, Rating and Experience are as rolled, and empty if the lance was not.
	Type       unit.Class      `json:"type,omitempty"`
	Rating     regiment.Rating `json:"rating,omitempty"`
	Experience Experience      `json:"experience,omitempty"`
	// Issued is the highest number that a tag of this lance has had.
	Issued int    `json:"issued"`
	Units  []Unit `json:"units"`
}

// Tag is a unit's short name within its force, such as A1. It never changes.
type Tag string

// Unit is one 'Mech, vehicle, squad or platoon of a force.
type Unit struct {
	Tag Tag `json:"tag"`
	// Name and Tons are the real unit's, even while it fights on a stand-in.
	Name   string `json:"name"`
	Tons   int    `json:"tons"`
	Origin Origin `json:"origin,omitzero"`
	// Design is the unit's own copy, which no change to the library touches.
	Design unit.Design `json:"design"`
	// StandIn says that Design is a built-in one, since the unit's own was not at hand.
	StandIn bool        `json:"stand-in,omitempty"`
	Damage  unit.Damage `json:"damage,omitzero"`
	// Repair is the work that has been paid for and is not yet done, or nil.
	Repair *Repair `json:"repair,omitempty"`
	// Refit is the new design that has been paid for and is not yet built, or nil.
	Refit *Refit `json:"refit,omitempty"`
	// SpareTons is the weight that earlier refits have left unused.
	SpareTons float64 `json:"spare-tons,omitempty"`
	// Lent marks a machine that goes back once its player has one of their own again.
	Lent bool `json:"lent,omitempty"`
	// Issued marks a machine that a player helped themselves to. It is the army's, so they can never sell it.
	Issued bool  `json:"issued,omitempty"`
	Pilot  Pilot `json:"pilot"`
	// Relieved is the pilot who gave up the seat to a character, and takes it back afterwards.
	Relieved Pilot `json:"relieved,omitzero"`
	// Player commands the unit. See Force.Commander.
	Player rules.UserID `json:"player,omitempty"`
	// CapturedFrom is set on salvage that is still in a second battle, as an earlier version allowed, until that one ends.
	CapturedFrom Berth `json:"captured-from,omitzero"`
}

// Berth is a unit's place in a force.
type Berth struct {
	Force rules.SheetID `json:"force"`
	Tag   Tag           `json:"tag"`
}

// Origin is the column that a unit was rolled on. It is zero for one that was chosen or imported.
type Origin struct {
	Table regiment.Table `json:"table,omitempty"`
	Heading
	// Clause is the rule that took the unit off its lance's own column.
	Clause Clause `json:"clause,omitempty"`
}

// Clause names a rule that changes a unit's column.
type Clause string

// The rules that change a unit's column.
const (
	Salvage     Clause = "salvage"
	CrossSupply Clause = "cross-supply"
	ColumnDie   Clause = "column die"
)

// String names the column: "Lyran Alliance B".
func (o Origin) String() string { return strings.TrimSpace(string(o.Table) + " " + string(o.Rating)) }

// Pilot is a unit's MechWarrior, crew or leader.
type Pilot struct {
	Name     string `json:"name"`
	Callsign string `json:"callsign,omitempty"`
	Gunnery  int    `json:"gunnery"`
	Piloting int    `json:"piloting"`
	Hits     int    `json:"hits,omitempty"`
	Kills    int    `json:"kills,omitempty"`
	// Character is the sheet of the character in the seat, if one is. The name
	// and skills here are then a copy, which loading the force brings up to date.
	Character rules.SheetID `json:"character,omitempty"`
	// Form is the rest of that copy: wounds, traits, and Gunnery by kind of weapon.
	Form *unit.Form `json:"form,omitempty"`
}

// The skills of a pilot for whom none are given, and the bounds on a pilot.
const (
	UsualGunnery  = 4
	UsualPiloting = 5
	WorstSkill    = 8
	FatalHits     = 6
)

// String gives the name and callsign: Adele Varga “Rook”.
func (p Pilot) String() string {
	if p.Callsign == "" {
		return p.Name
	}
	return p.Name + " “" + p.Callsign + "”"
}

// Hurt is true of a living pilot with hits.
func (p Pilot) Hurt() bool { return p.Hits > 0 && p.Hits < FatalHits }

// Skills writes Gunnery and Piloting as players do: "4/5".
func (p Pilot) Skills() string { return fmt.Sprintf("%d/%d", p.Gunnery, p.Piloting) }

// Audience is who may know of the force.
func (f *Force) Audience() rules.Audience { return rules.GamemastersIf(f.Secret) }

// Commander is who gives a unit its orders: its own player, or else the force's
// owner. With neither, it is for the gamemasters.
func (f *Force) Commander(u *Unit) rules.UserID { return cmp.Or(u.Player, f.Owner) }

// Units lists every unit, lance by lance. A change to one changes the force.
func (f *Force) Units() []*Unit {
	var units []*Unit
	for i := range f.Lances {
		for j := range f.Lances[i].Units {
			units = append(units, &f.Lances[i].Units[j])
		}
	}
	return units
}

// Fielded lists the lances that have a unit.
func (f *Force) Fielded() []Lance {
	return slices.DeleteFunc(slices.Clone(f.Lances), func(l Lance) bool { return len(l.Units) == 0 })
}

// Tons is the weight of the force's 'Mechs and vehicles.
func (f *Force) Tons() int {
	tons := 0
	for _, l := range f.Lances {
		tons += l.Tons()
	}
	return tons
}

// Tons is the weight of the lance's 'Mechs and vehicles.
func (l Lance) Tons() int {
	tons := 0
	for _, u := range l.Units {
		if !u.Design.Kind.IsTroops() {
			tons += u.Tons
		}
	}
	return tons
}

// Label is the tag and the name: "A1 NSR-9J Nightstar".
func (u *Unit) Label() string { return u.Mention().String() }

// Unfit says why the unit cannot take the field, or "" if it can.
func (u *Unit) Unfit() unit.Loss {
	if u.Pilot.Hits >= FatalHits {
		return unit.PilotDead
	}
	return u.Damage.Destroyed(&u.Design)
}

// Tags lists the tags of some units.
func Tags(units []*Unit) []Tag {
	tags := make([]Tag, len(units))
	for i, u := range units {
		tags[i] = u.Tag
	}
	return tags
}

// HasStandIn reports whether any of the units fights on a stand-in.
func HasStandIn(units []*Unit) bool {
	return slices.ContainsFunc(units, func(u *Unit) bool { return u.StandIn })
}

// Mention is a unit as a fact names it.
type Mention struct {
	Tag  Tag    `json:"tag"`
	Name string `json:"name"`
}

// Mention gives the unit's tag and name.
func (u *Unit) Mention() Mention { return Mention{Tag: u.Tag, Name: u.Name} }

// String reads "A1 NSR-9J Nightstar".
func (m Mention) String() string { return string(m.Tag) + " " + m.Name }
