package combat

import (
	"math"
	"slices"

	"adjutant/rules/unit"
)

// Gun is one of a unit's weapons as it now stands.
type Gun struct {
	Mount    int // its index in the design
	Name     unit.WeaponName
	Weapon   *unit.Weapon
	Location unit.Location
	Rear     bool
	// Munitions are those that it has rounds of, and Rounds is their total.
	Munitions []unit.Munition
	Rounds    int
	// Fault says why it cannot fire, or is empty.
	Fault Fault
}

// Guns lists the weapons that attack, artillery included, in the design's order.
func (f *Fighter) Guns() []Gun {
	guns := make([]Gun, 0, len(f.Design.Weapons))
	for i, m := range f.Design.Weapons {
		if m.Weapon().Family != unit.AntiMissile {
			guns = append(guns, f.gun(i))
		}
	}
	return guns
}

func (f *Fighter) gun(mount int) Gun {
	m := f.Design.Weapons[mount]
	g := Gun{Mount: mount, Name: m.Name, Weapon: m.Weapon(), Location: m.Location, Rear: m.Rear}
	for _, bin := range f.liveBins(mount) {
		load := f.Damage.Ammo(f.Design, bin)
		g.Rounds += load.Rounds
		if !slices.Contains(g.Munitions, load.Munition) {
			g.Munitions = append(g.Munitions, load.Munition)
		}
	}
	g.Fault = f.fault(g)
	return g
}

// liveBins are the whole bins that still have rounds for a weapon.
func (f *Fighter) liveBins(mount int) []int {
	return slices.DeleteFunc(f.Design.Feeds(mount), func(bin int) bool {
		return f.Damage.Ammo(f.Design, bin).Rounds == 0 || !f.Damage.BinWorks(f.Design, bin)
	})
}

// Rounds counts what a weapon has left of one munition.
func (f *Fighter) Rounds(mount int, munition unit.Munition) int {
	rounds := 0
	for _, bin := range f.liveBins(mount) {
		if load := f.Damage.Ammo(f.Design, bin); load.Munition == munition {
			rounds += load.Rounds
		}
	}
	return rounds
}

// spend takes rounds that the weapon is known to have, and returns the last bin that it drew on.
func (f *Fighter) spend(mount int, munition unit.Munition, rounds int) (last int) {
	for _, bin := range f.liveBins(mount) {
		if load := f.Damage.Ammo(f.Design, bin); load.Munition == munition && rounds > 0 {
			f.Damage.Spend(f.Design, bin, min(rounds, load.Rounds))
			rounds, last = rounds-load.Rounds, bin
		}
	}
	return last
}

func (f *Fighter) fault(g Gun) Fault {
	w, inLeg := g.Weapon, f.Design.IsLeg(g.Location)
	switch {
	case !f.Damage.WeaponWorks(f.Design, g.Mount):
		return gunDestroyed
	case slices.Contains(f.Jammed, g.Mount), slices.Contains(f.Fouled, g.Mount):
		return gunJammed
	case w.Shots > 0 && g.Rounds == 0:
		return gunEmpty
	case f.Damage.Vehicle.Engine && w.Shots == 0 && (w.Is(unit.DirectEnergy) || w.Is(unit.Pulse)):
		return gunUnpowered
	case f.submerged(g.Location):
		return gunSubmerged
	case f.Prone && inLeg && !f.steadyQuad():
		return gunInLeg
	case f.isFieldGun(w) && f.Troopers() < f.crewFor(g.Mount):
		return gunUndermanned
	case f.isFieldGun(w) && f.Move.Mode != Still:
		return gunTowed
	}
	return ""
}

func (f *Fighter) submerged(l unit.Location) bool {
	return f.isMech() && f.Depth > 0 && (f.Depth > 1 || f.Prone || f.Design.IsLeg(l))
}

// steadyQuad is true of a quad that fires as well prone as standing.
func (f *Fighter) steadyQuad() bool {
	if f.Design.Motive != unit.Quad {
		return false
	}
	legs := f.legs()
	return legs.lost+legs.hips == 0
}

func (f *Fighter) isFieldGun(w *unit.Weapon) bool {
	return f.Design.Kind == unit.Infantry && w.Family != unit.SmallArms
}

// crewFor is the troopers that a field gun and those before it need: one for each ton.
func (f *Fighter) crewFor(mount int) int {
	crew := 0
	for _, m := range f.Design.Weapons[:mount+1] {
		crew += int(math.Ceil(m.Weapon().Tons))
	}
	return crew
}

// canAct refuses any attack by a unit that can make none.
func (f *Fighter) canAct() error {
	switch {
	case f.Destroyed():
		return Bar{Rule: barDestroyed, Unit: f.Tag}
	case f.Shutdown:
		return Bar{Rule: barShutDown, Unit: f.Tag}
	case f.Unconscious:
		return Bar{Rule: barUnconscious, Unit: f.Tag}
	case f.Stunned > 0:
		return Bar{Rule: barStunned, Unit: f.Tag}
	case f.Move.Mode == Sprint:
		return Bar{Rule: barSprinted, Unit: f.Tag}
	}
	return nil
}

// CanFire refuses, with the reason, if the unit can make no weapon attack and cannot spot.
func (f *Fighter) CanFire() error {
	if err := f.canAct(); err != nil {
		return err
	}
	switch {
	case f.Unjamming:
		return Bar{Rule: barUnjamming, Unit: f.Tag}
	case f.hits(unit.SlotSensors) >= 2, f.Damage.Vehicle.Sensors >= 4:
		return Bar{Rule: barBlind, Unit: f.Tag}
	case f.Prone && f.Design.Motive == unit.Biped && (f.lost(unit.LeftArm) || f.lost(unit.RightArm)):
		return Bar{Rule: barOneArm, Unit: f.Tag}
	}
	return nil
}

// ready refuses a weapon that cannot fire now.
func (f *Fighter) ready(mount int) (Gun, error) {
	if err := f.CanFire(); err != nil {
		return Gun{}, err
	}
	if !within(mount, len(f.Design.Weapons)-1) {
		return Gun{}, Bar{Rule: barNoWeapon, Unit: f.Tag}
	}
	g := f.gun(mount)
	if g.Fault != "" {
		return g, Bar{Rule: barFault, Unit: f.Tag, Weapon: g.Name, Fault: g.Fault}
	}
	return g, nil
}

// Clash says why a weapon cannot fire in the same turn as some others, or is empty.
func (f *Fighter) Clash(mount int, others []int) Fault {
	m := f.Design.Weapons[mount]
	for _, other := range others {
		o := f.Design.Weapons[other]
		switch {
		case other == mount:
			return gunFired
		case f.Prone && f.isArm(m.Location) && f.isArm(o.Location) && m.Location != o.Location:
			return gunPropping
		case f.isFieldGun(m.Weapon()) != f.isFieldGun(o.Weapon()):
			return gunUnmanned
		}
	}
	return ""
}

func (f *Fighter) isArm(l unit.Location) bool {
	return f.Design.Motive == unit.Biped && (l == unit.LeftArm || l == unit.RightArm)
}

func (f *Fighter) firedFrom(l unit.Location) bool {
	return slices.ContainsFunc(f.Turn.Fired, func(mount int) bool { return f.Design.Weapons[mount].Location == l })
}
