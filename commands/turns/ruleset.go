package turns

import (
	"fmt"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
)

// AttachRules reads a loaded battle's state into its rule set.
func AttachRules(sets []slash.RuleSet, b *battle.Battle) (slash.RuleSet, error) {
	for _, s := range sets {
		if s.Name() == b.Field.Name() {
			return s, b.Attach(s.Empty())
		}
	}
	return slash.RuleSet{}, fmt.Errorf("no rule set is called %q", b.Field.Name())
}

// InBattleOf makes a handler of one that needs the channel's battle to be under one rule set, whose state it is given.
func InBattleOf[State any, Game interface {
	*State
	battle.RuleSet
}](run func(*slash.Call, *Battle, Game) (slash.Reply, error)) slash.Handler {
	return InBattle(func(call *slash.Call, f *Battle) (slash.Reply, error) {
		game, ok := f.Field.RuleSet().(Game)
		if !ok {
			return slash.Reply{}, rules.Refuse("That is for a battle started with rules:%s, and this one has rules:%s.", Game(new(State)).Profile().Name, f.Field.Name())
		}
		return run(call, f, game)
	})
}

// Credit adds the rule set's footer to a reply.
func (f *Battle) Credit(reply *slash.Reply) {
	if f.RuleSet.Footer != nil {
		reply.Footer = strings.TrimSpace(reply.Footer + " " + f.RuleSet.Footer(f.Battle))
	}
}
