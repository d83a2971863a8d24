package commands

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"adjutant/commands/slash"
	"adjutant/rules/words"
	"adjutant/store"
)

// Outbox returns up to limit posts that are ready to be delivered, no two for one channel.
func (d *Dispatcher) Outbox(ctx context.Context, limit int) ([]slash.Post, error) {
	var posts []slash.Post
	err := d.world.Store.Read(ctx, func(tx *store.Tx) error {
		waiting, err := tx.Outbox(d.world.Now(), limit)
		for _, stored := range waiting {
			posts = append(posts, d.decode(stored))
		}
		return err
	})
	return posts, err
}

func (d *Dispatcher) decode(stored store.Post) slash.Post {
	p := slash.Post{Post: stored}
	if err := json.Unmarshal([]byte(p.JSON), &p.Reply); err != nil {
		d.world.Log.Error("a stored post is damaged", "post", p.ID, "error", err)
		p.Reply = slash.Say(words.Plain("A message was damaged before it could be sent. ").Code("/log").Plain(" shows what happened."))
	}
	return p
}

// ReadyChannels lists up to limit channels that have a post ready, the one that has waited longest first.
func (d *Dispatcher) ReadyChannels(ctx context.Context, limit int) (channels []store.ChannelID, err error) {
	err = d.world.Store.Read(ctx, func(tx *store.Tx) error {
		channels, err = tx.ReadyChannels(d.world.Now(), limit)
		return err
	})
	return channels, err
}

// NextPost returns a channel's oldest post, ready or not. It gives nil if there is none.
func (d *Dispatcher) NextPost(ctx context.Context, channel store.ChannelID) (next *slash.Post, err error) {
	err = d.world.Store.Read(ctx, func(tx *store.Tx) error {
		waiting, err := tx.PostsFor(channel, 1)
		if len(waiting) > 0 {
			next = new(d.decode(waiting[0]))
		}
		return err
	})
	return next, err
}

// Send puts a public message into the outbox, for the channel of a request.
func (d *Dispatcher) Send(ctx context.Context, r slash.Request, reply slash.Reply) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		p := store.Post{Channel: r.Channel, At: d.world.Now()}
		stored, err := slash.CampaignFor(tx, r)
		if err != nil {
			return err
		}
		if stored != nil {
			p.Campaign = stored.ID
		}
		_, err = slash.Enqueue(tx, p, reply)
		return err
	})
}

// Delivered takes a post out of the outbox, and ends its channel's block. The message is empty if the post was given up.
func (d *Dispatcher) Delivered(ctx context.Context, p slash.Post, message store.MessageID) error {
	err := d.world.Store.Write(ctx, func(tx *store.Tx) error {
		return errors.Join(tx.Delivered(p.Post, message), tx.Unblock(p.Channel, d.world.Now()))
	})
	if err != nil || !p.Blocked() {
		return err
	}
	return d.giveBackAll(ctx)
}

// Delay holds a post back for a while.
func (d *Dispatcher) Delay(ctx context.Context, p slash.Post, wait time.Duration) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		waits, err := stillWaits(tx, p)
		if !waits {
			return err
		}
		return tx.Delay(p.Post, d.world.Now().Add(wait))
	})
}

// stillWaits reports whether a post is still its channel's next. While Discord was refusing it, an
// order may have replaced it or moved it to another channel, which must not be held up for that.
func stillWaits(tx *store.Tx, p slash.Post) (bool, error) {
	next, err := tx.PostsFor(p.Channel, 1)
	return len(next) > 0 && next[0].ID == p.ID, err
}

// ChannelGone deals with a post whose channel was deleted. A thread's posts go
// to its campaign's channel instead. A campaign whose own channel is gone is paused, and kept.
func (d *Dispatcher) ChannelGone(ctx context.Context, p slash.Post) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		stored, err := tx.Campaign(p.Campaign)
		if err != nil {
			return err
		}
		if stored != nil && stored.Channel != p.Channel {
			return d.loseThread(tx, stored, p.Channel)
		}
		if stored == nil {
			return tx.DropPosts(p.Channel)
		}
		return d.strand(tx, stored)
	})
}
