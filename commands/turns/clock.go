package turns

import (
	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
	"adjutant/store"
)

// Alarm closes a battle's overdue window, or else sends its one reminder.
func Alarm(call *slash.Call, id rules.SheetID) error {
	handle, err := referee.BattleByID(call.Session, id)
	if err != nil {
		return err
	}
	if handle.Blocked() {
		return slash.ErrStandingStill
	}
	b := Open(call, handle)
	if b.Desk.Overdue(call.Now) {
		return b.closeAndPost(call, turn.ByDeadline)
	}
	owing, err := handle.Clock().Remind()
	if err != nil {
		return err
	}
	if err := b.Refresh(call); err != nil || len(owing) == 0 {
		return err
	}
	reminder := slash.Reply{Title: "Reminder: " + b.Name, Ping: owing, Buttons: b.buttons()}
	reminder.Add(words.Plain("%s: orders are still owed by %s.", b.Title(), rules.AllOf(call.NamesOf(owing))))
	reminder.Add(b.instruction(), b.Deadline("Deadline: "))
	return call.Post(handle.Channel(), reminder)
}

// Deadlines has the battles' deadlines stand still while nobody can play.
func Deadlines() *slash.Deadlines {
	return &slash.Deadlines{Channels: game.BattleChannels, Stopped: showStopped, GiveBack: giveBack}
}

func showStopped(call *slash.Call, channel store.ChannelID) error {
	running, err := EveryBattle(call)
	for _, b := range running {
		if b.Handle.Channel() == channel {
			return b.PostStatus(call)
		}
	}
	return err
}

func giveBack(call *slash.Call, lost store.LostTime) error {
	running, err := referee.RunningBattles(call.Session)
	if err != nil {
		return err
	}
	for _, handle := range running {
		tell, err := handle.Clock().GiveBack(lost)
		if err != nil {
			return err
		}
		if !tell {
			continue
		}
		if err := Open(call, handle).PostStatus(call); err != nil {
			return err
		}
	}
	return nil
}

// Deadline gives the open window's deadline after a lead, or says why none is running.
func (b *Battle) Deadline(lead string) words.Text {
	switch w := b.Desk.Window; {
	case w == nil || w.Deadline.IsZero():
		return words.Plain("The battle is paused, so there is no deadline.")
	case b.Handle.Blocked():
		return words.Plain("No deadline runs until I can post where this battle is fought.")
	default:
		return words.Plain("%s", lead).At(w.Deadline)
	}
}
