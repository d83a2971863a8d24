package minis

import (
	"strings"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// ObjectiveReach is how near to an objective a unit holds it.
const ObjectiveReach = 6 * inch

// field answers the planner's questions about a view.
type field struct {
	*scene
	batteries map[*piece][]gunnery
	howitzers map[*piece][]combat.Gun
}

// Survey implements tactics.Game.
func (g *Game) Survey(view *battle.Battle) tactics.Field {
	return &field{scene: g.scene(view), batteries: map[*piece][]gunnery{}, howitzers: map[*piece][]combat.Gun{}}
}

func (f *field) Board() tactics.Board { return tactics.TableBoard(f.b, f.Layout, ObjectiveReach) }

func (f *field) Find(typed battle.Place) (tactics.Site, error) {
	return tactics.FindOnTable(f.Layout, typed)
}

func (f *field) Position(u *battle.Unit) (tactics.Point, bool) {
	p := f.piece(u.Tag)
	if p.On == nil {
		return tactics.Point{}, false
	}
	return tactics.InInches(p.at()), true
}

// Strength counts a 'Mech's or vehicle's tons by its health, 3 for a figure, and for a suit its armor as well.
func (f *field) Strength(u *battle.Unit) (left, whole float64) {
	const figure = 3
	p := f.piece(u.Tag)
	switch {
	case p.Squad == nil && p.Design == nil:
		return 0, 0
	case p.Squad == nil:
		return float64(p.Design.Tons*p.Damage.Health(p.Design)) / 100, float64(p.Design.Tons) * float64(100-p.Lacked) / 100
	}
	each := float64(figure + p.Squad.Suit)
	return each * float64(p.Squad.Strength()), each * float64(len(p.Squad.Figures)-p.Lacked)
}

func (f *field) Deployment(u *battle.Unit) []battle.Instruction {
	p := f.piece(u.Tag)
	for _, carrier := range f.inPlay(func(other *piece) bool { return u.Hidden == "" && f.isWorthRiding(p, other) }) {
		if f.checkBerth(p, carrier, carrier.tag()) == nil {
			return []battle.Instruction{Go{Mount: carrier.tag()}}
		}
	}
	order := Go{Dig: p.Squad != nil}
	if u.Hidden == "" {
		order.To = &f.startingPlaces(p)[0]
		order.Where, order.Starts = f.Layout.Describe(*order.To), true
	}
	return []battle.Instruction{order}
}

// isWorthRiding is true in a race across the table, of a friend that is faster than a squad. Elsewhere a squad is better off firing.
func (f *field) isWorthRiding(p, carrier *piece) bool {
	races := tactics.IsRace(f.b) && p.unit.Side == regiment.Attacker
	if !races || p.Squad == nil || carrier.Squad != nil || carrier.unit.Side != p.unit.Side || carrier.unit.Hidden != "" {
		return false
	}
	return Distance(carrier.MP().Walk)*hexWidth > p.Squad.Troops.allowance()
}

func (f *field) Assume(u *battle.Unit, orders []turn.Order) {
	if order, told := goOrders(orders)[u.Tag]; told && (f.deploying() || f.piece(u.Tag).On != nil) {
		f.assume(f.piece(u.Tag), order, f.b.Sealed(u.Side))
	}
}

// Way implements tactics.Pathfinder.
func (f *field) Way(u *battle.Unit, goal tactics.Point) func(tactics.Point) float64 {
	c := &course{scene: f.scene, p: f.piece(u.Tag)}
	routes := f.Layout.Routes(f.Layout.Clamp(tactics.OnTable(goal)), table.Mover{Barred: c.mover().Barred}, table.Anywhere)
	return func(from tactics.Point) float64 {
		if route, found := routes.To(tactics.OnTable(from)); found {
			return float64(route.Cost) / float64(inch)
		}
		return from.Distance(goal)
	}
}

func (f *field) Moves(_ battle.PhaseName, u *battle.Unit) []tactics.Move {
	p := f.piece(u.Tag)
	if p.On == nil {
		return nil
	}
	k := f.trekker(p, f.b.Sealed(u.Side))
	if p.broken() && p.Aboard == "" {
		return []tactics.Move{f.move(k.flight(), Go{Flee: true})}
	}
	moves := []tactics.Move{f.move(k.stay(), Go{})}
	listed := map[string]bool{}
	for _, order := range k.candidates() {
		s, err := k.plan(order)
		if err != nil || !s.moves() && !order.Dig || order.Mount != "" && s.end.Aboard == "" {
			continue
		}
		order = s.asOrder(order)
		if label := order.String(); !listed[label] {
			listed[label] = true
			moves = append(moves, f.move(s, order))
		}
	}
	return moves
}

// asOrder rewrites a candidate as the order for just what it comes to.
func (s *stride) asOrder(candidate Go) Go {
	switch {
	case s.exits, candidate.To == nil && !candidate.Exit:
		return candidate
	case len(s.on.Trail) == 1 && s.p.Squad == nil:
		return Go{Face: &s.on.Heading}
	}
	order := Go{To: &s.on.At, Where: s.Layout.Describe(s.on.At), Mode: candidate.Mode}
	if s.p.Squad != nil {
		order.Floor = s.end.Floor
	} else if candidate.Exit {
		order.Mode, order.Face = s.mode, &s.on.Heading
	}
	return order
}

// move puts a planned move in the planner's terms.
func (f *field) move(s *stride, order Go) tactics.Move {
	p := s.p
	mine := f.postureAfter(s)
	m := tactics.Move{
		Site:   tactics.Site{Place: battle.Place(f.Layout.Place(s.on.At)), Point: tactics.InInches(s.on.At)},
		Leaves: s.exits, Cover: float64(mine.shelter()) / 6,
	}
	var note phrases
	note.add(s.moves(), "%s of %s", s.shownCost(), s.allowance)
	note.add(s.end.Cover == Wall || s.end.Cover == Hedge, "behind a %s", s.end.Cover)
	note.add(s.end.Deep, "away from the edge")
	note.add(order.Face == nil && s.end.Faces != "", "facing %s", s.end.Faces)
	m.Note = strings.Join(note, ", ")
	if order != (Go{}) {
		m.Orders = []battle.Instruction{order}
	}
	switch {
	case s.end.Aboard != "" && f.isWorthRiding(p, f.piece(s.end.Aboard)):
		ahead := tactics.Homeward(f.b, p.unit.Side).Turn(180)
		m.Worth, m.Lean = 0.3, tactics.InInches(table.Point{}.Step(ahead, Distance(f.piece(s.end.Aboard).MP().Walk)*hexWidth))
	case order.Mount != "":
		m.Worth = -1
	case p.Aboard != "" && s.moves():
		m.Worth = 0.3
	case order.Dig:
		m.Worth = 0.05
	case p.unit.Hidden != "" && s.moves():
		m.Worth = -0.2
	}
	if p.Squad != nil {
		m.Worth += float64(0.4 * m.Cover) // one hit takes a figure, so cover means more to a squad than the planner allows
	} else {
		m.Lean = tactics.InInches(table.Point{}.Step(s.on.Heading, hexWidth/2))
	}
	m.Trade = func(enemy *battle.Unit) (deals, takes float64) {
		other := f.piece(enemy.Tag)
		if s.end.Aboard != "" || other.Aboard != "" {
			return 0, 0
		}
		deals, takes = f.trade(mine, f.postureOf(other))
		// The estimate looks from the leader's place. For a squad that stays as it is, the figures' own lines are known.
		if deals > 0 && p.Squad != nil && order == (Go{}) && len(f.fireChoice(p, Fire{Target: other.Tag}, Fire{}).Rolls) == 0 {
			deals = 0
		}
		return deals, takes
	}
	return m
}
