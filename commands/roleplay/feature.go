// Package roleplay has the commands for playing in character: speech, portraits, scenes and notes.
package roleplay

import (
	"adjutant/commands/game"
	"adjutant/commands/portraits"
	"adjutant/commands/slash"
	"adjutant/rules/roleplay"
)

// Feature is speech, scenes and notes.
func Feature() slash.Feature {
	return slash.Feature{
		Name: "Role-play",
		Commands: []*slash.Command{
			sayCommand(),
			slash.Group("character", "", portraitCommand()),
			slash.Group("scene", "Open a scene, and ask for checks in it", sceneOpen(), sceneCheck(), sceneEnd()),
			slash.Group("note", "Handouts and private notes", noteWrite(), noteShow(), noteShare(), noteDelete()),
		},
		Taps: []*slash.Command{
			slash.Group("scene", "", sceneRoll()),
			slash.Group("note", "", noteEdit()),
		},
		Facts:  roleplay.Facts(),
		Sheets: []game.Exporter{portraits.Exporter(), sceneExporter(), game.OpenExporter(game.Notes())},
	}
}
