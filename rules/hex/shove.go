package hex

// Stumble is what a unit meets when it goes one hex against its will.
type Stumble struct {
	To Position
	// Rise is the levels up to where it would stand, or down if negative. Climb is the most that it can manage.
	Rise, Climb int
	// Cost is the MP that the ground would take.
	Cost int
	// OffMap is true beyond the edge, Wall of a building in the way, and Closed of terrain that the unit cannot enter.
	OffMap, Wall, Closed bool
	// Water is true if it would be in or on open water.
	Water bool
}

// Shoved says what lies one hex from the unit, in a direction that it has not chosen.
func (m *Mover) Shoved(toward Facing) Stumble {
	st := Stumble{To: m.From, Climb: m.Motive.steepest()}
	st.To.At, st.To.Floor, st.To.Under = m.From.At.Next(toward), 0, false
	if !m.Board.Has(st.To.At) {
		return Stumble{OffMap: true}
	}
	base, t := m.Motive.Base(m.Board, m.From), m.Board.At(st.To.At)
	if m.From.Elevation > 0 {
		st.To.Elevation = base - t.Level
		st.Closed, st.Cost = st.To.Elevation < t.Clearance(), 1
		return st
	}
	switch {
	case t.Building > 0 && (m.usesRoofs() || base >= t.roof()):
		st.To.Floor = min(max(0, base-t.Level), t.Floors)
	case t.Bridge:
		st.To.Under = base < t.Level+t.Deck && m.fitsUnder(&t)
	case t.Frozen():
		st.To.Under = m.From.Under && base < t.Level
	}
	ground := t.Underfoot(st.To)
	cost, why := m.entryCost(&ground, ground.Road != 0)
	st.Rise = m.Motive.standsAt(&ground) - base
	st.Cost, st.Closed = max(1, cost), why != ""
	st.Wall, st.Water = t.Indoors(st.To), ground.Depth > 0
	return st
}
