package property_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"adjutant/bot/console"
	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/store"
)

// The people of every campaign.
const (
	gamemaster rules.UserID = "gm"
	ann        rules.UserID = "ann" // who owns the force Red and the character Fox
	bob        rules.UserID = "bob" // her opponent, who owns Blue and Wolf, and keeps the secrets
	deputy     rules.UserID = "cat"
	outsider   rules.UserID = "eve"
)

func people() []rules.UserID { return []rules.UserID{gamemaster, ann, bob, deputy, outsider} }

// Where they play.
const (
	mainChannel   store.ChannelID = "100"
	thread        store.ChannelID = "101"
	privateThread store.ChannelID = "102"
)

// site is what the sequences of one batch share.
type site struct {
	t *testing.T
	// files is where attachments lie until they are read.
	files string
	// elsewhere is another host, which imports the exports.
	elsewhere *clerk
}

func newSite(t *testing.T) *site {
	s := &site{t: t, files: t.TempDir()}
	db := s.openStore()
	t.Cleanup(func() { s.must(db.Close()) })
	s.elsewhere = newClerk(s, db)
	return s
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) openStore() *store.Store {
	db, err := store.Open(s.t.Context(), "")
	s.must(err)
	return db
}

// table is one campaign on a database of its own. It is played through the console, so every step is a line of a script.
type table struct {
	site    *site
	db      *store.Store
	console *console.Console
	clerk   *clerk
	// log gets only the bot's internal faults.
	log      bytes.Buffer
	pictures map[string]picture.Drawing
}

func newTable(s *site, seed int) *table {
	tb := &table{site: s, db: s.openStore(), pictures: map[string]picture.Drawing{}}
	var err error
	tb.console, err = console.New(s.t.Context(), console.Config{
		Store: tb.db, Seed: new(int64(seed)), Files: s.files, Uploads: "testdata", Log: slog.New(slog.NewTextHandler(&tb.log, nil)),
		SavePicture: func(path string, drawing picture.Drawing) error {
			tb.pictures[path] = drawing
			return nil
		},
	})
	s.must(err)
	tb.clerk = newClerk(s, tb.db)
	return tb
}

func (tb *table) close() { tb.site.must(tb.db.Close()) }

// message is a reply or a post, with what is attached to it.
type message struct {
	console.Output
	Attached [][]byte
	Pictures []picture.Drawing
}

// answer is all that one line brought.
type answer []message

func (tb *table) play(line string) answer {
	outputs, err := tb.console.Play(tb.site.t.Context(), line)
	tb.site.must(err)
	messages := make(answer, len(outputs))
	for i, output := range outputs {
		messages[i] = tb.collect(output)
	}
	return messages
}

func (tb *table) collect(output console.Output) message {
	m := message{Output: output}
	// The console numbers its lines and its files, and counts other people's too.
	m.Line = 0
	for i, path := range m.Files {
		m.Files[i] = strings.TrimLeft(filepath.Base(path), "run0123456789-")
		if drawing, isPicture := tb.pictures[path]; isPicture {
			m.Pictures = append(m.Pictures, drawing)
			delete(tb.pictures, path)
			continue
		}
		data, err := os.ReadFile(path)
		tb.site.must(err)
		tb.site.must(os.Remove(path))
		m.Attached = append(m.Attached, data)
	}
	return m
}

func (a answer) refused() bool {
	return slices.ContainsFunc(a, func(m message) bool { return m.Refused })
}

func (a answer) where(keep func(message) bool) answer {
	return slices.DeleteFunc(slices.Clone(a), func(m message) bool { return !keep(m) })
}

// public is what the whole campaign can read.
func (a answer) public() answer {
	return a.where(func(m message) bool { return !m.Private && m.Channel != privateThread })
}

// String gives all that a reader could tell messages apart by, so whatever the console gains is compared too.
func (a answer) String() string {
	var text strings.Builder
	for _, m := range a {
		fmt.Fprintln(&text, m.Text)
		m.Text = ""
		fmt.Fprintf(&text, "%+v\n", m.Output)
		for _, data := range m.Attached {
			fmt.Fprintf(&text, "%s\n", data)
		}
		for _, drawing := range m.Pictures {
			source, _ := json.Marshal(drawing)
			fmt.Fprintf(&text, "%s\n", bytes.ReplaceAll(source, []byte(`{"at"`), []byte("\n"+`{"at"`)))
		}
	}
	return text.String()
}
