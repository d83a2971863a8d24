package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"adjutant/commands"
)

// callback is the first response to an interaction.
type callback[T message | suggestions] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data"`
}

type suggestions struct {
	Choices []discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

func (b *Bot) suggest(ctx context.Context, i *interaction) {
	list := suggestions{Choices: []discordgo.ApplicationCommandOptionChoice{}}
	for _, text := range b.Dispatcher.Complete(ctx, i.request, i.focused) {
		if text = clip(text, 100); text != "" {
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

// outcome is an order's result, made ready to send.
type outcome struct {
	commands.Result
	message message
}

// answer replies directly if the order is done within two of Discord's three
// seconds. Otherwise it defers in private, since the first response fixes who
// sees the answer and the order may yet be refused.
func (b *Bot) answer(ctx context.Context, i *interaction) {
	left := 2 * time.Second
	if sent, err := discordgo.SnowflakeTimestamp(i.ID); err == nil {
		left -= max(0, time.Since(sent))
	}
	var out outcome
	if left <= 0 {
		// It may be a replay that its user has given up on. Only Discord can say.
		if b.deferAnswer(ctx, i) != nil {
			return
		}
		out = b.carryOut(ctx, i)
		b.answerLate(ctx, i, out)
	} else {
		deferral := make(chan error, 1)
		timer := time.AfterFunc(left, func() { deferral <- b.deferAnswer(ctx, i) })
		switch out = b.carryOut(ctx, i); {
		case timer.Stop():
			b.answerNow(ctx, i, out)
		case <-deferral == nil:
			b.answerLate(ctx, i, out)
		default:
			b.postInstead(ctx, i, out)
		}
	}
	if out.Posted {
		b.Wake()
	}
}

func (b *Bot) carryOut(ctx context.Context, i *interaction) outcome {
	b.slots <- struct{}{}
	defer func() { <-b.slots }()
	result := b.Dispatcher.Handle(ctx, i.request)
	return outcome{result, b.compose(result.Reply)}
}

func (b *Bot) respond(ctx context.Context, i *interaction, kind discordgo.InteractionResponseType, m message) error {
	return b.call(ctx, i.session, request{
		method: http.MethodPost, url: discordgo.EndpointInteractionResponse(i.ID, i.Token), body: callback[message]{kind, m}, files: m.files,
	}, nil)
}

func (b *Bot) deferAnswer(ctx context.Context, i *interaction) error {
	return b.respond(ctx, i, discordgo.InteractionResponseDeferredChannelMessageWithSource, message{Flags: discordgo.MessageFlagsEphemeral})
}

func (b *Bot) answerNow(ctx context.Context, i *interaction, out outcome) {
	if out.Repeat {
		return
	}
	err := b.withFallback(out.Reply, out.message, func(m message) error {
		if out.Reply.Private {
			m.Flags = discordgo.MessageFlagsEphemeral
		}
		return b.respond(ctx, i, discordgo.InteractionResponseChannelMessageWithSource, m)
	})
	if err != nil && classify(err).code != alreadyAcknowledged {
		b.Log.Warn("an answer was not delivered", "command", i.request.Command, "error", classify(err))
		b.postInstead(ctx, i, out)
	}
}

func (b *Bot) answerLate(ctx context.Context, i *interaction, out outcome) {
	if !out.Reply.Private {
		b.postInstead(ctx, i, out)
		out.Reply = commands.Reply{Lines: []commands.Text{{{Text: "Done. The answer is in the channel."}}}}
		out.message = b.compose(out.Reply)
	}
	err := b.withFallback(out.Reply, out.message, func(m message) error {
		url := discordgo.EndpointWebhookMessage(i.AppID, i.Token, "@original")
		return b.call(ctx, i.session, request{method: http.MethodPatch, url: url, body: m, files: m.files}, nil)
	})
	if err != nil {
		b.Log.Warn("a late answer was not delivered", "command", i.request.Command, "error", classify(err))
	}
}

// postInstead sends a public answer through the outbox. A private one stays in /log.
func (b *Bot) postInstead(ctx context.Context, i *interaction, out outcome) {
	if out.Repeat || out.Reply.Private {
		return
	}
	if err := b.Dispatcher.Send(context.WithoutCancel(ctx), i.request, out.Reply); err != nil {
		b.Log.Error("an answer could not be kept for later", "command", i.request.Command, "error", err)
	}
	b.Wake()
}

// withFallback sends a message and, if Discord finds fault with it, the same words as a file.
func (b *Bot) withFallback(reply commands.Reply, m message, send func(message) error) error {
	err := send(m)
	if err == nil {
		return nil
	}
	f := classify(err)
	if malformed := f.code == discordgo.ErrCodeInvalidFormBody || f.status == http.StatusRequestEntityTooLarge; !malformed {
		return err
	}
	b.Log.Error("Discord refused a message", "error", f)
	return send(b.compose(commands.Reply{
		Lines: []commands.Text{{{Text: "This could not be shown here, so it is attached."}}},
		Files: []commands.File{wholeText(reply)}, Ping: reply.Ping,
	}))
}
