package library

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"adjutant/commands/game"
	"adjutant/store"
)

const (
	firstWait   = 15 * time.Second
	longestWait = 24 * time.Hour
	// waitGrowth is steep, since a try that fails at the very end has cost a gigabyte.
	waitGrowth    = 4
	progressEvery = 10 * time.Second
)

// Fetcher installs what the library lacks while the bot plays.
type Fetcher struct {
	Source Source
	Store  *store.Store
	Log    *slog.Logger
	// After is time.After, but for tests.
	After func(time.Duration) <-chan time.Time

	mu    sync.Mutex
	cause string
}

// Status says what players should be told of designs that are missing.
func (f *Fetcher) Status() game.LibraryFetch {
	f.mu.Lock()
	defer f.mu.Unlock()
	return game.LibraryFetch{Trying: f.Source != Off, Failure: f.cause}
}

func (f *Fetcher) setCause(cause string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.cause = cause
}

// Run tries, with growing waits, until nothing is missing or ctx ends.
func (f *Fetcher) Run(ctx context.Context) {
	for wait := firstWait; ; wait = min(wait*waitGrowth, longestWait) {
		f.setCause("")
		err := f.try(ctx)
		if err == nil || ctx.Err() != nil {
			return
		}
		cause := "what came could not be read or stored"
		if known, ok := errors.AsType[failure](err); ok {
			cause = known.cause
		}
		f.setCause(cause)
		f.Log.Warn("the unit library could not be fetched, so units without a design fight on stand-ins; --library names another source",
			"source", f.Source.String(), "error", err, "retry_in", wait)
		select {
		case <-f.After(wait):
		case <-ctx.Done():
			return
		}
	}
}

func (f *Fetcher) try(ctx context.Context) error {
	missing, err := Missing(ctx, f.Store)
	switch {
	case err != nil:
		return err
	case !missing.Any():
		f.Log.Info("the unit library is installed; adjutant library install replaces it")
		return nil
	case f.Source == Off:
		f.Log.Info("the unit library is not fetched, since it is set to off")
		return nil
	}
	f.Log.Info("fetching the unit library in the background",
		"source", f.Source.String(), "only_tables", !missing.Designs, "licence", Licence)
	defer spareMemory()()
	now := rate.Sometimes{Interval: progressEvery}
	found, err := f.Source.Read(ctx, func(p Progress) {
		now.Do(func() { f.logProgress(p) })
	})
	if err != nil {
		return err
	}
	// The host may have installed a library of their own meanwhile.
	missing, err = Missing(ctx, f.Store)
	if err != nil {
		return err
	}
	if err := Install(ctx, f.Store, found, missing, func(int) {}); err != nil {
		return err
	}
	if !missing.Designs {
		found.Designs = nil
	} else if len(found.Designs) == 0 {
		return failure{cause: "the source holds tables but no designs"}
	}
	f.Log.Info("the unit library has arrived",
		"designs", len(found.Designs), "table_columns", len(found.Tables), "skipped_files", len(found.Skipped))
	return nil
}

// spareMemory collects garbage eagerly until restore is called. While a fetch holds all the designs the heap
// is many times its usual size, and at the bot's usual setting it would grow four times larger again.
func spareMemory() (restore func()) {
	usual := debug.SetGCPercent(50)
	return func() {
		debug.SetGCPercent(usual)
		debug.FreeOSMemory()
	}
}

func (f *Fetcher) logProgress(p Progress) {
	facts := []any{"files", p.Files}
	if f.Source.Remote() {
		facts = append(facts, "downloaded_mb", p.Bytes>>20)
	}
	if p.Total > 0 {
		facts = append(facts, "percent", 100*p.Bytes/p.Total)
	}
	f.Log.Info("reading the unit library", facts...)
}
