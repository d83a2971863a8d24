package turns

import (
	"errors"
	"time"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules/turn"
	"adjutant/store"
)

// worthTelling is the least downtime that shows in a battle's status message and log. A quick restart does not.
const worthTelling = 2 * time.Minute

func BattleDeadlines() *slash.Deadlines {
	return &slash.Deadlines{Channels: battleChannels, Stopped: battleStopped, GiveBack: battleGiveBack}
}

func battleChannels(books *store.Campaign) ([]store.ChannelID, error) {
	titles, err := books.Titles(game.Battles().Kind)
	channels := make([]store.ChannelID, len(titles))
	for i, title := range titles {
		channels[i] = store.ChannelID(title.Name)
	}
	return channels, err
}

// learnIfBlocked finds out whether the bot can post where the battle is fought.
func (f *Battle) learnIfBlocked(call *slash.Call) (err error) {
	f.blocked, err = call.Stored.IsBlocked(f.Sheet.Value.Channel)
	return err
}

func battleStopped(call *slash.Call, channel store.ChannelID) error {
	fights, err := EveryBattle(call)
	if err != nil {
		return err
	}
	for _, f := range fights {
		if f.Sheet.Value.Channel == channel {
			return call.KeepCurrent(f.Key, channel, f.Status(call))
		}
	}
	return nil
}

func battleGiveBack(call *slash.Call, lost store.LostTime) error {
	fights, err := EveryBattle(call)
	if err != nil {
		return err
	}
	for _, f := range fights {
		// A battle that is blocked gets its time when the block ends, and must not get it twice.
		if lost.Channel == f.Sheet.Value.Channel || lost.Channel == "" && !f.blocked {
			err = errors.Join(err, f.giveBack(call, lost))
		}
	}
	return err
}

func (f *Battle) giveBack(call *slash.Call, lost store.LostTime) error {
	if f.Due().IsZero() {
		return nil
	}
	given := f.Desk.GiveBack(lost.Since, lost.Until)
	stored, err := game.Battles().Encode(f.Sheet)
	if err != nil {
		return err
	}
	if err := call.Stored.Reschedule(stored); err != nil {
		return err
	}
	if given >= worthTelling {
		call.EntryKind = store.RecordEntry
		span := turn.Span(given.Round(time.Minute))
		if err := call.Log("%s%s gets back %s that the bot lost", f.LogPrefix(), f.Title(), span); err != nil {
			return err
		}
	}
	if given < worthTelling && lost.Channel == "" {
		return nil
	}
	return call.KeepCurrent(f.Key, f.Sheet.Value.Channel, f.Status(call))
}

// LeaveBlockedChannel is for a battle that moves here. If the bot could not post where
// it was, its deadline gets that time back, and what was waiting there comes along.
func (f *Battle) LeaveBlockedChannel(call *slash.Call) error {
	if !f.blocked {
		return nil
	}
	blocks, err := call.Stored.Blocks()
	if err != nil {
		return err
	}
	old := f.Sheet.Value.Channel
	for _, block := range blocks {
		if block.Channel == old && !f.Due().IsZero() {
			f.Desk.GiveBack(block.Since, call.Now)
		}
	}
	return errors.Join(call.Tx.Unblock(old, call.Now), call.Stored.Readdress(old, call.Request.Channel))
}
