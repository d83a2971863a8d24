package turns

import (
	"strings"

	"adjutant/rules/battletech"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
)

// InBattleOf makes a handler of one that needs the channel's battle to be under one rule set.
// It is given that rule set's state, as the asker sees it.
func InBattleOf[State any, Game interface {
	*State
	battle.RuleSet
}](run func(*slash.Call, *Battle, Game) (slash.Reply, error)) slash.Handler {
	return InBattle(func(call *slash.Call, b *Battle) (slash.Reply, error) {
		game, ok := b.Field.RuleSet().(Game)
		if !ok {
			return slash.Reply{}, rules.Refuse("That is for a battle started with rules:%s, and this one has rules:%s.",
				Game(new(State)).Profile().Name, b.Field.Name())
		}
		return run(call, b, game)
	})
}

// Credit adds the rule set's footer to a reply.
func (b *Battle) Credit(reply *slash.Reply) {
	if b.RuleSet.Footer != nil {
		reply.Footer = strings.TrimSpace(reply.Footer + " " + b.RuleSet.Footer(b.Public))
	}
}

// Illustrate adds the pictures that everyone may see.
func (b *Battle) Illustrate(reply *slash.Reply) { b.IllustrateView(reply, b.Public, rules.Viewer{}) }

// IllustrateView adds the pictures of one viewer's view.
func (b *Battle) IllustrateView(reply *slash.Reply, view *battle.Battle, v rules.Viewer) {
	if b.RuleSet.Picture != nil {
		reply.Pictures = append(reply.Pictures, b.RuleSet.Picture(view, v)...)
	}
}

// GameOf gives the BattleTech map of a view, or nil for a battle under other rules.
func GameOf(view *battle.Battle) *battletech.Game {
	onMap, _ := view.Field.RuleSet().(*battletech.Game)
	return onMap
}
