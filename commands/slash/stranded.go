package slash

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
	"adjutant/store"
)

// mostStrandedOffered is as many buttons as a message holds.
const mostStrandedOffered = 25

// strandedCampaign is one whose channel was deleted.
type strandedCampaign struct {
	books    *store.Campaign
	campaign campaign.Campaign
}

func (s strandedCampaign) key() string { return strconv.FormatInt(int64(s.books.ID), 10) }

// ownStranded lists the stranded campaigns that the asker is a gamemaster of: in this server or, in a direct message, in any.
func ownStranded(call *Call) ([]strandedCampaign, error) {
	ids, err := call.Tx.StrandedWith(call.User.ID, call.Request.Server)
	if err != nil {
		return nil, err
	}
	var own []strandedCampaign
	for _, id := range ids {
		books, err := call.Tx.Campaign(id)
		if err != nil {
			return nil, err
		}
		there, err := call.App.NewCall(call.Tx, books, call.Request, call.Now)
		if err != nil {
			return nil, err
		}
		if there.Viewer.Gamemaster {
			own = append(own, strandedCampaign{books, there.Campaign})
		}
	}
	return own, nil
}

// DoesEvenIfStranded completes a command that, where there is no campaign, works on a stranded one of the asker's.
// It answers in private then, unless it has moved the campaign here.
func (c *Command) DoesEvenIfStranded(run Handler) *Command {
	c.reachesStranded = true
	chosen := c.Text("stranded", "", NameLength).Hidden()
	return c.Does(func(call *Call) (Reply, error) {
		if call.Stored != nil && chosen.Given(call) {
			return Reply{}, rules.Refuse("This channel has a campaign now, so that button no longer works here.")
		}
		if call.Stored != nil {
			return run(call)
		}
		own, err := ownStranded(call)
		if err != nil {
			return Reply{}, err
		}
		if chosen.Given(call) {
			own = slices.DeleteFunc(own, func(s strandedCampaign) bool { return s.key() != chosen.Get(call) })
		}
		switch {
		case len(own) == 0 && chosen.Given(call):
			return Reply{}, rules.Refuse("That campaign has been moved or deleted since, or you are no longer its gamemaster.")
		case len(own) == 0:
			return Reply{}, refuseWithoutCampaign(call)
		case len(own) > 1:
			return askWhichStranded(call, own, chosen.Name), nil
		}
		// A button that asks for confirmation must mean this campaign, whatever is stranded by the time that it is pressed.
		call.Request.Options = maps.Clone(call.Request.Options)
		call.Request.Options[chosen.Name] = Value{Text: own[0].key()}
		return runOnStranded(call, own[0].books, run)
	})
}

func runOnStranded(call *Call, books *store.Campaign, run Handler) (Reply, error) {
	call.Stored = books
	if err := call.LoadCampaign(); err != nil {
		return Reply{}, err
	}
	reply, err := run(call)
	if books.Stranded.IsZero() {
		return reply, err
	}
	if call.Stored != nil {
		reply.Add(words.Plain("Its channel was deleted. ").Code("/campaign resume").
			Plain(" moves it to a channel of its server that has no campaign."))
	}
	// The reply's buttons are pressed here, where the campaign is not.
	call.Stored, reply.Private = nil, true
	return reply, err
}

func askWhichStranded(call *Call, own []strandedCampaign, option string) Reply {
	reply := Reply{Title: "Which campaign?", Private: true}
	reply.Add(words.Plain("The channels of these were deleted. Pick the one for ").Code("/%s", call.Request.Command).Plain("."))
	for i, s := range own[:min(len(own), mostStrandedOffered)] {
		label := fmt.Sprintf("%d. %s", i+1, s.campaign.Settings.Name)
		players := rules.Count(len(s.campaign.Members.Players()), "player")
		reply.Add(words.Bold("%s", label).Plain(": %s, %s. Paused ", s.campaign.Calendar.Today(), players).At(s.books.Stranded))
		reply.Buttons = append(reply.Buttons, call.Again(label).With(option, s.key()))
	}
	if len(own) > mostStrandedOffered {
		reply.Add(words.Plain("%d more are listed once these are moved or deleted.", len(own)-mostStrandedOffered))
	}
	return reply
}

// refuseWithoutCampaign says where to go instead, and shows a gamemaster the way to a stranded campaign.
func refuseWithoutCampaign(call *Call) error {
	own, err := ownStranded(call)
	switch {
	case err != nil:
		return err
	case len(own) > 0:
		return rules.Refuse("There is no campaign here, but %s is kept, though its channel was deleted. /campaign resume moves it "+
			"to a channel of its server that has no campaign. /campaign export and /campaign delete reach it from here.",
			own[0].campaign.Settings.Name)
	case call.Request.Server == "":
		return rules.Refuse("Campaigns live in a server's channels. Use /%s there, in the campaign's own channel.", call.Request.Command)
	}
	return rules.Refuse("There is no campaign in this channel. Start one with /campaign start.")
}
