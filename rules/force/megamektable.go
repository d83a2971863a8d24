package force

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// ReadColumn reads a file of MegaMek's text.
func ReadColumn(file []byte) (Column, error) {
	text, err := fileText(file)
	if err != nil {
		return Column{}, err
	}
	table, err := readMegaMekTable(text, Placement{})
	if err != nil {
		return Column{}, err
	}
	return table.Columns[0], nil
}

// readMegaMekTable reads a title and then lines of "name,weight", as one column.
func readMegaMekTable(text string, place Placement) (Table, error) {
	var column Column
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = tidy(strings.TrimRight(line, ",; \t\n"))
		switch {
		case line == "" || line[0] == '#':
		case column.Title == "":
			column.Title = strings.Trim(line, `"`)
		default:
			rows, err := megaMekRows(line, number)
			if err != nil {
				return Table{}, err
			}
			if column.Rows = append(column.Rows, rows...); len(column.Rows) > maxRows {
				return Table{}, rules.Refuse("Line %d: a column holds at most %d rows.", number, maxRows)
			}
		}
	}
	if len(column.Rows) == 0 {
		return Table{}, rules.Refuse("The file lists no units. %s", tableFormats)
	}
	if _, err := megaMekRows(column.Title, 0); err == nil {
		return Table{}, rules.Refuse("The file starts with a unit, “%s”. Put the table's title on a line above it.", rules.Excerpt(column.Title, 40))
	}
	column.Title = rules.Excerpt(column.Title, maxNameLen)
	column.Heading = Heading{
		Rating:  place.Rating,
		Vehicle: place.Vehicle || strings.Contains(names.Fold(column.Title), "vehicle"),
		Class:   cmp.Or(place.Class, ClassIn(column.Title)),
	}
	column.readAsTwoDice()
	name, err := cleanName(cmp.Or(string(place.Table), column.Title))
	return Table{Name: regiment.Table(name), Columns: []Column{column}}, err
}

const tableFormats = "A table is MegaMek's text (a title, then lines such as “Atlas AS7-D,3”), " +
	"or a CSV with the headings “roll” and “unit”, or “roll”, “light”, “medium”, “heavy” and “assault”."

// megaMekRows reads one line. Some published files run several entries together on it.
func megaMekRows(line string, number int) ([]Row, error) {
	var rows []Row
	for entry := range slices.Chunk(strings.Split(line, ","), 2) {
		if len(entry) < 2 {
			return nil, rules.Refuse("Line %d: “%s” has no weight after it. %s", number, rules.Excerpt(entry[0], 40), tableFormats)
		}
		weight, err := strconv.Atoi(strings.Trim(entry[1], `" `))
		if err != nil || weight < 1 || weight > maxChance {
			return nil, rules.Refuse("Line %d: the weight must be a whole number from 1 to %d, not “%s”. %s",
				number, maxChance, rules.Excerpt(entry[1], 40), tableFormats)
		}
		name, refers := strings.CutPrefix(strings.TrimSpace(entry[0]), "@")
		if name = tidy(strings.ReplaceAll(strings.TrimSuffix(name, " (Standard)"), `"`, "")); name == "" {
			return nil, rules.Refuse("Line %d: there is a weight but no unit.", number)
		}
		rows = append(rows, Row{Name: rules.Excerpt(name, maxNameLen), Refers: refers, Span: weight})
	}
	return rows, nil
}

// readAsTwoDice turns weights that are exactly the odds of 2D6 back into that roll.
func (c *Column) readAsTwoDice() {
	odds := []int{1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1}
	if c.TwoDice = slices.EqualFunc(c.Rows, odds, func(row Row, weight int) bool { return row.Span == weight }); c.TwoDice {
		for i := range c.Rows {
			c.Rows[i].Span = 1
		}
	}
}

// ClassIn gives the weight class that a title names, if it names just one.
func ClassIn(title string) unit.Class {
	words := strings.Fields(names.Fold(title))
	named := slices.DeleteFunc(unit.Classes(), func(c unit.Class) bool { return !slices.Contains(words, string(c)) })
	if len(named) != 1 {
		return ""
	}
	return named[0]
}
