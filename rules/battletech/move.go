package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

type march struct {
	*piece
	Move
}

// moveAll moves a window's units one at a time. The initiative winner's go
// first, and a unit waits for the friend that is to leave its destination.
func (s *play) moveAll(step battle.Step, orders []battle.Order) {
	for _, tag := range step.Units {
		p := s.piece(tag)
		p.Trail = nil
		_, p.Unjamming = last[Unjam](orders, p)
	}
	for _, side := range []battle.Role{s.b.Initiative.Winner, s.b.Initiative.Winner.Opponent()} {
		var waiting []march
		for o, move := range battle.Each[Move](orders) {
			if p := s.piece(o.Unit); p.side() == side {
				waiting = append(waiting, march{p, move})
			}
		}
		for len(waiting) > 0 {
			i := max(0, slices.IndexFunc(waiting, func(m march) bool { return s.room(m.piece, m.To.At) == hex.Free }))
			s.move(waiting[i].piece, waiting[i].Move)
			waiting = slices.Delete(waiting, i, i+1)
		}
	}
	if step.Name == Movement && step.Last {
		// A unit that had no window, such as a wreck, would otherwise keep showing an old move.
		for _, p := range s.Pieces {
			if p.Move.Mode == combat.Still {
				p.Trail = nil
			}
		}
		s.beginDrops()
		s.sweep(s.everyone()...)
	}
	s.balance(s.everyone()...)
}

