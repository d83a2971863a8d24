package options

import (
	"adjutant/commands/slash"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// Conditions declares conditions:, a list of what a battle is fought in.
func Conditions(c *slash.Command, summary string) slash.Input[string] {
	complete := func(_ *slash.Call, typed string) ([]string, error) {
		return names.Among("condition", regiment.ConditionWords()).Suggest(typed, slash.MaxSuggestions), nil
	}
	return c.Text("conditions", summary, ListLength).CompletedBy(CompleteList(complete))
}
