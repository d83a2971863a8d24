package commands_test

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"adjutant/bot/console"
	"adjutant/commands/picture"
	"adjutant/store"
)

// movingSide is a battle on a map in a database file, with a movement window open.
type movingSide struct {
	tb      testing.TB
	path    string
	console *console.Console
	// tags are the attacker's units.
	tags []string
}

func newMovingSide(tb testing.TB, sizes ...string) *movingSide {
	tb.Helper()
	m := &movingSide{tb: tb, path: filepath.Join(tb.TempDir(), "battle.db")}
	db, err := store.Open(tb.Context(), m.path)
	m.must(err)
	tb.Cleanup(func() { m.must(db.Close()) })
	m.console, err = console.New(tb.Context(), console.Config{
		Store: db, Seed: new(int64(1)), Files: tb.TempDir(), Log: slog.Default(),
		SavePicture: func(string, picture.Drawing) error { return nil },
	})
	m.must(err)
	m.play("/campaign start name:Border")
	var red, blue []string
	for i, size := range sizes {
		red = append(red, fmt.Sprint("Red", i))
		blue = append(blue, fmt.Sprint("Blue", i))
		m.play(fmt.Sprintf("/force roll name:%s player:@p1 size:%s", red[i], size))
		m.play(fmt.Sprintf("/force roll name:%s player:@p2 size:%s", blue[i], size))
	}
	m.play("/battle start map:long-valley pace:sealed attacker:" + strings.Join(red, ",") + " defender:" + strings.Join(blue, ","))
	m.play("/battle next")
	m.tags = regexp.MustCompile(`\b[A-Z]+\d+\b`).FindAllString(m.play("as p1: /order show"), -1)
	return m
}

func (m *movingSide) must(err error) {
	m.tb.Helper()
	if err != nil {
		m.tb.Fatal(err)
	}
}

func (m *movingSide) play(line string) string {
	m.tb.Helper()
	outputs, err := m.console.Play(m.tb.Context(), line)
	m.must(err)
	if refused(outputs) {
		m.tb.Fatalf("%s\nrefused: %s", line, textOf(outputs))
	}
	return textOf(outputs)
}

// size measures a backup, which has no free pages to hide growth in.
func (m *movingSide) size() int64 {
	backup := filepath.Join(m.tb.TempDir(), "backup.db")
	m.must(store.Backup(m.tb.Context(), m.path, backup))
	file, err := os.Stat(backup)
	m.must(err)
	return file.Size()
}

// orderAll gives each unit its move in a command of its own.
func (m *movingSide) orderAll() (added int64, took time.Duration) {
	before := m.size()
	began := time.Now()
	for _, tag := range m.tags {
		m.play(fmt.Sprintf("as p1: /order move unit:%s path:R1", tag))
	}
	took = time.Since(began)
	return m.size() - before, took
}

func TestASealedOrderDoesNotStoreItsBattleAgain(t *testing.T) {
	t.Parallel()
	// An order and its entry take about a kilobyte. This battle takes over six, even compressed.
	const company, mostPerOrder = 12, 3000
	m := newMovingSide(t, "company")
	added, _ := m.orderAll()
	if len(m.tags) != company || added > company*mostPerOrder {
		t.Errorf("%d orders added %d bytes", len(m.tags), added)
	}
}

// BenchmarkOneSidesOrders seals a window's moves for one side of a battle of 132 units against 132.
func BenchmarkOneSidesOrders(b *testing.B) {
	for b.Loop() {
		m := newMovingSide(b, "regiment", "company", "company")
		added, took := m.orderAll()
		b.ReportMetric(float64(len(m.tags)), "orders")
		b.ReportMetric(float64(added), "bytes-added")
		b.ReportMetric(took.Seconds()*1000/float64(len(m.tags)), "ms/order")
	}
}

// writtenOrders has a neutral gamemaster's battle with no map, in its first movement window.
func writtenOrders(t *testing.T) *table {
	t.Helper()
	tb := newTable(t, 1)
	tb.play("/campaign start name:Border", "/force roll name:Red player:@p1", "/force roll name:Blue player:@p2",
		"/battle start attacker:Red defender:Blue pace:sealed", "/battle next")
	return tb
}

