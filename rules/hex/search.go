package hex

import (
	"iter"
	"math"
	"slices"
)

// search finds the cheapest way to each position, cheapest first. Among ways of
// equal MP it takes the one with the fewest rolls, then the fewest steps backward.
type search struct {
	mover *Mover
	mode  Mode
	slack int
	// thorough also tries the steps that lead to no other hex: lying down, changing height and leaving the map.
	thorough bool
	// seeking is the leg that it is for, if any. A search goes onto a roof or overloads a bridge only to get there.
	seeking leg
	nodes   []node
	best    map[uint64]int32
	// waiting holds the nodes yet to be expanded, by their MP.
	waiting [][]int32
}

type node struct {
	Step
	parent int32
	risk   int32
}

// search begins one that may overspend the unit's MP by the slack.
func (m *Mover) search(from Step, mode Mode, slack int, thorough bool) *search {
	s := &search{mover: m, mode: mode, slack: slack, thorough: thorough, best: make(map[uint64]int32, 256), nodes: make([]node, 0, 256)}
	s.offer(node{Step: from, parent: -1})
	return s
}

// key tells apart the states from which the onward costs differ.
func (s *search) key(step *Step) uint64 {
	key := uint64(step.Elevation+step.Floor)<<35 | uint64(step.At.Col)<<19 | uint64(step.At.Row)<<3 | uint64(step.Facing)
	unmoved := s.thorough && step.Action == ""
	for _, flag := range [...]bool{step.Prone, step.Under, step.risen, step.favoured, step.least, step.plunged, step.Action == Exit, unmoved} {
		key <<= 1
		if flag {
			key++
		}
	}
	return key
}

func (s *search) offer(n node) {
	key := s.key(&n.Step)
	if i, seen := s.best[key]; seen {
		if rival := &s.nodes[i]; rival.MP < n.MP || rival.MP == n.MP && rival.risk <= n.risk {
			return
		}
	}
	s.best[key] = int32(len(s.nodes))
	for len(s.waiting) <= n.MP {
		s.waiting = append(s.waiting, nil)
	}
	s.waiting[n.MP] = append(s.waiting[n.MP], int32(len(s.nodes)))
	s.nodes = append(s.nodes, n)
}

// all yields the index of each position's best node.
func (s *search) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for mp := 0; mp < len(s.waiting); mp++ {
			slices.SortStableFunc(s.waiting[mp], func(a, b int32) int { return int(s.nodes[a].risk - s.nodes[b].risk) })
			// Free turns lengthen the list while it is being read.
			for n := 0; n < len(s.waiting[mp]); n++ {
				i := s.waiting[mp][n]
				if s.best[s.key(&s.nodes[i].Step)] != i {
					continue
				}
				if !yield(int(i)) {
					return
				}
				s.expand(i)
			}
		}
	}
}

// leastMayReach reports whether the hex sought is next to a unit that has yet to spend MP, and so may enter it at any cost.
func (s *search) leastMayReach(from Step) bool {
	return from.MP == 0 && from.At.Distance(s.seeking.to) == 1
}

// What a search holds against a step.
const (
	riskOfRoll     = 100
	riskOfBackward = 1
)

// try offers the step that an action leads to from a node, and says why if there is none at any cost.
func (s *search) try(i int32, action Action) obstacle {
	m, from := s.mover, &s.nodes[i]
	step, why := m.take(from.Step, action, s.mode)
	if why != "" || step.MP > m.allowance(s.mode, step.favoured)+s.slack && !m.affords(s.mode, &step) {
		return why
	}
	if step.Meets(Overload) && !s.thorough && step.At != s.seeking.to {
		return ""
	}
	n := node{Step: step, parent: i, risk: from.risk + riskOfRoll*int32(m.danger(&step, step.At != from.At))}
	if action == Backward {
		n.risk += riskOfBackward
	}
	s.offer(n)
	return ""
}

func (s *search) expand(i int32) {
	m, from := s.mover, s.nodes[i].Position
	if from.Prone {
		s.try(i, StandUp)
	} else if s.try(i, Forward) != "" && m.Motive == VTOL {
		s.try(i, Climb)
	}
	s.try(i, TurnLeft)
	s.try(i, TurnRight)
	if s.mode == Walk && m.Motive != Foot {
		s.try(i, Backward)
	}
	if m.Motive == Quad {
		s.try(i, ShiftLeft)
		s.try(i, ShiftRight)
	}
	if s.thorough {
		s.try(i, GoProne)
		s.try(i, Exit)
	}
	climbs := s.thorough || s.seeking.height != ""
	if s.thorough || m.Motive == Foot && (climbs || from.Floor > 0) {
		s.try(i, Climb)
		s.try(i, Descend)
	}
	if ahead := from.At.Next(from.Facing); m.Motive != VTOL && m.Board.Has(ahead) && m.Board.Edit(ahead).layered() {
		if climbs || m.Board.Edit(ahead).Bridge {
			s.try(i, ForwardDown)
			s.try(i, ForwardUp)
		}
	}
}

// steps traces the way to a node.
func (s *search) steps(i int) []Step {
	var steps []Step
	for n := s.nodes[i]; n.parent >= 0; n = s.nodes[n.parent] {
		steps = append(steps, n.Step)
	}
	slices.Reverse(steps)
	return steps
}

// Marches gives, for each hex, the MP that the unit needs to reach the
// nearest goal, turning aside. It leaves out hexes from which there is no way.
func (m *Mover) Marches(goals []Coord) map[Coord]int {
	b := m.Board
	mover := Mover{Board: b, Motive: m.Motive, Tons: m.Tons, Platoon: m.Platoon}
	costs := make(map[Coord]int, len(b.hexes))
	// offered holds, for each hex, the least MP found so far. It spares trying the ways that cannot be shorter.
	offered := slices.Repeat([]int{math.MaxInt}, len(b.hexes))
	waiting := [][]Coord{goals}
	for mp := 0; mp < len(waiting); mp++ {
		for _, at := range waiting[mp] {
			if _, done := costs[at]; done {
				continue
			}
			costs[at] = mp
			for f := range Facing(6) {
				from := at.Next(f)
				if !b.Has(from) || offered[b.index(from)] <= mp+1 {
					continue
				}
				cost, open := mover.stride(from, f.Turn(3), mp == 0)
				if !open {
					continue
				}
				offered[b.index(from)] = min(offered[b.index(from)], mp+cost)
				for len(waiting) <= mp+cost {
					waiting = append(waiting, nil)
				}
				waiting[mp+cost] = append(waiting[mp+cost], from)
			}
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
