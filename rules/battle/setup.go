package battle

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// longestPlace bounds a place described in words.
const longestPlace = 60

// Mark is something that a side has put on the ground: a minefield, a pre-plotted hex or a field work.
type Mark struct {
	Kind  regiment.Ability `json:"kind"`
	Place Place            `json:"place"`
	// Known marks one that the enemy has found or can see.
	Known bool `json:"known,omitempty"`
}

// MarkKinds lists the abilities that put marks on the ground.
func MarkKinds() []regiment.Ability {
	return []regiment.Ability{regiment.Minefields, regiment.PrePlots, regiment.FieldWorks}
}

// MarkNoun names one mark of a kind.
func MarkNoun(kind regiment.Ability) string {
	return map[regiment.Ability]string{
		regiment.Minefields: "minefield", regiment.PrePlots: "pre-plotted target", regiment.FieldWorks: "field work",
	}[kind]
}

// Places lists where the side has marks of a kind.
func (s *Side) Places(kind regiment.Ability) []Place {
	var places []Place
	for _, mark := range s.Marks {
		if mark.Kind == kind {
			places = append(places, mark.Place)
		}
	}
	return places
}

// Allowance is how many times a side may use a counted ability, over all its regiments.
func (b *Battle) Allowance(role Role, ability regiment.Ability) int {
	s, total := b.Situation(), 0
	for i := range b.Side(role).Contingents {
		total += s.Allowance(role, i, ability).Count
	}
	return total
}

func (b *Battle) duringSetUp(role Role, ability regiment.Ability) error {
	if err := b.stillSettingUp(); err != nil {
		return err
	}
	return b.require(role, ability)
}

func (b *Battle) stillSettingUp() error {
	if b.Step.Name != SetUp || b.Result != nil {
		return rules.Refuse("The set-up window has closed, and that could be done only then.")
	}
	return nil
}

func (b *Battle) locate(role Role, use regiment.Ability, u *Unit, typed string) (Place, error) {
	typed = strings.Join(strings.Fields(typed), " ")
	if ground, mapped := b.Field.ruleSet.(Ground); mapped {
		return ground.Locate(b, role, use, u, typed)
	}
	if typed == "" || len([]rune(typed)) > longestPlace {
		return "", rules.Refuse("Give a hex such as 0712, or describe the place in at most %d characters.", longestPlace)
	}
	return Place(typed), nil
}

// withinAllowance refuses to let a unit use an ability if that makes too many of its regiment's units that do.
func (b *Battle) withinAllowance(u *Unit, ability regiment.Ability, uses func(*Unit) bool, doing string) error {
	i := b.ContingentOf(u)
	allowed := b.Situation().Allowance(u.Side, i, ability)
	switch name := b.Side(u.Side).Forces[u.Force].Name; {
	case !u.Fighting():
		return rules.Refuse("%s is %s.", u, u.State)
	case allowed.Of != "" && u.Kind != allowed.Of:
		return rules.Refuse("Only the %s of %s may be %s.", allowed.Of, name, doing)
	case len(where(b.contingentUnits(u.Side, i), uses)) > allowed.Count:
		return rules.Refuse("%s may have %s %s, and no more.", name, rules.Count(allowed.Count, "unit"), doing)
	}
	return nil
}

// Hide has a unit start the battle hidden at a place.
func (b *Battle) Hide(u *Unit, typed string) error {
	if err := b.duringSetUp(u.Side, regiment.Hidden); err != nil {
		return err
	}
	if err := b.mayHide(u); err != nil {
		return err
	}
	place, err := b.locate(u.Side, regiment.Hidden, u, typed)
	if err == nil {
		u.Hidden = place
	}
	return err
}

func (b *Battle) mayHide(u *Unit) error {
	if enemy := b.Side(u.Side.Opponent()); enemy.BarsHiding {
		return rules.Refuse("Hidden units need both sides' agreement, and %s has not given it.", enemy.Name)
	}
	if u.State == Reserve {
		return rules.Refuse("%s is in reserve, so it has nowhere to hide.", u)
	}
	return b.withinAllowance(u, regiment.Hidden, func(other *Unit) bool { return other == u || other.Hidden != "" }, "hidden")
}

// AgreeToHiding gives or withholds a side's consent to the enemy's hidden units. Silence is consent.
func (b *Battle) AgreeToHiding(role Role, agree bool, r *Report) error {
	if err := b.stillSettingUp(); err != nil {
		return err
	}
	if b.Scenario == regiment.HideAndSeek {
		return rules.Refuse("The scenario itself calls for hidden units, so they need no agreement.")
	}
	b.Side(role).BarsHiding = !agree
	r.Add(HidingAgreed{Side: b.Side(role).Name, Agrees: agree})
	b.enforceAllowances(r)
	return nil
}

// Lay puts a side's marks of one kind at the places typed, besides any that it has.
func (b *Battle) Lay(role Role, kind regiment.Ability, typed []string) error {
	if err := b.duringSetUp(role, kind); err != nil {
		return err
	}
	side, allowed := b.Side(role), b.Allowance(role, kind)
	for _, item := range typed {
		place, err := b.locate(role, kind, nil, item)
		if err != nil {
			return err
		}
		if mark := (Mark{Kind: kind, Place: place}); !slices.Contains(side.Marks, mark) {
			side.Marks = append(side.Marks, mark)
		}
		if len(side.Places(kind)) > allowed {
			return rules.Refuse("%s may place %s, and no more. To start again, add clear:true.", side.Name, rules.Count(allowed, MarkNoun(kind)))
		}
	}
	return nil
}

