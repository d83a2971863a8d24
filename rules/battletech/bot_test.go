package battletech

import (
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// lanceBattle draws two lances of 'Mechs and a map. Ann attacks with Red, and the bot defends.
func lanceBattle(t testing.TB, seed int, s setting) *table {
	r := dicetest.Seeded(seed)
	for range 4 {
		stable := []string{"Plover", "Terrier", "Ensign", "Dray", "Provost", "Barbican"}
		s.red = append(s.red, dice.Pick(r, "design", stable))
		s.blue = append(s.blue, dice.Pick(r, "design", stable))
	}
	if s.pace == "" {
		s.pace = battle.Post
	}
	tb := newTable(t, s)
	board, _, err := hex.Map(dice.Pick(r, "map", hex.MapNames()), r)
	tb.game.Board = rules.BuiltIn(board, err)
	tb.b.Staff().Join("ann", regiment.Attacker, "")
	tb.must(tb.b.Staff().HandToBot(regiment.Defender))
	return tb
}

// suggest seals the bot's suggestions for all of a player's units. Each must be accepted.
func (tb *table) suggest(user rules.UserID, side regiment.Role) {
	tb.Helper()
	player := rules.Viewer{User: user, Sides: []rules.SideID{tb.b.SideID(side)}}
	for _, o := range tb.b.SeenBy(side).Suggestions(side, battle.Tags(tb.b.InPlay(side))) {
		_, _, err := tb.b.Orders().Give(player, o, moment())
		tb.must(err)
	}
}

// playOnSuggestions has Ann take the bot's suggestions in every window, none of which may call anyone else.
func (tb *table) playOnSuggestions(seed int) {
	tb.Helper()
	for tb.b.Result == nil {
		if called := tb.b.Desk.Window.Holders(); !slices.Equal(called, []rules.UserID{"ann"}) {
			tb.Fatalf("“%s” calls %v", tb.b.Title(), called)
		}
		tb.suggest("ann", regiment.Attacker)
		rules.BuiltIn(tb.b.Close(turn.ByReady, battle.Moment{Dice: dicetest.Seeded(seed)}))
	}
}

func TestALanceBattleAgainstTheBotTakesTenWindows(t *testing.T) {
	var windows []int
	wins := 0
	for seed := range dicetest.Share(15, 100) {
		tb := lanceBattle(t, seed, setting{})
		tb.playOnSuggestions(seed)
		if tb.b.Desk.Windows > tb.b.Turn+1 {
			t.Errorf("seed %d: %d windows in %d turns", seed, tb.b.Desk.Windows, tb.b.Turn)
		}
		if tb.b.Result.Why.Cause == battle.TimeUp {
			t.Errorf("seed %d ran to the turn limit", seed)
		}
		if tb.b.Result.Winner == regiment.Attacker {
			wins++
		}
		windows = append(windows, tb.b.Desk.Windows)
	}
	slices.Sort(windows)
	t.Logf("the player won %d of %d; windows: %v", wins, len(windows), windows)
	if median := windows[len(windows)/2]; median > 10 {
		t.Errorf("the median is %d windows", median)
	}
}

// The battle is set up and fought to its end with no window between.
func BenchmarkBotAgainstBot(b *testing.B) {
	seed := 0
	for b.Loop() {
		seed++
		tb := lanceBattle(b, seed%60, setting{})
		rules.BuiltIn(tb.b.Finale().PlayOut(battle.Moment{Dice: dicetest.Seeded(seed % 60)}))
		if tb.b.Result == nil {
			b.Fatal("it is undecided")
		}
	}
}
