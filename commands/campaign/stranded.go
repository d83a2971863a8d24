package campaign

import (
	"errors"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
)

// moveStranded brings a stranded campaign to the order's channel, and starts its months again.
func moveStranded(call *slash.Call) (slash.Reply, error) {
	if call.Request.Server == "" {
		return slash.Reply{}, rules.Refuse("A campaign cannot live in a direct message. Use /campaign resume in a channel of its server " +
			"that has no campaign. For another server, use /campaign export here and /campaign import there.")
	}
	if err := errors.Join(game.MoveStranded(call.Session), call.MeetPeople()); err != nil {
		return slash.Reply{}, err
	}
	reply := slash.Reply{Title: call.Campaign.Settings.Name + " goes on here"}
	reply.Add(words.Plain("Its channel was deleted, and %s has moved it to this one. It is ", call.User.Name).
		Bold("%s", call.Today()).Plain("."))
	reply.Add(scheduleLines(call)...)
	battleLines, err := moveStrandedBattles(call)
	if err != nil {
		return slash.Reply{}, err
	}
	reply.Add(battleLines...)
	return reply, call.RecordForGood(campaign.Moved{})
}

// moveStrandedBattles brings the battles too, since their threads went with the channel.
// They stay paused, so that no deadline runs before the players have found them.
func moveStrandedBattles(call *slash.Call) ([]words.Text, error) {
	running, err := turns.EveryBattle(call)
	if err != nil {
		return nil, err
	}
	var lines []words.Text
	for _, b := range running {
		if err := errors.Join(b.Handle.Clock().Rehouse(), b.Refresh(call)); err != nil {
			return nil, err
		}
		lines = append(lines, words.Bold("%s", b.Name).Plain(" came with it, and is paused until ").Code("/battle resume").Plain("."))
	}
	crowded, err := turns.CrowdedBattles(call)
	return append(lines, crowded...), err
}
