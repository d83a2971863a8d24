package turns

import (
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules/battle"
	"adjutant/rules/words"
)

// mostLossesListed keeps the question readable on a phone. The rest are in a file.
const mostLossesListed = 15

// RewindConfirmation is the option by which a button agrees to what a rewind takes with it.
type RewindConfirmation struct{ digest slash.Input[string] }

// DeclareRewindConfirmation gives a command that can rewind a battle its hidden option.
func DeclareRewindConfirmation(c *slash.Command) RewindConfirmation {
	return RewindConfirmation{c.Text("confirmed", "", slash.SearchLength).Hidden()}
}

// RollBack opens the last closed window again, or first asks in private about the changes that would go with it.
// Again is the button that repeats the command.
func (b *Battle) RollBack(call *slash.Call, rewind referee.Rewind, c RewindConfirmation, again slash.Button) (slash.Reply, error) {
	rewind.Confirmed = c.digest.Get(call)
	outcome, losses, err := b.Handle.Umpire().RollBack(rewind)
	if err != nil {
		return slash.Reply{}, err
	}
	if losses != nil {
		ask := askAbout(call, losses)
		ask.Buttons = []slash.Button{again.With(c.digest.Name, losses.Digest).Only(call.User.ID).Dangerous()}
		return ask, nil
	}
	reply, err := b.Publish(call, outcome)
	if err != nil {
		return slash.Reply{}, err
	}
	reply.Title = battle.RolledBack{Window: b.Public.Heading()}.Words(call.Names()).String()
	b.Illustrate(&reply)
	b.Summon(call, &reply)
	return reply, nil
}

func askAbout(call *slash.Call, losses *referee.Losses) slash.Reply {
	ask := slash.Reply{Title: "Roll back, and lose these changes?", Private: true}
	var all []string
	for i, e := range losses.Entries {
		line := words.Plain("#%s %s", e.Ref(), e.Headline.Fact.Words(call.Names()))
		all = append(all, line.String())
		if i < mostLossesListed {
			ask.Add(line)
		}
	}
	if len(all) > mostLossesListed {
		ask.Attach("changes.txt", all)
	}
	ask.Add(words.Plain("They were made after the window closed, so they will go. Enter again any that should stand."),
		words.Plain("Players' orders are kept. Nothing has changed yet."))
	return ask
}
