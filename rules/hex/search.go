package hex

import (
	"iter"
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
	nodes    []node
	best     map[uint64]int32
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
	s.waiting = make([][]int32, max(from.MP, m.allowance(mode, from)+slack)+1)
	s.offer(node{Step: from, parent: -1})
	return s
}

// key tells apart the states from which the onward costs differ.
func (s *search) key(step *Step) uint64 {
	key := uint64(step.Elevation)<<35 | uint64(step.At.Col)<<19 | uint64(step.At.Row)<<3 | uint64(step.Facing)
	unmoved := s.thorough && step.Action == ""
	for _, flag := range [...]bool{step.Prone, step.risen, step.favoured, step.Action == Exit, unmoved} {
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
	s.waiting[n.MP] = append(s.waiting[n.MP], int32(len(s.nodes)))
	s.nodes = append(s.nodes, n)
}

// all yields the index of each position's best node.
func (s *search) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for mp := range s.waiting {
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

func (s *search) expand(i int32) {
	from := s.nodes[i]
	try := func(action Action) obstacle {
		step, why := s.mover.take(from.Step, action, s.mode)
		if why != "" || step.MP > s.mover.allowance(s.mode, step)+s.slack {
			return why
		}
		n := node{Step: step, parent: i, risk: from.risk}
		if step.Hazard != "" || step.At != from.At && slices.Contains(s.mover.Mined, step.At) {
			n.risk += 100
		}
		if action == Backward {
			n.risk++
		}
		s.offer(n)
		return ""
	}
	if from.Prone {
		try(StandUp)
	} else if try(Forward) != "" && s.mover.Motive == VTOL {
		try(Climb)
	}
	try(TurnLeft)
	try(TurnRight)
	if s.mode == Walk && s.mover.Motive != Foot {
		try(Backward)
	}
	if s.mover.Motive == Quad {
		try(ShiftLeft)
		try(ShiftRight)
	}
	if s.thorough {
		for _, action := range [...]Action{GoProne, Climb, Descend, Exit} {
			try(action)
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

// Marches gives, for each hex, the MP that the motive type needs to reach the
// nearest goal, turning aside. It leaves out hexes from which there is no way.
func (m Motive) Marches(b *Board, goals []Coord) map[Coord]int {
	mover := Mover{Board: b, Motive: m}
	costs := make(map[Coord]int, len(b.hexes))
	waiting := [][]Coord{goals}
	for mp := 0; mp < len(waiting); mp++ {
		for _, at := range waiting[mp] {
			if _, done := costs[at]; done {
				continue
			}
			costs[at] = mp
			for f := range Facing(6) {
				from := Step{Action: Forward, Position: Position{At: at.Next(f), Elevation: 3 * maxLevel}}
				if _, done := costs[from.At]; done || !b.Has(from.At) {
					continue
				}
				// A goal need not be enterable: being beside it is as good.
				if step, why := mover.enter(from, f.Turn(3), Walk); why == "" || mp == 0 && !m.Suits(b.At(at)) {
					total := mp + max(1, step.MP)
					for len(waiting) <= total {
						waiting = append(waiting, nil)
					}
					waiting[total] = append(waiting[total], from.At)
				}
			}
		}
	}
	return costs
}
