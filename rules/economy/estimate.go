package economy

import (
	"cmp"
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/unit"
)

// Work is a kind of repair.
type Work string

// The kinds of work.
const (
	AllWork   Work = "all"
	Armor     Work = "armor"
	Structure Work = "structure"
	Criticals Work = "criticals"
	Reloads   Work = "reloads"
)

// Works lists the kinds of work.
func Works() []Work { return []Work{AllWork, Armor, Structure, Criticals, Reloads} }

// task names a pair of house figures: its price, and with "-minutes" its time.
type task house.Figure

const (
	armorPoint     task = "repair-armor"
	structurePoint task = "repair-structure"
	rebuilding     task = "repair-rebuild"
	criticalSlot   task = "repair-critical"
	coreSlot       task = "repair-core"
	newSuit        task = "repair-suit"
	newTrooper     task = "repair-trooper"

	reloadMinutes house.Figure = "reload-minutes"
)

// Estimate is what an order would mend on one unit, and at what cost.
type Estimate struct {
	Charges []Charge
	// Left says what the order cannot mend, and why.
	Left []Unmended

	job    force.Job
	spares force.Stores
}

// total adds up the charges.
func (e Estimate) total() (cost rules.CBills, minutes int) {
	for _, c := range e.Charges {
		cost += c.Cost
		minutes += c.Minutes
	}
	return cost, minutes
}

// BeyondRepair is true of a 'Mech with no center torso, a vehicle whose hull is breached, and troops with nobody left.
func BeyondRepair(u *force.Unit) bool {
	d := &u.Design
	if d.Kind.IsTroops() {
		return u.Damage.TroopersLeft(d) == 0
	}
	vital := []unit.Location{unit.CenterTorso, unit.Front, unit.LeftSide, unit.RightSide, unit.Rear}
	return slices.ContainsFunc(vital, func(l unit.Location) bool { return u.Damage.Lost(d, l) })
}

// survey draws up an estimate.
type survey struct {
	Estimate
	Workshop
	unit   force.Mention
	design *unit.Design
	// damage is what the unit will have once the work surveyed so far is done.
	damage unit.Damage
	charge Charge
}

// Estimate prices the damage that no earlier order covers.
func (w Workshop) Estimate(u *force.Unit, work Work) Estimate {
	if BeyondRepair(u) {
		return Estimate{Left: []Unmended{{Unit: u.Mention(), Obstacle: wrecked, Loss: u.Damage.Destroyed(&u.Design)}}}
	}
	s := survey{Workshop: w, unit: u.Mention(), design: &u.Design}
	before, _ := repaired(u)
	// Structure comes first, since nothing else can be done in a location that is gone.
	for _, step := range []struct {
		work   Work
		survey func()
	}{{Structure, s.structure}, {Armor, s.armor}, {Criticals, s.criticals}, {Reloads, s.reloads}} {
		if work != AllWork && work != step.work {
			continue
		}
		s.damage = before.Clone()
		s.charge = Charge{Work: step.work}
		mend(&s.damage, s.design, s.job)
		step.survey()
		if len(s.charge.Parts) > 0 {
			s.Charges = append(s.Charges, s.charge)
		}
	}
	lost := func(at unit.Section) bool { return before.Lost(s.design, at.Location) }
	if work != AllWork && work != Structure && slices.ContainsFunc(s.design.Sections, lost) {
		s.leave(Unmended{Obstacle: locationGone})
	}
	return s.Estimate
}

func (s *survey) bill(t task, count int) {
	s.charge.Cost += rules.CBills(count) * rules.CBills(s.Settings.House.Of(house.Figure(t)))
	s.labor(t, count)
}

func (s *survey) labor(t task, count int) {
	s.charge.Minutes += count * s.Settings.House.Of(house.Figure(t)+"-minutes")
}

// list names a part of the charge, unless there is none of it.
func (s *survey) list(kind PartKind, name string, count int) {
	if count > 0 {
		s.charge.Parts = append(s.charge.Parts, Part{Kind: kind, Name: name, Count: count})
	}
}

func (s *survey) leave(damage Unmended) {
	damage.Unit = s.unit
	s.Left = append(s.Left, damage)
}

func (s *survey) structure() {
	d, points := s.design, 0
	var rebuilt []unit.Location
	for _, section := range d.Sections {
		l := section.Location
		points += s.damage.Structure[l]
		s.job.Mends.LoseStructure(d, l, s.damage.Structure[l])
		if s.damage.Lost(d, l) {
			rebuilt = append(rebuilt, l)
		}
	}
	s.job.Rebuilds = rebuilt
	switch d.Kind {
	case unit.BattleArmor:
		s.bill(newSuit, points)
		s.list(suitsPart, "", points)
	case unit.Infantry:
		s.bill(newTrooper, points)
		s.list(troopersPart, "", points)
	default:
		s.bill(structurePoint, points)
		s.bill(rebuilding, len(rebuilt))
		s.list(pointsPart, "", points)
		for _, l := range rebuilt {
			s.list(locationPart, d.Place(l), 1)
		}
	}
}

