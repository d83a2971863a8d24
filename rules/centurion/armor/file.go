package armor

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// Limits on a file of charts.
const (
	LargestFile = 64 << 10
	mostRows    = 12
	mostDead    = 8
)

// Read reads a campaign's file, and keeps what differs from the built-in charts. Its interiors may hold the given parts.
func Read(file []byte, parts []Part) (Charts, error) {
	typed, err := datafile.Decode[Charts](file)
	if err != nil {
		return Charts{}, err
	}
	known := names.Among("part of a vehicle", append(slices.Clone(parts), Shield, Vital))
	readInterior := func(side Side, lines []Line) ([]Line, error) { return readInterior(side, lines, known) }
	templates, badTemplate := changes("template", typed.Templates, builtIn().Templates, checkTemplate)
	interiors, badInterior := changes("facing", typed.Interiors, builtIn().Interiors, readInterior)
	infantry, badRow := changes("row of the infantry table", typed.Infantry, builtIn().Infantry, checkInfantryRow)
	return Charts{Templates: templates, Interiors: interiors, Infantry: infantry}, cmp.Or(badTemplate, badInterior, badRow)
}

// changes checks each entry of one chart, and files it under its proper name unless it is as built in.
func changes[K ~string, V any](noun string, typed, usual map[K]V, check func(K, V) (V, error)) (changed map[K]V, _ error) {
	index := names.Among(noun, slices.Sorted(maps.Keys(usual)))
	var seen []K
	for _, written := range slices.Sorted(maps.Keys(typed)) {
		name, known := index.Exact(string(written))
		if !known {
			return nil, rules.Refuse("There is no %s called “%s”. Use the names in the built-in file.", noun, rules.Excerpt(string(written), 40))
		}
		if slices.Contains(seen, name) {
			return nil, rules.Refuse("The %s “%s” is given twice.", noun, name)
		}
		seen = append(seen, name)
		value, err := check(name, typed[written])
		if err != nil {
			return nil, err
		}
		if reflect.DeepEqual(value, usual[name]) {
			continue
		}
		if changed == nil {
			changed = map[K]V{}
		}
		changed[name] = value
	}
	return changed, nil
}

func checkTemplate(name string, t Template) (Template, error) {
	if len(t) == 0 || len(t) > mostRows || slices.Min(t) < 1 || slices.Max(t) > Columns {
		return nil, rules.Refuse("The template “%s” needs 1 to %d rows, each 1 to %d boxes wide.", name, mostRows, Columns)
	}
	return t, nil
}

func checkInfantryRow(name string, row InfantryRow) (InfantryRow, error) {
	const rolls = highestRoll - lowestRoll + 1
	if len(row.Dead) != rolls || slices.Min(row.Dead) < 0 || slices.Max(row.Dead) > mostDead {
		return row, rules.Refuse("The infantry row “%s” needs %d figures from 0 to %d, for rolls of %d to %d.",
			name, rolls, mostDead, lowestRoll, highestRoll)
	}
	usual := builtIn().Infantry[name].For
	if len(row.For) > 0 && !slices.Equal(row.For, usual) {
		return row, rules.Refuse("Only the figures of the infantry row “%s” can be changed, and not the weapons that it is for.", name)
	}
	row.For = usual
	return row, nil
}

func readInterior(side Side, lines []Line, known *names.Index[Part]) (proper []Line, _ error) {
	if len(lines) == 0 || len(lines) > mostRows {
		return nil, rules.Refuse("The interior of the %s needs 1 to %d rows.", side, mostRows)
	}
	for i, line := range lines {
		var items []string
		boxes := 0
		for _, run := range line.Runs() {
			part, err := known.Find(string(run.Part))
			if err != nil {
				return nil, rules.Refuse("In row %d of the %s: %s", i+1, side, err)
			}
			if run.Boxes < 1 || run.Boxes > Columns {
				return nil, rules.Refuse("In row %d of the %s, %s needs 1 to %d boxes.", i+1, side, part, Columns)
			}
			boxes += run.Boxes
			items = append(items, fmt.Sprintf("%s x%d", part, run.Boxes))
		}
		if boxes != Columns {
			return nil, rules.Refuse("Row %d of the %s has %d boxes, and needs %d.", i+1, side, boxes, Columns)
		}
		proper = append(proper, Line(strings.Join(items, ", ")))
	}
	return proper, nil
}

// Changes names what differs from the built-in charts.
func (c Charts) Changes() (changed []string) {
	for _, name := range slices.Sorted(maps.Keys(c.Templates)) {
		changed = append(changed, "the "+name+" template")
	}
	for _, side := range slices.Sorted(maps.Keys(c.Interiors)) {
		changed = append(changed, "the interior of the "+string(side))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Infantry)) {
		changed = append(changed, "infantry row "+name)
	}
	return changed
}

// File writes the charts in full, as Read takes them.
func (c Charts) File() ([]byte, error) {
	if len(c.Changes()) == 0 {
		return slices.Clone(builtInFile), nil
	}
	return datafile.Write(c.whole(), yaml.CustomMarshaler(func(t Template) ([]byte, error) {
		return yaml.MarshalWithOptions([]int(t), yaml.Flow(true))
	}))
}
