package commands

import (
	"cmp"
	"errors"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/store"
)

func campaignTopic() topic {
	return topic{name: "The campaign", commands: []*Command{
		group("campaign", "Start and run this channel's campaign",
			campaignStart(), campaignShow(), campaignJoin(), campaignLeave(), campaignGM(), campaignSettings(), campaignHouse(),
			campaignSchedule(), campaignPause(), campaignResume(), campaignAdvance(), campaignExport(), campaignImport(), campaignDelete()),
		rollCommand(), statusCommand(), logCommand(), undoCommand(), diceCommand(), helpCommand(), forgetMeCommand(),
	}}
}

func campaignStart() *Command {
	c := newOrder("start", "Start a campaign in this channel, with you as its gamemaster", anyone)
	name := c.text("name", "What the campaign is called", nameLength).required()
	date := c.text("date", "The game date, such as 15 March 3062 (default 1 January 3062)", nameLength)
	return c.does(func(o *order) (reply Reply, err error) {
		start := campaign.DefaultStart()
		if date.given(o) {
			if start, err = campaign.ParseDate(date.get(o)); err != nil {
				return reply, err
			}
		}
		if err := openCampaign(o); err != nil {
			return reply, err
		}
		o.campaign.Settings.Name, o.campaign.Calendar.Start = name.get(o), start
		if o.campaign.Schedule, err = campaign.NewSchedule("weekly", "", o.now.UTC()); err != nil {
			return reply, err
		}
		o.entryKind = store.RecordEntry
		if err := errors.Join(o.campaign.Members.Appoint(o.user.ID), o.log("%s began", name.get(o))); err != nil {
			return reply, err
		}
		reply = Reply{Title: name.get(o) + " begins", Buttons: []Button{button("Join", "campaign join")}}
		reply.add(plain("It is ").bold("%s", start).plain(", and %s is the gamemaster.", o.user.Name))
		reply.add(scheduleLines(o)...)
		reply.field("Next",
			plain("Players: ").code("/character create"),
			plain("Gamemaster: ").code("/force roll"),
			plain("Anyone: ").code("/roll").plain(", ").code("/status").plain(", ").code("/help"))
		reply.field("Dice", fingerprintLines(o)...)
		return reply, nil
	})
}

// openCampaign gives the order new, empty books in its own channel.
func openCampaign(o *order) (err error) {
	if o.request.Server == "" {
		return rules.Refuse("Campaigns live in a server's channels. Start yours there.")
	}
	if o.books != nil && o.books.Channel == o.request.Channel {
		return rules.Refuse("This channel already has a campaign, %s. Start another in a different channel or a thread.", o.campaign.Settings.Name)
	}
	if o.books, err = o.tx.StartCampaign(o.request.Server, o.request.Channel, o.newKeys()); err != nil {
		return err
	}
	o.parts, o.people = partsJSON{}, nil
	return errors.Join(o.loadCampaign(), o.meetPeople())
}

func fingerprintLines(o *order) []Text {
	return []Text{
		plain("Two keys decide every die. Their fingerprints prove later that neither was changed."),
		plain("Open: ").code("%s", o.books.Keys.Open.Fingerprint()),
		plain("Secret: ").code("%s", o.books.Keys.Secret.Fingerprint()),
	}
}

func campaignShow() *Command {
	return newLookUp("show", "The date, who is in, and when the next month is due", visitors).shows(func(o *order) (Reply, error) {
		reply := Reply{Title: o.campaign.Settings.Name}
		reply.add(plain("It is ").bold("%s", o.today()).plain(". The campaign began on %s.", o.campaign.Calendar.Start))
		reply.add(scheduleLines(o)...)
		held, err := monthsHeld(o)
		if held != "" && o.campaign.Schedule.Running() {
			reply.add(plain("Months that fall due are skipped for now: %s.", held))
		}
		members := o.campaign.Members
		reply.field("Run by", plain("%s", rules.AllOf(o.namesOf(members.Gamemasters()))))
		reply.field("Players", plain("%s", cmp.Or(rules.AllOf(o.namesOf(members.Players())), "None yet. Use /campaign join.")))
		reply.field("Settings", settingsLines(o.campaign.Settings)...)
		reply.field("Dice", fingerprintLines(o)...)
		return reply, err
	})
}

func campaignDelete() *Command {
	c := newOrder("delete", "Erase the campaign for good, after you confirm", managers)
	confirmed := c.flag("confirmed", "").hidden()
	return c.doesEvenIfStranded(func(o *order) (Reply, error) {
		name := o.campaign.Settings.Name
		if !confirmed.get(o) {
			ask := say(plain("Delete ").bold("%s", name).plain(", with all its characters, forces, battles and log? This cannot be undone."))
			ask.Private, ask.Buttons = true, []Button{o.again("Delete").with(confirmed.Name, "true").only(o.user.ID).dangerous()}
			return ask, nil
		}
		err := o.books.Delete()
		o.books = nil
		return say(plain("%s deleted the campaign %s.", o.user.Name, name)), err
	})
}
