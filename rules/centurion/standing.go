package centurion

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// Engagement is what a unit does about the enemy when its player is silent.
type Engagement string

const (
	holdFire Engagement = "hold"
	gunsOnly Engagement = "guns"
	allOut   Engagement = "all"
)

// Engagements lists them: no fire, guns alone, or painting and missiles too.
func Engagements() []Engagement { return []Engagement{holdFire, gunsOnly, allOut} }

// Standing is what units do in the windows in which they get no order.
type Standing struct {
	// Team is taken whenever the side wins the initiative, which saves that window.
	Team     TeamName   `json:"team,omitempty"`
	Velocity *int       `json:"velocity,omitempty"`
	Watch    Watch      `json:"watch,omitempty"`
	Fire     Engagement `json:"fire,omitempty"`
}

// Kind implements battle.Instruction.
func (Standing) Kind() turn.Kind { return "standing" }

func (o Standing) String() string {
	return phrase(only(o.Team != "", Team{o.Team}.String()), Plot{o.Velocity, o.Watch}.String(),
		fmt.Sprint("fire: ", cmp.Or(o.Fire, gunsOnly)))
}

func standingTeam(b *battle.Battle, side regiment.Role) (team TeamName) {
	for o, standing := range battle.Each[Standing](b.Desk.Standing) {
		if regiment.Role(o.Side) == side {
			team = cmp.Or(team, standing.Team)
		}
	}
	for _, chosen := range battle.Each[Team](of(side, b.Desk.Standing)) {
		team = chosen.Name
	}
	return team
}

func merged(standing []turn.Order) (rule Standing) {
	for _, next := range battle.Each[Standing](standing) {
		rule.Velocity = cmp.Or(next.Velocity, rule.Velocity)
		rule.Watch = cmp.Or(next.Watch, rule.Watch)
		rule.Fire = cmp.Or(next.Fire, rule.Fire)
	}
	return rule
}

func covering(b *battle.Battle, p *Piece) turn.Orders {
	return b.Desk.Standing.Covering(turn.Duty{Side: turn.Side(p.Side), Unit: p.Tag, Holders: b.Staff().Holders(b.Unit(p.Tag))})
}

func standingOf(b *battle.Battle, p *Piece) Standing { return merged(covering(b, p)) }

// standingWatch is the watch that a unit keeps in a folded turn, unless it is plotted another.
// With none, one that has a radar joins the net whenever an enemy aircraft is ready.
func (s *scene) standingWatch(p *Piece) Watch {
	threatens := func(e *Piece) bool { return e.Kind == aircraft && s.ready(e) == nil }
	alert := p.has(radar) && slices.ContainsFunc(s.side(p.Side.Opponent()), threatens)
	return either(p.Kind.onTable(), cmp.Or(standingOf(s.b, p).Watch, p.Keeps, either(alert && s.game.OnMap(), airDefence, "")), "")
}

// holdsFire reports whether a unit's standing orders keep it from firing.
func (s *scene) holdsFire(p *Piece) bool {
	holds := standingOf(s.b, p).Fire == holdFire
	for _, stance := range battle.Each[tactics.Stance](covering(s.b, p)) {
		holds = holds || stance.Engage.HoldFire
	}
	return holds
}

// Default implements battle.RuleSet. With no standing order a unit holds its course and speed,
// and fires its guns at an enemy whose range is known. A hidden one then holds its fire.
func (g *Game) Default(b *battle.Battle, phase battle.PhaseName, duty turn.Duty, standing []turn.Order) []turn.Order {
	rule := merged(standing)
	s := g.rehearsal(b, either(phase == Manoeuvre, Plotting, phase))
	p := s.piece(duty.Unit)
	switch {
	case p == nil:
		return nil
	case s.phase == Plotting && (rule.Velocity != nil || rule.Watch != ""):
		return s.allowed(p, Plot{Velocity: p.toward(rule.Velocity), Watch: rule.Watch})
	case s.phase == Plotting, rule.Fire == holdFire, rule.Fire == "" && s.hidden(p):
		return nil
	case phase == Fighting && p.Kind.onTable():
		return []turn.Order{battle.NewOrder(p.Tag, Assault{GunsOnly: rule.Fire != allOut})}
	}
	for _, aim := range s.contacts(p) {
		orders := s.allowed(p, rule.Fire.against(aim, p, phase)...)
		if len(orders) > 0 {
			return orders
		}
	}
	return nil
}

// against lists what a piece tries on one enemy in a phase.
func (e Engagement) against(aim Fire, p *Piece, phase battle.PhaseName) (tries []order) {
	if phase == PaintPhase && e == allOut && p.Kind.vehicle() {
		return []order{Paint{Target: aim.Target, Range: aim.Range, Facing: aim.Facing}}
	}
	if !among(phase, Combat, AirDefence) {
		return nil
	}
	for _, name := range p.Arms() {
		if e == allOut && name.weapon().guided() {
			launch := aim
			launch.Weapon = name
			tries = append(tries, launch)
		}
	}
	return append(tries, aim)
}

// allowed rehearses some orders one after another, and keeps those that are not refused.
func (s *scene) allowed(p *Piece, tries ...order) (orders []turn.Order) {
	for _, o := range tries {
		if _, err := o.prepare(s, p); err == nil {
			given := battle.NewOrder(p.Tag, o)
			given.Secret = s.carrier(p) != nil
			orders = append(orders, given)
		}
	}
	return orders
}

// toward gives the nearest to a wished-for velocity that the piece can plot, and that is safe where it is.
func (p *Piece) toward(wish *int) *int {
	if wish == nil || !p.Kind.vehicle() || p.helmless() != "" {
		return nil
	}
	return new(max(p.Velocity-p.thrust(), min(*wish, p.fastestPlot(), p.speedLimit())))
}

// contacts lists the enemies whose range was declared this turn or last, or on the bot's table all that are in view. The nearest is first.
func (s *scene) contacts(p *Piece) (known []Fire) {
	for _, t := range s.side(p.Side.Opponent()) {
		if s.game.OnMap() && s.inView(t) {
			known = append(known, Fire{Target: t.Tag, Range: inchesBetween(p.At, t.At)})
		}
	}
	for _, tag := range slices.Sorted(maps.Keys(p.Contacts)) {
		if c := p.Contacts[tag]; c.Turn >= s.b.Turn-1 {
			known = append(known, Fire{Target: tag, Range: c.Range, Facing: c.Facing})
		}
	}
	slices.SortStableFunc(known, func(a, b Fire) int { return a.Range - b.Range })
	return known
}
