package turns

import (
	"adjutant/commands/slash"
	"adjutant/rules"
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
