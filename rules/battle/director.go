package battle

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/turn"
)

// Director is a rule set whose battles can follow a mission.
type Director interface {
	// Cast gives the units their parts before set-up opens, such as to come Late or to be an Ambusher. It rolls nothing.
	Cast(b *Battle)
	// SettlesGround reports whether the mission is tied to its map and edges, so that no regiment may choose others.
	SettlesGround() bool
	// Rejudge sets the battle's Result, or takes it away, after a gamemaster has corrected an Objective.
	Rejudge(b *Battle)
}

// Objective is the thing to correct by which a gamemaster rules on one of a mission's objectives.
const Objective = "objective"

// Late is the arrival of a unit that a mission keeps in reserve. Its side cannot call it any sooner.
type Late struct {
	// Wave counts from 1. Turn and At are settled when set-up closes.
	Wave int   `json:"wave"`
	Turn int   `json:"turn,omitempty"`
	At   Place `json:"at,omitempty"`
}

func (l Late) String() string {
	if l.Turn == 0 {
		return "comes as a reinforcement"
	}
	return fmt.Sprintf("enters at %s on turn %d", l.At, l.Turn)
}

// IsLate reports whether the unit is a mission's reinforcement that has yet to come.
func (u *Unit) IsLate() bool { return u.State == Reserve && u.Late.Wave > 0 }

// reconsider lets a ruling on an objective decide the battle or start it again. A result that it does not touch stands.
func (ump Umpire) reconsider(director Director, m Moment) {
	b := ump.b
	was := b.Result
	director.Rejudge(b)
	switch {
	case was == nil:
	case b.Result != nil && b.Result.Winner != was.Winner:
	case b.Result != nil, !was.Why.Cause.byObjectives():
		b.Result = was
	case b.Desk.Window != nil:
		b.Desk.Resume(m.Now)
	}
}

// byObjectives is true of a cause that holds only as long as some objective stays met or failed.
func (c Cause) byObjectives() bool {
	return slices.Contains([]Cause{CarriedOff, Escaped, TooFewToEscape, LineHeld, ObjectivesMet, ObjectiveFailed, Tied}, c)
}

func (s Setup) groundIsOpen() error {
	if director, ok := s.b.Field.ruleSet.(Director); ok && director.SettlesGround() {
		return rules.Refuse("This mission settles the map and the home edges.")
	}
	return nil
}

// layAmbushes hides the ambushers that their side has neither hidden nor placed in the open.
func (p *play) layAmbushes(given turn.Orders) {
	for _, u := range p.Units {
		if u.Ambusher && u.State == InPlay && u.Hidden == "" && !slices.Contains(given.Units(), u.Tag) {
			for _, fact := range p.Setup().hideBest(u, p.Setup().roller(u.Side, p.Dice)) {
				p.report.AddToLog(p.Audience(u.Side), fact)
			}
		}
	}
}
