package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
)

// TeamName is A, which splits its move and fires first, or B.
type TeamName string

const teamA TeamName = "A"

// Teams lists both.
func Teams() []TeamName { return []TeamName{teamA, "B"} }

// Team is the choice of the side that won the initiative.
type Team struct {
	Name TeamName `json:"name"`
}

// Kind implements battle.Instruction.
func (Team) Kind() battle.Kind { return "team" }

func (t Team) String() string { return "be Team " + string(t.Name) }

func (s *scene) chooseTeams(orders []battle.Order) {
	winner := s.b.Initiative.Winner
	var chosen TeamName
	for _, team := range battle.Each[Team](orders) {
		chosen = cmp.Or(chosen, team.Name)
	}
	s.TeamA = either(cmp.Or(chosen, standingTeam(s.b, winner), teamA) == teamA, winner, winner.Opponent())
	s.r.Say("%s", s.Teams(s.b))
}

// Teams says which side is which, once that is chosen.
func (g *Game) Teams(b *battle.Battle) string {
	return only(g.TeamA != "", fmt.Sprintf("%s is Team A, and %s is Team B.", b.Side(g.TeamA).Name, b.Side(g.TeamA.Opponent()).Name))
}

// Plot sets a unit's velocity and its watch. A vehicle speeds up at once, and slows down in the End Phase.
type Plot struct {
	Velocity *int  `json:"velocity,omitempty"`
	Watch    Watch `json:"watch,omitempty"`
}

// Kind implements battle.Instruction.
func (Plot) Kind() battle.Kind { return "plot" }

func (o Plot) String() string {
	velocity := "keep its velocity"
	if o.Velocity != nil {
		velocity = fmt.Sprint("velocity ", *o.Velocity)
	}
	return phrase(velocity, only(o.Watch != "", "watch "+string(o.Watch)))
}

func (o Plot) check(s *scene, p *Piece, change int) error {
	switch {
	case !p.Kind.onTable():
		return rules.Refuse("%s is off the table, and has nothing to plot.", p.Tag)
	case s.phase == EndPhase && (change > 0 || o.Watch != ""):
		return rules.Refuse("The End Phase is for slowing down. Acceleration and watches are plotted in the next turn.")
	case change == 0:
	case p.Kind.squad():
		return rules.Refuse("%s is a squad, and has no velocity. It moves up to %s.", p.Tag, inches(p.movement()))
	case p.helmless() != "":
		return rules.Refuse("%s cannot change its velocity: %s.", p.Tag, p.helmless())
	case max(change, -change) > p.thrust(), change > 0 && p.Velocity+change > p.topSpeed():
		return rules.Refuse("%s is at velocity %d with thrust %d, so it can plot %d to %d.", p.Tag, p.Velocity, p.thrust(), max(0, p.Velocity-p.thrust()), p.fastestPlot())
	case p.Kind.drives() && change > 0 && p.Velocity+change > p.speedLimit():
		return rules.Refuse("%s is in %s, where the speed limit is %d.", p.Tag, p.Terrain, p.speedLimit())
	}
	return nil
}

func (p *Piece) fastestPlot() int { return max(p.Velocity, min(p.topSpeed(), p.Velocity+p.thrust())) }

func (o Plot) prepare(s *scene, p *Piece) (plan, error) {
	change := 0
	if o.Velocity != nil {
		change = *o.Velocity - p.Velocity
	}
	if err := cmp.Or(s.during("A plot", Plotting, EndPhase), o.check(s, p, change)); err != nil {
		return plan{}, err
	}
	if p.Turn.Brake = max(0, -change); s.phase == EndPhase {
		return plan{finish: func() {}}, nil
	}
	p.Turn.Hovered = p.Kind == helicopter && p.Velocity == 0
	p.Velocity, p.Turn.Watch = p.Velocity+max(0, change), o.Watch
	var preview []string
	if p.Kind.vehicle() {
		preview = Handling(p.Velocity).Lines[:1]
	}
	if change < 0 {
		preview = append(preview, fmt.Sprintf("%s moves at %d this turn, and slows to %d in the End Phase.", p.Tag, p.Velocity, *o.Velocity))
	}
	if p.Kind.flies() && p.Velocity > p.speedLimit() {
		preview = append(preview, fmt.Sprintf("Careful: its limit here is %d. It grounds unless its path begins with better ground or a climb.", p.speedLimit()))
	}
	return plan{preview, func() {
		if text := phrase(only(change > 0, fmt.Sprint("accelerates to velocity ", p.Velocity)), only(o.Watch != "", "takes the watch "+string(o.Watch))); text != "" {
			s.say(p, "%s.", text)
		}
	}}, nil
}
