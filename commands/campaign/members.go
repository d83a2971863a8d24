package campaign

import (
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
)

func campaignJoin() *slash.Command {
	return slash.NewOrder("join", "Join the campaign as a player", slash.Visitors).Public().Does(func(call *slash.Call) (slash.Reply, error) {
		if call.Campaign.Members.Has(call.User.ID) {
			return slash.Reply{}, rules.Refuse("You are already in %s. Make a character with /character create.", call.Campaign.Settings.Name)
		}
		return slash.Say(
			words.Plain("%s joins %s.", call.User.Name, call.Campaign.Settings.Name),
			words.Plain("Make a character with ").Code("/character create").Plain("."),
		), call.Campaign.Members.Join(call.User.ID)
	})
}

func campaignLeave() *slash.Command {
	c := slash.NewOrder("leave", "Leave the campaign. Your characters stay, in case you come back", slash.Visitors).Public()
	player := c.Person("player", "Gamemaster: someone else who has left")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		leaver := player.Or(call, call.User)
		if leaver.ID != call.User.ID && !call.Viewer.Gamemaster {
			return slash.Reply{}, rules.Refuse("Only a gamemaster can take someone else out. To leave yourself, leave out player:.")
		}
		if !call.Campaign.Members.Has(leaver.ID) {
			return slash.Reply{}, rules.Refuse("%s is not in %s. /campaign show lists who is.", leaver.Name, call.Campaign.Settings.Name)
		}
		return slash.Say(words.Plain("%s leaves %s.", leaver.Name, call.Campaign.Settings.Name)), call.Campaign.Members.Leave(leaver.ID)
	})
}

func campaignGM() *slash.Command {
	c := slash.NewOrder("gm", "Appoint a co-gamemaster, or make one a player again", slash.Managers).Public()
	player := c.Person("player", "Who (default: you)")
	remove := c.Flag("remove", "Make this gamemaster a player again")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		who, members := player.Or(call, call.User), &call.Campaign.Members
		switch already := members.IsGamemaster(who.ID); {
		case remove.Get(call) && !already:
			return slash.Reply{}, rules.Refuse("%s is not a gamemaster. /campaign show lists who is.", who.Name)
		case remove.Get(call):
			return slash.Say(words.Plain("%s is a player again.", who.Name)), members.Dismiss(who.ID)
		case already:
			return slash.Reply{}, rules.Refuse("%s is already a gamemaster. Name someone else with player:.", who.Name)
		default:
			return slash.Say(words.Plain("%s is now a gamemaster of %s.", who.Name, call.Campaign.Settings.Name)), members.Appoint(who.ID)
		}
	})
}
