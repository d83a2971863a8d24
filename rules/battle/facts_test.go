package battle_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/nomap"
	"adjutant/rules/turn"
)

func TestAStoredLogIsWordedWithTodaysNames(t *testing.T) {
	f := skirmish(t, "", 4, "", 4)
	f.nextTurn(6, 5, 1, 2)
	f.must(f.give(battle.NewOrder("B1", nomap.Written{Text: "gm, take the ford"})))
	report, err := f.Close(turn.ByGamemaster, moment())
	f.must(err)
	var log []rules.Event
	f.must(json.Unmarshal(rules.BuiltIn(json.Marshal(report.Log)), &log))

	names := rules.Names{
		People: func(rules.UserID) string { return "Ann" },
		Facts:  rules.NewCatalogue(slices.Concat(battle.Facts(), nomap.Facts(), battle.OrderFacts(&nomap.Game{}))...),
	}
	var lines []string
	for _, e := range log {
		lines = append(lines, e.Words(names).String())
	}
	equal(t, "log", lines, []string{"Turn 1: movement (Blue)", "Ann for Blue: B1: gm, take the ford"})
}

func TestAnOrderIsStoredWithoutItsWords(t *testing.T) {
	f := tugOfWar(t)
	o := battle.NewOrder("T1", pull{Dice: 3})
	equal(t, "words", f.Field.Quote(o), "T1: pull with 3")
	if stored := string(rules.BuiltIn(json.Marshal(o))); strings.Contains(stored, "pull with") {
		t.Errorf("the order is stored as %s", stored)
	}
}

func TestAnOrderThatTheRuleSetCannotWordIsNotKept(t *testing.T) {
	f := tugOfWar(t)
	_, err := f.Orders().Stand(f.gamemaster(), battle.NewOrder("T1", nomap.Written{Text: "heave"}), moment())
	refused(t, err, "no form")
}

func TestAResultOfFormat1KeepsItsReason(t *testing.T) {
	f := tugOfWar(t)
	f.must(json.Unmarshal([]byte(`{"winner": "defender", "why": "the line has held for 8 turns"}`), &f.Result))
	equal(t, "verdict", f.stored().Verdict().String(), "Blue (defender) wins: the line has held for 8 turns.")
}
