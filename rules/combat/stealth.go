package combat

import (
	"adjutant/rules/unit"
)

// cloaks lists the systems that would hide the unit if they were on. Stealth armor works through the unit's own ECM.
func (f *Fighter) cloaks() (systems []*unit.Equipment) {
	for _, kind := range []unit.GearKind{unit.StealthArmor, unit.NullSignature, unit.Chameleon} {
		if gear, ok := f.powered(kind); ok && (kind != unit.StealthArmor || f.Has(unit.ECM)) {
			systems = append(systems, gear.Equipment())
		}
	}
	return systems
}

// CloakHeat is the heat that the unit's stealth makes in a turn that it is on, or 0 if it has none that works.
func (f *Fighter) CloakHeat() (heat int) {
	for _, system := range f.cloaks() {
		heat += system.Heat
	}
	return heat
}

// Stealthy reports whether the unit's stealth is on and working. It then has no C3, and is never a secondary target.
func (f *Fighter) Stealthy() bool { return f.Cloaked && len(f.cloaks()) > 0 }

// Cloak switches a unit's stealth on or off, and reports any change.
func (r *Referee) Cloak(f *Fighter, on bool) {
	if on = on && f.CloakHeat() > 0; on != f.Cloaked {
		f.Cloaked = on
		r.note(f).major(GearUsed{Unit: f.Tag, Use: either(on, cloakedOn, cloakedOff)})
	}
}

// concealment adds what the target's stealth and camouflage do to weapon fire. Stealth fools sensors, which a platoon does without.
func (t *tally) concealment(attacker, target *Fighter, at Bracket) {
	if target.Cloaked {
		for _, system := range target.cloaks() {
			t.addIf(attacker.Design.Kind != unit.Infantry || system.Is(unit.Chameleon), "target's "+string(system.Name), int(at))
		}
	}
	if target.Design.Kind != unit.BattleArmor {
		return
	}
	if gear, ok := target.powered(unit.Camouflage); ok {
		t.add("target's "+string(gear.Name), max(0, gear.Equipment().ToHit-target.Move.Hexes))
	}
}
