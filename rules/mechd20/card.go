// Package mechd20 is the infantry rules of Mech D20, as a rule set for the
// battle engine. The pieces stand on a hex map that the bot keeps, or on the
// gamemaster's table, and then orders declare what the bot cannot see.
package mechd20

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
)

// Kind is what sort of unit a card describes.
type Kind string

// The kinds.
const (
	Infantry Kind = "infantry"
	Mech     Kind = "mech"
	Vehicle  Kind = "vehicle"
)

// WeaponType is the first of an infantry card's two code words.
type WeaponType string

// The weapon types with rules of their own. The others differ only in their figures.
const (
	antiMech       WeaponType = "Anti-Mech"
	flamer         WeaponType = "Flamer"
	gel            WeaponType = "GEL"
	lrm            WeaponType = "LRM"
	targetingLaser WeaponType = "Targeting Laser"
)

// WeaponTypes lists all nine.
func WeaponTypes() []WeaponType {
	return []WeaponType{antiMech, flamer, gel, "Laser", lrm, "Machine Gun", "Rifle", "SRM", targetingLaser}
}

// Mobility is the second code word. A gamemaster may add more.
type Mobility string

const (
	platoon Mobility = "Platoon"
	battery Mobility = "Battery"
	bunker  Mobility = "Bunker"
)

// usualMobility is the one that a weapon type means when it is named alone.
func (t WeaponType) usualMobility() Mobility {
	switch t {
	case lrm:
		return bunker
	case gel, targetingLaser:
		return battery
	}
	return platoon
}

// Weapon is one attack that a unit can make.
type Weapon struct {
	Name string `json:"name" yaml:"name"`
	// Type is empty for the weapon of a 'Mech or a vehicle.
	Type  WeaponType `json:"type,omitempty" yaml:"-"`
	Bonus int        `json:"bonus,omitempty" yaml:"bonus"`
	Range int        `json:"range" yaml:"range"`
	// Hits is how many a successful attack makes at full strength. The figures after it are for each.
	Hits       int `json:"hits" yaml:"hits,omitempty" zero:"refused"`
	Damage     int `json:"damage,omitempty" yaml:"damage"`
	VsInfantry int `json:"vs-infantry,omitempty" yaml:"vs-infantry,omitempty"`
	Flame      int `json:"flame,omitempty" yaml:"flame,omitempty"`
	Heat       int `json:"heat,omitempty" yaml:"heat,omitempty"`
	// Location, if set, is the part of a 'Mech with which the weapon is lost.
	Location Location `json:"location,omitempty" yaml:"location,omitempty"`
}

// String gives the weapon's line on a card.
func (w Weapon) String() string {
	reach, effect := fmt.Sprint("range ", w.Range), fmt.Sprintf("%s of %d", rules.Count(w.Hits, "hit"), w.Damage)
	switch w.Type {
	case antiMech:
		reach, effect = "own or adjacent hex", fmt.Sprintf("%dD4 to the legs", w.Hits)
	case gel:
		effect = fmt.Sprintf("%s of %d", rules.Count(w.Hits, "repair"), w.Damage)
	case targetingLaser:
		if w.Damage == 0 {
			effect = "no damage"
		}
		effect += ", paints its target"
	}
	parts := []string{fmt.Sprintf("%s %+d", w.Name, w.Bonus), reach, effect}
	parts = withFigure(parts, "+%d a hit against infantry", w.VsInfantry)
	parts = withFigure(parts, "+%d flame a hit", w.Flame)
	parts = withFigure(parts, "%d heat a hit", w.Heat)
	if w.Location != "" {
		parts = append(parts, "in the "+string(w.Location))
	}
	return strings.Join(parts, ", ")
}

// withFigure adds a phrase about a figure, unless the figure is 0.
func withFigure(parts []string, format string, figure int) []string {
	if figure == 0 {
		return parts
	}
	return append(parts, fmt.Sprintf(format, figure))
}

