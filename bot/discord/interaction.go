package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/store"
)

// interaction is one command, tap or keystroke, and the means to answer it.
type interaction struct {
	*discordgo.Interaction
	// session is used for this interaction alone, since discordgo never frees
	// a rate bucket and makes every edit in the process wait on one.
	session *discordgo.Session
	request slash.Request
	// focused is the option being typed.
	focused string
	stage   stage
}

func (b *Bot) onEvent(ctx context.Context, e *discordgo.Event) {
	defer func() {
		if fault := recover(); fault != nil {
			b.Log.Error("an event could not be handled", "event", e.Type, "error", fault)
		}
	}()
	if err := b.noteServers(ctx, e); err != nil {
		b.Log.Error("a change of servers could not be stored", "error", err)
	}
	created, ok := e.Struct.(*discordgo.InteractionCreate)
	if !ok || created.Interaction == nil || created.Data == nil || !b.seen.add(created.ID, struct{}{}) {
		return
	}
	i := &interaction{Interaction: created.Interaction, session: b.newSession()}
	if err := b.read(ctx, i, e.RawData); err != nil {
		b.Log.Error("an interaction could not be read", "interaction", i.ID, "error", classify(err))
	} else if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
		b.suggest(ctx, i)
	} else {
		b.answer(ctx, i)
	}
}

func (b *Bot) read(ctx context.Context, i *interaction, raw json.RawMessage) error {
	r := &i.request
	r.ID, r.Server, r.Channel = store.RequestID(i.ID), store.ServerID(i.GuildID), store.ChannelID(i.ChannelID)
	r.KeepAnswer = true
	if i.Member == nil {
		r.User = person(i.User, nil)
	} else {
		r.User = person(i.Member.User, i.Member)
		r.ManagesServer = i.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0
		r.StartThread = func(ctx context.Context, name string) (store.ChannelID, error) {
			return b.startThread(ctx, r.Channel, name)
		}
		if err := b.readChannel(ctx, i, raw); err != nil {
			return err
		}
	}
	switch data := i.Data.(type) {
	case discordgo.MessageComponentInteractionData:
		r.Button, r.Picks = store.ButtonID(data.CustomID), data.Values
	case discordgo.ModalSubmitInteractionData:
		r.Button, r.Typed = store.ButtonID(data.CustomID), typedInto(data.Components)
	case discordgo.ApplicationCommandInteractionData:
		r.Command, r.Options = data.Name, map[string]slash.Value{}
		b.readOptions(i, data.Options, cmp.Or(data.Resolved, &discordgo.ApplicationCommandInteractionDataResolved{}))
	}
	if r.User.ID == "" {
		return errors.New("it names no user")
	}
	return nil
}

func (b *Bot) readChannel(ctx context.Context, i *interaction, raw json.RawMessage) error {
	thread, known := b.threads.get(i.ChannelID)
	if !known {
		var err error
		thread, err = b.findThread(ctx, i.ChannelID, raw)
		if err != nil {
			return err
		}
		b.threads.add(i.ChannelID, thread)
	}
	send := int64(discordgo.PermissionSendMessages)
	i.request.Parent, i.request.PrivateThread = thread.parent, thread.private
	if thread.parent != "" {
		send = discordgo.PermissionSendMessagesInThreads
	}
	needed := send | discordgo.PermissionViewChannel | discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles
	i.request.CannotPost = i.AppPermissions&needed != needed
	return nil
}

// threadKind is zero for a channel that is no thread. A thread can change neither its parent nor its privacy.
type threadKind struct {
	parent  store.ChannelID
	private bool
}

// findThread reads what discordgo leaves out. An ordinary channel's parent is only its category.
func (b *Bot) findThread(ctx context.Context, channel string, raw json.RawMessage) (threadKind, error) {
	var event struct {
		Channel struct {
			Type   *discordgo.ChannelType
			Parent store.ChannelID `json:"parent_id"`
		}
	}
	err := json.Unmarshal(raw, &event)
	c := &event.Channel
	isThread := func() bool { return c.Type != nil && (&discordgo.Channel{Type: *c.Type}).IsThread() }
	if c.Type == nil || isThread() && c.Parent == "" {
		err = b.call(ctx, b.lasting, request{method: http.MethodGet, url: discordgo.EndpointChannel(channel)}, c)
	}
	if !isThread() {
		return threadKind{}, err
	}
	return threadKind{parent: c.Parent, private: *c.Type == discordgo.ChannelTypeGuildPrivateThread}, err
}

func (b *Bot) readOptions(i *interaction, options []*discordgo.ApplicationCommandInteractionDataOption,
	resolved *discordgo.ApplicationCommandInteractionDataResolved) {
	for _, o := range options {
		text := fmt.Sprint(o.Value)
		if number, ok := o.Value.(float64); ok {
			text = strconv.FormatFloat(number, 'f', -1, 64)
		}
		switch o.Type {
		case discordgo.ApplicationCommandOptionSubCommand, discordgo.ApplicationCommandOptionSubCommandGroup:
			i.request.Command += " " + o.Name
			b.readOptions(i, o.Options, resolved)
		case discordgo.ApplicationCommandOptionUser:
			var named game.Person
			if member := resolved.Members[text]; member != nil || i.GuildID == "" {
				named = person(resolved.Users[text], member)
			}
			i.request.Options[o.Name] = slash.Value{Person: named}
		case discordgo.ApplicationCommandOptionAttachment:
			i.request.Options[o.Name] = slash.Value{Upload: b.upload(resolved.Attachments[text])}
		default:
			i.request.Options[o.Name] = slash.Value{Text: text}
		}
		if o.Focused {
			i.focused = o.Name
		}
	}
}

func person(user *discordgo.User, member *discordgo.Member) game.Person {
	if user == nil {
		return game.Person{}
	}
	name := cmp.Or(user.GlobalName, user.Username)
	if member != nil {
		name = cmp.Or(member.Nick, name)
	}
	return game.Person{ID: rules.UserID(user.ID), Name: name, Bot: user.Bot}
}

// upload fetches from Discord's own file hosts and no others, and sends no token.
func (b *Bot) upload(a *discordgo.MessageAttachment) *slash.Upload {
	if a == nil {
		return nil
	}
	return &slash.Upload{Name: a.Filename, Size: int64(a.Size), Open: func(ctx context.Context) (io.ReadCloser, error) {
		hosts := []string{"https://cdn.discordapp.com/", "https://media.discordapp.net/"}
		if api, err := url.Parse(b.APIURL); err == nil && api.Host != "" {
			hosts = append(hosts, api.Scheme+"://"+api.Host+"/")
		}
		if !slices.ContainsFunc(hosts, func(host string) bool { return strings.HasPrefix(a.URL, host) }) {
			return nil, errors.New("the file is not on one of Discord's hosts")
		}
		get, err := http.NewRequestWithContext(ctx, http.MethodGet, a.URL, nil)
		if err != nil {
			return nil, err
		}
		response, err := b.client.Do(get)
		if err != nil {
			return nil, err
		}
		if response.StatusCode != http.StatusOK {
			return nil, errors.Join(errors.New(response.Status), response.Body.Close())
		}
		return response.Body, nil
	}}
}
