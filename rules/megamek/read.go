// Package megamek reads the files that groups already have from MegaMek: unit
// designs, whole libraries of them, and force lists, which it also writes.
package megamek

import (
	"cmp"
	"slices"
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
	maxSuits = 6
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

// readDesign reads an .mtf or a .blk file, telling them apart by their contents.
func readDesign(file []byte) (unit.Design, error) {
	d, _, err := parseDesign(file)
	return d, err
}

// ImportDesign is readDesign for a file that someone sent. The notes name what it held that is not in the design.
func ImportDesign(file []byte) (d unit.Design, notes []string, err error) {
	d, f, err := parseDesign(file)
	if err != nil {
		return d, nil, err
	}
	f.noteUnslotted(&d)
	f.noteUnread()
	return d, f.unused.Lines(), nil
}

func parseDesign(file []byte) (d unit.Design, f *fields, err error) {
	text, err := textOf(file)
	if err != nil {
		return d, nil, err
	}
	lines := linesOf(text)
	switch {
	case slices.ContainsFunc(lines, func(l line) bool { return l.is("<UnitType>") || l.is("<Name>") }):
		f = splitBLK(lines)
		d, err = readBLK(f)
	case slices.ContainsFunc(lines, func(l line) bool { return l.begins("config:") || l.begins("chassis:") }):
		f = splitMTF(lines)
		d, err = readMTF(f)
	case strings.Contains(text, "<entity"):
		err = rules.Refuse("That is a force list, which holds no designs. Use %s for it.", rules.ImportForce)
	default:
		err = rules.Refuse("That is not a MegaMek unit file. Use a 'Mech's .mtf, or the .blk of a vehicle, battle armor or infantry.")
	}
	for _, extra := range d.Unmodelled {
		err = cmp.Or(err, rules.Legible(0, extra.Name))
	}
	return d, f, err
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
		text = strings.TrimSpace(text)
		if text != "" && text[0] != '#' {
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

// isClan reads a technology base: "Clan Level 2", "Mixed (Clan Chassis)".
func isClan(base line) bool { return base.begins("clan") || base.mentions("clan chassis") }
