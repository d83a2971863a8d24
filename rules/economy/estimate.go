package economy

import (
	"maps"
	"math"
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/price"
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
	// Covered is the employer's share of the charges.
	Covered rules.CBills
	// Left says what the order cannot mend, and why.
	Left []Unmended

	job    force.Job
	spares force.Stores
}

// total gives what the force pays, and the time that the work takes.
func (e Estimate) total() (cost rules.CBills, minutes int) {
	for _, c := range e.Charges {
		cost += c.Cost
		minutes += c.Minutes
	}
	return cost - e.Covered, minutes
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
	// ordered are the jobs that the unit has in hand already.
	ordered []force.Job
	charge  Charge
	// limit is the most that the force can pay. Criticals and reloads that would pass it are left out, item by item.
	limit rules.CBills
}

const noLimit rules.CBills = math.MaxInt64

// Estimate prices the damage that no earlier order covers.
func (w Workshop) Estimate(u *force.Unit, work Work) Estimate {
	return w.estimateWithin(u, work, noLimit)
}

func (w Workshop) estimateWithin(u *force.Unit, work Work, limit rules.CBills) Estimate {
	if BeyondRepair(u) {
		return Estimate{Left: []Unmended{{Unit: u.Mention(), Obstacle: wrecked, Loss: u.Damage.Destroyed(&u.Design)}}}
	}
	s := survey{Workshop: w, unit: u.Mention(), design: &u.Design, limit: limit}
	if u.Repair != nil {
		s.ordered = u.Repair.Jobs
	}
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
	gross, _ := s.total()
	s.Covered = w.covered(gross)
	return s.Estimate
}

// covered is the share of a bill that the force's employer pays.
func (w Workshop) covered(cost rules.CBills) rules.CBills {
	if w.Force.Terms == nil || w.Free {
		return 0
	}
	return cost * rules.CBills(min(max(w.Force.Terms.Support, 0), 100)) / 100
}

// affords reports whether one more cost keeps the charge within the limit.
func (s *survey) affords(more rules.CBills) bool {
	cost := s.charge.Cost + more
	return cost-s.covered(cost) <= s.limit
}

// costOf is the list price of some work. The task's house figure stands in where there is none, or the campaign has entered its own.
func (s *survey) costOf(t task, count int, listPrice rules.CBills) rules.CBills {
	figures := s.Settings.House
	if listPrice > 0 && !figures.Has(house.Figure(t)) {
		return listPrice
	}
	return rules.CBills(count) * rules.CBills(figures.Of(house.Figure(t)))
}

// bill charges for so many pieces of work, each of which has that list price.
func (s *survey) bill(t task, count int, each rules.CBills) {
	s.charge.Cost += s.costOf(t, count, rules.CBills(count)*each)
	s.labor(t, count)
}

// inStores counts the spares that the estimate has not yet taken. A gift takes none.
func (s *survey) inStores(name force.ItemName) int {
	if s.Free {
		return 0
	}
	return s.Force.Stores[name] - s.spares[name]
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
		s.bill(newSuit, points, price.Trooper(d))
		s.list(suitsPart, "", points)
	case unit.Infantry:
		s.bill(newTrooper, points, price.Trooper(d))
		s.list(troopersPart, "", points)
	default:
		s.bill(structurePoint, points, 0)
		s.bill(rebuilding, len(rebuilt), 0)
		s.list(pointsPart, "", points)
		for _, l := range rebuilt {
			s.list(locationPart, d.Place(l), 1)
		}
	}
}

func (s *survey) armor() {
	points, paidFor := 0, 0
	for _, section := range s.design.Sections {
		if l := section.Location; s.attached(l) {
			if s.design.Kind == unit.BattleArmor && s.replaces(l) {
				paidFor += s.damage.Armor[l]
			}
			s.job.Mends.LoseArmor(s.design, l, false, s.damage.Armor[l])
			s.job.Mends.LoseArmor(s.design, l, true, s.damage.Rear[l])
			points += s.damage.Armor[l] + s.damage.Rear[l]
		}
	}
	plating := force.ItemName(price.ArmorName(s.design))
	stocked := 0
	if !s.design.Kind.IsTroops() {
		stocked = min(points, s.inStores(plating))
	}
	if s.Settings.House.Has(house.Figure(newSuit)) {
		paidFor = 0
	}
	s.bill(armorPoint, points-stocked-paidFor, price.ArmorPoint(s.design))
	s.labor(armorPoint, stocked+paidFor)
	s.spares.Add(plating, stocked)
	s.list(pointsPart, "", points-stocked)
	s.list(stockedPoints, "", stocked)
}

// attached is false of a location that is gone, and of an arm whose torso is. Armor that was bought for either would be lost.
func (s *survey) attached(l unit.Location) bool {
	torso, _ := l.Inward()
	isArm := l == unit.LeftArm || l == unit.RightArm
	return !s.damage.Lost(s.design, l) && (!isArm || !s.damage.Lost(s.design, torso))
}

// replaces reports whether this order or an earlier one makes a location anew. A new suit's list price includes its armor.
func (s *survey) replaces(l unit.Location) bool {
	rebuilds := func(job force.Job) bool { return slices.Contains(job.Rebuilds, l) }
	return rebuilds(s.job) || slices.ContainsFunc(s.ordered, rebuilds)
}

// reloads takes ordinary rounds from the stores, and buys the rest on the spot. Special munitions are only ever loaded by hand.
func (s *survey) reloads() {
	d, bought, taken := s.design, map[string]int{}, map[string]int{}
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
		stocked := min(rounds, s.inStores(item.Name))
		if stocked < rounds && !item.suppliedTo(s.Force) && !s.Free {
			s.leave(Unmended{Obstacle: notSupplied, Goods: Goods{Item: item.Name}, Force: s.Force.Name, Faction: s.Force.Faction})
			continue
		}
		perTon := rules.CBills(max(1, item.roundsPerTon()))
		cost := (item.price(s.Settings.House)*rules.CBills(rounds-stocked) + perTon - 1) / perTon
		if !s.affords(cost) {
			continue
		}
		s.charge.Cost += cost
		s.charge.Minutes += s.Settings.House.Of(reloadMinutes)
		s.job.Mends.Bins[bin] = unit.Load{Munition: load.Munition, Rounds: rounds}
		s.spares.Add(item.Name, stocked)
		bought[string(b.Weapon)] += rounds - stocked
		taken[string(b.Weapon)] += stocked
	}
	for _, weapon := range slices.Sorted(maps.Keys(bought)) {
		s.list(roundsPart, weapon, bought[weapon])
		s.list(stockedRounds, weapon, taken[weapon])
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
