package battles

import (
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func battleIndex(running []*turns.Battle) *names.Index[*turns.Battle] {
	return names.NewIndex("battle", running, func(b *turns.Battle) []string { return []string{b.Name} })
}

func bringCommand() *slash.Command {
	c := slash.NewOrder("bring", "Move a battle that is on to this channel or thread", slash.Gamemasters).Public()
	name := c.Text("battle", "Its name", slash.SearchLength).Required().CompletedBy(completeRunning)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		running, err := turns.EveryBattle(call)
		if err != nil {
			return slash.Reply{}, err
		}
		b, err := battleIndex(running).Find(name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := referee.RefuseIfFoughtHere(call.Session); err != nil {
			return slash.Reply{}, err
		}
		if err := replaceStatus(call, b, words.Plain("A gamemaster has moved it to another channel or thread.")); err != nil {
			return slash.Reply{}, err
		}
		outcome, err := b.Handle.Clock().Bring()
		if err != nil {
			return slash.Reply{}, err
		}
		return announceAndSummon(call, b, outcome)
	})
}

func completeRunning(call *slash.Call, typed string) ([]string, error) {
	running, err := turns.EveryBattle(call)
	return battleIndex(running).Suggest(typed, slash.MaxSuggestions), err
}
