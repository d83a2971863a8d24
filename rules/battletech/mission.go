package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules/hex"
	"adjutant/rules/regiment"
)

// This file shares out a scenario's tasks among the units that fight by role.

// watchRange is how near to the objective an enemy comes before its defenders go out to meet it.
const watchRange = 8

// objective is where an extraction's objective lies or will lie. It reports false if there is none on the ground.
func (f *field) objective() (hex.Coord, bool) {
	switch {
	case f.b.Scenario != regiment.Extraction || f.Carrier != "":
		return hex.Coord{}, false
	case f.b.Turn == 0:
		return f.scenario().prizeHex(), true
	}
	return f.Prize, f.Prize != hex.Coord{}
}

// fitFor lists a side's units that could stand on a hex and are not on their way home.
func (f *field) fitFor(side regiment.Role, at hex.Coord) []*piece {
	return slices.DeleteFunc(slices.Clone(f.Pieces), func(p *piece) bool {
		present := p.onMap() || f.b.Turn == 0 && p.unit.Fighting()
		return p.side() != side || !present || p.motive() == hex.VTOL || !p.motive().Suits(f.Board.At(at)) || p.Crippled()
	})
}

// guard is the defender that stands on the objective: the nearest, and of those the heaviest. It is nil if there is none.
func (f *field) guard(side regiment.Role) *piece {
	at, lies := f.objective()
	if !lies || side != regiment.Defender {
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

// runner is the attacker that could soonest fetch the objective and carry it home. It is nil if there is none.
func (f *field) runner(at hex.Coord) *piece {
	fit := f.fitFor(regiment.Attacker, at)
	if len(fit) == 0 {
		return nil
	}
	back := f.Board.Depth(at, f.scenario().home(regiment.Attacker))
	turns := func(p *piece) float64 {
		return float64(p.At.Distance(at)+back) / (0.1 + float64(max(p.MP().Run, p.MP().Jump)))
	}
	return slices.MinFunc(fit, func(a, b *piece) int { return cmp.Compare(turns(a), turns(b)) })
}

// keyEnemy is the enemy on which the scenario turns: the objective's carrier, or the one that stands on it. It may be nil.
func (f *field) keyEnemy(side regiment.Role) *piece {
	if f.b.Scenario != regiment.Extraction {
		return nil
	}
	for _, e := range f.enemiesOf(side) {
		if e.tag() == f.Carrier || f.Carrier == "" && e.At == f.Prize {
			return e
		}
	}
	return nil
}

// mission gives the errand that an extraction has for a unit that does not carry the objective. With none, it fights as it likes.
func (t tactician) mission(enemies []*piece) (errand, bool) {
	if key := t.f.keyEnemy(t.p.side()); key != nil {
		return errand{goals: []hex.Coord{key.At}, quarry: key}, true
	}
	at, lies := t.f.objective()
	if !lies {
		return errand{}, false
	}
	goThere := errand{goals: []hex.Coord{at}}
	if t.p.side() == regiment.Attacker {
		return goThere, t.f.runner(at) == t.p || len(enemies) == 0
	}
	if t.f.guard(regiment.Defender) == t.p {
		goThere.stay = t.p.At == at
		return goThere, true
	}
	threats := slices.DeleteFunc(slices.Clone(enemies), func(e *piece) bool { return e.At.Distance(at) > watchRange })
	if len(threats) == 0 {
		goThere.stay = t.p.At.Distance(at) <= watchRange/2
		return goThere, true
	}
	nearest := slices.MinFunc(threats, func(a, b *piece) int { return cmp.Compare(a.At.Distance(at), b.At.Distance(at)) })
	return errand{goals: []hex.Coord{nearest.At}, quarry: nearest}, true
}

// races reports whether the unit serves its side's aim by leaving the map.
func (t tactician) races() bool {
	_, race := t.f.scenario().wayOut()
	return race && t.p.side() == regiment.Attacker && (t.f.b.Scenario != regiment.Extraction || t.f.Carrier == t.p.tag())
}

// givesUp reports whether a unit that fights by role makes for home: its side has broken, or it is crippled.
// The last of a line's defenders stay however hurt, since they win by being there.
func (t tactician) givesUp() bool {
	side := t.p.side()
	switch {
	case t.races():
		return false // it has a way out already
	case t.f.b.Side(side).Broken:
		return true
	case !t.p.Crippled():
		return false
	}
	holdsLine := t.f.b.Scenario == regiment.HoldTheLine && side == regiment.Defender
	return !holdsLine || len(t.f.placed(func(q *piece) bool { return q.side() == side && !q.Crippled() })) > 0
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
