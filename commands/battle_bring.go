package commands

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
)

func fightIndex(running []*fight) *names.Index[*fight] {
	return names.NewIndex("battle", running, func(f *fight) []string { return []string{f.Name} })
}

// refuseIfFoughtHere keeps a channel to one battle, since orders name none.
func refuseIfFoughtHere(o *order, running []*fight) error {
	if i := slices.IndexFunc(running, func(f *fight) bool { return f.sheet.value.Channel == o.request.Channel }); i >= 0 {
		return rules.Refuse("%s is being fought here. Give each battle a thread of its own, or use /battle end first.", running[i].Name)
	}
	return nil
}

func battleBringCommand() *Command {
	c := newOrder("bring", "Move a battle that is on to this channel or thread", gamemasters)
	name := c.text("battle", "Its name", searchLength).required().completedBy(func(o *order, typed string) ([]string, error) {
		running, err := everyFight(o)
		if err != nil {
			return nil, err
		}
		return fightIndex(running).Suggest(typed, maxSuggestions), nil
	})
	return c.does(func(o *order) (Reply, error) {
		running, err := everyFight(o)
		if err != nil {
			return Reply{}, err
		}
		f, err := fightIndex(running).Find(name.get(o))
		if err != nil {
			return Reply{}, err
		}
		if err := refuseIfFoughtHere(o, running); err != nil {
			return Reply{}, err
		}
		if err := f.leaveBlockedChannel(o); err != nil {
			return Reply{}, err
		}
		left := Reply{Title: f.statusTitle(), Lines: []Text{plain("A gamemaster has moved it to another channel or thread.")}}
		if err := o.keepCurrent(f.Key, f.sheet.value.Channel, left); err != nil {
			return Reply{}, err
		}
		f.sheet.value.Channel, f.shown = o.request.Channel, ""
		reply := say(bold("%s", f.Name).plain(" goes on here."))
		f.summon(o, &reply)
		return f.announce(o, reply)
	})
}

// crowdedBattles tells an importer that the battles of several threads have arrived in one channel.
func crowdedBattles(o *order) ([]Text, error) {
	running, err := everyFight(o)
	if err != nil || len(running) < 2 {
		return nil, err
	}
	var others []string
	for _, f := range running[1:] {
		others = append(others, f.Name)
	}
	return []Text{plain("Orders given here go to %s. Make a thread for each other battle (%s), and use ", running[0].Name, rules.AllOf(others)).
		code("/battle bring").plain(" in it.")}, nil
}
