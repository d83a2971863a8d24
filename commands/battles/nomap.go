package battles

import (
	"adjutant/commands/pages"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/nomap"
	"adjutant/rules/turn"
)

// NoMapRuleSet is for battles whose pieces are moved elsewhere.
func NoMapRuleSet() slash.RuleSet {
	return slash.RuleSet{
		Empty: func() battle.RuleSet { return &nomap.Game{} },
		Panel: pages.Layout{Page: writtenPage, Standing: writtenStanding, PlayersRoll: true},
		Orders: func(b *battle.Battle) []string {
			if b.Step.Name == battle.SetUp || b.Step.Who == battle.Referee {
				return nil
			}
			return []string{"/order write"}
		},
		Standing: func(c *slash.Command) slash.StandingReader {
			text := c.Text("text", "With no map: what to do when you give no order", turns.WrittenLength)
			return func(call *slash.Call, _ *battle.Battle, unit turn.Tag) ([]turn.Order, error) {
				if !text.Given(call) {
					return nil, nil
				}
				return []turn.Order{battle.NewOrder(unit, nomap.Written{Text: text.Get(call)})}, nil
			}
		},
	}
}
