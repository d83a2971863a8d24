package regiment

import (
	"fmt"
	"slices"
	"sync"

	"adjutant/rules"
)

// abilityWording is an ability's name, what it lets a side do (with %s for the
// amount), and the thing that its allowance counts.
type abilityWording struct{ name, lets, counts string }

func (a Ability) wording() abilityWording { return abilityWordings()[a] }

var abilityWordings = sync.OnceValue(func() map[Ability]abilityWording {
	return map[Ability]abilityWording{
		Forcing:          {"forcing the initiative", "may force the initiative", ""},
		Banking:          {"banking initiative", "may bank initiative", ""},
		Overrun:          {"overrun combat", "may use overrun combat", ""},
		Sprint:           {"sprinting", "may sprint", ""},
		LowDrop:          {"drops from low altitude", "may drop 'Mechs from a DropShip hovering at low altitude", ""},
		ChooseMaps:       {"the choice of maps", "may choose the maps", ""},
		ChooseEdge:       {"the choice of home edge", "may choose its home edge", ""},
		ChooseEnemyEdge:  {"the choice of the other side's home edge", "may choose its enemy's home edge", ""},
		OffMap:           {"off-map movement", "may use off-map movement with %s", "unit"},
		Hidden:           {"hidden units", "may deploy %s hidden", "unit"},
		Minefields:       {"minefields", "may lay %s", "minefield"},
		PrePlots:         {"pre-plotted artillery", "may pre-plot %s", "artillery target"},
		FieldWorks:       {"field works", "may put up %s, one level high", "medium building"},
		Edge:             {"Edge", "has a point of Edge each for %s", "unit"},
		FieldGuns:        {"field guns", "may give field guns to %s", "unit"},
		AntiMechTraining: {"anti-'Mech training", "may count %s as anti-'Mech trained", "unit"},
		Reserves:         {"reserves", "may hold %s in reserve", "unit"},
	}
})

// Name is what players call the ability: "overrun combat".
func (a Ability) Name() string { return a.wording().name }

func (e AbilityEffect) describe() string {
	w := e.Ability.wording()
	if w.counts == "" {
		return w.lets
	}
	text := fmt.Sprintf(w.lets, e.amount(w.counts))
	if e.FewerThanEnemy {
		text += ", but fewer than the enemy has on the map"
	}
	return text
}

func (e AbilityEffect) amount(noun string) string {
	unit, units := "unit", "units"
	if e.Of == Infantry {
		unit, units = "infantry unit", "infantry"
	}
	switch {
	case e.Count > 0:
		return "up to " + rules.Count(e.Count, noun)
	case noun != "unit" && e.OneIn > 1:
		return fmt.Sprintf("one %s for every %s", noun, rules.Count(e.OneIn, unit))
	case noun != "unit":
		return fmt.Sprintf("one %s for each %s", noun, unit)
	case e.OneIn == 2:
		return "up to half of its " + units
	case e.OneIn == 4:
		return "up to a quarter of its " + units
	case e.OneIn > 1:
		return fmt.Sprintf("up to one in %d of its %s", e.OneIn, units)
	default:
		return "any or all of its " + units
	}
}

// Meaning explains an ability whose name does not say enough. It is empty for the others.
func (a Ability) Meaning() string {
	return map[Ability]string{
		Forcing: "Add the enemy units destroyed last turn, less your own losses, to initiative.",
		Banking: "Give up the initiative twice to take it once later. Up to two can be held.",
		Overrun: "For every 2 by which you win initiative, one unit moves and fires before anyone else.",
		OffMap:  "A unit leaves by an edge, and returns at a hex and turn written down in secret.",
		Edge:    "A point repeats one roll that directly affects the unit.",
	}[a]
}

// Abilities lists those that the regiment can have of its own.
func (r Regiment) Abilities() []Ability {
	var all []Ability
	for _, b := range r.Battle {
		if b.May != nil && !slices.Contains(all, b.May.Ability) {
			all = append(all, b.May.Ability)
		}
	}
	return all
}
