package commands

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/store"
)

// mostStrandedOffered is as many buttons as a message holds.
const mostStrandedOffered = 25

// strandedCampaign is one whose channel was deleted.
type strandedCampaign struct {
	books    *store.Books
	campaign campaign.Campaign
}

func (s strandedCampaign) key() string { return strconv.FormatInt(int64(s.books.ID), 10) }

// ownStranded lists the stranded campaigns that the asker is a gamemaster of: in this server or, in a direct message, in any.
func ownStranded(o *order) ([]strandedCampaign, error) {
	ids, err := o.tx.StrandedWith(o.user.ID, o.request.Server)
	if err != nil {
		return nil, err
	}
	var own []strandedCampaign
	for _, id := range ids {
		books, err := o.tx.Campaign(id)
		if err != nil {
			return nil, err
		}
		there, err := o.dispatcher.newOrder(o.tx, books, o.request)
		if err != nil {
			return nil, err
		}
		if there.viewer.Gamemaster {
			own = append(own, strandedCampaign{books, there.campaign})
		}
	}
	return own, nil
}

// doesEvenIfStranded completes a command that, where there is no campaign, works on a stranded one of the asker's.
// It answers in private then, unless it has moved the campaign here.
func (c *Command) doesEvenIfStranded(run handler) *Command {
	c.reachesStranded = true
	chosen := c.text("stranded", "", nameLength).hidden()
	return c.does(func(o *order) (Reply, error) {
		if o.books != nil && chosen.given(o) {
			return Reply{}, rules.Refuse("This channel has a campaign now, so that button no longer works here.")
		}
		if o.books != nil {
			return run(o)
		}
		own, err := ownStranded(o)
		if err != nil {
			return Reply{}, err
		}
		if chosen.given(o) {
			own = slices.DeleteFunc(own, func(s strandedCampaign) bool { return s.key() != chosen.get(o) })
		}
		switch {
		case len(own) == 0 && chosen.given(o):
			return Reply{}, rules.Refuse("That campaign has been moved or deleted since, or you are no longer its gamemaster.")
		case len(own) == 0:
			return Reply{}, refuseWithoutCampaign(o)
		case len(own) > 1:
			return askWhichStranded(o, own, chosen.Name), nil
		}
		// A button that asks for confirmation must mean this campaign, whatever is stranded by the time that it is pressed.
		o.request.Options = maps.Clone(o.request.Options)
		o.request.Options[chosen.Name] = Value{Text: own[0].key()}
		return runOnStranded(o, own[0].books, run)
	})
}

func runOnStranded(o *order, books *store.Books, run handler) (Reply, error) {
	o.books = books
	if err := o.loadCampaign(); err != nil {
		return Reply{}, err
	}
	reply, err := run(o)
	if books.Stranded.IsZero() {
		return reply, err
	}
	if o.books != nil {
		reply.add(plain("Its channel was deleted. ").code("/campaign resume").
			plain(" moves it to a channel of its server that has no campaign."))
	}
	// The reply's buttons are pressed here, where the campaign is not.
	o.books, reply.Private = nil, true
	return reply, err
}

func askWhichStranded(o *order, own []strandedCampaign, option string) Reply {
	reply := Reply{Title: "Which campaign?", Private: true}
	reply.add(plain("The channels of these were deleted. Pick the one for ").code("/%s", o.request.Command).plain("."))
	for i, s := range own[:min(len(own), mostStrandedOffered)] {
		label := fmt.Sprintf("%d. %s", i+1, s.campaign.Settings.Name)
		players := rules.Count(len(s.campaign.Members.Players()), "player")
		reply.add(bold("%s", label).plain(": %s, %s. Paused ", s.campaign.Calendar.Today(), players).at(s.books.Stranded))
		reply.Buttons = append(reply.Buttons, o.again(label).with(option, s.key()))
	}
	if len(own) > mostStrandedOffered {
		reply.add(plain("%d more are listed once these are moved or deleted.", len(own)-mostStrandedOffered))
	}
	return reply
}

// refuseWithoutCampaign says where to go instead, and shows a gamemaster the way to a stranded campaign.
func refuseWithoutCampaign(o *order) error {
	own, err := ownStranded(o)
	switch {
	case err != nil:
		return err
	case len(own) > 0:
		return rules.Refuse("There is no campaign here, but %s is kept, though its channel was deleted. /campaign resume moves it "+
			"to a channel of its server that has no campaign. /campaign export and /campaign delete reach it from here.",
			own[0].campaign.Settings.Name)
	case o.request.Server == "":
		return rules.Refuse("Campaigns live in a server's channels. Use /%s there, in the campaign's own channel.", o.request.Command)
	}
	return rules.Refuse("There is no campaign in this channel. Start one with /campaign start.")
}
