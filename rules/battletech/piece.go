package battletech

import (
	"encoding/json"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// piece is one unit on the map. Its design, damage and Edge are kept with the battle's Unit.
type piece struct {
	unit *battle.Unit
	combat.Fighter

	At        hex.Coord  `json:"at,omitzero"`
	Facing    hex.Facing `json:"facing,omitzero"`
	Elevation int        `json:"elevation,omitempty"`
	// Floor and Under are as in hex.Position.
	Floor int     `json:"floor,omitempty"`
	Under bool    `json:"under,omitempty"`
	Stuck bogging `json:"stuck,omitempty"`
	// Trail is the hexes of its latest move.
	Trail  []hex.Coord `json:"trail,omitempty"`
	Jumped bool        `json:"jumped,omitempty"`

	// Waiting is the set-up order of a unit that has yet to drop, or that stays off the map as artillery.
	Waiting *Deploy `json:"waiting,omitempty"`
	// Escaped marks a unit that left by the edge that its scenario asks for.
	Escaped bool `json:"escaped,omitempty"`
	// Ranging is what its artillery has learnt about each hex since it last moved.
	Ranging map[hex.Coord]ranging `json:"ranging,omitempty"`
	// Towed is a field gun that its regiment gave it for this battle.
	Towed unit.WeaponName `json:"towed,omitempty"`
	// TowedSpent is the rounds that it had fired, in sheet format 1. load moves them to the unit's sheet.
	TowedSpent int `json:"towed-spent,omitempty"`

	// Stealth is the last order about its stealth. With none, it decides for itself.
	Stealth Task `json:"stealth,omitempty"`
	// MinesLaid counts the minefields that its dispensers have laid.
	MinesLaid int `json:"mines_laid,omitempty"`

	// Aboard is the unit that carries these troops, or that they swarm, and Berth says how.
	Aboard turn.Tag `json:"aboard,omitempty"`
	Berth  berth    `json:"berth,omitempty"`
	// Afoot is where its pilot walks, and Lift the unit that has picked them up. The battle's Unit says which holds.
	Afoot hex.Coord `json:"afoot,omitzero"`
	Lift  turn.Tag  `json:"lift,omitempty"`
	// Retreating marks a unit whose forced withdrawal has been announced.
	Retreating bool `json:"retreating,omitempty"`

	turnState
}

// turnState is forgotten when the turn ends.
type turnState struct {
	// Spent marks a unit that has fired point-blank, and so does no more.
	Spent bool `json:"spent,omitempty"`
	// UnjamsNext marks a unit that has declared that it will clear its jams in the next turn.
	UnjamsNext bool `json:"unjams-next,omitempty"`
	// DumpsNext is the ammunition that it has declared that it will dump in the next turn.
	DumpsNext []Dump `json:"dumps-next,omitempty"`
	// Loading counts the troops that it has taken aboard, at 1 MP each, and Swerving marks a vehicle that tries to lose a swarm.
	Loading  int  `json:"loading,omitempty"`
	Swerving bool `json:"swerving,omitempty"`
	// Momentum marks a unit that ended its move going forward, with MP to enter one more hex.
	Momentum bool `json:"momentum,omitempty"`
	// Ramming is the charge or death from above that it declared while moving.
	Ramming *Physical `json:"ram,omitempty"`
	// Assailant is the enemy that hit it last, and has the kill if a fall or its own heat finishes it.
	Assailant turn.Tag `json:"assailant,omitempty"`
	// Shining marks a searchlight that is on, and Lit a unit in its beam.
	Shining bool `json:"shining,omitempty"`
	Lit     bool `json:"lit,omitempty"`
}

// MarshalJSON leaves out what load takes from the battle.
func (p *piece) MarshalJSON() ([]byte, error) {
	type stored piece
	bare := stored(*p)
	bare.Design = nil
	bare.Condition = nil
	bare.Edge = nil
	bare.PilotingBonus = nil
	return json.Marshal(&bare)
}

// load joins the piece to its unit, whose sheet takes its damage.
func (p *piece) load(u *battle.Unit) {
	p.unit = u
	fielded.Attach(&p.Fighter, u)
	if p.Towed == "" {
		return
	}
	design := *p.Design
	design.Weapons = slices.Clip(design.Weapons)
	design.Bins = slices.Clip(design.Bins)
	design.AddWeapon(unit.Mount{Name: p.Towed, Location: unit.Troops})
	bin := design.AddBin(unit.Bin{Weapon: p.Towed, Location: unit.Troops, Size: p.Towed.Weapon().Shots})
	p.Design = &design
	if p.TowedSpent > 0 {
		p.Damage.Spend(p.Design, bin.Index, p.TowedSpent)
		p.TowedSpent = 0
	}
}

func (p *piece) tag() turn.Tag { return turn.Tag(p.Tag) }

func (p *piece) side() regiment.Role { return p.unit.Side }

func (p *piece) hidden() bool { return p.unit.Hidden != "" }

// onMap is true of a unit that is in play in a hex, or dropping toward one.
func (p *piece) onMap() bool { return p.unit.State == battle.InPlay && p.At != (hex.Coord{}) }

// offBoard is true of artillery that fires from beyond the map.
func (p *piece) offBoard() bool { return p.Waiting != nil && p.Waiting.Maps > 0 }

func (p *piece) yetToDrop() bool { return p.Waiting != nil && p.Waiting.Drop > 0 }

func (p *piece) mech() bool { return p.Design.Kind == unit.Mech }

func (p *piece) troops() bool { return p.Design.Kind.IsTroops() }

func (p *piece) platoon() bool { return p.Design.Kind == unit.Infantry }

func (p *piece) flying() bool { return p.Move.Dropping || p.Elevation > 0 }

func (p *piece) position() hex.Position {
	return hex.Position{At: p.At, Facing: p.Facing, Elevation: p.Elevation, Prone: p.Prone, Floor: p.Floor, Under: p.Under}
}

func (p *piece) motive() hex.Motive {
	switch p.Design.Motive {
	case unit.Flying:
		return hex.VTOL
	case unit.Biped, unit.Quad, unit.Tracked, unit.Wheeled, unit.Hover:
		return hex.Motive(p.Design.Motive)
	default:
		return hex.Foot
	}
}
