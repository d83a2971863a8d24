package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// progress is how far the turn has come.
type progress struct {
	// Phase indexes the rule set's phases.
	Phase int `json:"phase"`
	// Acted lists the units that have had their window in a paced phase.
	Acted []turn.Tag `json:"acted,omitempty"`
	// Pass is what is left of this round of alternation.
	Pass []share `json:"pass,omitempty"`
	// Picked records that the overrunning units have been chosen.
	Picked bool `json:"picked,omitempty"`
	// Folded records that the turn's one window has closed, at the Post pace.
	Folded bool `json:"folded,omitempty"`
	// Opened and Resolved record that the turn has had a window, and that one has closed.
	Opened   bool `json:"opened,omitempty"`
	Resolved bool `json:"resolved,omitempty"`
}

// share is one side's go in an alternation.
type share struct {
	Side  regiment.Role `json:"side"`
	Units int           `json:"units"`
}

// sequence works out who acts when.
type sequence struct{ b *Battle }

func (b *Battle) sequence() sequence { return sequence{b} }

// stepOf works out who acts next in a phase.
func (seq sequence) stepOf(phase Phase) Step {
	step := Step{Phase: phase, Sides: Roles(), Last: true}
	switch phase.Who {
	case Referee:
		step.Sides = nil
	case OneSide:
		step.Sides = []regiment.Role{phase.Side}
	case Overrunners:
		return seq.overrunStep(step)
	case Paced:
		if seq.b.Pace != Sealed {
			return seq.alternate(step)
		}
	}
	for _, role := range step.Sides {
		step.Units = append(step.Units, seq.waiting(phase, role)...)
	}
	return step
}

// waiting lists a side's units that have yet to act in a phase.
func (seq sequence) waiting(phase Phase, role regiment.Role) []turn.Tag {
	b := seq.b
	return Tags(where(b.InPlay(role), func(u *Unit) bool {
		done := phase.Who == Paced && u.Overran || slices.Contains(b.Progress.Acted, u.Tag)
		// What was ordered ahead is tried, even by a unit that would not have been asked.
		return !done && (b.Field.ruleSet.Acts(b, phase.Name, u) || phase.Who == Together && b.toldAhead(u, phase.Name))
	}))
}

// HasMoved reports whether a unit has had its go in the turn's first paced phase, which is its movement.
func (b *Battle) HasMoved(u *Unit) bool {
	i := slices.IndexFunc(b.Field.ruleSet.Phases(b), func(phase Phase) bool { return phase.Who == Paced })
	return i >= 0 && (b.Progress.Phase > i || b.Progress.Phase == i && (u.Overran || slices.Contains(b.Progress.Acted, u.Tag)))
}

func (seq sequence) overrunStep(step Step) Step {
	b := seq.b
	step.Sides = []regiment.Role{b.Initiative.Winner}
	if b.Initiative.Overrun == 0 {
		return step
	}
	regiments := b.Regiments()
	mayOverrun := func(tag turn.Tag) bool { return regiments.may(b.Unit(tag), regiment.Overrun) }
	step.Units = where(seq.waiting(step.Phase, b.Initiative.Winner), mayOverrun)
	if b.Progress.Picked {
		step.Units = where(step.Units, func(tag turn.Tag) bool { return b.Unit(tag).Overran })
	} else {
		step.Quota = b.Initiative.Overrun
		step.Optional = true
	}
	return step
}

// alternate gives the next go of a paced phase, in which the initiative loser is first.
func (seq sequence) alternate(step Step) Step {
	b := seq.b
	waiting, left := map[regiment.Role][]turn.Tag{}, map[regiment.Role]int{}
	for _, role := range Roles() {
		waiting[role] = seq.waiting(step.Phase, role)
		if len(waiting[role]) > 0 {
			left[role] = max(0, len(waiting[role])-len(b.Side(role).Unnamed))
		}
	}
	pass := where(b.Progress.Pass, func(s share) bool { return left[s.Side] > 0 })
	if len(pass) == 0 {
		pass = seq.newPass(left)
	}
	if len(pass) == 0 {
		return step
	}
	next := pass[0]
	b.Progress.Pass = pass[1:]
	step.Sides = []regiment.Role{next.Side}
	step.Units = waiting[next.Side]
	if next.Units < left[next.Side] {
		step.Quota = next.Units
		step.PerCommander = false
	}
	step.Last = step.Quota == 0 && left[next.Side.Opponent()] == 0
	return step
}

// newPass shares out a round. By the book, a side with twice the other's units left moves two, and so on.
func (seq sequence) newPass(left map[regiment.Role]int) []share {
	b := seq.b
	var pass []share
	fewest := min(left[regiment.Attacker], left[regiment.Defender])
	for _, role := range []regiment.Role{b.Favoured().Opponent(), b.Favoured()} {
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

// boundByPlan reports whether a side's movement in this step is written already.
func (seq sequence) boundByPlan(role regiment.Role, step Step) bool {
	b := seq.b
	return (step.Who == Paced || step.Who == Overrunners && !b.Progress.Picked) && !step.Planning && b.Side(role).Preplanned == b.Turn
}

// recall asks again who owes what in the open window, after a change of commanders or units.
func (seq sequence) recall() {
	b := seq.b
	if b.Desk.Window == nil {
		return
	}
	call := seq.call(b.Step)
	// With the bot on both sides, it is for the gamemaster to move the battle on.
	if len(b.HumanSides()) == 0 {
		call.Duties = []turn.Duty{{Holders: []rules.UserID{b.Gamemaster}}}
		call.Optional = true
	}
	b.Desk.Window.Call = call
}

func (seq sequence) call(step Step) turn.Call {
	b := seq.b
	call := turn.Call{Name: b.heading(step).String(), Quota: step.Quota, Optional: step.Optional}
	humans := b.HumanSides()
	personal := func(role regiment.Role, users []rules.UserID) {
		for _, user := range users {
			held := func(d turn.Duty) bool { return regiment.Role(d.Side) == role && d.Holders[0] == user }
			if !slices.ContainsFunc(call.Duties, held) {
				call.Duties = append(call.Duties, turn.Duty{Side: turn.Side(role), Holders: []rules.UserID{user}})
			}
		}
	}
	switch {
	case step.Who == Referee:
		personal("", []rules.UserID{b.Gamemaster})
	case step.Name == SetUp:
		for _, role := range humans {
			personal(role, b.Staff().Commanders(role))
		}
		if len(humans) == 0 {
			personal("", []rules.UserID{b.Gamemaster})
		}
	}
	for _, tag := range step.Units {
		switch u := b.Unit(tag); {
		case u.State != InPlay, !slices.Contains(humans, u.Side), seq.boundByPlan(u.Side, step):
		case step.PerCommander:
			personal(u.Side, b.Staff().Holders(u))
		default:
			call.Duties = append(call.Duties, turn.Duty{Side: turn.Side(u.Side), Unit: tag, Holders: b.Staff().Holders(u)})
		}
	}
	return call
}
