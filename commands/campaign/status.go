package campaign

import (
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules/words"
	"adjutant/store"
)

const (
	missedShown  = 8
	lettersShown = 25
)

// statusCommand is an order only because it marks what it shows as read.
func statusCommand() *slash.Command {
	c := slash.NewOrder("status", "What you owe, what you missed, and what is for your eyes only", slash.Visitors)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		reply := slash.Reply{Title: call.Campaign.Settings.Name + ": " + call.Today().String()}
		if err := addDues(call, &reply); err != nil {
			return reply, err
		}
		unread, err := game.CatchUp(call.Session, lettersShown, missedShown)
		if err != nil {
			return reply, err
		}
		addLetters(call, &reply, unread)
		addMissed(call, &reply, unread)
		return reply, nil
	})
}

// addDues asks each feature what waits for the asker.
func addDues(call *slash.Call, reply *slash.Reply) error {
	var owed slash.Dues
	for _, feature := range call.App.Features {
		if feature.Owed == nil {
			continue
		}
		if err := feature.Owed(call, &owed); err != nil {
			return err
		}
	}
	reply.Buttons = owed.Buttons
	reply.Menus = owed.Menus
	if len(owed.Lines) == 0 {
		reply.Add(words.Plain("You owe nothing."))
	}
	if !call.Campaign.Members.Has(call.User.ID) {
		reply.Add(words.Plain("You have not joined this campaign."))
		reply.Buttons = append(reply.Buttons, slash.NewButton("Join", "campaign join"))
	}
	if call.Campaign.Schedule.Running() {
		reply.Add(words.Plain("Next month: ").At(game.MonthClock(call.Session).Due))
	}
	reply.AddField("You owe", owed.Lines...)
	reply.Buttons = append(reply.Buttons, owed.Offers...)
	if call.Viewer().Gamemaster {
		reply.Buttons = append(reply.Buttons, slash.NewButton("Preview next month", "campaign advance").With("preview", "true"))
	}
	reply.Buttons = append(reply.Buttons, slash.NewButton("Log", "log"), slash.NewButton("Help", "help"))
	return nil
}

func addLetters(call *slash.Call, reply *slash.Reply, unread game.Unread) {
	if len(unread.Letters) == 0 {
		return
	}
	var lines []words.Text
	for _, letter := range unread.Letters {
		lines = append(lines, letterLine(call, letter))
	}
	if unread.MoreLetters > 0 {
		lines = append(lines, words.Plain("%d more wait: use ", unread.MoreLetters).Code("/status").Plain(" again."))
		reply.Buttons = slices.Insert(reply.Buttons, 0, slash.NewButton("Read on", "status"))
	}
	reply.AddField("For your eyes only", lines...)
	reply.Footer = "/log keeps what was for your eyes only."
}

func addMissed(call *slash.Call, reply *slash.Reply, unread game.Unread) {
	var lines []words.Text
	if unread.MoreEntries {
		lines = append(lines, words.Plain("… and more before these, in ").Code("/log"))
	}
	for _, e := range unread.Entries {
		lines = append(lines, cards.EntryLine(call, e))
	}
	reply.AddField("Since you last asked", lines...)
}

func letterLine(call *slash.Call, letter store.Letter) words.Text {
	switch {
	case letter.Month != nil:
		return words.Plain("%s, %s", letter.Month.Month(), letter.Event.WithSubject(call.Names()))
	case letter.Event.Battle.ID != 0:
		return words.Plain("%s", letter.Event.AsHeadline(call.Names()))
	}
	return words.Plain("%s", letter.Event.WithSubject(call.Names()))
}
