// Package campaign has the commands for the campaign itself: its settings, months, dice, log and files.
package campaign

import (
	"cmp"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
)

// Feature has the commands that every campaign uses.
func Feature() slash.Feature {
	return slash.Feature{Name: "The campaign", Taps: []*slash.Command{detailsCommand()}, Commands: []*slash.Command{
		slash.Group("campaign", "Start and run this channel's campaign",
			startCommand(), showCommand(), joinCommand(), leaveCommand(), gamemasterCommand(), settingsCommand(), houseCommand(),
			scheduleCommand(), pauseCommand(), resumeCommand(), advanceCommand(), campaignExport(), campaignImport(), deleteCommand()),
		rollCommand(), statusCommand(), logCommand(), undoCommand(), diceCommand(), helpCommand(), forgetMeCommand(),
	}}
}

func startCommand() *slash.Command {
	c := slash.NewOrder("start", "Start a campaign in this channel, with you as its gamemaster", slash.Anyone).Public()
	name := c.Text("name", "What the campaign is called", slash.NameLength).Required()
	date := c.Text("date", "The game date, such as 15 March 3062 (default 1 January 3062)", slash.NameLength)
	return c.Does(func(call *slash.Call) (reply slash.Reply, err error) {
		start := campaign.DefaultStart()
		if date.Given(call) {
			start, err = campaign.ParseDate(date.Get(call))
			if err != nil {
				return reply, err
			}
		}
		if err := openCampaign(call); err != nil {
			return reply, err
		}
		if err := call.Campaign.Begin(name.Get(call), start, call.User.ID, call.Now); err != nil {
			return reply, err
		}
		if err := call.RecordForGood(campaign.Began{Campaign: name.Get(call)}); err != nil {
			return reply, err
		}
		return welcome(call), nil
	})
}

// openCampaign makes an empty campaign in the call's channel, which knows the asker's name.
func openCampaign(call *slash.Call) error {
	if err := game.OpenCampaign(call.Session, call.Request.Server); err != nil {
		return err
	}
	return call.MeetPeople()
}

func welcome(call *slash.Call) slash.Reply {
	reply := slash.Reply{Title: call.Campaign.Settings.Name + " begins", Buttons: []slash.Button{slash.NewButton("Join", "campaign join")}}
	reply.Add(words.Plain("It is ").Bold("%s", call.Today()).Plain(", and %s is the gamemaster.", call.User.Name))
	reply.Add(scheduleLines(call)...)
	reply.AddField("Next",
		words.Plain("The short way needs no gamemaster: tap ").Bold("Roll a lance").Plain(", then ").Bold("Invite players").
			Plain(". Everyone takes a seat, you too. Then tap ").Bold("Find a contract").Plain(", and I play the enemy."),
		words.Plain("To set up a fight yourself: ").Code("/force roll").Plain(" for each side, then ").Code("/mission start").
			Plain(" or ").Code("/battle start"),
		words.Plain("At any time: ").Code("/status").Plain(", ").Code("/character create").Plain(", ").Code("/roll").Plain(", ").Code("/help"))
	reply.Buttons = append(reply.Buttons, slash.NewButton("Roll a lance", "force roll"))
	reply.AddField("Dice", fingerprintLines(call)...)
	return reply
}

func fingerprintLines(call *slash.Call) []words.Text {
	open, secret := game.Fingerprints(call.Session)
	return []words.Text{
		words.Plain("Two keys decide every die. Their fingerprints prove later that neither was changed."),
		words.Plain("Open: ").Code("%s", open),
		words.Plain("Secret: ").Code("%s", secret),
	}
}

func showCommand() *slash.Command {
	c := slash.NewLookUp("show", "The date, who is in, and when the next month is due", slash.Visitors)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		held, err := game.MonthsAreHeld(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: call.Campaign.Settings.Name}
		reply.Add(words.Plain("It is ").Bold("%s", call.Today()).Plain(". The campaign began on %s.", call.Campaign.Calendar.Start))
		reply.Add(scheduleLines(call)...)
		if held && call.Campaign.Schedule.Running() {
			reply.Add(words.Plain("Months that fall due are skipped for now: a battle is on."))
		}
		members := call.Campaign.Members
		reply.AddField("Run by", words.Plain("%s", rules.AllOf(call.NamesOf(members.Gamemasters()))))
		reply.AddField("Players", words.Plain("%s", cmp.Or(rules.AllOf(call.NamesOf(members.Players())), "None yet. Use /campaign join.")))
		reply.AddField("Settings", words.Lines(call.Campaign.Settings.InForce().Lines()...)...)
		reply.AddField("Dice", fingerprintLines(call)...)
		return reply, nil
	})
}

func deleteCommand() *slash.Command {
	c := slash.NewOrder("delete", "Erase the campaign for good, after you confirm", slash.Managers).Public()
	confirmed := c.Flag("confirmed", "").Hidden()
	return c.DoesEvenIfStranded(func(call *slash.Call) (slash.Reply, error) {
		name := call.Campaign.Settings.Name
		if confirmed.Get(call) {
			return slash.Say(words.Plain("%s deleted the campaign %s.", call.User.Name, name)), game.DeleteCampaign(call.Session)
		}
		ask := slash.Say(words.Plain("Delete ").Bold("%s", name).
			Plain(", with all its characters, forces, battles and log? This cannot be undone."))
		ask.Private = true
		ask.Buttons = []slash.Button{call.Again("Delete").With(confirmed.Name, "true").Only(call.User.ID).Dangerous()}
		return ask, nil
	})
}
