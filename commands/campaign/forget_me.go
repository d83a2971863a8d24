package campaign

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

func forgetMeCommand() *slash.Command {
	c := slash.NewOrder("forget-me", "Replace your name and id with a pseudonym, in every campaign", slash.Anyone)
	confirmed := c.Flag("confirmed", "").Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if !confirmed.Get(call) {
			ask := slash.Say(
				words.Plain("I will replace your name and Discord id with a pseudonym, in every campaign on every server."),
				words.Plain("Your rolls and characters stay in their campaigns, but are no longer yours. This cannot be undone."))
			ask.Private, ask.Buttons = true, []slash.Button{call.Again("Forget me").With(confirmed.Name, "true").Only(call.User.ID).Dangerous()}
			return ask, nil
		}
		mark := call.NewKeys().Open.Fingerprint()
		campaigns, err := call.Tx.Forget(call.User.ID, store.Person{User: rules.UserID(game.PseudonymPrefix + mark[:16]), Name: "Former player " + mark[:4]})
		call.Stored = nil // what was loaded still names the user, and must not be stored again
		done := slash.Say(words.Plain("You are forgotten, in %s. If you use a command in one again, I will meet you as someone new.", rules.Count(campaigns, "campaign")))
		done.Private = true
		return done, err
	})
}
