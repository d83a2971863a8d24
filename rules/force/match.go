package force

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// matching plans a force against another: unit for unit, or, if a size was
// given, with the tonnage spread evenly over its slots.
func (o Order) matching(sized plan) (plan, error) {
	switch {
	case o.Match.Tons() == 0:
		return nil, rules.Refuse("%s has no 'Mech or vehicle, so there is no tonnage to match.", o.Match.Name)
	case o.Weight != "":
		return nil, rules.Refuse("Matching a force sets the weights. Leave out weight or match.")
	case o.Arm.isTroops():
		return nil, rules.Refuse("Only 'Mechs and vehicles count for tonnage. Leave out type or match.")
	case o.Size != "":
		for _, lance := range sized {
			for i := range lance {
				lance[i].class = unit.ClassOf(o.Match.Tons() / o.Size.units())
			}
		}
		return sized, nil
	}
	var p plan
	for _, l := range o.Match.Lances {
		var lance []slot
		for _, u := range l.Units {
			if kind := u.Design.Kind; kind.IsVehicle() {
				lance = append(lance, slot{arm: Vehicles, class: unit.ClassOf(u.Tons)})
			} else if kind == unit.Mech {
				lance = append(lance, slot{arm: Mechs, class: unit.ClassOf(u.Tons)})
			}
		}
		if len(lance) > 0 {
			p = append(p, lance)
		}
	}
	return p, nil
}

// balance rolls the slots again in turn, keeping a result only if it narrows
// the gap, until the tonnage is near enough or the tries run out.
func (g *Generator) balance(f, other *Force) error {
	const leastTries, triesPerUnit, mostShift = 40, 3, 15
	units := slices.DeleteFunc(f.Units(), func(u *Unit) bool { return u.Origin.Table == "" })
	gap, allowed := other.Tons()-f.Tons(), other.Tons()*g.Figures.Of(matchPercent)/100
	for try := 0; abs(gap) > allowed && try < max(leastTries, triesPerUnit*len(units)); try++ {
		u := units[try%len(units)]
		rolled := *u
		if err := g.redraw(&rolled, unit.ClassOf(u.Tons+max(-mostShift, min(gap, mostShift)))); err != nil {
			return err
		}
		if narrowed := gap + u.Tons - rolled.Tons; abs(narrowed) < abs(gap) {
			*u, gap = rolled, narrowed
		}
	}
	g.footnote("How near a match must be is a house figure.")
	g.note(Matched{Other: other.Name, OtherTons: other.Tons(), Tons: f.Tons(), Near: abs(gap) <= allowed})
	return nil
}

func abs(n int) int { return max(n, -n) }
