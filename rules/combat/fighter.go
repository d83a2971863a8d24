// Package combat holds the BattleTech rules that need no map: attacks, damage,
// critical hits, heat, piloting and physical attacks.
//
// Aim and AimBlow work out a number without dice. A Referee rolls, changes the
// Fighters that it is given, and records Events.
package combat

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
	"adjutant/rules/weather"
)

// Fighter is one unit in a battle.
type Fighter struct {
	Tag    string       `json:"tag"`
	Design *unit.Design `json:"design,omitempty"`
	// Condition is never nil. In a battle it is part of the unit's record sheet.
	*Condition
	Gunnery  int `json:"gunnery"`
	Piloting int `json:"piloting"`
	// Form is that of a character in the cockpit, or nil.
	Form *unit.Form `json:"-"`
	// AntiMechTrained gives a platoon the trained skill, whatever its design has.
	AntiMechTrained bool `json:"anti_mech_trained,omitempty"`
	// Out says why the unit is out of the battle, or is empty.
	Out unit.Loss `json:"out,omitempty"`

	Unconscious bool `json:"unconscious,omitempty"`
	Heat        int  `json:"heat,omitempty"`
	Prone       bool `json:"prone,omitempty"`
	Shutdown    bool `json:"shutdown,omitempty"`
	// Stunned counts the turns, this one included, that a vehicle's crew is stunned for.
	Stunned int `json:"stunned,omitempty"`
	// Jammed are the autocannons that rapid fire jammed, and Fouled the
	// vehicle's weapons that a critical hit did, by mount.
	Jammed       []int `json:"jammed,omitempty"`
	Fouled       []int `json:"fouled,omitempty"`
	TurretJammed bool  `json:"turret_jammed,omitempty"`
	TurretJams   int   `json:"turret_jams,omitempty"`
	// Pods are where Narc pods have stuck.
	Pods []unit.Location `json:"pods,omitempty"`
	// Beacons are the iNarc pods that have stuck, of whatever kind.
	Beacons []Beacon `json:"beacons,omitempty"`
	// Cloaked is stealth armor, or the like, that is switched on.
	Cloaked bool `json:"cloaked,omitempty"`
	// UsedGear is the equipment, by index, that is used up for this battle.
	UsedGear []int `json:"used_gear,omitempty"`
	// Club is what a 'Mech has picked up to swing.
	Club Cudgel `json:"club,omitempty"`
	// Tased counts the turns, this one included, for which a taser upsets the unit.
	Tased int `json:"tased,omitempty"`
	// MASCStrain rises with each turn that MASC is used, and falls with each that it rests.
	MASCStrain int `json:"masc_strain,omitempty"`
	// Edge points to the unit's points of Edge, or is nil if it can have none.
	Edge       *int       `json:"edge,omitempty"`
	EdgePolicy EdgePolicy `json:"edge_policy,omitempty"`

	// Dumping are the bins whose ammunition is going overboard this turn.
	Dumping []int `json:"dumping,omitempty"`
	// Ejected marks a unit that its pilot or crew has left. The rule set keeps that, and the policy, in its own state.
	Ejected bool        `json:"-"`
	Ejects  EjectPolicy `json:"-"`
	burden  Burden

	// The rule set that moves the unit sets these. EndTurn clears Move and Unjamming.
	Move          Movement        `json:"move,omitzero"`
	Unjamming     bool            `json:"unjamming,omitempty"`
	Depth         int             `json:"depth,omitempty"`   // of the water in its hex
	Landed        bool            `json:"landed,omitempty"`  // a VTOL that is on the ground
	Burning       int             `json:"burning,omitempty"` // the heat from a fire in its hex
	PilotingBonus rules.Modifiers `json:"piloting_bonus,omitempty"`
	Weather       weather.Weather `json:"-"`

	Turn  TurnMarks  `json:"turn,omitzero"`
	Phase PhaseMarks `json:"phase,omitzero"`
}

