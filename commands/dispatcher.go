// Package commands carries out requests with the commands that the features declare. It knows
// nothing of Discord or the console: a Request goes in and a Reply comes out.
package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"time"

	"adjutant/commands/game"
	"adjutant/commands/game/almanac"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
	"adjutant/store"
)

// World is all that a Dispatcher takes from outside.
type World struct {
	Store *store.Store
	Now   func() time.Time
	// Entropy is where dice keys come from.
	Entropy io.Reader
	// NextMonth gives a schedule's first time after the one given, or refuses the schedule.
	NextMonth func(campaign.Schedule, time.Time) (time.Time, error)
	Log       *slog.Logger
	// OrdersPerMinute is how many commands one user may give. Zero is no limit.
	OrdersPerMinute int
	// Turn is how long an order may keep others from the writer. Zero, for a program with one user, is no limit.
	Turn time.Duration
	// Library, if set, says how the fetching of the unit library stands.
	Library func() game.LibraryFetch
	// Observe, if set, is told how each request ended.
	Observe func(command string, outcome Outcome, took time.Duration)
}

// SharedTurn is the Turn of a bot that serves many. It is well above an ordinary order, and well below what a person notices.
const SharedTurn = 40 * time.Millisecond

// Outcome is how a request ended.
type Outcome string

const (
	carriedOut Outcome = "done"
	turnedDown Outcome = "refused"
	faulted    Outcome = "failed"
)

// Dispatcher carries out requests, each as one transaction. It is safe for concurrent use.
type Dispatcher struct {
	world  World
	host   *game.Host
	app    *slash.App
	pace   pace
	blocks blockWatch
}

// NewDispatcher builds the command tree.
func NewDispatcher(world World) *Dispatcher {
	features := features()
	host := &game.Host{
		Entropy:    world.Entropy,
		NextMonth:  world.NextMonth,
		Library:    world.Library,
		Names:      rules.Names{Commands: actionCommands(), Facts: catalogue(features)},
		Exporters:  exporters(features),
		MonthSteps: almanac.MonthSteps(),
		CheckEntry: referee.CheckPlaces,
		RuleSets:   emptyRuleSets(),
		Doorkeeper: referee.Doorkeeper(),
	}
	return &Dispatcher{world: world, host: host, app: slash.NewApp(host, features, ruleSets())}
}

// Tree returns the nameless root, whose subcommands are the slash commands.
func (d *Dispatcher) Tree() *slash.Command { return d.app.Tree }

// Now is the time by the dispatcher's clock.
func (d *Dispatcher) Now() time.Time { return d.world.Now() }

// Result is the outcome of a request.
type Result struct {
	Reply slash.Reply
	// Repeat is set for an order that was carried out before. There is nothing more to say.
	Repeat bool
	// Posted is set if the order left posts in the outbox, apart from its answer.
	Posted bool
	// InOutbox is set if the answer will reach the channel as a post, and must not be given directly too.
	InOutbox bool

	// held is the copy of the answer that waits to hear whether it was given.
	held store.PostID
}

// Handle carries out a request. Whatever goes wrong becomes a private refusal, and changes nothing.
func (d *Dispatcher) Handle(ctx context.Context, r slash.Request) Result {
	var result Result
	began, outcome := d.world.Now(), carriedOut
	if d.world.Observe != nil {
		defer func() { d.world.Observe(r.Command, outcome, d.world.Now().Sub(began)) }()
	}
	err := game.Guarded(func() (err error) {
		result, err = d.handle(ctx, &r)
		return err
	})
	if err == nil {
		return result
	}
	refusal, refused := errors.AsType[rules.Refusal](err)
	var sentence string
	if refused {
		outcome = turnedDown
		sentence = refusal.Words(d.host.Names)
	} else {
		outcome = faulted
		d.world.Log.Error("a command failed", "command", r.Command, "order", r.ID, "error", err)
		sentence = "Something went wrong in the bot, and nothing was changed. Try again, and tell whoever hosts it if this keeps happening."
	}
	if trouble, ok := errors.AsType[store.Trouble](err); ok {
		sentence = fmt.Sprintf("Nothing was changed, because %s. Try again later, and tell whoever hosts the bot.", trouble.Cause)
	}
	return Result{Reply: slash.Reply{Lines: words.Lines(sentence), Private: true, Refused: true}, Posted: result.Posted}
}

