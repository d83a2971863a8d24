package commands

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

func importedTables() shelf[force.Table] {
	return shelf[force.Table]{kind: "table", noun: "imported table", limit: 100, cover: func(t force.Table) cover { return cover{name: string(t.Name)} }}
}

// assignmentTables are the campaign's own and the built-in tables, and the library's for this year.
func (o *order) assignmentTables() (force.Tables, error) {
	tables, err := o.ownTables()
	if err != nil {
		return nil, err
	}
	installed, err := o.dispatcher.library.installedTables(o.tx)
	return tables.WithInstalled(installed.ForYear(o.today().Year())), err
}

// ownTables are the built-in tables with the campaign's own laid over them.
func (o *order) ownTables() (force.Tables, error) {
	sheets, err := importedTables().every(o)
	own := make([]force.Table, len(sheets))
	for i, s := range sheets {
		own[i] = s.value
	}
	return force.TablesWith(own...), err
}

func completeTable(o *order, typed string) ([]string, error) {
	tables, err := o.assignmentTables()
	return tables.Index().Suggest(typed, maxSuggestions), err
}

// tableNamedBy gives the proper name of the table in an option, or "" if it was left out.
func tableNamedBy(o *order, which option[string]) (regiment.Table, error) {
	if !which.given(o) {
		return "", nil
	}
	tables, err := o.assignmentTables()
	if err != nil {
		return "", err
	}
	table, err := findTable(o, tables, which.get(o))
	return table.Name, err
}

func findTable(o *order, tables force.Tables, typed string) (force.Table, error) {
	table, err := tables.Find(typed)
	if err != nil && !slices.ContainsFunc(tables, force.Table.Installed) {
		return table, rules.Refuse("%v %s", err, o.whyNoTables())
	}
	return table, err
}

// whyNoTables says why the other factions' tables are not here.
func (o *order) whyNoTables() string {
	edition, err := o.tx.TablesEdition()
	o.fault = errors.Join(o.fault, err)
	if edition != 0 {
		return "The unit library here came without MegaMek's tables of other factions. /table import adds one."
	}
	return "Other factions' tables come with the unit library. " + o.whyNoLibrary()
}

// tableHeading declares the options that pick out columns.
func (c *Command) tableHeading(lead string) func(*order) force.Heading {
	rating := choice(c, "rating", lead+" this equipment rating", regiment.Ratings()...)
	weight := choice(c, "weight", lead+" this weight class", unit.Classes()...)
	arm := choice(c, "type", lead+" 'Mechs or vehicles", force.Mechs, force.Vehicles)
	return func(o *order) force.Heading {
		return force.Heading{Rating: rating.get(o), Class: weight.get(o), Vehicle: arm.get(o) == force.Vehicles}
	}
}

