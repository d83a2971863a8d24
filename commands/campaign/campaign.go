// Package campaign has the commands for the campaign itself: its settings, months, dice, log and files.
package campaign

import (
	"cmp"
	"errors"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
	"adjutant/store"
)

func Feature() slash.Feature {
	return slash.Feature{Name: "The campaign", Commands: []*slash.Command{
		slash.Group("campaign", "Start and run this channel's campaign",
			campaignStart(), campaignShow(), campaignJoin(), campaignLeave(), campaignGM(), campaignSettings(), campaignHouse(),
			campaignSchedule(), campaignPause(), campaignResume(), campaignAdvance(), campaignExport(), campaignImport(), campaignDelete()),
		rollCommand(), statusCommand(), logCommand(), undoCommand(), diceCommand(), helpCommand(), forgetMeCommand(),
	}}
}

func campaignStart() *slash.Command {
	c := slash.NewOrder("start", "Start a campaign in this channel, with you as its gamemaster", slash.Anyone).Public()
	name := c.Text("name", "What the campaign is called", slash.NameLength).Required()
	date := c.Text("date", "The game date, such as 15 March 3062 (default 1 January 3062)", slash.NameLength)
	return c.Does(func(call *slash.Call) (reply slash.Reply, err error) {
		start := campaign.DefaultStart()
		if date.Given(call) {
			if start, err = campaign.ParseDate(date.Get(call)); err != nil {
				return reply, err
			}
		}
		if err := openCampaign(call); err != nil {
			return reply, err
		}
		call.Campaign.Settings.Name, call.Campaign.Calendar.Start = name.Get(call), start
		if call.Campaign.Schedule, err = campaign.NewSchedule("weekly", "", call.Now.UTC()); err != nil {
			return reply, err
		}
		call.EntryKind = store.RecordEntry
		if err := errors.Join(call.Campaign.Members.Appoint(call.User.ID), call.Log("%s began", name.Get(call))); err != nil {
			return reply, err
		}
		reply = slash.Reply{Title: name.Get(call) + " begins", Buttons: []slash.Button{slash.NewButton("Join", "campaign join")}}
		reply.Add(words.Plain("It is ").Bold("%s", start).Plain(", and %s is the gamemaster.", call.User.Name))
		reply.Add(scheduleLines(call)...)
		reply.AddField("Next",
			words.Plain("Players: ").Code("/character create"),
			words.Plain("Gamemaster: ").Code("/force roll"),
			words.Plain("Anyone: ").Code("/roll").Plain(", ").Code("/status").Plain(", ").Code("/help"))
		reply.AddField("Dice", fingerprintLines(call)...)
		return reply, nil
	})
}

// openCampaign gives the order new, empty books in its own channel.
func openCampaign(call *slash.Call) (err error) {
	if call.Request.Server == "" {
		return rules.Refuse("Campaigns live in a server's channels. Start yours there.")
	}
	if call.Stored != nil && call.Stored.Channel == call.Request.Channel {
		return rules.Refuse("This channel already has a campaign, %s. Start another in a different channel or a thread.", call.Campaign.Settings.Name)
	}
	if call.Stored, err = call.Tx.StartCampaign(call.Request.Server, call.Request.Channel, call.NewKeys()); err != nil {
		return err
	}
	call.Parts, call.People = game.PartsJSON{}, nil
	return errors.Join(call.LoadCampaign(), call.MeetPeople())
}

func fingerprintLines(call *slash.Call) []words.Text {
	return []words.Text{
		words.Plain("Two keys decide every die. Their fingerprints prove later that neither was changed."),
		words.Plain("Open: ").Code("%s", call.Stored.Keys.Open.Fingerprint()),
		words.Plain("Secret: ").Code("%s", call.Stored.Keys.Secret.Fingerprint()),
	}
}

func campaignShow() *slash.Command {
	return slash.NewLookUp("show", "The date, who is in, and when the next month is due", slash.Visitors).Shows(func(call *slash.Call) (slash.Reply, error) {
		reply := slash.Reply{Title: call.Campaign.Settings.Name}
		reply.Add(words.Plain("It is ").Bold("%s", call.Today()).Plain(". The campaign began on %s.", call.Campaign.Calendar.Start))
		reply.Add(scheduleLines(call)...)
		held, err := monthsHeld(call)
		if held != "" && call.Campaign.Schedule.Running() {
			reply.Add(words.Plain("Months that fall due are skipped for now: %s.", held))
		}
		members := call.Campaign.Members
		reply.AddField("Run by", words.Plain("%s", rules.AllOf(call.NamesOf(members.Gamemasters()))))
		reply.AddField("Players", words.Plain("%s", cmp.Or(rules.AllOf(call.NamesOf(members.Players())), "None yet. Use /campaign join.")))
		reply.AddField("Settings", settingsLines(call.Campaign.Settings)...)
		reply.AddField("Dice", fingerprintLines(call)...)
		return reply, err
	})
}

func campaignDelete() *slash.Command {
	c := slash.NewOrder("delete", "Erase the campaign for good, after you confirm", slash.Managers).Public()
	confirmed := c.Flag("confirmed", "").Hidden()
	return c.DoesEvenIfStranded(func(call *slash.Call) (slash.Reply, error) {
		name := call.Campaign.Settings.Name
		if !confirmed.Get(call) {
			ask := slash.Say(words.Plain("Delete ").Bold("%s", name).Plain(", with all its characters, forces, battles and log? This cannot be undone."))
			ask.Private, ask.Buttons = true, []slash.Button{call.Again("Delete").With(confirmed.Name, "true").Only(call.User.ID).Dangerous()}
			return ask, nil
		}
		err := call.Stored.Delete()
		call.Stored = nil
		return slash.Say(words.Plain("%s deleted the campaign %s.", call.User.Name, name)), err
	})
}
