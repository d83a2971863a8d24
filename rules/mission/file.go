package mission

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// LargestFile bounds a mission's file.
const LargestFile = 32 << 10

// Read decodes and checks a mission's file.
func Read(file []byte) (Mission, error) {
	if len(file) > LargestFile {
		return Mission{}, rules.Refuse("A mission's file can be at most %d KB.", LargestFile>>10)
	}
	m, err := datafile.Decode[Mission](file)
	if err != nil {
		return m, err
	}
	return m.Checked()
}

// Write gives the file that Read takes.
func Write(m Mission) ([]byte, error) { return writeYAML(m) }

// ReadSide decodes one side's part, as WriteSide gives it. It is checked with its mission.
func ReadSide(text string) (Side, error) { return datafile.Decode[Side]([]byte(text)) }

// WriteSide gives one side's part of a file.
func WriteSide(side Side) (string, error) {
	file, err := writeYAML(side)
	return string(file), err
}

func writeYAML[T any](value T) ([]byte, error) {
	onOneLine := func(places Places) ([]byte, error) { return datafile.WriteText(places.joined()) }
	return datafile.Write(value, yaml.IndentSequence(true), yaml.CustomMarshaler(onOneLine))
}

func (places Places) joined() string {
	texts := make([]string, len(places))
	for i, place := range places {
		texts[i] = string(place)
	}
	return strings.Join(texts, ", ")
}

//go:embed data/*.yaml
var files embed.FS

var builtIn = sync.OnceValue(func() (all []Mission) {
	for _, name := range rules.BuiltIn(fs.Glob(files, "data/*.yaml")) {
		for _, m := range rules.BuiltIn(datafile.Decode[[]Mission](rules.BuiltIn(files.ReadFile(name)))) {
			all = append(all, m.tidied().withDefaults())
		}
	}
	return all
})

// BuiltIn lists the missions that ship with the bot, each a copy that may be changed. The first six are the scenarios.
func BuiltIn() []Mission {
	all := slices.Clone(builtIn())
	for i, m := range all {
		all[i] = m.Clone()
	}
	return all
}

// Index finds missions by name.
func Index(all []Mission) *names.Index[Mission] {
	return names.NewIndex("mission", all, func(m Mission) []string { return []string{m.Name} })
}

var bare = sync.OnceValue(func() map[regiment.Scenario]*Mission {
	all := map[regiment.Scenario]*Mission{}
	for _, scenario := range regiment.Scenarios() {
		full, _ := Index(builtIn()).Exact(string(scenario))
		m := &Mission{Name: full.Name, Scenario: scenario}
		for _, role := range roles() {
			side := m.Side(role)
			side.Deploys = full.Side(role).Deploys
			for _, o := range full.Side(role).Objectives {
				side.Objectives = append(side.Objectives, Objective{Goal: o.Goal, At: o.At, Edge: o.Edge})
			}
		}
		all[scenario] = m
	}
	return all
})

// Bare gives a scenario as it is fought on any map, to be read and not changed. It has only the deployment and the main
// objectives of the mission of that name, with the campaign's house figures and no pay.
func Bare(scenario regiment.Scenario) *Mission {
	if m := bare()[scenario]; m != nil {
		return m
	}
	return bare()[regiment.StandUpFight]
}
