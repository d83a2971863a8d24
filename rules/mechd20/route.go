package mechd20

import (
	"slices"

	"adjutant/rules/hex"
)

// stand is a point in a piece's move.
type stand struct {
	at     hex.Coord
	facing hex.Facing
	// climbed counts levels, for infantry that may climb only so many.
	climbed int
	// dropped is set once it has passed the hex where its riders get down.
	dropped bool
}

// route is the cheapest way to a stand.
type route struct {
	stand
	from *route
	// mp is all that it costs, of which terrain is for the going and turning for turns and steps backward.
	mp, hexes, climb, terrain, turning int
}

// trail lists the hexes of a route, from the first.
func (r *route) trail() (hexes []hex.Coord) {
	for ; r != nil; r = r.from {
		hexes = append(hexes, r.at)
	}
	slices.Reverse(hexes)
	return slices.Compact(hexes)
}

// routes lists where a piece can end a move of so many MP, the cheapest first. With a drop, each passes through that hex.
func (f field) routes(p *piece, mp int, drop hex.Coord) (ends []*route) {
	others := f.crowdAround(p)
	start := &route{stand: stand{at: p.Hex, facing: p.Facing, dropped: !known(drop) || drop == p.Hex}}
	byCost := make([][]*route, max(0, mp)+1)
	byCost[0] = []*route{start}
	reached := map[stand]bool{}
	for cost := range byCost {
		for i := 0; i < len(byCost[cost]); i++ {
			r := byCost[cost][i]
			if reached[r.stand] {
				continue
			}
			reached[r.stand] = true
			if r.dropped && (r.at == p.Hex || f.fits(p, r.at, others)) {
				ends = append(ends, r)
			}
			for _, next := range f.onward(p, r, mp, others) {
				next.dropped = next.dropped || next.at == drop
				if !reached[next.stand] {
					byCost[next.mp] = append(byCost[next.mp], &next)
				}
			}
		}
	}
	return ends
}

// onward lists what one more step or turn can make of a route. A machine goes ahead, or backward for 1 MP more.
func (f field) onward(p *piece, r *route, mp int, others crowd) (next []route) {
	troops := p.Card.Kind == Infantry
	for way := range hex.Facing(6) {
		n := *r
		n.from = r
		switch {
		case troops || way == r.facing:
		case way == r.facing.Turn(3):
			n.turning++
			n.mp++
		case way == r.facing.Turn(1) || way == r.facing.Turn(-1):
			n.facing = way
			n.turning++
			n.mp++
			next = append(next, n)
			continue
		default:
			continue
		}
		n.at = r.at.Next(way)
		s, open := f.stepTo(p, r.at, n.at)
		n.hexes++
		n.climb += s.climb
		n.terrain += s.terrain
		n.mp += f.cost(s)
		if troops && !p.jumps() {
			n.climbed = n.climb
		}
		if troops && r.hexes == 0 && mp > 0 && s.climb <= highestClimb {
			n.mp = min(n.mp, mp) // infantry that can move at all can always go one hex
		}
		if open && n.climbed <= highestClimb && !others.bars(p, n.at) {
			next = append(next, n)
		}
	}
	return slices.DeleteFunc(next, func(n route) bool { return n.mp > mp })
}

// distances gives the MP from each hex to a goal, leaving out turns and other pieces.
func (f field) distances(p *piece, goal hex.Coord) map[hex.Coord]int {
	settled := map[hex.Coord]int{}
	byCost := [][]hex.Coord{{goal}}
	for cost := 0; cost < len(byCost); cost++ {
		for _, at := range byCost[cost] {
			if _, done := settled[at]; done {
				continue
			}
			settled[at] = cost
			for way := range hex.Facing(6) {
				from := at.Next(way)
				s, open := f.stepTo(p, from, at)
				if _, done := settled[from]; done || !f.Board.Has(from) || !open && at != goal {
					continue
				}
				total := cost + f.cost(s)
				byCost = append(byCost, make([][]hex.Coord, max(0, total+1-len(byCost)))...)
				byCost[total] = append(byCost[total], from)
			}
		}
	}
	return settled
}

// watch is the way that a piece would best face from a hex: toward the nearest enemy, or else away from its home edge.
func (f field) watch(p *piece, at hex.Coord) hex.Facing {
	var nearest *piece
	for _, u := range f.b.Units {
		e := f.piece(u.Tag)
		if u.Side != p.unit.Side && e.onGround() && e.Hex != at && (nearest == nil || at.Distance(e.Hex) < at.Distance(nearest.Hex)) {
			nearest = e
		}
	}
	if nearest == nil {
		return f.home(p.unit.Side).Inward()
	}
	return at.Toward(nearest.Hex)
}

// bestFacing picks, of some routes to one hex, the cheapest of those that end facing most nearly a given way.
func bestFacing(routes []*route, way hex.Facing) *route {
	off := func(r *route) int {
		right := int(r.facing.Turn(-int(way)))
		return min(right, 6-right)
	}
	return slices.MinFunc(routes, func(a, b *route) int { return off(a) - off(b) })
}
