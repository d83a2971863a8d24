package force_test

import (
	"testing"

	"adjutant/rules"
	"adjutant/rules/force"
)

func TestWhoMaySpend(t *testing.T) {
	f := force.Force{Owner: "ann", Lances: []force.Lance{{Units: []force.Unit{{Tag: "A1", Player: "bob"}, {Tag: "A2"}}}}}
	for _, c := range []struct {
		who                      rules.Viewer
		runs, spends, onA1, onA2 bool
	}{
		{rules.Viewer{User: "gm", Gamemaster: true}, true, true, true, true},
		{rules.Viewer{User: "ann"}, true, true, true, true},
		{rules.Viewer{User: "bob"}, false, true, true, false},
		{rules.Viewer{User: "cat"}, false, false, false, false},
		{rules.Viewer{}, false, false, false, false}, // nobody is the player of a unit that has none
	} {
		got := [4]bool{f.RunBy(c.who), f.MaySpend(c.who), f.MaySpendOn(c.who, f.Units()[0]), f.MaySpendOn(c.who, f.Units()[1])}
		if want := [4]bool{c.runs, c.spends, c.onA1, c.onA2}; got != want {
			t.Errorf("%q: got %v, want %v", c.who.User, got, want)
		}
	}
}
