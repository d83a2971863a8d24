package force

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// Strength is how many units of each kind a force has, and the weight of its 'Mechs and vehicles.
type Strength struct {
	Units map[unit.Kind]int `json:"units,omitempty"`
	Tons  int               `json:"tons,omitempty"`
}

// Strength counts the force.
func (f *Force) Strength() Strength {
	s := Strength{Units: map[unit.Kind]int{}, Tons: f.Tons()}
	for _, u := range f.Units() {
		s.Units[u.Design.Kind]++
	}
	return s
}

// String reads "8 'Mechs and 4 vehicles, 640 tons".
func (s Strength) String() string {
	nouns := map[unit.Kind]string{
		unit.Mech: "'Mech", unit.Vehicle: "vehicle", unit.VTOL: "VTOL", unit.BattleArmor: "squad", unit.Infantry: "platoon",
	}
	var parts []string
	for _, kind := range unit.Kinds() {
		if s.Units[kind] > 0 {
			parts = append(parts, rules.Count(s.Units[kind], nouns[kind]))
		}
	}
	if s.Tons == 0 {
		return cmp.Or(rules.AllOf(parts), "no units")
	}
	return fmt.Sprintf("%s, %d tons", rules.AllOf(parts), s.Tons)
}
