package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"adjutant/commands/campaign"

	"adjutant/rules/character"
	"adjutant/store"
)

var (
	kills   = flag.Int("kills", 12, "how often TestKilledAtRandom kills the bot")
	standin = flag.String("standin", "", "a stand-in for Discord, through which TestKilledAtRandom drives serve instead of the console")
)

// asProgram makes the test binary be adjutant itself, so that it can be killed.
const asProgram = "ADJUTANT_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	// No test, and no program that one starts, may fetch from the public address.
	if err := os.Setenv("ADJUTANT_LIBRARY_URL", "off"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func crashSetUp() []string {
	return []string{
		"as gm in 100: /campaign start name:Border",
		"as gm in 100: /campaign settings hold-months:false",
		`as gm in 100: /character create name:Fox player:@p1 regiment:"5th Crucis Lancers"`,
		"as gm in 100: /force roll size:unit name:Red",
		"as gm in 100: /force roll size:unit name:Blue",
		`as gm in 100: /ledger add account:Fox amount:1000000 reason:Inheritance`,
		"as gm in 100: /character create name:Heir",
		"as gm in 100: /battle start attacker:Red defender:Blue map:none",
	}
}

func payment(n int) string {
	return fmt.Sprintf(`/ledger transfer from:Fox to:Heir amount:7 reason:"mark%d."`, n)
}

// mixedOrder is an award, a payment or a roll that carries its number, a month, or a battle phase.
func mixedOrder(random *rand.Rand, n int) string {
	return "as gm in 100: " + []string{
		fmt.Sprintf(`/xp award character:Fox amount:1 reason:"mark%d."`, n),
		fmt.Sprintf(`/roll dice:"2d6 mark%d."`, n),
		payment(n),
		"/campaign advance",
		"/battle next",
	}[random.IntN(5)]
}

func TestKilledAtRandom(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	db := filepath.Join(dir, "crash.db")
	drive := killConsole
	if *standin != "" {
		drive = killServe
	}
	answers := drive(t, random, db)

	conn, err := sql.Open("sqlite", db)
	must(t, err)
	var integrity string
	must(t, conn.QueryRow(`PRAGMA integrity_check`).Scan(&integrity))
	must(t, conn.Close())
	if integrity != "ok" {
		t.Errorf("integrity check: %s", integrity)
	}
	export := exportOf(t, db, gamemasterIn(t, db))
	checkAfterKills(t, export, answers)
}

// killConsole floods a console with orders and kills it, again and again. It returns all that was answered.
func killConsole(t *testing.T, random *rand.Rand, db string) string {
	t.Helper()
	args := []string{"console", "--db", db, "--files", t.TempDir(), "--now", "2027-01-04T12:00:00Z"}
	if out, status := adjutant(t, strings.Join(crashSetUp(), "\n"), args...); status != 0 {
		t.Fatal(out)
	}
	var answers bytes.Buffer
	for round := range *kills {
		var input strings.Builder
		// The kill waits for the first answer, so even the slowest machine leaves a payment to check.
		fmt.Fprintln(&input, "as gm in 100:", payment(100*round))
		for n := 1; n < 100; n++ {
			fmt.Fprintln(&input, mixedOrder(random, 100*round+n))
		}
		child := exec.Command(os.Args[0], args...)
		child.Env, child.Stdin = append(os.Environ(), asProgram+"=1"), strings.NewReader(input.String())
		pipe, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		out := bufio.NewReader(pipe)
		_, err = out.Peek(1)
		must(t, err)
		time.Sleep(time.Duration(random.IntN(120_000)) * time.Microsecond)
		must(t, child.Process.Kill())
		_, err = io.Copy(&answers, out)
		must(t, err)
		_ = child.Wait() // it was killed
	}
	return answers.String()
}

func killServe(t *testing.T, random *rand.Rand, db string) string {
	t.Helper()
	script := crashSetUp()
	for round := range *kills {
		for n := range 12 {
			script = append(script, "& "+mixedOrder(random, 100*round+n))
		}
		script = append(script, fmt.Sprintf("sleep %dus", random.IntN(200_000)), "restart")
	}
	run := exec.Command(*standin, "--out", t.TempDir(), "--settle", "20ms", "--timeout", "30m", "--", os.Args[0], "serve", "--db", db)
	run.Env, run.Stdin = append(os.Environ(), asProgram+"=1"), strings.NewReader(strings.Join(script, "\n"))
	out, err := run.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, regexp.MustCompile(`(?m)^(VIOLATION|SCRIPT ERROR|==).*`).FindAll(out, 20))
	}
	return regexp.MustCompile(`(?m)^> .*`).ReplaceAllString(string(out), "")
}