// newestEntry gives the ref of the last entry that the gamemaster sees in the battle's log.
func (tb *table) newestEntry() string {
	refs := regexp.MustCompile(`#(\d+(?:-[a-z]{4})?)`).FindAllStringSubmatch(tb.play("/battle log"), -1)
	return refs[len(refs)-1][1]
}

func (tb *table) holdsOrders(want ...string) {
	tb.t.Helper()
	got := regexp.MustCompile(`plan \w+`).FindAllString(tb.play("/order show"), -1)
	if !slices.Equal(got, want) {
		tb.t.Fatalf("the orders are %q, want %q", got, want)
	}
}

func TestSealedOrdersAreUndoneNewestFirst(t *testing.T) {
	t.Parallel()
	tb := writtenOrders(t)
	closing := tb.newestEntry()
	var refs []string
	for _, line := range []string{
		`as p1: /order write unit:A1 text:"plan one"`,
		`as p1: /order write unit:A2 text:"plan two"`,
		`as p2: /order standing text:"plan standing"`,
		`as p1: /order write unit:A2 text:"plan three"`,
		`as p1: /order cancel unit:A1`,
	} {
		tb.play(line)
		refs = append(refs, tb.newestEntry())
	}
	tb.holdsOrders("plan three", "plan standing")
	for _, earlier := range []string{refs[0], refs[2]} {
		if outputs := tb.try("/undo reason:Slip entry:" + earlier); !strings.Contains(textOf(outputs), "Undo that first") {
			t.Fatalf("undoing #%s under later orders: %s", earlier, textOf(outputs))
		}
	}
	left := [][]string{{}, {"plan one"}, {"plan one", "plan two"}, {"plan one", "plan two", "plan standing"},
		{"plan one", "plan three", "plan standing"}}
	for i, ref := range slices.Backward(refs) {
		tb.play("/undo reason:Slip entry:" + ref)
		tb.holdsOrders(left[i]...)
	}
	tb.play("/undo reason:Slip entry:" + closing)
	tb.shows("/battle show", "Set-up")
}

func TestSealedOrdersOutliveARollbackAnEndAndAnExport(t *testing.T) {
	t.Parallel()
	tb := writtenOrders(t)
	tb.play(`as p1: /order write text:"plan one"`, `as p2: /order standing text:"plan standing"`, "/battle next")
	tb.holdsOrders("plan standing")
	// The standing order is there twice: as itself, and as the default that the locked window revealed.
	tb.play("/battle rollback")
	tb.holdsOrders("plan one", "plan standing", "plan standing")
	tb.play("/battle end winner:draw confirm:true", "/undo reason:Early")
	tb.holdsOrders("plan one", "plan standing", "plan standing")

	elsewhere := newTable(t, 2)
	elsewhere.upload("export.json", tb.export("/campaign export"))
	elsewhere.play("/campaign import file:export.json")
	elsewhere.holdsOrders("plan one", "plan standing", "plan standing")
	elsewhere.play("/battle reopen", `as p2: /order write text:"plan two"`)
	elsewhere.holdsOrders("plan one", "plan two", "plan standing")
	elsewhere.play("/undo reason:Slip entry:" + elsewhere.newestEntry())
	elsewhere.holdsOrders("plan one", "plan standing")
}

func TestAReleasedBattleKeepsItsOrdersAcrossItsFirstChange(t *testing.T) {
	t.Parallel()
	tb := releasedTable(t, "1")
	const bring, show = "as gm in 111: /battle bring battle:Ridge", "as gm in 111: /order show"
	tb.play("!thread 111 under 100", bring)
	sealed := tb.play(show)
	tb.play("as gm in 111: /battle next", "/undo reason:Early", "/undo reason:Early", bring)
	if again := tb.play(show); again != sealed || !strings.Contains(sealed, "Sealed") {
		t.Errorf("the orders were\n%s\nand are now\n%s", sealed, again)
	}
}
