package force

import (
	"cmp"
	"regexp"
	"strings"

	"adjutant/rules"
	"adjutant/rules/typed"
)

var (
	skillPair = regexp.MustCompile(`^(\d+)\+? ?[/\\|,: -] ?(\d+)\+?$`)
	// skillsAfter matches "Jo Marsh (3/4)", "Veteran (3/4)" and "(3/4)".
	skillsAfter = regexp.MustCompile(`^(.*?) ?[(\[](\d ?/ ?\d)[)\]]$`)
	lettered    = regexp.MustCompile(`(?i)^g ?(\d)[/, ]*p ?(\d)$`)
	oneDigit    = regexp.MustCompile(`^\d$`)
)

// skill reads one skill, which a record sheet may show as the roll needed: 4+.
func (c *cells) skill(field string, usual int) int {
	c.cells[field] = cmp.Or(strings.TrimSuffix(c.cells[field], "+"), c.cells[field])
	return c.whole(field, WorstSkill, usual)
}

// findStraySkills moves skills that are written after a name, or under "pilot", to where they belong.
func (c *cells) findStraySkills() {
	if oneDigit.MatchString(c.cells["pilot"]) && !c.blank("gunnery") && c.blank("piloting") {
		c.cells["piloting"], c.cells["pilot"] = c.cells["pilot"], ""
	}
	for _, field := range []string{"pilot", "unit"} {
		given := !c.blank("gunnery") || !c.blank("piloting") || !c.blank("skills") || !c.blank("skills, piloting first")
		parts := skillsAfter.FindStringSubmatch(c.cells[field])
		if parts != nil && parts[1] != "" && !given {
			c.cells[field], c.cells["skills"] = parts[1], parts[2]
		}
	}
}

// splitSkills fills in the two skills from a cell that has both.
func (c *cells) splitSkills() {
	for _, pair := range []struct{ field, first, second, example string }{
		{"skills", "gunnery", "piloting", "Gunnery/Piloting, such as 4/5"},
		{"skills, piloting first", "piloting", "gunnery", "Piloting/Gunnery, such as 5/4"},
	} {
		if c.blank(pair.field) {
			continue
		}
		text := strings.TrimPrefix(typed.Plain(c.cells[pair.field]), "'")
		fields := []string{pair.first, pair.second}
		both := skillPair.FindStringSubmatch(skillsAfter.ReplaceAllString(text, "$2"))
		if both == nil {
			both, fields = lettered.FindStringSubmatch(text), []string{"gunnery", "piloting"}
		}
		if both == nil {
			c.fail("write skills as %s, not “%s”. If the spreadsheet made a date of them, format the column as text.",
				pair.example, rules.Excerpt(c.cells[pair.field], 40))
			continue
		}
		for i, field := range fields {
			if !c.blank(field) && c.cells[field] != both[i+1] {
				c.drop(field)
			}
			c.cells[field] = both[i+1]
		}
	}
}
