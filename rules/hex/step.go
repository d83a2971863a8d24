package hex

const onTheGround obstacle = "it must take off first, with U1"

// take gives the step that follows from one action, whatever MP is left.
func (m *Mover) take(s Step, action Action, mode Mode) (Step, obstacle) {
	switch {
	case s.Action == Exit:
		return s, "it has already left the map"
	case s.plunged:
		return s, "only a walking 'Mech can enter water, unless that one hex is its whole move"
	}
	risen := s.risen
	s.Action = action
	s.risks = risks{}
	s.risen = false
	if action == TurnLeft || action == TurnRight {
		if m.Motive == VTOL && s.Elevation == 0 {
			return s, onTheGround
		}
		return m.turn(s, risen), ""
	}
	s.least = false
	switch action {
	case StandUp, GoProne:
		return m.changeStance(s)
	case Climb, Descend:
		return m.changeElevation(s)
	}
	switch {
	case s.Prone:
		return s, "it is prone, and must stand first"
	case action == Exit && !m.Board.OnEdge(s.At):
		return s, "it can exit only from a hex on the map's edge"
	case action == Exit:
		s.MP++
		return s, ""
	case action == Backward && mode != Walk:
		return s, "only a walking unit can go backward"
	case action == Backward:
		return m.enter(s, s.Facing.Turn(3), mode)
	case action == Forward, action == ForwardUp, action == ForwardDown:
		s.least = s.MP == 0
		return m.enter(s, s.Facing, mode)
	case m.Motive != Quad:
		return s, "only a four-legged 'Mech can sidestep"
	}
	s.MP++
	return m.enter(s, s.Facing.Turn(action.hand()), mode)
}

// hand is -1 for an action to the left and 1 for one to the right.
func (a Action) hand() int {
	if a == TurnLeft || a == ShiftLeft {
		return -1
	}
	return 1
}

func (m *Mover) turn(s Step, risen bool) Step {
	if !risen && !m.troops() {
		s.MP++
		s.least = false
	}
	s.Facing = s.Facing.Turn(s.Action.hand())
	s.risen = risen
	if risen {
		s.heading = s.Facing
	}
	return s
}

func (m *Mover) changeStance(s Step) (Step, obstacle) {
	switch {
	case !m.Motive.mech():
		return s, "only a 'Mech can go prone or stand up"
	case s.Action == GoProne && s.Prone:
		return s, "it is already prone"
	case s.Action == GoProne:
		s.Prone = true
		s.MP++
		return s, ""
	case !s.Prone:
		return s, "it is already standing (to stay put, write hold)"
	case m.Grounded:
		return s, "it is too damaged to stand"
	}
	s.Prone = false
	s.risen = true
	s.heading = s.Facing
	s.MP += max(1, min(2, max(m.Walk, m.Run)))
	if !m.SureFooted {
		s.risks.add(Standing, 0)
	}
	return s, ""
}

func (m *Mover) changeElevation(s Step) (Step, obstacle) {
	if m.Motive != VTOL {
		return m.takeStairs(s)
	}
	s.MP++
	if s.Action == Climb {
		s.Elevation++
		return s, ""
	}
	t := m.Board.At(s.At)
	s.Elevation--
	if s.Elevation < t.Clearance() && (s.Elevation < 0 || !t.Airstrip()) {
		return s, "it cannot go any lower there"
	}
	return s, ""
}

// Clearance is the least elevation at which a VTOL flies over the hex.
func (t Terrain) Clearance() int { return t.top() - t.Level + 1 }

// Airstrip reports whether a VTOL can land in the hex.
func (t Terrain) Airstrip() bool {
	return t.Open() && t.Deck == 0 && t.Underfoot(Position{}).Depth == 0
}

// enter moves into the next hex.
func (m *Mover) enter(s Step, toward Facing, mode Mode) (Step, obstacle) {
	at := s.At.Next(toward)
	if !m.Board.Has(at) {
		return s, "that is off the map (to leave it, write exit)"
	}
	if m.room(at) == Barred {
		return s, "an enemy is in the way"
	}
	from, to := m.Board.Edit(s.At), m.Board.Edit(at)
	if m.Motive != VTOL && (from.layered() || to.layered() || s.Action == ForwardUp) {
		left := from.Underfoot(s.Position)
		if why := m.storey(&s, m.Motive.standsAt(&left), toward); why != "" {
			return s, why
		}
		entered := to.Underfoot(s.Position)
		from, to = &left, &entered
	}
	byRoad := to.Bridge || (from.Paved || from.Road.Has(toward)) && (to.Paved || to.Road.Has(toward.Turn(3)))
	cost, why := m.entryCost(to, byRoad)
	if why != "" {
		return s, why
	}
	s.plunged = to.Depth > 0 && m.Motive.mech() && mode != Walk && !byRoad
	if s.plunged && !s.least {
		return s, "only a walking 'Mech can enter water"
	}
	climb, why := m.changeLevel(&s, from, to)
	if why != "" {
		return s, why
	}
	m.swerve(&s, from, mode)
	s.Slide, s.heading = s.heading, s.Facing
	s.At = at
	m.arrive(&s, to, byRoad)
	if s.favoured {
		s.favoured = m.staysFavoured(to, byRoad)
	}
	backward := s.Action == Backward
	if backward != s.backward {
		s.Hexes = 0
	}
	s.MP += cost + climb + m.Murk
	s.Hexes++
	s.backward = backward
	return s, ""
}

// changeLevel gives the MP for going up or down. A VTOL flies level, so its elevation changes instead.
func (m *Mover) changeLevel(s *Step, from, to *Terrain) (int, obstacle) {
	if m.Motive == VTOL {
		if s.Elevation == 0 {
			return 0, onTheGround
		}
		s.Elevation += from.Level - to.Level
		if s.Elevation < to.Clearance() {
			return 0, "it is flying too low; climb first, with U"
		}
		return 0, ""
	}
	levels := abs(m.Motive.standsAt(to) - m.Motive.standsAt(from))
	switch {
	case levels > 0 && s.Action == Backward:
		return 0, "no unit can change level going backward"
	case levels > m.Motive.steepest():
		return 0, "the slope is too steep"
	case m.Motive.mech():
		return levels, ""
	}
	return 2 * levels, ""
}