// Lift takes back all of a side's marks of one kind.
func (b *Battle) Lift(role Role, kind regiment.Ability) error {
	if err := b.duringSetUp(role, kind); err != nil {
		return err
	}
	b.Side(role).Marks = where(b.Side(role).Marks, func(mark Mark) bool { return mark.Kind != kind })
	return nil
}

// HoldBack keeps these of a side's units in reserve, and no others.
func (b *Battle) HoldBack(role Role, units []*Unit) error {
	if err := b.duringSetUp(role, regiment.Reserves); err != nil {
		return err
	}
	held := func(u *Unit) bool { return slices.Contains(units, u) }
	for _, u := range units {
		if err := b.withinAllowance(u, regiment.Reserves, held, "in reserve"); err != nil {
			return err
		}
	}
	if left, _ := b.Strength(role); len(units) >= left {
		return rules.Refuse("That would leave nothing on the map, which loses the battle. Keep a unit on it.")
	}
	for _, u := range where(b.UnitsOf(role), (*Unit).Fighting) {
		if u.State = InPlay; held(u) {
			u.State, u.Hidden = Reserve, ""
		}
	}
	return nil
}

// Train makes these of a side's infantry anti-'Mech trained, and no others.
func (b *Battle) Train(role Role, units []*Unit) error {
	if err := b.duringSetUp(role, regiment.AntiMechTraining); err != nil {
		return err
	}
	trained := func(u *Unit) bool { return slices.Contains(units, u) }
	for _, u := range units {
		if err := b.withinAllowance(u, regiment.AntiMechTraining, trained, "anti-'Mech trained"); err != nil {
			return err
		}
	}
	for _, u := range b.UnitsOf(role) {
		u.Trained = trained(u)
	}
	return nil
}

// Designate makes a unit its regiment's command unit.
func (b *Battle) Designate(u *Unit) error {
	switch err := b.stillSettingUp(); {
	case err != nil:
		return err
	case !b.Situation().Asks(u.Side, b.ContingentOf(u), regiment.CommandLost):
		return rules.Refuse("The regiment of %s has no rule that needs a command unit.", u)
	case !u.Fighting():
		return rules.Refuse("%s is %s.", u, u.State)
	}
	for _, other := range b.contingentUnits(u.Side, b.ContingentOf(u)) {
		other.Command = other == u
	}
	return nil
}

// Recall withdraws what is sealed for a unit outside the window's orders: its
// hiding during set-up, and later its off-map orders or its call from reserve.
// It reports whether there was anything.
func (b *Battle) Recall(u *Unit) bool {
	before := *u
	if b.Step.Name == SetUp {
		u.Hidden = ""
	}
	if u.Called = false; u.State == InPlay {
		u.Trip = nil
	}
	return before != *u
}

// enforceAllowances undoes what a side may no longer do, and tells that side alone.
func (b *Battle) enforceAllowances(r *Report) {
	for _, role := range Roles() {
		for _, u := range slices.Backward(b.UnitsOf(role)) {
			if u.Hidden != "" && b.mayHide(u) != nil {
				u.Hidden = ""
				r.AddFor(b.Audience(role), HidingUndone{Unit: u.Ref()})
			}
		}
		for _, kind := range MarkKinds() {
			if side := b.Side(role); len(side.Places(kind)) > b.Allowance(role, kind) {
				side.Marks = where(side.Marks, func(mark Mark) bool { return mark.Kind != kind })
				r.AddFor(b.Audience(role), MarksLifted{Mark: kind})
			}
		}
	}
}

func (p *play) finishSetUp(step Step, orders turn.Orders) {
	for _, role := range Roles() {
		side := p.Side(role)
		for i := range side.Contingents {
			p.equip(role, i)
		}
		for i := range side.Marks {
			side.Marks[i].Known = side.Marks[i].Kind == regiment.FieldWorks
		}
		if works := side.Places(regiment.FieldWorks); len(works) > 0 {
			p.report.Add(FieldWorksBuilt{Side: side.Name, At: works})
		}
		step.Units = append(step.Units, Tags(p.InPlay(role))...)
	}
	p.resolve(step, orders)
}

// equip gives a regiment its Edge, and fills the choices that its side left open.
func (p *play) equip(role Role, contingent int) {
	s, units := p.Situation(), where(p.contingentUnits(role, contingent), (*Unit).Fighting)
	if len(units) == 0 {
		return
	}
	if s.Asks(role, contingent, regiment.CommandLost) && !slices.ContainsFunc(units, func(u *Unit) bool { return u.Command }) {
		units[0].Command = true
		p.report.AddFor(p.Audience(role), CommandUnitPicked{Unit: units[0].Ref()})
	}
	if !slices.ContainsFunc(units, func(u *Unit) bool { return u.Trained }) {
		infantry := where(units, func(u *Unit) bool { return u.Kind == regiment.Infantry })
		for _, u := range infantry[:min(len(infantry), s.Allowance(role, contingent, regiment.AntiMechTraining).Count)] {
			u.Trained = true
		}
	}
	if lucky := units[:min(len(units), s.Allowance(role, contingent, regiment.Edge).Count)]; len(lucky) > 0 {
		for _, u := range lucky {
			u.Edge++
		}
		p.report.Add(EdgeGiven{Units: Tags(lucky)})
	}
}
