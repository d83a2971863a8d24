package commands_test

import (
	"crypto/rand"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"adjutant/commands"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules/campaign"
	"adjutant/store"
)

// TestPurchasesRace sends a requisition and a transfer at the same moment, on a real file, for money that covers one.
func TestPurchasesRace(t *testing.T) {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "race.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	d := commands.NewDispatcher(commands.World{
		Store: db, Entropy: rand.Reader, Log: slog.Default(), Now: time.Now,
		NextMonth: func(_ campaign.Schedule, after time.Time) (time.Time, error) { return after.Add(time.Hour), nil },
	})
	give := func(order ...string) slash.Reply {
		r := slash.Request{
			ID: store.RequestID(rand.Text()), User: game.Person{ID: "gm", Name: "gm"}, Server: "server", Channel: "100",
			Command: order[0], Options: map[string]slash.Value{},
		}
		for pair := range slices.Chunk(order[1:], 2) {
			r.Options[pair[0]] = slash.Value{Text: pair[1]}
		}
		return d.Handle(t.Context(), r).Reply
	}
	give("campaign start", "name", "Border")
	give("force roll", "size", "unit", "name", "Anvil")
	give("character create", "name", "Fox")
	gun := []string{"supply order", "force", "Anvil", "item", "Rotary AC/2"}
	transfer := []string{"ledger transfer", "from", "Anvil", "to", "Fox", "amount", "175000"}
	for round := range 20 {
		give("ledger add", "account", "Anvil", "amount", "175000", "reason", "Enough for one")
		racers := [][][]string{{gun, gun}, {gun, transfer}, {gun, transfer, gun, transfer, gun, transfer}}[round%3]
		replies, start := make([]slash.Reply, len(racers)), make(chan struct{})
		var running sync.WaitGroup
		for i, order := range racers {
			running.Go(func() {
				<-start
				replies[i] = give(order...)
			})
		}
		close(start)
		running.Wait()
		paid := 0
		for _, reply := range replies {
			if !reply.Refused {
				paid++
			} else if !strings.Contains(reply.String(), "cannot pay 175,000") {
				t.Fatalf("round %d: refused for another reason: %s", round, reply)
			}
		}
		if stored := give("ledger show", "account", "Anvil").String(); paid != 1 || !strings.Contains(stored, "Anvil has 0 C-bills.") {
			t.Fatalf("round %d: %d of %d purchases went through\n%s", round, paid, len(racers), stored)
		}
	}
}

// TestDigestOfEight turns the months of eight players who each have pay, wounds, a Life Path, choices and a force with supplies due.
func TestDigestOfEight(t *testing.T) {
	for _, months := range []int{1, 24} {
		tb := newTable(t, 1)
		tb.play("/campaign start name:Border")
		for n := 1; n <= 8; n++ {
			tb.play(
				fmt.Sprintf(`/character create name:"Pilot %d" player:@p%[1]d regiment:"Davion Heavy Guards" detachment:armor`, n),
				fmt.Sprintf(`/character wound character:"Pilot %d" severity:deadly`, n),
				fmt.Sprintf(`/lifepath begin character:"Pilot %d" path:"Tour of Duty"`, n),
			)
		}
		for _, name := range []string{"Anvil", "Hammer"} {
			tb.play("/force roll rating:A size:lance name:"+name, "/ledger add amount:5000000 reason:Chest account:"+name)
			for _, item := range []string{"precision AC/10", "flechette AC/5", "Rotary AC/5", "Infiltrator"} {
				tb.play(fmt.Sprintf("/supply order force:%s item:%q", name, item))
			}
		}
		outputs := tb.try(fmt.Sprint("/campaign advance months:", months))
		digest, attached := outputs[0].Text, tb.attachedTo(outputs[:1])
		// Discord takes 6,000 characters, markup included.
		if size, lines := utf8.RuneCountInString(digest), strings.Count(digest, "\n"); size > 4000 || lines > 60 {
			t.Errorf("%d months take %d characters and %d lines:\n%s", months, size, lines, digest)
		}
		news, waiting, _ := strings.Cut(digest, "Waiting in /status:")
		for n := 1; n <= 8; n++ {
			name := fmt.Sprint("Pilot ", n)
			if !strings.Contains(news, name+":") || !strings.Contains(waiting, name) || !strings.Contains(attached, name+": +500 C-bills") {
				t.Fatalf("%d months: %s lacks news, a choice or attached pay:\n%s", months, name, digest)
			}
		}
		if months > 1 && (!strings.Contains(digest, "more in month.txt") || strings.Count(attached, "recovers from every wound") != 8) {
			t.Errorf("what was cut is not owned up to, or not attached:\n%s", digest)
		}
	}
}
