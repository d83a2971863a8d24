package commands

import (
	"context"
	"encoding/json"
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
	o.posted = true
	return send(o.tx, store.Post{Campaign: o.campaignID(), Channel: channel, Keeps: name, At: o.now}, reply)
}

func send(tx *store.Tx, p store.Post, reply Reply) error {
	body, err := json.Marshal(reply)
	if err != nil {
		return err
	}
	p.JSON = string(body)
	return tx.Send(p)
}

// retryUnheard gives held-up posts another try as soon as the bot may post again.
func (o *order) retryUnheard() error {
	if o.books.Unheard == "" || o.user.ID == "" || o.request.CannotPost {
		return nil
	}
	o.posted = true
	return o.books.RetryPosts()
}

// warnIfUnheard tells a gamemaster that the bot's own posts are being held up.
func (o *order) warnIfUnheard(reply *Reply) {
	if o.books != nil && o.books.Unheard != "" && o.viewer.Gamemaster {
		reply.field("Posts are waiting", plain("%s They are kept, and sent once that is mended.", o.books.Unheard))
	}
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
			p := Post{Post: stored}
			if err := json.Unmarshal([]byte(p.JSON), &p.Reply); err != nil {
				d.world.Log.Error("a stored post is damaged", "post", p.ID, "error", err)
				p.Reply = say(plain("A message was damaged before it could be sent. ").code("/log").plain(" shows what happened."))
			}
			posts = append(posts, p)
		}
		return err
	})
	return posts, err
}

// Send puts a public answer that could not be given directly into the outbox.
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
		return send(tx, p, reply)
	})
}

// Delivered takes a post out of the outbox. The message is empty if the post was given up.
func (d *Dispatcher) Delivered(ctx context.Context, p Post, message store.MessageID) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.Delivered(p.Post, message) })
}

// Delay holds a post back for a while. A reason, if given, is a sentence for the gamemasters.
func (d *Dispatcher) Delay(ctx context.Context, p Post, wait time.Duration, reason string) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error { return tx.Delay(p.Post, d.world.Now().Add(wait), reason) })
}

// ChannelGone deals with a post whose channel was deleted. A thread's posts go
// to its campaign's channel instead. A campaign whose own channel is gone is paused, and kept.
func (d *Dispatcher) ChannelGone(ctx context.Context, p Post) error {
	return d.world.Store.Write(ctx, func(tx *store.Tx) error {
		books, err := tx.Campaign(p.Campaign)
		if err != nil {
			return err
		}
		if books != nil && books.Channel != p.Channel {
			return books.Readdress(p.Channel)
		}
		if books == nil {
			return tx.DropPosts(p.Channel)
		}
		return d.strand(tx, books)
	})
}
