package combat

import (
	"slices"

	"adjutant/rules/unit"
)

// Mode is how a unit moved. For a vehicle, walking is cruising and running is flanking.
type Mode string

// The movement modes.
const (
	Still  Mode = ""
	Walk   Mode = "walk"
	Run    Mode = "run"
	Sprint Mode = "sprint"
	Jump   Mode = "jump"
)

// Movement is what a unit did in this turn's Movement Phase.
type Movement struct {
	Mode Mode `json:"mode,omitempty"`
	// Hexes is the distance that counts for the target movement modifier and for a charge.
	Hexes    int  `json:"hexes,omitempty"`
	Skidded  bool `json:"skidded,omitempty"`
	Dropping bool `json:"dropping,omitempty"`
}

// Modifier is what moving adds to the mover's own attacks.
func (m Movement) Modifier() (name string, value int) {
	switch {
	case m.Skidded:
		return "skidded", 3
	case m.Mode == Walk:
		return "walked", 1
	case m.Mode == Run, m.Mode == Sprint:
		return "ran", 2
	case m.Mode == Jump:
		return "jumped", 3
	}
	return "", 0
}

// Heat is what moving adds to a 'Mech's heat.
func (m Movement) Heat() int {
	if m.Mode == Jump {
		return max(3, m.Hexes)
	}
	return max(0, slices.Index([]Mode{Still, Walk, Run, Sprint}, m.Mode))
}

// MovementModifier is what a target's hexes moved add to attacks on it.
func MovementModifier(hexes int) int { return reached(hexes, 3, 5, 7, 10, 18, 25) }

// MP is a unit's movement points in each mode. It cannot use a mode that has 0.
type MP struct {
	Walk, Run, Sprint, Jump int
	// MASC is the running MP if MASC or a supercharger is engaged, which needs Referee.MASC.
	MASC int
}

// ownMP gives the movement left after damage and heat.
func (f *Fighter) ownMP() MP {
	if f.Destroyed() || f.Immobile() {
		return MP{}
	}
	d := f.Design
	if d.Kind.IsTroops() {
		return MP{Walk: d.Walk, Jump: d.Jump}
	}
	mp, legs := MP{Walk: max(0, d.Walk-f.Damage.Vehicle.CruiseLost), Jump: d.Jump}, legDamage{}
	if f.isMech() {
		legs = f.frame().legs()
		mp = MP{Walk: mechWalk(f, legs), Jump: mechJump(f)}
	}
	mp.Walk = max(0, mp.Walk-f.dragOfRiders())
	if f.Unjamming && len(f.Jammed) > 0 || f.Stunned > 0 || len(f.Dumping) > 0 {
		return MP{Walk: mp.Walk}
	}
	if legs.crippled || slices.Contains(f.Damage.Vehicle.Stabilizers, unit.Rotor) {
		return mp
	}
	mp.Run, mp.Sprint = unit.RunFrom(mp.Walk), 2*mp.Walk
	if d.Carries(unit.HardenedArmor) {
		mp.Run = max(mp.Walk, mp.Run-1)
	}
	if legs.hips > 0 {
		mp.Sprint = mp.Run
	}
	mp.MASC = f.boostedRun(mp.Walk)
	return mp
}

func mechWalk(f *Fighter, legs legDamage) int {
	count, walk := len(f.frame().legLocations()), f.Design.Walk-legs.lost
	switch {
	case 2*legs.lost > count, legs.hips == count:
		return 0
	case legs.crippled:
		walk = 1
	default:
		for range legs.hips {
			walk = divideUp(walk, 2)
		}
		walk -= legs.actuators
		if f.myomerHot() {
			walk += 2
		}
	}
	return max(0, walk-heatSlowing(f.Heat))
}

func mechJump(f *Fighter) int {
	if f.Prone || f.Depth > 1 {
		return 0
	}
	return f.Damage.JumpLeft(f.Design)
}

// myomerHot reports whether triple-strength myomer is working.
func (f *Fighter) myomerHot() bool { return f.Heat >= 9 && f.Has(unit.TSM) }

// CanStand reports whether a 'Mech may try to get up.
func (f *Fighter) CanStand() bool {
	if !f.isMech() || f.MP().Walk == 0 || f.hits(unit.SlotGyro) > 1 {
		return false
	}
	armless := f.Design.Motive == unit.Biped && f.lost(unit.LeftArm) && f.lost(unit.RightArm)
	return !armless || f.frame().legs().lost == 0
}
