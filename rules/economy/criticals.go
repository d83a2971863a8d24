package economy

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/price"
	"adjutant/rules/unit"
)

// fault is one item that critical hits have damaged.
type fault struct {
	name string
	task task
	hits int
	// listPrice is what mending it costs by the price list, or 0 if that does not say.
	listPrice rules.CBills
	// whole is set if the item is replaced outright, however many of its slots are hit.
	whole bool
	// spare is what can replace it from the stores. With onlySpare, money cannot.
	spare     Goods
	onlySpare bool
}

func (s *survey) criticals() {
	s.slots()
	for _, mount := range s.damage.Weapons {
		m := s.design.Weapons[mount]
		lost := fault{
			name: string(m.Name), task: criticalSlot, hits: 1, listPrice: price.Mount(m), whole: true,
			spare: spareWeapon(m), onlySpare: m.Weapon().Cost > 0,
		}
		if !s.damage.Lost(s.design, m.Location) && s.part(lost) {
			s.job.Mends.LoseWeapon(mount)
		}
	}
	s.vehicleFaults()
}

func (s *survey) vehicleFaults() {
	v, mends := s.damage.Vehicle, &s.job.Mends.Vehicle
	mended := func(name string, t task, hits int, listPrice rules.CBills) bool {
		return hits > 0 && s.part(fault{name: name, task: t, hits: hits, listPrice: listPrice})
	}
	mends.Wrecked = mended("hull", coreSlot, trues(v.Wrecked), 0)
	// One hit stops a vehicle's engine as three do a 'Mech's, so it costs the same half of a new one.
	mends.Engine = v.Engine && mended("engine", coreSlot, 1, price.Engine(s.design)/2)
	if mended("motive system", criticalSlot, max(trues(v.CruiseLost > 0), trues(v.Minor, v.Moderate, v.Heavy, v.Immobile)), 0) {
		mends.CruiseLost, mends.Immobile = v.CruiseLost, v.Immobile
		mends.Minor, mends.Moderate, mends.Heavy = v.Minor, v.Moderate, v.Heavy
	}
	if mended("sensors", criticalSlot, v.Sensors, 0) {
		mends.Sensors = v.Sensors
	}
	if mended("stabilizer", criticalSlot, len(v.Stabilizers), 0) {
		mends.Stabilizers = v.Stabilizers
	}
	mends.TurretLocked = mended("turret lock", criticalSlot, trues(v.TurretLocked), 0)
	if mended("crew station", criticalSlot, trues(v.Driver, v.Commander), 0) {
		mends.Driver, mends.Commander = v.Driver, v.Commander
	}
}

func trues(facts ...bool) int {
	return len(slices.DeleteFunc(facts, func(so bool) bool { return !so }))
}

// slots surveys a 'Mech's critical hits, item by item.
func (s *survey) slots() {
	type place struct {
		location unit.Location
		slot     int
	}
	d := s.design
	var items []unit.Slot
	hits, size := map[unit.Slot][]place{}, map[unit.Slot]int{}
	// An item that is replaced whole waits for all its locations, so that it is not bought twice.
	partlyGone := map[unit.Slot]bool{}
	for _, section := range d.Sections {
		for i, slot := range section.Slots {
			size[slot]++
			if s.damage.Lost(d, section.Location) {
				partlyGone[slot] = true
				continue
			}
			if !s.damage.SlotHit(d, section.Location, i) {
				continue
			}
			if hits[slot] == nil {
				items = append(items, slot)
			}
			hits[slot] = append(hits[slot], place{section.Location, i})
		}
	}
	for _, item := range items {
		damaged := slotFault(d, item, len(hits[item]), size[item])
		if damaged.whole && partlyGone[item] || !s.part(damaged) {
			continue
		}
		for _, at := range hits[item] {
			s.job.Mends.HitSlot(at.location, at.slot)
		}
	}
}

// slotFault prices the hits on an item that fills so many slots. The Field Manual's equipment, once destroyed outright, needs a spare.
func slotFault(d *unit.Design, item unit.Slot, hits, size int) fault {
	f := fault{name: cmp.Or(d.SlotName(item), "empty slot"), task: criticalSlot, hits: hits, listPrice: price.Slot(d, item)}
	switch item.Kind {
	case unit.SlotEngine, unit.SlotGyro, unit.SlotCockpit:
		f.task = coreSlot
		f.listPrice = f.listPrice * rules.CBills(hits) / rules.CBills(size)
	case unit.SlotSensors, unit.SlotLifeSupport:
		f.listPrice = f.listPrice * rules.CBills(hits) / rules.CBills(size)
	case unit.SlotWeapon:
		m := d.Weapons[item.Index]
		f.whole, f.spare = true, spareWeapon(m)
		f.onlySpare = hits == size && m.Weapon().Cost > 0
	case unit.SlotGear:
		f.whole, f.spare = true, spareGear(d, d.Gear[item.Index])
		if f.spare.Item == computerName {
			f.spare.Quantity = size
			f.onlySpare = hits == size
		}
	case unit.SlotHeatSink:
		f.whole, f.spare = true, spareSink(d)
	case unit.SlotJumpJet:
		f.whole = true
	default: // each hit on an actuator is in another limb
		f.listPrice *= rules.CBills(hits)
	}
	return f
}

// part charges for one item, and reports whether it can be mended. A spare from the stores costs only the time.
func (s *survey) part(f fault) bool {
	if f.spare.Quantity > 0 && s.inStores(f.spare.Item) >= f.spare.Quantity {
		s.labor(f.task, f.hits)
		s.spares.Add(f.spare.Item, f.spare.Quantity)
		s.list(sparePart, f.name, f.spare.Quantity)
		return true
	}
	if f.onlySpare && !s.Free {
		s.leave(Unmended{Obstacle: noSpare, Goods: f.spare})
		return false
	}
	part := Part{Kind: componentPart, Name: f.name, Count: f.hits, Cost: s.costOf(f.task, f.hits, f.listPrice)}
	if !s.affords(part.Cost) {
		return false
	}
	if f.whole {
		part.Count = 1
	}
	s.labor(f.task, f.hits)
	s.charge.Cost += part.Cost
	s.charge.addPart(part)
	return true
}
