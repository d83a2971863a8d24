package battle

import (
	"adjutant/rules/combat"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
)

// Load gives a fighter what the unit's sheet holds, which a breakdown or a correction may have changed.
func (u *Unit) Load(f *combat.Fighter) {
	sheet := u.Sheet
	f.Tag, f.Design, f.Damage, f.Edge, f.AntiMechTrained = string(u.Tag), &sheet.Design, sheet.Damage, u.Edge, u.Trained
	f.Gunnery, f.Piloting, f.PilotHits = sheet.Pilot.Gunnery, sheet.Pilot.Piloting, sheet.Pilot.Hits
	if u.Fighting() {
		f.Out = sheet.Unfit()
	}
}

// Store takes back what has happened to the fighter.
func (u *Unit) Store(f *combat.Fighter) {
	u.Sheet.Damage, u.Sheet.Pilot.Hits, u.Edge = f.Damage, f.PilotHits, f.Edge
}

// Light is how dark the battle's conditions make it.
func (b *Battle) Light() combat.Light {
	switch {
	case b.Conditions.Has(regiment.Night):
		return combat.Night
	case b.Conditions.Has(regiment.Dusk):
		return combat.Dusk
	}
	return combat.Day
}

func (u *Unit) cloneSheet() {
	if u.Sheet != nil {
		u.Sheet = copyOf(u.Sheet)
		u.Sheet.Damage = u.Sheet.Damage.Clone()
	}
}

// concealSheet leaves an unseen unit as it came to the battle, or blank if its force is secret.
func (u *Unit) concealSheet(secretForce bool) {
	switch {
	case u.Sheet == nil:
	case secretForce:
		u.Sheet, u.Came = &force.Unit{}, &Condition{}
	case u.Came != nil:
		u.Sheet.Damage, u.Sheet.Pilot.Hits = u.Came.Damage.Clone(), u.Came.Hits
	}
}
