// Package house keeps the figures that no source gives. Each has a default of
// this project's choosing, and a campaign may enter its own.
package house

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
)

// Figure names a house figure. The package that uses one declares it as a constant.
type Figure string

// MonthlyXP is what every character earns each month.
const MonthlyXP Figure = "monthly-xp"

// Definition describes a figure and bounds it.
type Definition struct {
	Name    Figure `yaml:"name"`
	Meaning string `yaml:"meaning"`
	Default int    `yaml:"default"`
	Min     int    `yaml:"min"`
	Max     int    `yaml:"max"`
	// Listed marks a price that stands in for the price list's. Its default applies only to what the list lacks.
	Listed bool `yaml:"listed"`
	// Economic marks a figure that a campaign with no economy has no use for.
	Economic bool `yaml:"-"`
}

//go:embed figures/*.yaml
var files embed.FS

var definitions = sync.OnceValue(func() []Definition {
	var all []Definition
	for _, name := range rules.BuiltIn(fs.Glob(files, "figures/*.yaml")) {
		for _, d := range rules.BuiltIn(datafile.Decode[[]Definition](rules.BuiltIn(files.ReadFile(name)))) {
			d.Economic = name == "figures/economy.yaml" || name == "figures/contracts.yaml"
			all = append(all, d)
		}
	}
	return all
})

// Definitions lists every house figure.
func Definitions() []Definition { return slices.Clone(definitions()) }

// Definition describes the figure, which must be one of Definitions.
func (f Figure) Definition() Definition {
	for _, d := range definitions() {
		if d.Name == f {
			return d
		}
	}
	panic("house figure " + string(f) + " is not defined")
}

// Figures are a campaign's own values. The nil value means every default.
type Figures map[Figure]int

// Of returns the figure in force.
func (f Figures) Of(figure Figure) int {
	if value, ok := f[figure]; ok {
		return value
	}
	return figure.Definition().Default
}

// Has reports whether the campaign has entered a value of its own.
func (f Figures) Has(figure Figure) bool {
	_, entered := f[figure]
	return entered
}

// Without returns the figures with one as it was at first.
func (f Figures) Without(figure Figure) Figures {
	changed := maps.Clone(f)
	delete(changed, figure)
	return changed
}

// With returns the figures with one changed, refusing a value out of its bounds.
func (f Figures) With(figure Figure, value int) (Figures, error) {
	if d := figure.Definition(); value < d.Min || value > d.Max {
		return f, rules.Refuse("%s must be from %d to %d.", figure, d.Min, d.Max)
	}
	changed := Figures{}
	maps.Copy(changed, f)
	changed[figure] = value
	return changed, nil
}

// Credit names some figures with their values, for whatever rests on them.
func (f Figures) Credit(figures ...Figure) string {
	var items []string
	for _, figure := range figures {
		if item := fmt.Sprintf("%s %d", figure, f.Of(figure)); !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	switch len(items) {
	case 0:
		return ""
	case 1:
		return "House figure: " + items[0] + "."
	}
	return "House figures: " + strings.Join(items, ", ") + "."
}
