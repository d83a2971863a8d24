package options

import (
	"cmp"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
)

// Secrecy is who sees a roll or a check.
type Secrecy string

const (
	toEveryone   Secrecy = "everyone"
	ToGamemaster Secrecy = "gm"
	Blind        Secrecy = "blind"
)

func SecrecyOf(c *slash.Command) slash.Input[Secrecy] {
	return slash.Choice(c, "to", "Who sees it: everyone (default), you and the gamemaster, or the gamemaster alone", toEveryone, ToGamemaster, Blind)
}

// Apply keeps the order to its audience. It must come before the dice are taken.
func (s Secrecy) Apply(call *slash.Call) error {
	switch {
	case s == Blind && call.Stored == nil:
		return rules.Refuse("A blind roll goes to the gamemaster, and there is no campaign here. Use to:gm for a roll that only you see.")
	case s == Blind:
		call.Audience = rules.Gamemasters()
	case s == ToGamemaster:
		call.Audience = cmp.Or(call.Audience, rules.Player(call.User.ID))
	}
	return nil
}

// Deliver sends a secret result to the gamemasters' inboxes, and returns what the roller may see.
func (s Secrecy) Deliver(call *slash.Call, result slash.Reply) (slash.Reply, error) {
	if s != ToGamemaster && s != Blind {
		return result, nil
	}
	if call.Stored == nil {
		result.Add(words.Plain("There is no campaign here, so only you see this."))
		return result, nil
	}
	if err := call.Tell(rules.Note{Text: result.String(), Audience: call.Audience}.Event()); err != nil {
		return slash.Reply{}, err
	}
	if err := call.Log("%s", rules.Excerpt(result.TextLines()[0], slash.ReasonLength)); err != nil {
		return slash.Reply{}, err
	}
	if !call.Viewer.Sees(call.Audience) {
		return slash.Say(words.Plain("Rolled blind. Only the gamemaster sees the result.")), nil
	}
	if !call.Viewer.Gamemaster {
		result.Add(words.Plain("Only you and the gamemaster see this."))
	}
	return result, nil
}
