package campaign

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
)

func joinCommand() *slash.Command {
	c := slash.NewOrder("join", "Join the campaign as a player", slash.Visitors).Public()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		name := call.Campaign.Settings.Name
		if call.Campaign.Members.Has(call.User.ID) {
			return slash.Reply{}, rules.Refuse("You are already in %s. Make a character with /character create.", name)
		}
		if err := call.Campaign.Members.Join(call.User.ID); err != nil {
			return slash.Reply{}, err
		}
		reply, err := reportMember(call, call.User.ID, campaign.Joined)
		reply.Add(words.Plain("Make a character with ").Code("/character create").Plain("."))
		return reply, err
	})
}

func leaveCommand() *slash.Command {
	c := slash.NewOrder("leave", "Leave the campaign. Your characters stay, in case you come back", slash.Visitors).Public()
	player := c.Person("player", "Gamemaster: someone else who has left")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		leaver := player.Or(call, call.User)
		if leaver.ID != call.User.ID && !call.Viewer().Gamemaster {
			return slash.Reply{}, rules.Refuse("Only a gamemaster can take someone else out. To leave yourself, leave out player:.")
		}
		if !call.Campaign.Members.Has(leaver.ID) {
			return slash.Reply{}, rules.Refuse("%s is not in %s. /campaign show lists who is.", leaver.Name, call.Campaign.Settings.Name)
		}
		if err := call.Campaign.Members.Leave(leaver.ID); err != nil {
			return slash.Reply{}, err
		}
		return reportMember(call, leaver.ID, campaign.Left)
	})
}

func gamemasterCommand() *slash.Command {
	c := slash.NewOrder("gm", "Appoint a co-gamemaster, or make one a player again", slash.Managers).Public()
	player := c.Person("player", "Who (default: you)")
	remove := c.Flag("remove", "Make this gamemaster a player again")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if remove.Get(call) {
			return dismiss(call, player.Or(call, call.User))
		}
		return appoint(call, player.Or(call, call.User))
	})
}

func appoint(call *slash.Call, who game.Person) (slash.Reply, error) {
	if call.Campaign.Members.IsGamemaster(who.ID) {
		return slash.Reply{}, rules.Refuse("%s is already a gamemaster. Name someone else with player:.", who.Name)
	}
	if err := call.Campaign.Members.Appoint(who.ID); err != nil {
		return slash.Reply{}, err
	}
	return reportMember(call, who.ID, campaign.Appointed)
}

func dismiss(call *slash.Call, who game.Person) (slash.Reply, error) {
	if !call.Campaign.Members.IsGamemaster(who.ID) {
		return slash.Reply{}, rules.Refuse("%s is not a gamemaster. /campaign show lists who is.", who.Name)
	}
	if err := call.Campaign.Members.Dismiss(who.ID); err != nil {
		return slash.Reply{}, err
	}
	return reportMember(call, who.ID, campaign.Dismissed)
}

func reportMember(call *slash.Call, user rules.UserID, change campaign.MemberChange) (slash.Reply, error) {
	return call.Report(campaign.MemberChanged{User: user, Change: change, Campaign: call.Campaign.Settings.Name})
}
