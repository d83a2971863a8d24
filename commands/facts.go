package commands

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/almanac"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/nomap"
	"adjutant/rules/tactics"
)

// catalogue lists every kind of fact that a journal can hold.
func catalogue(features []slash.Feature) rules.Catalogue {
	facts := slices.Concat(
		aftermath.Facts(),
		battle.Facts(),
		campaign.Facts(),
		combat.Facts(),
		dice.Facts(),
		game.Facts(),
		almanac.Facts(),
		nomap.Facts(),
		tactics.Facts(),
	)
	for _, feature := range features {
		facts = append(facts, feature.Facts...)
	}
	for _, ruleSet := range ruleSets() {
		facts = append(facts, battle.OrderFacts(ruleSet.Empty())...)
	}
	return rules.NewCatalogue(facts...)
}