func tableShow() *Command {
	c := newLookUp("show", "The assignment tables, or the rows of one", anyone)
	which := c.text("table", "The table (default: list them all)", searchLength).completedBy(completeTable)
	heading := c.tableHeading("Show the column for")
	return c.shows(func(o *order) (Reply, error) {
		tables, err := o.assignmentTables()
		if err != nil {
			return Reply{}, err
		}
		if !which.given(o) {
			return tableList(o, tables), nil
		}
		t, err := findTable(o, tables, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		return tableColumns(t, heading(o)), nil
	})
}

func tableList(o *order, tables force.Tables) Reply {
	reply := Reply{Title: "Assignment tables"}
	var installed []regiment.Table
	for _, t := range tables {
		if t.Installed() {
			installed = append(installed, t.Name)
		} else {
			reply.add(bold("%s", t.Name).plain(": %s", tableContents(t)))
		}
	}
	if len(installed) == 0 {
		reply.Footer = o.whyNoTables()
		return reply
	}
	reply.add(bold("From the library").plain(": %s.", rules.AllOf(installed)))
	return reply
}

// tableContents reads "A, B and vehicles, 2 columns imported".
func tableContents(t force.Table) string {
	var parts []string
	imported := 0
	for _, c := range t.Columns {
		part := cmp.Or(string(c.Rating), "'Mechs")
		if c.Vehicle {
			part = "vehicles"
		}
		if !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
		if c.Imported {
			imported++
		}
	}
	if imported == 0 {
		return rules.AllOf(parts)
	}
	return fmt.Sprintf("%s (%s imported)", rules.AllOf(parts), rules.Count(imported, "column"))
}

// tableColumns shows the columns that a roll would use: of one rating, and of every weight unless one is wanted.
func tableColumns(t force.Table, want force.Heading) Reply {
	reply := Reply{Title: string(t.Name), Lines: plainLines("Columns: " + tableContents(t) + ".")}
	var shown []force.Heading
	for _, class := range unit.Classes() {
		c := t.Nearest(force.Heading{Rating: cmp.Or(want.Rating, regiment.RatingC), Vehicle: want.Vehicle, Class: cmp.Or(want.Class, class)})
		if slices.Contains(shown, c.Heading) {
			continue
		}
		shown = append(shown, c.Heading)
		var lines []Text
		for i, result := range c.Results() {
			lines = append(lines, code("%s", result).plain(" %s", c.Rows[i]))
		}
		name := fmt.Sprintf("%s, %s", c.Heading, c.Dice())
		switch {
		case c.Imported:
			name += ", imported"
		case c.Installed():
			name += fmt.Sprintf(", for %d, from %s", c.Source.Year, c.Source.Book)
		default:
			reply.Footer = "Built-in rows are the books', as MegaMek's volunteers transcribed them. BattleForce 2's Clan columns stand in for the Master Rules'."
		}
		reply.field(name, lines...)
	}
	return reply
}

func tableImport() *Command {
	c := newOrder("import", "Add a table to the campaign, or replace columns of one", gamemasters)
	file := c.file("file", "MegaMek's table text, or a CSV with roll and unit", force.MaxFileSize).required()
	into := c.text("table", "The table that it becomes or joins (default: as the file says)", nameLength).completedBy(completeTable)
	heading := c.tableHeading("The file is the column for")
	return c.does(func(o *order) (Reply, error) {
		place := force.Placement{Table: regiment.Table(into.get(o)), Heading: heading(o), FileName: fileStem(file.get(o))}
		read, err := force.ReadTables(file.get(o).Data, place)
		if err != nil {
			return Reply{}, err
		}
		var reply Reply
		for _, t := range read.Tables {
			line, err := keepTable(o, t)
			if err != nil {
				return Reply{}, err
			}
			reply.add(line)
		}
		if err := checkAgainstLibrary(o, &read); err != nil {
			return Reply{}, err
		}
		reply.add(plainLines(read.Unused.Lines()...)...)
		tables, err := o.assignmentTables()
		for _, t := range read.Tables {
			if missing := tables.Missing(t); len(missing) > 0 {
				reply.add(plain("Not imported yet: %s. A roll that leads there is made again.", rules.Excerpt(rules.AllOf(missing), 400)))
			}
		}
		reply.add(plain("Roll on it with ").code("/force roll table:").plain(", or read it with ").code("/table show").plain("."))
		return reply, err
	})
}

// checkAgainstLibrary names the units of a file that an installed library lacks.
func checkAgainstLibrary(o *order, read *force.TableFile) error {
	designs, err := o.designs()
	if err != nil || !designs.hasLibrary() {
		return err
	}
	for _, row := range force.Tables(read.Tables).Units() {
		if !designs.knows(row.Name) {
			read.Unused.Add("No design is here, so a stand-in will fight for", row.Name)
		}
	}
	return nil
}

// keepTable adds a file's columns to the campaign's table of that name, and says what came of it.
func keepTable(o *order, t force.Table) (Text, error) {
	tables, err := o.ownTables()
	if err != nil {
		return nil, err
	}
	before, exists := tables.Index().Exact(string(t.Name))
	if exists {
		t.Name = before.Name
	}
	what := rules.Count(len(t.Columns), "column")
	if c := t.Columns[0]; len(t.Columns) == 1 {
		what = fmt.Sprintf("%s, %s on %s", c.Heading, rules.Count(len(c.Rows), "row"), c.Dice())
	}
	replaced := slices.DeleteFunc(slices.Clone(before.Columns), func(old force.Column) bool {
		return !slices.ContainsFunc(t.Columns, func(c force.Column) bool { return c.Heading == old.Heading || !old.Imported && c.Covers(old.Heading) })
	})
	if len(replaced) > 0 {
		what += ", in place of " + rules.Count(len(replaced), "column")
	}
	line := plain("Imported ").bold("%s", t.Name).plain(": %s.", what)
	own, err := importedTables().every(o)
	if err != nil {
		return nil, err
	}
	for _, s := range own {
		if names.Same(string(s.value.Name), string(t.Name)) {
			s.value = s.value.With(t.Columns)
			return line, importedTables().put(o, s)
		}
	}
	_, err = importedTables().add(o, t)
	return line, err
}

func tableRemove() *Command {
	c := newOrder("remove", "Remove an imported table, bringing back any built-in columns that it replaced", gamemasters)
	which := c.text("table", "The imported table", searchLength).required().completedBy(importedTables().complete)
	return c.does(func(o *order) (Reply, error) {
		s, err := importedTables().find(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		reply := say(plain("Removed the imported table ").bold("%s", s.value.Name).plain("."))
		if _, builtIn := force.TablesWith().Named(s.value.Name); builtIn {
			reply.add(plain("Its built-in columns apply again."))
		}
		return reply, importedTables().remove(o, s.id)
	})
}