func gamemasterIn(t *testing.T, db string) (user string) {
	t.Helper()
	conn, err := sql.Open("sqlite", db)
	must(t, err)
	defer conn.Close()
	must(t, conn.QueryRow(`SELECT user FROM people WHERE name = 'gm'`).Scan(&user))
	return user
}

func exportOf(t *testing.T, db, gamemaster string) []byte {
	t.Helper()
	files := t.TempDir()
	out, _ := adjutant(t, "as "+gamemaster+": /campaign export", "console", "--db", db, "--files", files, "--seed", "1", "--now", "2000-01-01T00:00:00Z")
	paths, _ := filepath.Glob(filepath.Join(files, "*.json*"))
	if len(paths) != 1 {
		t.Fatal(out)
	}
	data, err := os.ReadFile(paths[0])
	must(t, err)
	if zip, notZipped := gzip.NewReader(bytes.NewReader(data)); notZipped == nil {
		data, err = io.ReadAll(zip)
		must(t, err)
	}
	return data
}

func checkAfterKills(t *testing.T, export []byte, answers string) {
	t.Helper()
	var x store.Export
	must(t, json.Unmarshal(export, &x))
	mark := regexp.MustCompile(`mark\d+`)
	kept, months, labels := map[string]int{}, map[string]int{}, map[string]int{}
	for _, e := range x.Journal {
		text, _ := json.Marshal(e)
		kept[string(mark.Find(text))]++
		if month, turned := strings.CutPrefix(e.Summary, "The month turns to "); turned {
			months[month]++
		}
		for _, roll := range e.Rolls {
			labels[fmt.Sprint(roll.Label, roll.Counter)]++
		}
	}
	delete(kept, "")
	answered := mark.FindAllString(answers, -1)
	for _, m := range regexp.MustCompile(`Border: 1 (\w+ \d+)`).FindAllStringSubmatch(answers, -1) {
		kept[m[1]], answered = months[m[1]], append(answered, m[1])
	}
	for _, what := range answered {
		if kept[what] == 0 {
			t.Errorf("%s was answered, and is lost", what)
		}
	}
	for _, counts := range []map[string]int{kept, months, labels} {
		for what, n := range counts {
			if n > 1 {
				t.Errorf("%s happened %d times", what, n)
			}
		}
	}
	checkXP(t, x, len(months))
	checkPayments(t, x, kept)
	if v, err := campaign.Verify(export, nil); err != nil || len(v.Faults) > 0 || len(answered) < *kills/4 {
		t.Errorf("%d answers; verify: %v %q", len(answered), err, v.Faults)
	}
	t.Logf("%d kills, %d answers checked, %d entries, %d months", *kills, len(answered), len(x.Journal), len(months))
}

// checkXP holds that Fox has 2 XP for each month and 1 for each award, in both the ledger and the sheet.
func checkXP(t *testing.T, x store.Export, months int) {
	t.Helper()
	var fox character.Character
	first := slices.IndexFunc(x.Sheets, func(s store.ExportedSheet) bool { return s.Kind == "character" })
	must(t, json.Unmarshal(x.Sheets[first].JSON, &fox))
	ledger, awards := 0, 0
	for _, line := range x.Ledger {
		if line.Book == store.XP && line.Account == x.Sheets[first].ID {
			ledger += int(line.Amount)
			awards += strings.Count(line.Reason, "mark")
		}
	}
	if want := 2*months + awards; ledger != want || fox.TotalXP() != want {
		t.Errorf("%d months and %d awards make %d XP; the ledger has %d and the sheet %d", months, awards, want, ledger, fox.TotalXP())
	}
}

// checkPayments holds that each transfer has both of its lines, and its entry in the journal.
func checkPayments(t *testing.T, x store.Export, journalled map[string]int) {
	t.Helper()
	amounts := map[string][]int64{}
	for _, line := range x.Ledger {
		if mark := regexp.MustCompile(`mark\d+`).FindString(line.Reason); line.Book == store.CBills && mark != "" {
			amounts[mark] = append(amounts[mark], line.Amount)
		}
	}
	if len(amounts) == 0 {
		t.Error("no transfer reached the ledger")
	}
	for mark, lines := range amounts {
		if !slices.Equal(lines, []int64{-7, 7}) || journalled[mark] != 1 {
			t.Errorf("transfer %s has the lines %v and %d entries", mark, lines, journalled[mark])
		}
	}
}
