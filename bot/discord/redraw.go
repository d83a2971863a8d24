package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"adjutant/commands/slash"
	"adjutant/rules/words"
)

// acknowledge takes a tap without a word, which leaves the tapped message as it is until it is redrawn.
func (b *Bot) acknowledge(ctx context.Context, i *interaction) error {
	if i.stage != unanswered {
		return nil
	}
	body := struct {
		Type discordgo.InteractionResponseType `json:"type"`
	}{discordgo.InteractionResponseDeferredMessageUpdate}
	err := b.call(ctx, i.session, request{method: http.MethodPost, url: i.responseURL(), body: body}, nil)
	i.stage = acknowledged
	if err != nil {
		i.stage = expired
	}
	return err
}

// replacesTapped reports whether a reply goes in place of the message that was tapped. A refusal goes beside it.
func (i *interaction) replacesTapped(reply slash.Reply) bool {
	return i.request.Redraws() && reply.Private && !reply.Refused && (i.stage == unanswered || i.stage == acknowledged)
}

// redraw replaces the tapped message. The tap is acknowledged before anything is drawn or uploaded.
func (b *Bot) redraw(ctx context.Context, i *interaction, reply slash.Reply) error {
	if err := b.acknowledge(ctx, i); err != nil {
		return err
	}
	err := b.withFallback(reply, failure.rejected, func(m message) error {
		return b.call(ctx, i.session, request{method: http.MethodPatch, url: i.originalURL(), body: m.asEdit(), files: m.files}, nil)
	})
	i.stage = answered
	if err != nil {
		// Its user may have dismissed the message meanwhile.
		return b.sayInOne(ctx, i, reply)
	}
	return nil
}

// openForm shows a form, which Discord takes only as the first response.
func (b *Bot) openForm(ctx context.Context, i *interaction, form slash.Form) {
	var err error
	if i.stage == unanswered {
		body := callback[modal]{discordgo.InteractionResponseModal, asModal(form)}
		err = b.call(ctx, i.session, request{method: http.MethodPost, url: i.responseURL(), body: body}, nil)
	} else {
		err = b.say(ctx, i, slash.Reply{Lines: words.Lines("The form was too slow to open. Tap again."), Private: true, Refused: true})
	}
	if err != nil {
		b.Log.Warn("a form was not delivered", "error", classify(err))
	}
}

func (i *interaction) responseURL() string {
	return discordgo.EndpointInteractionResponse(i.ID, i.Token)
}