// Condition is what a unit takes with it from a battle: its damage and ammunition, and its pilot's hits.
type Condition struct {
	Damage    unit.Damage `json:"damage,omitzero"`
	PilotHits int         `json:"pilot_hits,omitempty"`
}

// Clone makes a copy that shares nothing.
func (c *Condition) Clone() Condition {
	return Condition{Damage: c.Damage.Clone(), PilotHits: c.PilotHits}
}

// TurnMarks are what is remembered until the turn ends.
type TurnMarks struct {
	Heat        int   `json:"heat,omitempty"` // from weapons and standing up
	OutsideHeat int   `json:"outside_heat,omitempty"`
	Fired       []int `json:"fired,omitempty"`
	Incendiary  []int `json:"incendiary,omitempty"`
	Intercepted []int `json:"intercepted,omitempty"` // anti-missile systems that have engaged
	MASC        bool  `json:"masc,omitempty"`
	Marked      bool  `json:"marked,omitempty"` // by an enemy's TAG
	KnockedOut  bool  `json:"knocked_out,omitempty"`
	Stuns       int   `json:"stuns,omitempty"`
	// BlownUp marks a unit that its own explosion destroyed.
	BlownUp bool `json:"blown_up,omitempty"`
	// AutoEjected marks a pilot whom an explosion threw clear, and HeadLost is the head's structure that was gone by then.
	AutoEjected bool `json:"auto_ejected,omitempty"`
	HeadLost    int  `json:"head_lost,omitempty"`
}

// PhaseMarks are what is remembered until the phase ends.
type PhaseMarks struct {
	Damage int `json:"damage,omitempty"`
	// Upsets each call for a piloting roll, and each adds to them all. The first Settled need none.
	Upsets  []Upset `json:"upsets,omitempty"`
	Settled int     `json:"settled,omitempty"`
	// Toppled says why the 'Mech falls without a roll.
	Toppled   Reason          `json:"toppled,omitempty"`
	ShutDown  bool            `json:"shut_down,omitempty"`
	Criticals []unit.Location `json:"criticals,omitempty"`
}

// Clone makes a copy that shares only the design.
func (f *Fighter) Clone() *Fighter {
	c := *f
	if f.Condition != nil { // a stored fighter has none until it is attached to its sheet
		c.Condition = new(f.Condition.Clone())
	}
	if f.Edge != nil {
		c.Edge = new(*f.Edge)
	}
	for _, list := range []*[]int{&c.Jammed, &c.Fouled, &c.UsedGear, &c.Dumping, &c.Turn.Fired, &c.Turn.Incendiary, &c.Turn.Intercepted} {
		*list = slices.Clone(*list)
	}
	c.burden = Burden{}
	c.Pods = slices.Clone(c.Pods)
	c.Beacons = slices.Clone(c.Beacons)
	c.PilotingBonus = slices.Clone(c.PilotingBonus)
	c.Phase.Criticals = slices.Clone(c.Phase.Criticals)
	c.Phase.Upsets = slices.Clone(c.Phase.Upsets)
	return &c
}

// EdgeLeft counts the unit's points of Edge.
func (f *Fighter) EdgeLeft() int {
	if f.Edge == nil {
		return 0
	}
	return *f.Edge
}

// Destroyed reports whether the unit is out of the battle. Out says why.
func (f *Fighter) Destroyed() bool { return f.Out != "" }

// Immobile reports whether the unit is an immobile target.
func (f *Fighter) Immobile() bool {
	return f.Shutdown || f.Unconscious || f.Damage.Vehicle.Immobile || f.Damage.Vehicle.Engine
}

// airborne is true of a flying VTOL and of a unit that is dropping.
func (f *Fighter) airborne() bool {
	return f.Move.Dropping || f.Design.Kind == unit.VTOL && !f.Landed && !f.Immobile()
}

// Troopers counts a squad's or platoon's living troopers.
func (f *Fighter) Troopers() int { return f.Damage.TroopersLeft(f.Design) }

