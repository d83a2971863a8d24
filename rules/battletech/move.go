package battletech

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

type march struct {
	*piece
	Move
}

// moveAll moves a window's units one at a time. The initiative winner's go
// first, and a unit waits for the friend that is to leave its destination.
func (s *play) moveAll(step battle.Step, orders []turn.Order) {
	for _, tag := range step.Units {
		p := s.piece(tag)
		p.Trail = nil
		if _, declared := last[Unjam](orders, p); declared {
			p.Unjamming = true
		}
	}
	s.embark(orders)
	swarmed := s.beginSwerves(orders)
	for o, move := range battle.Each[Move](orders) {
		s.marches = append(s.marches, march{s.piece(o.Unit), move})
	}
	for _, side := range []regiment.Role{s.b.Favoured(), s.b.Favoured().Opponent()} {
		for i := s.nextMarch(side); i >= 0; i = s.nextMarch(side) {
			m := s.marches[i]
			s.marches = slices.Delete(s.marches, i, i+1)
			s.move(m.piece, m.Move)
		}
	}
	s.shakeSwarms(step.Units, swarmed)
	s.disembark(orders)
	if step.Name == Movement && step.Last {
		// A unit that had no window, such as a wreck, would otherwise keep showing an old move.
		for _, p := range s.Pieces {
			if p.Move.Mode == combat.Still {
				p.Trail = nil
			}
		}
		s.beginDrops()
		for _, p := range s.everyone() {
			s.braveFire(p)
		}
		s.sweep(s.everyone()...)
	}
	s.balance(s.everyone()...)
}

// nextMarch finds a side's first move whose destination is free, or else its first, or else gives -1.
func (s *play) nextMarch(side regiment.Role) int {
	if i := slices.IndexFunc(s.marches, func(m march) bool { return m.side() == side && s.room(m.piece, m.To.At) == hex.Free }); i >= 0 {
		return i
	}
	return slices.IndexFunc(s.marches, func(m march) bool { return m.side() == side })
}

func (s *play) move(p *piece, move Move) {
	if !p.onMap() || p.Spent {
		return
	}
	path, err := s.driver(p).retrace(move)
	if err != nil {
		s.say(p, MoveLapsed{Unit: p.tag(), Order: move})
		return
	}
	if len(path.Steps) == 0 {
		s.leaveMap(p, path.End())
		return
	}
	s.tell()
	s.b.Reveal(p.unit, s.report)
	m := s.driver(p).mover(move.MASC)
	if move.MASC && !s.ref.MASC(&p.Fighter) {
		s.balance(p)
		return
	}
	told := len(s.ref.Events)
	from := p.position()
	path, obstacle := s.clear(p, path)
	end, finished := s.follow(p, path)
	p.Momentum = finished && obstacle == nil && momentum(m, path.Mode, end)
	p.Ramming = move.Ramming
	moved := Moved{Unit: p.tag(), UnitKind: p.Design.Kind, Mode: p.Move.Mode, From: from, To: p.position(), Trail: slices.Clone(p.Trail)}
	moved.Short = finished && obstacle != nil
	if moved.Short && (!obstacle.hidden() || obstacle.side() != p.side()) {
		moved.StoppedBy = obstacle.tag()
	}
	// The move is told before what happened on the way.
	s.ref.Events = slices.Insert(s.ref.Events, told, combat.Event{Unit: p.Tag, Fact: moved, Major: true})
	if finished {
		s.ref.StrainLegs(&p.Fighter, p.LegStrain(p.Move.Mode, end.MP, move.MASC))
	}
	s.ref.AfterMove(&p.Fighter)
	p.PilotingBonus = append(p.PilotingBonus, s.footing(p, p.At)...)
	s.balance(p)
	s.brief(p)
	if !finished { // it may have run into others, or brought something down on them
		s.balance(s.everyone()...)
	}
	if finished && obstacle == nil && p.onMap() && !p.Prone {
		s.leaveMap(p, end)
	}
	if finished && obstacle != nil && obstacle.hidden() && obstacle.side() != p.side() {
		s.ambush(obstacle, p)
	}
	s.sweep(p)
}

// clear cuts a path short where other units leave no way through or no room, and returns the first of them.
func (s *play) clear(p *piece, path hex.Path) (hex.Path, *piece) {
	var obstacle *piece
	lurking := func(other *piece) bool { return other.hidden() && other.side() != p.side() }
	stops := func(step hex.Step, ending bool) bool {
		others := s.occupants(step.At, p)
		room := roomAmong(p, others)
		i := slices.IndexFunc(others, lurking)
		if step.At == p.At || room != hex.Barred && (room == hex.Free || !ending) && (i < 0 || step.Elevation > 0) {
			return false
		}
		if obstacle == nil {
			obstacle = others[max(0, i)]
		}
		return true
	}
	if path.Mode == hex.Jump {
		if stops(path.End(), true) {
			path.Steps = s.landShort(p, path.End())
		}
		return path, obstacle
	}
	if i := slices.IndexFunc(path.Steps, func(step hex.Step) bool { return stops(step, false) }); i >= 0 {
		path.Steps = path.Steps[:i]
	}
	for len(path.Steps) > 0 && path.End().Action != hex.Exit && stops(path.End(), true) {
		path.Steps = path.Steps[:len(path.Steps)-1]
	}
	return path, obstacle
}

