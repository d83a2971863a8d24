package force

import (
	"fmt"
	"slices"

	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

const (
	// fieldManualYear is the year of the built-in tables. From then on their word counts for more than the library's dates.
	fieldManualYear = 3062
	// mostTries bounds the rolls on an installed column for a design that is in service.
	mostTries = 30
)

func (g *Generator) tooLate(design *unit.Design) bool { return g.Year != 0 && design.Year > g.Year }

// rollTimely is follow, but on an installed column it rolls again for a design that is
// too late or not at hand, if the column has any other. A campaign's own table is rolled as written.
func (g *Generator) rollTimely(whom string, table regiment.Table, start Column, want Heading) (Row, Column, error) {
	for try := 1; ; try++ {
		row, column, err := g.follow(whom, table, start, want)
		if err != nil || !start.Installed() || try == mostTries {
			return row, column, err
		}
		if timely, err := g.anyTimely(row); timely || err != nil {
			return row, column, err
		}
		if hopeful, err := g.anyTimely(start.Rows...); !hopeful {
			return row, column, err
		}
		g.footnote(fmt.Sprintf("A roll was made again if the library lacks its design, or dates it after %d.", g.Year))
	}
}

func (g *Generator) anyTimely(rows ...Row) (bool, error) {
	for _, row := range rows {
		design, err := g.Depot.design(row.Name)
		if err != nil {
			return false, err
		}
		if design != nil && !g.tooLate(design) {
			return true, nil
		}
	}
	return false, nil
}

// checkYear remembers a design from after the campaign's year, to be named if its unit is kept.
func (g *Generator) checkYear(name string, design *unit.Design, column Column) {
	builtIn := !column.Imported && !column.Installed()
	if !g.tooLate(design) || builtIn && g.Year >= fieldManualYear {
		return
	}
	if g.late == nil {
		g.late = map[string]int{}
	}
	g.late[name] = design.Year
}

// LateYear gives the year of a design that has been rolled although it is from after the campaign's, and otherwise 0.
func (g *Generator) LateYear(name string) int { return g.late[name] }

func (g *Generator) remarkOnLate(units ...*Unit) {
	var late []Dated
	for _, u := range units {
		if dated := (Dated{Unit: u.Name, Year: g.late[u.Name]}); dated.Year != 0 && !slices.Contains(late, dated) {
			late = append(late, dated)
		}
	}
	if len(late) > 0 {
		g.note(LateDesignsRolled{Year: g.Year, Units: late})
	}
}