// TurretFixed reports whether a vehicle's turret cannot turn.
func (f *Fighter) TurretFixed() bool { return f.TurretJammed || f.Damage.Vehicle.TurretLocked }

// Has reports whether the unit has equipment of a kind that is whole and powered.
func (f *Fighter) Has(kind unit.GearKind) bool {
	_, ok := f.powered(kind)
	return ok
}

// ECM gives the radius of the unit's working ECM. Radius 0 covers its own hex.
func (f *Fighter) ECM() (radius int, ok bool) {
	gear, ok := f.powered(unit.ECM)
	return gear.Equipment().Range, ok
}

// Probe gives the range of the unit's working active probe, or 0.
func (f *Fighter) Probe() int {
	gear, _ := f.powered(unit.Probe)
	return gear.Equipment().Range
}

// EvadesProbes is true of the units that no active probe finds.
func (f *Fighter) EvadesProbes() bool {
	return f.Design.Kind == unit.Infantry || f.Design.Stealth != [3]int{} || f.Stealthy()
}

// CanFlipArms is true of a standing biped built with no lower arms or hands.
func (f *Fighter) CanFlipArms() bool {
	jointed := func(arm unit.Location) bool {
		return f.frame().built(unit.SlotLowerArm, arm) || f.frame().built(unit.SlotHand, arm)
	}
	return f.Design.Motive == unit.Biped && !f.Prone && !jointed(unit.LeftArm) && !jointed(unit.RightArm)
}

// narced reports whether a Narc pod is stuck to a part that is still there.
func (f *Fighter) narced() bool {
	return slices.ContainsFunc(f.Pods, func(l unit.Location) bool { return !f.lost(l) })
}

func (f *Fighter) powered(kind unit.GearKind) (unit.Gear, bool) {
	if f.Shutdown || f.Destroyed() {
		return unit.Gear{}, false
	}
	return f.Damage.Working(f.Design, kind)
}

func (f *Fighter) isMech() bool { return f.Design.Kind == unit.Mech }

func (f *Fighter) standing() bool { return f.isMech() && !f.Prone }

func (f *Fighter) lost(l unit.Location) bool { return f.Damage.Lost(f.Design, l) }

func (f *Fighter) hits(kind unit.SlotKind, in ...unit.Location) int {
	return f.Damage.Hits(f.Design, kind, in...)
}

// Check reports a state that no play by the rules can reach.
func (f *Fighter) Check() error {
	d, g := f.Design, f.Damage
	for _, s := range d.Sections {
		l := s.Location
		if !within(g.Armor[l], s.Armor) || !within(g.Rear[l], s.Rear) || !within(g.Structure[l], s.Structure) {
			return fmt.Errorf("%s: the %s has lost more than it had, or gained", f.Tag, l)
		}
		if slices.ContainsFunc(g.Slots[l], func(n int) bool { return !within(n, len(s.Slots)-1) || !s.Slots[n].Hittable() }) {
			return fmt.Errorf("%s: the %s has a hit on a slot that cannot take one", f.Tag, l)
		}
	}
	for i, bin := range d.Bins {
		if load := g.Ammo(d, i); !within(load.Rounds, load.Munition.Rounds(bin.Size)) {
			return fmt.Errorf("%s: %d rounds in a bin for the %s", f.Tag, load.Rounds, bin.Weapon)
		}
	}
	switch {
	case f.Heat < 0, f.EdgeLeft() < 0, !within(f.PilotHits, lethalHits):
		return fmt.Errorf("%s: heat %d, Edge %d, pilot hits %d", f.Tag, f.Heat, f.EdgeLeft(), f.PilotHits)
	case !f.Destroyed() && (g.Destroyed(d) != "" || f.PilotHits == lethalHits):
		return fmt.Errorf("%s: destroyed but still in play", f.Tag)
	case !f.isMech() && (f.Prone || f.Heat > 0):
		return fmt.Errorf("%s: only a 'Mech is prone or hot", f.Tag)
	}
	return nil
}

func within(n, most int) bool { return 0 <= n && n <= most }
