package hex

import "math"

// March is the MP that a unit needs to reach the nearest of some goals, turning aside. It works
// outward from the goals only as far as it is asked about, which in a close fight is a few hexes.
type March struct {
	mover Mover
	// least holds, for each hex, the least MP found so far. Those up to settled are final.
	least   Grid[int32]
	settled int
	// waiting holds the hexes yet to be left, by their MP.
	waiting [][]Coord
}

const noWay = math.MaxInt32

// March begins one toward some goals.
func (m *Mover) March(goals []Coord) *March {
	march := &March{mover: Mover{Board: m.Board, Motive: m.Motive, Tons: m.Tons, Platoon: m.Platoon}, waiting: [][]Coord{goals}}
	march.least = NewGrid[int32](m.Board, noWay)
	for _, goal := range goals {
		march.least.Set(goal, 0)
	}
	return march
}

// From gives the MP from a hex, or false if there is no way from there.
func (m *March) From(at Coord) (mp int, ok bool) {
	if !m.mover.Board.Has(at) {
		return 0, false
	}
	for int(m.least.At(at)) > m.settled && m.settled < len(m.waiting) {
		m.spread()
	}
	mp = int(m.least.At(at))
	return mp, mp != noWay
}

// spread tries each step into the hexes that are the next MP away.
func (m *March) spread() {
	mp := m.settled
	for _, at := range m.waiting[mp] {
		if int(m.least.At(at)) < mp {
			continue
		}
		for f := range Facing(6) {
			from := at.Next(f)
			if !m.mover.Board.Has(from) || int(m.least.At(from)) <= mp+1 {
				continue
			}
			cost, open := m.mover.stride(from, f.Turn(3), mp == 0)
			if !open || mp+cost >= int(m.least.At(from)) {
				continue
			}
			m.least.Set(from, int32(mp+cost))
			for len(m.waiting) <= mp+cost {
				m.waiting = append(m.waiting, make([]Coord, 0, 16))
			}
			m.waiting[mp+cost] = append(m.waiting[mp+cost], from)
		}
	}
	m.settled++
}

// Marches gives a whole March at once. It leaves out hexes from which there is no way.
func (m *Mover) Marches(goals []Coord) map[Coord]int {
	march := m.March(goals)
	costs := make(map[Coord]int, len(m.Board.hexes))
	for at := range m.Board.All() {
		if mp, ok := march.From(at); ok {
			costs[at] = mp
		}
	}
	return costs
}

// stride is the MP for one hex of a march, if the way is open. A goal need not be enterable: being beside it is as good.
func (m *Mover) stride(from Coord, toward Facing, toGoal bool) (mp int, open bool) {
	start := Step{Action: Forward, Position: Position{At: from}}
	if m.Motive == VTOL {
		start.Elevation = 3 * maxLevel
	}
	step, why := m.enter(start, toward, Walk)
	if toGoal {
		return max(1, step.MP), why == "" || !m.Motive.Suits(m.Board.At(from.Next(toward)))
	}
	return max(1, step.MP), why == "" && !step.Meets(Overload)
}
