package mission

import (
	"slices"

	"adjutant/rules"
)

// Aimed gives an objective with what it is about, from a few words: places, a unit such as "heaviest", or a share of a side.
func (o Objective) Aimed(text string) (Objective, error) {
	if unit, err := ParsePick(text); err == nil {
		o.Unit = unit
		return o, nil
	}
	if places, err := ParsePlaces(text); err == nil {
		o.At = places
		return o, nil
	}
	share, err := ParsePercent(text)
	if err != nil {
		return o, rules.Refuse("“%s” is no place, unit or share. Give a hex such as 0712, a spot such as far left, "+
			"a unit (%s), or a share such as half.", rules.Excerpt(text, 40), rules.OneOf(picks()))
	}
	o.Share = share
	return o, nil
}

// Add gives the side one more objective. A main one takes the place of merely stopping or destroying the enemy.
func (s *Side) Add(o Objective, main bool) {
	if !main {
		s.SideObjectives = append(slices.Clip(s.SideObjectives), o)
		return
	}
	plain := func(old Objective) bool { return old.Goal == Prevent || old.Annihilates() }
	s.Objectives = append(slices.DeleteFunc(slices.Clone(s.Objectives), plain), o)
}

// Part is something of a side's that can be taken out of a mission.
type Part struct {
	// Text describes it, and tells it from the side's other parts.
	Text string
	// Without is the side as it would then be.
	Without Side
}

// Parts lists the side's objectives, its waves and its ambush.
func (s Side) Parts() (parts []Part) {
	add := func(text string, takeOut func(*Side)) {
		without := s
		takeOut(&without)
		parts = append(parts, Part{Text: text, Without: without})
	}
	for i, o := range s.Objectives {
		o.Main = true
		add(Score{Objective: o}.Title(), func(s *Side) { s.Objectives = but(s.Objectives, i) })
	}
	for i, o := range s.SideObjectives {
		add("Side objective: "+Score{Objective: o}.Title(), func(s *Side) { s.SideObjectives = but(s.SideObjectives, i) })
	}
	for i, wave := range s.Reinforcements {
		add(wave.String(), func(s *Side) { s.Reinforcements = but(s.Reinforcements, i) })
	}
	if !s.Ambush.IsZero() {
		add(s.Ambush.String(), func(s *Side) { s.Ambush = Ambush{} })
	}
	return parts
}

func but[T any](items []T, i int) []T { return slices.Concat(items[:i], items[i+1:]) }
