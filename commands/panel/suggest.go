package panel

import (
	"slices"

	"adjutant/commands/pages"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/words"
)

// This file has what the bot can do for a player.

// suggest fills in the bot's best orders for the asker's units that have none, or for all of them if each has some.
func (p *panel) suggest() []pages.Offer {
	units, err := p.b.Staff().ToSuggest(p.viewer(), p.b.Handle.Away())
	if err != nil || !p.b.HasBot() || !slices.ContainsFunc(units, p.acts) {
		return nil
	}
	// Only where overrunning is a choice may the bot have nothing to say.
	if p.b.Step.Who == battle.Overrunners && len(p.b.Suggestions(units[0].Side, battle.Tags(units))) == 0 {
		return nil
	}
	return []pages.Offer{{Label: "Suggest", Main: p.owes(), Do: func([]string) ([]words.Text, error) {
		outcome, _, err := p.b.Handle.Orders().Suggest()
		if err != nil {
			return nil, err
		}
		var lines []words.Text
		for _, line := range outcome.Lines {
			// The home page lists the orders themselves.
			if _, isOrder := rules.FactOf[battle.OrderSealed](line); !isOrder {
				lines = append(lines, line.Words(p.call.Names()))
			}
		}
		lines = append(lines, words.Plain("The bot's orders for %s are sealed. Change any, or tap Ready.", rules.AllOf(battle.Tags(units))))
		return lines, p.b.Refresh(p.call)
	}}}
}

func (s side) finish() pages.Page {
	user := s.call.User.ID
	if !s.View.HasBot() || !slices.Contains(s.View.Finale().Awaited(s.b.Handle.Away()), user) {
		return pages.Page{}
	}
	return pages.Page{
		Lines:   words.Lines("Once all players agree, the bot plays the battle to its end. Damage and losses count as in any turn."),
		Buttons: []pages.Offer{{Label: "Agree to finish", Command: "battle finish"}},
	}
}
