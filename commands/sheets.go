package commands

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/almanac"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/store"
)

// exporters has one for every kind of sheet. An export, or forgetting someone, fails on a kind that has none.
func exporters(features []slash.Feature) map[store.Kind]game.Exporter {
	all := slices.Concat(game.Exporters(), almanac.Exporters(), referee.Exporters(emptyRuleSets()))
	for _, feature := range features {
		all = append(all, feature.Sheets...)
	}
	byKind := map[store.Kind]game.Exporter{}
	for _, exporter := range all {
		byKind[exporter.Kind] = exporter
	}
	return byKind
}
