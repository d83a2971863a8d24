package hex

import (
	"iter"
)

// Option is somewhere that a unit can end its move.
type Option struct {
	Mode Mode
	End  Step
	// Rolls counts the hazards and known minefields on the way, the worst of them several times over.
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
// lying down, at a needless height or off the map, and those that bring down a roof or a bridge.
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
	}
}

func (m *Mover) overland(mode Mode, thorough bool) iter.Seq[Option] {
	return func(yield func(Option) bool) {
		// A unit that cannot run has a few moves that count as running.
		paces := []Mode{mode}
		if mode == Run && m.Run <= m.Walk {
			paces = append(paces, Walk)
		}
		for _, pace := range paces {
			if m.allowance(pace, false) > 0 && !m.searchOut(pace, mode, thorough, yield) {
				return
			}
		}
	}
}

// searchOut yields the moves at a pace that count as a mode, and reports whether more are wanted.
func (m *Mover) searchOut(pace, mode Mode, thorough bool, yield func(Option) bool) bool {
	s := m.search(m.start(), pace, 0, thorough)
	for i := range s.all() {
		n := &s.nodes[i]
		if i == 0 || m.countsAs(pace, &n.Step) != mode || n.Action != Exit && n.At != m.From.At && m.room(n.At) != Free {
			continue
		}
		if !yield(Option{Mode: mode, End: n.Step, Rolls: int(n.risk / riskOfRoll), start: m.From, search: s, node: i}) {
			return false
		}
	}
	return true
}

func (m *Mover) landings(aim Aim) iter.Seq[Option] {
	return func(yield func(Option) bool) {
		if m.Jump == 0 {
			return
		}
		for at := range m.Board.Within(m.From.At, m.Jump) {
			if at == m.From.At && aim != nil || at != m.From.At && m.room(at) != Free {
				continue
			}
			if !m.landIn(at, false, aim, yield) {
				return
			}
			if m.Motive == Foot && aim == nil && m.Board.Edit(at).Building > 0 && !m.landIn(at, true, aim, yield) {
				return
			}
		}
	}
}

// landIn yields the jumps to one hex, and reports whether more are wanted.
func (m *Mover) landIn(at Coord, roof bool, aim Aim, yield func(Option) bool) bool {
	step, why := m.land(at, North, roof)
	if why != "" || aim != nil && step.Meets(Overload) {
		return true
	}
	option := Option{Mode: Jump, End: step, Rolls: m.danger(&step, true), start: m.From}
	first, last := North, NorthWest
	if aim != nil {
		first = aim(at)
		last = first
	}
	for option.End.Facing = first; option.End.Facing <= last; option.End.Facing++ {
		if !yield(option) {
			return false
		}
	}
	return true
}
