package years_test

import (
	"bytes"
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

func playByCommands(t *testing.T, s setting, database []byte) outcome {
	g := newGroup(t, s.seed, database)
	g.muster(s)
	o := outcome{setting: s, first: g.audit()}
	for range s.months {
		g.week()
	}
	o.last = g.audit()
	return o
}

// group plays one campaign through the console. It knows only what the bot shows it, and makes no choice of its own.
type group struct {
	t       *testing.T
	console *console.Console
	// log gets only the bot's internal faults.
	log bytes.Buffer
	// players are those who answer.
	players []rules.UserID
	// prompts are the labels of the buttons that have been shown, and not yet acted on.
	prompts  map[string]bool
	fighting bool
}

// newGroup starts from a copy of a database file, or in memory if there is none.
func newGroup(t *testing.T, seed int, database []byte) *group {
	g := &group{t: t, prompts: map[string]bool{}}
	dir, path := t.TempDir(), ""
	if database != nil {
		path = filepath.Join(dir, "campaign.db")
		must(t, os.WriteFile(path, database, 0o600))
	}
	db, err := store.Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	g.console, err = console.New(t.Context(), console.Config{
		Store: db, Seed: new(int64(seed)), Files: dir, Log: slog.New(slog.NewTextHandler(&g.log, nil)),
		SavePicture: func(string, picture.Drawing) error { return nil },
	})
	must(t, err)
	return g
}

// try plays a line that may be refused, and gives the answer to it.
func (g *group) try(format string, args ...any) (answer console.Output) {
	g.t.Helper()
	line := fmt.Sprintf(format, args...)
	outputs, err := g.console.Play(g.t.Context(), line)
	must(g.t, err)
	if g.log.Len() > 0 {
		g.t.Fatalf("%s\n%s", line, &g.log)
	}
	for _, output := range outputs {
		if *transcript {
			g.t.Logf("%s\n%s\n%s", line, output.Text, output.Buttons)
		}
		if output.User != "" {
			answer = output
			continue
		}
		for _, label := range output.Buttons {
			g.prompts[label] = true
		}
		if strings.Contains(output.Text, "the aftermath has confirmed itself") {
			g.fighting = false
		}
	}
	return answer
}

func (g *group) play(format string, args ...any) console.Output {
	g.t.Helper()
	answer := g.try(format, args...)
	if answer.Refused {
		g.t.Fatalf("%s\nrefused: %s", fmt.Sprintf(format, args...), answer.Text)
	}
	return answer
}

// prompted reports whether a button has been posted since it was last asked about.
func (g *group) prompted(label string) bool {
	defer delete(g.prompts, label)
	return g.prompts[label]
}

// muster rolls the lance and asks for offers. Of five friends, one takes a seat and is never heard from again.
func (g *group) muster(s setting) {
	g.play("/campaign start name:Years")
	for figure, value := range s.figures {
		g.play("/campaign house figure:%s value:%d", figure, value)
	}
	owner, friends := s.players[0], s.players[1:]
	if s.regiment.Name == "" {
		g.play("as %s: /force roll name:%s", owner, forceName)
	} else {
		g.play(`as %s: /force roll name:%s regiment:"%s"`, owner, forceName, s.regiment.Name)
	}
	g.play("as %s: !click Invite players", owner)
	for _, friend := range friends {
		g.play("as %s: !click Take a seat", friend)
	}
	g.players = s.players[:max(1, len(friends))]
	g.play("as %s: !click Find a contract", owner)
}

// week plays one game month. Offers, salvage, prisoners and the aftermath are left to silence.
func (g *group) week() {
	const days = 7
	for day := range days {
		if g.prompted("Start the mission") && !g.fighting {
			g.fighting = !g.try("as %s: /contract start", g.players[0]).Refused
		}
		if g.fighting {
			g.leaveItToTheBot()
		}
		if day == days-1 { // by now the salvage is in, and work that is ordered today is no later for it
			g.spend()
		}
		g.play("!clock +24h")
	}
}

// leaveItToTheBot ends the set-up and asks for the fight to be finished. Either is refused while the battle waits for something else.
func (g *group) leaveItToTheBot() {
	for _, player := range g.players {
		if g.try("as %s: /battle finish", player).Refused {
			g.try("as %s: /order ready", player)
		}
	}
}

// spend takes each of the market's suggestions, and mends all that can be paid for.
func (g *group) spend() {
	market := g.prompted("Market")
	if market {
		g.follow("Sell or strip", "Sell it")
	}
	if g.prompted("Mend all") {
		g.try("as %s: /repair all", g.players[0]) // there may be no money
	}
	if market {
		g.follow("Hire a pilot", "Hire")
		g.follow("Buy a machine", "Buy it")
	}
}

// follow picks and confirms the entries of one of the market's menus, for as long as one is suggested.
func (g *group) follow(menu, confirm string) {
	for {
		page := g.play("as %s: /market list", g.players[0])
		entry := suggestedIn(page, menu)
		if entry == 0 {
			return
		}
		g.play("as %s: !select #%d", g.players[0], entry)
		g.play("as %s: !click %s", g.players[0], confirm)
	}
}

// suggestedIn gives the number of a menu's first suggested entry, or 0. The numbers run on from one menu to the next.
func suggestedIn(page console.Output, name string) int {
	first := 1
	for _, menu := range page.Menus {
		i := slices.IndexFunc(menu.Notes, func(note string) bool { return strings.HasSuffix(note, "suggested") })
		if menu.Name == name && i >= 0 {
			return first + i
		}
		first += len(menu.Options)
	}
	return 0
}
