package force

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/spreadsheet"
	"adjutant/rules/typed"
)

// MaxFileSize is the most that a table or a spreadsheet may hold, in bytes.
const MaxFileSize = 1 << 20

// fileText gives an upload's text, or says why it has none.
func fileText(file []byte) (string, error) {
	if len(file) > MaxFileSize {
		return "", rules.Refuse("The file is over the limit of 1 MB.")
	}
	text := rules.TypedText(file)
	if strings.TrimSpace(text) == "" {
		return "", rules.Refuse("The file is empty.")
	}
	if strings.ContainsRune(text, 0) {
		return "", rules.Refuse("That is not a text file. From a spreadsheet, save it as CSV UTF-8.")
	}
	return text, nil
}

// layout says how to know a spreadsheet's header.
type layout struct {
	// headings maps each folded heading that is understood to the field it fills.
	headings map[string]string
	// guess finds the field of another heading. It counts only where no column has that field already.
	guess func(heading string) string
	// settle, if any, changes the fields of headings whose meaning depends on their neighbours.
	settle   func(headings, fields []string)
	isHeader func(fields []string) bool
}

// record is one row of a spreadsheet, by field.
type record struct {
	line  int
	cells map[string]string
	// filled are all the cells that hold something, under any heading.
	filled []string
	header *header
}

// sheet is all that a spreadsheet holds.
type sheet struct {
	// titles are the rows above the header, and rows those below it that are not empty.
	titles, rows []record
	// unused names the columns that hold something and fill no field.
	unused rules.Unused
}

var errNoHeader = errors.New("no header")

// sheet finds the header, under any title rows and with any of the usual
// separators, and reads the rows around it. The reading
// with the most headings wins, since a title such as "Unit: 1st Guards" has one too.
func (l layout) sheet(text string) (sheet, error) {
	const mostTitleLines = 50
	var best struct {
		separator       rune
		above, headings int
	}
	lines := strings.Split(text, "\n")
	for above, line := range lines[:min(len(lines), mostTitleLines+1)] {
		for _, separator := range ",;\t|" {
			cells, _ := cellReader(line, separator).Read() // a line that is not CSV is not the header
			fields := slices.DeleteFunc(l.fields(cells), func(field string) bool { return field == "" })
			if l.isHeader(fields) && len(fields) > best.headings {
				best.separator, best.above, best.headings = separator, above, len(fields)
			}
		}
	}
	if best.headings == 0 {
		return sheet{}, errNoHeader
	}
	s, err := l.records(lines, best.separator, best.above)
	for i, line := range lines[:best.above] {
		if filled := filledOf(splitLoosely(line, best.separator)); len(filled) > 0 {
			s.titles = append(s.titles, record{line: i + 1, filled: filled})
		}
	}
	return s, err
}

func cellReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

func (l layout) fields(cells []string) []string {
	fields := make([]string, len(cells))
	for i, cell := range cells {
		fields[i] = l.headings[names.Fold(cell)]
	}
	for i, cell := range cells {
		if fields[i] != "" {
			continue
		}
		if field := l.guess(cell); !slices.Contains(fields, field) {
			fields[i] = field
		}
	}
	if l.settle != nil {
		l.settle(cells, fields)
	}
	return fields
}

// records reads the lines from the header on, which has so many above it.
func (l layout) records(lines []string, separator rune, above int) (s sheet, err error) {
	reader := cellReader(strings.Join(lines[above:], "\n"), separator)
	first, _ := reader.Read() // sheet has parsed this line already
	head := l.header(first, above+1)
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return s, head.fault
		}
		r := record{cells: map[string]string{}, header: head}
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			r.line = above + fault.StartLine
			if fault.Line != fault.StartLine || strings.Count(lines[r.line-1], `"`)%2 == 1 {
				return s, r.refuse("a quotation mark is out of place, or the file is cut off.")
			}
			cells = splitLoosely(lines[r.line-1], separator)
		} else {
			line, _ := reader.FieldPos(0)
			r.line = above + line
		}
		r.filled = filledOf(cells)
		if len(r.filled) == 0 || slices.Equal(cells, head.cells) || ruledLine.MatchString(strings.Join(r.filled, "")) {
			continue
		}
		if next := l.nextHeader(head, cells, r.line); next != nil {
			head = next
			s.unused.Add("Rows read as headings", "line "+strconv.Itoa(r.line))
			continue
		}
		if err := cmp.Or(head.fault, s.add(r, cells, separator)); err != nil {
			return s, err
		}
	}
}

// add files a row's cells under the fields of its header.
func (s *sheet) add(r record, cells []string, separator rune) error {
	fields := r.header.fields
	for i, cell := range cells {
		cell = cellText(cell)
		switch {
		case cell == "":
		case i >= len(fields):
			return r.refuse("there are more cells than headings. Put quotation marks around a name that holds “%c”.", separator)
		case fields[i] == "":
			s.unused.Add("Columns not used", cmp.Or(tidy(r.header.cells[i]), "column "+strconv.Itoa(i+1)))
		default:
			if err := rules.Legible(r.line, cell); err != nil {
				return err
			}
			r.cells[fields[i]] = cell
		}
	}
	s.rows = append(s.rows, r)
	return nil
}

// ruledLine is what stands under the header of a table that was typed, or copied from a chat.
var ruledLine = regexp.MustCompile(`^[-=:+ ]{3,}$`)

var wholeQuote = regexp.MustCompile(`^"((?:[^"]|"")*)"$`)

// splitLoosely reads a line that is not strict CSV, as people type one: Jo "Rook" Marsh keeps its quotation marks.
func splitLoosely(line string, separator rune) []string {
	var cells []string
	start, quoted := 0, false
	for i, r := range line + string(separator) {
		quoted = quoted != (r == '"')
		if r != separator || quoted && i < len(line) {
			continue
		}
		cell := strings.TrimSpace(line[start:i])
		if inner := wholeQuote.FindStringSubmatch(cell); inner != nil {
			cell = strings.ReplaceAll(inner[1], `""`, `"`)
		}
		cells = append(cells, cell)
		start = i + 1
	}
	return cells
}

// cellText is what a cell says, without the apostrophes that kept a spreadsheet from running it.
func cellText(cell string) string { return tidy(spreadsheet.Unguard(tidy(cell))) }

func filledOf(cells []string) []string {
	var filled []string
	for _, cell := range cells {
		cell = cellText(cell)
		if cell != "" {
			filled = append(filled, cell)
		}
	}
	return filled
}

func (r record) refuse(format string, args ...any) error {
	return rules.Refuse("Line %d: "+format, append([]any{r.line}, args...)...)
}

// number reads a whole number within bounds, which a spreadsheet may have saved as "4.0" or "4,00".
func (r record) number(field string, least, most int) (int, error) {
	text := r.cells[field]
	n, err := typed.Whole(text)
	if err != nil || n < least || n > most {
		return 0, r.refuse("%s must be a whole number from %d to %d, not “%s”.", field, least, most, rules.Excerpt(text, 40))
	}
	return n, nil
}

// tidy puts text on one line, with single spaces.
func tidy(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
