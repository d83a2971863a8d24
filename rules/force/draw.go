package force

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// maxReferences bounds one unit's walk through tables that refer to each other.
const maxReferences = 50

func (g *Generator) table(name regiment.Table) (Table, error) {
	table, ok := g.Depot.Tables.Named(name)
	if !ok {
		return table, rules.Refuse("This campaign has no table called “%s”. Add it with %s.", name, rules.ImportTable)
	}
	return table, nil
}

// RollUnit rolls one unit, with no tag or pilot, on the column nearest to the
// one wanted. The log says that the roll was for whom.
func (g *Generator) RollUnit(whom string, want Origin) (Unit, error) {
	u, err := g.draw(whom, want)
	g.remarkOnLate(&u)
	return u, err
}

// draw is RollUnit for a unit that may yet be discarded.
func (g *Generator) draw(whom string, want Origin) (Unit, error) {
	table, err := g.table(want.Table)
	if err != nil {
		return Unit{}, err
	}
	if want.Vehicle && !table.has(true) {
		g.note(TableLacks{Table: table.Name, Gap: noVehicles})
		table, _ = g.Depot.Tables.Named(regiment.FederatedSuns)
	}
	column := table.Nearest(want.Heading)
	g.remarkOn(table, column, want.Heading)
	origin := Origin{Table: table.Name, Heading: column.Heading, Clause: want.Clause}
	row, column, err := g.rollTimely(whom, table.Name, column, want.Heading)
	if err != nil {
		return Unit{}, err
	}
	row = column.typed(row)
	u, guessed, err := g.Depot.issue(Wanted{Name: row.Name, Kind: row.kind(), Tons: row.Tons, class: column.Class, motive: row.Motive})
	if guessed {
		g.note(TableLacks{Gap: noTons})
	}
	u.Origin = origin
	if row.Tons > 0 {
		u.Name = row.Name
	}
	g.checkYear(u.Name, &u.Design, column)
	return u, err
}

// RollRow rolls on a table for the row's own words, and issues no unit. With no
// weight given, the lance type table picks among columns of several weights.
func (g *Generator) RollRow(purpose string, name regiment.Table, want Heading) (Row, error) {
	table, err := g.table(name)
	if err != nil {
		return Row{}, err
	}
	if _, sole := table.soleClass(want.Vehicle); !sole && want.Class == "" && len(table.Columns) > 1 {
		want.Class = g.RollWeight(purpose+" weight", 0)
	}
	want.Rating = cmp.Or(want.Rating, regiment.RatingC)
	row, column, err := g.rollTimely(purpose, table.Name, table.Nearest(want), want)
	if err != nil {
		return Row{}, err
	}
	design, err := g.Depot.design(row.Name)
	if design != nil {
		g.checkYear(row.Name, design, column)
	}
	return row, err
}

func (g *Generator) remarkOn(table Table, column Column, want Heading) {
	clan := strings.HasPrefix(string(table.Name), "Clan ")
	if column.Installed() {
		g.remarkOnSource(table, column)
	}
	if clan && column.Installed() && column.Rating != "" {
		g.footnote("As a house rule, a Clan's front line counts as rating B, and its second line as D.")
	} else if column.Rating != "" && column.Rating != want.Rating {
		var held []regiment.Rating
		for _, c := range table.Columns {
			if c.Vehicle == column.Vehicle && c.Class == column.Class && !slices.Contains(held, c.Rating) {
				held = append(held, c.Rating)
			}
		}
		g.note(TableLacks{Table: table.Name, Gap: noRating, Wanted: Heading{Rating: want.Rating}, Used: column.Rating, Holds: held})
	} else if soleColumn(table, column) {
		g.note(TableLacks{Table: table.Name, Gap: noOtherRatings, Used: column.Rating})
	}
	if column.Vehicle != want.Vehicle || column.Class != "" && want.Class != "" && column.Class != want.Class {
		want.Rating = ""
		g.note(TableLacks{Table: table.Name, Gap: noColumn, Wanted: want})
	}
	if clan && !column.Imported && !column.Installed() {
		g.footnote("BattleForce 2's Clan columns stand in for the Master Rules'.")
	}
}

func (g *Generator) remarkOnSource(table Table, column Column) {
	g.footnote(fmt.Sprintf("%s: MegaMek's table for %d, from %s.", table.Name, column.Source.Year, column.Source.Book))
	if column.Rating == "" && !column.Vehicle {
		g.footnote("That table is the same for every rating.")
	}
	if g.Year != 0 && column.Source.Year > g.Year {
		g.note(LaterTableUsed{Table: table.Name, Wanted: g.Year, Used: column.Source.Year})
	}
}

// soleColumn reports whether a built-in table has the one rating only.
func soleColumn(table Table, column Column) bool {
	return !column.Imported && column.Rating != "" &&
		!slices.ContainsFunc(table.Columns, func(c Column) bool { return c.Rating != column.Rating })
}

// follow rolls on a column, and on those it refers to, until it reaches a unit.
// A reference to a table that is not here is rolled again.
func (g *Generator) follow(whom string, start regiment.Table, column Column, want Heading) (Row, Column, error) {
	name := start
	for range maxReferences {
		row := column.roll(g.Dice, whom+" on "+cmp.Or(column.Title, string(name)+" "+column.String()))
		if !row.Refers {
			return row, column, nil
		}
		if next, ok := g.Depot.references()[names.Fold(row.Name)]; ok {
			name, column = next.Name, next.Nearest(want)
		} else {
			g.note(TableLacks{Table: regiment.Table(row.Name), Gap: noTable})
		}
	}
	return Row{}, column, rules.Refuse("%d rolls on %s led only to other tables, never to a unit. "+
		"Import the tables it refers to, or add units to them.", maxReferences, start)
}

// Reroll rolls a unit's slot again on the column that it came from, for another
// weight if one is given. The tag, the pilot and the player stay.
func (g *Generator) Reroll(u *Unit, class unit.Class) error {
	err := g.redraw(u, class)
	g.remarkOnLate(u)
	return err
}

func (g *Generator) redraw(u *Unit, class unit.Class) error {
	if u.Origin.Table == "" {
		return rules.Refuse("%s was not rolled on a table. Use %s and %s to change it.", u.Label(), rules.RemoveUnit, rules.AddUnit)
	}
	want := u.Origin
	want.Class = cmp.Or(class, want.Class)
	rolled, err := g.draw(string(u.Tag)+" again", want)
	if err != nil {
		return err
	}
	rolled.Tag, rolled.Pilot, rolled.Relieved, rolled.Player = u.Tag, u.Pilot, u.Relieved, u.Player
	*u = rolled
	return nil
}
