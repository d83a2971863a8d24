package commands_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"adjutant/store"
)

// facesOf plays some lines, and gives the faces of every die that they rolled.
func (tb *table) facesOf(lines ...string) [][]int {
	tb.t.Helper()
	before := len(tb.allFaces())
	tb.play(lines...)
	faces := tb.allFaces()[before:]
	if len(faces) == 0 {
		tb.t.Fatalf("%q rolled nothing", lines)
	}
	return faces
}

func (tb *table) allFaces() (faces [][]int) {
	tb.t.Helper()
	data, err := os.ReadFile(tb.try("/campaign export")[0].Files[0])
	tb.must(err)
	var export store.Export
	tb.must(json.Unmarshal(data, &export))
	for _, entry := range export.Journal {
		for _, roll := range entry.Rolls {
			faces = append(faces, roll.Faces)
		}
	}
	return faces
}

func TestOnlyAGamemastersWordGivesFreshDice(t *testing.T) {
	const (
		undo  = "/undo reason:x"
		start = "/battle start attacker:Anvil defender:Blue pace:sides map:random"
		next  = "/battle next"
		harm  = "/battle damage unit:A1 points:40 reason:bridge"
		draw  = "as ann: /cup draw count:5"
		lance = "as ann: /force roll name:Mine"
		ride  = "as ann: /character ride"
	)
	forces := []string{"/force roll name:Anvil player:@ann", "/force roll name:Blue player:@bob"}
	fight, begun := []string{start, next}, slices.Concat(forces, []string{start, next})
	cup := []string{"as ann: /cup start"}
	people := []string{"/character create name:Fox player:@ann", "/character create name:Owl player:@bob"}
	brawl := []string{"/skirmish start guard:1 characters:Fox", next}
	gathering := []string{"/skirmish start guard:1", "as ann: /skirmish join", next}
	callOff := []string{"/skirmish end confirm:true"}
	for name, c := range map[string]struct {
		setUp, first, back, again []string
		fresh                     bool
	}{
		"a start undone": {setUp: forces, first: fight, back: []string{undo, undo}, again: fight},
		"a battle ended and renamed": {
			setUp: forces, first: fight, back: []string{"/battle end confirm:true"}, again: []string{start + " name:Other", next},
		},
		"a start undone twice": {setUp: forces, first: fight, back: []string{undo, undo, start, undo}, again: fight},
		"fresh dice called for": {
			setUp: forces, first: fight, back: []string{undo, undo}, again: []string{start + " fresh-dice:true", next}, fresh: true,
		},
		"a battle that was fought": {
			setUp: forces, first: fight, back: []string{"/battle initiative", "/battle end confirm:true"}, again: fight, fresh: true,
		},
		"a skirmish called off":       {setUp: people, first: brawl, back: callOff, again: brawl},
		"a skirmish called off twice": {setUp: people, first: brawl, back: slices.Concat(callOff, brawl[:1], callOff), again: brawl},
		"a skirmish undone":           {setUp: people, first: brawl, back: []string{undo, undo}, again: brawl},
		"a party that gathers again":  {setUp: people, first: gathering, back: callOff, again: gathering},
		"a party whose joining is undone": {
			setUp: append([]string{"/campaign gm player:@cat"}, people...), first: gathering,
			back: []string{undo, "as cat: " + undo, undo}, again: gathering,
		},
		"fresh dice for a party that gathers": {
			setUp: people, first: gathering, back: callOff, again: append([]string{gathering[0] + " fresh-dice:true"}, gathering[1:]...),
			fresh: true,
		},
		"a turn rolled back": {
			setUp: begun, first: []string{"/battle initiative"}, back: []string{undo}, again: []string{"/battle initiative"},
		},
		"damage undone": {setUp: begun, first: []string{harm}, back: []string{undo}, again: []string{harm}},
		"more damage":   {setUp: begun, first: []string{harm}, again: []string{harm}, fresh: true},
		"a draw undone": {setUp: cup, first: []string{draw}, back: []string{undo}, again: []string{draw}},
		"a cup filled again": {
			setUp: cup, first: []string{draw}, back: []string{"as ann: /cup end", "as ann: /cup start name:Other"}, again: []string{draw},
		},
		"a cup from a gamemaster": {
			setUp: cup, first: []string{draw}, back: []string{"as ann: /cup end", "/cup start player:@ann"},
			again: []string{draw}, fresh: true,
		},
		"a force rolled again": {first: []string{lance}, back: []string{undo}, again: []string{lance}},
		"a second force":       {first: []string{lance}, again: []string{lance + "-too"}},
		"a ride undone": {
			setUp: []string{"as ann: /character create name:Fox"}, first: []string{ride}, back: []string{undo}, again: []string{ride},
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, 1)
			tb.play("/campaign start name:Border")
			tb.play(c.setUp...)
			first := tb.facesOf(c.first...)
			tb.play(c.back...)
			if again := tb.facesOf(c.again...); reflect.DeepEqual(first, again) == c.fresh {
				t.Errorf("fresh dice wanted: %t\nfirst %v\nagain %v", c.fresh, first, again)
			}
		})
	}
}

