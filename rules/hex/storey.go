package hex

// This file picks the height at which a step enters a hex that has more than one: a building, a bridge or frozen water.

// storey sets the floor of a step's position, or puts it underneath. The unit comes from a level, across a hexside.
func (m *Mover) storey(s *Step, base int, toward Facing) obstacle {
	from, to := m.Board.Edit(s.At), m.Board.Edit(s.At.Next(toward))
	indoors := from.Indoors(s.Position)
	fromRoof := s.Floor > 0 && !indoors
	below := s.Under
	s.Floor, s.Under = 0, false
	switch {
	case indoors && to.Level > base:
		return "the ground outside that wall is above its floor"
	case to.Bridge:
		return m.cross(s, to, base, toward, below)
	case to.Building == 0 && s.Action == ForwardUp:
		return "there is no roof or bridge ahead"
	case to.Building == 0:
		s.Under = to.Frozen() && to.Depth > 1 && m.Motive.mech() && (below || s.Action == ForwardDown || to.Level-base > 2)
	case s.Action == ForwardUp || fromRoof && m.Motive.mech() && s.Action != ForwardDown:
		s.Floor = to.Floors
	default:
		s.Floor = min(max(0, base-to.Level), to.Floors)
	}
	if s.Floor > 0 && !m.usesRoofs() {
		return "vehicles stay on a building's ground floor"
	}
	return ""
}

func (m *Mover) usesRoofs() bool { return m.Motive.mech() || m.Motive == Foot }

// cross takes a unit onto a bridge's deck, which is entered by its ends, or else under it.
func (m *Mover) cross(s *Step, to *Terrain, base int, toward Facing, below bool) obstacle {
	deck := to.Level + to.Deck
	fits := m.fitsUnder(to)
	// A deck that is level with dry ground is a road like any other, and so is one level with water for a hovercraft.
	atEnd := to.Road.Has(toward.Turn(3)) || to.Deck == 0 && (to.Depth == 0 || m.Motive == Hover)
	switch {
	case s.Action == ForwardUp && !atEnd:
		return "a bridge is entered by its ends"
	case s.Action == ForwardUp:
	case s.Action == ForwardDown && !fits:
		return "there is no room under the bridge"
	case fits && (s.Action == ForwardDown || !atEnd || below || deck-base > m.Motive.steepest()):
		s.Under = true
	case !atEnd:
		return "a bridge is entered by its ends, and there is no room under this one"
	}
	return ""
}

// fitsUnder reports whether the unit's top would be below a bridge's deck.
func (m *Mover) fitsUnder(t *Terrain) bool {
	beneath := t.Underfoot(Position{Under: true})
	top := m.Motive.standsAt(&beneath)
	if m.Motive.mech() {
		top++
	}
	return top < t.Level+t.Deck
}

// takeStairs has infantry go up or down a floor.
func (m *Mover) takeStairs(s Step) (Step, obstacle) {
	t := m.Board.Edit(s.At)
	s.MP++
	if s.Action == Climb {
		s.Floor++
	} else {
		s.Floor--
	}
	switch {
	case m.Motive != Foot || t.Building == 0:
		return s, "only a VTOL, or infantry in a building, can climb or descend"
	case s.Floor < 0:
		return s, "it is on the ground floor"
	case s.Floor > t.Floors:
		return s, "it is on the roof"
	case m.overloads(t, s.Position):
		s.risks.add(Overload, 0)
	}
	return s, ""
}
