package minis

import (
	"adjutant/rules/combat"
	"adjutant/rules/table"
	"adjutant/rules/unit"
)

// posture is how a unit stands, or would after a move. The planner weighs thousands, so it takes a squad to stand at its leader.
type posture struct {
	*piece
	model
	heading table.Heading
	place   position
	move    combat.Movement
	// idle marks a unit that will not fire this turn.
	idle bool
}

func (f *field) postureOf(p *piece) posture {
	return posture{
		piece: p, model: model{Body: f.body(p, p.at(), p.Floor), figure: p.Squad != nil, back: p.Deep},
		heading: p.On.Heading, place: p.position, move: p.Move, idle: p.broken() || p.Now.Digging != "",
	}
}

func (f *field) postureAfter(s *stride) posture {
	after := f.postureOf(s.p)
	after.heading, after.place, after.idle = s.on.Heading, s.end, after.idle || s.order.Dig != ""
	if s.moves() {
		after.model = model{Body: f.body(s.p, s.on.At, s.end.Floor), figure: s.p.Squad != nil, back: s.end.Deep}
		after.move = combat.Movement{Mode: s.mode, Hexes: int(s.travelled / hexWidth)}
	}
	return after
}

// shelter is roughly what its place adds to the number that hits it.
func (p posture) shelter() (n int) {
	if p.Squad != nil || p.place.Cover == InBuilding || p.place.Cover.wooded() {
		n = map[Cover]int{Hedge: 1, LightWoods: 1, Wall: 2, HeavyWoods: 2, Rubble: 3, InBuilding: 4}[p.place.Cover]
	}
	if p.place.DugIn != "" {
		n += 2
	}
	return n
}

// gunnery is one kind of weapon that a unit has, as the planner sizes it up.
type gunnery struct {
	// ranges are the last inch of each bracket: against armor, and against troops.
	ranges, againstTroops [3]Distance
	minimum               int
	toHit                 int
	// soft is the figures that a hit takes, and hard the damage that it does to armor.
	soft, hard float64
	turret     bool
}

func (f *field) battery(p *piece) []gunnery {
	guns, known := f.batteries[p]
	if !known {
		if p.Squad != nil {
			guns = f.squadBattery(p.Squad)
		} else if p.CanFire() == nil {
			guns = machineBattery(p)
		}
		f.batteries[p] = guns
	}
	return guns
}

func (f *field) artillery(p *piece) []combat.Gun {
	if _, known := f.howitzers[p]; !known {
		f.howitzers[p] = p.howitzers()
	}
	return f.howitzers[p]
}

func (a Arm) reaches() (ranges [3]Distance) {
	for i, last := range a.Ranges {
		ranges[i] = Distance(last) * inch
	}
	return ranges
}

func (f *field) squadBattery(s *Squad) (guns []gunnery) {
	places := map[ArmName]int{}
	for _, i := range s.standing() {
		carried := s.Figures[i].Arms
		for _, name := range carried {
			a := arm(name, s.suited())
			if _, listed := places[name]; !listed {
				places[name] = len(guns)
				guns = append(guns, gunnery{ranges: a.reaches(), againstTroops: a.reaches(), toHit: f.house(BaseToHit)})
			}
			shots := float64(max(1, a.Shots)) / float64(len(carried))
			damage, _ := a.armorDamage(f.b.Settings.House) // a weapon that has none does none
			guns[places[name]].soft += shots
			guns[places[name]].hard += shots * float64(damage) / 10
		}
	}
	return guns
}

func machineBattery(p *piece) (guns []gunnery) {
	heat := 0
	for _, ready := range p.ReadyGuns(false) {
		w := ready.Weapon
		if ready.Rear {
			continue
		}
		g := gunnery{
			ranges:  [3]Distance{Distance(w.Short) * hexWidth, Distance(w.Medium) * hexWidth, Distance(w.Long) * hexWidth},
			minimum: w.Min, toHit: p.Gunnery + w.ToHit, turret: ready.Location == unit.Turret, hard: float64(w.Damage[0]),
		}
		g.againstTroops = g.ranges
		if row, stretched := stretchedRow(w); stretched {
			g.againstTroops = row.reaches()
		}
		if w.Is(unit.Missile) {
			g.hard *= 0.6 * float64(w.Rack)
		}
		if blast, err := BlastOf(w, combat.Short, (w.Rack*3+4)/5); err == nil {
			g.soft = float64(HitRolls(w)) * (1 + float64(max(0, blast.Radius-inch))/float64(inch))
		}
		guns, heat = append(guns, g), heat+w.Heat
	}
	if cooling := p.Cooling() + 4; p.mech() && heat > cooling {
		for i := range guns {
			guns[i].soft *= float64(cooling) / float64(heat)
			guns[i].hard *= float64(cooling) / float64(heat)
		}
	}
	return guns
}

// trade estimates what two units would do to each other: damage, or figures. The enemy is taken to turn and face.
func (f *field) trade(mine, theirs posture) (deals, takes float64) {
	s := f.sight(mine.model, theirs.model)
	for _, g := range f.artillery(mine.piece) {
		number := combat.ArtilleryNumber(mine.Gunnery, s.Clear(), nil)
		deals += float64(combat.Odds(number.Total()) * float64(g.Weapon.Rings()[0]))
	}
	if !s.Clear() {
		return deals, 0
	}
	woods := max(0, s.LightWoods-edgeDepth).In(hexWidth) + 2*max(0, s.HeavyWoods-edgeDepth).In(hexWidth)
	ahead := mine.InArc(mine.heading, 2*halfArc, theirs.Point)
	return deals + f.expect(mine, theirs, s.Range, woods, ahead), f.expect(theirs, mine, s.Range, woods, true)
}

func (f *field) expect(from, to posture, distance Distance, woods int, ahead bool) (total float64) {
	if from.idle {
		return 0
	}
	number := woods + combat.MovementModifier(to.move.Hexes)
	if from.Squad == nil || to.Squad == nil || distance > pointBlank || from.place.Cover != to.place.Cover {
		number += to.shelter()
	}
	if to.move.Mode == combat.Jump {
		number++
	}
	if from.Squad == nil {
		_, moved := from.move.Modifier()
		number += moved
		if to.Squad != nil {
			number++
		}
	}
	for _, g := range f.battery(from.piece) {
		if ahead || g.turret {
			total += float64(g.expect(from, to, distance, number))
		}
	}
	if from.mech() && ahead && distance <= blowReach && to.Squad == nil {
		total += combat.Odds(from.Piloting-2+number) * float64(from.Design.Tons) / 5
	}
	if to.unarmored() {
		return min(total, float64(to.Squad.Strength()))
	}
	return total
}

func (g gunnery) expect(from, to posture, distance Distance, number int) float64 {
	ranges, effect := g.ranges, g.hard
	if to.Squad != nil {
		ranges = g.againstTroops
	}
	if to.unarmored() {
		effect = g.soft
	}
	for bracket, last := range ranges {
		if distance > last {
			continue
		}
		number += g.toHit + 2*bracket
		if from.Squad == nil {
			return effect * combat.Odds(number+max(0, g.minimum-distance.In(hexWidth)+1)*min(1, g.minimum))
		}
		if from.move.Mode == combat.Still || from.move.Mode == "" {
			effect *= 2
		}
		return effect * oddsOnD12(number)
	}
	return 0
}

func oddsOnD12(number int) float64 { return float64(min(max(13-number, 0), 12)) / 12 }
