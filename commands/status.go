package commands

import (
	"slices"

	"adjutant/store"
)

// dues is what waits for the user who asked for /status.
type dues struct {
	lines   []Text
	buttons []Button
}

// owe adds something that waits, with the buttons that would settle it.
func (d *dues) owe(line Text, buttons ...Button) {
	d.lines, d.buttons = append(d.lines, line), append(d.buttons, buttons...)
}

const (
	missedShown  = 8
	lettersShown = 25
)

// statusCommand is an order only because it marks what it shows as read.
func statusCommand() *Command {
	return newOrder("status", "What you owe, what you missed, and what is for your eyes only", visitors).does(func(o *order) (Reply, error) {
		reply := Reply{Title: o.campaign.Settings.Name + ": " + o.today().String(), Private: true}
		var owed dues
		for _, t := range o.dispatcher.topics {
			if t.owed == nil {
				continue
			}
			if err := t.owed(o, &owed); err != nil {
				return reply, err
			}
		}
		if len(owed.lines) == 0 {
			reply.add(plain("You owe nothing."))
		}
		if !o.campaign.Members.Has(o.user.ID) {
			reply.add(plain("You have not joined this campaign."))
			owed.buttons = append(owed.buttons, button("Join", "campaign join"))
		}
		if o.campaign.Schedule.Running() {
			reply.add(plain("Next month: ").at(o.books.Clock.Due))
		}
		reply.field("You owe", owed.lines...)
		reply.Buttons = owed.buttons
		me := o.person(o.user.ID)
		if err := addLetters(o, &reply, &me); err != nil {
			return reply, err
		}
		if err := addMissed(o, &reply, &me); err != nil {
			return reply, err
		}
		return reply, o.books.MarkRead(me)
	})
}

func addLetters(o *order, reply *Reply, me *store.Person) error {
	letters, err := o.books.Inbox(o.viewer, me.ReadInbox)
	var lines []Text
	for _, letter := range letters[:min(len(letters), lettersShown)] {
		lines = append(lines, letterLine(o, letter))
		me.ReadInbox = letter.ID
	}
	if more := len(letters) - len(lines); more > 0 {
		lines = append(lines, plain("%d more wait: use ", more).code("/status").plain(" again."))
	}
	if len(lines) > 0 {
		reply.Footer = "/log keeps what was for your eyes only."
	}
	reply.field("For your eyes only", lines...)
	return err
}

func addMissed(o *order, reply *Reply, me *store.Person) error {
	var lines []Text
	read := me.ReadEntry
	err := o.books.WalkBack(o.viewer, store.Entry{}, func(e store.Entry) bool {
		me.ReadEntry = max(me.ReadEntry, e.ID)
		switch {
		case e.ID <= read:
			return false
		case len(lines) == missedShown:
			lines = append(lines, plain("… and more before these, in ").code("/log"))
			return false
		case e.Actor != o.user.ID:
			lines = append(lines, entryLine(o, e))
		}
		return true
	})
	slices.Reverse(lines)
	reply.field("Since you last asked", lines...)
	return err
}

func letterLine(o *order, letter store.Letter) Text {
	switch {
	case letter.Month != nil:
		return plain("%s, %s", letter.Month.Month(), letter.Event.WithSubject(o.names()))
	case letter.Event.Battle.ID != 0:
		return plain("%s", letter.Event.WithBattle(o.names()))
	}
	return plain("%s", letter.Event.WithSubject(o.names()))
}
