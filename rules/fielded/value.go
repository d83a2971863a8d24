package fielded

import (
	"adjutant/rules/battle"
	"adjutant/rules/battlevalue"
	"adjutant/rules/regiment"
)

// Value is the Battle Value that a side brought to the battle, as a view has it. The units
// whose designs the view lacks are only counted, unless their force has declared its value.
// A rule set's own kinds of unit have no value.
func Value(view *battle.Battle, role regiment.Role) (value battlevalue.Points, unknown int) {
	forces := make([][]battlevalue.Unit, len(view.Side(role).Forces))
	for _, u := range view.UnitsOf(role) {
		switch sheet := Of(u); {
		case sheet == nil, view.Side(role).Forces[u.Force].Declared > 0:
		case sheet.Came.Design.Kind == "":
			unknown++
		default:
			forces[u.Force] = append(forces[u.Force], sheet.Came.Rated(u.Lance))
		}
	}
	for _, f := range view.Side(role).Forces {
		value += f.Declared
	}
	return value + battlevalue.Total(forces...), unknown
}
