package hex

import (
	"fmt"
	"slices"

	"adjutant/rules"
)

// Plan turns a route into a legal path, or says why there is none. If the route
// names no mode it takes the first that will do of walking, running and, for a
// route to a hex, jumping.
func (m *Mover) Plan(route Route) (Path, error) {
	if len(route.legs) == 0 {
		return Path{Start: m.From}, nil
	}
	for _, l := range route.legs {
		if l.to != (Coord{}) {
			if err := m.Board.MustHave(l.to); err != nil {
				return Path{}, err
			}
		}
	}
	if route.Mode != Still {
		return m.planAs(route, route.Mode)
	}
	path, err := m.planAs(route, Walk)
	if err == nil {
		return path, nil
	}
	if m.Run > m.Walk {
		path, runErr := m.planAs(route, Run)
		if runErr == nil {
			return path, nil
		}
		if !slices.Contains(route.legs, leg{action: Backward}) {
			err = runErr
		}
	}
	if route.toOneHex() && m.Jump > 0 {
		// A jump that brings a roof down has to be asked for.
		if path, jumpErr := m.planJump(route); jumpErr == nil && !path.Steps[0].Meets(Overload) {
			return path, nil
		}
	}
	return Path{}, err
}

func (m *Mover) planAs(route Route, mode Mode) (Path, error) {
	if m.allowance(mode, false) == 0 {
		// Some moves count as a run even for a unit that cannot otherwise run.
		if mode == Run {
			if path, err := m.planAs(route, Walk); err == nil && path.Mode == Run {
				return path, nil
			}
		}
		if m.Walk == 0 && m.Jump == 0 {
			return Path{}, rules.Refuse("It has no MP, and can only hold.")
		}
		return Path{}, rules.Refuse("It cannot %s.", mode)
	}
	if mode == Jump {
		return m.planJump(route)
	}
	path := Path{Mode: mode, Start: m.From}
	at := m.start()
	for _, l := range route.legs {
		steps, err := m.follow(at, l, mode)
		if err != nil {
			return Path{}, err
		}
		path.Steps = append(path.Steps, steps...)
		if len(steps) > 0 {
			at = path.End()
		}
	}
	if len(path.Steps) == 0 {
		return Path{Start: m.From}, nil
	}
	if !m.affords(mode, &at) {
		return Path{}, rules.Refuse("That takes %d MP (%s), and it has %s.", at.MP, path.Course().stepsText(), m.speeds())
	}
	path.Mode = m.countsAs(mode, &at)
	if at.Action == Exit {
		return path, nil
	}
	return path, m.mustHaveRoom(at.At)
}

func (m *Mover) mustHaveRoom(at Coord) error {
	if at != m.From.At && m.room(at) != Free {
		return rules.Refuse("There is no room to stop in %s. A hex holds one 'Mech, and two units of a side.", at)
	}
	return nil
}

func (m *Mover) speeds() string {
	var speeds []string
	for _, mode := range []Mode{Walk, Run, Sprint, Jump} {
		if mp := m.allowance(mode, false); mp > 0 && (mode != Run || mp > m.Walk) {
			speeds = append(speeds, fmt.Sprintf("%d to %s", mp, mode))
		}
	}
	return rules.OneOf(speeds)
}

