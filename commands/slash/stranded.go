package slash

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/words"
)

// mostStrandedOffered is as many buttons as a message holds.
const mostStrandedOffered = 25

// strandedKey is how a button names a stranded campaign.
func strandedKey(s game.Stranded) string { return strconv.FormatInt(int64(s.ID), 10) }

// DoesEvenIfStranded completes a command that, where there is no campaign, works on a stranded one of the asker's.
// It answers in private then, unless it has moved the campaign here.
func (c *Command) DoesEvenIfStranded(run Handler) *Command {
	c.reachesStranded = true
	chosen := c.Text("stranded", "", NameLength).Hidden()
	return c.Does(func(call *Call) (Reply, error) {
		if call.InCampaign() && chosen.Given(call) {
			return Reply{}, rules.Refuse("This channel has a campaign now, so that button no longer works here.")
		}
		if call.InCampaign() {
			return run(call)
		}
		own, err := game.OwnStranded(call.Session, call.Request.Server)
		if err != nil {
			return Reply{}, err
		}
		if chosen.Given(call) {
			own = slices.DeleteFunc(own, func(s game.Stranded) bool { return strandedKey(s) != chosen.Get(call) })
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
		call.Request.Options[chosen.Name] = Value{Text: strandedKey(own[0])}
		return runOnStranded(call, own[0], run)
	})
}

func runOnStranded(call *Call, stranded game.Stranded, run Handler) (Reply, error) {
	if err := stranded.Visit(call.Session); err != nil {
		return Reply{}, err
	}
	reply, err := run(call)
	if game.IsStranded(call.Session) {
		reply.Add(words.Plain("Its channel was deleted. ").Code("/campaign resume").
			Plain(" moves it to a channel of its server that has no campaign."))
		// The reply's buttons are pressed here, where the campaign is not.
		game.LeaveStranded(call.Session)
	}
	if !call.InCampaign() {
		reply.Private = true
	}
	return reply, err
}

func askWhichStranded(call *Call, own []game.Stranded, option string) Reply {
	reply := Reply{Title: "Which campaign?", Private: true}
	reply.Add(words.Plain("The channels of these were deleted. Pick the one for ").Code("/%s", call.Request.Command).Plain("."))
	for i, s := range own[:min(len(own), mostStrandedOffered)] {
		label := fmt.Sprintf("%d. %s", i+1, s.Campaign.Settings.Name)
		players := rules.Count(len(s.Campaign.Members.Players()), "player")
		reply.Add(words.Bold("%s", label).Plain(": %s, %s. Paused ", s.Campaign.Calendar.Today(), players).At(s.Since))
		reply.Buttons = append(reply.Buttons, call.Again(label).With(option, strandedKey(s)))
	}
	if len(own) > mostStrandedOffered {
		reply.Add(words.Plain("%d more are listed once these are moved or deleted.", len(own)-mostStrandedOffered))
	}
	return reply
}

// refuseWithoutCampaign says where to go instead, and shows a gamemaster the way to a stranded campaign.
func refuseWithoutCampaign(call *Call) error {
	own, err := game.OwnStranded(call.Session, call.Request.Server)
	switch {
	case err != nil:
		return err
	case len(own) > 0:
		return rules.Refuse("There is no campaign here, but %s is kept, though its channel was deleted. /campaign resume moves it "+
			"to a channel of its server that has no campaign. /campaign export and /campaign delete reach it from here.",
			own[0].Campaign.Settings.Name)
	case call.Request.Server == "":
		return rules.Refuse("Campaigns live in a server's channels. Use /%s there, in the campaign's own channel.", call.Request.Command)
	}
	return rules.Refuse("There is no campaign in this channel. Start one with /campaign start.")
}