func (s *survey) armor() {
	points := 0
	for _, section := range s.design.Sections {
		if l := section.Location; !s.damage.Lost(s.design, l) {
			s.job.Mends.LoseArmor(s.design, l, false, s.damage.Armor[l])
			s.job.Mends.LoseArmor(s.design, l, true, s.damage.Rear[l])
			points += s.damage.Armor[l] + s.damage.Rear[l]
		}
	}
	s.bill(armorPoint, points)
	s.list(pointsPart, "", points)
}

func (s *survey) criticals() {
	s.slots()
	for _, mount := range s.damage.Weapons {
		m := s.design.Weapons[mount]
		if !s.damage.Lost(s.design, m.Location) && s.part(string(m.Name), criticalSlot, 1, trues(m.Weapon().Cost > 0)) {
			s.job.Mends.LoseWeapon(mount)
		}
	}
	v := s.damage.Vehicle
	s.job.Mends.Vehicle = v
	for _, fault := range []struct {
		name  string
		task  task
		count int
	}{
		{"hull", coreSlot, trues(v.Wrecked)},
		{"engine", coreSlot, trues(v.Engine)},
		{"motive system", criticalSlot, max(trues(v.CruiseLost > 0), trues(v.Minor, v.Moderate, v.Heavy, v.Immobile))},
		{"sensors", criticalSlot, v.Sensors},
		{"stabilizer", criticalSlot, len(v.Stabilizers)},
		{"turret lock", criticalSlot, trues(v.TurretLocked)},
		{"crew station", criticalSlot, trues(v.Driver, v.Commander)},
	} {
		if fault.count > 0 {
			s.part(fault.name, fault.task, fault.count, 0)
		}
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
	for _, section := range d.Sections {
		for i, slot := range section.Slots {
			size[slot]++
			if s.damage.Lost(d, section.Location) || !s.damage.SlotHit(d, section.Location, i) {
				continue
			}
			if hits[slot] == nil {
				items = append(items, slot)
			}
			hits[slot] = append(hits[slot], place{section.Location, i})
		}
	}
	for _, item := range items {
		t, spares := criticalSlot, 0
		switch {
		case item.Kind == unit.SlotEngine, item.Kind == unit.SlotGyro, item.Kind == unit.SlotCockpit:
			t = coreSlot
		case len(hits[item]) < size[item]:
		case item.Kind == unit.SlotWeapon && d.Weapons[item.Index].Weapon().Cost > 0:
			spares = 1
		case item.Kind == unit.SlotGear && d.Gear[item.Index].Equipment().Kind == unit.TargetingComputer && !d.Clan:
			spares = size[item]
		}
		if s.part(cmp.Or(d.SlotName(item), "empty slot"), t, len(hits[item]), spares) {
			for _, at := range hits[item] {
				s.job.Mends.HitSlot(at.location, at.slot)
			}
		}
	}
}

// part charges for one item's hits, and reports whether they can be mended. The Field
// Manual's equipment, once destroyed outright, takes spares from the stores instead of money.
func (s *survey) part(name string, t task, hits, spares int) bool {
	switch spare, _ := ItemNamed(force.ItemName(name)); {
	case spares == 0 || s.Free:
		s.bill(t, hits)
		s.list(componentPart, name, hits)
	case s.Force.Stores[spare.Name]-s.spares[spare.Name] < spares:
		s.leave(Unmended{Obstacle: noSpare, Goods: Goods{Item: spare.Name, Quantity: spares}})
		return false
	default:
		s.labor(t, hits)
		s.spares.Add(spare.Name, spares)
		s.list(sparePart, name, spares)
	}
	return true
}

// reloads buys ordinary rounds on the spot. Special munitions come only from the stores.
func (s *survey) reloads() {
	d, bought := s.design, map[string]int{}
	s.job.Mends.Bins = map[int]unit.Load{}
	for _, bin := range s.shortBins() {
		b, load := d.Bins[bin], s.damage.Ammo(d, bin)
		if load.Munition.Special() && load.Rounds > 0 {
			s.leave(Unmended{Obstacle: specialMunition, Weapon: b.Weapon, Munition: load.Munition})
			continue
		}
		if load.Munition.Special() {
			load.Munition = unit.Standard
		}
		item, rounds := ammunition(b.Weapon.Weapon(), load.Munition), b.Size-load.Rounds
		if !item.suppliedTo(s.Force) && !s.Free {
			s.leave(Unmended{Obstacle: notSupplied, Goods: Goods{Item: item.Name}, Force: s.Force.Name, Faction: s.Force.Faction})
			continue
		}
		perTon := rules.CBills(max(1, item.roundsPerTon()))
		s.charge.Cost += (item.price(s.Settings.House)*rules.CBills(rounds) + perTon - 1) / perTon
		s.charge.Minutes += s.Settings.House.Of(reloadMinutes)
		s.job.Mends.Bins[bin] = unit.Load{Munition: load.Munition, Rounds: rounds}
		bought[string(b.Weapon)] += rounds
	}
	for _, weapon := range slices.Sorted(maps.Keys(bought)) {
		s.list(roundsPart, weapon, bought[weapon])
	}
	s.Left = slices.Compact(s.Left)
}

func (s *survey) shortBins() (short []int) {
	for i, b := range s.design.Bins {
		if load := s.damage.Ammo(s.design, i); s.damage.BinWorks(s.design, i) && load.Rounds < load.Munition.Rounds(b.Size) {
			short = append(short, i)
		}
	}
	return short
}
