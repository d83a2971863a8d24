package combat

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/unit"
)

// rollCriticals rolls for a 'Mech's critical hits in a location.
func (r *Referee) rollCriticals(f *Fighter, l unit.Location, modifier int) {
	roll := r.d6(2, f, "critical hits") + modifier
	count := reached(roll, 8, 10, 12)
	if count == 3 && !l.IsTorso() && !f.lost(l) {
		r.log(f, CriticalRolled{Unit: f.Tag, At: f.place(l), Roll: roll})
		r.sever(f, l, blownOff)
		return
	}
	r.log(f, CriticalRolled{Unit: f.Tag, At: f.place(l), Roll: roll, Hits: &count})
	r.strikeSlots(f, l, count)
}

// openSlots are those that a critical hit can still strike.
func (f *Fighter) openSlots(l unit.Location) []int {
	var open []int
	for n, slot := range f.Design.Section(l).Slots {
		if slot.Hittable() && !slices.Contains(f.Damage.Slots[l], n) {
			open = append(open, n)
		}
	}
	return open
}

// strikeSlots places critical hits. They pass inward from a location that had
// nothing to hit when the phase began; any other surplus is lost.
func (r *Referee) strikeSlots(f *Fighter, l unit.Location, count int) {
	for ; count > 0; count-- {
		open := f.openSlots(l)
		if len(open) == 0 {
			if next, ok := l.Inward(); ok && !slices.Contains(f.Phase.Criticals, l) && !f.lost(next) {
				r.strikeSlots(f, next, count)
			}
			return
		}
		r.strikeSlot(f, l, dice.Pick(r.rolling, f.Tag+" critical slot", open))
	}
}

// CriticalHit applies a critical hit to a 'Mech's slot, counted from 0, with all that follows from it.
func (r *Referee) CriticalHit(f *Fighter, l unit.Location, slot int) error {
	if f.lost(l) || !slices.Contains(f.openSlots(l), slot) {
		return rules.Refuse("Slot %d of the %s of %s holds nothing that can still be hit.", slot+1, f.Design.Place(l), f.Tag)
	}
	r.begin(f, "critical hit")
	r.strikeSlot(f, l, slot)
	return nil
}

func (r *Referee) strikeSlot(f *Fighter, l unit.Location, n int) {
	slot := f.Design.Section(l).Slots[n]
	blast, name := f.blastOf(slot), f.Design.SlotName(slot)
	f.Damage.HitSlot(l, n)
	f.Phase.Criticals = append(f.Phase.Criticals, l)
	if f.lost(l) && blast == 0 {
		return
	}
	r.major(f, CriticalHit{Unit: f.Tag, By: r.by, At: f.place(l), Slot: n + 1, Item: name})
	switch slot.Kind {
	case unit.SlotGyro:
		if f.hits(unit.SlotGyro) > 1 {
			f.topple(gyroDestroyed)
		} else {
			f.upset(gyroHit, 0)
		}
	case unit.SlotHip, unit.SlotUpperLeg, unit.SlotLowerLeg, unit.SlotFoot:
		f.upset(Reason(name+" hit"), 0)
	case unit.SlotAmmo:
		f.emptyBin(slot.Index)
	case unit.SlotExtra:
		r.major(f, LeftToGamemaster{Unit: f.Tag, Rule: unmodelledGear, Items: []string{name}})
	}
	if blast > 0 {
		r.explode(f, l, name, blast)
	}
	r.settle(f)
}

// blastOf is the damage that a critical hit on a slot would set off.
func (f *Fighter) blastOf(slot unit.Slot) int {
	switch slot.Kind {
	case unit.SlotAmmo:
		return f.roundBlast(slot.Index) * f.Damage.Ammo(f.Design, slot.Index).Rounds
	case unit.SlotWeapon:
		for _, s := range f.Design.Sections {
			if slices.ContainsFunc(f.Damage.Slots[s.Location], func(n int) bool { return s.Slots[n] == slot }) {
				return 0
			}
		}
		return f.weaponBlast(slot.Index)
	default:
		return 0
	}
}

// roundBlast is the damage of one of a bin's rounds exploding. Gauss ammunition is inert.
func (f *Fighter) roundBlast(bin int) int {
	w := f.Design.Bins[bin].Weapon.Weapon()
	return either(w.Family == unit.Gauss, 0, w.Firing(f.Damage.Ammo(f.Design, bin).Munition).Salvo())
}

// weaponBlast is the explosion of a Gauss weapon, a jammed Rotary, or an autocannon that has fired incendiaries.
func (f *Fighter) weaponBlast(mount int) int {
	switch w := f.Design.Weapons[mount].Weapon(); {
	case w.Is(unit.Explosive):
		return w.Explosion
	case w.Family == unit.Rotary && slices.Contains(f.Jammed, mount), slices.Contains(f.Turn.Incendiary, mount):
		return w.Damage[0]
	default:
		return 0
	}
}

func (f *Fighter) holdsExplosives(l unit.Location) bool {
	slots := f.Design.Section(l).Slots
	return slices.ContainsFunc(f.openSlots(l), func(n int) bool { return f.blastOf(slots[n]) > 0 })
}

func (f *Fighter) emptyBin(bin int) {
	f.Damage.Spend(f.Design, bin, f.Damage.Ammo(f.Design, bin).Rounds)
}

// explode spreads an explosion inward through a 'Mech's structure, until CASE stops it.
func (r *Referee) explode(f *Fighter, l unit.Location, what string, points int) {
	r.major(f, Exploded{Unit: f.Tag, By: r.by, At: f.place(l), Item: what, Points: points})
	f.jolt(points)
	r.hurtPilot(f, 2, explosion)
	for inside := true; inside && points > 0; l, inside = l.Inward() {
		if !f.lost(l) {
			excess := f.Damage.LoseStructure(f.Design, l, points)
			r.logHit(f, l, false, points-excess)
			r.breach(f, l)
			points = excess
		}
		if points > 0 && f.Design.HasCASE(l) {
			r.major(f, BlastContained{Unit: f.Tag, Points: points})
			return
		}
	}
}
