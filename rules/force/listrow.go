package force

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
)

// cells reads the unit on one row of a spreadsheet. The first fault is kept, and so is each cell that is of no use.
type cells struct {
	record
	fault   error
	dropped []string
}

func (c *cells) fail(format string, args ...any) {
	c.fault = cmp.Or(c.fault, c.refuse(format, args...))
}

func (c *cells) drop(field string) {
	c.dropped = append(c.dropped, fmt.Sprintf("%s “%s”", field, rules.Excerpt(c.cells[field], 40)))
}

// blank is true of an empty cell, and of what people put in one.
func (c *cells) blank(field string) bool {
	return slices.Contains([]string{"", "-", "--", "?", "n/a"}, strings.ToLower(typed.Plain(c.cells[field])))
}

func (c *cells) whole(field string, most, usual int) int {
	if c.blank(field) {
		return usual
	}
	n, err := c.number(field, 0, most)
	c.fault = cmp.Or(c.fault, err)
	return n
}

func (c *cells) listing() (l Listing, copies int, destroyed bool) {
	if c.cells["unit"] == "" {
		c.fail("this row names no unit.")
	}
	c.clearPlaceholders()
	c.findStraySkills()
	l.Name, copies = c.counted(c.design())
	l.Kind = c.kind()
	l.Tons = c.tons()
	l.Tag = Tag(strings.ToUpper(c.cells["tag"]))
	l.Lance = c.cells["lance"]
	l.Fittings = c.cells["fittings"]
	c.splitSkills()
	l.Pilot.Name, l.Pilot.Callsign = c.person()
	l.Pilot.Gunnery, l.Pilot.Piloting = c.skill("gunnery", UsualGunnery), c.skill("piloting", UsualPiloting)
	l.Pilot.Hits = c.whole("hits", FatalHits, 0)
	l.Unrated = c.blank("gunnery") || c.blank("piloting")
	for _, name := range []string{l.Name, l.Pilot.Name, l.Pilot.Callsign} {
		if len([]rune(name)) > maxNameLen {
			c.fail("a name has at most %d characters.", maxNameLen)
		}
	}
	for _, field := range []string{"armor damage", "structure damage"} {
		if points, err := typed.Whole(c.cells[field]); !c.blank(field) && (err != nil || points != 0) {
			c.dropped = append(c.dropped, rules.Excerpt(c.cells[field], 20)+" "+field+", for which the file gives no location")
		}
	}
	destroyed = c.destroyed()
	l.Dropped = c.dropped
	return l, copies, destroyed
}

var (
	formulaError = regexp.MustCompile(`^#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!)$`)
	nobody       = regexp.MustCompile(`(?i)^\(?(tbd|tba|vacant|unassigned)\)?$`)
)

// clearPlaceholders empties the cells that only stand where a name would be.
func (c *cells) clearPlaceholders() {
	if formulaError.MatchString(c.cells["unit"]) {
		c.fail("the unit is “%s”, which a spreadsheet shows for a broken formula.", c.cells["unit"])
	}
	for _, field := range []string{"model", "pilot", "callsign", "lance", "tag", "fittings"} {
		if formulaError.MatchString(c.cells[field]) || nobody.MatchString(c.cells[field]) {
			c.drop(field)
			c.cells[field] = ""
		}
		if c.blank(field) {
			c.cells[field] = ""
		}
	}
}

// design joins the unit and its model, unless the unit's cell has the model already.
func (c *cells) design() string {
	name, model := c.cells["unit"], c.cells["model"]
	if strings.Contains(" "+names.Fold(name)+" ", " "+names.Fold(model)+" ") {
		return name
	}
	return tidy(name + " " + model)
}

// loneDigit matches the end of "Locust LCT-1V (2)". No 'Mech is so light, but some vehicles are.
var loneDigit = regexp.MustCompile(` \((\d)\)$`)

// counted takes the quantity from its column, or out of a name such as "2x Atlas" or "Atlas x2".
func (c *cells) counted(text string) (string, int) {
	name, count := typed.CutCount(text)
	c.cells["quantity"] = strings.Trim(c.cells["quantity"], "xX× ")
	digit := loneDigit.FindStringSubmatch(name)
	switch {
	case digit != nil && c.blank("quantity") && c.blank("tons"):
		c.fail("“(%s)” could be a quantity or tons. Write “%[1]sx” before the name, or use a column headed “quantity” or “tons”.", digit[1])
	case c.blank("quantity"):
		c.cells["quantity"] = count
	case count != "" && typed.Digits(count) != c.whole("quantity", MaxUnits, 1):
		c.fail("the name says %s of this unit, and the quantity says %s. Keep one.", count, c.cells["quantity"])
	}
	return name, c.whole("quantity", MaxUnits, 1)
}

// kind drops a word that it does not know, since "type" may head a column of anything.
func (c *cells) kind() unit.Kind {
	word := c.cells["type"]
	known, _ := names.Among("type", unit.Kinds()).Exact(word)
	kind := cmp.Or(known, map[string]unit.Kind{
		"mek": unit.Mech, "battlemech": unit.Mech, "battlemek": unit.Mech, "omnimech": unit.Mech,
		"tank": unit.Vehicle, "combat vehicle": unit.Vehicle, "battlearmor": unit.BattleArmor, "ba": unit.BattleArmor,
	}[names.Fold(word)])
	if kind == "" && !c.blank("type") {
		c.drop("type")
	}
	return kind
}

var tonsUnit = regexp.MustCompile(`(?i) ?t(ons?|onnes?)?$`)

// tons rounds up the fractions that troops and small vehicles have.
func (c *cells) tons() int {
	if !c.blank("tons") {
		c.cells["tons"] = cmp.Or(tonsUnit.ReplaceAllString(c.cells["tons"], ""), c.cells["tons"])
	}
	if tons, err := typed.Decimal(c.cells["tons"]); err == nil && tons > 0 && tons <= maxTons {
		return int(math.Ceil(tons))
	}
	return c.whole("tons", maxTons, 0)
}

var nickname = regexp.MustCompile(`(?:^| )(?:["“„]([^"“”]+)["”“]|['‘]([^'‘’]+)['’])(?: |$)`)

// person takes a callsign out of a name such as Jo "Rook" Marsh, unless it has a cell of its own.
func (c *cells) person() (name, callsign string) {
	name, callsign = c.cells["pilot"], c.cells["callsign"]
	quoted := nickname.FindAllStringSubmatch(name, 2)
	if callsign != "" || len(quoted) != 1 {
		return name, callsign
	}
	rest, nick := tidy(nickname.ReplaceAllString(name, " ")), tidy(quoted[0][1]+quoted[0][2])
	if rest == "" || nick == "" {
		return name, ""
	}
	return rest, nick
}

func (c *cells) destroyed() bool {
	lost := []string{"destroyed", "wrecked"}
	if slices.Contains(lost, names.Fold(c.cells["status"])) {
		return true
	}
	sound := []string{"ok", "active", "ready", "operational", "undamaged"}
	if !c.blank("status") && !slices.Contains(sound, names.Fold(c.cells["status"])) {
		c.drop("status")
	}
	mark := names.Fold(c.cells["destroyed"])
	if slices.Contains(append(lost, "true", "yes", "y", "x", "1", "✓", "✔"), mark) {
		return true
	}
	if !c.blank("destroyed") && !slices.Contains([]string{"false", "no", "n", "0"}, mark) {
		c.fail("write yes or no under “destroyed”, not “%s”.", rules.Excerpt(c.cells["destroyed"], 40))
	}
	return false
}
