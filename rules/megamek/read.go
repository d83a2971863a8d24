// Package megamek reads the files that groups already have from MegaMek: unit
// designs, whole libraries of them, and force lists, which it also writes.
package megamek

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// MaxFile is the most bytes that a unit file or a force list may have.
const MaxFile = 1 << 20

const (
	maxName  = 100 // characters, which is all that Discord's choices hold
	maxItems = 200 // on one vehicle or squad
	maxArmor = 999 // in one location
	maxSpeed = 50
)

// Cause is why a file gave no design, as a library report counts them.
type Cause string

// The causes.
const (
	OtherKind   Cause = "a kind of unit that is not played here"
	OtherMotive Cause = "a way of moving that is not played here"
	OtherSize   Cause = "superheavy, or with two turrets"
	Unofficial  Cause = "in an unofficial or unsupported folder"
	Duplicate   Cause = "the same name as a design already read"
	Oversized   Cause = "over the size limit"
	Unreadable  Cause = "damaged or incomplete"
)

// unplayed is a refusal of a sound file whose unit the rules do not cover.
type unplayed struct {
	cause Cause
	error
}

func (u unplayed) Unwrap() error { return u.error }

// ReadDesign reads an .mtf or a .blk file, telling them apart by their contents.
func ReadDesign(file []byte) (unit.Design, error) {
	text, err := textOf(file)
	if err != nil {
		return unit.Design{}, err
	}
	lines := linesOf(text)
	switch {
	case slices.ContainsFunc(lines, func(l line) bool { return l.is("<UnitType>") || l.is("<Name>") }):
		return readBLK(lines)
	case slices.ContainsFunc(lines, func(l line) bool { return l.begins("config:") || l.begins("chassis:") }):
		return readMTF(lines)
	case strings.Contains(text, "<entity"):
		return unit.Design{}, rules.Refuse("That is a force list, which holds no designs. Use /force import for it.")
	default:
		return unit.Design{}, rules.Refuse("That is not a MegaMek unit file. Use a 'Mech's .mtf, or the .blk of a vehicle, battle armor or infantry.")
	}
}

func textOf(file []byte) (string, error) {
	if len(file) > MaxFile {
		return "", unplayed{Oversized, rules.Refuse("The file is over the limit of %d MB.", MaxFile>>20)}
	}
	text := rules.Text(file)
	if strings.TrimSpace(text) == "" {
		return "", rules.Refuse("The file is empty.")
	}
	return text, nil
}

// line is a line of a file, or a value taken from one, with its number.
type line struct {
	number int
	text   string
}

// linesOf leaves out blank lines and comments.
func linesOf(text string) []line {
	var lines []line
	for i, text := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if text = strings.TrimSpace(text); text != "" && text[0] != '#' {
			lines = append(lines, line{i + 1, text})
		}
	}
	return lines
}

func (l line) is(text string) bool { return strings.EqualFold(l.text, text) }

func (l line) begins(text string) bool {
	return len(l.text) >= len(text) && strings.EqualFold(l.text[:len(text)], text)
}

func (l line) mentions(word string) bool { return strings.Contains(strings.ToLower(l.text), word) }

// fields are a file's values by lower-case key. The first fault in reading them is kept.
type fields struct {
	values map[string][]line
	fault  error
}

func (f *fields) refuse(format string, args ...any) {
	if f.fault == nil {
		f.fault = rules.Refuse(format, args...)
	}
}

func (f *fields) first(key string) line {
	if values := f.values[strings.ToLower(key)]; len(values) > 0 {
		return values[0]
	}
	return line{}
}

func (f *fields) required(key string) line {
	value := f.first(key)
	if value.text == "" {
		f.refuse("The file gives no %s. Is it cut off?", key)
	}
	return value
}

// number reads the whole number that a required value begins with.
func (f *fields) number(key string, least, most int) int {
	return f.parse(f.required(key), key, least, most)
}

// optional is number for a value that may be left out.
func (f *fields) optional(key string, otherwise, least, most int) int {
	if f.first(key).text == "" {
		return otherwise
	}
	return f.number(key, least, most)
}

func (f *fields) parse(value line, what string, least, most int) int {
	word, _, _ := strings.Cut(strings.TrimSpace(value.text), " ")
	n, err := strconv.ParseFloat(word, 64)
	if err != nil || n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		f.refuse("Line %d: %s must be a whole number from %d to %d, not “%s”.", value.number, what, least, most, rules.Excerpt(value.text, 40))
		return least
	}
	return int(n)
}

// describe fills in what both formats give in the same way.
func (f *fields) describe(d *unit.Design, chassis, year string) {
	tidy := func(l line) string { return strings.Join(strings.Fields(l.text), " ") }
	d.Chassis, d.Model, d.ClanName = tidy(f.required(chassis)), tidy(f.first("model")), tidy(f.first("clanname"))
	if len([]rune(d.Name())) > maxName {
		f.refuse("Line %d: the unit's name is over %d characters long.", f.first(chassis).number, maxName)
	}
	d.Year = f.optional(year, 0, 0, 9999)
	for _, role := range unit.Roles() {
		if squeeze(string(role)) == squeeze(f.first("role").text) {
			d.StatedRole = role
		}
	}
}

// isClan reads a technology base: "Clan Level 2", "Mixed (Clan Chassis)".
func isClan(base line) bool { return base.begins("clan") || base.mentions("clan chassis") }
