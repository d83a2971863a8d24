package discord

import (
	"context"
	"fmt"
	"slices"

	"adjutant/commands"
	"adjutant/commands/slash"
	"adjutant/rules/words"
	"adjutant/store"
)

const (
	// earlyTriesPerSecond keeps a flood of commands in blocked channels well short of Discord's ban for repeated 403s.
	earlyTriesPerSecond = 5
	// mostHandedOver is how many waiting posts one command brings with it.
	mostHandedOver = 10
)

// catchUp follows every answer. Discord lets the bot answer where it may not post, so
// whoever acts in a campaign with a blocked channel gets what is waiting, and the cure.
// With posted, the order has left posts, and catchUp reports whether its own channel has had them all.
func (b *Bot) catchUp(ctx context.Context, i *interaction, posted bool) (caughtUp bool) {
	var channels []store.ChannelID
	if posted {
		channels = append(channels, i.request.Channel)
	}
	for _, c := range b.blocked(ctx, i) {
		if !slices.Contains(channels, c.Channel) {
			channels = append(channels, c.Channel)
		}
	}
	if len(channels) == 0 {
		return true
	}
	for _, channel := range channels {
		unlock := b.posting.lock(channel)
		emptied, err := b.postWaiting(ctx, channel, true)
		unlock()
		if err != nil {
			b.Log.Error("the outbox cannot be kept up to date", "error", err)
		}
		caughtUp = caughtUp || emptied && channel == i.request.Channel
	}
	for _, c := range b.blocked(ctx, i) {
		if err := b.tellOfBlock(ctx, i, c); err != nil {
			b.Log.Warn("waiting posts could not be handed over", "channel", c.Channel, "error", classify(err))
		}
	}
	return caughtUp
}

func (b *Bot) blocked(ctx context.Context, i *interaction) []commands.BlockedChannel {
	blocked, err := b.Dispatcher.Blocked(ctx, i.request)
	if err != nil && ctx.Err() == nil {
		b.Log.Error("blocked channels could not be looked up", "error", err)
	}
	return blocked
}

func (b *Bot) tellOfBlock(ctx context.Context, i *interaction, c commands.BlockedChannel) error {
	if i.stage == deferredInPublic {
		b.dismiss(ctx, i, false)
	}
	if err := b.say(ctx, i, blockNotice(i.request, c)); err != nil {
		return err
	}
	switch {
	case c.Channel == i.request.Channel:
		return b.handOver(ctx, i)
	case c.Own || c.Cause == store.ThreadLocked:
		return b.showCopies(ctx, i, c.Waiting)
	}
	return nil // the thread may be private, and those who belong there can still act there
}

// handOver delivers what waits for the interaction's own channel, as follow-ups that everyone sees.
func (b *Bot) handOver(ctx context.Context, i *interaction) error {
	unlock := b.posting.lock(i.request.Channel)
	defer unlock()
	blocked := b.blocked(ctx, i) // read under the lock, since someone else may just have done this
	here := slices.IndexFunc(blocked, func(c commands.BlockedChannel) bool { return c.Channel == i.request.Channel })
	if here < 0 {
		return nil
	}
	waiting := blocked[here].Waiting
	for _, p := range waiting[:min(len(waiting), mostHandedOver)] {
		err := b.say(ctx, i, p.Reply)
		if err != nil && !classify(err).rejected() {
			return err
		}
		if err := b.Dispatcher.HandedOver(context.WithoutCancel(ctx), p); err != nil {
			return err
		}
	}
	return nil
}

// showCopies gives the asker the newest posts that wait elsewhere, in private and once each. They go on waiting for everyone else.
func (b *Bot) showCopies(ctx context.Context, i *interaction, waiting []slash.Post) error {
	for _, p := range waiting[max(0, len(waiting)-mostHandedOver):] {
		if !b.copied.add(fmt.Sprint(i.request.User.ID, "/", p.ID), struct{}{}) {
			continue
		}
		reply := p.Reply
		reply.Private, reply.Ping, reply.Buttons = true, nil, nil
		if err := b.say(ctx, i, reply); err != nil {
			return err
		}
	}
	return nil
}

// blockNotice says where the bot cannot post, what cures that, and what happens meanwhile.
func blockNotice(r slash.Request, c commands.BlockedChannel) slash.Reply {
	if c.Cause == store.ThreadDeleted {
		notice := commands.LostThreadNotice()
		notice.Private = true
		return notice
	}
	place, meanwhile := "in one of this campaign's threads", "Until then, a command or a button used there brings what is waiting."
	switch {
	case c.Channel == r.Channel:
		place, meanwhile = "here", "Until then, any command or button used here brings what is waiting."
	case c.Own:
		place, meanwhile = "in this campaign's own channel", "Its posts are kept until then."
	case c.Cause == store.ThreadLocked:
		meanwhile = "Its posts are kept until then."
	}
	if c.HasDeadline {
		meanwhile += " No deadline runs in the battle, which a gamemaster can also move with /battle bring."
	}
	lines := []words.Text{{{Text: fmt.Sprintf("I cannot post %s by myself. %s", place, cure(r, c))}}, {{Text: meanwhile}}}
	return slash.Reply{Title: "Posts are waiting", Lines: lines, Private: true}
}

func cure(r slash.Request, c commands.BlockedChannel) string {
	const permissions = "Someone who manages the channel must give me permission to view it, " +
		"send messages (in threads too), embed links and attach files."
	here := c.Channel == r.Channel
	switch {
	case c.Cause == store.ThreadLocked:
		return "The thread is locked, and someone who manages threads must unlock it."
	case c.Cause == store.Failing:
		return "Discord keeps failing to take my posts. I go on trying, and if it lasts, tell whoever hosts the bot."
	case c.Cause == store.NoPermission, here && r.CannotPost:
		return permissions
	case here && r.Parent != "":
		return "This is a private thread that I am not in. To add me, @mention me in a message here."
	case here:
		return "I may have been removed from this server. Ask whoever hosts the bot for its invite link."
	default:
		return "If it is a private thread, @mention me in it, which adds me. If not: " + permissions
	}
}
