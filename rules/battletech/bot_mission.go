package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules/hex"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

// This file shares out a mission's tasks among the units that fight by role. bot_errands.go says how each is carried out.

// watchRange is how near to a place an enemy comes before its defenders go out to meet it.
const watchRange = 8

// pressing lists a side's open objectives that decide the battle and can be worked toward now.
func (f *field) pressing(side regiment.Role) []aim {
	if f.Mission == nil && !slices.ContainsFunc(f.scenario().objectives(), mission.Objective.Departs) {
		return nil // the planner asks often, and most battles are plain fights
	}
	return slices.DeleteFunc(f.aims(), func(a aim) bool { return a.Side != side || !a.decisive() || a.Status != mission.Open || a.waits })
}

// mission gives the errand that the objectives have for a unit that is not on its way out. With none, it fights as it likes.
func (t tactician) mission(enemies []*piece) (errand, bool) {
	own, theirs := t.f.pressing(t.p.side()), t.f.pressing(t.p.side().Opponent())
	if slices.ContainsFunc(slices.Concat(own, theirs), func(a aim) bool { return a.marked == t.p && a.Goal != mission.Escort }) {
		return errand{goals: []hex.Coord{t.p.At}, wish: evading}, true
	}
	if holder := t.f.prizeHolder(t.p.side()); holder != nil {
		return pursuing(holder), true
	}
	for _, a := range own {
		if e, has := t.serve(a, enemies); has {
			return e, true
		}
	}
	for _, a := range theirs {
		if e, has := t.thwart(a, enemies); has {
			return e, true
		}
	}
	return t.sideTrip(enemies)
}

// serve gives the unit's part in one of its side's objectives.
func (t tactician) serve(a aim, enemies []*piece) (errand, bool) {
	switch mark := a.marked; {
	case a.HasPrize() && len(a.sites) > 0:
		return errand{goals: a.sites}, t.f.runner(a) == t.p || len(enemies) == 0
	case a.Goal == mission.Hold:
		return t.occupy(a)
	case a.Goal == mission.Scan && len(a.sites) > 0:
		return t.f.seeking(t.allotted(a.sites, a.Needed-a.Done), a.Radius()), true
	case a.Goal == mission.Destroy && len(a.sites) > 0:
		return t.f.razing(t.allotted(a.sites, 1)), true
	case mark != nil && mark.side() == t.p.side():
		return t.protect(mark, enemies)
	case mark != nil && a.Goal == mission.Capture && !mark.unit.Fighting():
		return errand{goals: []hex.Coord{mark.Afoot}}, t.f.Board.Has(mark.Afoot)
	case mark == nil || !mark.onMap():
		return errand{}, false
	case a.Goal == mission.Destroy:
		return pursuing(mark), true
	}
	return errand{goals: []hex.Coord{a.marked.At}, quarry: a.marked, wish: closing}, true
}

// thwart gives the unit's part in stopping one of the enemy's objectives.
func (t tactician) thwart(a aim, enemies []*piece) (errand, bool) {
	switch {
	case a.HasPrize() && len(a.sites) > 0:
		if t.f.guard(t.p.side()) == t.p {
			return errand{goals: a.sites, stay: t.p.At == a.sites[0]}, true
		}
		return t.watch(a.sites[0], enemies), !t.f.scenario().travels(t.p.side())
	case a.Departs():
		i := slices.IndexFunc(enemies, a.sends)
		if i < 0 {
			return errand{}, false
		}
		return t.block(enemies[i], t.f.wayOut(a).goals), true
	case a.Goal == mission.Hold:
		return t.occupy(a)
	case len(a.sites) > 0:
		return t.watch(nearestOf(t.p.At, a.sites), enemies), true
	case a.marked != nil && a.marked.side() == t.p.side():
		return t.protect(a.marked, enemies)
	case a.marked != nil && a.marked.onMap():
		return pursuing(a.marked), true
	}
	return errand{}, false
}

