package turns

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// valueLines gives a side's Battle Value, as far as the view shows its units.
func valueLines(view *battle.Battle, role regiment.Role) []words.Text {
	value, unknown := fielded.Value(view, role)
	ownKind := slices.ContainsFunc(view.UnitsOf(role), func(u *battle.Unit) bool { return u.Sheet == nil })
	switch {
	case value == 0:
		return nil
	case unknown > 0:
		return []words.Text{words.Plain("Fields %s, and %s.", value, rules.Count(unknown, "unknown unit"))}
	case ownKind:
		return []words.Text{words.Plain("Fields %s, and units that have no Battle Value.", value)}
	default:
		return []words.Text{words.Plain("Fields %s.", value)}
	}
}
