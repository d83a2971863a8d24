package battletech

import (
	"math"

	"adjutant/rules/combat"
	"adjutant/rules/hex"
)

// The figures in this file are in the weigher's points, each worth one point of expected damage.

// errandFor says where an intent would have the unit. The enemy that it is toward is the first.
func (t tactician) errandFor(intent Intent, enemies []*piece) errand {
	switch {
	case intent.Aim == ByJudgement:
		e := t.errand(ByRole, enemies)
		e.boosts = true
		return e
	case intent.Aim == Retire:
		return t.f.scenario().leaveBy(t.f.scenario().home(t.p.side()))
	case intent.Aim == HoldGround, intent.Aim == GoTo && intent.At == t.p.At && intent.Facing == nil:
		return errand{stay: true}
	case intent.Aim == GoTo:
		return errand{goals: []hex.Coord{intent.At}, wish: arriving(intent)}
	case intent.Aim == TakeCover:
		return errand{goals: []hex.Coord{t.p.At}, wish: covering}
	case len(enemies) == 0 && intent.Aim == KeepRange:
		return errand{stay: true}
	case len(enemies) == 0:
		return t.errand(Advance, nil) // it goes looking
	}
	quarry := enemies[0]
	e := errand{goals: []hex.Coord{quarry.At}, quarry: quarry, wish: closing}
	switch intent.Aim {
	case Flank:
		e.wish = flanking
	case KeepRange:
		e.wish = keeping(intent.Range)
		if intent.Range == 0 {
			e.wish = keeping(bestRange(firepowerOf(t.p), firepowerOf(quarry)))
		}
	}
	return e
}

// wish scores the end of a move for an errand, given the damage that the unit may expect to deal and to take there.
type wish func(w *weigher, end hex.Step, dealt, taken float64) float64

// facingAway is what it costs to end a move turned from the quarry.
func (w *weigher) facingAway(end hex.Step) float64 {
	return 0.5 * float64(turnsBetween(end.Facing, end.At.Toward(w.errand.quarry.At)))
}

// gap is the distance to the quarry or, for a unit with no shot, the MP of the way round to it.
func (w *weigher) gap(end hex.Step, dealt float64) float64 {
	distance := float64(end.At.Distance(w.errand.quarry.At))
	if dealt > 0 {
		return distance
	}
	return max(distance, w.march(end.At))
}

func closing(w *weigher, end hex.Step, dealt, _ float64) float64 {
	const perHex = 3
	return -perHex*max(1, w.gap(end, dealt)) - w.facingAway(end)
}

// flanking works round the quarry to its rear, at short range.
func flanking(w *weigher, end hex.Step, dealt, _ float64) float64 {
	const perHex, perHexside, forRear, shortRange = 2, 3, 8, 3
	quarry := w.errand.quarry
	score := -perHex*max(shortRange, w.gap(end, dealt)) - w.facingAway(end)
	if end.At != quarry.At {
		score += perHexside * float64(turnsBetween(quarry.Facing, quarry.At.Toward(end.At)))
	}
	if dealt > 0 && sideStruck(quarry, end.At) == combat.Rear {
		score += forRear
	}
	return score
}

func keeping(hexes int) wish {
	const perHex, forNoShot = 4, 3
	return func(w *weigher, end hex.Step, dealt, _ float64) float64 {
		score := -perHex*math.Abs(float64(end.At.Distance(w.errand.quarry.At)-hexes)) - w.facingAway(end)
		if dealt == 0 {
			score -= forNoShot + 0.1*w.march(end.At)
		}
		return score
	}
}

// bestRange is the distance at which a unit's weapons do most for what the enemy's do to it. It is never closer than 3.
func bestRange(own, enemy firepower) int {
	const nearest, unarmed, usualModifiers = 3, 12, 2
	best, lead := unarmed, math.Inf(-1)
	for hexes := nearest; hexes <= own.reach(); hexes++ {
		dealt := own.at(hexes, usualModifiers)
		if margin := dealt - enemy.at(hexes, usualModifiers)/2; dealt > 0 && margin >= lead {
			best, lead = hexes, margin
		}
	}
	return best
}

// covering cares for the damage taken much more than for the damage dealt, and prefers ground that screens, near at hand.
func covering(w *weigher, end hex.Step, dealt, taken float64) float64 {
	const perScreen = 3
	score := -2*taken - dealt/2 + perScreen*float64(w.Board.At(end.At).Screen()) - 0.1*w.march(end.At)
	if len(w.foes) > 0 {
		score -= 0.5 * float64(turnsBetween(end.Facing, w.bestFacing(end.At)))
	}
	return score
}

// arriving lets no shot and no threat hold the unit back from a hex.
func arriving(intent Intent) wish {
	const perMP, perHexside, arrival = 10, 20, 100
	return func(w *weigher, end hex.Step, _, _ float64) float64 {
		switch {
		case end.At == intent.At && intent.Facing != nil:
			return arrival - perHexside*float64(turnsBetween(end.Facing, *intent.Facing))
		case end.At == intent.At:
			return arrival
		}
		return -perMP*w.march(end.At) - min(w.march(end.At.Next(end.Facing))-w.march(end.At), 2)
	}
}