// sideTrip sends the fastest unit to scan a place that only pays, while the enemy is still far off.
func (t tactician) sideTrip(enemies []*piece) (errand, bool) {
	if t.f.Mission == nil || len(enemies) > 0 && t.p.At.Distance(enemies[0].At) <= springRange {
		return errand{}, false
	}
	for _, a := range t.f.aims() {
		if a.Side == t.p.side() && a.Goal == mission.Scan && a.Status == mission.Open && len(a.sites) > 0 {
			return t.f.seeking(nearestOf(t.p.At, a.sites), a.Radius()), t.f.pick(a.Side, mission.Fastest) == t.p
		}
	}
	return errand{}, false
}

func (t tactician) occupy(a aim) (errand, bool) {
	return t.f.seeking(t.allotted(a.sites, a.PlacesNeeded()), a.Radius()), t.p.motive() != hex.VTOL
}

// allotted gives the unit's place, when its side makes for so many of the nearest. Each place in turn takes whoever would be there soonest.
func (t tactician) allotted(sites []hex.Coord, wanted int) hex.Coord {
	units := t.f.placed(func(p *piece) bool { return p.side() == t.p.side() && (p == t.p || !p.Immobile()) })
	remoteness := func(at hex.Coord) (turns float64) {
		for _, p := range units {
			turns += p.turnsFor(p.At.Distance(at))
		}
		return turns
	}
	sites = slices.SortedStableFunc(slices.Values(sites), func(a, b hex.Coord) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	sites = sites[:max(1, min(wanted, len(sites)))]
	for round := range len(units) {
		at := sites[round%len(sites)]
		first := slices.MinFunc(units, func(a, b *piece) int {
			return cmp.Compare(a.turnsFor(a.At.Distance(at)), b.turnsFor(b.At.Distance(at)))
		})
		if first == t.p {
			return at
		}
		units = slices.DeleteFunc(units, func(p *piece) bool { return p == first })
	}
	return sites[0]
}

// turnsFor is how long the unit would take over so many hexes of open ground.
func (p *piece) turnsFor(hexes int) float64 {
	return float64(hexes) / (0.1 + float64(max(p.MP().Run, p.MP().Jump)))
}

// fitFor lists a side's units that could stand on a hex and are not on their way home.
func (f *field) fitFor(side regiment.Role, at hex.Coord) []*piece {
	return slices.DeleteFunc(slices.Clone(f.Pieces), func(p *piece) bool {
		present := p.onMap() || f.b.Turn == 0 && p.unit.Fighting() && !p.unit.IsLate() && !p.unit.Ambusher
		return p.side() != side || !present || p.motive() == hex.VTOL || !p.motive().Suits(f.Board.At(at)) || p.Crippled()
	})
}

// guard is the unit that stands on a prize which only the enemy wants: the nearest, and of those the heaviest. It is nil if there is none.
func (f *field) guard(side regiment.Role) *piece {
	at, lies := f.scenario().prize()
	if !lies || f.scenario().travels(side) || !f.scenario().travels(side.Opponent()) {
		return nil
	}
	fit := f.fitFor(side, at)
	if len(fit) == 0 {
		return nil
	}
	return slices.MinFunc(fit, func(a, b *piece) int {
		return cmp.Or(cmp.Compare(a.At.Distance(at), b.At.Distance(at)), cmp.Compare(b.Design.Tons, a.Design.Tons))
	})
}

// runner is the unit that could soonest fetch the prize and carry it home. It is nil if there is none.
func (f *field) runner(a aim) *piece {
	at := a.sites[0]
	fit := f.fitFor(a.Side, at)
	if len(fit) == 0 {
		return nil
	}
	back := f.Board.Depth(at, hex.Edge(a.Edge))
	turns := func(p *piece) float64 { return p.turnsFor(p.At.Distance(at) + back) }
	return slices.MinFunc(fit, func(a, b *piece) int { return cmp.Compare(turns(a), turns(b)) })
}

// prizeHolder is the enemy that carries the prize or stands on it. It may be nil.
func (f *field) prizeHolder(side regiment.Role) *piece {
	for _, e := range f.Pieces {
		if e.side() != side && e.onMap() && (e.tag() == f.Carrier || f.Carrier == "" && e.At == f.Prize) {
			return e
		}
	}
	return nil
}

// priority multiplies the worth of a shot at an enemy: up for one on which the mission turns, and to nothing for one that is wanted whole.
func (f *field) priority(e *piece) float64 {
	const key = 2
	side := e.side().Opponent()
	if e == f.prizeHolder(side) {
		return key
	}
	if !slices.ContainsFunc(f.Tallies, func(t tally) bool { return t.Marked == e.tag() }) {
		return 1
	}
	for i, o := range f.scenario().objectives() {
		switch t := f.tally(i); {
		case !o.Main || t.Marked != e.tag() || t.Status != mission.Open:
		case o.Side == side && o.Goal != mission.Destroy:
			return 0
		default:
			return 2 * key
		}
	}
	return 1
}

// race gives the errand of a unit that serves its side's aim by leaving the map, once it is time to set out.
func (t tactician) race() (errand, bool) {
	for _, a := range t.f.pressing(t.p.side()) {
		if !a.sends(t.p) {
			continue
		}
		e := t.f.wayOut(a)
		const roughGoing = 2
		e.leave = e.leave && t.f.b.Turn >= a.From
		return e, float64(t.f.b.Turn+1)+roughGoing*t.p.turnsFor(distanceTo(t.p.At, e.goals)) >= float64(a.From)
	}
	return errand{}, false
}

func (t tactician) races() bool {
	_, races := t.race()
	return races
}

// givesUp reports whether a unit that fights by role makes for home: its side has broken, or it is crippled.
// One that an objective needs stays however hurt, as do the last of a line's defenders, who win by being there.
func (t tactician) givesUp() bool {
	side := t.p.side()
	switch broken := t.f.b.Side(side).Broken; {
	case !broken && !t.p.Crippled(), t.races():
		return false
	case broken:
		return true
	}
	needed := func(a aim) bool {
		return a.Main && a.Status == mission.Open && (a.marked == t.p || a.Side == side && (a.Goal == mission.Reach || a.Share > 0))
	}
	if slices.ContainsFunc(t.f.aims(), needed) {
		return false
	}
	return !t.f.scenario().outlasts(side) || len(t.f.placed(func(q *piece) bool { return q.side() == side && !q.Crippled() })) > 0
}

// hasWayToWin reports whether the mission could still go a side's way without its having the better of the fight.
func (f *field) hasWayToWin(side regiment.Role) bool {
	// nearlyHeld is how many turns short of winning on time a side stays, whatever the odds.
	const nearlyHeld = 3
	turnsLeft := f.scenario().lastTurn() - f.b.Turn
	return slices.ContainsFunc(f.aims(), func(a aim) bool {
		switch {
		case !a.decisive() || a.Status != mission.Open:
			return false
		case a.HasPrize():
			return f.Carrier != ""
		case a.Goal == mission.Survive:
			return a.Side == side && a.Turns-f.b.Turn < nearlyHeld
		}
		return a.Departs() || a.Side == side && a.Goal != mission.Hold || turnsLeft < nearlyHeld
	})
}

// keepingCool lowers the usual heat ceiling to one that costs no MP, for a unit that has ground to cover and cannot spare any.
func (t tactician) keepingCool(order Standing) Standing {
	const fullSpeedHeat, slow, nearEnough = 4, 3, 3
	if order.Heat != nil || order.Stance != ByRole && order.Stance != Withdraw || !t.p.mech() || !t.p.onMap() {
		return order
	}
	enemies := t.f.enemies(t.p)
	lags := t.p.Design.Walk <= slow && len(enemies) > 0 &&
		t.p.At.Distance(enemies[0].At) > doctrineOf(t.p.Design.Role()).Range+nearEnough
	if !t.p.Immobilized() && (order.Stance == Withdraw || t.races() || lags || t.givesUp()) {
		order.Heat = new(fullSpeedHeat)
	}
	return order
}
