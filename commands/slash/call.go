package slash

import (
	"errors"
	"time"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

// App is the features, put together.
type App struct {
	Features []Feature
	RuleSets []RuleSet
	// Tree is the nameless root, whose subcommands are the slash commands.
	Tree *Command

	// taps is the same for the commands that cannot be typed.
	taps *Command
	host *game.Host
}

// NewApp builds the command tree.
func NewApp(host *game.Host, features []Feature, ruleSets []RuleSet) *App {
	app := &App{Features: features, RuleSets: ruleSets, Tree: &Command{}, taps: &Command{}, host: host}
	for _, feature := range features {
		for _, c := range feature.Commands {
			app.Tree.graft(c)
		}
		for _, c := range feature.Taps {
			app.taps.graft(c)
		}
	}
	return app
}

// Find gives the command that a tap can run by that name, or nil.
func (a *App) Find(path string) *Command {
	for _, root := range []*Command{a.Tree, a.taps} {
		if c := root.Find(path); c != nil && c.Handle != nil {
			return c
		}
	}
	return nil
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

	tx *store.Tx
}

// NewCall opens a session for a request. The stored campaign is nil where there is none.
func (a *App) NewCall(tx *store.Tx, stored *store.Campaign, r Request, now time.Time) (*Call, error) {
	origin := game.Origin{ID: r.ID, User: r.User, Channel: r.Channel, PrivateThread: r.PrivateThread, Command: r.Command, Now: now}
	session, err := a.host.Open(tx, stored, origin)
	if err != nil {
		return nil, err
	}
	session.EnterDice(r.Dice)
	return &Call{Session: session, App: a, Request: r, tx: tx}, nil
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

// Conclude ends an order, and stores its buttons and pings.
func (call *Call) Conclude(reply *Reply) error {
	if err := call.showRestaffed(); err != nil {
		return err
	}
	if err := errors.Join(call.Finish(), call.pingTold()); err != nil {
		return err
	}
	call.giveNotices(reply)
	taps, err := call.NameTaps(reply)
	if err != nil {
		return err
	}
	return taps.Keep(call.tx)
}

// MeetPeople notes the names of the asker and of anyone named in an option.
func (call *Call) MeetPeople() error {
	var named []game.Person
	for _, value := range call.Request.Options {
		if value.Person.ID != "" {
			named = append(named, value.Person)
		}
	}
	return call.Meet(named...)
}

func (call *Call) pingTold() error {
	if len(call.Told()) == 0 || !call.InCampaign() {
		return nil
	}
	ping := Say(words.Plain("Something private is waiting in ").Code("/status").Plain("."))
	ping.Ping, ping.Buttons = call.Told(), []Button{NewButton("Read it", "status")}
	return call.Post(call.Request.Channel, ping)
}
