package force

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// Bounds on a table file.
const (
	maxRows         = 1000
	maxChance       = 100_000
	maxTablesInFile = 20
	maxTons         = 200
)

// Placement says where a file's columns belong. What it leaves empty comes from the file.
type Placement struct {
	Table regiment.Table
	Heading
	// FileName names a table that has no other name.
	FileName string
}

// TableFile is what a file held.
type TableFile struct {
	Tables []Table
	Unused rules.Unused
}

// ReadTables reads a table file: the project's own CSV, or MegaMek's text.
func ReadTables(file []byte, place Placement) (read TableFile, err error) {
	text, err := fileText(file)
	if err != nil {
		return read, err
	}
	s, err := tableLayout().sheet(text)
	if errors.Is(err, errNoHeader) {
		table, err := readMegaMekTable(text, place, &read.Unused)
		if err != nil {
			return read, err
		}
		read.Tables = []Table{table}
		return read, nil
	}
	if err != nil {
		return read, err
	}
	read.Unused = s.unused
	for _, title := range s.titles {
		read.Unused.Add("Lines above the header, not used", "“"+strings.Join(title.filled, ", ")+"”")
	}
	s.rows = slices.DeleteFunc(s.rows, func(r record) bool {
		sums := isTotal(r)
		if sums {
			read.Unused.Add("Rows of totals, not used", "line "+strconv.Itoa(r.line))
		}
		return sums
	})
	fillDittos(s.rows)
	settleUnits(s.rows, &read.Unused)
	if err := settleWeights(s.rows, &read.Unused); err != nil {
		return read, err
	}
	read.Tables, err = tablesFrom(s.rows, place, &read.Unused)
	return read, err
}

func cellFields() []string { return []string{"light", "medium", "heavy", "assault", "unit"} }

// settleUnits empties the cells that hold only a dash, and joins a unit to the model beside it.
func settleUnits(records []record, unused *rules.Unused) {
	for _, r := range records {
		c := cells{record: r}
		for _, field := range append(cellFields(), "model") {
			if c.blank(field) {
				r.cells[field] = ""
			}
		}
		if r.cells["unit"] != "" {
			r.cells["unit"] = c.design()
		} else if r.cells["model"] != "" {
			unused.Add("Columns not used", r.header.heading("model"))
		}
	}
}

// aboutHeading matches what a heading may have besides its field: "Light 'Mechs", "Medium (40-55)".
var aboutHeading = regexp.MustCompile(`(?i)[(\[].*?[)\]]| ['’]?(battle)?me(ch|k)s?\b`)

func tableLayout() layout {
	headings := map[string]string{
		"rating": "column", "2d6": "roll", "1d6": "roll", "d6": "roll", "result": "roll", "dice": "roll",
		"die roll": "roll", "2d6 roll": "roll",
		"d10": "roll", "1d10": "roll", "d20": "roll", "1d20": "roll", "d100": "roll", "1d100": "roll",
		"mech": "unit", "battlemech": "unit", "chassis": "unit", "design": "unit", "variant": "model", "model": "model",
		"tonnage": "tons", "odds": "chance",
	}
	figures := []string{"roll", "chance", "tons", "weight"}
	for _, field := range slices.Concat(cellFields(), figures, []string{"table", "column"}) {
		headings[field] = field
	}
	guess := func(heading string) string { return headings[names.Fold(aboutHeading.ReplaceAllString(heading, ""))] }
	return layout{headings: headings, guess: guess, isHeader: func(fields []string) bool {
		has := func(field string) bool { return slices.Contains(fields, field) }
		return slices.ContainsFunc(figures, has) && slices.ContainsFunc(cellFields(), has)
	}}
}

// draft is a column whose rows have been read, each with its first roll, but not yet checked.
type draft struct {
	table   regiment.Table
	heading Heading
	dice    throw // as the header names them
	rows    []draftRow
}

type draftRow struct {
	Row
	line, from int // from is 0 for a row that gives its chance instead
}

func tablesFrom(records []record, place Placement, unused *rules.Unused) ([]Table, error) {
	var drafts []*draft
	evenOdds := !slices.ContainsFunc(records, func(r record) bool { return r.cells["roll"] != "" || r.cells["chance"] != "" })
	tableName, columnName := place.FileName, ""
	for _, r := range records {
		// A spreadsheet names a table and a column once, beside their first row.
		if name := r.cells["table"]; name != "" && name != tableName {
			tableName, columnName = name, ""
		}
		columnName = cmp.Or(r.cells["column"], columnName)
		name, err := cleanName(cmp.Or(string(place.Table), tableName))
		if err != nil {
			return nil, r.refuse("the table needs a name of up to %d characters, in a “table” column or the table option.", maxNameLen)
		}
		if evenOdds {
			r.cells["chance"] = "1"
			unused.Add("With no roll or chance given, every row is equally likely in", name)
		}
		r.reportUnused(place, unused)
		drafts, err = addRows(drafts, r, regiment.Table(name), columnName, place.Heading)
		if err != nil {
			return nil, err
		}
	}
	if len(drafts) == 0 {
		return nil, rules.Refuse("The file has a header, but no units under it.")
	}
	var tables Tables
	for _, d := range drafts {
		column, err := d.column()
		if err != nil {
			return nil, err
		}
		i := tables.position(d.table)
		if i < 0 {
			i, tables = len(tables), append(tables, Table{Name: d.table})
		}
		if len(tables) > maxTablesInFile {
			return nil, rules.Refuse("Line %d: a file holds at most %d tables.", d.rows[0].line, maxTablesInFile)
		}
		tables[i] = tables[i].With([]Column{column})
	}
	return tables, nil
}

