package options

import (
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
)

// Secrecy is who sees a roll or a check.
type Secrecy string

// Besides everyone, a result can go to the roller and the gamemasters, or blind to the gamemasters alone.
const (
	toEveryone   Secrecy = "everyone"
	ToGamemaster Secrecy = "gm"
	Blind        Secrecy = "blind"
)

// SecrecyOf declares a command's to: option.
func SecrecyOf(c *slash.Command) slash.Input[Secrecy] {
	return slash.Choice(c, "to", "Who sees it: everyone (default), you and the gamemaster, or the gamemaster alone",
		toEveryone, ToGamemaster, Blind)
}

// Apply keeps the order to its audience. It must come before the dice are taken.
func (s Secrecy) Apply(call *slash.Call) error {
	switch {
	case s == Blind && !call.InCampaign():
		return rules.Refuse("A blind roll goes to the gamemaster, and there is no campaign here. Use to:gm for a roll that only you see.")
	case s == Blind:
		call.KeepToGamemasters()
	case s == ToGamemaster:
		call.KeepTo(rules.Player(call.User.ID))
	}
	return nil
}

// Secret reports whether the roller asked for the result to be kept from the channel.
func (s Secrecy) Secret() bool { return s == ToGamemaster || s == Blind }

// Answer gives what the roller may see of a reply. If the result is secret, its facts go to the gamemasters'
// inboxes, a letter each. Nothing is journalled: the order records its result as it would an open one.
func (s Secrecy) Answer(call *slash.Call, reply slash.Reply, result ...rules.Fact) (slash.Reply, error) {
	if !s.Secret() {
		return reply, nil
	}
	if !call.InCampaign() {
		reply.Add(words.Plain("There is no campaign here, so only you see this."))
		return reply, nil
	}
	for _, fact := range result {
		if err := call.Send(rules.Event{Fact: fact, Audience: call.Audience()}); err != nil {
			return slash.Reply{}, err
		}
	}
	if !call.Viewer().Sees(call.Audience()) {
		return slash.Say(words.Plain("Rolled blind. Only the gamemaster sees the result.")), nil
	}
	if !call.Viewer().Gamemaster {
		reply.Add(words.Plain("Only you and the gamemaster see this."))
	}
	return reply, nil
}
