package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"
	"time"

	"adjutant/bot/clock"
	"adjutant/bot/discord"
	"adjutant/bot/health"
	"adjutant/bot/library"
	"adjutant/commands"
	"adjutant/store"
)

// database is the flag of every subcommand that works on the bot's own file.
type database struct {
	DB string `env:"ADJUTANT_DB" placeholder:"FILE" default:"adjutant.db" help:"The bot's database (default: ${default})."`
}

func (d database) Validate() error {
	if d.DB == "" {
		return errors.New("ADJUTANT_DB is empty: name the file that holds the campaigns")
	}
	return nil
}

type serveCommand struct {
	database
	librarySetting
	Listen          string `placeholder:"ADDR" help:"Offer /healthz and /metrics at this address, such as 127.0.0.1:9090."`
	Backups         uint8  `placeholder:"DAYS" default:"7" help:"Keep this many daily backups beside the database, or 0 for none (default: ${default})."`
	OrdersPerMinute uint32 `env:"ADJUTANT_ORDERS_PER_MINUTE" placeholder:"N" default:"300" help:"Commands that one user may give in a minute, or 0 for no limit (default: ${default})."`
}

func (serveCommand) Help() string {
	return "DISCORD_TOKEN holds the bot's token. DISCORD_API_URL, ending in /api/, sends its calls to a proxy or a test server."
}

func (c serveCommand) Run(p *process) (err error) {
	token := strings.TrimSpace(os.Getenv("DISCORD_TOKEN"))
	if token == "" {
		return errors.New("DISCORD_TOKEN is not set: copy the token from the Bot page of Discord's developer portal, or try " +
			"adjutant console")
	}
	ctx, stop := signal.NotifyContext(p.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	release, err := store.LockForBot(c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, release()) }()
	db, err := store.Open(ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := db.Recover(); err != nil {
		p.log().Error("what the last stop cut short could not be cleared away yet", "error", err)
	}
	tuneCollector()
	if err := c.serve(ctx, p, db, token); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// tuneCollector lets the heap, which is a few MiB, grow further between
// collections. Two come first, to free the large buffers that migrations leave in a pool.
func tuneCollector() {
	runtime.GC()
	debug.FreeOSMemory()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(150)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(176 << 20) // in a burst it collects sooner, and with SQLite's share stays within 256 MiB
	}
}

func (c serveCommand) serve(ctx context.Context, p *process, db *store.Store, token string) error {
	apiURL := os.Getenv("DISCORD_API_URL")
	rejected := loadRejections(c.DB, token, apiURL)
	if err := rejected.holdBack(time.Now()); err != nil {
		return err
	}
	log, monitor := p.log(), health.NewMonitor(db, time.Now)
	fetcher := &library.Fetcher{Source: library.SourceOf(c.Library), Store: db, Log: log, After: time.After}
	dispatcher := commands.NewDispatcher(commands.World{
		Store: db, Now: time.Now, Entropy: rand.Reader, NextMonth: clock.NextMonth, Log: log,
		OrdersPerMinute: int(c.OrdersPerMinute), Observe: monitor.Observe, Library: fetcher.Status, Turn: commands.SharedTurn,
	})
	bot, err := discord.New(discord.Config{Token: token, APIURL: apiURL, Dispatcher: dispatcher, Log: log, Out: p.out})
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	if c.Listen != "" {
		listener, err := net.Listen("tcp", c.Listen)
		if err != nil {
			return fmt.Errorf("--listen: %w", err)
		}
		log.Info("offering /healthz and /metrics", "address", listener.Addr())
		server := &http.Server{Handler: monitor.Handler(bot.Connected), ReadHeaderTimeout: 10 * time.Second}
		background.Go(func() { _ = server.Serve(listener) }) // it ends only by being closed
		defer server.Close()
	}
	if err := bot.Register(ctx); err != nil {
		return rejected.note(err, time.Now())
	}
	background.Go(func() {
		fetcher.Run(ctx)
		_ = dispatcher.RefitStandIns(ctx) // if this fails, the job below tries again and logs it
	})
	background.Go(func() { clock.Run(ctx, log, c.jobs(bot, dispatcher, monitor)...) })
	err = bot.Run(ctx)
	return rejected.note(err, time.Now())
}

func (c serveCommand) jobs(bot *discord.Bot, dispatcher *commands.Dispatcher, monitor *health.Monitor) []clock.Job {
	jobs := []clock.Job{
		// The database alone says what is due, so nothing is lost with the process.
		{Name: "due", Cron: "* * * * *", Work: func(ctx context.Context) error {
			defer monitor.Ticked()
			return bot.RunDue(ctx)
		}},
		{Name: "refit", Cron: "* * * * *", Work: dispatcher.RefitStandIns},
		{Name: "tidy", Cron: "20 * * * *", Work: dispatcher.Tidy},
	}
	if c.Backups > 0 {
		jobs = append(jobs, clock.Job{Name: "backup", Cron: "40 * * * *", Work: func(ctx context.Context) error {
			return store.KeepBackups(ctx, c.DB, time.Now(), int(c.Backups))
		}})
	}
	return jobs
}
