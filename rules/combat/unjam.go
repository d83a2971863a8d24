package combat

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/unit"
)

// Clearable reports whether a rapid-fire jam in the weapon can be cleared during a battle.
func Clearable(w *unit.Weapon, rapid campaign.RapidFire) bool {
	return w.Family == unit.Rotary && rapid != campaign.TotalWarfare
}

// clearableJams lists the jammed weapons that a roll can clear.
func clearableJams(f *Fighter, rapid campaign.RapidFire) []int {
	return slices.DeleteFunc(slices.Clone(f.Jammed), func(mount int) bool {
		return !Clearable(f.Design.Weapons[mount].Weapon(), rapid) || !f.Damage.WeaponWorks(f.Design, mount)
	})
}

// CanUnjam refuses, with the reason, if the unit cannot spend this turn clearing a jam.
func (f *Fighter) CanUnjam(rapid campaign.RapidFire) error {
	if err := f.canAct(); err != nil {
		return err
	}
	switch {
	case len(f.Turn.Fired) > 0:
		return Bar{Rule: barHasFired, Unit: f.Tag}
	case len(f.Fouled) > 0, f.TurretJammed:
		return nil
	case len(f.Jammed) == 0:
		return Bar{Rule: barNoJam, Unit: f.Tag}
	case len(clearableJams(f, rapid)) == 0:
		return Bar{Rule: barLastingJam, Unit: f.Tag}
	case f.Move.Mode != Still && f.Move.Mode != Walk:
		return Bar{Rule: barTooFast, Unit: f.Tag}
	}
	return nil
}

// UnjamNumber itemises the roll to clear a Rotary autocannon.
func (f *Fighter) UnjamNumber() rules.Modifiers {
	t := f.gunneryTally(&unit.Weapon{Family: unit.Rotary})
	t.add("unjamming", 3)
	return t.number()
}

// Unjam ends the Weapon Attack Phase for a unit that is Unjamming. It rolls
// for each Rotary autocannon, and frees a vehicle's turret or one fouled weapon.
func (r *Referee) Unjam(f *Fighter) {
	if !f.Unjamming || f.Destroyed() {
		return
	}
	if err := f.CanUnjam(r.Settings.RapidFire); err != nil {
		r.Events = append(r.Events, Event{Unit: f.Tag, Fact: CannotUnjam{Why: BarOf(err)}, Major: true})
		return
	}
	rule := r.begin(f, "unjam")
	switch {
	case f.TurretJammed:
		f.TurretJammed = false
		rule.status(turretFreed)
	case len(f.Fouled) > 0:
		rule.major(JamChanged{Unit: f.Tag, Weapon: weaponOf(f.Design, f.Fouled[0]), Change: jamCleared})
		f.Fouled = f.Fouled[1:]
	}
	if f.Move.Mode != Still && f.Move.Mode != Walk {
		return
	}
	for _, mount := range clearableJams(f, r.Settings.RapidFire) {
		cleared := rule.test(Purpose{Roll: unjammingRoll}, f.UnjamNumber(), NeverSpend)
		if cleared {
			f.Jammed = slices.DeleteFunc(f.Jammed, func(m int) bool { return m == mount })
		}
		rule.major(JamChanged{Unit: f.Tag, Weapon: weaponOf(f.Design, mount), Change: either(cleared, jamCleared, jamStuck)})
	}
}

// NeedsNotice reports whether all that the unit has to clear is a Rotary autocannon, which must be declared ahead.
func (f *Fighter) NeedsNotice() bool { return len(f.Fouled) == 0 && !f.TurretJammed }

// HasRotaryJam reports whether the unit has a jammed autocannon that a roll can clear.
func (f *Fighter) HasRotaryJam(rapid campaign.RapidFire) bool {
	return len(clearableJams(f, rapid)) > 0
}
