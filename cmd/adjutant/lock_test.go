package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"adjutant/store"
)

func needUnixFiles(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs file modes and symbolic links")
	}
}

func TestConsoleLeavesALiveBotItsPosts(t *testing.T) {
	needUnixFiles(t)
	dir := t.TempDir()
	path, link := filepath.Join(dir, "adjutant.db"), filepath.Join(dir, "link.db")
	release, err := store.LockForBot(path)
	must(t, err)
	must(t, os.Symlink(path, link))
	live, err := store.Open(t.Context(), path)
	must(t, err)
	defer live.Close()
	must(t, live.Write(t.Context(), func(tx *store.Tx) error {
		_, err := tx.Send(store.Post{Channel: "100", At: time.Now(), JSON: `{"title":"Waiting for Discord"}`})
		return err
	}))

	for _, name := range []string{path, link} {
		out, status := adjutant(t, "!clock +1h\n", "console", "--db", name, "--json")
		if status != 1 || !strings.Contains(out, "serve is already running") || strings.Count(out, "\n") != 1 {
			t.Errorf("%s: status %d: %s", name, status, out)
		}
	}
	if out, status := adjutant(t, "", "backup", "--db", path, filepath.Join(dir, "copy.db")); status != 0 {
		t.Errorf("no backup beside the bot: %s", out)
	}
	must(t, release())
	if out, _ := adjutant(t, "!clock +1h\n", "console", "--db", path); !strings.Contains(out, "Waiting for Discord") {
		t.Errorf("the post did not go on waiting: %s", out)
	}
}

func TestServeRefusesADatabaseThatAConsoleHasOpen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "adjutant.db")
	release, err := store.LockForConsole(path)
	must(t, err)
	t.Setenv("DISCORD_TOKEN", "test")
	t.Setenv("DISCORD_API_URL", "http://127.0.0.1:1/api/")
	t.Setenv("ADJUTANT_LIBRARY_URL", "http://127.0.0.1:1/library.tar.gz")
	if out, status := adjutant(t, "", "serve", "--db", path); status != 1 || !strings.Contains(out, "console has") {
		t.Errorf("status %d: %s", status, out)
	}
	if out, status := adjutant(t, "/roll\n", "console", "--db", path); status != 0 {
		t.Errorf("a second console was refused: %s", out)
	}
	must(t, release())
}

func TestDatabaseFilesAreTheOwnersAlone(t *testing.T) {
	needUnixFiles(t)
	path := filepath.Join(t.TempDir(), "adjutant.db")
	wantMode := func(want fs.FileMode, suffixes ...string) {
		t.Helper()
		for _, suffix := range suffixes {
			info, err := os.Stat(path + suffix)
			must(t, err)
			if info.Mode().Perm() != want {
				t.Errorf("adjutant.db%s has mode %o, want %o", suffix, info.Mode().Perm(), want)
			}
		}
	}
	db, err := store.Open(t.Context(), path)
	must(t, err)
	adjutant(t, "/roll\n", "console", "--db", path)
	must(t, store.KeepBackups(t.Context(), path, time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC), 7))
	wantMode(0o600, "", "-wal", "-shm", "-lock", ".backups/2027-03-01.db")
	wantMode(0o700, ".backups")
	must(t, db.Close())

	for found, want := range map[fs.FileMode]fs.FileMode{0o644: 0o600, 0o640: 0o640} {
		must(t, os.Chmod(path, found))
		adjutant(t, "/roll\n", "console", "--db", path)
		wantMode(want, "")
	}
}
