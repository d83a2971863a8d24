package battle_test

import (
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// tugWithBot is a game with no map and no orders given ahead, in which the bot pulls with one die.
type tugWithBot struct{ tug }

func (*tugWithBot) BotOrder() battle.Instruction { return pull{Dice: 1} }

func (*tugWithBot) Suggest(*battle.Battle, []*battle.Unit) []turn.Order { return nil }

func (*tugWithBot) Sites(*battle.Battle, regiment.Role, regiment.Ability, *battle.Unit) []battle.Place {
	return nil
}

func (*tugWithBot) Engaged(*battle.Battle, *battle.Unit) bool { return true }

func (*tugWithBot) Beaten(*battle.Battle, regiment.Role) bool { return false }

func (g *tugWithBot) SeenBy(*battle.Battle, []regiment.Role) battle.RuleSet { return new(*g) }

func tugAgainstBot(t *testing.T, game *tugWithBot) field {
	t.Helper()
	team := func(name string) battle.Entrant {
		return battle.Entrant{Force: battle.Force{Name: name}, Units: []battle.Unit{{Tag: "T1", Name: "Anchor"}}}
	}
	f := fight(t, battle.Terms{}, game, team("Red"), team("Blue"))
	f.Staff().Join("ann", regiment.Attacker, "")
	f.must(f.Staff().HandToBot(regiment.Defender))
	return f
}

func TestTheBotPlaysAnyRuleSetThatLetsIt(t *testing.T) {
	game := &tugWithBot{}
	f := tugAgainstBot(t, game)
	f.nextWindow(9, 2)
	f.nextWindow()
	// Red leads and pulls with no dice. Blue answers with one, and has no window for it.
	f.nextWindow(5)
	equal(t, "window", f.Title(), "Turn 1: second half (Red)")
	equal(t, "rope", game.Rope, 5)
}

func TestTurnsThatAskNobodyDoNotRunForEver(t *testing.T) {
	f := tugAgainstBot(t, &tugWithBot{tug{Asleep: true}})
	f.nextWindow()
	equal(t, "window", f.Title(), "Turn 10: end of turn")
}

func TestAFinishNeedsAVoiceForASideWhosePlayersAreAway(t *testing.T) {
	f := tugAgainstBot(t, &tugWithBot{})
	f.must(f.Staff().TakeOver(regiment.Defender))
	f.Staff().Join("bob", regiment.Defender, "")
	f.Staff().Join("cat", regiment.Defender, "")
	awaited := func(away turn.Leaves) (names string) {
		for _, user := range f.Finale().Awaited(away) {
			names += string(user) + " "
		}
		return names
	}
	equal(t, "all here", awaited(nil), "ann bob cat ")
	equal(t, "one away", awaited(turn.Leaves{"bob": {}}), "ann cat ")
	equal(t, "a deputy", awaited(turn.Leaves{"bob": {Deputy: "dan"}, "cat": {}}), "ann dan ")
	equal(t, "both away", awaited(turn.Leaves{"bob": {}, "cat": {}}), "ann gm ")
	f.Staff().Join("gm", regiment.Attacker, "")
	equal(t, "both away, against the gamemaster", awaited(turn.Leaves{"bob": {}, "cat": {}}), "ann bob cat gm ")
}
