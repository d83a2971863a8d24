package unit

import (
	"cmp"
	"slices"
)

// Carry gives the same share of damage on another design, as when a stand-in makes way
// for the real one. A wreck stays a wreck, and a unit that could fight still can.
func (g Damage) Carry(from, to *Design) Damage {
	c := carrying{was: g, from: from, to: to}
	if to.Kind.IsTroops() {
		c.casualties()
	} else {
		c.armorAndStructure()
	}
	c.criticalHits()
	c.lostWeapons()
	c.ammunition()
	c.vehicleFaults()
	if g.Destroyed(from) == "" {
		c.keepFighting()
	} else if c.now.Destroyed(to) == "" {
		c.now.Wreck(to)
	}
	return c.now
}

type carrying struct {
	was, now Damage
	from, to *Design
}

// share scales a part of one whole to another. Some never rounds to none, nor most to all.
func share(part, whole, newWhole int) int {
	if part <= 0 || whole <= 0 {
		return 0
	}
	if part >= whole {
		return newWhole
	}
	nearest := (2*part*newWhole + whole) / (2 * whole)
	return max(0, min(max(nearest, 1), newWhole-1))
}

// overall sums a design's armor and structure, and how much of each is lost.
func (g Damage) overall(d *Design) (whole, lost Section) {
	for _, s := range d.Sections {
		whole.Armor += s.Armor + s.Rear
		whole.Structure += s.Structure
		lost.Armor += g.Armor[s.Location] + g.Rear[s.Location]
		lost.Structure += g.Structure[s.Location]
	}
	whole.Rear, lost.Rear = whole.Armor, lost.Armor
	return whole, lost
}

// armorAndStructure goes location by location. One that the old design lacked takes the unit's overall share.
func (c *carrying) armorAndStructure() {
	for _, s := range c.to.Sections {
		at := s.Location
		old, lost := c.from.Section(at), Section{Armor: c.was.Armor[at], Rear: c.was.Rear[at], Structure: c.was.Structure[at]}
		if old.Structure == 0 {
			old, lost = c.was.overall(c.from)
		}
		c.now.LoseArmor(c.to, at, false, share(lost.Armor, old.Armor, s.Armor))
		c.now.LoseStructure(c.to, at, share(lost.Structure, old.Structure, s.Structure))
		if at.IsTorso() {
			c.now.LoseArmor(c.to, at, true, share(lost.Rear, old.Rear, s.Rear))
		}
	}
}

// casualties takes the same share of troopers, the last first, and the same share of armor from the rest.
func (c *carrying) casualties() {
	whole, lost := c.was.overall(c.from)
	fallen := share(lost.Structure, whole.Structure, c.to.Troopers())
	armor, armorLost := 0, 0
	for _, s := range c.from.Sections {
		if !c.was.Lost(c.from, s.Location) {
			armor += s.Armor
			armorLost += c.was.Armor[s.Location]
		}
	}
	for _, s := range slices.Backward(c.to.Sections) {
		fallen = c.now.LoseStructure(c.to, s.Location, fallen)
		c.now.LoseArmor(c.to, s.Location, false, share(armorLost, armor, s.Armor))
		if c.now.Lost(c.to, s.Location) {
			c.now.Destroy(c.to, s.Location)
		}
	}
}

// criticalHits moves each hit to a slot of the same kind. Several hits on one item stay on one item.
func (c *carrying) criticalHits() {
	moved := map[Slot]Slot{}
	for _, s := range c.from.Sections {
		if c.was.Lost(c.from, s.Location) {
			continue
		}
		for _, n := range c.was.Slots[s.Location] {
			hit := s.Slots[n]
			item, again := moved[hit]
			fits := func(slot Slot) bool { return slot.Kind == hit.Kind && (!again || slot == item) }
			if at, slot, found := c.likeSlot(s.Location, hit, fits); found {
				c.now.HitSlot(at, slot)
				moved[hit] = c.to.Section(at).Slots[slot]
			}
		}
	}
}

// likeSlot finds the best whole slot that fits: in the same location, then of the same name.
// An actuator's hit never leaves its limb.
func (c *carrying) likeSlot(home Location, hit Slot, fits func(Slot) bool) (at Location, slot int, found bool) {
	movable := []SlotKind{SlotEngine, SlotHeatSink, SlotJumpJet, SlotWeapon, SlotAmmo, SlotGear}
	best := 0
	for _, s := range c.to.Sections {
		if s.Location != home && !slices.Contains(movable, hit.Kind) {
			continue
		}
		for n, candidate := range s.Slots {
			if !fits(candidate) || c.now.SlotHit(c.to, s.Location, n) {
				continue
			}
			likeness := 1
			if s.Location == home {
				likeness += 2
			}
			if c.to.SlotName(candidate) == c.from.SlotName(hit) {
				likeness++
			}
			if likeness > best {
				best, at, slot = likeness, s.Location, n
			}
		}
	}
	return at, slot, best > 0
}

func (c *carrying) lostWeapons() {
	if c.to.Kind == Mech {
		return
	}
	for mount := range share(len(c.was.Weapons), len(c.from.Weapons), len(c.to.Weapons)) {
		c.now.LoseWeapon(mount)
	}
}

// ammunition empties each bin as far as that weapon's were, or for another weapon as far as all of them were.
func (c *carrying) ammunition() {
	type supply struct{ full, spent int }
	var all supply
	byWeapon := map[WeaponName]supply{}
	for i, bin := range c.from.Bins {
		load := c.was.Ammo(c.from, i)
		full := load.Munition.Rounds(bin.Size)
		own := byWeapon[bin.Weapon]
		byWeapon[bin.Weapon] = supply{own.full + full, own.spent + full - load.Rounds}
		all = supply{all.full + full, all.spent + full - load.Rounds}
	}
	for i, bin := range c.to.Bins {
		old := cmp.Or(byWeapon[bin.Weapon], all)
		c.now.Spend(c.to, i, share(old.spent, old.full, bin.Munition.Rounds(bin.Size)))
	}
}

func (c *carrying) vehicleFaults() {
	if !c.to.Kind.IsVehicle() {
		return
	}
	v := c.was.Vehicle
	v.CruiseLost = share(v.CruiseLost, c.from.Walk, c.to.Walk)
	v.TurretLocked = v.TurretLocked && c.to.HasTurret()
	v.Stabilizers = nil
	for _, at := range c.was.Vehicle.Stabilizers {
		if c.to.Section(at).Structure > 0 {
			v.Stabilizers = append(v.Stabilizers, at)
		}
	}
	c.now.Vehicle = v
}

// keepFighting leaves a point of structure in a side torso whose loss the old engine survived and the new one would not.
func (c *carrying) keepFighting() {
	for _, at := range []Location{LeftTorso, RightTorso} {
		if c.now.Destroyed(c.to) != "" && c.now.Lost(c.to, at) {
			c.now.Structure[at]--
		}
	}
}
