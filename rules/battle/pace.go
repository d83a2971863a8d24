package battle

import (
	"slices"

	"adjutant/rules/regiment"
)

// groupOfFour is how many units a side moves at a time when it moves in fours.
const groupOfFour = 4

// progress is how far the turn has come.
type progress struct {
	// Phase indexes the rule set's phases.
	Phase int `json:"phase"`
	// Acted lists the units that have had their window in a paced phase.
	Acted []Tag `json:"acted,omitempty"`
	// Pass is what is left of this round of alternation.
	Pass []share `json:"pass,omitempty"`
	// Picked records that the overrunning units have been chosen.
	Picked bool `json:"picked,omitempty"`
	// Opened and Resolved record that the turn has had a window, and that one has closed.
	Opened   bool `json:"opened,omitempty"`
	Resolved bool `json:"resolved,omitempty"`
}

// share is one side's go in an alternation.
type share struct {
	Side  Role `json:"side"`
	Units int  `json:"units"`
}

// stepOf works out who acts next in a phase.
func (b *Battle) stepOf(phase Phase) Step {
	step := Step{Phase: phase, Sides: Roles(), Last: true}
	switch phase.Who {
	case Referee:
		step.Sides = nil
	case OneSide:
		step.Sides = []Role{phase.Side}
	case Overrunners:
		return b.overrunStep(step)
	case Paced:
		if b.Pace != Sealed {
			return b.alternate(step)
		}
	}
	for _, role := range step.Sides {
		step.Units = append(step.Units, b.waiting(phase, role)...)
	}
	return step
}

// waiting lists a side's units that have yet to act in a phase.
func (b *Battle) waiting(phase Phase, role Role) []Tag {
	return Tags(where(b.InPlay(role), func(u *Unit) bool {
		done := phase.Who == Paced && u.Overran || slices.Contains(b.Progress.Acted, u.Tag)
		return !done && b.Field.ruleSet.Acts(b, phase.Name, u)
	}))
}

// hasMoved reports whether a unit's window has closed in the turn's first paced phase, which is its movement.
func (b *Battle) hasMoved(u *Unit) bool {
	i := slices.IndexFunc(b.Field.ruleSet.Phases(b), func(phase Phase) bool { return phase.Who == Paced })
	return i >= 0 && (b.Progress.Phase > i || b.Progress.Phase == i && (u.Overran || slices.Contains(b.Progress.Acted, u.Tag)))
}

func (b *Battle) overrunStep(step Step) Step {
	step.Sides = []Role{b.Initiative.Winner}
	if b.Initiative.Overrun == 0 {
		return step
	}
	step.Units = where(b.waiting(step.Phase, b.Initiative.Winner), func(tag Tag) bool { return b.May(b.Unit(tag), regiment.Overrun) })
	if b.Progress.Picked {
		step.Units = where(step.Units, func(tag Tag) bool { return b.Unit(tag).Overran })
	} else {
		step.Quota, step.Optional = b.Initiative.Overrun, true
	}
	return step
}

// alternate gives the next go of a paced phase, in which the initiative loser is first.
func (b *Battle) alternate(step Step) Step {
	waiting, left := map[Role][]Tag{}, map[Role]int{}
	for _, role := range Roles() {
		if waiting[role] = b.waiting(step.Phase, role); len(waiting[role]) > 0 {
			left[role] = max(0, len(waiting[role])-len(b.Side(role).Unnamed))
		}
	}
	pass := where(b.Progress.Pass, func(s share) bool { return left[s.Side] > 0 })
	if len(pass) == 0 {
		pass = b.newPass(left)
	}
	if len(pass) == 0 {
		return step
	}
	next := pass[0]
	b.Progress.Pass = pass[1:]
	step.Sides, step.Units = []Role{next.Side}, waiting[next.Side]
	if next.Units < left[next.Side] {
		step.Quota, step.PerCommander = next.Units, false
	}
	step.Last = step.Quota == 0 && left[next.Side.Opponent()] == 0
	return step
}

// newPass shares out a round. By the book, a side with twice the other's units left moves two, and so on.
func (b *Battle) newPass(left map[Role]int) []share {
	var pass []share
	fewest := min(left[Attacker], left[Defender])
	for _, role := range []Role{b.Initiative.Winner.Opponent(), b.Initiative.Winner} {
		units := left[role]
		if b.Pace == ByTheBook && fewest > 0 {
			units /= fewest
			if b.Side(role).InFours == b.Turn {
				units = (units + groupOfFour - 1) / groupOfFour * groupOfFour
			}
		}
		if units > 0 {
			pass = append(pass, share{role, units})
		}
	}
	return pass
}
