package commands_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestAPlayerGetsOneSetOfOffersAMonth(t *testing.T) {
	const (
		roll = "as ann: /force roll name:Anvil"
		ask  = "as ann: /contract offers"
	)
	remake := []string{"as ann: /force delete force:Anvil", "as ann: !click Delete", roll}
	abandon := func(offer string) []string {
		return []string{"as ann: /contract accept offer:" + offer, "as ann: /contract abandon", "as ann: !click Abandon"}
	}
	for name, c := range map[string]struct {
		between []string
		again   string
		fresh   bool
	}{
		"the force made again": {between: remake, again: ask},
		"each offer abandoned": {between: slices.Concat(abandon("1"), []string{ask}, abandon("2"), []string{ask}, abandon("3")), again: ask},
		"the asking undone":    {between: slices.Concat([]string{"/undo reason:x"}, remake), again: ask},
		"the player forgotten": {
			between: slices.Concat(remake[:2], []string{"as ann: /forget-me", "as ann: !click Forget me", roll}),
			again:   ask,
		},
		"a friend in the force": {
			between: []string{"/force assign force:Anvil unit:A1 player:@bob", "as ann: /contract decline"}, again: "as bob: /contract offers",
		},
		"another player's force": {between: []string{"as bob: /force roll name:Blue"}, again: "as bob: /contract offers", fresh: true},
		"the next month":         {between: []string{"as ann: /contract decline", "/campaign advance"}, again: ask, fresh: true},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, 1)
			offers := func(line string) string {
				_, list, found := strings.Cut(tb.play(line), "1. ")
				if !found {
					t.Fatalf("%s brought no offers", line)
				}
				return list
			}
			tb.play("/campaign start name:Border", roll)
			first := offers(ask)
			tb.play(c.between...)
			if again := offers(c.again); (first == again) == c.fresh {
				t.Errorf("fresh offers wanted: %t\nfirst %s\nagain %s", c.fresh, first, again)
			}
		})
	}
}

func TestADowntimeEventHasNewDiceOnlyWhenItComesAgain(t *testing.T) {
	const option, comings, mostMonths = "Talk to the loadmaster", 3, 100
	tb := newTable(t, 1)
	tb.play("/campaign start name:Border", "/character create name:Fox player:@ann",
		"/character trait character:Fox trait:Dependents level:1", "/campaign house figure:people-events value:1")
	var rolled [][][]int
	for month := 0; month < mostMonths && len(rolled) < comings; month++ {
		if !strings.Contains(tb.play("/campaign advance", "as ann: /downtime"), option) {
			continue
		}
		first := tb.facesOf("as ann: !click " + option)
		tb.play("/undo reason:x", "as ann: /downtime")
		if again := tb.facesOf("as ann: !click " + option); !reflect.DeepEqual(first, again) {
			t.Errorf("an undo changed the dice from %v to %v", first, again)
		}
		rolled = append(rolled, first)
	}
	differs := func(faces [][]int) bool { return !reflect.DeepEqual(faces, rolled[0]) }
	if len(rolled) < comings || !slices.ContainsFunc(rolled, differs) {
		t.Errorf("want %d comings with dice that differ, got %v", comings, rolled)
	}
}
