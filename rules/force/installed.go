package force

import (
	"cmp"
	"maps"
	"slices"

	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// Installed is the library's assignment tables: every book's columns, for every faction and year.
type Installed []InstalledColumn

// InstalledColumn is one book's column for a faction.
type InstalledColumn struct {
	Faction regiment.Table `json:"faction"`
	Column
}

// Source is where an installed column was printed, and the first year that it is for.
type Source struct {
	Book string `json:"book"`
	Year int    `json:"year"`
}

// ratedYears is how much older a book with a column for each rating may be, and still
// be chosen over a newer one with a single list. It is a house rule.
const ratedYears = 10

// printing is what one source has for a faction's units of one kind and weight.
type printing struct {
	Source
	columns []Column
}

func (p printing) rated() bool {
	rating := regiment.Rating("")
	for _, c := range p.columns {
		rating = cmp.Or(rating, c.Rating)
		if c.Rating != "" && c.Rating != rating {
			return true
		}
	}
	return false
}

// fit is higher for a printing that suits the year better. Those from after it come last, the earliest first.
func (p printing) fit(year int) int {
	switch {
	case p.Year > year:
		return -p.Year
	case p.rated():
		return p.Year + ratedYears
	default:
		return p.Year
	}
}

// usable gives a column for each rating, or else a single one for all of them.
func (p printing) usable() []Column {
	if p.rated() {
		return slices.DeleteFunc(p.columns, func(c Column) bool { return c.Rating == "" })
	}
	sole := p.columns[0]
	sole.Rating = ""
	return []Column{sole}
}

// ForYear gives each faction a table, in order of name, of the columns that suit that year best.
func (in Installed) ForYear(year int) []Table {
	printed := map[regiment.Table]map[Heading][]printing{}
	for _, c := range in {
		if printed[c.Faction] == nil {
			printed[c.Faction] = map[Heading][]printing{}
		}
		units := Heading{Vehicle: c.Vehicle, Class: c.Class}
		printed[c.Faction][units] = withColumn(printed[c.Faction][units], c.Column)
	}
	var tables []Table
	for _, faction := range slices.Sorted(maps.Keys(printed)) {
		table := Table{Name: faction}
		for _, vehicle := range []bool{false, true} {
			table = table.With(bestColumns(printed[faction], vehicle, year))
		}
		tables = append(tables, table)
	}
	return tables
}

func withColumn(printings []printing, c Column) []printing {
	i := slices.IndexFunc(printings, func(p printing) bool { return p.Source == c.Source })
	if i < 0 {
		return append(printings, printing{Source: c.Source, columns: []Column{c}})
	}
	printings[i].columns = append(printings[i].columns, c)
	return printings
}

// bestColumns chooses a printing for each weight of 'Mech or of vehicle. A list of all weights serves only where there is no other.
func bestColumns(printed map[Heading][]printing, vehicle bool, year int) []Column {
	best := func(class unit.Class) []Column {
		printings := printed[Heading{Vehicle: vehicle, Class: class}]
		if len(printings) == 0 {
			return nil
		}
		return slices.MaxFunc(printings, func(a, b printing) int {
			return cmp.Or(cmp.Compare(a.fit(year), b.fit(year)), cmp.Compare(b.Book, a.Book))
		}).usable()
	}
	var columns []Column
	for _, class := range unit.Classes() {
		columns = append(columns, best(class)...)
	}
	if len(columns) == 0 {
		return best("")
	}
	slices.SortStableFunc(columns, func(a, b Column) int { return cmp.Compare(a.Rating, b.Rating) })
	return columns
}

// WithInstalled adds the library's tables. They fill the gaps in a built-in table, and
// give way altogether to a campaign's own table of the same name.
func (ts Tables) WithInstalled(installed []Table) Tables {
	own := len(ts)
	ts = slices.Clone(ts)
	for _, t := range installed {
		switch i := ts[:own].position(t.Name); {
		case i < 0:
			ts = append(ts, t)
		case i < len(builtInTables()):
			gaps := slices.DeleteFunc(slices.Clone(t.Columns), func(c Column) bool {
				return slices.ContainsFunc(ts[i].Columns, func(held Column) bool { return held.covers(c.Heading) })
			})
			ts[i] = ts[i].With(gaps)
		}
	}
	return ts
}

// Installed reports whether the column came with the library.
func (c Column) Installed() bool { return c.Source != Source{} }

// Installed reports whether the whole table came with the library.
func (t Table) Installed() bool {
	return !slices.ContainsFunc(t.Columns, func(c Column) bool { return !c.Installed() })
}
