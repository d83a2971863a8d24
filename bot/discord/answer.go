package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"adjutant/commands"
	"adjutant/commands/slash"
	"adjutant/rules/words"
)

// callback is the first response to an interaction.
type callback[T message | suggestions | modal] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data"`
}

type suggestions struct {
	Choices []discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

func (b *Bot) suggest(ctx context.Context, i *interaction) {
	list := suggestions{Choices: []discordgo.ApplicationCommandOptionChoice{}}
	for _, text := range b.Dispatcher.Complete(ctx, i.request, i.focused) {
		text = clip(text, 100)
		if text != "" {
			list.Choices = append(list.Choices, discordgo.ApplicationCommandOptionChoice{Name: text, Value: text})
		}
	}
	err := b.call(ctx, i.session, request{
		method: http.MethodPost, url: discordgo.EndpointInteractionResponse(i.ID, i.Token),
		body: callback[suggestions]{discordgo.InteractionApplicationCommandAutocompleteResult, list},
	}, nil)
	if err != nil {
		b.Log.Warn("suggestions were not delivered", "error", classify(err))
	}
}

// stage is how far an interaction has been answered.
type stage int

const (
	unanswered stage = iota
	// A deferral shows a placeholder, and fixes who sees the message that fills it.
	deferredInPrivate
	deferredInPublic
	// acknowledged is a tap whose own message can still be redrawn. It leaves room for follow-ups.
	acknowledged
	// answered leaves room for follow-ups.
	answered
	// expired leaves no way to say anything.
	expired
)

var errCannotAnswer = errors.New("the interaction can no longer take this answer")

// answer carries out an order, answers it, and sees to the posts that wait.
func (b *Bot) answer(ctx context.Context, i *interaction) {
	result, done := b.carryOutInTime(ctx, i)
	if !done {
		return
	}
	if result.Repeat {
		b.dismiss(ctx, i, true)
		return
	}
	if result.Reply.Form != nil {
		b.openForm(ctx, i, *result.Reply.Form)
		return
	}
	asPost := b.giveAnswer(ctx, i, result)
	if result.Posted {
		b.Wake()
	}
	caughtUp := b.catchUp(ctx, i, asPost || result.Posted)
	b.dismiss(ctx, i, caughtUp)
}

// carryOutInTime defers if the order is not done in time.
// It does so in private, since the first response fixes who sees the answer and the order may yet be refused.
func (b *Bot) carryOutInTime(ctx context.Context, i *interaction) (result commands.Result, done bool) {
	left := b.deferAfter
	if sent, err := discordgo.SnowflakeTimestamp(i.ID); err == nil {
		left -= max(0, time.Since(sent))
	}
	if left <= 0 {
		// It may be a replay that its user has given up on. Only Discord can say.
		if b.deferAnswer(ctx, i, true) != nil {
			return result, false
		}
		return b.carryOut(ctx, i.request), true
	}
	deferred := make(chan struct{})
	timer := time.AfterFunc(left, func() {
		defer close(deferred)
		_ = b.deferAnswer(ctx, i, true) // the interaction's stage says how it went
	})
	result = b.carryOut(ctx, i.request)
	if !timer.Stop() {
		<-deferred
	}
	return result, true
}

func (b *Bot) carryOut(ctx context.Context, r slash.Request) commands.Result {
	defer b.channelSlots.take(cmp.Or(r.Parent, r.Channel))()
	b.slots <- struct{}{}
	defer func() { <-b.slots }()
	return b.Dispatcher.Handle(ctx, r)
}

// giveAnswer answers directly where it can, and reports whether the answer is left to the outbox instead.
// A private answer that cannot be given stays in /log.
func (b *Bot) giveAnswer(ctx context.Context, i *interaction, result commands.Result) (asPost bool) {
	if result.InOutbox {
		_ = b.deferAnswer(ctx, i, true) // the post does not depend on it
		return true
	}
	stored := context.WithoutCancel(ctx)
	err := b.say(ctx, i, result.Reply)
	if err == nil {
		if err := b.Dispatcher.Answered(stored, result); err != nil {
			b.Log.Error("an answer's copy could not be dropped", "command", i.request.Command, "error", err)
		}
		return false
	}
	if !errors.Is(err, errCannotAnswer) {
		b.Log.Warn("an answer was not delivered", "command", i.request.Command, "error", classify(err))
	}
	if result.Reply.Private {
		b.fillPlaceholder(ctx, i, "Discord would not take the answer. An order stands, and /log shows it. Ask again for a file.")
		return false
	}
	if err := b.Dispatcher.PostInstead(stored, i.request, result); err != nil {
		b.Log.Error("an answer could not be kept for later", "command", i.request.Command, "error", err)
	}
	return true
}

// deferAnswer acknowledges an interaction that has had no response yet.
func (b *Bot) deferAnswer(ctx context.Context, i *interaction, private bool) error {
	if i.stage != unanswered {
		return nil
	}
	if i.request.Redraws() {
		return b.acknowledge(ctx, i)
	}
	next, placeholder := deferredInPublic, message{}
	if private {
		next, placeholder.Flags = deferredInPrivate, discordgo.MessageFlagsEphemeral
	}
	err := b.respond(ctx, i, discordgo.InteractionResponseDeferredChannelMessageWithSource, placeholder)
	if err != nil {
		next = expired
	}
	i.stage = next
	return err
}

func (b *Bot) respond(ctx context.Context, i *interaction, kind discordgo.InteractionResponseType, m message) error {
	url := discordgo.EndpointInteractionResponse(i.ID, i.Token)
	return b.call(ctx, i.session, request{method: http.MethodPost, url: url, body: callback[message]{kind, m}}, nil)
}

// say shows a reply as the interaction's answer or, if it has one, as a follow-up.
// Drawing and uploading can outlast Discord's three seconds, so a deferral comes before either.
func (b *Bot) say(ctx context.Context, i *interaction, reply slash.Reply) error {
	for _, piece := range inMessages(reply) {
		if err := b.sayInOne(ctx, i, piece); err != nil {
			return err
		}
	}
	return nil
}

func (b *Bot) sayInOne(ctx context.Context, i *interaction, reply slash.Reply) error {
	if i.stage == expired || i.stage == deferredInPrivate && !reply.Private || i.stage == deferredInPublic && reply.Private {
		return errCannotAnswer
	}
	if i.replacesTapped(reply) {
		return b.redraw(ctx, i, reply)
	}
	if len(reply.Pictures) > 0 {
		if err := b.deferAnswer(ctx, i, reply.Private); err != nil {
			return err
		}
	}
	err := b.withFallback(reply, failure.rejected, func(m message) error {
		if len(m.files) > 0 {
			if err := b.deferAnswer(ctx, i, reply.Private); err != nil {
				return err
			}
		}
		return b.show(ctx, i, m, reply.Private)
	})
	if err == nil {
		i.stage = answered
	} else if i.stage == unanswered {
		i.stage = expired
	}
	return err
}

func (b *Bot) show(ctx context.Context, i *interaction, m message, private bool) error {
	if i.deferred() {
		return b.call(ctx, i.session, request{method: http.MethodPatch, url: i.originalURL(), body: m, files: m.files}, nil)
	}
	if private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	if i.stage != unanswered {
		url := discordgo.EndpointWebhookToken(i.AppID, i.Token)
		return b.call(ctx, i.session, request{method: http.MethodPost, url: url, body: m, files: m.files}, nil)
	}
	err := b.respond(ctx, i, discordgo.InteractionResponseChannelMessageWithSource, m)
	if err != nil && classify(err).code == alreadyAcknowledged {
		return nil
	}
	return err
}

func (i *interaction) deferred() bool {
	return i.stage == deferredInPrivate || i.stage == deferredInPublic
}

func (i *interaction) originalURL() string {
	return discordgo.EndpointWebhookMessage(i.AppID, i.Token, "@original")
}

// dismiss clears away the placeholder of an answer that was left to the outbox.
func (b *Bot) dismiss(ctx context.Context, i *interaction, posted bool) {
	if !i.deferred() {
		return
	}
	if posted && b.call(ctx, i.session, request{method: http.MethodDelete, url: i.originalURL()}, nil) == nil {
		return
	}
	b.fillPlaceholder(ctx, i, "Done. Look for the answer in the channel.")
}

// fillPlaceholder ends a deferral, if there is one, with a sentence that anyone may see.
func (b *Bot) fillPlaceholder(ctx context.Context, i *interaction, sentence string) {
	if !i.deferred() {
		return
	}
	reply := slash.Reply{Lines: []words.Text{{{Text: sentence}}}, Private: i.stage == deferredInPrivate}
	if err := b.say(ctx, i, reply); err != nil {
		b.Log.Warn("a late answer was not delivered", "command", i.request.Command, "error", classify(err))
		i.stage = expired
	}
}
