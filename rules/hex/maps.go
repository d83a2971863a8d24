package hex

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/names"
)

//go:embed maps/*.board
var mapFiles embed.FS

// generatedPrefix begins the name of a map that dice make.
const generatedPrefix = "random"

// BuiltInMaps names the maps that ship with the bot.
func BuiltInMaps() []string {
	var all []string
	for _, file := range rules.BuiltIn(fs.Glob(mapFiles, "maps/*.board")) {
		all = append(all, strings.TrimSuffix(path.Base(file), ".board"))
	}
	return all
}

// MapNames lists all that Map accepts: the built-in maps, then the generated kinds.
func MapNames() []string {
	all := append(BuiltInMaps(), generatedPrefix)
	for _, land := range landscapes() {
		all = append(all, generatedPrefix+"-"+land.Name)
	}
	return append(all, generatedPrefix+"-large")
}

// Map gives a built-in map or generates one, and its full name.
func Map(typed string, r dice.Roller) (board *Board, name string, err error) {
	if names.Same(typed, "generated") {
		typed = generatedPrefix
	}
	name, err = names.Among("map", MapNames()).Find(typed)
	if err != nil {
		return nil, "", err
	}
	if kind, generated := strings.CutPrefix(name, generatedPrefix); generated {
		return generate(strings.TrimPrefix(kind, "-"), r), name, nil
	}
	board, _, err = ReadBoard(rules.BuiltIn(mapFiles.ReadFile("maps/" + name + ".board")))
	return board, name, err
}
