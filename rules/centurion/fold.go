package centurion

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// The two windows into which a turn's phases are folded. Their orders are carried out phase by phase, in the order of battle.
const (
	Manoeuvre battle.PhaseName = "plotting and movement"
	Fighting  battle.PhaseName = "painting and combat"
)

// gathered lists the phases whose orders a window takes. The whole move stands for all three parts of movement.
func gathered(window battle.PhaseName) []battle.PhaseName {
	switch window {
	case Manoeuvre:
		return []battle.PhaseName{Plotting, WholeMove}
	case Fighting:
		return []battle.PhaseName{Opportunity, PaintPhase, AirRuns, AirDefence, Combat, Requests, EndPhase}
	case battle.WholeTurn:
		return append(gathered(Manoeuvre), gathered(Fighting)...)
	}
	return []battle.PhaseName{window}
}

// windowOf names the window in which a phase's orders are given.
func (g *Game) windowOf(phase battle.PhaseName) battle.PhaseName {
	switch {
	case !g.Folded, phase == battle.SetUp:
		return either(phase == FirstHalf, "movement", phase)
	case among(phase, ChoosingTeam, Plotting, FirstHalf):
		return Manoeuvre
	}
	return Fighting
}

// phasesOf lists the phases in which an order has something to do.
func (s *scene) phasesOf(instruction order, p *Piece) []battle.PhaseName {
	flies := p.Kind == aircraft
	one := func(phase battle.PhaseName) []battle.PhaseName { return []battle.PhaseName{phase} }
	switch o := instruction.(type) {
	case Plot:
		return one(either(s.window == Fighting, EndPhase, Plotting))
	case Move:
		return []battle.PhaseName{Plotting, WholeMove}
	case Act:
		return o.Deed.phases()
	case Spot:
		return one(either(flies, AirRuns, WholeMove))
	case Paint:
		return one(either(flies, AirRuns, PaintPhase))
	case Fire:
		return one(s.firesIn(o, p))
	case Assault:
		return either(flies, one(AirRuns), []battle.PhaseName{Opportunity, PaintPhase, Combat})
	case Request:
		return one(Requests)
	}
	return one(battle.SetUp)
}

// firesIn gives the phase of a fire order. On a real table, a unit on overwatch fires first at one that has moved.
func (s *scene) firesIn(o Fire, p *Piece) battle.PhaseName {
	t := s.game.Pieces[o.Target]
	switch {
	case t != nil && t.Kind == aircraft:
		return AirDefence
	case p.Kind == aircraft:
		return AirRuns
	case s.game.OnMap():
	case o.With.has(selfPaint), o.Weapon != mediumMortar && s.catches(p, t):
		return Opportunity
	}
	return Combat
}

func (s *scene) catches(p, t *Piece) bool {
	return p.Turn.Watch == overwatch && p.stationary() && t != nil && t.Turn.Inches > 0
}

// dueIn picks the orders that have something to do in a phase.
func (s *scene) dueIn(phase battle.PhaseName, orders turn.Orders) turn.Orders {
	if !s.game.Folded || s.window == battle.SetUp {
		return orders
	}
	return orders.Where(func(o turn.Order) bool {
		instruction, _ := read(o)
		p := s.piece(o.Unit)
		return instruction != nil && p != nil && slices.Contains(s.phasesOf(instruction, p), phase)
	})
}

// TakenIn reports whether a unit's order is of a kind that a folded window carries out.
func (g *Game) TakenIn(window battle.PhaseName, o turn.Order) bool {
	instruction, _ := read(o)
	p := g.Pieces[o.Unit]
	if instruction == nil || p == nil {
		return false
	}
	within := func(phase battle.PhaseName) bool { return slices.Contains(gathered(window), phase) }
	return slices.ContainsFunc(g.scene(nil, window).phasesOf(instruction, p), within)
}

func of(side regiment.Role, orders turn.Orders) turn.Orders {
	return orders.Where(func(o turn.Order) bool { return regiment.Role(o.Side) == side })
}

// manoeuvre plays the choice of team, plotting and all of movement.
func (pl *play) manoeuvre(orders turn.Orders) {
	pl.chooseTeams(orders)
	for _, p := range pl.everyone() {
		p.Trail = nil
		p.Turn.FromRest = p.Velocity == 0
		p.Turn.Watch = pl.standingWatch(p)
	}
	plots := pl.dueIn(Plotting, orders)
	pl.enter(Plotting, "", plots)
	moves := pl.dueIn(WholeMove, orders)
	pl.watchers = pl.overwatching(moves)
	a, b := pl.game.TeamA, pl.game.TeamA.Opponent()
	// Team A does its deeds as it sets out, and spots from where it ends.
	pl.enter(FirstHalf, a, of(a, moves).Where(func(o turn.Order) bool { return o.Kind != Spot{}.Kind() }))
	pl.enter(WholeMove, b, of(b, moves))
	pl.enter(SecondHalf, a, of(a, moves).Where(func(o turn.Order) bool { return o.Kind != Act{}.Kind() }))
	if pl.game.OnMap() {
		pl.search()
	}
}

// fight plays every phase from opportunity fire to the End Phase.
func (pl *play) fight(orders turn.Orders) {
	if !pl.game.OnMap() {
		orders = pl.reconcile(orders)
	}
	a, b := pl.game.TeamA, pl.game.TeamA.Opponent()
	for _, step := range []battle.Phase{
		{Name: Opportunity}, {Name: PaintPhase, Side: a}, {Name: PaintPhase, Side: b}, {Name: AirRuns}, {Name: AirDefence},
		{Name: Combat, Side: a}, {Name: Combat, Side: b}, {Name: landing}, {Name: Requests}, {Name: EndPhase},
	} {
		due := pl.dueIn(step.Name, orders)
		heading := battle.Heading{Turn: pl.b.Turn, Phase: step.Name}
		if step.Side != "" {
			due = of(step.Side, due)
		}
		if step.Name == Combat {
			heading.Side = pl.b.Side(step.Side).Name
		}
		if step.Name != PaintPhase || step.Side == a {
			pl.report.Begin(heading)
		}
		pl.enter(step.Name, step.Side, due)
	}
}

// enter plays one phase of a folded window.
func (pl *play) enter(phase battle.PhaseName, side regiment.Role, orders []turn.Order) {
	whole := pl.roll
	pl.phase = phase
	pl.roll = whole.For("%s", phase)
	pl.damage.roll = pl.roll
	pl.playPhase(side, orders)
	pl.dismissSupport()
	pl.roll, pl.damage.roll = whole, whole
}
