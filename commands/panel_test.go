package commands_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/bot/console"
	"adjutant/rules/dice/dicetest"
	"adjutant/store"
)

// finger is a player who taps their panel at random.
type finger struct {
	*table
	user   string
	random *rand.Rand
	panel  console.Output
	// seen is all that the panel has shown them, pictures included.
	seen []string
}

func (f *finger) do(line string) {
	f.t.Helper()
	outputs := f.try("as " + f.user + ": " + line)
	if refused(outputs) || strings.Contains(outputs[0].Text, "nothing was changed") {
		f.t.Fatalf("%s was offered %q, and got: %s\non:\n%s", f.user, line, outputs[0].Text, textOf([]console.Output{f.panel}))
	}
	if !outputs[0].Private {
		f.t.Fatalf("%q was answered in public", line)
	}
	f.panel = outputs[0]
	f.seen = append(f.seen, line, textOf(outputs[:1]))
	for _, path := range f.panel.Files {
		drawing, err := json.Marshal(f.pictures[path])
		f.must(err)
		f.seen = append(f.seen, string(drawing))
	}
}

// wander taps anything but Ready. It favours the last menu of the home page, where the rare things are.
func (f *finger) wander(taps int) {
	f.t.Helper()
	f.do("!click My turn")
	for range taps {
		var lines []string
		number := 0
		for _, menu := range f.panel.Menus {
			pick := fmt.Sprint("!select #", number+1+f.random.IntN(len(menu.Options)))
			lines = append(lines, pick, pick)
			if menu.Name == "More…" {
				lines = append(lines, pick, pick, pick)
			}
			number += len(menu.Options)
		}
		for _, label := range f.panel.Buttons {
			if label != "Ready" && label != "Type a path" && label != "Agree to finish" {
				lines = append(lines, "!click "+label)
			}
		}
		if len(lines) == 0 {
			return
		}
		f.do(lines[f.random.IntN(len(lines))])
		if strings.Contains(f.panel.Text, "\nthird:") {
			f.do("!submit text:0105 second:0109 third:8")
		} else if strings.HasPrefix(f.panel.Text, "Form: ") {
			f.do("!submit 0605")
		}
	}
}

func (tb *table) startForTaps(red, blue, terms string) {
	tb.t.Helper()
	tb.upload("lance.csv", []byte("unit\nProvost TR-7\nEnsign TR-4\nTerrier TR-2\nCadre Rifle Platoon\n"))
	tb.play("/campaign start name:Test",
		fmt.Sprintf("/force import file:lance.csv name:Red player:@ann regiment:%q", red),
		fmt.Sprintf("/force import file:lance.csv name:Blue player:@bob regiment:%q", blue),
		"/battle start attacker:Red defender:Blue "+terms)
}

// TestWhateverThePanelOffersIsTaken has two players tap at random through the first windows of battles between gifted regiments.
func TestWhateverThePanelOffersIsTaken(t *testing.T) {
	regiments := []string{
		"3rd FedCom", "20th Avalon", "1st Robinson", "42nd Avalon", "10th Deneb", "3rd Crucis", "22nd Avalon", "4th Davion Guards",
	}
	terms := []string{"map:foothills", "map:none", "map:foothills pace:sides", "map:foothills pace:book"}
	for seed := range dicetest.Share(4, 64) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			tb, random := newTable(t, int64(seed)), rand.New(rand.NewPCG(uint64(seed), 0))
			tb.startForTaps(regiments[random.IntN(len(regiments))], regiments[random.IntN(len(regiments))], terms[seed%len(terms)])
			for range 4 {
				for _, user := range []string{"ann", "bob"} {
					(&finger{table: tb, user: user, random: random}).wander(15)
				}
				if refused(tb.try("/battle next")) {
					return // they have tapped their way to its end
				}
			}
		})
	}
}

// TestThePanelShowsNoSecret holds that a player's panel is the same, to the last shape of its pictures,
// whatever the enemy has hidden or sealed.
func TestThePanelShowsNoSecret(t *testing.T) {
	t.Parallel()
	seenWith := func(hide, deploy, move, fire string) []string {
		tb := newTable(t, 1)
		tb.startForTaps("1st Robinson", "3rd FedCom", "map:foothills")
		ann := &finger{table: tb, user: "ann", random: rand.New(rand.NewPCG(1, 0))}
		tb.play("as bob: /order hide unit:B2 hex:"+hide, "as bob: /order deploy unit:B1 hex:"+deploy)
		ann.do("!click My turn")
		ann.do("!select A:")
		ann.do("!select Whole map")
		tb.play("as bob: /order deploy unit:B1 hex:0803", "/battle next",
			"as bob: /order move unit:B1 path:"+move, "as bob: /order fire unit:B1 target:"+fire)
		ann.wander(40)
		return ann.seen
	}
	one, other := seenWith("1006", "0603", "F3", "A1"), seenWith("1302", "1003", "flank A2", "A3")
	if diff := cmp.Diff(one, other); diff != "" {
		t.Errorf("the enemy's secrets change the panel:\n%.2000s", diff)
	}
	if slices.ContainsFunc(one, func(shown string) bool { return strings.Contains(shown, "B2 Ensign") }) {
		t.Error("the panel offers a hidden enemy as a target")
	}
}

// TestOnlyTheNewestPanelsAreKept holds that taps leave the database no larger, and that a panel which was dropped says so.
func TestOnlyTheNewestPanelsAreKept(t *testing.T) {
	t.Parallel()
	tb := newTable(t, 1)
	tb.startForTaps("3rd FedCom", "3rd FedCom", "map:none pace:sealed")
	tb.play("/battle next", "as bob: !click My turn", "as ann: !click My turn", "as ann: !select Standing orders", "as ann: !click My turn")
	for i := range store.TapsKept {
		tb.play("as ann: !click Write for A1", fmt.Sprint("as ann: !submit Plan ", i))
	}
	if got := textOf(tb.try("as ann: !click Back")); !strings.Contains(got, "too old to use") {
		t.Errorf("a panel from %d taps ago says: %s", store.TapsKept, got)
	}
	tb.play("as bob: !select Standing orders")
}
