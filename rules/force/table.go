package force

import (
	"io/fs"
	"slices"
	"strconv"
	"sync"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// Table is an assignment table: a column for each rating and weight class that it covers.
type Table struct {
	Name    regiment.Table `json:"name"`
	Columns []Column       `json:"columns"`
}

// Heading says what a column is for. An empty Rating or Class means any.
type Heading struct {
	Rating  regiment.Rating `json:"rating,omitempty"`
	Vehicle bool            `json:"vehicle,omitempty"`
	Class   unit.Class      `json:"class,omitempty"`
}

// Column is one list of units to roll on.
type Column struct {
	Heading
	// Title is the one in a MegaMek file, by which other columns refer to it.
	Title string `json:"title,omitempty"`
	// TwoDice says that the rows are the results of 2D6. Otherwise they are the faces of one die.
	TwoDice bool  `json:"two-dice,omitempty"`
	Rows    []Row `json:"rows"`
	// Imported marks a campaign's own column.
	Imported bool `json:"-"`
	// Source is set on a column that came with the library.
	Source Source `json:"source,omitzero"`
}

// Row is a unit, or a reference to another table, and how many results in a row give it.
type Row struct {
	Name string `json:"name"`
	// Refers says that Name is a table to roll on in turn.
	Refers bool        `json:"refers,omitempty"`
	Tons   int         `json:"tons,omitempty"`
	Motive unit.Motive `json:"motive,omitempty"`
	Span   int         `json:"span"`
}

// String reads "A light 'Mechs", or "vehicles" for a column of any rating and weight.
func (h Heading) String() string {
	kind := "'Mechs"
	if h.Vehicle {
		kind = "vehicles"
	}
	return tidy(string(h.Rating) + " " + string(h.Class) + " " + kind)
}

// covers reports whether a column under this heading serves the other.
func (h Heading) covers(other Heading) bool {
	return h.Vehicle == other.Vehicle && (h.Rating == "" || h.Rating == other.Rating) && (h.Class == "" || h.Class == other.Class)
}

// Displaced counts the table's columns that imported ones would take the place of.
func (t Table) Displaced(imported []Column) int {
	count := 0
	for _, old := range t.Columns {
		displaces := func(c Column) bool { return c.Heading == old.Heading || !old.Imported && c.covers(old.Heading) }
		if slices.ContainsFunc(imported, displaces) {
			count++
		}
	}
	return count
}

// Dice names what the column is rolled with: "2D6" or "1D1000".
func (c Column) Dice() string {
	count, sides := c.dice()
	return strconv.Itoa(count) + "D" + strconv.Itoa(sides)
}

func (c Column) dice() (count, sides int) {
	if c.TwoDice {
		return 2, 6
	}
	for _, row := range c.Rows {
		sides += row.Span
	}
	return 1, sides
}

// Results gives, for each row, the rolls that lead to it: "7" or "26-50".
func (c Column) Results() []string {
	results := make([]string, len(c.Rows))
	first, _ := c.dice()
	for i, row := range c.Rows {
		results[i] = strconv.Itoa(first)
		first += row.Span
		if row.Span > 1 {
			results[i] += "-" + strconv.Itoa(first-1)
		}
	}
	return results
}

func (c Column) roll(r dice.Roller, purpose string) Row {
	if len(c.Rows) == 1 {
		return c.Rows[0]
	}
	count, sides := c.dice()
	past, i := r.Roll(count, sides, purpose).Total()-count, 0
	for ; past >= c.Rows[i].Span; i++ {
		past -= c.Rows[i].Span
	}
	return c.Rows[i]
}

// With returns the table with more columns, each in place of any that had its heading.
func (t Table) With(columns []Column) Table {
	t.Columns = slices.Clone(t.Columns)
	for _, c := range columns {
		if i := slices.IndexFunc(t.Columns, func(old Column) bool { return old.Heading == c.Heading }); i >= 0 {
			t.Columns[i] = c
		} else {
			t.Columns = append(t.Columns, c)
		}
	}
	return t
}

func (t Table) has(vehicle bool) bool {
	return slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Vehicle == vehicle })
}

// soleClass reports whether all of a table's columns of one kind are for the
// same weight, or for any, so that there is no lance type to roll.
func (t Table) soleClass(vehicle bool) (class unit.Class, sole bool) {
	for _, c := range t.Columns {
		if c.Vehicle != vehicle {
			continue
		}
		if sole && c.Class != class {
			return "", false
		}
		class, sole = c.Class, true
	}
	return class, sole
}

