// Package health tells a monitor how the bot is doing, at /healthz and /metrics.
package health

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"adjutant/commands"
	"adjutant/store"
)

// longestSilence is three of the clock's minutes.
const longestSilence = 3 * time.Minute

// Monitor gathers what the endpoints report.
type Monitor struct {
	store    *store.Store
	now      func() time.Time
	lastTick atomic.Int64
	requests *prometheus.CounterVec
	seconds  prometheus.Histogram
}

// NewMonitor watches a database.
func NewMonitor(db *store.Store, now func() time.Time) *Monitor {
	m := &Monitor{
		store: db, now: now,
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "adjutant_commands_total", Help: "Commands, by how they ended."},
			[]string{"command", "outcome"}),
		seconds: prometheus.NewHistogram(prometheus.HistogramOpts{Name: "adjutant_command_seconds", Help: "Time to carry out a command."}),
	}
	m.Ticked()
	return m
}

// Observe counts a request.
func (m *Monitor) Observe(command string, outcome commands.Outcome, took time.Duration) {
	m.requests.WithLabelValues(command, string(outcome)).Inc()
	m.seconds.Observe(took.Seconds())
}

// Ticked records that the clock has finished a round.
func (m *Monitor) Ticked() { m.lastTick.Store(m.now().Unix()) }

// Handler serves the endpoints. The function says whether the gateway is open.
func (m *Monitor) Handler(connected func() bool) http.Handler {
	gauge := func(name, help string, value func() float64) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, value)
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(m.requests, m.seconds, collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		gauge("adjutant_gateway_up", "1 while the gateway is open.", func() float64 { return map[bool]float64{true: 1}[connected()] }),
		gauge("adjutant_clock_tick_timestamp_seconds", "When the clock last finished a round.",
			func() float64 { return float64(m.lastTick.Load()) }),
		gauge("adjutant_outbox_posts", "Posts waiting to be delivered, or -1 if they cannot be counted.", m.waitingPosts))
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) { m.serveHealth(w, r, connected()) })
	return mux
}

func (m *Monitor) waitingPosts() float64 {
	waiting := 0
	err := m.store.Read(context.Background(), func(tx *store.Tx) (err error) {
		waiting, err = tx.WaitingPosts()
		return err
	})
	if err != nil {
		return -1
	}
	return float64(waiting)
}

func (m *Monitor) serveHealth(w http.ResponseWriter, r *http.Request, connected bool) {
	ctx, cancel := context.WithTimeout(r.Context(), 5*time.Second)
	defer cancel()
	unwritable := m.store.Write(ctx, func(tx *store.Tx) error { return tx.Probe(m.now()) })
	var report strings.Builder
	status := http.StatusOK
	for _, check := range []struct {
		name, otherwise string
		ok              bool
	}{
		{"gateway", "not connected", connected},
		{"clock", "no round finished for three minutes", m.now().Sub(time.Unix(m.lastTick.Load(), 0)) < longestSilence},
		{"database", fmt.Sprint("not writable: ", unwritable), unwritable == nil},
	} {
		verdict := "ok"
		if !check.ok {
			verdict, status = check.otherwise, http.StatusServiceUnavailable
		}
		fmt.Fprintf(&report, "%s: %s\n", check.name, verdict)
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(status)
	_, _ = fmt.Fprint(w, report.String()) // the monitor may have hung up
}
