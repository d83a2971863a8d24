package health_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"adjutant/bot/health"
	"adjutant/store"
)

func TestHealthAndMetrics(t *testing.T) {
	db, err := store.Open(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	now, connected := time.Unix(1.8e9, 0), true
	monitor := health.NewMonitor(db, func() time.Time { return now })
	handler := monitor.Handler(func() bool { return connected })
	want := func(path string, status int, text string) {
		t.Helper()
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		if answer.Code != status || !strings.Contains(answer.Body.String(), text) {
			t.Errorf("%s: got %d %.300q, want %d %q", path, answer.Code, answer.Body, status, text)
		}
	}
	want("/healthz", 200, "gateway: ok\nclock: ok\ndatabase: ok\n")
	monitor.Observe("roll", "done", time.Millisecond)
	want("/metrics", 200, `adjutant_commands_total{command="roll",outcome="done"} 1`)

	now = now.Add(4 * time.Minute)
	want("/healthz", 503, "clock: no round finished")
	monitor.Ticked()
	connected = false
	want("/healthz", 503, "gateway: not connected\nclock: ok")
	want("/metrics", 200, "adjutant_gateway_up 0")
	connected = true
	if db.Close() != nil {
		t.Fatal("cannot close the database")
	}
	want("/healthz", 503, "database: not writable")
}