// Nearest gives the column that serves a heading, a campaign's own before a built-in
// one, and that before an installed one. Failing that it gives the closest in kind, then weight, then rating.
func (t Table) Nearest(want Heading) Column {
	distance := func(c Column) int {
		d := 20*steps(unit.Classes(), c.Class, want.Class) + 2*steps(regiment.Ratings(), c.Rating, want.Rating)
		switch {
		case c.Vehicle != want.Vehicle:
			return 2000 + d
		case !c.covers(want):
			return 1000 + d
		case c.Installed():
			return 200 + d
		case !c.Imported:
			return 100 + d
		default:
			return d
		}
	}
	return slices.MinFunc(t.Columns, func(a, b Column) int { return distance(a) - distance(b) })
}

// steps counts half steps along a scale. An empty value, which fits any, is one half step from all others.
func steps[T ~string](scale []T, a, b T) int {
	if (a == "") != (b == "") {
		return 1
	}
	d := slices.Index(scale, a) - slices.Index(scale, b)
	return 2 * max(d, -d)
}

var builtInTables = sync.OnceValue(func() []Table {
	var all []Table
	for _, name := range rules.BuiltIn(fs.Glob(data, "data/tables/*.csv")) {
		all = append(all, rules.BuiltIn(ReadTables(rules.BuiltIn(data.ReadFile(name)), Placement{})).Tables...)
	}
	return all
})

// Tables are those that a campaign can roll on.
type Tables []Table

// TablesWith lays a campaign's own tables over the built-in ones. One that has
// a built-in table's name replaces or adds to its columns.
func TablesWith(imported ...Table) Tables {
	all := Tables(slices.Clone(builtInTables()))
	for _, t := range imported {
		t.Columns = slices.Clone(t.Columns)
		for i := range t.Columns {
			t.Columns[i].Imported = true
		}
		if i := all.position(t.Name); i >= 0 {
			all[i] = all[i].With(t.Columns)
		} else {
			all = append(all, t)
		}
	}
	return all
}

func (ts Tables) position(name regiment.Table) int {
	if i := slices.IndexFunc(ts, func(t Table) bool { return t.Name == name }); i >= 0 {
		return i
	}
	folded := names.Fold(string(name))
	return slices.IndexFunc(ts, func(t Table) bool { return names.Fold(string(t.Name)) == folded })
}

// Named returns the table of that whole name.
func (ts Tables) Named(name regiment.Table) (Table, bool) {
	if i := ts.position(name); i >= 0 {
		return ts[i], true
	}
	return Table{}, false
}

// references maps each folded name that a row may refer to, to the table that it means.
func (ts Tables) references() map[string]Table {
	found := map[string]Table{}
	for _, t := range ts {
		found[names.Fold(string(t.Name))] = t
	}
	for _, t := range ts {
		for _, c := range t.Columns {
			if c.Title != "" {
				found[names.Fold(c.Title)] = Table{Name: regiment.Table(c.Title), Columns: []Column{c}}
			}
		}
	}
	return found
}

// Missing lists the tables that one refers to and the campaign does not have.
func (ts Tables) Missing(t Table) []string {
	known := ts.references()
	var missing []string
	for _, c := range t.Columns {
		for _, row := range c.Rows {
			if _, ok := known[names.Fold(row.Name)]; row.Refers && !ok {
				missing = append(missing, row.Name)
			}
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}

// Units lists each unit on the built-in and imported tables once.
func (ts Tables) Units() []Row {
	var rows []Row
	seen := map[string]bool{}
	for _, t := range ts {
		for _, c := range t.Columns {
			if c.Installed() {
				continue
			}
			for _, row := range c.Rows {
				if !row.Refers && !seen[row.Name] {
					seen[row.Name] = true
					rows = append(rows, c.typed(row))
				}
			}
		}
	}
	return rows
}

// typed gives a vehicle column's row a motive type, which is all that marks a row as a vehicle.
func (c Column) typed(row Row) Row {
	if c.Vehicle && row.Motive == "" {
		row.Motive = unit.Tracked
	}
	return row
}

// String gives the row as the books print it.
func (r Row) String() string {
	switch {
	case r.Refers:
		return "roll on " + r.Name
	case r.Tons > 0:
		return r.Name + " [" + strconv.Itoa(r.Tons) + "]"
	default:
		return r.Name
	}
}

func (r Row) kind() unit.Kind {
	switch r.Motive {
	case "":
		return unit.Mech
	case unit.Flying:
		return unit.VTOL
	default:
		return unit.Vehicle
	}
}
