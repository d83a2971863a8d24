// Package console runs the bot's commands in a terminal, with no Discord account.
package console

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"log/slog"
	seeded "math/rand/v2"
	"time"

	"adjutant/bot/clock"
	"adjutant/commands"
	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/store"
)

// Config says how a console differs from a plain one.
type Config struct {
	Store *store.Store
	// Seed makes the dice repeatable. It also stops the clock, so that the whole output is.
	Seed *int64
	// Now stops the clock at a time, from which only !clock moves it.
	Now time.Time
	// Files is the folder that attachments are written to.
	Files string
	// SavePicture, if set, takes each picture in place of its being rendered to that path.
	SavePicture func(path string, drawing picture.Drawing) error
	// Uploads is the folder that relative paths of uploads start from.
	Uploads string
	Log     *slog.Logger
	// Turn, if set, has orders written as a shared bot writes them: see commands.World.
	Turn time.Duration
}

// Console plays lines, and keeps what Discord would: threads, buttons, menus, forms and the clock.
type Console struct {
	config     Config
	dispatcher *commands.Dispatcher
	run        int64
	line       int
	orders     int
	ahead      time.Duration
	entered    []int
	threads    map[store.ChannelID]thread
	messages   []*message
	forms      map[speaker]openForm
	filesSaved int
	// packed, while the demo plays, is where uploads come from.
	packed fs.FS
	// noted is the last time that the database has as one when the console was running.
	noted time.Time
}

// New opens a console on a database.
func New(ctx context.Context, config Config) (*Console, error) {
	c := &Console{config: config, threads: map[store.ChannelID]thread{}, forms: map[speaker]openForm{}}
	if config.Seed != nil && config.Now.IsZero() {
		c.config.Now = time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)
	}
	return c, c.start(ctx)
}

// start starts the bot, which knows only what is in the database. Threads, buttons and the time are Discord's, and stay.
func (c *Console) start(ctx context.Context) error {
	err := c.config.Store.Write(ctx, func(tx *store.Tx) (err error) {
		c.run, err = tx.NewConsoleRun()
		return err
	})
	if err != nil {
		return err
	}
	entropy := rand.Reader
	if c.config.Seed != nil {
		entropy = seeded.NewChaCha8(sha256.Sum256(fmt.Append(nil, *c.config.Seed, "/", c.run)))
	}
	c.dispatcher = commands.NewDispatcher(commands.World{
		Store: c.config.Store, Now: c.Now, Entropy: entropy, NextMonth: clock.NextMonth, Log: c.config.Log, Turn: c.config.Turn,
	})
	c.orders = 0
	c.filesSaved = 0
	c.noted = c.Now()
	return c.dispatcher.GiveBackDowntime(ctx)
}

// Now is the console's time.
func (c *Console) Now() time.Time {
	if c.config.Now.IsZero() {
		return time.Now().Add(c.ahead)
	}
	return c.config.Now.Add(c.ahead)
}

// Tree returns the commands that the console takes.
func (c *Console) Tree() *slash.Command { return c.dispatcher.Tree() }

// CatchUp runs what has fallen due, and returns the posts that wait. Its error means that the console cannot go on.
func (c *Console) CatchUp(ctx context.Context) ([]Output, error) {
	return c.runDue(ctx, nil)
}

// noteRunning records the time, so that the next start gives back only what passes after it.
func (c *Console) noteRunning(ctx context.Context) error {
	now := c.Now()
	if now.Unix() == c.noted.Unix() {
		return nil
	}
	c.noted = now
	return c.dispatcher.Reachable(ctx, now)
}

func (c *Console) runDue(ctx context.Context, entered []int) ([]Output, error) {
	if err := c.noteRunning(ctx); err != nil {
		return nil, err
	}
	if err := c.dispatcher.RefitStandIns(ctx); err != nil {
		return nil, err
	}
	if err := c.dispatcher.RunDue(ctx, entered); err != nil {
		return nil, err
	}
	var outputs []Output
	for {
		posts, err := c.dispatcher.Outbox(ctx, 1)
		if len(posts) == 0 {
			return outputs, err
		}
		output, err := c.show(posts[0].Reply, speaker{channel: posts[0].Channel})
		if err != nil {
			return outputs, err
		}
		outputs = append(outputs, output)
		c.remember(posts[0].Reply, speaker{channel: posts[0].Channel}, posts[0].Keeps)
		if err := c.dispatcher.Delivered(ctx, posts[0], "console"); err != nil {
			return outputs, err
		}
	}
}

// send gives an order as the speaker, and returns its reply and the posts that follow from it. Only a tap has a message.
func (c *Console) send(ctx context.Context, who speaker, r slash.Request, tapped *message) ([]Output, error) {
	before, err := c.CatchUp(ctx)
	if err != nil {
		return before, err
	}
	c.orders++
	r = c.from(who, r)
	r.ID, r.Dice, c.entered = store.RequestID(fmt.Sprintf("console-%d-%d", c.run, c.orders)), c.entered, nil
	answer := c.dispatcher.Handle(ctx, r).Reply
	c.noteAnswer(who, r, answer, tapped)
	c.remember(answer, who, "")
	reply, err := c.show(answer, who)
	if err != nil {
		return before, err
	}
	after, err := c.CatchUp(ctx)
	return append(append(before, reply), after...), err
}

func (c *Console) from(who speaker, r slash.Request) slash.Request {
	r.User, r.Channel = person(who.user), who.channel
	r.Parent, r.PrivateThread = c.threads[who.channel].parent, c.threads[who.channel].private
	if who.channel == directMessage {
		r.Channel += store.ChannelID("-" + who.user)
	} else {
		r.Server, r.ManagesServer = "console", who.user == defaultUser
		r.StartThread = func(context.Context, string) (store.ChannelID, error) { return c.startThread(who.channel), nil }
	}
	return r
}

// startThread gives a thread the first number from 101 that no thread has.
func (c *Console) startThread(parent store.ChannelID) store.ChannelID {
	for n := 101; ; n++ {
		id := store.ChannelID(fmt.Sprint(n))
		if _, taken := c.threads[id]; !taken && id != parent {
			c.threads[id] = thread{parent: parent}
			return id
		}
	}
}
