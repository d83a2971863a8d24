package main

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestRestartsWithABadTokenLeaveDiscordAlone(t *testing.T) {
	var calls atomic.Int32
	discord := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		calls.Add(1)
		http.Error(w, `{"message":"401: Unauthorized","code":0}`, http.StatusUnauthorized)
	}))
	defer discord.Close()
	t.Setenv("DISCORD_API_URL", discord.URL+"/api/")
	db := filepath.Join(t.TempDir(), "adjutant.db")
	serve := func(token string) {
		t.Helper()
		t.Setenv("DISCORD_TOKEN", token)
		out, status := adjutant(t, "", "serve", "--db", db, "--library", "off")
		if status != 1 || !strings.Contains(out, "DISCORD_TOKEN was rejected") || strings.Count(out, "\n") != 1 {
			t.Errorf("status %d: %s", status, out)
		}
	}
	for range 6 {
		serve("wrong")
	}
	if calls.Load() != 3 {
		t.Errorf("six starts made %d calls, want 3", calls.Load())
	}
	serve("another")
	if calls.Load() != 4 {
		t.Error("a new token was not tried at once")
	}
}

func TestRejectedTokenIsTriedTwelveTimesAnHour(t *testing.T) {
	db := filepath.Join(t.TempDir(), "adjutant.db")
	start, tries := time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC), 0
	for now := start; now.Sub(start) < time.Hour; now = now.Add(10 * time.Second) {
		record := loadRejections(db, "wrong", "")
		if record.holdBack(now) == nil {
			tries++
			_ = record.note(errors.New("rejected"), now) // it returns what it was given
		}
	}
	if tries != 12 {
		t.Errorf("tried %d times", tries)
	}
}
