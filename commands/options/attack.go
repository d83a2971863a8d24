package options

import (
	"slices"

	"adjutant/commands/slash"
	"adjutant/rules/unit"
)

// AttackWord reads a choice whose usual word is the rules' zero value.
func AttackWord[T ~string](word, usual string) T {
	if word == usual {
		return ""
	}
	return T(word)
}

// AttackWeapons completes the name of any weapon in the catalogue.
func AttackWeapons(_ *slash.Call, typed string) ([]string, error) {
	return unit.WeaponIndex().Suggest(typed, slash.MaxSuggestions), nil
}

// AttackTarget gives a built-in design of the kind of target, for its locations and its stealth.
func AttackTarget(word string) *unit.Design {
	designs := unit.Training()
	found := slices.IndexFunc(designs, func(d unit.Design) bool {
		switch {
		case d.Stealth != [3]int{}:
			return word == "infiltrator"
		case d.Motive == unit.Quad:
			return word == "quad"
		default:
			return word == string(d.Kind)
		}
	})
	if found < 0 {
		return AttackTarget(string(unit.Mech))
	}
	return &designs[found]
}
