package commands

import (
	"strings"

	"adjutant/rules"
	"adjutant/store"
)

// pseudonymPrefix begins the id that stands for a forgotten user. Nobody can act under it.
const pseudonymPrefix = "former-"

func isPseudonym(user rules.UserID) bool { return strings.HasPrefix(string(user), pseudonymPrefix) }

func forgetMeCommand() *Command {
	c := newOrder("forget-me", "Replace your name and id with a pseudonym, in every campaign", anyone)
	confirmed := c.flag("confirmed", "").hidden()
	return c.does(func(o *order) (Reply, error) {
		if !confirmed.get(o) {
			ask := say(
				plain("I will replace your name and Discord id with a pseudonym, in every campaign on every server."),
				plain("Your rolls and characters stay in their campaigns, but are no longer yours. This cannot be undone."))
			ask.Private, ask.Buttons = true, []Button{o.again("Forget me").with(confirmed.Name, "true").only(o.user.ID).dangerous()}
			return ask, nil
		}
		mark := o.newKeys().Open.Fingerprint()
		campaigns, err := o.tx.Forget(o.user.ID, store.Person{User: rules.UserID(pseudonymPrefix + mark[:16]), Name: "Former player " + mark[:4]})
		o.books = nil // what was loaded still names the user, and must not be stored again
		done := say(plain("You are forgotten, in %s. If you use a command in one again, I will meet you as someone new.", rules.Count(campaigns, "campaign")))
		done.Private = true
		return done, err
	})
}
