package campaign

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
)

func forgetMeCommand() *slash.Command {
	c := slash.NewOrder("forget-me", "Replace your name and id with a pseudonym, in every campaign", slash.Anyone)
	confirmed := c.Flag("confirmed", "").Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if !confirmed.Get(call) {
			ask := slash.Say(
				words.Plain("I will replace your name and Discord id with a pseudonym, in every campaign on every server."),
				words.Plain("The portraits that you gave and all that you said in character are erased."),
				words.Plain("Your rolls, characters, notes and C-bills stay in their campaigns, but are no longer yours. This cannot be undone."))
			ask.Buttons = []slash.Button{call.Again("Forget me").With(confirmed.Name, "true").Only(call.User.ID).Dangerous()}
			return ask, nil
		}
		campaigns, err := game.Forget(call.Session)
		return slash.Say(words.Plain("You are forgotten, in %s. If you use a command in one again, I will meet you as someone new.",
			rules.Count(campaigns, "campaign"))), err
	})
}
