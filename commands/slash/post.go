package slash

import (
	"encoding/json"

	"adjutant/store"
)

// Post sends a public message through the outbox. It is written with the
// order, so it is delivered if and only if the order happened.
func (call *Call) Post(channel store.ChannelID, reply Reply) error {
	return call.KeepCurrent("", channel, reply)
}

// KeepCurrent is post for a message that later posts of the same name replace.
func (call *Call) KeepCurrent(name string, channel store.ChannelID, reply Reply) error {
	reply.Private = false
	taps, err := call.NameTaps(&reply)
	if err != nil {
		return err
	}
	if err := taps.Keep(call.tx); err != nil {
		return err
	}
	p := store.Post{Campaign: call.CampaignID(), Channel: channel, Keeps: name, At: call.Now}
	call.Posts = append(call.Posts, Post{Post: p, Reply: reply})
	return nil
}

// StorePosts writes the order's posts to the outbox. It comes last, so that they follow its answer.
func (call *Call) StorePosts() error {
	for _, p := range call.Posts {
		if _, err := Enqueue(call.tx, p.Post, p.Reply); err != nil {
			return err
		}
	}
	return nil
}

// Enqueue writes a reply to the outbox as a post.
func Enqueue(tx *store.Tx, p store.Post, reply Reply) (store.PostID, error) {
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
