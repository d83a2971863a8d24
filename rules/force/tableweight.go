package force

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// settleWeights decides what a column headed "weight" holds, and files its cells under that field.
// MegaMek means a row's chance by the word, and a player means tons or a weight class.
func settleWeights(records []record, unused *rules.Unused) error {
	has := func(field string) bool {
		return slices.ContainsFunc(records, func(r record) bool { return r.cells[field] != "" })
	}
	all := func(holds func(record) bool) bool {
		return !slices.ContainsFunc(records, func(r record) bool { return r.cells["weight"] != "" && !holds(r) })
	}
	hasOdds := has("roll") || has("chance")
	field := "chance"
	switch {
	case !has("weight"):
		return nil
	case all(func(r record) bool { return classOf(r.cells["weight"]) != "" }):
		field = "class"
	case hasOdds && has("tons"):
		unused.Add("Columns not used", "weight")
		return nil
	case hasOdds:
		field = "tons"
	case !has("tons") && all(couldBeTons):
		return rules.Refuse("The column “weight” could hold each unit's tons or its chance of being rolled. Head it “tons” or “chance”.")
	default:
		unused.Add("Read as each row's chance, and not its tons", "the column “weight”")
	}
	for _, r := range records {
		r.cells[field] = r.cells["weight"]
	}
	return nil
}

func couldBeTons(r record) bool {
	const lightest = 10
	_, err := r.number("weight", lightest, maxTons)
	return err == nil
}

// classOf is empty unless the text is just a weight class.
func classOf(text string) unit.Class {
	if class := unit.Class(strings.ToLower(text)); slices.Contains(unit.Classes(), class) {
		return class
	}
	return ""
}
