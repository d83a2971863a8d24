package contract

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/force"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

// Sortie is a mission with both sides' units picked.
type Sortie struct {
	Task
	Own, Enemy []force.Tag
	// Report is the fact to journal.
	Report Sortied
}

// Launch starts the waiting mission with the units that have been picked, and picks the enemy's to suit.
func (c *Career) Launch(r Rosters, m Moment) (Sortie, error) {
	open, err := c.RequireWaiting()
	if err != nil {
		return Sortie{}, err
	}
	sortie, err := c.plan(open.LineUp(r, m), r, m)
	if err != nil {
		return sortie, err
	}
	sortie.Task = open.Task
	sortie.Report.Mission = open.Mission
	open.Begun = true
	return sortie, nil
}

// LaunchOnSilence is Launch that falls back on the suggested units, and then on all, if those picked cannot fight the mission.
func (c *Career) LaunchOnSilence(r Rosters, m Moment) (Sortie, error) {
	sortie, err := c.Launch(r, m)
	if open := c.Waiting(); err != nil && open != nil {
		open.Benched = nil
		open.Picked = c.fallBack(r, m)
		sortie, err = c.Launch(r, m)
	}
	sortie.Report.Silence = true
	return sortie, err
}

// fallBack gives a line-up that the enemy can meet, or none.
func (c *Career) fallBack(r Rosters, m Moment) []force.Tag {
	all := force.Tags(r.Available())
	for _, tags := range [][]force.Tag{SuggestLineUp(r, m), all[:min(len(all), MostUnits)]} {
		if _, err := c.plan(tags, r, m); err == nil {
			return tags
		}
	}
	return nil
}

func (c *Career) plan(tags []force.Tag, r Rosters, m Moment) (Sortie, error) {
	switch {
	case len(tags) == 0:
		return Sortie{}, rules.Refuse("No unit of %s is both picked and fit to go. Pick or repair one first.", c.Force)
	case r.Enemy == nil || r.Enemy.Value() == 0:
		return Sortie{}, rules.Refuse("%s is nowhere to be found. The next month will settle the contract.", c.Contract.Enemy.Force)
	case r.EnemyAway:
		return Sortie{}, rules.Refuse("%s is in another battle, which must end first.", c.Contract.Enemy.Force)
	}
	lineUp := Part(r.Own, tags)
	demand := c.Contract.demand(lineUp, m)
	sortie := Sortie{Own: tags, Enemy: Oppose(r.Enemy, demand)}
	opposed := Part(r.Enemy, sortie.Enemy).Value()
	spent := r.Enemy.Value() < demand.Least
	// A force that sends all that it has can do no more to be matched. It meets the strongest enemy that is not too strong.
	utmost := opposed > 0 && len(tags) >= min(len(r.Available()), MostUnits)
	if opposed < demand.Least && !spent && !utmost {
		return Sortie{}, rules.Refuse("The enemy has nothing that would be a fair match for %s. Pick more units.", lineUp.Value())
	}
	sortie.Report = Sortied{Force: c.Force, Value: lineUp.Value(), Enemy: c.Contract.Enemy.Force.Name, EnemyValue: opposed, Spent: spent}
	return sortie, nil
}

// Weather gives the light and weather of the waiting mission: its own, or the world's if it has none, and the world's gravity.
// A gamemaster's word replaces the mission's.
func (c *Contract) Weather(own mission.Conditions) (regiment.Conditions, error) {
	conditions, err := regiment.Conditions{}.With(cmp.Or(c.Mission.Ruled, string(own), c.Mission.Weather))
	if always := WorldNamed(c.World).Always; err == nil && always != "" && conditions.Weather.Gravity == 0 {
		return conditions.With(always)
	}
	return conditions, err
}

// Conditions adds to Weather the world and the enemy, as the regiments' clauses ask about them.
func (c *Contract) Conditions(own mission.Conditions) (regiment.Conditions, error) {
	conditions, err := c.Weather(own)
	conditions.World = c.World
	conditions.Regions = slices.Clone(WorldNamed(c.World).Regions)
	facts := &conditions.Defender
	if c.Mission.Role == regiment.Attacker {
		facts = &conditions.Attacker
	}
	*facts = slices.Concat(*facts, where(foeNamed(c.Foe).Facts, func(f regiment.Fact) bool { return !slices.Contains(*facts, f) }))
	return conditions, err
}

// share gives one Battle Value in percent of another.
func share(part, whole battlevalue.Points) int { return int((100*part + whole/2) / max(whole, 1)) }