// Card is a unit's figures, as they are played.
type Card struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// House names the figures that are the project's own, and is empty if none is.
	House string `json:"house,omitempty"`
	// Defence is the number that an attack must reach. It is 0 in a battle that began before cards had one.
	Defence int      `json:"defence,omitempty"`
	Speed   int      `json:"speed,omitempty"`
	C6      bool     `json:"c6,omitempty"`
	Weapons []Weapon `json:"weapons,omitempty"`

	Mobility Mobility `json:"mobility,omitempty"`
	Health   int      `json:"health,omitempty"`
	Jump     int      `json:"jump,omitempty"`
	// Slots is the room that infantry takes as it rides.
	Slots int `json:"slots,omitempty"`
	// HitsByTroops, if set, gives the hits made by 1 trooper, 2 troopers and so on.
	HitsByTroops []int `json:"hits-by-troops,omitempty"`

	Piloting int    `json:"piloting,omitempty"`
	Sinks    int    `json:"sinks,omitempty"`
	Armor    spread `json:"armor,omitempty"`
	// Room is the free critical slots that infantry can ride in.
	Room spread `json:"room,omitempty"`
}

// weaponsAt gives the card's weapons as so many troops fire them. A machine's do not weaken.
func (c Card) weaponsAt(troops int) []Weapon {
	weapons := slices.Clone(c.Weapons)
	switch {
	case c.Kind != Infantry:
	case troops > 0 && len(c.HitsByTroops) > 0:
		weapons[0].Hits = c.HitsByTroops[troops-1]
	default:
		weapons[0].Hits = roundedUp(weapons[0].Hits*troops, c.Health)
	}
	return weapons
}

func roundedUp(dividend, divisor int) int { return (dividend + divisor - 1) / divisor }

func weaponIndex(weapons []Weapon) *names.Index[Weapon] {
	return names.NewIndex("weapon", weapons, func(w Weapon) []string { return []string{w.Name} })
}

// Lines gives the card for a player to read.
func (c Card) Lines() []string {
	lines := []string{c.heading()}
	if c.Kind != Infantry {
		lines = append(lines, "Armor: "+c.Armor.String())
	}
	for _, w := range c.Weapons {
		lines = append(lines, w.String())
	}
	if c.Kind == Infantry {
		lines = append(lines, "Hits by troops: "+c.strengthTrack())
	}
	return lines
}

func (c Card) heading() string {
	var parts []string
	switch c.Kind {
	case Infantry:
		movement, room := fmt.Sprint("speed ", c.Speed), "rides in "+rules.Count(c.Slots, "slot")
		if c.Speed == 0 {
			movement = "immobile"
		}
		if c.Mobility == bunker {
			room = "cannot ride"
		}
		parts = append(withFigure([]string{fmt.Sprint("health ", c.Health), movement}, "jump %d", c.Jump), room)
		if words := (Entry{Weapon: c.Weapons[0].Type, Mobility: c.Mobility}).Title(); words != c.Name {
			parts = slices.Insert(parts, 0, words)
		}
	case Mech:
		parts = []string{"'Mech", fmt.Sprint(c.Speed, " MP"), fmt.Sprintf("piloting %+d", c.Piloting), "free slots: " + c.Room.String()}
	case Vehicle:
		parts = []string{"Vehicle", fmt.Sprint(c.Speed, " MP"), "free slots: " + c.Room.String()}
	}
	parts = withFigure(parts, "defence %d", c.Defence)
	if c.Kind == Mech {
		parts = append(parts, fmt.Sprintf("sheds %d heat", c.sinks()))
	}
	if c.C6 {
		parts = append(parts, "C6")
	}
	return strings.Join(parts, " · ")
}

func (c Card) strengthTrack() string {
	var bands []string
	for top := c.Health; top > 0; {
		hits, bottom := c.weaponsAt(top)[0].Hits, top
		for bottom > 1 && c.weaponsAt(bottom - 1)[0].Hits == hits {
			bottom--
		}
		if bottom == top {
			bands = append(bands, fmt.Sprintf("%d at %d", hits, top))
		} else {
			bands = append(bands, fmt.Sprintf("%d at %d-%d", hits, bottom, top))
		}
		top = bottom - 1
	}
	return strings.Join(bands, ", ")
}
