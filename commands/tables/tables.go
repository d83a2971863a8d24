// Package tables is what the commands of the games on a measured table share: choosing its layout, and finding places on it.
package tables

import (
	"path"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/table"
)

// Maps suggests the layouts of a scale, for map:.
func Maps(scale table.Scale) slash.Completer {
	return func(_ *slash.Call, typed string) ([]string, error) {
		return names.Among("map", scale.Names()).Suggest(typed, slash.MaxSuggestions), nil
	}
}

// Choice holds the options of /battle start that give a table its layout.
type Choice struct {
	scale   table.Scale
	mapName slash.Input[string]
	file    slash.Input[slash.File]
}

// Declare adds layout: to /battle start, unless another game has.
func Declare(c *slash.Command, mapName slash.Input[string], scale table.Scale) Choice {
	return Choice{scale, mapName, c.SharedFile("layout", "28mm or Centurion: a layout file, in place of map", table.MaxFileSize)}
}

// Layout gives the layout that was asked for. It is nil for a battle on a real table.
func (c Choice) Layout(call *slash.Call, b *battle.Battle) (*table.Layout, error) {
	switch {
	case c.file.Given(call) && c.mapName.Given(call):
		return nil, rules.Refuse("Give map: or layout:, not both.")
	case c.file.Given(call):
		file := c.file.Get(call)
		return table.Read(file.Data, strings.TrimSuffix(file.Name, path.Ext(file.Name)), c.scale)
	case names.Same(c.mapName.Or(call, "none"), "none"):
		return nil, nil
	}
	l, err := c.scale.Layout(c.mapName.Get(call), call.DiceFor("%s", b.DiceLabel()).For("map"))
	if err == nil && strings.HasPrefix(l.Name, "random") {
		b.Conditions, err = b.Conditions.With("random maps")
	}
	return l, err
}

// SuggestPlaces completes a place with the squares that begin as typed, and the named features.
func SuggestPlaces(l *table.Layout, typed string) []string {
	if l == nil {
		return nil
	}
	places := l.Landmarks().Suggest(typed, slash.MaxSuggestions/2)
	for _, square := range l.Squares() {
		if typed != "" && len(places) < slash.MaxSuggestions && strings.HasPrefix(square.String(), strings.ToUpper(typed)) {
			places = append(places, square.String())
		}
	}
	return places
}
