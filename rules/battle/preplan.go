package battle

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Habits are a side's standing choices. They hold until changed.
type Habits struct {
	Initiative Choice `json:"initiative,omitempty"`
	// Preplan has the side write its movement before each turn's initiative.
	Preplan bool `json:"preplan,omitempty"`
	InFours bool `json:"in-fours,omitempty"`
}

// String says what the side will do each turn.
func (h Habits) String() string {
	doing := []string{map[Choice]string{
		Roll: "roll for initiative", Bank: "give up the initiative until two are banked", Take: "take the initiative while one is banked",
	}[cmp.Or(h.Initiative, Roll)]}
	if h.Preplan {
		doing = append(doing, "preplan its movement")
	}
	if h.InFours {
		doing = append(doing, "move in groups of four (ahead of the enemy, unless the pace is by the book)")
	}
	return rules.AllOf(doing)
}

// SetHabits changes a side's standing choices, from the next turn.
func (book OrderBook) SetHabits(role regiment.Role, habits Habits) error {
	b := book.b
	side := b.Side(role)
	if choice := habits.Initiative; choice != side.Habits.Initiative && (choice == Bank || choice == Take) {
		if err := b.Regiments().require(role, regiment.Banking); err != nil {
			return err
		}
		if err := b.contest().checkChoice(role, choice); err != nil && choice == Bank {
			return err
		}
	}
	if habits.Preplan && !b.Regiments().Asks(role, regiment.Preplanned) {
		return rules.Refuse("No regiment of %s gains by preplanned movement.", side.Name)
	}
	if habits.InFours && !b.Regiments().Asks(role, regiment.InFours) {
		return rules.Refuse("No regiment of %s gains by moving in groups of four.", side.Name)
	}
	side.Habits = habits
	return nil
}

// planningStep gives the window in which sides write the coming turn's movement, if any does.
func (p *play) planningStep() (Step, bool) {
	sides := where(p.HumanSides(), func(role regiment.Role) bool { return p.Side(role).Habits.Preplan })
	if len(sides) == 0 || p.Pace == Post {
		return Step{}, false
	}
	paced := where(p.Field.ruleSet.Phases(p.Battle), func(phase Phase) bool { return phase.Who == Paced })
	if len(paced) == 0 {
		return Step{}, false
	}
	step := Step{Phase: paced[0], Sides: sides, Planning: true}
	step.Optional = true
	for _, u := range p.Units {
		u.Overran = false
	}
	for _, role := range sides {
		step.Units = append(step.Units, p.sequence().waiting(step.Phase, role)...)
	}
	return step, len(step.Units) > 0
}

// keepPlans binds each side that wrote any movement. What it left out follows its standing orders.
func (p *play) keepPlans(step Step, orders turn.Orders) {
	duties := p.sequence().call(step).Duties
	defaults := p.defaults(step)
	for _, role := range step.Sides {
		side := p.Side(role)
		side.Plans = orders.Where(func(o turn.Order) bool { return regiment.Role(o.Side) == role })
		if len(side.Plans) == 0 {
			continue
		}
		side.Preplanned = p.Turn + 1
		for _, duty := range duties {
			if regiment.Role(duty.Side) == role && duty.Unit != "" && !slices.Contains(side.Plans.Units(), duty.Unit) {
				side.Plans = append(side.Plans, p.Desk.Standing.Cover(duty, defaults)...)
			}
		}
		if _, folds := onMapAs[Folder](p.Battle); folds {
			written := side.Plans
			side.Plans = nil
			side.Plans = p.unfoldSide(role, step, written)
		}
		p.report.Add(PlansSealed{Side: side.Name, Turn: side.Preplanned})
	}
}

// declarePreplanning binds the sides that preplan at the Post pace, where they write their moves in the turn's one window.
// They have chosen to before the initiative is rolled.
func (p *play) declarePreplanning() {
	for _, role := range p.HumanSides() {
		if side := p.Side(role); p.Pace == Post && side.Habits.Preplan {
			side.Preplanned = p.Turn
			p.report.Add(Preplans{Side: side.Name})
		}
	}
}

// fixPreplanned works out the moves of those sides as that window closes, before any unit has moved.
func (p *play) fixPreplanned() {
	paced := where(p.Field.ruleSet.Phases(p.Battle), func(phase Phase) bool { return phase.Who == Paced })
	for _, role := range Roles() {
		if side := p.Side(role); side.Preplanned == p.Turn && len(paced) > 0 {
			step := Step{Phase: paced[0], Sides: []regiment.Role{role}, Units: p.sequence().waiting(paced[0], role)}
			side.Plans = p.unfoldSide(role, step, p.takeAhead(step))
		}
	}
}

// takePlans hands over the preplanned orders for the units that now move.
func (p *play) takePlans(step Step) turn.Orders {
	var due turn.Orders
	for _, role := range step.Sides {
		if side := p.Side(role); step.Who == Paced && p.sequence().boundByPlan(role, step) {
			now := func(o turn.Order) bool { return o.Unit == "" || slices.Contains(step.Units, o.Unit) }
			due = append(due, side.Plans.Where(now)...)
			side.Plans = slices.DeleteFunc(side.Plans, now)
		}
	}
	return due
}
