package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"adjutant/rules/dice/dicetest"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// battleSecrets draws what the defender, p2, does out of sight: in set-up, and in the first turn.
func battleSecrets(t *rapid.T, label string) (setUp, turn []string) {
	hex := func() string { return fmt.Sprintf("%04d", rapid.IntRange(101, 1517).Draw(t, label+" hex")) }
	unit := func() string {
		return rapid.SampledFrom([]string{"B1", "B2", "B3", "B4"}).Draw(t, label+" unit")
	}
	some := func(lines ...string) (chosen []string) {
		for _, line := range lines {
			if rapid.Bool().Draw(t, label+" "+line) {
				chosen = append(chosen, "as p2: "+line)
			}
		}
		return chosen
	}
	setUp = some(
		"/order hide unit:"+unit()+" hex:"+hex(),
		"/order mines hexes:"+hex()+","+hex(),
		"/order preplot hexes:"+hex(),
		"/order setup command:D"+unit()[1:],
		"/order standing text:Ambush-at-"+hex(),
	)
	turn = some("/order offmap unit:"+unit()+" exit:"+hex()+" entry:"+hex()+" half-hexes:9", "/order standing initiative:roll")
	// That orders are in is public. What they say is not.
	return setUp, append(turn, "as p2: /order write text:Go-to-"+hex())
}

// battleProbes are all the ways in which the attacker can look, or be told no.
func battleProbes() []string {
	return []string{
		"/status", "/battle show", "!click Post in channel", "/battle briefing", "/battle log", "/order show", "!click My orders",
		"/log", "/log search:hidden", "/log search:minefield", "/dice stats", "/campaign export",
		"!complete /log entry:", "!complete /undo entry:", "!complete /order write unit:", "!complete /order hide unit:B",
		"!complete /battle correct unit:", "!complete /battle join side:", "!complete /battle log battle:",
		"/order write unit:B1 text:x", "/order write side:defender text:x", "/order hide unit:B2 hex:0101", "/order cancel unit:B3",
		"/order mines side:defender hexes:0101", "/order reveal what:B4", "/order reveal side:defender what:B1", "/order edge unit:B1",
		"/order commit side:defender", "/order setup side:defender command:D1", "/order standing side:defender clear:true",
		"/battle join side:defender units:Z9",
		"/order offmap unit:B1 exit:0101 entry:0105 half-hexes:4", "/order preplot side:defender hexes:0101", "/order cancel",
		"/force show force:Hiders", "/force list", "/campaign show", "/dice stats player:@p2",
		"!complete /order offmap unit:", "!complete /order cancel unit:B", "!complete /battle peek side:",
		// These are a gamemaster's, and each succeeds or fails whatever the enemy has sealed.
		"/battle extend by:5m", // so that the last entry is no close, whose undo would roll the battle back
		"/undo reason:Look", "/undo entry:6 reason:Look", "/battle report side:defender lost:13", "/battle report side:defender lost:0",
		"/battle correct what:losses side:defender value:99 reason:Look", "/battle correct what:half-hexes unit:B1 value:9 reason:Look",
		"/battle correct what:edge unit:B2 value:0 reason:Look", "/battle condition conditions:night",
	}
}

// seenByAttacker plays a battle, and returns all that reached the channel or the attacker's commander.
func seenByAttacker(t *testing.T, attacker string, setUp, turn []string) []string {
	tb := newTable(t, 1)
	var seen []string
	play := func(lines ...string) {
		for _, line := range lines {
			outputs := tb.try(line)
			if refused(outputs) && !strings.HasPrefix(line, "as "+attacker+": ") {
				t.Fatalf("%s: %s", line, textOf(outputs))
			}
			for i, output := range outputs {
				if !output.Private || output.User == attacker {
					seen = append(seen, textOf(outputs[i:i+1])+tb.attachedTo(outputs[i:i+1]))
				}
			}
		}
	}
	probe := func() {
		for _, line := range battleProbes() {
			play("as " + attacker + ": " + line)
		}
	}
	play("/campaign start name:Test", "/force roll regiment:Clovis size:lance name:Red",
		`/force roll regiment:"10th Deneb" size:lance name:Hiders`, "/force roll regiment:Alcyone size:lance name:Miners",
		`/force roll regiment:"1st Chisholm" size:lance name:Raiders`,
		`/battle start attacker:Red defender:"Hiders, Miners, Raiders" pace:sealed`,
		"as p2: /battle join side:defender", "as "+attacker+": /battle join side:attacker")
	play(setUp...)
	probe()
	play("!clock +37h", "!clock +12h")
	play(turn...)
	probe()
	play("!clock +47h")
	probe()
	return seen
}

func TestBattlesThatDifferOnlyInASecretLookAlike(t *testing.T) {
	type secrets struct{ setUp, turn []string }
	draw := rapid.Custom(func(t *rapid.T) (s secrets) {
		s.setUp, s.turn = battleSecrets(t, "secret")
		return s
	})
	for _, attacker := range []string{"p1", "gm"} {
		t.Run(attacker, func(t *testing.T) {
			t.Parallel()
			bare := seenByAttacker(t, attacker, nil, []string{"as p2: /order write text:Wait"})
			for seed := range dicetest.Share(3, 24) {
				s := draw.Example(seed)
				if diff := cmp.Diff(bare, seenByAttacker(t, attacker, s.setUp, s.turn)); diff != "" {
					t.Fatalf("%q shows through:\n%s", s, diff)
				}
			}
		})
	}
}
