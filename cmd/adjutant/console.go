package main

import (
	"errors"
	"time"

	"adjutant/bot/console"
	"adjutant/store"
)

type consoleCommand struct {
	librarySetting
	DB    string    `placeholder:"FILE" help:"Keep campaigns in this database (default: in memory)."`
	Seed  *int64    `placeholder:"N" help:"Make the dice repeatable, and stop the clock."`
	Now   time.Time `placeholder:"RFC3339" help:"Stop the clock at this time."`
	JSON  bool      `help:"Write each reply as a line of JSON."`
	Demo  bool      `help:"Play a short campaign first."`
	Files string    `placeholder:"DIR" default:"adjutant-files" help:"Write attachments to this folder."`
}

func (c consoleCommand) Run(p *process) (err error) {
	if c.Demo && c.DB != "" {
		return errors.New("the demo plays in memory, so that it cannot disturb a real campaign: leave out --db")
	}
	release, err := store.LockForConsole(c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, release()) }()
	db, err := store.Open(p.ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := c.stock(p, db, p.atTerminal() && !c.JSON && !c.Demo); err != nil {
		return err
	}
	terminal, err := console.New(p.ctx, console.Config{Store: db, Seed: c.Seed, Now: c.Now, Files: c.Files, Log: p.log()})
	if err != nil {
		return err
	}
	return (&console.Session{Console: terminal, In: p.in, Out: p.out, JSON: c.JSON, Demo: c.Demo}).Run(p.ctx)
}