// reportUnused names the cells of a table's row that something else overrules.
func (r record) reportUnused(place Placement, unused *rules.Unused) {
	line := "line " + strconv.Itoa(r.line)
	filled := slices.DeleteFunc(cellFields(), func(field string) bool { return r.cells[field] == "" })
	if len(filled) == 0 && r.cells["table"] == "" && r.cells["column"] == "" {
		unused.Add("Rows with no unit", line)
	}
	for _, field := range filled {
		if tons := rowNamed(r.cells[field]).Tons; tons > 0 && r.cells["tons"] != "" && r.cells["tons"] != strconv.Itoa(tons) {
			unused.Add("Tons not used, since the unit has its own in brackets", line)
		}
		if class := unit.Class(cmp.Or(r.cells["class"], field)); place.Class != "" && class != "unit" && class != place.Class {
			unused.Add("Not used, since the file gives each unit's weight class", "the option weight")
		}
	}
	if r.cells["roll"] != "" && r.cells["chance"] != "" {
		unused.Add("Chances not used, since the row has a roll", line)
	}
	if name := r.cells["table"]; name != "" && place.Table != "" && !names.Same(name, string(place.Table)) {
		unused.Add("Names not used, since the option table gives one", name)
	}
}

// addRows files each of a record's units under its column.
func addRows(drafts []*draft, r record, table regiment.Table, columnName string, given Heading) ([]*draft, error) {
	heading, err := headingOf(r, columnName, given)
	if err != nil {
		return nil, err
	}
	for _, field := range cellFields() {
		if r.cells[field] == "" {
			continue
		}
		heading.Class = unit.Class(field)
		if field == "unit" {
			heading.Class = cmp.Or(classOf(r.cells["class"]), given.Class)
		}
		i := slices.IndexFunc(drafts, func(d *draft) bool { return d.heading == heading && d.table == table })
		if i < 0 {
			i, drafts = len(drafts), append(drafts, &draft{table: table, heading: heading, dice: throwOf(r.header.heading("roll"))})
		}
		row, err := rowOf(r, field, diceFor(r, drafts[i].rows))
		if err != nil {
			return nil, err
		}
		drafts[i].rows = append(drafts[i].rows, row)
		if len(drafts[i].rows) > maxRows || len(drafts) > maxRows {
			return nil, r.refuse("a column holds at most %d rows, and a file as many columns.", maxRows)
		}
	}
	return drafts, nil
}

func headingOf(r record, columnName string, given Heading) (Heading, error) {
	for word := range strings.FieldsSeq(names.Fold(columnName)) {
		if strings.HasPrefix(word, "vehicle") {
			given.Vehicle = true
			continue
		}
		rating, err := regiment.ParseRating(word)
		if err != nil {
			return given, r.refuse("the column must be A, B, C, D, F, vehicles or empty, not “%s”.", rules.Excerpt(columnName, 40))
		}
		given.Rating = cmp.Or(given.Rating, rating)
	}
	return given, nil
}

func rowOf(r record, field string, dice throw) (row draftRow, err error) {
	row = draftRow{Row: rowNamed(r.cells[field]), line: r.line}
	if row.Tons == 0 && r.cells["tons"] != "" {
		row.Tons, err = r.number("tons", 1, maxTons)
		if err != nil {
			return row, err
		}
	}
	row.Name, err = cleanName(row.Name)
	if err != nil || row.Tons > maxTons || strings.Count(row.Name, "[") != strings.Count(row.Name, "]") {
		return row, r.refuse("write a unit as “Atlas AS7-D [100]”, with a name of up to %d characters and at most %d tons.",
			maxNameLen, maxTons)
	}
	if r.cells["chance"] == "" && r.cells["roll"] == "" {
		return row, r.refuse("“%s” has no roll or chance. Give every row one.", rules.Excerpt(row.Name, 40))
	}
	if r.cells["roll"] == "" {
		r.cells["chance"] = strings.TrimRight(r.cells["chance"], "% ")
		row.Span, err = r.number("chance", 1, maxChance)
		return row, err
	}
	row.from, row.Span, err = rollsOf(r, dice)
	return row, err
}

// column checks that every roll gives exactly one row: 2 to 12 for 2D6, or from 1 for a single die.
func (d *draft) column() (Column, error) {
	slices.SortStableFunc(d.rows, func(a, b draftRow) int { return a.from - b.from })
	next, last := min(d.rows[0].from, 2), d.rows[len(d.rows)-1]
	column := Column{Heading: d.heading, TwoDice: next == 2}
	for _, row := range d.rows {
		switch {
		case row.from == 0 && last.from != 0:
			return column, rules.Refuse("Line %d: give every row of a column a roll, or every row a chance.", row.line)
		case row.from == 0:
		case row.from > next:
			return column, rules.Refuse("Line %d: %s, %s, has no row for a roll of %d.", row.line, d.table, d.heading, next)
		case row.from < next:
			return column, rules.Refuse("Line %d: %s, %s, has two rows for a roll of %d.", row.line, d.table, d.heading, row.from)
		}
		next += row.Span
		column.Rows = append(column.Rows, row.Row)
	}
	if column.TwoDice && next != 13 {
		return column, rules.Refuse("Line %d: %s, %s, starts at 2 and ends at %d. A 2D6 column ends at 12. Is the file cut off?",
			last.line, d.table, d.heading, next-1)
	}
	if rolls := (throw{d.rows[0].from, next - 1}); !column.TwoDice && last.from != 0 && d.dice != (throw{}) && rolls != d.dice {
		return column, rules.Refuse("Line %d: %s, %s, has rolls from %d to %d, but the dice in the header give %d to %d.",
			last.line, d.table, d.heading, rolls.lowest, rolls.highest, d.dice.lowest, d.dice.highest)
	}
	return column, nil
}
