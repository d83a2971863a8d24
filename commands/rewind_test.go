package commands_test

import (
	"encoding/json"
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
