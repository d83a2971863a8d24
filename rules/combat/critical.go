package combat

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/unit"
)

// CriticalHit applies a critical hit to a 'Mech's slot, counted from 0, with all that follows from it.
func (r *Referee) CriticalHit(f *Fighter, l unit.Location, slot int) error {
	if f.lost(l) || !slices.Contains(f.frame().openSlots(l), slot) {
		return rules.Refuse("Slot %d of the %s of %s holds nothing that can still be hit.", slot+1, f.Design.Place(l), f.Tag)
	}
	uncredited(r.begin(f, "critical hit")).strikeSlot(l, slot)
	return nil
}

// rollCriticals rolls for a 'Mech's critical hits in a location, and reports whether there were any.
func (d mechDamage) rollCriticals(l unit.Location, modifier int) bool {
	f := d.f
	roll := d.d6(2, "critical hits") + modifier
	count := reached(roll, 8, 10, 12)
	if count == 3 && !l.IsTorso() && !f.lost(l) {
		d.log(CriticalRolled{Unit: f.Tag, At: f.place(l), Roll: roll})
		d.sever(l, blownOff)
		return true
	}
	d.log(CriticalRolled{Unit: f.Tag, At: f.place(l), Roll: roll, Hits: &count})
	d.strikeSlots(l, count)
	return count > 0
}

// strikeSlots places critical hits. They pass inward from a location that had
// nothing to hit when the phase began; any other surplus is lost.
func (d mechDamage) strikeSlots(l unit.Location, count int) {
	f := d.f
	for ; count > 0; count-- {
		open := f.frame().openSlots(l)
		if len(open) == 0 {
			if next, ok := l.Inward(); ok && !slices.Contains(f.Phase.Criticals, l) && !f.lost(next) {
				d.strikeSlots(next, count)
			}
			return
		}
		d.strikeSlot(l, dice.Pick(d.dice, f.Tag+" critical slot", open))
	}
}

func (d mechDamage) strikeSlot(l unit.Location, n int) {
	f := d.f
	slot := f.Design.Section(l).Slots[n]
	blast, name := f.magazine().blastOf(slot), f.Design.SlotName(slot)
	f.Damage.HitSlot(l, n)
	f.Phase.Criticals = append(f.Phase.Criticals, l)
	if f.lost(l) && blast == 0 {
		return
	}
	d.major(CriticalHit{Unit: f.Tag, By: d.by, At: f.place(l), Slot: n + 1, Item: name})
	switch slot.Kind {
	case unit.SlotGyro:
		if f.hits(unit.SlotGyro) > 1 {
			f.Phase.Toppled = gyroDestroyed
		} else {
			f.upset(gyroHit, 0)
		}
	case unit.SlotHip, unit.SlotUpperLeg, unit.SlotLowerLeg, unit.SlotFoot:
		f.upset(Reason(name+" hit"), 0)
	case unit.SlotAmmo:
		f.magazine().emptyBin(slot.Index)
	case unit.SlotExtra:
		d.major(LeftToGamemaster{Unit: f.Tag, Rule: unmodelledGear, Items: []string{name}})
	}
	if blast > 0 {
		d.explode(l, name, blast, slot.Kind == unit.SlotAmmo)
	}
	d.settle()
}

// explode spreads an explosion inward through a 'Mech's structure, until CASE stops it.
func (d mechDamage) explode(l unit.Location, what string, points int, ammunition bool) {
	f := d.f
	defer d.afterBlast(f.Damage.Destroyed(f.Design) != "")
	d.major(Exploded{Unit: f.Tag, By: d.by, At: f.place(l), Item: what, Points: points})
	d.jolt(points)
	d.hurtPilot(2, explosion)
	defer d.killIfCored(f.lost(unit.CenterTorso), explosion)
	if _, vents := f.Damage.Working(f.Design, unit.CASEII, l); vents && points > 1 {
		d.major(BlastContained{Unit: f.Tag, Points: points - 1})
		points = 1
	}
	d.ejectFrom(l, points, ammunition)
	for inside := true; inside && points > 0; l, inside = l.Inward() {
		if !f.lost(l) {
			excess := f.Damage.LoseStructure(f.Design, l, points)
			d.logHit(l, false, points-excess)
			d.breach(l)
			points = excess
		}
		if points > 0 && f.Design.HasCASE(l) {
			d.major(BlastContained{Unit: f.Tag, Points: points})
			return
		}
	}
}

// killIfCored kills the pilot if an explosion or a shell has destroyed the center torso, unless that was gone before it.
func (d mechDamage) killIfCored(goneBefore bool, cause Cause) {
	f := d.f
	if goneBefore || f.Ejected || !f.lost(unit.CenterTorso) || f.PilotHits == lethalHits {
		return
	}
	d.record(PilotHurt{Unit: f.Tag, By: d.by, Cause: cause, Hits: lethalHits - f.PilotHits, Total: lethalHits}, true)
	f.PilotHits = lethalHits
}
