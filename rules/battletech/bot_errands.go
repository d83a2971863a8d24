package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules/hex"
	"adjutant/rules/mission"
)

// This file has the errands of a mission. Its figures are in the weigher's points, each worth one point of expected damage.

func pursuing(e *piece) errand { return errand{goals: []hex.Coord{e.At}, quarry: e} }

// wayOut is the errand of leaving the map as an objective asks.
func (f *field) wayOut(a aim) errand {
	if !a.byLift() {
		return f.scenario().leaveBy(hex.Edge(a.Edge))
	}
	e := errand{wish: gathering}
	for _, at := range a.sites {
		e.goals = append(e.goals, f.seeking(at, a.Radius()).goals...)
	}
	return e
}

// seeking is the errand of ending the move within some hexes of a place, and fighting from there.
func (f *field) seeking(at hex.Coord, within int) errand {
	return errand{goals: slices.Collect(f.Board.Within(at, within)), wish: gathering}
}

func gathering(w *weigher, end hex.Step, _, _ float64) float64 {
	const arrival, perMP = 40, 6
	if left := w.march(end.At); left > 0 {
		return -perMP*left - min(w.march(end.At.Next(end.Facing))-left, 2)
	}
	return arrival - 0.5*float64(turnsBetween(end.Facing, w.bestFacing(end.At)))
}

// razing brings a unit to short range of a building, facing it and with a clear shot.
func (f *field) razing(at hex.Coord) errand {
	const shortRange, perMP, perHexside, forShot = 3, 4, 4, 20
	e, structure := f.seeking(at, shortRange), f.structureAt(at)
	building := f.figure(structure, structure.position())
	e.wish = func(w *weigher, end hex.Step, dealt, _ float64) float64 {
		score := -dealt - perMP*w.march(end.At) - perHexside*float64(max(0, turnsBetween(end.Facing, end.At.Toward(at))-1))
		if end.At != at && w.march(end.At) == 0 && !w.Board.Sight(w.figure(w.p, end.Position), building).Blocked {
			score += forShot
		}
		return score
	}
	return e
}

// targetBuildings lists those that a side has yet to bring down.
func (t tactician) targetBuildings() (sites []hex.Coord) {
	if t.f.Mission == nil {
		return nil
	}
	for _, a := range t.f.aims() {
		for _, at := range a.sites {
			if a.Side == t.p.side() && a.Goal == mission.Destroy && a.Status == mission.Open && !slices.Contains(sites, at) {
				sites = append(sites, at)
			}
		}
	}
	return sites
}

// IsTarget reports whether a hex has a building that the unit's side is to bring down.
func (a *Adviser) IsTarget(at hex.Coord) bool {
	return at != hex.Coord{} && slices.Contains(a.f.tactician(a.p).targetBuildings(), at)
}

// chooseDemolition picks the building of a main objective that the unit's fire would do most to bring down.
// Any fair shot at one is worth more than a shot at an enemy.
func (t tactician) chooseDemolition(order Standing, d declared) (best Fire, found bool) {
	if t.f.Mission == nil || t.p.hidden() {
		return best, false
	}
	const fairShot = 4
	share := 0.0
	for _, a := range t.f.pressing(t.p.side()) {
		for _, at := range a.sites {
			if a.Goal != mission.Destroy || at == t.p.At {
				continue
			}
			fire := Fire{Hex: at, Heat: new(order.ceiling()), Worst: cmp.Or(order.Worst, standingWorst)}
			damage := t.f.gunner(t.p).volley(d.with(fire)).expected()
			if part := damage / float64(t.f.Board.At(at).CF()); damage >= fairShot && part > share {
				best, share = fire, part
			}
		}
	}
	return best, share > 0
}

// evading keeps a hunted unit away from the enemy, and under cover.
func evading(w *weigher, end hex.Step, dealt, taken float64) float64 {
	const perHex, farEnough = 2, 8
	nearest := farEnough
	for i := range w.foes {
		nearest = min(nearest, end.At.Distance(w.foes[i].At))
	}
	return covering(w, end, dealt, taken) + perHex*float64(nearest)
}

// protect goes for the enemy that is nearest to a friend, or keeps by that friend while none is near.
func (t tactician) protect(ward *piece, enemies []*piece) (errand, bool) {
	if !ward.onMap() || ward == t.p {
		return errand{}, false
	}
	if threat := threatTo(ward.At, enemies); threat != nil {
		return pursuing(threat), true
	}
	const company = 3
	return t.f.seeking(cmp.Or(t.f.claimed[ward.tag()], ward.At), company), true
}

// threatTo is the enemy nearest to a place, or nil if none is within watchRange.
func threatTo(at hex.Coord, enemies []*piece) *piece {
	threats := slices.DeleteFunc(slices.Clone(enemies), func(e *piece) bool { return e.At.Distance(at) > watchRange })
	if len(threats) == 0 {
		return nil
	}
	return slices.MinFunc(threats, func(a, b *piece) int { return cmp.Compare(a.At.Distance(at), b.At.Distance(at)) })
}

// watch keeps near a place, and goes out to meet whoever comes to it.
func (t tactician) watch(at hex.Coord, enemies []*piece) errand {
	if threat := threatTo(at, enemies); threat != nil {
		return pursuing(threat)
	}
	return errand{goals: []hex.Coord{at}, stay: t.p.At.Distance(at) <= watchRange/2}
}

// block gets in the way of an enemy that is making for some hexes: beside it if it has moved, and otherwise where its move will end.
func (t tactician) block(runner *piece, exits []hex.Coord) errand {
	const perHex, inTheWay = 2, 4
	exit, lead := nearestOf(runner.At, exits), 1
	if t.f.mayMove(runner) {
		lead += runner.MP().Run
	}
	ahead, _ := t.f.Board.Nearest(exit, func(at hex.Coord) bool { return at.Distance(runner.At) <= lead })
	if t.p.At.Distance(ahead) > watchRange && t.p.At.Distance(exit) < ahead.Distance(exit) {
		return errand{stay: true} // it is coming this way, and a unit that stands shoots best
	}
	return errand{goals: []hex.Coord{ahead}, quarry: runner, wish: func(w *weigher, end hex.Step, _, _ float64) float64 {
		score := -perHex*w.march(end.At) - w.facingAway(end)
		if end.At.Distance(exit) < runner.At.Distance(exit) {
			score += inTheWay
		}
		return score
	}}
}
