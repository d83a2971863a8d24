package commands

import "adjutant/rules"

func campaignJoin() *Command {
	return newOrder("join", "Join the campaign as a player", visitors).does(func(o *order) (Reply, error) {
		if o.campaign.Members.Has(o.user.ID) {
			return Reply{}, rules.Refuse("You are already in %s. Make a character with /character create.", o.campaign.Settings.Name)
		}
		return say(
			plain("%s joins %s.", o.user.Name, o.campaign.Settings.Name),
			plain("Make a character with ").code("/character create").plain("."),
		), o.campaign.Members.Join(o.user.ID)
	})
}

func campaignLeave() *Command {
	c := newOrder("leave", "Leave the campaign. Your characters stay, in case you come back", visitors)
	player := c.person("player", "Gamemaster: someone else who has left")
	return c.does(func(o *order) (Reply, error) {
		leaver := player.or(o, o.user)
		if leaver.ID != o.user.ID && !o.viewer.Gamemaster {
			return Reply{}, rules.Refuse("Only a gamemaster can take someone else out. To leave yourself, leave out player:.")
		}
		if !o.campaign.Members.Has(leaver.ID) {
			return Reply{}, rules.Refuse("%s is not in %s. /campaign show lists who is.", leaver.Name, o.campaign.Settings.Name)
		}
		return say(plain("%s leaves %s.", leaver.Name, o.campaign.Settings.Name)), o.campaign.Members.Leave(leaver.ID)
	})
}

func campaignGM() *Command {
	c := newOrder("gm", "Appoint a co-gamemaster, or make one a player again", managers)
	player := c.person("player", "Who (default: you)")
	remove := c.flag("remove", "Make this gamemaster a player again")
	return c.does(func(o *order) (Reply, error) {
		who, members := player.or(o, o.user), &o.campaign.Members
		switch already := members.IsGamemaster(who.ID); {
		case remove.get(o) && !already:
			return Reply{}, rules.Refuse("%s is not a gamemaster. /campaign show lists who is.", who.Name)
		case remove.get(o):
			return say(plain("%s is a player again.", who.Name)), members.Dismiss(who.ID)
		case already:
			return Reply{}, rules.Refuse("%s is already a gamemaster. Name someone else with player:.", who.Name)
		default:
			return say(plain("%s is now a gamemaster of %s.", who.Name, o.campaign.Settings.Name)), members.Appoint(who.ID)
		}
	})
}
