package contract

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
)

// MostUnits is how many a force can field in a contract's mission: a company.
const MostUnits = 12

// Part copies a force with only some of its units.
func Part(f *force.Force, tags []force.Tag) *force.Force {
	part := *f
	part.Lances = slices.Clone(f.Lances)
	for i, lance := range part.Lances {
		part.Lances[i].Units = where(lance.Units, func(u force.Unit) bool { return slices.Contains(tags, u.Tag) })
	}
	return &part
}

// Available lists the force's units that could take the field today.
func (r Rosters) Available() []*force.Unit {
	return where(r.Own.Units(), func(u *force.Unit) bool { return canGo(u) && !slices.Contains(r.Away, u.Tag) })
}

func canGo(u *force.Unit) bool { return fielded.KeptHome(u) == "" }

// sound is true of a unit that a careful commander would send.
func (m Moment) sound(u *force.Unit) bool {
	const worstHits = 3
	return canGo(u) && u.Damage.Health(&u.Design) >= m.figure(fitPercent) && u.Pilot.Hits <= worstHits
}

// SuggestLineUp gives each player's best unit, and then the best of the rest up to the usual number.
// Units that are badly hurt stay at home, unless there are no others.
func SuggestLineUp(r Rosters, m Moment) []force.Tag {
	ready := where(r.Available(), m.sound)
	if len(ready) == 0 {
		ready = r.Available()
	}
	slices.SortStableFunc(ready, func(a, b *force.Unit) int { return byValue(b, a) })
	var tags []force.Tag
	seated := map[rules.UserID]bool{"": true}
	for _, u := range ready {
		if (u.Pilot.Character != 0 || !seated[u.Player]) && len(tags) < MostUnits {
			seated[u.Player] = true
			tags = append(tags, u.Tag)
		}
	}
	for _, u := range ready {
		if len(tags) < m.figure(usualUnits) && !slices.Contains(tags, u.Tag) {
			tags = append(tags, u.Tag)
		}
	}
	return tags
}

// LineUp gives the units that would go if the mission started now, in the roster's order: those picked, and the suggested ones
// about which nobody has said anything.
func (mission *Mission) LineUp(r Rosters, m Moment) []force.Tag {
	going := slices.Clone(mission.Picked)
	for _, tag := range SuggestLineUp(r, m) {
		if !slices.Contains(mission.Benched, tag) && !slices.Contains(going, tag) && len(going) < MostUnits {
			going = append(going, tag)
		}
	}
	return where(force.Tags(r.Available()), func(tag force.Tag) bool { return slices.Contains(going, tag) })
}

// Choosable lists the available units that someone may pick or bench: their own and nobody's, or all for whoever runs the force.
func (r Rosters) Choosable(who rules.Viewer) []*force.Unit {
	return where(r.Available(), func(u *force.Unit) bool {
		return r.Own.MaySpendOn(who, u) || r.Own.Commander(u) == "" && r.Own.MaySpend(who)
	})
}

// Pick sends some units on the waiting mission, and benches the others among those that the choice was between.
func (c *Career) Pick(who rules.Viewer, picked, among []force.Tag, r Rosters, m Moment) (rules.Fact, error) {
	mission, err := c.RequireWaiting()
	if err != nil {
		return nil, err
	}
	choosable := force.Tags(r.Choosable(who))
	for _, tag := range picked {
		if !slices.Contains(force.Tags(r.Available()), tag) {
			return nil, rules.Refuse("%s cannot take the field now.", tag)
		}
		if !slices.Contains(choosable, tag) {
			return nil, rules.Refuse("%s is another player's to pick.", tag)
		}
	}
	among = where(choosable, func(tag force.Tag) bool { return slices.Contains(among, tag) || slices.Contains(picked, tag) })
	others := func(tag force.Tag) bool { return !slices.Contains(among, tag) }
	changed := *mission
	changed.Picked = where(mission.Picked, others)
	changed.Benched = where(mission.Benched, others)
	for _, tag := range among {
		if slices.Contains(picked, tag) {
			changed.Picked = append(changed.Picked, tag)
		} else {
			changed.Benched = append(changed.Benched, tag)
		}
	}
	if len(changed.Picked) > MostUnits {
		return nil, rules.Refuse("A mission takes at most %d units. Leave %d at home.", MostUnits, len(changed.Picked)-MostUnits)
	}
	*mission = changed
	return LineUpChanged{Force: c.Force, Units: mission.LineUp(r, m)}, nil
}
