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
	// seeking is the leg that it is for, if any. A search goes onto a roof or overloads a bridge only to get there.
	seeking leg
	*Scratch
}

// Scratch is the memory that a search works in. The zero value is ready for use.
type Scratch struct {
	nodes []node
	// latest holds, for each hex and facing, one more than the index of its latest node. Hexes that are far apart share a place.
	latest [span * span * 6]int32
	// waiting holds the nodes yet to be expanded, by their MP.
	waiting [][]int32
}

// span is how many columns or rows apart those hexes are.
const span = 16

type node struct {
	Step
	key uint64
	// earlier is the node that was in the same place of latest before it, plus one.
	parent, earlier int32
	risk            int32
	// bettered marks a node to whose state a better way has been found.
	bettered bool
}

// search begins one that may overspend the unit's MP by the slack.
func (m *Mover) search(from Step, mode Mode, slack int, thorough bool) *search {
	s := &search{mover: m, mode: mode, slack: slack, thorough: thorough, Scratch: m.Scratch}
	if s.Scratch == nil {
		s.Scratch = &Scratch{}
	}
	s.nodes = slices.Grow(s.nodes[:0], 256)
	clear(s.latest[:])
	for mp := range s.waiting {
		s.waiting[mp] = s.waiting[mp][:0]
	}
	s.offer(&from, -1, 0)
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

func (s *search) offer(step *Step, parent, risk int32) {
	key := s.key(step)
	latest := &s.latest[(uint(step.At.Col)%span*span+uint(step.At.Row)%span)*6+uint(step.Facing)]
	for i := *latest; i > 0; i = s.nodes[i-1].earlier {
		rival := &s.nodes[i-1]
		if rival.key != key {
			continue
		}
		if rival.MP < step.MP || rival.MP == step.MP && rival.risk <= risk {
			return
		}
		rival.bettered = true
		break
	}
	for len(s.waiting) <= step.MP {
		s.waiting = append(s.waiting, make([]int32, 0, 32))
	}
	s.waiting[step.MP] = append(s.waiting[step.MP], int32(len(s.nodes)))
	s.nodes = append(s.nodes, node{Step: *step, key: key, parent: parent, earlier: *latest, risk: risk})
	*latest = int32(len(s.nodes))
}

// all yields the index of each position's best node.
func (s *search) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for mp := 0; mp < len(s.waiting); mp++ {
			slices.SortStableFunc(s.waiting[mp], func(a, b int32) int { return int(s.nodes[a].risk - s.nodes[b].risk) })
			// Free turns lengthen the list while it is being read.
			for n := 0; n < len(s.waiting[mp]); n++ {
				i := s.waiting[mp][n]
				if s.nodes[i].bettered {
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
	risk := from.risk + riskOfRoll*int32(m.danger(&step, step.At != from.At))
	if action == Backward {
		risk += riskOfBackward
	}
	s.offer(&step, i, risk)
	return ""
}

// spent reports whether a step leaves no MP for another. Troops turn for nothing, and so does a 'Mech that has just stood up.
func (s *search) spent(step *Step) bool {
	return step.MP > 0 && step.MP >= s.mover.allowance(s.mode, step.favoured)+s.slack && !step.risen && !s.mover.troops()
}

func (s *search) expand(i int32) {
	if s.spent(&s.nodes[i].Step) {
		return
	}
	m, from, last := s.mover, s.nodes[i].Position, s.nodes[i].Action
	if from.Prone {
		s.try(i, StandUp)
	} else if s.try(i, Forward) != "" && m.Motive == VTOL {
		s.try(i, Climb)
	}
	// To turn back gains nothing, but for a move that is to end where it began. The first node's turn was part of an earlier leg.
	anyTurn := s.thorough || i == 0
	if anyTurn || last != TurnRight {
		s.try(i, TurnLeft)
	}
	if anyTurn || last != TurnLeft {
		s.try(i, TurnRight)
	}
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
	steps := slices.Grow([]Step(nil), s.nodes[i].MP-s.nodes[0].MP) // most steps cost 1 MP
	for n := &s.nodes[i]; n.parent >= 0; n = &s.nodes[n.parent] {
		steps = append(steps, n.Step)
	}
	slices.Reverse(steps)
	return steps
}
