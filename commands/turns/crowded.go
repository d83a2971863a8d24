package turns

import (
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/words"
)

// CrowdedBattles tells an importer that the battles of several threads have arrived in one channel.
func CrowdedBattles(call *slash.Call) ([]words.Text, error) {
	running, err := EveryBattle(call)
	if err != nil || len(running) < 2 {
		return nil, err
	}
	var others []string
	for _, b := range running[1:] {
		others = append(others, b.Name)
	}
	line := words.Plain("Orders given here go to %s. Make a thread for each other battle (%s), and use ",
		running[0].Name, rules.AllOf(others))
	return []words.Text{line.Code("/battle bring").Plain(" in it.")}, nil
}

// GameOf gives the BattleTech map of a view, or nil for a battle under other rules.
func GameOf(view *battle.Battle) *battletech.Game {
	game, _ := view.Field.RuleSet().(*battletech.Game)
	return game
}
