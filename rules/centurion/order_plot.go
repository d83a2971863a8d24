package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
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
func (Team) Kind() turn.Kind { return "team" }

func (t Team) String() string { return "be Team " + string(t.Name) }

func (pl *play) chooseTeams(orders []turn.Order) {
	winner := pl.b.Initiative.Winner
	var chosen TeamName
	for _, team := range battle.Each[Team](of(winner, orders)) {
		chosen = cmp.Or(chosen, team.Name)
	}
	pl.game.TeamA = either(cmp.Or(chosen, standingTeam(pl.b, winner), teamA) == teamA, winner, winner.Opponent())
	teams, _ := pl.game.Teams(pl.b)
	pl.report.Add(teams)
}

// Teams says which side is which, and whether that has been chosen yet.
func (g *Game) Teams(b *battle.Battle) (teams TeamsChosen, chosen bool) {
	return TeamsChosen{A: b.Side(g.TeamA).Name, B: b.Side(g.TeamA.Opponent()).Name}, g.TeamA != ""
}

// Plot sets a unit's velocity and its watch. A vehicle speeds up at once, and slows down in the End Phase.
type Plot struct {
	Velocity *int  `json:"velocity,omitempty"`
	Watch    Watch `json:"watch,omitempty"`
}

// Kind implements battle.Instruction.
func (Plot) Kind() turn.Kind { return "plot" }

func (o Plot) String() string {
	velocity := only(o.Watch == "", "keep its velocity")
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
		return obstacle{Rule: velocityLocked, Unit: p.Tag, Failed: p.helmless()}
	case max(change, -change) > p.thrust(), change > 0 && p.Velocity+change > p.topSpeed():
		return obstacle{Rule: beyondThrust, Unit: p.Tag, Velocity: p.Velocity, Figure: p.thrust(), Limit: p.fastestPlot()}
	case p.Kind.drives() && change > 0 && p.Velocity+change > p.speedLimit():
		return obstacle{Rule: plotOverLimit, Unit: p.Tag, Leg: Leg{Terrain: p.Terrain}, Limit: p.speedLimit()}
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
	if o.Velocity != nil {
		p.Turn.Brake = max(0, -change)
	}
	if s.phase == EndPhase {
		return plan{}, nil
	}
	p.Turn.Hovered = p.Kind == helicopter && p.Velocity == 0
	p.Velocity += max(0, change)
	p.Turn.Plotted = o.Velocity != nil
	p.Turn.Watch = cmp.Or(o.Watch, p.Turn.Watch)
	p.Keeps = cmp.Or(o.Watch, p.Keeps)
	var preview []string
	if o.Watch != "" && s.game.Folded {
		preview = append(preview, "It keeps that watch until it is given another.")
	}
	if p.Kind.vehicle() && (o.Velocity != nil || o.Watch == "") {
		preview = append(preview, turning(p.Velocity))
	}
	if change < 0 {
		preview = append(preview, fmt.Sprintf("%s moves at %d this turn, and slows to %d in the End Phase.",
			p.Tag, p.Velocity, *o.Velocity))
	}
	if p.Kind.flies() && p.Velocity > p.speedLimit() {
		preview = append(preview,
			fmt.Sprintf("Careful: its limit here is %d. It grounds unless its path begins with better ground or a climb.", p.speedLimit()))
	}
	return plan{preview, func(pl *play) {
		if change > 0 || o.Watch != "" {
			pl.note(p, Plotted{Unit: p.Tag, Velocity: either(change > 0, p.Velocity, 0), Watch: o.Watch})
		}
	}}, nil
}