// landShort finds the empty hex nearest to the one that a jump was meant for.
func (s *play) landShort(p *piece, meant hex.Step) (steps []hex.Step) {
	for option := range s.driver(p).mover(false).Options(hex.Jump, func(hex.Coord) hex.Facing { return meant.Facing }) {
		at := option.End.At
		nearer := steps == nil || at.Distance(meant.At) < steps[0].At.Distance(meant.At)
		if nearer && len(s.occupants(at, p)) == 0 && option.End.Hexes <= meant.Hexes {
			steps = []hex.Step{option.End}
		}
	}
	return steps
}

// follow takes a path's steps until they end or something stops the unit.
func (s *play) follow(p *piece, path hex.Path) (end hex.Step, finished bool) {
	p.Trail = []hex.Coord{p.At}
	p.Jumped = path.Mode == hex.Jump
	p.Move = combat.Movement{Mode: combat.Mode(path.Mode)}
	finished = !slices.ContainsFunc(path.Steps, func(step hex.Step) bool { return !s.take(p, step) })
	if finished && path.End().Action == hex.Exit {
		return path.End(), true
	}
	s.makeRoom(p)
	return path.End(), finished
}

// makeRoom backs a unit up along its trail, if it has come to rest in a hex that is full.
func (s *play) makeRoom(p *piece) {
	for len(p.Trail) > 1 && p.onMap() && !p.Destroyed() && s.room(p, p.At) != hex.Free {
		p.Trail = p.Trail[:len(p.Trail)-1]
		s.put(p, p.Trail[len(p.Trail)-1])
		p.Move.Hexes = max(0, p.Move.Hexes-1)
		if p.Elevation > 0 {
			p.Elevation = max(p.Elevation, s.Board.At(p.At).Clearance())
		}
	}
}

// take makes one step, and reports whether the unit can go on.
func (s *play) take(p *piece, step hex.Step) bool {
	if step.Action == hex.StandUp {
		stood, turn := s.ref.Stand(&p.Fighter, s.footing(p, p.At))
		p.Facing = p.Facing.Turn(turn)
		if stood {
			s.ref.Events[len(s.ref.Events)-1].Major = false // the move's own line says so
		}
		return stood
	}
	if !s.corners(p, step) {
		return false
	}
	left := p.At
	entered := step.At != left
	s.place(p, step.Position)
	p.Facing = step.Facing
	p.Elevation = step.Elevation
	p.Prone = step.Prone
	p.Move.Hexes = step.Hexes
	p.Landed = p.Design.Kind == unit.VTOL && p.Elevation == 0
	if entered {
		p.Trail = append(p.Trail, step.At)
		s.brief(p)
	}
	mobility := p.MP().Walk
	going := s.arrives(p, step, entered || p.Jumped)
	s.ref.Wade(&p.Fighter)
	s.drownSwarm(p)
	if entered {
		s.treadOn(p)
		s.crossFire(p, left)
	}
	return going && !p.Destroyed() && p.MP().Walk >= mobility && p.Phase.Toppled == ""
}

// corners rolls for a unit that leaves a hex after turning in it, and reports whether it holds its course.
func (s *play) corners(p *piece, step hex.Step) bool {
	for _, risk := range step.Risks() {
		if !risk.Hazard.Swerve() {
			continue
		}
		if margin := s.ref.Swerve(&p.Fighter, combat.Reason(risk.Hazard.String()), s.driver(p).hazardModifiers(step, risk)); margin > 0 {
			s.slide(p, step.Slide, risk.Hazard, margin)
			return false
		}
	}
	return true
}

// arrives plays each hazard of the place that a step has come to, and reports whether the unit can go on.
func (s *play) arrives(p *piece, step hex.Step, entered bool) bool {
	if s.giveWay(p.At) || entered && !s.iceHolds(p, p.Jumped) {
		return false
	}
	going := true
	for _, risk := range step.Risks() {
		if !p.Destroyed() && (going || risk.Hazard == hex.Bog) {
			going = s.face(p, step, risk) && going
		}
	}
	return going
}

// leaveMap takes off a unit that has stepped over the edge, or reached the exit in its written orders.
func (s *play) leaveMap(p *piece, end hex.Step) {
	switch trip := p.unit.Trip; {
	case trip != nil && hexOf(trip.Exit) == p.At && s.Carrier != p.tag():
		s.b.Trips().Depart(p.unit, s.report)
	case end.Action != hex.Exit:
	case s.escapes(p, p.At):
		p.Escaped = true
		s.say(p, Incident{Unit: p.tag(), What: gotAway})
		s.remove(p, battle.Withdrawn, "")
	default:
		s.say(p, Incident{Unit: p.tag(), What: withdrew})
		s.remove(p, battle.Withdrawn, "")
	}
}
