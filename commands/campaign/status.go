package campaign

import (
	"slices"

	"adjutant/commands/cards"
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
	return slash.NewOrder("status", "What you owe, what you missed, and what is for your eyes only", slash.Visitors).Does(func(call *slash.Call) (slash.Reply, error) {
		reply := slash.Reply{Title: call.Campaign.Settings.Name + ": " + call.Today().String(), Private: true}
		var owed slash.Dues
		for _, t := range call.App.Features {
			if t.Owed == nil {
				continue
			}
			if err := t.Owed(call, &owed); err != nil {
				return reply, err
			}
		}
		if len(owed.Lines) == 0 {
			reply.Add(words.Plain("You owe nothing."))
		}
		if !call.Campaign.Members.Has(call.User.ID) {
			reply.Add(words.Plain("You have not joined this campaign."))
			owed.Buttons = append(owed.Buttons, slash.NewButton("Join", "campaign join"))
		}
		if call.Campaign.Schedule.Running() {
			reply.Add(words.Plain("Next month: ").At(call.Stored.Clock.Due))
		}
		reply.AddField("You owe", owed.Lines...)
		reply.Buttons = owed.Buttons
		me := call.Person(call.User.ID)
		if err := addLetters(call, &reply, &me); err != nil {
			return reply, err
		}
		if err := addMissed(call, &reply, &me); err != nil {
			return reply, err
		}
		return reply, call.Stored.MarkRead(me)
	})
}

func addLetters(call *slash.Call, reply *slash.Reply, me *store.Person) error {
	letters, err := call.Stored.Inbox(call.Viewer, me.ReadInbox)
	var lines []words.Text
	for _, letter := range letters[:min(len(letters), lettersShown)] {
		lines = append(lines, letterLine(call, letter))
		me.ReadInbox = letter.ID
	}
	if more := len(letters) - len(lines); more > 0 {
		lines = append(lines, words.Plain("%d more wait: use ", more).Code("/status").Plain(" again."))
	}
	if len(lines) > 0 {
		reply.Footer = "/log keeps what was for your eyes only."
	}
	reply.AddField("For your eyes only", lines...)
	return err
}

func addMissed(call *slash.Call, reply *slash.Reply, me *store.Person) error {
	var lines []words.Text
	read := me.ReadEntry
	err := call.Stored.WalkBack(call.Viewer, store.Entry{}, func(e store.Entry) bool {
		me.ReadEntry = max(me.ReadEntry, e.ID)
		switch {
		case e.ID <= read:
			return false
		case len(lines) == missedShown:
			lines = append(lines, words.Plain("… and more before these, in ").Code("/log"))
			return false
		case e.Actor != call.User.ID:
			lines = append(lines, cards.EntryLine(call, e))
		}
		return true
	})
	slices.Reverse(lines)
	reply.AddField("Since you last asked", lines...)
	return err
}

func letterLine(call *slash.Call, letter store.Letter) words.Text {
	switch {
	case letter.Month != nil:
		return words.Plain("%s, %s", letter.Month.Month(), letter.Event.WithSubject(call.Names()))
	case letter.Event.Battle.ID != 0:
		return words.Plain("%s", letter.Event.WithBattle(call.Names()))
	}
	return words.Plain("%s", letter.Event.WithSubject(call.Names()))
}
