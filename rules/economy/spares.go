package economy

import (
	"adjutant/rules/force"
	"adjutant/rules/price"
	"adjutant/rules/unit"
)

// Parts lists the weapons, equipment and heat sinks that still work on a machine, as the stores count them.
func Parts(d *unit.Design, damage unit.Damage) (parts force.Stores) {
	add := func(spare Goods) { parts.Add(spare.Item, spare.Quantity) }
	for i, m := range d.Weapons {
		if damage.WeaponWorks(d, i) {
			add(spareWeapon(m))
		}
	}
	for i, g := range d.Gear {
		if damage.GearWorks(d, i) {
			add(spareGear(d, g))
		}
	}
	// The sinks that have no slot are part of the engine.
	broken := map[unit.Slot]bool{}
	for _, section := range d.Sections {
		for i, slot := range section.Slots {
			if slot.Kind == unit.SlotHeatSink {
				broken[slot] = broken[slot] || damage.SlotHit(d, section.Location, i)
			}
		}
	}
	for _, hit := range broken {
		if !hit {
			add(spareSink(d))
		}
	}
	return parts
}

// Strip lists all that a wreck has left to give: its parts, its armor and its ammunition.
func Strip(u *force.Unit) force.Stores {
	d := &u.Design
	goods := Parts(d, u.Damage)
	for _, section := range d.Sections {
		if l := section.Location; !u.Damage.Lost(d, l) {
			goods.Add(force.ItemName(price.ArmorName(d)), section.Armor+section.Rear-u.Damage.Armor[l]-u.Damage.Rear[l])
		}
	}
	for bin := range d.Bins {
		goods.AddAll(Rounds(u, bin))
	}
	return goods
}

// Rounds is what one of a unit's bins holds, as the stores count it.
func Rounds(u *force.Unit, bin int) (rounds force.Stores) {
	b, load := u.Design.Bins[bin], u.Damage.Ammo(&u.Design, bin)
	name := ammunition(b.Weapon.Weapon(), load.Munition).Name
	if _, stocked := ItemNamed(name); stocked && !b.OneShot && u.Damage.BinWorks(&u.Design, bin) {
		rounds.Add(name, load.Rounds)
	}
	return rounds
}

// Restricted reports whether a part is the Field Manual's new equipment, which only the quartermaster sells.
func Restricted(part force.ItemName) bool {
	item, supplied := ItemNamed(part)
	return supplied && item.Kind != Ammunition
}

// spareWeapon is what a mount's weapon is in the stores. A one-shot launcher, or what is built into something else, is no spare.
func spareWeapon(m unit.Mount) Goods {
	if m.OneShot || m.Weapon().Slots == 0 {
		return Goods{}
	}
	return Goods{Item: force.ItemName(m.Name), Quantity: 1}
}

func spareGear(d *unit.Design, g unit.Gear) Goods {
	switch e := g.Equipment(); {
	case e.Is(unit.TargetingComputer) && !d.Clan:
		return Goods{Item: computerName, Quantity: price.ComputerTons(d)}
	case price.FitsAnyUnit(g.Name) && !e.Inert:
		return Goods{Item: force.ItemName(g.Name), Quantity: 1}
	default:
		return Goods{}
	}
}

func spareSink(d *unit.Design) Goods {
	if d.DoubleSinks {
		return Goods{Item: "double heat sink", Quantity: 1}
	}
	return Goods{Item: "heat sink", Quantity: 1}
}
