package contract

import (
	"cmp"
	"slices"

	"adjutant/rules/battlevalue"
	"adjutant/rules/force"
)

// Demand is what the enemy must bring to a battle.
type Demand struct {
	// Least and Most bound its Battle Value, and Target is the ideal.
	Least, Target, Most battlevalue.Points
	// Units is how many it would like to have.
	Units int
	// Commander is kept at home if that can be done, but for the Last battle, which they lead.
	Commander string
	Last      bool
}

// Band gives the enemy's Battle Value for the waiting mission, in percent of the force's. Odds that a gamemaster
// has set outside the usual bounds take the bounds with them.
func (c *Contract) Band(m Moment) (least, target, most int) {
	const leeway = 5
	least = min(m.figure(enemyLeastPercent), c.Odds-leeway)
	most = max(m.figure(enemyMostPercent), c.Odds+leeway)
	target = c.Odds
	if c.Mission != nil {
		target = percentOf(c.Odds, cmp.Or(c.Mission.Strength, 100))
	}
	return least, max(least, min(target, most)), most
}

func (c *Contract) demand(lineUp *force.Force, m Moment) Demand {
	const fewest = 2 // a mission may hold some of the enemy back
	value := lineUp.Value()
	least, target, most := c.Band(m)
	return Demand{
		Least:  (value*battlevalue.Points(least) + 99) / 100,
		Target: percentOf(value, target),
		Most:   percentOf(value, most),
		Units:  max(fewest, len(lineUp.Units())), Commander: c.Commander, Last: len(c.Results) == c.Battles-1,
	}
}

// detachment is some of the enemy's units.
type detachment struct {
	tags  []force.Tag
	value battlevalue.Points
	led   bool
}

// Oppose picks the enemy's units for a battle. If no choice of them is strong enough, it is the strongest that is not too strong.
// It gives none if every unit is too strong.
func Oppose(enemy *force.Force, d Demand) []force.Tag {
	choices := detachments(enemy, d)
	slices.SortStableFunc(choices, func(a, b detachment) int { return cmp.Compare(d.misfit(a), d.misfit(b)) })
	var best detachment
	for _, choice := range choices {
		// Only the whole shows what C3 and TAG add.
		switch choice.value = Part(enemy, choice.tags).Value(); {
		case choice.value > d.Most:
		case choice.value >= d.Least:
			return choice.tags
		case choice.value > best.value:
			best = choice
		}
	}
	return best.tags
}

// detachments lists one choice of units for each number of them and each step of value, made of the healthiest that will do.
func detachments(enemy *force.Force, d Demand) []detachment {
	const steps, mostUnits = 60, 2 * MostUnits
	type class struct {
		units, step int
		led         bool
	}
	fit := where(enemy.Units(), canGo)
	slices.SortStableFunc(fit, func(a, b *force.Unit) int { return b.Damage.Health(&b.Design) - a.Damage.Health(&a.Design) })
	found, listed := []detachment{{}}, map[class]bool{}
	for _, u := range fit {
		value := u.Value()
		for _, smaller := range found {
			larger := detachment{value: smaller.value + value, led: smaller.led || u.Pilot.Name == d.Commander}
			kind := class{len(smaller.tags) + 1, int(larger.value * steps / max(d.Most, 1)), larger.led}
			if larger.value > d.Most || kind.units > mostUnits || listed[kind] {
				continue
			}
			listed[kind] = true
			larger.tags = append(slices.Clone(smaller.tags), u.Tag)
			found = append(found, larger)
		}
	}
	return found[1:]
}

// misfit is how far a detachment is from the ideal, in percent of its value. A unit too many or too few counts as 3.
func (d Demand) misfit(choice detachment) int {
	const perUnit, forCommander = 3, 8
	gap, surplus := int((choice.value-d.Target)*100/max(d.Target, 1)), len(choice.tags)-d.Units
	misfit := max(gap, -gap) + perUnit*max(surplus, -surplus)
	if choice.led != d.Last {
		misfit += forCommander
	}
	return misfit
}
