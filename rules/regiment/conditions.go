package regiment

import (
	"encoding/json"
	"slices"
	"strings"

	"adjutant/rules/names"
	"adjutant/rules/weather"
)

// Conditions are where, in what weather and against whom a battle is fought. What they do not hold is not so.
// With reads them from what a gamemaster types. Whatever else starts a battle can set the fields.
type Conditions struct {
	// Attacker and Defender each hold the facts of the whole field, and those of that side.
	Attacker []Fact          `json:"attacker,omitempty"`
	Defender []Fact          `json:"defender,omitempty"`
	Weather  weather.Weather `json:"weather,omitzero"`
	World    string          `json:"world,omitempty"`
	// Regions can be several, since a PDZ lies within a march.
	Regions []string `json:"regions,omitempty"`
	// Ground is what the map shows, and Denied what the gamemaster has said is not so, whatever it shows.
	Ground []Fact `json:"ground,omitempty"`
	Denied []Fact `json:"denied,omitempty"`
}

// UnmarshalJSON also reads conditions that were stored with one region, and with snow and gravity among the facts.
func (c *Conditions) UnmarshalJSON(data []byte) error {
	type fields Conditions
	var stored struct {
		fields
		Region string `json:"region"`
	}
	err := json.Unmarshal(data, &stored)
	*c = Conditions(stored.fields)
	if stored.Region != "" {
		c.Regions = append(c.Regions, stored.Region)
	}
	if slices.Contains(c.Attacker, HeavySnow) {
		c.Weather.Precipitation = weather.HeavySnow
	}
	if slices.Contains(c.Attacker, LowGravity) {
		c.Weather.Gravity = weather.LowGravity
	}
	c.Attacker = except(c.Attacker, HeavySnow, LowGravity)
	c.Defender = except(c.Defender, HeavySnow, LowGravity)
	return err
}

// except copies a list without some facts.
func except(facts []Fact, unwanted ...Fact) []Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f Fact) bool { return slices.Contains(unwanted, f) })
}

// OnGround gives the conditions on a map that shows these facts, in place of any earlier map's.
func (c Conditions) OnGround(facts []Fact) Conditions {
	c.Ground = except(facts, c.Denied...)
	return c
}

// Has reports whether a fact of the whole field, such as Night, is so.
func (c Conditions) Has(f Fact) bool { return c.Holds(Attacker, f) && c.Holds(Defender, f) }

// Holds reports whether a fact is so for a side, because it was stated or by the map or the weather.
func (c Conditions) Holds(role Role, f Fact) bool {
	return c.stated(role, f) || f == HeavySnow && c.Weather.Precipitation == weather.HeavySnow ||
		f == LowGravity && c.Weather.Gravity.Low() || f == AirGrounded && c.Weather.GroundsFighters()
}

func (c Conditions) stated(role Role, f Fact) bool {
	return slices.Contains(*c.of(role), f) || slices.Contains(c.Ground, f)
}

func (c *Conditions) of(role Role) *[]Fact {
	if role == Attacker {
		return &c.Attacker
	}
	return &c.Defender
}

// in reports whether the battle is on that world or in that region.
func (c Conditions) in(place string) bool {
	within := func(here string) bool { return liesIn(here, place) }
	return c.World != "" && within(c.World) || slices.ContainsFunc(c.Regions, within)
}

// liesIn reports whether a world or region is within a place. A world lies in the PDZ that bears its name.
func liesIn(here, place string) bool {
	if names.Same(here, place) || names.Same(here+" PDZ", place) || names.Same(here+" March", place) {
		return true
	}
	isHere := func(world string) bool { return names.Same(here, world) || names.Same(here, world+" PDZ") }
	for region, worlds := range vocabulary().Regions {
		if names.Same(region, place) && slices.ContainsFunc(worlds, isHere) {
			return true
		}
	}
	return false
}

// String lists the conditions in words that With reads back. It is empty if there are none.
func (c Conditions) String() string {
	var field, sides []string
	for _, t := range vocabulary().Facts {
		switch attacker, defender := c.stated(Attacker, t.fact()), c.stated(Defender, t.fact()); {
		case len(t.Words) == 0:
		case attacker && defender && t.Kind != sideFact:
			field = append(field, t.Words[0])
		case attacker && defender:
			sides = append(sides, t.Words[0])
		case attacker:
			sides = append(sides, "attacker "+t.Words[0])
		case defender:
			sides = append(sides, "defender "+t.Words[0])
		}
	}
	items := slices.Concat(field, c.Weather.List(), sides)
	if c.World != "" {
		items = append(items, "world "+c.World)
	}
	for _, region := range c.Regions {
		items = append(items, "region "+region)
	}
	return strings.Join(items, ", ")
}
