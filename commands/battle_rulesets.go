package commands

import (
	"fmt"
	"strings"

	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/nomap"
)

// ruleSet is how the commands reach one battle.RuleSet. Only empty is required.
// Its orders are commands of its own topic, which use under and fight.seal.
type ruleSet struct {
	// empty gives the rule set with no state.
	empty func() battle.RuleSet
	// opening declares the rule set's own options on /battle start. The map: option is shared.
	opening func(c *Command, mapName option[string]) battleOpening
	// maps suggests values for map:.
	maps completer
	// muster and forces find and suggest the rule set's own kind of force, if it has one.
	muster func(o *order, typed string) (battle.Entrant, error)
	forces completer
	// standing declares the rule set's own options on /order standing, and gives the way to read them.
	standing func(c *Command) standingReader
	// orders names the commands that give the open window's orders, if they are not under /order.
	orders func(b *battle.Battle) []string
	// show adds to /battle show what a viewer may see beyond their own side's units.
	show func(b *battle.Battle, v rules.Viewer, reply *Reply)
	// footer names the house figures that the battle rests on, under each report and /battle show.
	footer func(b *battle.Battle) string
	// brief adds to the briefing, which is public.
	brief func(b *battle.Battle, reply *Reply)
	// picture draws the battle as a viewer sees it: the whole first, then any close-ups.
	picture func(b *battle.Battle, v rules.Viewer) []picture.Drawing
	// ended is called once the battle has ended, and may add to the announcement.
	ended func(o *order, b *battle.Battle, reply *Reply) error
}

// battleOpening is a rule set's part in /battle start.
type battleOpening struct {
	// chosen, if set, reports whether the options ask for this rule set without naming it.
	chosen func(o *order) bool
	// prepare fills in the rule set's state once the forces are mustered.
	prepare func(o *order, b *battle.Battle) error
}

// standingReader gives the standing orders that the options ask for, for a unit or with no tag for all.
type standingReader func(o *order, b *battle.Battle, unit battle.Tag) ([]battle.Order, error)

// ruleSets lists the rule sets, the default first.
func ruleSets() []ruleSet {
	return []ruleSet{
		noMapRules(),
		battleTechRules(),
		minisRules(),
		d20Rules(),
		centurionRules(),
	}
}

func (s ruleSet) name() string { return s.empty().Profile().Name }

// attachRules reads a loaded battle's state into its rule set.
func attachRules(b *battle.Battle) (ruleSet, error) {
	for _, s := range ruleSets() {
		if s.name() == b.Field.Name() {
			return s, b.Attach(s.empty())
		}
	}
	return ruleSet{}, fmt.Errorf("no rule set is called %q", b.Field.Name())
}

// under makes a handler of one that needs the channel's battle to be under one rule set, whose state it is given.
func under[State any, Game interface {
	*State
	battle.RuleSet
}](run func(*order, *fight, Game) (Reply, error)) handler {
	return inBattle(func(o *order, f *fight) (Reply, error) {
		game, ok := f.Field.RuleSet().(Game)
		if !ok {
			return Reply{}, rules.Refuse("That is for a battle started with rules:%s, and this one has rules:%s.", Game(new(State)).Profile().Name, f.Field.Name())
		}
		return run(o, f, game)
	})
}

// credit adds the rule set's footer to a reply.
func (f *fight) credit(reply *Reply) {
	if f.rules.footer != nil {
		reply.Footer = strings.TrimSpace(reply.Footer + " " + f.rules.footer(f.Battle))
	}
}

func noMapRules() ruleSet {
	return ruleSet{
		empty: func() battle.RuleSet { return &nomap.Game{} },
		orders: func(b *battle.Battle) []string {
			if b.Step.Name == battle.SetUp || b.Step.Who == battle.Referee {
				return nil
			}
			return []string{"/order write"}
		},
		standing: func(c *Command) standingReader {
			text := c.text("text", "With no map: what to do when you give no order", writtenLength)
			return func(o *order, _ *battle.Battle, unit battle.Tag) ([]battle.Order, error) {
				if !text.given(o) {
					return nil, nil
				}
				return []battle.Order{battle.NewOrder(unit, nomap.Written{Text: text.get(o)})}, nil
			}
		},
	}
}
