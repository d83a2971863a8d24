package commands

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/store"
)

// bench is a dispatcher on a real file, with durable commits.
type bench struct {
	*Dispatcher
	b      *testing.B
	ahead  atomic.Int64
	orders atomic.Int64
}

func newBench(b *testing.B) *bench {
	b.Helper()
	db, err := store.Open(b.Context(), filepath.Join(b.TempDir(), "bench.db"))
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { db.Close() })
	s := &bench{b: b}
	s.Dispatcher = NewDispatcher(World{
		Store: db, Entropy: rand.Reader, Log: slog.Default(), Turn: SharedTurn,
		Now:       func() time.Time { return time.Unix(1.8e9, s.ahead.Load()) },
		NextMonth: func(_ campaign.Schedule, after time.Time) (time.Time, error) { return after.Add(time.Hour), nil },
	})
	return s
}

func (s *bench) give(channel int, command string, options ...string) slash.Reply {
	r := slash.Request{Command: command, Options: map[string]slash.Value{}}
	for pair := range slices.Chunk(options, 2) {
		r.Options[pair[0]] = slash.Value{Text: pair[1]}
	}
	return s.ask(channel, r)
}

func (s *bench) press(channel int, button slash.Button) {
	s.ask(channel, slash.Request{Button: button.ID})
}

func (s *bench) upload(channel int, command string, f slash.File) {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(f.Data)), nil }
	file := slash.Value{Upload: &slash.Upload{Name: f.Name, Size: int64(len(f.Data)), Open: open}}
	s.ask(channel, slash.Request{Command: command, Options: map[string]slash.Value{"file": file}})
}

func (s *bench) ask(channel int, r slash.Request) slash.Reply {
	r.ID, r.User = store.RequestID(fmt.Sprintf("%018d", s.orders.Add(1))), game.Person{ID: "1", Name: "gm"}
	r.Server, r.Channel, r.KeepAnswer = "server", store.ChannelID(fmt.Sprint(channel)), true
	result := s.Handle(s.b.Context(), r)
	if err := s.Answered(s.b.Context(), result); err != nil || result.Reply.Refused {
		s.b.Errorf("/%s: %s %v", r.Command, result.Reply, err)
	}
	return result.Reply
}

// together calls work for 0 to n-1, 32 at a time.
func together(n int, work func(int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range 32 {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
}

func BenchmarkRollsIn100Campaigns(b *testing.B) {
	s := newBench(b)
	together(100, func(i int) { s.give(i, "campaign start", "name", "Border") })
	b.ResetTimer()
	together(b.N, func(i int) { s.give(i%100, "roll", "dice", "2d6") })
}

// BenchmarkOrderAfterHistory alternates between a young and an old campaign,
// each in its own file, so that both meet the same moods of the disk.
func BenchmarkOrderAfterHistory(b *testing.B) {
	award := func(s *bench) { s.give(0, "xp award", "character", "Fox", "amount", "1", "reason", "Drill") }
	var campaigns []*bench
	for _, entries := range []int{1000, 100_000} {
		s := newBench(b)
		s.give(0, "campaign start", "name", "Border")
		s.give(0, "character create", "name", "Fox")
		together(entries/2, func(int) { s.give(0, "roll"); award(s) })
		campaigns = append(campaigns, s)
	}
	var took [2]time.Duration
	for b.Loop() {
		for i, s := range campaigns {
			began := time.Now()
			award(s)
			took[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(took[0].Microseconds())/float64(b.N), "µs/order-at-1k")
	b.ReportMetric(float64(took[1].Microseconds())/float64(b.N), "µs/order-at-100k")
	b.ReportMetric(float64(took[1])/float64(took[0]), "ratio")
}

// BenchmarkMonthsAllDue turns every campaign's month at once, while someone goes on rolling.
func BenchmarkMonthsAllDue(b *testing.B) {
	regiments := []string{"5th Crucis Lancers", "Kestrel CMM", "2nd New Ivaarsen Chasseurs", "Davion Heavy Guards"}
	for _, campaigns := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(campaigns), func(b *testing.B) {
			s := newBench(b)
			together(campaigns, func(i int) {
				s.give(i, "campaign start", "name", "Border")
				for n := range 8 {
					s.give(i, "character create", "name", rules.Count(n, "Fox"), "regiment", regiments[n%len(regiments)])
				}
			})
			var waits []time.Duration
			for b.Loop() {
				s.ahead.Add(int64(time.Hour))
				done := make(chan error, 1)
				go func() { done <- s.RunDue(b.Context(), nil) }()
				for ; len(done) == 0; time.Sleep(10 * time.Millisecond) {
					began := time.Now()
					s.give(len(waits)%campaigns, "roll")
					waits = append(waits, time.Since(began))
				}
				if err := <-done; err != nil {
					b.Fatal(err)
				}
			}
			slices.Sort(waits)
			b.ReportMetric(float64(waits[len(waits)*99/100].Microseconds())/1000, "ms-p99-order")
		})
	}
}
