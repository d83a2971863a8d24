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
	for _, bin := range f.magazine().liveBins(mount) {
		load := f.Damage.Ammo(f.Design, bin)
		g.Rounds += load.Rounds
		if !slices.Contains(g.Munitions, load.Munition) {
			g.Munitions = append(g.Munitions, load.Munition)
		}
	}
	g.Fault = faultOf(f, g)
	return g
}

func faultOf(f *Fighter, g Gun) Fault {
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
	case f.submerged(g.Location) && !firesUnderWater(w):
		return gunSubmerged
	case f.maskedByRider(g):
		return gunMasked
	case f.Prone && inLeg && !f.frame().steadyQuad():
		return gunInLeg
	case isFieldGun(f.Design, w) && f.Troopers() < crewFor(f.Design, g.Mount):
		return gunUndermanned
	case isFieldGun(f.Design, w) && f.Move.Mode != Still:
		return gunTowed
	}
	return ""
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
	case f.Weather.Pins(f.body()):
		return Bar{Rule: barStorm, Unit: f.Tag}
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
	case f.hits(unit.SlotSensors) >= either(f.Design.Carries(unit.TorsoCockpit), 3, 2), f.Damage.Vehicle.Sensors >= 4:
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

// clash says why a weapon cannot fire in the same turn as some others, or is empty.
func (f *Fighter) clash(mount int, others []int) Fault {
	m := f.Design.Weapons[mount]
	for _, other := range others {
		o := f.Design.Weapons[other]
		switch {
		case other == mount:
			return gunFired
		case f.Prone && f.frame().isArm(m.Location) && f.frame().isArm(o.Location) && m.Location != o.Location:
			return gunPropping
		case isFieldGun(f.Design, m.Weapon()) != isFieldGun(f.Design, o.Weapon()):
			return gunUnmanned
		}
	}
	return ""
}

// Rounds counts what a weapon has left of one munition.
func (f *Fighter) Rounds(mount int, munition unit.Munition) int {
	rounds := 0
	for _, bin := range f.magazine().liveBins(mount) {
		if load := f.Damage.Ammo(f.Design, bin); load.Munition == munition {
			rounds += load.Rounds
		}
	}
	return rounds
}

func isFieldGun(d *unit.Design, w *unit.Weapon) bool {
	return d.Kind == unit.Infantry && w.Family != unit.SmallArms
}

// crewFor is the troopers that a field gun and those before it need: one for each ton.
func crewFor(d *unit.Design, mount int) int {
	crew := 0
	for _, m := range d.Weapons[:mount+1] {
		crew += int(math.Ceil(m.Weapon().Tons))
	}
	return crew
}
