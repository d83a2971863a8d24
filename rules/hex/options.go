package hex

import (
	"iter"
	"slices"
)

// Option is somewhere that a unit can end its move.
type Option struct {
	Mode Mode
	End  Step
	// Rolls counts the piloting rolls and known minefields on the way.
	Rolls int

	start  Position
	search *search
	node   int
}

// Path gives the way there.
func (o Option) Path() Path {
	path := Path{Mode: o.Mode, Start: o.start, Steps: []Step{o.End}}
	if o.search != nil {
		path.Steps = o.search.steps(o.node)
	}
	return path
}

// Aim narrows the options for a unit that only wants to get somewhere. It gives the facing in which to land in each hex.
type Aim func(Coord) Facing

// Options yields the ways in which the unit can end a move in one mode, the cheapest way to each.
//
// With no aim, that is every end that Plan accepts, once each. An aim leaves out the moves that end
// lying down, at a needless height or off the map, and the one that spends everything on the hex ahead.
func (m *Mover) Options(mode Mode, aim Aim) iter.Seq[Option] {
	switch {
	case mode == Jump:
		return m.landings(aim)
	case aim != nil:
		return m.overland(mode, false)
	}
	return func(yield func(Option) bool) {
		type ending struct {
			Position
			exits bool
		}
		seen := map[ending]bool{}
		for option := range m.overland(mode, true) {
			end := ending{option.End.Position, option.End.Action == Exit}
			if !seen[end] && !yield(option) {
				return
			}
			seen[end] = true
		}
		ahead, err := m.Plan(Course{Steps: []Action{Forward}}.Route())
		if err == nil && ahead.Mode == mode && !seen[ending{Position: ahead.End().Position}] {
			yield(m.oneStep(mode, ahead.End()))
		}
	}
}

func (m *Mover) overland(mode Mode, thorough bool) iter.Seq[Option] {
	return func(yield func(Option) bool) {
		if m.allowance(mode, Step{}) == 0 {
			return
		}
		s := m.search(m.start(), mode, 0, thorough)
		for i := range s.all() {
			n := s.nodes[i]
			if i == 0 || n.Action != Exit && n.At != m.From.At && m.room(n.At) != Free {
				continue
			}
			if !yield(Option{Mode: mode, End: n.Step, Rolls: int(n.risk / 100), start: m.From, search: s, node: i}) {
				return
			}
		}
	}
}

func (m *Mover) landings(aim Aim) iter.Seq[Option] {
	return func(yield func(Option) bool) {
		if m.Jump == 0 {
			return
		}
		for at := range m.Board.Within(m.From.At, m.Jump) {
			if at == m.From.At && aim != nil || m.mustHaveRoom(at) != nil {
				continue
			}
			step, why := m.land(at, North)
			if why != "" {
				continue
			}
			first, last := North, NorthWest
			if aim != nil {
				first = aim(at)
				last = first
			}
			for step.Facing = first; step.Facing <= last; step.Facing++ {
				if !yield(m.oneStep(Jump, step)) {
					return
				}
			}
		}
	}
}

func (m *Mover) oneStep(mode Mode, step Step) Option {
	option := Option{Mode: mode, End: step, start: m.From}
	if step.Hazard != "" || slices.Contains(m.Mined, step.At) {
		option.Rolls = 1
	}
	return option
}
