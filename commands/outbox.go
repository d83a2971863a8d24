package commands

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"adjutant/store"
)

// post sends a public message through the outbox. It is written with the
// order, so it is delivered if and only if the order happened.
func (o *order) post(channel store.ChannelID, reply Reply) error {
	return o.keepCurrent("", channel, reply)
}

// keepCurrent is post for a message that later posts of the same name replace.
func (o *order) keepCurrent(name string, channel store.ChannelID, reply Reply) error {
	buttons, err := o.nameButtons(&reply)
	if err != nil {
		return err
	}
	if err := keepButtons(o.tx, buttons); err != nil {
		return err
	}
	p := store.Post{Campaign: o.campaignID(), Channel: channel, Keeps: name, At: o.now}
	o.posts = append(o.posts, Post{Post: p, Reply: reply})
	return nil
}

// storePosts writes the order's posts to the outbox. It comes last, so that they follow its answer.
func (o *order) storePosts() error {
	for _, p := range o.posts {
		if _, err := send(o.tx, p.Post, p.Reply); err != nil {
			return err
		}
	}
	return nil
}

func send(tx *store.Tx, p store.Post, reply Reply) (store.PostID, error) {
	body, err := json.Marshal(reply)
	if err != nil {
		return 0, err
	}
	p.JSON = string(body)
	return tx.Send(p)
}

// Post is a message in the outbox.
type Post struct {
	store.Post
	Reply Reply
}

// Outbox returns up to limit posts that are ready to be delivered, no two for one channel.
func (d *Dispatcher) Outbox(ctx context.Context, limit int) ([]Post, error) {
	var posts []Post
	err := d.world.Store.Read(ctx, func(tx *store.Tx) error {
		waiting, err := tx.Outbox(d.world.Now(), limit)
		for _, stored := range waiting {
			posts = append(posts, d.decode(stored))
		}
		return err
	})
	return posts, err
}

func (d *Dispatcher) decode(stored store.Post) Post {
	p := Post{Post: stored}
	if err := json.Unmarshal([]byte(p.JSON), &p.Reply); err != nil {
		d.world.Log.Error("a stored post is damaged", "post", p.ID, "error", err)
		p.Reply = say(plain("A message was damaged before it could be sent. ").code("/log").plain(" shows what happened."))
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
func (d *Dispatcher) NextPost(ctx context.Context, channel store.ChannelID) (next *Post, err error) {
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
func (d *Dispatcher) Send(ctx context.Context, r Request, reply Reply) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		p := store.Post{Channel: r.Channel, At: d.world.Now()}
		books, err := campaignFor(tx, r)
		if err != nil {
			return err
		}
		if books != nil {
			p.Campaign = books.ID
		}
		_, err = send(tx, p, reply)
		return err
	})
}

// Delivered takes a post out of the outbox, and ends its channel's block. The message is empty if the post was given up.
func (d *Dispatcher) Delivered(ctx context.Context, p Post, message store.MessageID) error {
	err := d.world.Store.Write(ctx, func(tx *store.Tx) error {
		return errors.Join(tx.Delivered(p.Post, message), tx.Unblock(p.Channel, d.world.Now()))
	})
	if err != nil || !p.Blocked() {
		return err
	}
	return d.giveBackAll(ctx)
}

// Delay holds a post back for a while.
func (d *Dispatcher) Delay(ctx context.Context, p Post, wait time.Duration) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.Delay(p.Post, d.world.Now().Add(wait)) })
}

// ChannelGone deals with a post whose channel was deleted. A thread's posts go
// to its campaign's channel instead. A campaign whose own channel is gone is paused, and kept.
func (d *Dispatcher) ChannelGone(ctx context.Context, p Post) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		if err := tx.Unblock(p.Channel, d.world.Now()); err != nil {
			return err
		}
		books, err := tx.Campaign(p.Campaign)
		if err != nil {
			return err
		}
		if books != nil && books.Channel != p.Channel {
			return books.Readdress(p.Channel, books.Channel)
		}
		if books == nil {
			return tx.DropPosts(p.Channel)
		}
		return d.strand(tx, books)
	})
}
