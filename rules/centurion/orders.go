package centurion

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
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
	// finish rolls its dice and reports it. It is nil if there is nothing more to do.
	finish func(*play)
}

// news is the plan of an order that rolls nothing.
func news(p *Piece, fact rules.Fact) plan {
	return plan{[]string{fact.Words(rules.Names{}).String()}, func(pl *play) { pl.say(p, fact) }}
}

// credited adds to a preview the house figures that its numbers rest on.
func (s *scene) credited(preview []string, used Account) []string {
	if len(used.House) == 0 {
		return preview
	}
	return append(preview, s.b.Settings.House.Credit(used.House...))
}

func as[T order](o turn.Order) (order, bool) { return battle.Read[T](o) }

// read unwraps an order, with its place in the sequence of a window.
func read(o turn.Order) (order, int) {
	readers := []func(turn.Order) (order, bool){
		as[Deploy], as[Plot], as[Paint], as[Fire], as[Assault], as[Act], as[Move], as[Spot], as[Request],
	}
	for rank, reader := range readers {
		if instruction, ok := reader(o); ok {
			return instruction, 2*rank + either(takesTheRest(instruction), 1, 0)
		}
	}
	return nil, 0
}

// takesTheRest reports whether an order is for all the guns or minefields that are left, and so comes after any that names one.
func takesTheRest(instruction order) bool {
	fire, isFire := instruction.(Fire)
	act, _ := instruction.(Act)
	return isFire && fire.Weapon == "" || act.Deed.mines() != "" && act.At == ""
}

type step struct {
	turn.Order
	instruction order
	rank        int
}

// sequence sorts a window's orders for pieces, Team A's first.
func (g *Game) sequence(orders []turn.Order) (steps []step) {
	for _, o := range orders {
		if instruction, rank := read(o); instruction != nil && g.Pieces[o.Unit] != nil {
			steps = append(steps, step{o, instruction, rank})
		}
	}
	team := func(s step) int { return either(regiment.Role(s.Side) == g.TeamA, 0, 1) }
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Or(team(a)-team(b), a.rank-b.rank) })
	return steps
}

// Check implements battle.RuleSet. It tries the order out among those that its side has sealed already.
func (g *Game) Check(b *battle.Battle, phase battle.PhaseName, o *turn.Order) (preview []string, err error) {
	s := g.rehearsal(b, phase)
	if _, ok := battle.Read[Team](*o); ok {
		if g.Folded && phase == Manoeuvre {
			return nil, need(regiment.Role(o.Side) == b.Initiative.Winner, "The side that has the initiative chooses its team.")
		}
		return nil, s.during("The team", ChoosingTeam)
	}
	instruction, _ := read(*o)
	if instruction == nil || g.Pieces[o.Unit] == nil {
		return nil, rules.Refuse("This is a Centurion battle. Give its orders with %s.", rules.CenturionOrder)
	}
	o.Slot = slot(instruction, g.Pieces[o.Unit])
	o.Secret = g.Secret(b, phase, o.Unit)
	sealed := of(regiment.Role(o.Side), b.Desk.Window.Orders).With(*o)
	warnings, err := s.checkDeclared(*o, sealed.Where(func(other turn.Order) bool { return !same(other, *o) }))
	if err != nil {
		return nil, err
	}
	preview, lapses, err := s.rehearse(*o, sealed)
	return slices.Concat(preview, lapses, warnings), err
}

// Secret reports whether a unit's orders in a window are kept from the enemy after it has closed.
func (g *Game) Secret(b *battle.Battle, window battle.PhaseName, unit turn.Tag) bool {
	p := g.Pieces[unit]
	return among(window, battle.SetUp, AirRuns, Requests) || g.Folded && !p.Kind.onTable() || g.scene(b, window).audience(p).Secret()
}

func same(a, b turn.Order) bool { return a.Unit == b.Unit && a.Kind == b.Kind && a.Slot == b.Slot }

// rehearse tries a side's orders phase by phase. It previews one of them, and warns of the others that would lapse.
func (s *scene) rehearse(o turn.Order, sealed turn.Orders) (preview, lapses []string, _ error) {
	for _, p := range s.side(regiment.Role(o.Side)) {
		if among(s.window, Manoeuvre, battle.WholeTurn) {
			p = s.piece(p.Tag)
			p.Turn.FromRest = p.Velocity == 0
			p.Turn.Watch = s.standingWatch(p)
		}
	}
	tried := false
	for _, s.phase = range gathered(s.window) {
		for _, next := range s.game.sequence(s.dueIn(s.phase, sealed)) {
			planned, err := next.instruction.prepare(s, s.piece(next.Unit))
			own := same(next.Order, o)
			tried = tried || own
			why, _ := errors.AsType[obstacle](err)
			switch mayPass := s.window == battle.WholeTurn && why.passing(); {
			case own && mayPass:
				preview = append(preview, fmt.Sprintf("Careful: %s The order lapses unless that changes as the units move.", err))
			case own && err != nil:
				return nil, nil, err
			case own:
				preview = append(preview, planned.preview...)
			case err != nil && !mayPass:
				lapses = append(lapses, fmt.Sprintf("Careful: “%s” would now lapse. %s", s.b.Field.Quote(next.Order), err))
			}
		}
	}
	if !tried { // it belongs to another window, and says which
		s.phase = s.window
		instruction, _ := read(o)
		_, err := instruction.prepare(s, s.piece(o.Unit))
		return nil, nil, cmp.Or(err, rules.Refuse("That order is not for “%s”.", s.window))
	}
	return preview, lapses, nil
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