func (s *play) move(p *piece, move Move) {
	if !p.onMap() || p.Spent {
		return
	}
	path, err := s.driver(p).retrace(move)
	if err != nil {
		s.say(p, "holds, since its order (%s) is no longer possible", move.way())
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
	told, from := len(s.ref.Events), p.position()
	path, obstacle := s.clear(p, path)
	end, finished := s.follow(p, path)
	p.Momentum, p.Ramming = finished && obstacle == nil && momentum(m, path.Mode, end), move.Ramming
	s.note(p, describeMove(p, from)+blockedBy(p, finished, obstacle))
	// The move is told before what happened on the way.
	last := len(s.ref.Events) - 1
	s.ref.Events = slices.Insert(s.ref.Events[:last], told, s.ref.Events[last])
	s.ref.AfterMove(&p.Fighter)
	p.PilotingBonus = append(p.PilotingBonus, s.footing(p, p.At)...)
	s.balance(p)
	s.brief(p)
	if finished && obstacle == nil && p.onMap() && !p.Prone {
		s.leaveMap(p, end)
	}
	if finished && obstacle != nil && obstacle.hidden() && obstacle.side() != p.side() {
		s.ambush(obstacle, p)
	}
	s.sweep(p)
}

func describeMove(p *piece, from hex.Position) string {
	verb, stayed := string(p.Move.Mode)+"s", len(p.Trail) < 2
	switch vehicle := p.Design.Kind.IsVehicle(); {
	case stayed && from.Prone && !p.Prone:
		return "stands up in " + p.position().String()
	case stayed && from.Facing != p.Facing && !p.Prone:
		return fmt.Sprintf("turns in %s to face %s", p.At, p.Facing)
	case stayed:
		return "stays in " + p.position().String()
	case from.Prone:
		verb = "stands up and " + verb
	case p.Move.Mode == combat.Jump:
	case p.troops():
		verb = "moves"
	case vehicle && p.Move.Mode == combat.Walk:
		verb = "cruises"
	case vehicle && p.Move.Mode == combat.Run:
		verb = "flanks"
	}
	return fmt.Sprintf("%s to %s", verb, p.position())
}

func blockedBy(p *piece, finished bool, obstacle *piece) string {
	switch {
	case !finished || obstacle == nil:
		return ""
	case obstacle.hidden() && obstacle.side() == p.side():
		return ", stopping short"
	}
	return ", stopped short by " + obstacle.Tag
}

// clear cuts a path short where other units leave no way through or no room, and returns the first of them.
func (s *play) clear(p *piece, path hex.Path) (hex.Path, *piece) {
	var obstacle *piece
	lurking := func(other *piece) bool { return other.hidden() && other.side() != p.side() }
	stops := func(step hex.Step, ending bool) bool {
		others := s.occupants(step.At, p)
		room, i := roomAmong(p, others), slices.IndexFunc(others, lurking)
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
		if len(s.occupants(at, p)) == 0 && option.End.Hexes <= meant.Hexes && (steps == nil || at.Distance(meant.At) < steps[0].At.Distance(meant.At)) {
			steps = []hex.Step{option.End}
		}
	}
	return steps
}

// follow takes a path's steps until they end or something stops the unit.
func (s *play) follow(p *piece, path hex.Path) (end hex.Step, finished bool) {
	p.Trail, p.Jumped = []hex.Coord{p.At}, path.Mode == hex.Jump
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
	for len(p.Trail) > 1 && !p.Destroyed() && s.room(p, p.At) != hex.Free {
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
	passes := func() bool {
		return s.ref.Piloting(&p.Fighter, combat.Reason(step.Hazard), s.driver(p).hazardModifiers(step))
	}
	if step.Action == hex.StandUp {
		stood, turn := s.ref.Stand(&p.Fighter, s.footing(p, p.At))
		p.Facing = p.Facing.Turn(turn)
		if stood {
			s.ref.Events[len(s.ref.Events)-1].Major = false // the move's own line says so
		}
		return stood
	}
	if step.Hazard == hex.Skid || step.Hazard == hex.Sideslip {
		if margin := s.ref.Swerve(&p.Fighter, combat.Reason(step.Hazard), s.driver(p).hazardModifiers(step)); margin > 0 {
			s.slide(p, step, margin)
			return false
		}
	}
	entered := step.At != p.At
	s.put(p, step.At)
	p.Facing, p.Elevation, p.Prone, p.Move.Hexes = step.Facing, step.Elevation, step.Prone, step.Hexes
	p.Landed = p.Design.Kind == unit.VTOL && p.Elevation == 0
	if !entered {
		return true
	}
	p.Trail = append(p.Trail, step.At)
	mobility, going := p.MP().Walk, true
	switch t := s.Board.At(step.At); {
	case step.Hazard == hex.Wall && !passes():
		s.ref.Damage(&p.Fighter, combat.Harm{Cause: "the wall (a house figure)", Points: s.house(wallDamage) * int(t.Building), Group: 5})
	case (step.Hazard == hex.Wading || step.Hazard == hex.Rubble) && !passes():
		p.Facing, going = p.Facing.Turn(s.ref.Fall(&p.Fighter, 0)), false
	}
	if step.Hazard == hex.Wading {
		s.ref.Wade(&p.Fighter)
	}
	s.treadOn(p)
	return going && !p.Destroyed() && p.MP().Walk >= mobility && p.Phase.Toppled == ""
}

// slide is a skid for half the hexes moved, in which a 'Mech falls, or a sideslip by the roll's margin.
func (s *play) slide(p *piece, step hex.Step, margin int) {
	hexes, what := margin, "sideslips in %s"
	if step.Hazard == hex.Skid {
		hexes, what, p.Move.Skidded = (p.Move.Hexes+1)/2, "skids in %s: damage from sliding is left to the gamemaster", true
	}
	s.note(p, fmt.Sprintf(what, p.At))
	if p.Design.Kind == unit.Mech {
		p.Facing = p.Facing.Turn(s.ref.Fall(&p.Fighter, 0))
	}
	for ; hexes > 0 && !p.Destroyed(); hexes-- {
		if !s.shove(p, step.Slide) {
			s.note(p, fmt.Sprintf("slides no farther than %s: any collision is left to the gamemaster", p.At))
			return
		}
	}
}

// leaveMap takes off a unit that has stepped over the edge, or reached the exit in its written orders.
func (s *play) leaveMap(p *piece, end hex.Step) {
	switch trip := p.unit.Trip; {
	case trip != nil && hexOf(trip.Exit) == p.At && s.Carrier != p.tag():
		s.b.Depart(p.unit, s.report)
	case end.Action != hex.Exit:
	case s.scenario().escapes(p, p.At):
		p.Escaped = true
		s.say(p, "gets away")
		s.remove(p, battle.Withdrawn, "")
	default:
		s.say(p, "withdraws from the battle")
		s.remove(p, battle.Withdrawn, "")
	}
}
