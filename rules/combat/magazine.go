package combat

import (
	"slices"

	"adjutant/rules/unit"
)

// magazine is a unit's ammunition, and all else in it that can explode.
type magazine struct {
	design *unit.Design
	damage *unit.Damage
	// jammed and incendiary are the weapons, by mount, that are so this turn.
	jammed, incendiary []int
	usedGear           []int
	// dumping are the bins that feed nothing this turn.
	dumping []int
}

func (f *Fighter) magazine() magazine {
	return magazine{
		design: f.Design, damage: &f.Damage, jammed: f.Jammed, incendiary: f.Turn.Incendiary, usedGear: f.UsedGear, dumping: f.Dumping,
	}
}

// liveBins are the whole bins that still have rounds for a weapon.
func (m magazine) liveBins(mount int) []int {
	return slices.DeleteFunc(m.design.Feeds(mount), func(bin int) bool {
		return m.damage.Ammo(m.design, bin).Rounds == 0 || !m.damage.BinWorks(m.design, bin) || slices.Contains(m.dumping, bin)
	})
}

// spend takes rounds that the weapon is known to have, and returns the last bin that it drew on.
func (m magazine) spend(mount int, munition unit.Munition, rounds int) (last int) {
	for _, bin := range m.liveBins(mount) {
		if load := m.damage.Ammo(m.design, bin); load.Munition == munition && rounds > 0 {
			m.damage.Spend(m.design, bin, min(rounds, load.Rounds))
			rounds -= load.Rounds
			last = bin
		}
	}
	return last
}

func (m magazine) emptyBin(bin int) {
	m.damage.Spend(m.design, bin, m.damage.Ammo(m.design, bin).Rounds)
}

// roundBlast is the damage of one of a bin's rounds exploding.
func (m magazine) roundBlast(bin int) int {
	w := m.design.Bins[bin].Weapon.Weapon()
	salvo := w.Firing(m.damage.Ammo(m.design, bin).Munition).Salvo()
	switch {
	case w.Family == unit.Gauss, w.Family == unit.Plasma, w.SingleUse():
		return 0
	case w.Family == unit.AntiMissile, w.Family == unit.Narc && salvo == 0:
		return either(w.Name == unit.INarc, 3, 2)
	}
	return salvo
}

// blastOf is the damage that a critical hit on a slot would set off.
func (m magazine) blastOf(slot unit.Slot) int {
	switch slot.Kind {
	case unit.SlotAmmo:
		return m.roundBlast(slot.Index) * m.damage.Ammo(m.design, slot.Index).Rounds
	case unit.SlotWeapon:
		for _, s := range m.design.Sections {
			if slices.ContainsFunc(m.damage.Slots[s.Location], func(n int) bool { return s.Slots[n] == slot }) {
				return 0
			}
		}
		return m.weaponBlast(slot.Index)
	case unit.SlotGear:
		e := m.design.Gear[slot.Index].Equipment()
		return either(e.Is(unit.CoolantPod) && !slices.Contains(m.usedGear, slot.Index), e.Damage, 0)
	default:
		return 0
	}
}

// weaponBlast is the explosion of a Gauss weapon, a jammed Rotary, or an autocannon that has fired incendiaries.
func (m magazine) weaponBlast(mount int) int {
	switch w := m.design.Weapons[mount].Weapon(); {
	case w.Is(unit.Explosive):
		return w.Explosion
	case w.Family == unit.Rotary && slices.Contains(m.jammed, mount), slices.Contains(m.incendiary, mount):
		return w.Damage[0]
	default:
		return 0
	}
}

// wholeBlast is the damage of all the ammunition exploding at once.
func (m magazine) wholeBlast() (blast int) {
	for bin := range m.design.Bins {
		blast += m.blastOf(unit.Slot{Kind: unit.SlotAmmo, Index: bin})
	}
	return blast
}

// explosiveIn reports whether a critical hit in a 'Mech's location could still set something off.
func (m magazine) explosiveIn(l unit.Location) bool {
	slots := m.design.Section(l).Slots
	open := frame{design: m.design, damage: m.damage}.openSlots(l)
	return slices.ContainsFunc(open, func(n int) bool { return m.blastOf(slots[n]) > 0 })
}
