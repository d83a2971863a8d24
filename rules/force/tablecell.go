package force

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules/unit"
)

// cellPattern is a unit as the books print one, "Pilum Heavy Tank [70] (W)", or as
// other programs do: "AS7-D Atlas(100)", "Jenner JR7-D (35 tons)". A star marks a quad.
var cellPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(.*?) ?[\[(] ?([0-9]{1,3})(?:[.,]0+)? ?(?:t|tons?)? ?[\])] ?\*? ?(?:\(([HTVW])\))?$`)
})

// rowNamed reads a table's cell: a reference, or a unit with whatever it says of its weight and motive type.
func rowNamed(cell string) Row {
	name, refers := strings.CutPrefix(cell, "@")
	parts := cellPattern().FindStringSubmatch(name)
	if parts == nil || refers {
		return Row{Name: name, Refers: refers}
	}
	tons, _ := strconv.Atoi(parts[2]) // the pattern admits only digits
	motives := map[string]unit.Motive{"H": unit.Hover, "T": unit.Tracked, "V": unit.Flying, "W": unit.Wheeled}
	return Row{Name: parts[1], Tons: tons, Motive: motives[strings.ToUpper(parts[3])]}
}

// CutTons takes the weight in brackets off the end of a unit's name. The tons are 0 if there is none.
func CutTons(name string) (bare string, tons int) {
	row := rowNamed(name)
	return row.Name, row.Tons
}
