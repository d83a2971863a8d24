package battletech

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// againstBot has Ann play Red, and the bot Blue.
func againstBot(t *testing.T, s setting) *table {
	tb := newTable(t, s)
	tb.b.Staff().Join("ann", regiment.Attacker, "")
	tb.must(tb.b.Staff().HandToBot(regiment.Defender))
	return tb
}

func TestNoWindowWaitsForTheBot(t *testing.T) {
	regiments := regiment.BuiltIn().All()
	for seed := range dicetest.Share(6, 120) {
		scenario := regiment.Scenarios()[seed%6]
		pace := battle.Paces()[(seed+seed/6)%4]
		t.Run(fmt.Sprint(seed, " ", scenario, " ", pace), func(t *testing.T) {
			red, blue := regiments[seed%len(regiments)].Name, regiments[(7*seed+3)%len(regiments)].Name
			lanceBattle(t, seed, setting{scenario: scenario, pace: pace, redRegiment: red, blueRegiment: blue}).playOnSuggestions(seed)
		})
	}
}

func TestTheBotMovesBeforeTheWindowOnlyIfItLostTheInitiative(t *testing.T) {
	for _, c := range []struct {
		faces []int
		moved bool
	}{{[]int{6, 6, 1, 1}, true}, {[]int{1, 1, 6, 6}, false}} {
		tb := againstBot(t, setting{red: []string{"Ensign"}, blue: []string{"Terrier"}, pace: battle.Post})
		tb.deadline(c.faces...)
		if moved := tb.piece("B1").Move.Hexes > 0; moved != c.moved || tb.b.Step.Name != battle.WholeTurn {
			t.Errorf("with %v, moved is %t in “%s”", c.faces, moved, tb.b.Title())
		}
	}
}

func TestTheGamemasterOrdersTheBotsUnitInTheEnemysWindow(t *testing.T) {
	for _, pace := range []battle.Pace{battle.Post, battle.BySides, battle.Sealed} {
		tb := againstBot(t, setting{red: []string{"Ensign 0917 N"}, blue: []string{"Terrier 0903 S"}, pace: pace})
		tb.begin(1, 1, 6, 6)
		tb.order("B1", TypedMove{Path: "F1"})
		tb.deadline(1, 1, 6, 6)
		tb.stands("B1", "0904 S")
	}
}

// In each scenario, a lance should achieve its side's aim against a lone 'Mech that stands still.
func TestTheBotWinsEachScenarioFromEitherSide(t *testing.T) {
	causes := map[regiment.Scenario]battle.Cause{
		regiment.Breakthrough: battle.Escaped, regiment.Chase: battle.Escaped, regiment.Extraction: battle.CarriedOff,
	}
	for _, scenario := range regiment.Scenarios() {
		for _, side := range battle.Roles() {
			s := setting{red: []string{"Terrier", "Ensign", "Plover", "Provost"}, blue: []string{"Barbican 0101 N"}, scenario: scenario}
			if side == regiment.Defender {
				s.red, s.blue = []string{"Barbican 0117 N"}, s.red
			}
			tb := newTable(t, s)
			tb.must(tb.b.Staff().HandToBot(side))
			tb.begin()
			for tb.b.Result == nil {
				rules.BuiltIn(tb.b.Close(turn.ByGamemaster, moment()))
			}
			cause, has := causes[scenario]
			if result := tb.b.Result; result.Winner != side || has && side == regiment.Attacker && result.Why.Cause != cause {
				t.Errorf("%s as %s: %s", scenario, side, tb.b.Verdict())
			}
		}
	}
}

func TestADefenderStaysOnTheObjective(t *testing.T) {
	tb := againstBot(t, setting{red: []string{"Plover"}, blue: []string{"Ensign", "Barbican"}, scenario: regiment.Extraction, pace: battle.Post})
	// The map is 16 wide, and the objective lies in the middle of the fourth row.
	tb.says(tb.game.Scores(tb.b)[0].Task(), "the objective, at 0804,")
	for tb.b.Turn < 4 {
		tb.deadline()
		if p := tb.piece("B2"); p.At != at("0804") {
			t.Fatalf("in turn %d the heaviest defender is in %s", tb.b.Turn, p.At)
		}
	}
}

func TestDefendersFireAtTheCarrierFirst(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Ensign 0908 N", "Ensign 1009 N"}, blue: []string{"Provost 0905 S"}, scenario: regiment.Extraction})
	tb.game.Carrier = "A2"
	tb.says(tb.deadline(), "B1 fires at A2")
}

