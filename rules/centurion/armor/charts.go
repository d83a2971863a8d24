// Package armor is a Centurion vehicle's record sheet, box by box, and the charts that say which boxes a hit takes.
// It rolls no dice, and does not know what a damaged part does.
package armor

import (
	_ "embed" // the built-in charts
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
)

// Charts holds what a campaign has changed in the damage charts. The zero value is the built-in charts.
type Charts struct {
	Templates map[string]Template    `json:"templates,omitempty" yaml:"templates"`
	Interiors map[Side][]Line        `json:"interiors,omitempty" yaml:"interiors"`
	Infantry  map[string]InfantryRow `json:"infantry,omitempty" yaml:"infantry"`
}

//go:embed charts.yaml
var builtInFile []byte

var builtIn = sync.OnceValue(func() Charts { return rules.BuiltIn(datafile.Decode[Charts](builtInFile)) })

// Template is the widths of the rows that a hit takes, from the outermost in.
type Template []int

// Boxes counts all that it covers.
func (t Template) Boxes() (n int) {
	for _, width := range t {
		n += width
	}
	return n
}

// String gives the widths: "1, 3, 3, 5 and 3".
func (t Template) String() string {
	widths := make([]string, len(t))
	for i, width := range t {
		widths[i] = strconv.Itoa(width)
	}
	return rules.AllOf(widths)
}

// Bore is the template of a beam or a jet, which goes down one column as deep as its damage.
func Bore(points int) Template { return slices.Repeat(Template{1}, points) }

// Splash is the template of a burst of shells, three boxes wide.
func Splash(points int) (t Template) {
	const width = 3
	for ; points > 0; points -= width {
		t = append(t, min(points, width))
	}
	return t
}

// Template looks one up by its name.
func (c Charts) Template(name string) Template {
	if own, changed := c.Templates[name]; changed {
		return own
	}
	return builtIn().Templates[name]
}

// Part is what a box under the armor holds.
type Part string

// The parts that mean the same on every vehicle.
const (
	// Shield is the generator of the facing that it lies under.
	Shield Part = "shield"
	// Vital destroys the vehicle.
	Vital Part = "vehicle destroyed"
)

// Line is one row under the armor, as it is written: "shield x4, ammo x6".
type Line string

// Run is neighbouring boxes of one part.
type Run struct {
	Part  Part
	Boxes int
}

// Runs reads the line. A part with no count has one box.
func (l Line) Runs() (runs []Run) {
	for item := range strings.SplitSeq(string(l), ",") {
		run := Run{Part: Part(strings.TrimSpace(item)), Boxes: 1}
		if at := strings.LastIndexAny(item, "xX"); at > 0 {
			if n, err := strconv.Atoi(strings.TrimSpace(item[at+1:])); err == nil {
				run = Run{Part: Part(strings.TrimSpace(item[:at])), Boxes: n}
			}
		}
		runs = append(runs, run)
	}
	return runs
}

func (l Line) at(column int) Part {
	for _, run := range l.Runs() {
		if column < run.Boxes {
			return run.Part
		}
		column -= run.Boxes
	}
	return ""
}

// Interior gives the rows under a side's armor, from the outermost in.
func (c Charts) Interior(side Side) []Line {
	if own, changed := c.Interiors[side]; changed {
		return own
	}
	return builtIn().Interiors[side]
}

// BoxesOf counts the boxes that a part has in the whole vehicle.
func (c Charts) BoxesOf(part Part) (n int) {
	for _, side := range Sides() {
		for _, line := range c.Interior(side) {
			for _, run := range line.Runs() {
				if run.Part == part {
					n += run.Boxes
				}
			}
		}
	}
	return n
}

// InfantryRow is a row of the infantry damage table. Its name is a weapon's, or a figure of damage.
type InfantryRow struct {
	// Dead is the troopers killed, for each roll from lowestRoll to highestRoll.
	Dead []int `json:"dead" yaml:"dead,flow"`
	// For names other weapons that use the row.
	For []string `json:"for,omitempty" yaml:"for,flow,omitempty"`
}

const (
	lowestRoll  = -1
	highestRoll = 10
)

// Dead reads the infantry damage table, on the weapon's own row or else on the highest that its damage reaches.
func (c Charts) Dead(weapon string, damage, roll int) int {
	rows := c.whole().Infantry
	var row InfantryRow
	reached := 0
	for _, name := range slices.Sorted(maps.Keys(rows)) {
		if name == weapon || slices.Contains(rows[name].For, weapon) {
			row = rows[name]
			break
		}
		if figure, err := strconv.Atoi(name); err == nil && figure <= damage && figure > reached {
			row, reached = rows[name], figure
		}
	}
	if len(row.Dead) == 0 {
		return 0
	}
	return row.Dead[min(max(roll-lowestRoll, 0), len(row.Dead)-1)]
}

// whole gives the built-in charts with the changes laid over them.
func (c Charts) whole() Charts {
	return Charts{
		Templates: overlaid(builtIn().Templates, c.Templates),
		Interiors: overlaid(builtIn().Interiors, c.Interiors),
		Infantry:  overlaid(builtIn().Infantry, c.Infantry),
	}
}

func overlaid[K comparable, V any](base, changes map[K]V) map[K]V {
	if len(changes) == 0 {
		return base
	}
	all := maps.Clone(base)
	maps.Copy(all, changes)
	return all
}