func (d *Dispatcher) handle(ctx context.Context, r *slash.Request) (Result, error) {
	if err := d.pace.admit(r.User.ID, d.world.Now(), d.world.OrdersPerMinute); err != nil {
		return Result{}, err
	}
	find := d.app.Tree.Find
	if r.Button != "" {
		var form *slash.Form
		err := d.world.Store.Read(ctx, func(tx *store.Tx) (err error) {
			form, err = d.app.RecallTap(tx, r)
			return err
		})
		if err != nil || form != nil {
			return Result{Reply: slash.Reply{Form: form, Private: true}}, err
		}
		find = d.app.Find
	}
	c := find(r.Command)
	if c == nil || c.Handle == nil {
		return Result{}, rules.Refuse("There is no command /%s. /help lists them all.", r.Command)
	}
	var err error
	r.Options, err = c.Check(r.Options, r.Button != "")
	if err != nil {
		return Result{}, err
	}
	if err := c.Fetch(ctx, r.Options); err != nil {
		return Result{}, err
	}
	if c.IsLookUp {
		return d.lookUp(ctx, c, *r)
	}
	result, err := d.write(ctx, c, *r)
	if wanted, needs := errors.AsType[slash.NeedsThread](err); needs {
		thread, failure := r.StartThread(ctx, wanted.Name)
		if failure != nil {
			d.world.Log.Warn("a thread was not started", "channel", r.Channel, "error", failure)
		}
		r.Thread = &thread
		return d.write(ctx, c, *r)
	}
	if err == nil && result.Reply.Under != nil {
		result.Reply = d.underLookUp(ctx, *r, result.Reply)
	}
	return result, err
}

// write carries out an order in a transaction of its own.
func (d *Dispatcher) write(ctx context.Context, c *slash.Command, r slash.Request) (result Result, err error) {
	err = d.world.Store.WriteInTurns(ctx, d.world.Turn, func(tx *store.Tx) (err error) {
		if r.HasUpload() { // an order may change what was read from its file, and so cannot be begun twice
			if err := tx.MayTakeLong(); err != nil {
				return err
			}
		}
		result, err = d.carryOut(tx, c, r)
		return err
	})
	if err != nil {
		return d.ownUp(ctx, c, r, err)
	}
	return result, nil
}

func (d *Dispatcher) carryOut(tx *store.Tx, c *slash.Command, r slash.Request) (Result, error) {
	if fresh, err := tx.Claim(r.ID, d.world.Now()); !fresh {
		return Result{Repeat: true}, err
	}
	call, err := d.admit(tx, c, r)
	if err != nil {
		return Result{}, err
	}
	if r.Button != "" && !r.Repeatable {
		first, err := tx.Press(r.Button, r.User.ID)
		if err != nil {
			return Result{}, err
		}
		if !first {
			return Result{}, d.pressedAlready(c)
		}
	}
	if err := call.MeetPeople(); err != nil {
		return Result{}, err
	}
	if !c.IsPublic {
		call.KeepTo(rules.Player(call.User.ID))
	}
	reply, err := c.Handle(call)
	if err != nil {
		return Result{}, err
	}
	reply.Private = reply.Private || call.Audience().Secret()
	if err := call.Conclude(&reply); err != nil {
		return Result{}, err
	}
	result, err := keepAnswer(tx, call, reply)
	if err != nil {
		return Result{}, err
	}
	result.Posted = len(call.Posts) > 0
	return result, call.StorePosts()
}

func (d *Dispatcher) pressedAlready(c *slash.Command) error {
	if d.app.Tree.Find(c.Path) == nil { // only a tap reaches it
		return rules.Refuse("You have pressed that already, and it counted.")
	}
	return rules.Refuse("You have pressed that already, and it counted. To do it again, type /%s.", c.Path)
}

// admit opens the request's campaign, and checks that the user may use the command.
func (d *Dispatcher) admit(tx *store.Tx, c *slash.Command, r slash.Request) (*slash.Call, error) {
	stored, err := slash.CampaignFor(tx, r)
	if err != nil {
		return nil, err
	}
	call, err := d.app.NewCall(tx, stored, r, d.world.Now())
	if err != nil {
		return nil, err
	}
	return call, c.Admit(call)
}
