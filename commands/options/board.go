package options

import (
	"path"
	"slices"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/names"
)

// HexMap is the options of /battle start that give a map of hexes: its name, or a file.
type HexMap struct {
	name slash.Input[string]
	file slash.Input[slash.File]
}

// DeclareHexMap adds the file to the shared map: option.
func DeclareHexMap(c *slash.Command, mapName slash.Input[string]) HexMap {
	return HexMap{name: mapName, file: c.SharedFile("board", "A MegaMek .board file, in place of map", hex.MaxFileSize)}
}

// CompleteHexMap suggests the built-in and generated maps.
func CompleteHexMap(_ *slash.Call, typed string) ([]string, error) {
	return names.Among("map", hex.MapNames()).Suggest(typed, slash.MaxSuggestions-1), nil
}

// Given reports whether the options ask for a map.
func (m HexMap) Given(call *slash.Call) bool {
	return m.file.Given(call) || !names.Same(m.name.Or(call, "none"), "none")
}

// Read gives the map that is Given, with its name and what was doubtful in its file. A generated one is noted in the battle's conditions.
func (m HexMap) Read(call *slash.Call, b *battle.Battle) (board *hex.Board, name string, warnings []string, err error) {
	switch {
	case m.file.Given(call) && m.name.Given(call):
		return nil, "", nil, rules.Refuse("Give map: or board:, not both.")
	case m.file.Given(call):
		file := m.file.Get(call)
		board, warnings, err = hex.ReadBoard(file.Data)
		return board, rules.Excerpt(strings.TrimSuffix(file.Name, path.Ext(file.Name)), slash.NameLength), warnings, err
	}
	board, name, err = hex.Map(m.name.Get(call), call.DiceFor("%s", b.DiceLabel()).For("map"))
	if err == nil && !slices.Contains(hex.BuiltInMaps(), name) {
		b.Conditions, err = b.Conditions.With("random maps")
	}
	return board, name, nil, err
}
