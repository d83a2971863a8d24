package commands

import (
	"errors"
	"time"

	"adjutant/rules/turn"
	"adjutant/store"
)

// worthTelling is the least downtime that shows in a battle's status message and log. A quick restart does not.
const worthTelling = 2 * time.Minute

func battleDeadlines() *deadlines {
	return &deadlines{channels: battleChannels, stopped: battleStopped, giveBack: battleGiveBack}
}

func battleChannels(books *store.Books) ([]store.ChannelID, error) {
	titles, err := books.Titles(battles().kind)
	channels := make([]store.ChannelID, len(titles))
	for i, title := range titles {
		channels[i] = store.ChannelID(title.Name)
	}
	return channels, err
}

// learnIfBlocked finds out whether the bot can post where the battle is fought.
func (f *fight) learnIfBlocked(o *order) (err error) {
	f.blocked, err = o.books.IsBlocked(f.sheet.value.Channel)
	return err
}

func battleStopped(o *order, channel store.ChannelID) error {
	fights, err := everyFight(o)
	if err != nil {
		return err
	}
	for _, f := range fights {
		if f.sheet.value.Channel == channel {
			return o.keepCurrent(f.Key, channel, f.status(o))
		}
	}
	return nil
}

func battleGiveBack(o *order, lost store.LostTime) error {
	fights, err := everyFight(o)
	if err != nil {
		return err
	}
	for _, f := range fights {
		// A battle that is blocked gets its time when the block ends, and must not get it twice.
		if lost.Channel == f.sheet.value.Channel || lost.Channel == "" && !f.blocked {
			err = errors.Join(err, f.giveBack(o, lost))
		}
	}
	return err
}

func (f *fight) giveBack(o *order, lost store.LostTime) error {
	if f.Due().IsZero() {
		return nil
	}
	given := f.Desk.GiveBack(lost.Since, lost.Until)
	stored, err := battles().encode(f.sheet)
	if err != nil {
		return err
	}
	if err := o.books.Reschedule(stored); err != nil {
		return err
	}
	if given >= worthTelling {
		o.entryKind = store.RecordEntry
		span := turn.Span(given.Round(time.Minute))
		if err := o.log("%s%s gets back %s that the bot lost", f.logPrefix(), f.Title(), span); err != nil {
			return err
		}
	}
	if given < worthTelling && lost.Channel == "" {
		return nil
	}
	return o.keepCurrent(f.Key, f.sheet.value.Channel, f.status(o))
}

// leaveBlockedChannel is for a battle that moves here. If the bot could not post where
// it was, its deadline gets that time back, and what was waiting there comes along.
func (f *fight) leaveBlockedChannel(o *order) error {
	if !f.blocked {
		return nil
	}
	blocks, err := o.books.Blocks()
	if err != nil {
		return err
	}
	old := f.sheet.value.Channel
	for _, block := range blocks {
		if block.Channel == old && !f.Due().IsZero() {
			f.Desk.GiveBack(block.Since, o.now)
		}
	}
	return errors.Join(o.tx.Unblock(old, o.now), o.books.Readdress(old, o.request.Channel))
}
