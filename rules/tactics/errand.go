package tactics

import (
	"cmp"
	"math"
	"slices"

	"adjutant/rules/regiment"
)

// errand is an intent as figures by which moves are compared. Each weight is for a share of the most that any move offers.
type errand struct {
	// left measures how far a point still is from the goal. With none, any place will do.
	left                      func(Point) float64
	haste, deal, dodge, cover float64
	// still keeps the unit where it is, and leaves lets it go off the map.
	still, leaves bool
	// flees makes it shun whatever else a move has to offer, such as setting down troops. Risks still count.
	flees bool
}

// Follow picks the move that best serves an intent.
func (a *Adviser) Follow(intent Intent) Prospect {
	prospects := a.Prospects()
	if len(prospects) == 0 {
		return Prospect{}
	}
	e := a.errandFor(intent)
	if i := slices.IndexFunc(prospects, func(p Prospect) bool { return p.Leaves }); e.leaves && i >= 0 {
		return prospects[i]
	}
	stay := prospects[0]
	prospects = slices.DeleteFunc(slices.Clone(prospects), func(p Prospect) bool { return p.Leaves || e.still && p.Point != stay.Point })
	if len(prospects) == 0 {
		return stay
	}
	return e.best(prospects)
}

func (e errand) best(prospects []Prospect) Prospect {
	const tiny = 1e-9
	left := make([]float64, len(prospects))
	mostDealt, mostTaken := tiny, tiny
	for i, p := range prospects {
		mostDealt, mostTaken = max(mostDealt, p.Deals), max(mostTaken, p.Takes)
		if e.left != nil {
			left[i] = e.left(Point{X: p.X + p.Lean.X, Y: p.Y + p.Lean.Y})
		}
	}
	nearest := slices.Min(left)
	stride := max(tiny, (slices.Max(left)-nearest)/2)
	best, bestScore := 0, math.Inf(-1)
	for i, p := range prospects {
		fight := e.deal*p.Deals/mostDealt - e.dodge*p.Takes/mostTaken
		if e.flees {
			p.Worth = min(p.Worth, -p.Worth)
		}
		score := fight + float64(e.cover*p.Cover) + p.Worth - e.haste*(left[i]-nearest)/stride
		if score > bestScore+tiny {
			best, bestScore = i, score
		}
	}
	return prospects[best]
}

func (a *Adviser) errandFor(intent Intent) errand {
	home := a.field.Board().OnEdge(Home(a.view, a.unit.Side), a.at)
	switch intent.Aim {
	case Advance:
		return errand{left: a.towardEnemy(intent), haste: 1.5, deal: 1, dodge: 0.1, cover: 0.1}
	case KeepRange:
		if !a.canHurt() {
			return errand{left: a.towardEnemy(intent), haste: 0.5, dodge: 1, cover: 0.1}
		}
		return errand{deal: 1, dodge: 0.9, cover: 0.1}
	case Seize:
		return errand{left: a.towardVictory(), haste: 3, deal: 0.5, dodge: 0.2, cover: 0.1}
	case TakeCover:
		return errand{deal: 0.1, dodge: 1, cover: 1}
	case FallBack:
		return errand{left: a.way(home, 0), haste: 1.5, deal: 0.5, dodge: 0.5, cover: 0.1, flees: true}
	case Withdraw:
		return errand{left: a.way(home, 0), haste: 5, dodge: 0.3, leaves: true, flees: true}
	case GoTo:
		if site, err := a.field.Find(intent.At); err == nil {
			return errand{left: a.way(site.Point, 0), haste: 100, deal: 0.5, dodge: 0.2}
		}
	case ByJudgement:
		return a.judgement(intent)
	}
	return errand{still: true, deal: 1, dodge: 0.5}
}

// judgement fights for the scenario's aim. A unit that can hurt nobody presses on, so that two careful sides still meet.
func (a *Adviser) judgement(intent Intent) errand {
	const lastTurns = 4
	attacks := a.unit.Side == regiment.Attacker
	late := a.view.Turn > lastTurn(a.view)-lastTurns
	e := errand{left: a.towardEnemy(intent), haste: 0.15, deal: 1, dodge: 0.45, cover: 0.1}
	switch goal := goalOf(a.view); {
	case a.view.Side(a.unit.Side).Broken:
		return a.errandFor(Intent{Aim: Withdraw})
	case goal == crossing && attacks, goal != crossing && late:
		return a.errandFor(Intent{Aim: Seize})
	case goal == crossing && a.field.Board().Cramped && len(a.enemies) > 0:
		return a.guardEdge()
	case goal == capture:
		e.left, e.haste = a.towardVictory(), 0.6
	}
	if !a.canHurt() {
		e.haste = 1
	}
	return e
}

// guardEdge waits for the nearest enemy where it would reach the home edge, so as to pin it there.
func (a *Adviser) guardEdge() errand {
	board := a.field.Board()
	landing := board.OnEdge(Home(a.view, a.unit.Side), a.enemies[0].at)
	return errand{left: a.way(landing, board.Near/2), haste: 1.5, deal: 1, dodge: 0.2, cover: 0.1}
}

func (a *Adviser) canHurt() bool {
	return slices.ContainsFunc(a.Prospects(), func(p Prospect) bool { return p.Deals > 0 })
}

// way measures to within some distance of a goal.
func (a *Adviser) way(goal Point, near float64) func(Point) float64 {
	measure := goal.Distance
	if finder, ok := a.field.(Pathfinder); ok {
		measure = finder.Way(a.unit, goal)
	}
	return func(from Point) float64 {
		if within(from.Distance(goal), near) {
			return 0
		}
		return measure(from)
	}
}

func (a *Adviser) towardEnemy(intent Intent) func(Point) float64 {
	if len(a.enemies) == 0 {
		return a.towardVictory()
	}
	named := slices.IndexFunc(a.enemies, func(e enemy) bool { return e.Tag == intent.Target })
	return a.way(a.enemies[max(0, named)].at, 0)
}

// towardVictory measures to the edge that the attacker must reach, or else to the nearest objective that no friend holds.
func (a *Adviser) towardVictory() func(Point) float64 {
	j := judge{b: a.view, field: a.field, board: a.field.Board()}
	if goalOf(a.view) == crossing || len(j.board.Objectives) == 0 {
		return a.way(j.board.OnEdge(Home(a.view, regiment.Defender), a.at), 0)
	}
	need := func(site Site) float64 {
		distance := a.at.Distance(site.Point)
		if j.holder(site) == a.unit.Side && !within(distance, j.board.Near) {
			return distance + j.board.NorthWest.Distance(j.board.SouthEast)
		}
		return distance
	}
	site := slices.MinFunc(j.board.Objectives, func(x, y Site) int { return cmp.Compare(need(x), need(y)) })
	return a.way(site.Point, j.board.Near)
}
