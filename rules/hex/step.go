package hex

// take gives the step that follows from one action, whatever MP is left.
func (m *Mover) take(s Step, action Action, mode Mode) (Step, obstacle) {
	if s.Action == Exit {
		return s, "it has already left the map"
	}
	risen := s.risen
	s.Action = action
	s.Hazard = ""
	s.Modifier = 0
	s.risen = false
	switch action {
	case TurnLeft, TurnRight:
		return m.turn(s, risen), ""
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
	case action == Forward:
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
	if !risen && m.Motive != Foot {
		s.MP++
	}
	s.Facing = s.Facing.Turn(s.Action.hand())
	s.risen = risen
	s.turned = !risen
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
	s.MP += max(1, min(2, max(m.Walk, m.Run)))
	if !m.SureFooted {
		s.Hazard = Standing
	}
	return s, ""
}

func (m *Mover) changeElevation(s Step) (Step, obstacle) {
	if m.Motive != VTOL {
		return s, "only a VTOL can climb or descend"
	}
	s.MP++
	if s.Action == Climb {
		s.Elevation++
		return s, ""
	}
	t := m.Board.At(s.At)
	s.Elevation--
	if s.Elevation < t.Clearance() && (s.Elevation < 0 || !t.Open() || t.Depth > 0) {
		return s, "it cannot go any lower there"
	}
	return s, ""
}

// Clearance is the least elevation at which a VTOL flies over the hex.
func (t Terrain) Clearance() int { return t.top() - t.Level + 1 }

// enter moves into the next hex.
func (m *Mover) enter(s Step, toward Facing, mode Mode) (Step, obstacle) {
	at := s.At.Next(toward)
	if !m.Board.Has(at) {
		return s, "that is off the map (to leave it, write exit)"
	}
	if m.room(at) == Barred {
		return s, "an enemy is in the way"
	}
	from, to := m.Board.At(s.At), m.Board.At(at)
	byRoad := (from.Paved || from.Road.Has(toward)) && (to.Paved || to.Road.Has(toward.Turn(3)))
	cost, why := m.Motive.entryCost(to, byRoad)
	if why != "" {
		return s, why
	}
	if to.Depth > 0 && m.Motive.mech() && mode != Walk && s.MP > 0 {
		return s, "only a walking 'Mech can enter water"
	}
	climb, why := m.changeLevel(&s, from, to)
	if why != "" {
		return s, why
	}
	backward := s.Action == Backward
	if backward != s.backward {
		s.Hexes = 0
	}
	s.Hazard, s.Modifier = m.hazard(s, from, to, mode, byRoad)
	if s.Hazard != Skid && s.Hazard != Sideslip {
		s.Slide = toward
	}
	if m.onPavement(m.Board.At(m.From.At)) {
		s.favoured = s.favoured && byRoad && m.onPavement(to)
	} else {
		s.favoured = s.favoured && to.Woods > 0
	}
	s.At = at
	s.MP = s.MP + cost + climb
	s.Hexes = s.Hexes + 1
	s.backward = backward
	s.turned = false
	return s, ""
}

// changeLevel gives the MP for going up or down. A VTOL flies level, so its elevation changes instead.
func (m *Mover) changeLevel(s *Step, from, to Terrain) (int, obstacle) {
	if m.Motive == VTOL {
		if s.Elevation == 0 {
			return 0, "it must take off first, with U1"
		}
		s.Elevation += from.Level - to.Level
		if s.Elevation < to.Clearance() {
			return 0, "it is flying too low; climb first, with U"
		}
		return 0, ""
	}
	levels, most, each := abs(to.Level-from.Level), 1, 2
	if m.Motive.mech() {
		levels, most, each = abs(to.floor()-from.floor()), 2, 1
	}
	switch {
	case levels > 0 && s.Action == Backward:
		return 0, "no unit can change level going backward"
	case levels > most:
		return 0, "the slope is too steep"
	}
	return levels * each, ""
}

func (m *Mover) hazard(s Step, from, to Terrain, mode Mode, byRoad bool) (Hazard, int) {
	if swerving := s.turned && s.Hexes > 0 && mode != Walk; swerving && m.Motive != Foot {
		if m.Motive == Hover || m.Motive == VTOL {
			return Sideslip, 0
		}
		if from.Paved || from.Road != 0 && from.Surface == PavedRoad && byRoad {
			return Skid, skidModifier(s.Hexes)
		}
	}
	if to.Building > 0 && m.Motive != Foot && m.Motive != VTOL {
		return Wall, int(to.Building) - 1
	}
	if byRoad {
		return "", 0
	}
	return m.footing(to)
}

// footing is the roll that a 'Mech makes to keep its feet in the terrain.
func (m *Mover) footing(t Terrain) (Hazard, int) {
	switch {
	case m.Motive.mech() && t.Depth > 0:
		return Wading, min(t.Depth, 3) - 2
	case m.Motive.mech() && t.Rubble:
		return Rubble, 0
	}
	return "", 0
}

func skidModifier(hexes int) int {
	for _, band := range [...]struct{ upTo, modifier int }{{2, -1}, {4, 0}, {7, 1}, {10, 2}, {17, 4}, {24, 5}} {
		if hexes <= band.upTo {
			return band.modifier
		}
	}
	return 6
}