// TestEveryRuleSetHasOneWayBack closes a window in which a shot is fired, goes back either way, and closes it again.
func TestEveryRuleSetHasOneWayBack(t *testing.T) {
	for name, c := range map[string]struct{ setUp, change string }{
		"28mm": {change: "as ann: /minis fire target:B1 range:4", setUp: `
			as ann: /minis squad platoon:Red figures:"4 assault rifles, light MG"
			as bob: /minis squad platoon:Blue figures:"7 rifles"
			/battle start attacker:Red defender:Blue rules:28mm
			!dice 2 3 4 4
			/battle next
			/battle next
			/battle next
			as ann: /minis fire target:B1 range:8`},
		"Centurion": {change: "as ann: /centurion fire unit:A1 target:B1 range:4 weapon:150mm", setUp: `
			as ann: /centurion force add force:Red type:"heavy grav tank"
			as bob: /centurion force add force:Blue type:"medium grav tank"
			/battle start attacker:Red defender:Blue
			as ann: /centurion standing team:A
			!dice 8 3
			/battle next
			/battle next
			as ann: /centurion fire unit:A1 target:B1 range:8 weapon:150mm`},
	} {
		for _, back := range []string{"/undo reason:Test", "/battle rollback"} {
			t.Run(name+" "+back, func(t *testing.T) {
				t.Parallel()
				tb := newTable(t, 1)
				tb.playIndented("/campaign start name:Border" + c.setUp)
				tb.checkWayBack(back, c.change)
			})
		}
	}
}

// checkWayBack holds that a window's orders are locked and its dice the same, until a gamemaster reopens it in public.
func (tb *table) checkWayBack(back, change string) {
	tb.t.Helper()
	first := tb.facesOf("/battle next")
	tb.playIndented(fmt.Sprintf("%s\n says Rolled back\n%s\n refused revealed before the rollback", back, change))
	if again := tb.facesOf("/battle next"); !reflect.DeepEqual(first, again) {
		tb.t.Errorf("first %v\nagain %v", first, again)
	}
	tb.playIndented(fmt.Sprintf("%s\n/battle reopen\n public\n%s", back, change))
}

// TestAWindowClosedByTheFirstReleaseStaysAsItWasOrdered goes back to checkpoints that were stored without their revealed orders.
func TestAWindowClosedByTheFirstReleaseStaysAsItWasOrdered(t *testing.T) {
	for name, c := range map[string]struct{ channel, player, change string }{
		"BattleTech": {"100", "p1", `/order deploy hex:"A1 0915 N"`},
		"28mm":       {"101", "p3", "/minis dig facing:south cover:hedge"},
		"Mech D20":   {"102", "ann", "/order hide unit:A1 hex:0712"},
		"Centurion":  {"103", "ann", "/centurion deploy velocity:4"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := releasedTable(t, "1")
			tb.play("!thread 101 under 100", "!thread 102 under 100", "!thread 103 under 100")
			gm := "as gm in " + c.channel + ": "
			before := tb.play(gm + "/battle show")
			tb.playIndented(fmt.Sprintf(`%s/battle rollback
				 says Rolled back to Set-up
				as %s in %s: %s
				 refused revealed before the rollback
				%[1]s/battle next`, gm, c.player, c.channel, c.change))
			if after := tb.play(gm + "/battle show"); after != before {
				t.Errorf("the battle was\n%s\nand is now\n%s", before, after)
			}
		})
	}
}
