package slash

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

// App is the features, put together.
type App struct {
	Host     *game.Host
	Features []Feature
	// Tree is the nameless root, whose subcommands are the slash commands.
	Tree     *Command
	RuleSets []RuleSet
}

// Call is one use of a command: what was asked, and the session that it is carried out in.
type Call struct {
	*game.Session
	App     *App
	Request Request

	// Shared is set when a look-up is being repeated in public.
	Shared bool
	// Posts wait here until the order's answer has its place in the outbox.
	Posts []Post
}

// NewCall opens a session for a request. The stored campaign is nil where there is none.
func (a *App) NewCall(tx *store.Tx, stored *store.Campaign, r Request, now time.Time) (*Call, error) {
	session, err := a.Host.Open(tx, stored, game.Origin{ID: r.ID, User: r.User, Channel: r.Channel, Command: r.Command, Now: now})
	if err != nil {
		return nil, err
	}
	session.EnterDice(r.Dice)
	return &Call{Session: session, App: a, Request: r}, nil
}

// Report journals what an order did, and answers in the same words: a line for the headline, and one for each detail.
func (call *Call) Report(headline rules.Fact, details ...rules.Fact) (Reply, error) {
	reply := Say(headline.Words(call.Names()))
	for _, detail := range details {
		call.Detail(rules.Event{Fact: detail})
		reply.Add(detail.Words(call.Names()))
	}
	return reply, call.Record(headline)
}

// Conclude stores whatever the handler left: its journal entry, buttons and pings.
func (call *Call) Conclude(reply *Reply) error {
	if call.Tray != nil && call.Tray.Err() != nil {
		return call.Tray.Err()
	}
	if call.Stored != nil {
		if err := errors.Join(call.logReply(*reply), call.pingTold()); err != nil {
			return err
		}
	}
	buttons, err := call.NameButtons(reply)
	return errors.Join(err, KeepButtons(call.Tx, buttons), call.Fault)
}

func (call *Call) logReply(reply Reply) error {
	if len(call.Rolls()) == 0 && len(call.Details) == 0 {
		if err := call.SaveCampaign(); err != nil || !call.Stored.Unjournalled() {
			return err
		}
	}
	lines := reply.TextLines()
	if len(lines) == 0 {
		return errors.New("a change was made with no words for the journal")
	}
	if reply.Private {
		call.Audience = cmp.Or(call.Audience, rules.Player(call.User.ID))
	}
	summary := rules.Excerpt(lines[0], ReasonLength)
	if summary == lines[0] {
		lines = lines[1:]
	}
	details := make([]rules.Event, len(lines))
	for i, line := range lines {
		details[i].Fact = rules.Verbatim{Text: line}
	}
	call.Details = slices.Concat(details, call.Details)
	return call.Log("%s", summary)
}

// MeetPeople notes the names of the asker and of anyone named in an option.
// Replies use these, since a phone often shows a mention as a raw id.
func (call *Call) MeetPeople() error {
	if call.Stored == nil {
		return nil
	}
	err := call.Stored.Meet(call.User.ID, call.User.Name)
	if !call.Stored.Removed.IsZero() { // commands can outlast the bot's membership, and a campaign in use is kept
		err = errors.Join(err, call.Tx.NoteRemoval(call.Stored.Server, time.Time{}))
	}
	for _, value := range call.Request.Options {
		if value.Person.ID != "" {
			err = errors.Join(err, call.Stored.Meet(value.Person.ID, value.Person.Name))
		}
	}
	return err
}

func (call *Call) pingTold() error {
	if len(call.Told) == 0 {
		return nil
	}
	ping := Say(words.Plain("Something private is waiting in ").Code("/status").Plain("."))
	ping.Ping, ping.Buttons = call.Told, []Button{NewButton("Read it", "status")}
	return call.Post(call.Request.Channel, ping)
}
