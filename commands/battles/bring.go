package battles

import (
	"slices"

	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func battleIndex(running []*turns.Battle) *names.Index[*turns.Battle] {
	return names.NewIndex("battle", running, func(f *turns.Battle) []string { return []string{f.Name} })
}

// refuseIfFoughtHere keeps a channel to one battle, since orders name none.
func refuseIfFoughtHere(call *slash.Call, running []*turns.Battle) error {
	if i := slices.IndexFunc(running, func(f *turns.Battle) bool { return f.Sheet.Value.Channel == call.Request.Channel }); i >= 0 {
		return rules.Refuse("%s is being fought here. Give each battle a thread of its own, or use /battle end first.", running[i].Name)
	}
	return nil
}

func battleBringCommand() *slash.Command {
	c := slash.NewOrder("bring", "Move a battle that is on to this channel or thread", slash.Gamemasters).Public()
	name := c.Text("battle", "Its name", slash.SearchLength).Required().CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		running, err := turns.EveryBattle(call)
		if err != nil {
			return nil, err
		}
		return battleIndex(running).Suggest(typed, slash.MaxSuggestions), nil
	})
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		running, err := turns.EveryBattle(call)
		if err != nil {
			return slash.Reply{}, err
		}
		f, err := battleIndex(running).Find(name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := refuseIfFoughtHere(call, running); err != nil {
			return slash.Reply{}, err
		}
		if err := f.LeaveBlockedChannel(call); err != nil {
			return slash.Reply{}, err
		}
		left := slash.Reply{Title: f.StatusTitle(), Lines: []words.Text{words.Plain("A gamemaster has moved it to another channel or thread.")}}
		if err := call.KeepCurrent(f.Key, f.Sheet.Value.Channel, left); err != nil {
			return slash.Reply{}, err
		}
		f.Sheet.Value.Channel, f.Shown = call.Request.Channel, ""
		reply := slash.Say(words.Bold("%s", f.Name).Plain(" goes on here."))
		f.Summon(call, &reply)
		return f.Announce(call, reply)
	})
}
