// Package clock turns the wall clock into due work, and reads cron lines.
package clock

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/robfig/cron/v3"

	"adjutant/rules"
)

// Job is work that the bot does by itself. One that fails simply runs again at its next time.
type Job struct {
	Name string
	// Cron is a line in UTC.
	Cron string
	Work func(context.Context) error
}

// Run does each job at once and then on its cron line, never two of one job together, until ctx ends.
func Run(ctx context.Context, log *slog.Logger, jobs ...Job) {
	timetable := cron.New(cron.WithLocation(time.UTC))
	var first sync.WaitGroup
	for _, job := range jobs {
		run := cron.SkipIfStillRunning(cron.DiscardLogger)(cron.FuncJob(func() {
			if err := job.Work(ctx); err != nil && ctx.Err() == nil {
				log.Error("a job failed, and will run again", "job", job.Name, "error", err)
			}
		}))
		timetable.Schedule(rules.BuiltIn(cron.ParseStandard(job.Cron)), run)
		first.Go(run.Run)
	}
	timetable.Start()
	<-ctx.Done()
	<-timetable.Stop().Done()
	first.Wait()
}
