package force

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/spreadsheet"
)

// ReadCSV reads a force from a spreadsheet. Only the unit is needed: a pilot's
// skills default to 4/5, and one with no name is given one.
func ReadCSV(file []byte) (List, error) {
	text, err := fileText(file)
	if err != nil {
		return List{}, err
	}
	s, err := listLayout().sheet(text)
	if errors.Is(err, errNoHeader) {
		return List{}, rules.Refuse("That is not a force. Send a MegaMek .mul, " +
			"or a CSV whose header has “unit”, and if you like “pilot”, “gunnery” and “piloting”.")
	}
	if err != nil {
		return List{}, err
	}
	fillDittos(s.rows)
	r := listReader{List: List{Unused: s.unused}, lancesNamedOnce: lancesNamedOnce(s.rows)}
	rows := s.rows
	// In a file that repeats its header for each lance, the first lance's name is above the first header.
	last := len(s.titles) - 1
	isSection := func(row record) bool { return sectionName(row) != "" }
	if last >= 0 && isSection(s.titles[last]) && slices.ContainsFunc(rows, isSection) {
		s.titles, rows = s.titles[:last], slices.Concat(s.titles[last:], rows)
	}
	for _, title := range s.titles {
		r.passOver(title)
	}
	for _, row := range rows {
		if err := r.read(row); err != nil {
			return List{}, err
		}
	}
	r.closeSection()
	return r.List, nil
}

type listReader struct {
	List
	// lancesNamedOnce is true if an empty lance cell means the one above, as merged cells are saved.
	lancesNamedOnce bool
	lance           string // of the rows that name none
	section         string // the name on the latest section row
	// unfilled is that row, until a unit follows it.
	unfilled *record
}

// fillDittos gives a cell that holds a ditto mark the value above it.
func fillDittos(rows []record) {
	above := map[string]string{}
	for _, row := range rows {
		for field, cell := range row.cells {
			if above[field] != "" && slices.Contains([]string{`"`, "”", "“", "〃", "ditto"}, strings.ToLower(cell)) {
				row.cells[field] = above[field]
			}
			above[field] = row.cells[field]
		}
	}
}

func lancesNamedOnce(rows []record) bool {
	above := ""
	for _, row := range rows {
		if row.cells["unit"] == "" {
			continue
		}
		if above != "" && row.cells["lance"] == above {
			return false
		}
		above = row.cells["lance"]
	}
	return true
}

func (r *listReader) passOver(row record) {
	r.Unused.Add("Rows not used", fmt.Sprintf("line %d (%s)", row.line, rules.Excerpt(strings.Join(row.filled, " "), 40)))
}

func (r *listReader) read(row record) error {
	switch name := sectionName(row); {
	case isTotal(row), isRemark(row):
		r.passOver(row)
	case name != "":
		r.closeSection()
		r.section, r.lance, r.unfilled = name, name, &row
		if len(row.filled) > 1 {
			r.Unused.Add("Rows read only for a lance's name", "line "+strconv.Itoa(row.line))
		}
		return rules.Legible(row.line, name)
	case isBlank(row):
		r.passOver(row)
	default:
		return r.units(row)
	}
	return nil
}

// closeSection names a section row that had no unit under it, such as a company's above its first lance's.
func (r *listReader) closeSection() {
	if r.unfilled != nil {
		r.passOver(*r.unfilled)
	}
	r.unfilled = nil
}

// units adds a row's unit, as many times as it says.
func (r *listReader) units(row record) error {
	c := cells{record: row}
	l, copies, destroyed := c.listing()
	if c.fault != nil {
		return c.fault
	}
	l.Lance = r.lanceOf(l)
	r.unfilled = nil
	if destroyed {
		r.Unused.Add("Left out, as destroyed", fmt.Sprintf("%s (line %d)", l.Name, row.line))
		return nil
	}
	if copies == 0 {
		r.passOver(row)
	}
	if len(r.Listings)+copies > MaxUnits {
		return row.refuse("that makes more than %d units, which is all that a force holds.", MaxUnits)
	}
	for range copies {
		r.Listings = append(r.Listings, l)
		l.Pilot = Pilot{Gunnery: l.Pilot.Gunnery, Piloting: l.Pilot.Piloting} // the person named flies only the first
	}
	return nil
}

