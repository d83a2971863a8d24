package centurion

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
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
	return team
}

// Default implements battle.RuleSet. With no standing order a unit holds its course and speed,
// and fires its guns at an enemy whose range is known. A hidden one then holds its fire.
func (g *Game) Default(b *battle.Battle, phase battle.PhaseName, duty turn.Duty, standing []turn.Order) []turn.Order {
	var rule Standing
	for _, next := range battle.Each[Standing](standing) {
		rule.Velocity = cmp.Or(next.Velocity, rule.Velocity)
		rule.Watch = cmp.Or(next.Watch, rule.Watch)
		rule.Fire = cmp.Or(next.Fire, rule.Fire)
	}
	s := g.rehearsal(b, phase)
	p := s.piece(duty.Unit)
	switch {
	case p == nil:
		return nil
	case phase == Plotting && (rule.Velocity != nil || rule.Watch != ""):
		return s.allowed(p, Plot{Velocity: p.toward(rule.Velocity), Watch: rule.Watch})
	case rule.Fire == holdFire, rule.Fire == "" && s.hidden(p):
		return nil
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
			orders = append(orders, battle.NewOrder(p.Tag, o))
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

// contacts lists the enemies whose range was declared this turn or last, the nearest first.
func (s *scene) contacts(p *Piece) (known []Fire) {
	for _, tag := range slices.Sorted(maps.Keys(p.Contacts)) {
		if c := p.Contacts[tag]; c.Turn >= s.b.Turn-1 {
			known = append(known, Fire{Target: tag, Range: c.Range, Facing: c.Facing})
		}
	}
	slices.SortStableFunc(known, func(a, b Fire) int { return a.Range - b.Range })
	return known
}
