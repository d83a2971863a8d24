package turns

import (
	"cmp"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// IntentOptions are those by which a small game's move is left to the planner.
type IntentOptions struct {
	aim  slash.Input[tactics.Aim]
	keep slash.Input[bool]
}

// DeclareIntent adds intent: and keep: to a move.
func DeclareIntent(c *slash.Command) IntentOptions {
	return IntentOptions{
		aim:  slash.Choice(c, "intent", "On a map: what to achieve. The bot finds the way", append(tactics.Aims(), tactics.GoTo)...),
		keep: c.Flag("keep", "Keep the intent for later turns"),
	}
}

// Read gives the intent that is asked for, about an enemy or a place if the order names one. It has no Aim if none is.
func (in IntentOptions) Read(call *slash.Call, enemy turn.Tag, place battle.Place) (tactics.Intent, error) {
	intent := tactics.Intent{Aim: in.aim.Get(call), Target: enemy, Stands: in.keep.Get(call)}
	switch {
	case intent == tactics.Intent{}:
	case place != "" && cmp.Or(intent.Aim, tactics.GoTo) == tactics.GoTo:
		intent.Aim, intent.At = tactics.GoTo, place
	case place != "" || intent.Aim == tactics.GoTo:
		return intent, rules.Refuse("to: and the intent “go to” belong together. Give both, or neither.")
	default:
		intent.Aim = cmp.Or(intent.Aim, tactics.Advance)
	}
	return intent, nil
}
