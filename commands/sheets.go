package commands

import (
	"adjutant/commands/campaign"
	"adjutant/commands/centurion"
	"adjutant/commands/cups"
	"adjutant/commands/game"
	"adjutant/commands/mechd20"
	"adjutant/commands/minis"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/store"
)

// Exporters has one for every kind of sheet. An export fails on a kind that has none.
func exporters() map[store.Kind]game.Exporter {
	known := map[store.Kind]game.Exporter{}
	for _, c := range append(game.BattleExporters(emptyRuleSets()), []game.Exporter{
		game.PartsExporter(),
		game.OpenExporter(centurion.Forces()),
		game.NewExporter(game.Forces(), game.Handling[force.Force]{Shown: game.AsItIs[force.Force], Trial: campaign.TryForce}),
		game.NewExporter(game.ImportedDesigns(), game.Handling[unit.Design]{Shown: game.AsItIs[unit.Design], Trial: campaign.TryDesign}),
		game.OpenExporter(game.ImportedTables()), game.OpenExporter(game.HouseRegiments()),
		game.OpenExporter(game.Events()),
		game.OpenExporter(game.OwnPaths()), game.OpenExporter(cups.Lists()),
		game.OpenExporter(mechd20.Decks()), game.OpenExporter(mechd20.Forces()),
		game.OpenExporter(game.RecurringEntries()),
		game.LifeExporter(), game.ClosedExporter(game.Cups()), game.CupOrderExporter(),
		game.CharacterExporter(),
		game.OpenExporter(minis.Platoons()),
	}...) {
		known[c.Kind] = c
	}
	return known
}
