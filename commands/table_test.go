package commands_test

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"adjutant/bot/console"
	"adjutant/commands/picture"
	"adjutant/rules/dice/dicetest"
	"adjutant/store"
)

// table is a group at play: the real commands, through the console, on real SQLite.
type table struct {
	t *testing.T
	// dir holds uploads and attachments.
	dir     string
	config  console.Config
	console *console.Console
	log     bytes.Buffer
	// pictures are kept by path, and rendered only if a test reads them.
	pictures map[string]picture.Drawing
}

func newTable(t *testing.T, seed int64) *table {
	t.Helper()
	return tableOn(t, seed, "", time.Time{})
}

// tableOn plays on a database file, from a given time.
func tableOn(t *testing.T, seed int64, path string, now time.Time) *table {
	t.Helper()
	return tableWith(t, seed, path, console.Config{Now: now})
}

// tableWith takes the time and the turn from a console's settings.
func tableWith(t *testing.T, seed int64, path string, given console.Config) *table {
	t.Helper()
	tb := &table{t: t, dir: t.TempDir(), pictures: map[string]picture.Drawing{}}
	db, err := store.Open(t.Context(), path)
	tb.must(err)
	t.Cleanup(func() { tb.must(db.Close()) })
	tb.config = console.Config{
		Store: db, Seed: &seed, Now: given.Now, Turn: given.Turn, Files: tb.dir, SavePicture: tb.keepPicture, Uploads: tb.dir,
		Log: slog.New(slog.NewTextHandler(&tb.log, nil)),
	}
	tb.restart()
	return tb
}

// keepPicture puts off rendering, which is slow. A soak renders every picture, to show that each can be.
func (tb *table) keepPicture(path string, drawing picture.Drawing) error {
	tb.pictures[path] = drawing
	if !dicetest.Soaking {
		return nil
	}
	_, err := drawing.Render()
	return err
}

func (tb *table) must(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

// restart forgets all that is not in the database, apart from the time.
func (tb *table) restart() {
	tb.t.Helper()
	if tb.console != nil {
		tb.config.Now = tb.console.Now()
	}
	var err error
	tb.console, err = console.New(tb.t.Context(), tb.config)
	tb.must(err)
}

// upload makes a file that a later line can attach by name.
func (tb *table) upload(name string, data []byte) {
	tb.t.Helper()
	tb.must(os.WriteFile(filepath.Join(tb.dir, name), data, 0o600))
}

// try plays a line that may be refused. An internal fault fails the test.
func (tb *table) try(line string) []console.Output {
	tb.t.Helper()
	outputs, err := tb.console.Play(tb.t.Context(), line)
	tb.must(err)
	if tb.log.Len() > 0 {
		tb.t.Fatalf("%s\n%s", line, strings.ReplaceAll(tb.log.String(), `\n`, "\n"))
	}
	return outputs
}

// play plays lines that must all be accepted, and returns the text of the last one's output.
func (tb *table) play(lines ...string) string {
	tb.t.Helper()
	var outputs []console.Output
	for _, line := range lines {
		outputs = tb.try(line)
		if refused(outputs) {
			tb.t.Fatalf("%s\nrefused: %s", line, textOf(outputs))
		}
	}
	return textOf(outputs)
}

func refused(outputs []console.Output) bool {
	for _, output := range outputs {
		if output.Refused {
			return true
		}
	}
	return false
}

// textOf gives the outputs' text, with their menus as the console prints them, and their buttons as [Label].
func textOf(outputs []console.Output) string {
	var lines []string
	for _, output := range outputs {
		lines = append(lines, output.Text)
		lines = append(lines, output.MenuLines()...)
		for _, label := range output.Buttons {
			lines = append(lines, "["+label+"]")
		}
	}
	return strings.Join(lines, "\n")
}

// attachedTo gives the name of each attached file and, unless it is a picture, its text.
func (tb *table) attachedTo(outputs []console.Output) string {
	tb.t.Helper()
	var all strings.Builder
	for _, output := range outputs {
		for _, path := range output.Files {
			all.WriteString(filepath.Base(path) + "\n")
			if ext := filepath.Ext(path); ext != ".png" && ext != ".gif" {
				data, err := os.ReadFile(path)
				tb.must(err)
				all.Write(data)
			}
		}
	}
	return all.String()
}
