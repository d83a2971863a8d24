package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"adjutant/store"
)

func TestBackupOfALiveDatabaseRestores(t *testing.T) {
	dir := t.TempDir()
	db, backup := filepath.Join(dir, "adjutant.db"), filepath.Join(dir, "copy.db")
	live, err := store.Open(t.Context(), db) // keeps the orders below in the write-ahead log
	must(t, err)
	play := func(input string) string {
		out, _ := adjutant(t, input, "console", "--db", db, "--files", dir, "--seed", "1")
		return out
	}
	play("/campaign start name:Border\n/campaign advance")
	if out, status := adjutant(t, "", "backup", "--db", db, backup); status != 0 {
		t.Fatal(out)
	}
	play("/campaign advance")
	if out, status := adjutant(t, "", "backup", "--db", db, backup); status != 1 || !strings.Contains(out, "already exists") {
		t.Errorf("status %d: %s", status, out)
	}
	must(t, live.Close())

	must(t, os.WriteFile(db, []byte(strings.Repeat("not a database\n", 500)), 0o600))
	if out := play(""); !strings.Contains(out, "damaged, and needs restoring from a backup") || strings.Count(out, "\n") != 1 {
		t.Error(out)
	}
	must(t, os.Rename(backup, db))
	if out := play("/campaign show"); !strings.Contains(out, "It is 1 February 3062") {
		t.Error(out)
	}
}

func TestSecondServeOnOneDatabaseIsRefused(t *testing.T) {
	db := filepath.Join(t.TempDir(), "adjutant.db")
	release, err := store.LockForBot(db)
	must(t, err)
	t.Setenv("DISCORD_TOKEN", "test")
	t.Setenv("DISCORD_API_URL", "http://127.0.0.1:1/api/")
	if out, status := adjutant(t, "", "serve", "--db", db); status != 1 || !strings.Contains(out, "already running") {
		t.Errorf("status %d: %s", status, out)
	}
	must(t, release())
}
