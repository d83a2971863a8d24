package force

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
)

// header is a spreadsheet's row of headings, and the field that each fills.
type header struct {
	line          int
	cells, fields []string
	// fault is why no row can be read under it. A second row of headings may yet cure that.
	fault error
}

func (l layout) header(cells []string, line int) *header {
	h := &header{line: line, cells: cells, fields: l.fields(cells)}
	for i, field := range h.fields {
		if field != "" && slices.Index(h.fields, field) < i {
			h.fault = rules.Refuse("Line %d: two columns give the %s. Keep one.", line, field)
			break
		}
	}
	return h
}

// heading is what stands over a field, or "" if nothing does.
func (h *header) heading(field string) string {
	if i := slices.Index(h.fields, field); i >= 0 {
		return h.cells[i]
	}
	return ""
}

// qualifier is a lower heading that means nothing without the one above it: "Name", "Skill" or "(t)".
var qualifier = regexp.MustCompile(`(?i)^(name|skill|\(.{1,8}\))$`)

// nextHeader gives the header that holds from a row of headings on, and nil for any other row.
// Such a row is the lower half of a header that spans two, or begins a new part of the file, such as its vehicles.
func (l layout) nextHeader(h *header, cells []string, line int) *header {
	headings, inUnitColumn := 0, false
	for i, cell := range cells {
		field := ""
		if i < len(h.fields) {
			field = h.fields[i]
		}
		cell = cellText(cell)
		switch {
		case l.knows(cell), qualifier.MatchString(cell):
			headings++
			inUnitColumn = inUnitColumn || field == "unit"
		case cell != "" && field != "":
			return nil
		}
	}
	if headings == 0 || headings == 1 && inUnitColumn { // a lone "Mechs" is a section's name
		return nil
	}
	next := l.header(cells, line)
	if line == h.line+1 {
		next = l.header(l.stacked(h.cells, cells), h.line)
	}
	if !l.isHeader(next.fields) || line != h.line+1 && headings == 1 {
		return nil
	}
	return next
}

func (l layout) knows(heading string) bool {
	return heading != "" && (l.headings[names.Fold(heading)] != "" || l.guess(heading) != "")
}

// stacked makes one heading of each column's two. The lower is the more exact, as "Gunnery" is under "Skills".
func (l layout) stacked(upper, lower []string) []string {
	cells := make([]string, max(len(upper), len(lower)))
	copy(cells, upper)
	for i, cell := range lower {
		cell = cellText(cell)
		both := strings.TrimSpace(cells[i] + " " + cell)
		switch {
		case !qualifier.MatchString(cell):
			cells[i] = cmp.Or(cell, cells[i])
		case l.knows(both):
			cells[i] = both
		}
	}
	return cells
}