// lanceOf gives the unit's own lance, or else the one that runs on from above. A tag with a new letter ends that.
func (r *listReader) lanceOf(l Listing) string {
	if n := len(r.Listings); n > 0 && r.unfilled == nil && l.Tag.Valid() {
		letter, _, _ := l.Tag.split()
		if above, _, tagged := r.Listings[n-1].Tag.split(); tagged && above != letter {
			r.lance = ""
		}
	}
	if l.Lance != "" && r.unfilled != nil && !names.Same(l.Lance, r.section) {
		r.closeSection()
	}
	if l.Lance != "" && r.lancesNamedOnce {
		r.lance = l.Lance
	}
	return cmp.Or(l.Lance, r.lance)
}

var (
	totalLabel  = regexp.MustCompile(`^((\w+ )?(totals?|subtotal)|totals? .*|sum|averages?|avg)$`)
	remarkStart = regexp.MustCompile(`^(notes?|nb|last updated?|updated|as of|source)( |$)`)
	// A platoon may be a unit, so only a numbered one is taken for a section.
	formationName = regexp.MustCompile(`(^| )(lance|company|star|binary|trinary|battalion|squadron|section|level ii)$|` +
		`^(lance|company) |^(star|platoon|group) \w$|^\d+ platoon$|` +
		`^(alpha|bravo|beta|charlie|gamma|delta|command|hq|recon|scouts|support|reserves?|infantry|battle armou?r)$|` +
		`^((light|medium|heavy|assault) )?((battle)?me(ch|k)s|vehicles|tanks)$`)
	// afterDash is the remark in "Fire Lance - 240 tons".
	afterDash = regexp.MustCompile(` \p{Pd} .*`)
	setOff    = regexp.MustCompile(`^(--|==|\*\*|#).|:$|^\[.*\]$`)
)

// isTotal knows a row of sums by its label.
func isTotal(row record) bool {
	label := cmp.Or(row.cells["unit"], row.cells["tag"], row.cells["lance"], row.cells["pilot"], row.filled[0])
	return totalLabel.MatchString(names.Fold(label))
}

// isBlank is true of a row that has nothing but dashes and the like under the headings that are used.
func isBlank(row record) bool {
	c := cells{record: row}
	for field := range row.cells {
		if !c.blank(field) {
			return false
		}
	}
	return true
}

// isRemark knows a line of prose below the units by its first word.
func isRemark(row record) bool {
	return len(row.filled) == 1 && remarkStart.MatchString(names.Fold(row.filled[0]))
}

// sectionName gives the lance that a row names for the units below it, or "" if it is no such row.
func sectionName(row record) string {
	label := cmp.Or(row.cells["unit"], row.cells["lance"], row.filled[0])
	for _, field := range []string{"unit", "model", "pilot", "gunnery", "piloting", "skills", "skills, piloting first", "type"} {
		if cell := row.cells[field]; cell != "" && cell != label {
			return ""
		}
	}
	bare := bracketed.ReplaceAllString(label, "")
	named := formationName.MatchString(names.Fold(bare)) || formationName.MatchString(names.Fold(afterDash.ReplaceAllString(bare, "")))
	if named || label == row.cells["lance"] || len(row.filled) == 1 && setOff.MatchString(label) {
		return strings.Trim(label, "-=*#:[] ")
	}
	return ""
}

// CSV writes the force for a spreadsheet.
func (f *Force) CSV() []byte {
	headings := []string{"unit", "pilot", "gunnery", "piloting", "callsign", "hits", "tag", "lance", "type", "tons"}
	if slices.ContainsFunc(f.Units(), func(u *Unit) bool { return len(u.Design.Fittings) > 0 }) {
		headings = append(headings, "fittings")
	}
	var rows [][]spreadsheet.Cell
	for _, l := range f.Lances {
		for _, u := range l.Units {
			p, name := u.Pilot, u.Name
			if len(u.Design.Fittings) > 0 {
				name = u.Design.FactoryName()
			}
			row := []spreadsheet.Cell{
				spreadsheet.Text(name), spreadsheet.Text(p.Name), spreadsheet.Number(p.Gunnery), spreadsheet.Number(p.Piloting),
				spreadsheet.Text(p.Callsign), spreadsheet.Number(p.Hits), spreadsheet.Text(u.Tag), spreadsheet.Text(l.Name),
				spreadsheet.Text(u.Design.Kind), spreadsheet.Number(u.Tons), spreadsheet.Text(u.Design.Fittings.String()),
			}
			rows = append(rows, row[:len(headings)])
		}
	}
	return spreadsheet.CSV(headings, rows)
}
