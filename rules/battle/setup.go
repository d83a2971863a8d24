package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// Setup takes the choices that the sides make before the first turn.
type Setup struct{ b *Battle }

// Setup gives the battle's set-up. Each choice is refused once that window has closed.
func (b *Battle) Setup() Setup { return Setup{b} }

func (s Setup) duringSetUp(role regiment.Role, ability regiment.Ability) error {
	if err := s.stillSettingUp(); err != nil {
		return err
	}
	return s.b.Regiments().require(role, ability)
}

func (s Setup) stillSettingUp() error {
	if s.b.Step.Name != SetUp || s.b.Result != nil {
		return rules.Refuse("The set-up window has closed, and that could be done only then.")
	}
	return nil
}

// Hide has a unit start the battle hidden at a place.
func (s Setup) Hide(u *Unit, typed string) error {
	if err := s.MayHide(u); err != nil {
		return err
	}
	place, err := s.b.locate(u.Side, regiment.Hidden, u, typed)
	if err == nil {
		u.Hidden = place
	}
	return err
}

// MayHide refuses, with the reason, unless a unit could start hidden somewhere.
func (s Setup) MayHide(u *Unit) error {
	if u.Ambusher && u.State == InPlay {
		return s.stillSettingUp()
	}
	if err := s.duringSetUp(u.Side, regiment.Hidden); err != nil {
		return err
	}
	return s.mayHide(u)
}

func (s Setup) mayHide(u *Unit) error {
	if u.Ambusher && u.State == InPlay {
		return nil
	}
	if enemy := s.b.Side(u.Side.Opponent()); enemy.BarsHiding {
		return rules.Refuse("Hidden units need both sides' agreement, and %s has not given it.", enemy.Name)
	}
	if u.State == Reserve {
		return rules.Refuse("%s is in reserve, so it has nowhere to hide.", u)
	}
	hides := func(other *Unit) bool { return other == u || other.Hidden != "" && !other.Ambusher }
	return s.b.Regiments().withinAllowance(u, regiment.Hidden, hides, "hidden")
}

// agreeToHiding gives or withholds a side's consent to the enemy's hidden units. Silence is consent.
func (s Setup) agreeToHiding(role regiment.Role, agree bool, r *Report) error {
	b := s.b
	if err := s.stillSettingUp(); err != nil {
		return err
	}
	if b.Scenario == regiment.HideAndSeek {
		return rules.Refuse("The scenario itself calls for hidden units, so they need no agreement.")
	}
	b.Side(role).BarsHiding = !agree
	r.Add(HidingAgreed{Side: b.Side(role).Name, Agrees: agree})
	s.enforceAllowances(r)
	return nil
}

// Lay puts a side's marks of one kind at the places typed, besides any that it has.
func (s Setup) Lay(role regiment.Role, kind regiment.Ability, typed []string) error {
	b := s.b
	if err := s.duringSetUp(role, kind); err != nil {
		return err
	}
	side, allowed := b.Side(role), b.Regiments().allowance(role, kind)
	for _, item := range typed {
		place, err := b.locate(role, kind, nil, item)
		if err != nil {
			return err
		}
		if mark := (Mark{Kind: kind, Place: place}); !slices.Contains(side.Marks, mark) {
			side.Marks = append(side.Marks, mark)
		}
		if len(side.Places(kind)) > allowed {
			return rules.Refuse("%s may place %s, and no more. To start again, add clear:true.",
				side.Name, rules.Count(allowed, MarkNoun(kind)))
		}
	}
	return nil
}

// lift takes back all of a side's marks of one kind.
func (s Setup) lift(role regiment.Role, kind regiment.Ability) error {
	if err := s.duringSetUp(role, kind); err != nil {
		return err
	}
	s.b.Side(role).Marks = where(s.b.Side(role).Marks, func(mark Mark) bool { return mark.Kind != kind })
	return nil
}

// holdBack keeps these of a side's units in reserve, and no others.
func (s Setup) holdBack(role regiment.Role, units []*Unit) error {
	b := s.b
	if err := s.duringSetUp(role, regiment.Reserves); err != nil {
		return err
	}
	onHand := func(u *Unit) bool { return u.Fighting() && !u.IsLate() }
	units = where(units, func(u *Unit) bool { return !u.IsLate() })
	held := func(u *Unit) bool { return slices.Contains(units, u) }
	for _, u := range units {
		if err := b.Regiments().withinAllowance(u, regiment.Reserves, held, "in reserve"); err != nil {
			return err
		}
	}
	if len(units) >= len(where(b.UnitsOf(role), onHand))-len(b.Side(role).Unnamed) {
		return rules.Refuse("That would leave nothing on the map, which loses the battle. Keep a unit on it.")
	}
	for _, u := range where(b.UnitsOf(role), onHand) {
		u.State = InPlay
		if held(u) {
			u.State = Reserve
			u.Hidden = ""
		}
	}
	return nil
}

// train makes these of a side's infantry anti-'Mech trained, and no others.
func (s Setup) train(role regiment.Role, units []*Unit) error {
	if err := s.duringSetUp(role, regiment.AntiMechTraining); err != nil {
		return err
	}
	trained := func(u *Unit) bool { return slices.Contains(units, u) }
	for _, u := range units {
		if err := s.b.Regiments().withinAllowance(u, regiment.AntiMechTraining, trained, "anti-'Mech trained"); err != nil {
			return err
		}
	}
	for _, u := range s.b.UnitsOf(role) {
		u.Trained = trained(u)
	}
	return nil
}

// Designate makes a unit its regiment's command unit.
func (s Setup) Designate(u *Unit) error {
	b := s.b
	switch err := s.stillSettingUp(); {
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

// enforceAllowances undoes what a side may no longer do, and tells that side alone.
func (s Setup) enforceAllowances(r *Report) {
	b := s.b
	for _, role := range Roles() {
		for _, u := range slices.Backward(b.UnitsOf(role)) {
			if u.Hidden != "" && s.mayHide(u) != nil {
				u.Hidden = ""
				r.AddFor(b.Audience(role), HidingUndone{Unit: u.Ref()})
			}
		}
		for _, kind := range MarkKinds() {
			if side := b.Side(role); len(side.Places(kind)) > b.Regiments().allowance(role, kind) {
				side.Marks = where(side.Marks, func(mark Mark) bool { return mark.Kind != kind })
				r.AddFor(b.Audience(role), MarksLifted{Mark: kind})
			}
		}
	}
}