// follow gives the steps of one leg.
func (m *Mover) follow(from Step, l leg, mode Mode) ([]Step, error) {
	if l.action != "" {
		step, why := m.take(from, l.action, mode)
		if why != "" {
			return nil, rules.Refuse("It cannot take the step %s at %s: %s.", l.action, from.Position, why)
		}
		return []Step{step}, nil
	}
	if l.to == (Coord{}) {
		l.to = from.At
	}
	t := m.Board.At(l.to)
	if why := m.Motive.bars(t.Underfoot(Position{})); why != "" && l.to != from.At {
		return nil, rules.Refuse("It cannot enter %s: %s.", l.to, why)
	}
	if l.to != from.At && m.room(l.to) == Barred {
		return nil, m.mustHaveRoom(l.to)
	}
	// Looking somewhat beyond the unit's MP lets a refusal say what the move would cost.
	const beyond = 12
	s := m.search(from, mode, beyond, false)
	s.seeking = l
	dearer := -1
	for i := range s.all() {
		end := &s.nodes[i].Step
		if end.At != l.to || l.faces && end.Facing != l.facing || !l.suits(t, end.Position) {
			continue
		}
		if m.affords(mode, end) {
			return s.steps(i), nil
		}
		if dearer < 0 {
			dearer = i
		}
		if end.MP > m.allowance(mode, from.favoured) && !s.leastMayReach(from) {
			break
		}
	}
	if dearer < 0 {
		return nil, rules.Refuse("It has no way to %s this turn, with %s.", l.to, m.speeds())
	}
	return s.steps(dearer), nil
}

// planJump lands where the route ends. Steps only point out the hex and facing.
func (m *Mover) planJump(route Route) (Path, error) {
	end := m.From
	roof := false
	for _, l := range route.legs {
		roof = roof || l.height == onTop || l.action == ForwardUp
		switch l.action {
		case Forward, ForwardUp, ForwardDown:
			end.At = end.At.Next(end.Facing)
		case Backward:
			end.At = end.At.Next(end.Facing.Turn(3))
		case TurnLeft, TurnRight:
			end.Facing = end.Facing.Turn(l.action.hand())
		case "":
			if l.to != (Coord{}) {
				end.At, end.Facing = l.to, m.From.At.Toward(l.to)
			}
			if l.faces {
				end.Facing = l.facing
			}
		default:
			return Path{}, rules.Refuse("A jump cannot include “%s”. Give the hex and facing to land in.", l.action)
		}
	}
	if !m.Board.Has(end.At) {
		return Path{}, rules.Refuse("That jump would land off the map.")
	}
	step, why := m.land(end.At, end.Facing, roof)
	if why != "" {
		return Path{}, rules.Refuse("It cannot jump to %s: %s.", end.At, why)
	}
	if step.MP > m.Jump {
		return Path{}, rules.Refuse("%s is %d hexes away, and it can jump %d.", end.At, step.MP, m.Jump)
	}
	return Path{Mode: Jump, Start: m.From, Steps: []Step{step}}, m.mustHaveRoom(end.At)
}

// land gives the one step of a jump, whatever its length. Infantry come down on a roof only if they mean to, and other units always.
func (m *Mover) land(at Coord, facing Facing, roof bool) (Step, obstacle) {
	t := m.Board.At(at)
	end := Position{At: at, Facing: facing}
	if roof || m.Motive != Foot {
		end.Floor = t.Floors
	}
	to := t.Underfoot(end)
	switch {
	case m.From.Prone:
		return Step{}, "it is prone"
	case m.Board.At(m.From.At).Underfoot(m.From).Depth > 1:
		return Step{}, "its jets are under water"
	case end.Floor > 0 && !m.usesRoofs():
		return Step{}, "only 'Mechs and infantry can land on a roof"
	}
	if _, why := m.entryCost(&to, false); why != "" {
		return Step{}, why
	}
	highest := func(lean int) int {
		level := to.Level
		m.From.At.line(at, lean, func(over Coord) { level = max(level, m.Board.At(over).roof()) })
		return level
	}
	if ceiling := m.Motive.Base(m.Board, m.From) + m.Jump; highest(1) > ceiling && highest(-1) > ceiling {
		return Step{}, "the ground on the way is higher than it can jump"
	}
	hexes := m.From.At.Distance(at)
	step := Step{Action: leap, Position: end, MP: max(1, hexes), Hexes: hexes}
	m.arrive(&step, &to, false)
	if to.Ice && m.Motive.mech() {
		step.risks.add(IceLanding, 0)
	}
	return step, ""
}
