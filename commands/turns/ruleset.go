package turns

import (
	"slices"
	"strings"

	"adjutant/rules/battletech"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/words"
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

// Illustrate adds the pictures that everyone may see. They show any events that the reply tells of.
func (b *Battle) Illustrate(reply *slash.Reply, told ...rules.Event) {
	b.IllustrateView(reply, b.Public, rules.Viewer{}, told...)
}

// IllustrateView adds the pictures of one viewer's view.
func (b *Battle) IllustrateView(reply *slash.Reply, view *battle.Battle, v rules.Viewer, told ...rules.Event) {
	if b.RuleSet.Picture != nil {
		reply.Pictures = append(reply.Pictures, b.RuleSet.Picture(view, v, told)...)
	}
}

// tell words what an operation did. A line that would come again straight away is counted instead.
func (b *Battle) tell(call *slash.Call, events []rules.Event) (told []words.Text) {
	var lines []words.Text
	if b.RuleSet.Tell != nil {
		lines = b.RuleSet.Tell(b.Public, events, call.Names())
	} else {
		for _, event := range events {
			lines = append(lines, event.Words(call.Names()))
		}
	}
	for len(lines) > 0 {
		line, times := lines[0], 1
		for times < len(lines) && slices.Equal(lines[times], line) {
			times++
		}
		if times > 1 {
			line = line.Plain(" (×%d)", times)
		}
		told, lines = append(told, line), lines[times:]
	}
	return told
}

// PostReplay follows a battle's end with its animation, if the rule set has one.
func (b *Battle) PostReplay(call *slash.Call) error {
	if b.RuleSet.Replay == nil {
		return nil
	}
	log, err := b.Handle.PublicLog()
	if err != nil {
		return err
	}
	film := b.RuleSet.Replay(b.Public, log)
	if len(film) == 0 {
		return nil
	}
	return call.Post(b.Handle.Channel(), slash.Reply{Title: "Replay of " + b.Name, Pictures: film})
}

// GameOf gives the BattleTech map of a view, or nil for a battle under other rules.
func GameOf(view *battle.Battle) *battletech.Game {
	onMap, _ := view.Field.RuleSet().(*battletech.Game)
	return onMap
}
