package forces

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

func tableShow() *slash.Command {
	c := slash.NewLookUp("show", "The assignment tables, or the rows of one", slash.Anyone)
	which := c.Text("table", "The table (default: list them all)", slash.SearchLength).CompletedBy(options.CompleteTable)
	heading := options.TableHeading(c, "Show the column for")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		tables, err := call.AssignmentTables()
		if err != nil {
			return slash.Reply{}, err
		}
		if !which.Given(call) {
			return tableList(call, tables), nil
		}
		t, err := game.FindTable(call.Session, tables, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return tableColumns(t, heading(call)), nil
	})
}

func tableList(call *slash.Call, tables force.Tables) slash.Reply {
	reply := slash.Reply{Title: "Assignment tables"}
	var installed []regiment.Table
	for _, t := range tables {
		if t.Installed() {
			installed = append(installed, t.Name)
		} else {
			reply.Add(words.Bold("%s", t.Name).Plain(": %s", tableContents(t)))
		}
	}
	if len(installed) == 0 {
		reply.Footer = call.WhyNoTables()
		return reply
	}
	reply.Add(words.Bold("From the library").Plain(": %s.", rules.AllOf(installed)))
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
func tableColumns(t force.Table, want force.Heading) slash.Reply {
	reply := slash.Reply{Title: string(t.Name), Lines: words.Lines("Columns: " + tableContents(t) + ".")}
	var shown []force.Heading
	for _, class := range unit.Classes() {
		heading := force.Heading{Rating: cmp.Or(want.Rating, regiment.RatingC), Vehicle: want.Vehicle, Class: cmp.Or(want.Class, class)}
		c := t.Nearest(heading)
		if slices.Contains(shown, c.Heading) {
			continue
		}
		shown = append(shown, c.Heading)
		var lines []words.Text
		for i, result := range c.Results() {
			lines = append(lines, words.Code("%s", result).Plain(" %s", c.Rows[i]))
		}
		name := fmt.Sprintf("%s, %s", c.Heading, c.Dice())
		switch {
		case c.Imported:
			name += ", imported"
		case c.Installed():
			name += fmt.Sprintf(", for %d, from %s", c.Source.Year, c.Source.Book)
		default:
			reply.Footer = "Built-in rows are the books', as MegaMek's volunteers transcribed them. " +
				"BattleForce 2's Clan columns stand in for the Master Rules'."
		}
		reply.AddField(name, lines...)
	}
	return reply
}

func tableImport() *slash.Command {
	c := slash.NewOrder("import", "Add a table to the campaign, or replace columns of one", slash.Gamemasters).Public()
	file := c.File("file", "MegaMek's table text, or a CSV with roll and unit", force.MaxFileSize).Required()
	into := c.Text("table", "The table that it becomes or joins (default: as the file says)", slash.NameLength).
		CompletedBy(options.CompleteTable)
	heading := options.TableHeading(c, "The file is the column for")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		place := force.Placement{Table: regiment.Table(into.Get(call)), Heading: heading(call), FileName: fileStem(file.Get(call))}
		read, err := force.ReadTables(file.Get(call).Data, place)
		if err != nil {
			return slash.Reply{}, err
		}
		imported := make([]rules.Fact, len(read.Tables))
		for i, t := range read.Tables {
			imported[i], err = keepTable(call, t)
			if err != nil {
				return slash.Reply{}, err
			}
		}
		reply, err := call.Report(imported[0], imported[1:]...)
		if err != nil {
			return slash.Reply{}, err
		}
		if err := checkAgainstLibrary(call, &read); err != nil {
			return slash.Reply{}, err
		}
		reply.Add(words.Lines(read.Unused.Lines()...)...)
		tables, err := call.AssignmentTables()
		for _, t := range read.Tables {
			if missing := tables.Missing(t); len(missing) > 0 {
				listed := rules.Excerpt(rules.AllOf(missing), 400)
				reply.Add(words.Plain("Not imported yet: %s. A roll that leads there is made again.", listed))
			}
		}
		reply.Add(words.Plain("Roll on it with ").Code("/force roll table:").Plain(", or read it with ").Code("/table show").Plain("."))
		return reply, err
	})
}

// checkAgainstLibrary names the units of a file that an installed library lacks.
func checkAgainstLibrary(call *slash.Call, read *force.TableFile) error {
	designs, err := call.Designs()
	if err != nil || !designs.HasLibrary() {
		return err
	}
	for _, row := range force.Tables(read.Tables).Units() {
		if !designs.Knows(row.Name) {
			read.Unused.Add("No design is here, so a stand-in will fight for", row.Name)
		}
	}
	return nil
}

// keepTable adds a file's columns to the campaign's table of that name, and says what came of it.
func keepTable(call *slash.Call, t force.Table) (TableImported, error) {
	tables, err := call.OwnTables()
	if err != nil {
		return TableImported{}, err
	}
	before, exists := tables.Index().Exact(string(t.Name))
	if exists {
		t.Name = before.Name
	}
	imported := TableImported{Table: t.Name, Columns: len(t.Columns), Replaced: before.Displaced(t.Columns)}
	if len(t.Columns) == 1 {
		imported.Heading = t.Columns[0].Heading
		imported.Rows = len(t.Columns[0].Rows)
		imported.Dice = t.Columns[0].Dice()
	}
	own, err := game.ImportedTables().Visible(call.Session)
	if err != nil {
		return TableImported{}, err
	}
	for _, s := range own {
		if names.Same(string(s.Value.Name), string(t.Name)) {
			s.Value = s.Value.With(t.Columns)
			return imported, game.ImportedTables().Put(call.Session, s)
		}
	}
	_, err = game.ImportedTables().Add(call.Session, t)
	return imported, err
}

func tableRemove() *slash.Command {
	c := slash.NewOrder("remove", "Remove an imported table, bringing back any built-in columns that it replaced", slash.Gamemasters).
		Public()
	which := c.Text("table", "The imported table", slash.SearchLength).Required().CompletedBy(slash.NamesIn(game.ImportedTables()))
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.ImportedTables().Find(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := game.ImportedTables().Remove(call.Session, s.ID); err != nil {
			return slash.Reply{}, err
		}
		reply, err := call.Report(TableRemoved{Table: s.Value.Name})
		if _, builtIn := force.TablesWith().Named(s.Value.Name); builtIn {
			reply.Add(words.Plain("Its built-in columns apply again."))
		}
		return reply, err
	})
}
