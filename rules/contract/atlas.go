package contract

import (
	"embed"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/datafile"
	"adjutant/rules/regiment"
)

//go:embed data
var data embed.FS

func decoded[T any](name string) T {
	return rules.BuiltIn(datafile.Decode[T](rules.BuiltIn(data.ReadFile("data/" + name))))
}

// World is a place where contracts are fought.
type World struct {
	Name string `yaml:"name"`
	// Regions are its march and its PDZ, which some regiments' clauses ask about.
	Regions []string `yaml:"regions"`
	// Always and each of Weather are conditions as a gamemaster would type them.
	Always  string   `yaml:"always"`
	Weather []string `yaml:"weather"`
}

// foe is a kind of enemy.
type foe struct {
	Name       string           `yaml:"name"`
	Tables     []regiment.Table `yaml:"tables"`
	Rating     regiment.Rating  `yaml:"rating"`
	Facts      []regiment.Fact  `yaml:"facts"`
	Band       string           `yaml:"band"`
	Commanders []string         `yaml:"commanders"`
}

// The two sides of the Civil War, as foes.
const (
	loyalists = "Katherine's loyalists"
	allies    = "Victor's allies"
)

// front is a trouble on some worlds, for some years.
type front struct {
	ID     string        `yaml:"id"`
	Foe    string        `yaml:"foe"`
	Worlds []string      `yaml:"worlds"`
	From   campaign.Date `yaml:"from"`
	Until  campaign.Date `yaml:"until"`
	Story  string        `yaml:"story"`
}

func (f front) civilWar() bool { return f.Foe == "" }

func (f front) open(today campaign.Date) bool {
	return today.MonthsSince(f.From) >= 0 && (f.Until.IsZero() || today.MonthsSince(f.Until) <= 0)
}

// duty is one of the three grades of offer.
type duty struct {
	Postings  []string `yaml:"postings"`
	Contracts []string `yaml:"contracts"`
	Odds      int      `yaml:"odds"`
	Pay       int      `yaml:"pay"`
	Salvage   []int    `yaml:"salvage"`
	Support   []int    `yaml:"support"`
}

var (
	worlds = sync.OnceValue(func() []World { return decoded[[]World]("worlds.yaml") })
	foes   = sync.OnceValue(func() []foe { return decoded[[]foe]("foes.yaml") })
	fronts = sync.OnceValue(func() []front { return decoded[[]front]("fronts.yaml") })
	duties = sync.OnceValue(func() []duty { return decoded[[]duty]("duties.yaml") })
)

// WorldNames lists the worlds that the bot knows.
func WorldNames() (names []string) {
	for _, w := range worlds() {
		names = append(names, w.Name)
	}
	return names
}

// WorldNamed gives a world. One that the bot does not know lies in no region, and has fair weather.
func WorldNamed(name string) World {
	if i := slices.IndexFunc(worlds(), func(w World) bool { return w.Name == name }); i >= 0 {
		return worlds()[i]
	}
	return World{Name: name, Weather: []string{""}}
}

// FoeNames lists the kinds of enemy.
func FoeNames() (names []string) {
	for _, f := range foes() {
		names = append(names, f.Name)
	}
	return names
}

// foeNamed gives the zero value for a name that is none of FoeNames.
func foeNamed(name string) foe {
	if i := slices.IndexFunc(foes(), func(f foe) bool { return f.Name == name }); i >= 0 {
		return foes()[i]
	}
	return foe{}
}