func TestTheBotBreaksOnlyWhenTheFightIsLost(t *testing.T) {
	for lost, breaks := range []bool{false, false, true} {
		lance := []string{"Ensign", "Ensign", "Ensign"}
		tb := againstBot(t, setting{red: lance, blue: lance, pace: battle.Post})
		tb.deadline()
		// One of three is less than the 40% that shakes a side. With two gone it has a ninth of the enemy's might.
		for _, u := range tb.b.UnitsOf(regiment.Defender)[:lost] {
			tb.b.Remove(u, battle.Destroyed, "")
		}
		if log := tb.deadline(); strings.Contains(log, "Blue breaks.") != breaks {
			t.Fatalf("with %d lost:\n%s", lost, log)
		}
		for breaks && tb.b.Result == nil && tb.b.Turn < 6 {
			tb.deadline()
		}
		if breaks && (tb.b.Result == nil || tb.b.Unit("B3").State != battle.Withdrawn) {
			t.Errorf("with %d lost, B3 is %s in turn %d", lost, tb.b.Unit("B3").State, tb.b.Turn)
		}
	}
}

func TestOnlyStancesForEveryUnitHandASideToTheBot(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Ensign"}, blue: []string{"Ensign", "Dray"}})
	tb.b.Defender.Control = battle.ByOrders
	for _, step := range []struct {
		order turn.Order
		plays bool
	}{
		{battle.NewOrder("B1", Standing{Stance: Hold}), false},
		{battle.NewOrder("B2", AutoEject{Policy: combat.NeverEject}), false},
		{battle.NewOrder("B2", Standing{Stance: Advance}), true},
	} {
		rules.BuiltIn(tb.b.Orders().Stand(tb.gm, step.order, moment()))
		if tb.b.BotPlays(regiment.Defender) != step.plays || tb.b.SeenBy().BotPlays(regiment.Defender) != step.plays {
			t.Errorf("after %s for %s, want %t", step.order.Kind, step.order.Unit, step.plays)
		}
	}
}

func TestSuggestionsServeMixedForces(t *testing.T) {
	mixed := []string{"Drover", "Skiff", "Midge", "Limber", "Cadre Rifle", "Cavalier", "Ensign+Rotary AC/5+Hatchet"}
	for seed := range dicetest.Share(1, 60) {
		tb := againstBot(t, setting{red: mixed, blue: mixed, scenario: regiment.Scenarios()[seed%6], pace: battle.Paces()[seed/6%4]})
		tb.playOnSuggestions(seed)
	}
}

func TestTheBotSetsItselfUpInSecret(t *testing.T) {
	tb := againstBot(t, setting{
		red: []string{"Ensign"}, blue: []string{"Ensign", "Dray", "Provost", "Terrier"}, blueRegiment: "3rd FedCom RCT",
		hexes: []string{"0604 0 woods:1", "0805 0 woods:2", "1004 0 woods:1", "1106 0 woods:1"},
	})
	log := tb.deadline()
	mines := tb.b.Defender.Places(regiment.Minefields)
	hidden := slices.DeleteFunc(tb.b.InPlay(regiment.Defender), func(u *battle.Unit) bool { return u.Hidden == "" })
	if len(mines) == 0 || len(hidden) == 0 {
		t.Fatalf("mines in %v, and %d hidden:\n%s", mines, len(hidden), log)
	}
	for line := range strings.Lines(log) {
		if !strings.HasPrefix(line, "(secret)") {
			tb.lacks(line, string(hidden[0].Hidden), "minefield", "which place")
		}
	}
}

func TestSuggestionsRestOnNoSecret(t *testing.T) {
	suggested := func(hiding string) string {
		tb := newTable(t, setting{red: []string{"Ensign", "Dray"}, blue: []string{"Cadre Rifle", "Ensign"}, scenario: regiment.HideAndSeek, pace: battle.Post})
		tb.must(tb.b.Setup().Hide(tb.b.Unit("B1"), hiding))
		tb.deadline(1, 1, 6, 6)
		tb.order("B2", TypedMove{Path: "go to " + hiding[:2] + "08"})
		return string(rules.BuiltIn(json.Marshal(tb.b.Suggestions(regiment.Attacker, []turn.Tag{"A1", "A2"}))))
	}
	if west, east := suggested("0206"), suggested("1406"); west != east || !strings.Contains(west, `"move"`) {
		t.Errorf("%s\n%s", west, east)
	}
}
