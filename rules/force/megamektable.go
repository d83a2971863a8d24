package force

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/spreadsheet"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
)

// ReadColumn reads a file of MegaMek's text. Its heading is what the title says.
func ReadColumn(file []byte) (Column, error) {
	text, err := fileText(file)
	if err != nil {
		return Column{}, err
	}
	return readColumn(text, &rules.Unused{})
}

// readMegaMekTable reads a title and then lines of "name,weight", as one column.
func readMegaMekTable(text string, place Placement, unused *rules.Unused) (Table, error) {
	column, err := readColumn(text, unused)
	if err != nil {
		return Table{}, err
	}
	if column.Title == "" {
		column.setTitle(place.FileName)
		if place.Table == "" {
			unused.Add("The file has no title, so the table takes its name", column.Title)
		}
	}
	if weighsLikeTons(column.Rows) {
		unused.Add("Read as each row's chance, and not its tons", "the number after the name")
	}
	column.Heading = Heading{Rating: place.Rating, Vehicle: place.Vehicle || column.Vehicle, Class: cmp.Or(place.Class, column.Class)}
	name, err := cleanName(cmp.Or(string(place.Table), column.Title))
	return Table{Name: regiment.Table(name), Columns: []Column{column}}, err
}

// weighsLikeTons is true of a list such as "Atlas AS7-D,100", whose every chance could be a 'Mech's tonnage.
func weighsLikeTons(rows []Row) bool {
	return !slices.ContainsFunc(rows, func(r Row) bool { return r.Tons != 0 || r.Span < 20 || r.Span > 100 || r.Span%5 != 0 })
}

func readColumn(text string, unused *rules.Unused) (column Column, err error) {
	number := 0
	firstNote := 0
	for line := range strings.Lines(text) {
		number++
		cells := cellsOf(line)
		if len(cells) == 0 || strings.HasPrefix(cells[0], "#") {
			continue
		}
		whole := strings.Join(cells, ", ")
		switch aboveRows := len(column.Rows) == 0 && !startsRows(cells); {
		case aboveRows && column.Title == "":
			column.setTitle(whole)
			err = rules.Legible(number, whole)
		case aboveRows:
			firstNote = cmp.Or(firstNote, number)
			unused.Add("Lines above the first row, not used", "“"+whole+"”")
		case isTotal(record{filled: cells}):
			unused.Add("Rows of totals, not used", "line "+strconv.Itoa(number))
		default:
			err = column.addEntries(cells, number)
		}
		if err != nil {
			return column, err
		}
	}
	if len(column.Rows) == 0 && firstNote != 0 {
		return column, rules.Refuse("Line %d is not a unit and its chance, and nor is any line below it. %s", firstNote, tableFormats)
	}
	if len(column.Rows) == 0 {
		return column, rules.Refuse("The file lists no units. %s", tableFormats)
	}
	column.readAsTwoDice()
	return column, nil
}

func (c *Column) setTitle(title string) {
	c.Title = rules.Excerpt(title, maxNameLen)
	c.Vehicle, c.Class = strings.Contains(names.Fold(title), "vehicle"), ClassIn(title)
}

// cellsOf splits a line at commas, or at what a spreadsheet saved in their place, and drops the empty cells.
func cellsOf(line string) (cells []string) {
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || r == '\t' || r == '|' }
	for cell := range strings.FieldsFuncSeq(line, isSeparator) {
		cell = tidy(strings.ReplaceAll(cell, `"`, ""))
		if cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// startsRows tells a first row, sound or not, from a title or a note. "Marik, 3025" is a title.
func startsRows(cells []string) bool {
	if len(cells) < 2 {
		return false
	}
	if yearPattern().MatchString(cells[1]) && !strings.ContainsAny(cells[0], "0123456789@") {
		return false
	}
	_, err := typed.Decimal(cells[1])
	return err == nil
}

var yearPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(2[0-9]|3[0-2])[0-9]{2}$`) })

const tableFormats = "A table is MegaMek's text (a title, then lines such as “Atlas AS7-D,3”), " +
	"or a CSV with the headings “roll” and “unit”, or “roll”, “light”, “medium”, “heavy” and “assault”."

// addEntries reads one line. Some published files run several entries together on it.
func (c *Column) addEntries(cells []string, number int) error {
	for entry := range slices.Chunk(cells, 2) {
		if len(entry) < 2 {
			return rules.Refuse("Line %d: “%s” has no weight after it. %s", number, rules.Excerpt(entry[0], 40), tableFormats)
		}
		weight, err := typed.Whole(entry[1])
		if err != nil || weight < 1 || weight > maxChance {
			return rules.Refuse("Line %d: the weight must be a whole number from 1 to %d, not “%s”. %s",
				number, maxChance, rules.Excerpt(entry[1], 40), tableFormats)
		}
		if err := rules.Legible(number, entry[0]); err != nil {
			return err
		}
		if !strings.ContainsFunc(entry[0], unicode.IsLetter) {
			return rules.Refuse("Line %d: “%s” is not a unit's name. %s", number, rules.Excerpt(entry[0], 40), tableFormats)
		}
		row := rowNamed(spreadsheet.Unguard(entry[0]))
		row.Span = weight
		row.Name, err = cleanName(strings.TrimSuffix(row.Name, " (Standard)"))
		if err != nil || row.Tons > maxTons {
			return rules.Refuse("Line %d: a unit needs a name of up to %d characters, and weighs at most %d tons.",
				number, maxNameLen, maxTons)
		}
		if len(c.Rows) == maxRows {
			return rules.Refuse("Line %d: a column holds at most %d rows.", number, maxRows)
		}
		c.Rows = append(c.Rows, row)
	}
	return nil
}

// readAsTwoDice turns weights that are exactly the odds of 2D6 back into that roll.
func (c *Column) readAsTwoDice() {
	odds := []int{1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1}
	c.TwoDice = slices.EqualFunc(c.Rows, odds, func(row Row, weight int) bool { return row.Span == weight })
	if c.TwoDice {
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
