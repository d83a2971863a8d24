package commands

import (
	"context"
	"errors"
	"fmt"

	"adjutant/rules"
	"adjutant/store"
)

// CampaignChannels lists the channels that a server's campaigns are believed to have.
func (d *Dispatcher) CampaignChannels(ctx context.Context, server store.ServerID) (channels []store.ChannelID, err error) {
	err = d.world.Store.Read(ctx, func(tx *store.Tx) error {
		channels, err = tx.CampaignChannels(server)
		return err
	})
	return channels, err
}

// ChannelDeleted strands the campaign of a channel that Discord says is gone, if it had one.
func (d *Dispatcher) ChannelDeleted(ctx context.Context, channel store.ChannelID) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		books, err := tx.CampaignIn(channel)
		if books == nil {
			return err
		}
		return d.strand(tx, books)
	})
}

// strand keeps a campaign whose channel is gone, with its months and battles stopped, until a gamemaster comes for it.
func (d *Dispatcher) strand(tx *store.Tx, books *store.Books) error {
	if err := tx.DropPosts(books.Channel); err != nil || !books.Stranded.IsZero() {
		return err
	}
	if err := books.Strand(d.world.Now()); err != nil {
		return err
	}
	return d.byTheClock(tx, books, store.OrderID(fmt.Sprint("channel ", books.Channel, " deleted")), func(o *order) error {
		if o.campaign.Schedule.Running() {
			o.campaign.Schedule.Paused = true
		}
		running, err := everyFight(o)
		if err != nil {
			return err
		}
		for _, f := range running {
			f.Desk.Pause()
			if err := f.store(o); err != nil {
				return err
			}
		}
		o.entryKind = store.RecordEntry
		return o.log("Paused, since the campaign's channel was deleted")
	})
}

// moveStranded brings a stranded campaign to the order's channel, and starts its months again.
func moveStranded(o *order) (Reply, error) {
	if o.request.Server == "" {
		return Reply{}, rules.Refuse("A campaign cannot live in a direct message. Use /campaign resume in a channel of its server " +
			"that has no campaign. For another server, use /campaign export here and /campaign import there.")
	}
	if err := errors.Join(o.books.MoveTo(o.request.Channel), o.meetPeople()); err != nil {
		return Reply{}, err
	}
	o.campaign.Schedule.Paused = false
	if err := o.resetClock(); err != nil {
		return Reply{}, err
	}
	reply := Reply{Title: o.campaign.Settings.Name + " goes on here"}
	reply.add(plain("Its channel was deleted, and %s has moved it to this one. It is ", o.user.Name).bold("%s", o.today()).plain("."))
	reply.add(scheduleLines(o)...)
	battleLines, err := moveStrandedBattles(o)
	if err != nil {
		return Reply{}, err
	}
	reply.add(battleLines...)
	o.entryKind = store.RecordEntry
	return reply, o.log("Moved to a new channel")
}

// moveStrandedBattles brings the battles too, since their threads went with the channel.
// They stay paused, so that no deadline runs before the players have found them.
func moveStrandedBattles(o *order) ([]Text, error) {
	running, err := everyFight(o)
	if err != nil {
		return nil, err
	}
	var lines []Text
	for _, f := range running {
		f.sheet.value.Channel, f.shown = o.request.Channel, ""
		if err := f.save(o); err != nil {
			return nil, err
		}
		lines = append(lines, bold("%s", f.Name).plain(" came with it, and is paused until ").code("/battle resume").plain("."))
	}
	crowded, err := crowdedBattles(o)
	return append(lines, crowded...), err
}
