package commands_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/commands/game"
	"adjutant/rules/dice/dicetest"
	"adjutant/store"
)

func TestForgottenUserIsInNoExport(t *testing.T) {
	tb := newTable(t, 1)
	for _, channel := range []string{"100", "200"} {
		for _, line := range []string{
			"gm/campaign start name:Border", "gm/character create name:Fox player:@kerensky", "kerensky/roll to:gm",
			"gm/campaign gm player:@kerensky", "kerensky/xp award character:Fox amount:5 reason:\"held the bridge\"",
		} {
			user, command, _ := strings.Cut(line, "/")
			tb.play(fmt.Sprintf("as %s in %s: /%s", user, channel, command))
		}
	}
	if text := tb.play("as kerensky in dm: /forget-me", "as kerensky in dm: !click Forget me"); !strings.Contains(text, "2 campaigns") {
		t.Error(text)
	}
	tb.play("/undo reason:test", "/undo reason:test")
	for _, channel := range []string{"100", "200"} {
		as := "as gm in " + channel + ": "
		all := string(tb.export(as+"/campaign export")) + tb.play(as+"/status") + tb.play(as+"/log") + tb.play(as+"/character show character:Fox")
		if strings.Contains(all, "kerensky") || !strings.Contains(all, "held the bridge") || !strings.Contains(all, "played by Former player") {
			t.Errorf("channel %s:\n%s", channel, all)
		}
	}
}

// othersRecords is the log, the ledgers, the sheets and the chronicle, without what the visitor did.
func (tb *table) othersRecords(entries int) string {
	tb.t.Helper()
	var x store.Export
	tb.must(json.Unmarshal(tb.export("/campaign export"), &x))
	kept, err := json.MarshalIndent([]any{x.Journal[:entries], x.Ledger, x.Sheets}, "", " ")
	tb.must(err)
	_, chronicle, _ := strings.Cut(tb.attachedTo(tb.try("/campaign chronicle")), "\n")
	return string(kept) + chronicle
}

// Visitors take their names from the words and numbers of the campaign itself, JSON keys and values included.
// In the console a user's id is their name, so the id is as awkward as the name.
func (tb *table) checkVisitorsChangeNothing(visitors int) {
	tb.t.Helper()
	var x store.Export
	export := tb.export("/campaign export")
	tb.must(json.Unmarshal(export, &x))
	words := regexp.MustCompile(`[\pL\pN]+`).FindAllString(string(export), -1)
	slices.Sort(words)
	words = slices.Compact(words)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	names := append([]string{"5", "000", "Fox", "Anvil", "attacker", "order", "player", "rolls", "A1"}, words[:min(visitors, len(words))]...)

	before := tb.othersRecords(len(x.Journal))
	for _, name := range names {
		if slices.ContainsFunc(x.People, func(p store.ExportedPerson) bool { return string(p.User) == name }) {
			continue
		}
		tb.play("as "+name+": /roll", "as "+name+": /forget-me", "as "+name+": !click Forget me")
		if log := tb.play("/log"); !regexp.MustCompile(`Former player \w+ rolls 2d6: \[\d, \d\] = \d+\n/log entry:`).MatchString(log) {
			tb.t.Fatalf("the roll of %q should stay, under a pseudonym:\n%s", name, log)
		}
	}
	if diff := cmp.Diff(before, tb.othersRecords(len(x.Journal))); diff != "" {
		tb.t.Errorf("forgetting visitors changed other people's records:\n%.3000s", diff)
	}
}

func TestForgettingAVisitorChangesNobodyElsesRecords(t *testing.T) {
	t.Run("new campaign", func(t *testing.T) {
		t.Parallel()
		tb := newTable(t, 1)
		tb.play("/campaign start name:Border", "/force roll size:unit name:Anvil player:@ann", "/force roll size:unit name:Red",
			"as ann: /character create name:Fox", `/ledger add account:Anvil amount:5000 reason:"Advance for Fox"`,
			"!dice 5 3", "as ann: /roll 2d6", "as ann: /roll to:gm", "/campaign advance",
			"/battle start attacker:Anvil defender:Red map:none pace:sealed", "/battle next", "as ann: /order write text:Fox")
		tb.checkVisitorsChangeNothing(dicetest.Share(15, 300))
	})
	t.Run("released sentences", func(t *testing.T) {
		t.Parallel()
		releasedTable(t, "1").checkVisitorsChangeNothing(dicetest.Share(5, 300))
	})
}

// checkPeopleCanBeForgotten forgets everyone but gm, after which no export may hold their id or their name.
func (tb *table) checkPeopleCanBeForgotten() {
	tb.t.Helper()
	outputs := tb.try("/campaign export")
	if !strings.Contains(textOf(outputs), "whole campaign") {
		return
	}
	var x store.Export
	tb.must(json.Unmarshal(tb.export("/campaign export"), &x))
	var forgotten []string
	for _, person := range x.People {
		if person.User != "gm" && !game.IsPseudonym(person.User) {
			tb.play("as "+string(person.User)+": /forget-me", "as "+string(person.User)+": !click Forget me")
			forgotten = append(forgotten, regexp.QuoteMeta(string(person.User)))
		}
	}
	if len(forgotten) == 0 {
		return
	}
	trace := regexp.MustCompile(`.*\b(` + strings.Join(forgotten, "|") + `)\b.*`)
	if found := trace.FindAllString(string(tb.export("/campaign export")), 5); found != nil {
		tb.t.Errorf("forgotten people are still in the export:\n%s", strings.Join(found, "\n"))
	}
}
