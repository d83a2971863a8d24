package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
)

// order is an instruction for one piece.
type order interface {
	battle.Instruction
	// prepare refuses the order, changing nothing, or else does all of it that needs no dice.
	// It changes only pieces, so it can be tried out on drafts.
	prepare(s *scene, p *Piece) (plan, error)
}

// plan is an order that is under way.
type plan struct {
	preview []string
	// finish rolls its dice and reports it.
	finish func()
}

// news is the plan of an order that rolls nothing.
func (s *scene) news(p *Piece, format string, args ...any) plan {
	return plan{[]string{fmt.Sprintf("%s "+format, append([]any{p.Tag}, args...)...)}, func() { s.say(p, format, args...) }}
}

func (s *scene) previewOf(a Account) []string {
	return where(append(a.Lines, s.b.Settings.House.Credit(a.House...)), func(line string) bool { return line != "" })
}

func as[T order](o battle.Order) (order, bool) { return battle.Read[T](o) }

// read unwraps an order, with its place in the sequence of a window.
func read(o battle.Order) (order, int) {
	for rank, reader := range []func(battle.Order) (order, bool){as[Deploy], as[Plot], as[Paint], as[Fire], as[Act], as[Move], as[Spot], as[Request]} {
		if instruction, ok := reader(o); ok {
			// A weapon that is named fires before the order for all guns, which takes what is left.
			fire, isFire := instruction.(Fire)
			return instruction, 2*rank + either(isFire && fire.Weapon == "", 1, 0)
		}
	}
	return nil, 0
}

type step struct {
	battle.Order
	instruction order
	rank        int
}

// sequence sorts a window's orders for pieces, Team A's first.
func (g *Game) sequence(orders []battle.Order) (steps []step) {
	for _, o := range orders {
		if instruction, rank := read(o); instruction != nil && g.Pieces[o.Unit] != nil {
			steps = append(steps, step{o, instruction, rank})
		}
	}
	team := func(s step) int { return either(battle.Role(s.Side) == g.TeamA, 0, 1) }
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Or(team(a)-team(b), a.rank-b.rank) })
	return steps
}

// Check implements battle.RuleSet. It tries the order out among those that its side has sealed already.
func (g *Game) Check(b *battle.Battle, phase battle.PhaseName, o *battle.Order) (preview []string, err error) {
	s := g.rehearsal(b, phase)
	if _, ok := battle.Read[Team](*o); ok {
		return nil, s.during("The team", ChoosingTeam)
	}
	instruction, _ := read(*o)
	if instruction == nil || g.Pieces[o.Unit] == nil {
		return nil, rules.Refuse("This is a Centurion battle. Give its orders with %s.", rules.CenturionOrder)
	}
	o.Slot, o.Secret = slot(instruction, g.Pieces[o.Unit]), among(phase, battle.SetUp, AirRuns, Requests) || s.audience(g.Pieces[o.Unit]).Secret()
	var warnings []string
	for _, next := range g.sequence(b.Desk.Window.Orders.Where(func(other battle.Order) bool { return other.Side == o.Side }).With(*o)) {
		planned, err := next.instruction.prepare(s, s.piece(next.Unit))
		switch own := next.Unit == o.Unit && next.Kind == o.Kind && next.Slot == o.Slot; {
		case own && err != nil:
			return nil, err
		case own:
			preview = planned.preview
		case err != nil:
			warnings = append(warnings, fmt.Sprintf("Careful: “%s” would now lapse. %s", s.b.Field.Quote(next.Order), err))
		}
	}
	return append(preview, warnings...), nil
}

// slot tells apart the orders of one kind that can stand together for a piece.
func slot(instruction order, p *Piece) string {
	switch o := instruction.(type) {
	case Fire:
		// Missiles, an aircraft's weapons and a squad's mortars can be shared among targets.
		shared := o.Weapon.weapon().expended() || p.Kind == aircraft || o.Weapon == mortar && o.Count > 0
		return string(o.Weapon) + only(shared, " "+string(o.Target)+o.At)
	case Paint:
		return only(o.Troopers > 0, string(o.Target))
	case Act:
		return string(o.Deed) + " " + only(o.Deed.mines() != "", o.At)
	case Spot:
		return only(p.Kind == aircraft, string(o.Target))
	}
	return ""
}

// carryOut gives each order its turn. One that events have overtaken lapses.
func (s *scene) carryOut(orders []battle.Order) {
	for _, next := range s.sequence(orders) {
		p := s.piece(next.Unit)
		if !s.inPlay(p) {
			continue
		}
		s.measured = among(next.Source, turn.Own, turn.Deputy)
		if planned, err := next.instruction.prepare(s, p); err != nil {
			s.r.Tell(s.b.Audience(p.Side), "“%s” lapses. %s", s.b.Field.Quote(next.Order), err)
		} else {
			planned.finish()
		}
	}
}

// Resolve implements battle.RuleSet.
func (g *Game) Resolve(b *battle.Battle, window battle.Step, orders []battle.Order, roll dice.Roller, r *battle.Report) {
	s := g.scene(b, window.Name)
	s.roll, s.r = roll, r
	switch window.Name {
	case ChoosingTeam:
		s.chooseTeams(orders)
	case Plotting:
		s.carryOut(orders)
		s.warnOfAircraft()
	case FirstHalf, WholeMove, SecondHalf:
		s.carryOut(orders)
		s.coast(window.Side)
		if window.Name == SecondHalf {
			s.flyMissiles()
		}
	case AirRuns:
		s.declareRuns(orders)
		s.lockRadars()
	case AirDefence:
		s.carryOut(orders)
		s.finishRuns()
	case landing:
		s.landArtillery()
	case EndPhase:
		s.clearSmoke()
		s.carryOut(orders)
		s.endTurn()
	default:
		s.carryOut(orders)
	}
	s.dismissSupport()
	if s.referred && g.Waiting(b) {
		g.Stops = append(g.Stops, window.Phase)
	}
}

// dismissSupport sends aircraft and batteries home once all that their side had on the table is gone.
func (s *scene) dismissSupport() {
	for _, role := range battle.Roles() {
		fielded := where(s.b.UnitsOf(role), func(u *battle.Unit) bool { return s.Pieces[u.Tag].Kind.onTable() })
		if len(fielded) > 0 && !slices.ContainsFunc(fielded, (*battle.Unit).Fighting) {
			for _, u := range s.b.InPlay(role) {
				s.b.Remove(u, battle.Withdrawn, "")
			}
		}
	}
}

// endTurn applies deceleration, gives the unconscious their roll, and forgets the turn.
func (s *scene) endTurn() {
	for _, p := range s.everyone() {
		if brake := min(p.Turn.Brake, p.Velocity, p.thrust()); brake > 0 && p.helmless() == "" {
			p.Velocity -= brake
			p.Turned = min(p.Turned, turningDistance(p.Velocity))
			s.say(p, "slows to velocity %d.", p.Velocity)
		}
		for _, crew := range []System{gunner, driver} {
			if p.Out[crew] {
				s.say(p, "%s %s.", crew, p.consciousness(crew, s.dice(p).SeenBy(s.audience(p))))
			}
		}
		p.Loud, p.Turn = p.Turn.Loud, doings{}
	}
	s.TeamA, s.Stops = "", nil
}
