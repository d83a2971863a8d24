package commands_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// mapSecrets are all that a defender can keep from the attacker on a map.
type mapSecrets struct{ hide, mines, plot, drop, dropTurn, move, entry, shell, target string }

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

func mapProbes() []string {
	return append(battleProbes(),
		"/battle map", "/unit targets unit:A1", "/unit targets unit:B1", "/unit sheet unit:B1", "/unit sheet unit:B3", "/battle map around:B1", "/battle map around:0305",
		"/order fire unit:A1 target:B1", "/order fire unit:A1 target:0305", "/order physical unit:A1 attack:charge target:B1", "/order spot unit:A1 target:B1",
		"/order move unit:A1 path:0305", "/order move unit:A1 path:0108", "/order move unit:A1 path:F1", "/order deploy unit:A1 hex:0305", "/order cancel",
		"!complete /order fire target:B", "!complete /unit sheet unit:", "!complete /order fire unit:B1 weapons:", "/campaign chronicle",
	)
}

// seenOnTheMap plays a turn against a defender with secrets, and returns every word and picture that the attacker could see.
func seenOnTheMap(t *testing.T, commander string, s mapSecrets) (attacker, defender []string) {
	tb := newTable(t, 1)
	tb.upload("lance.csv", []byte("unit\nProvost TR-7\nProvost TR-7\nProvost TR-7\nProvost TR-7\n"))
	tb.upload("gun.csv", []byte("unit\nLimber Artillery Carrier TV-4\n"))
	tb.upload("woods.board", []byte("size 16 17\nhex 0305 0 woods:1\nhex 1406 0 woods:1\nend\n"))
	play := func(lines ...string) {
		for _, line := range lines {
			outputs := tb.try(line)
			for i, output := range outputs {
				var seen strings.Builder
				seen.WriteString(textOf(outputs[i:i+1]) + tb.attachedTo(outputs[i:i+1]))
				for _, path := range output.Files {
					// Equal shapes make equal pixels, and a secret that is painted over shows in the shapes.
					if drawing, ok := tb.pictures[path]; ok {
						fmt.Fprintf(&seen, "%x\n", sha256.Sum256(fmt.Append(nil, drawing)))
					}
				}
				if !output.Private || output.User == commander {
					attacker = append(attacker, line+"\n"+seen.String())
				} else if line == "as bob: /battle map" {
					defender = append(defender, seen.String())
				}
			}
		}
	}
	probe := func() {
		play("as bob: /battle map", "as bob: !click Post in channel", "as bob: /unit sheet unit:B1", "as bob: !click Post in channel")
		for _, line := range mapProbes() {
			play("as " + commander + ": " + line)
		}
	}
	bob := func(lines ...string) {
		for _, line := range lines {
			tb.play("as bob: /order " + line)
		}
	}
	tb.play("/campaign start name:Test", `/force import file:lance.csv name:Red regiment:"1st Ceti"`, `/force import file:lance.csv name:Blue regiment:"3rd FedCom"`,
		`/force import file:gun.csv name:Guns regiment:"2nd Davion Guards"`, `/battle start attacker:Red defender:"Blue, Guns" board:woods.board pace:sealed`,
		"as bob: /battle join side:defender", "as "+commander+": /battle join side:attacker", "as "+commander+": /order standing stance:advance")
	bob("hide unit:B1 hex:"+s.hide, "mines hexes:"+s.mines, "preplot hexes:"+s.plot, "drop unit:B3 hex:"+s.drop+" turn:"+s.dropTurn,
		"deploy unit:B4 hex:0101", "artillery unit:C1 off-map:2")
	probe()
	play("!dice 3 3 3 4", "/battle next")
	bob("move unit:B2 path:"+s.move, "offmap unit:B4 exit:0101 entry:"+s.entry)
	probe()
	bob("move unit:B2 path:F1")
	play("/battle next")
	bob("artillery unit:C1 hex:"+s.shell, "fire unit:B2 target:"+s.target)
	probe()
	bob("fire unit:B2 target:none")
	play("/battle next")
	probe()
	return attacker, defender
}

func TestMapsThatDifferOnlyInASecretLookAlike(t *testing.T) {
	t.Parallel()
	for _, commander := range []string{"ann", "gm"} {
		here, ownHere := seenOnTheMap(t, commander, mapSecrets{"0305", "0108", "0912", "0910", "3", "F2", "0110", "0912", "A1"})
		there, ownThere := seenOnTheMap(t, commander, mapSecrets{"1406", "1608", "0514", "0412", "5", "L1", "1601", "0303", "A2"})
		if diff := cmp.Diff(here, there); diff != "" {
			t.Errorf("a secret shows through to %s:\n%s", commander, diff)
		}
		if len(ownHere) != 4 || ownHere[0] == ownThere[0] {
			t.Error("the defender's own map should show its secrets")
		}
	}
}
