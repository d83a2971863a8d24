package force

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/names"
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
	isHeader func(fields []string) bool
}

// record is one row of a spreadsheet, by field.
type record struct {
	line  int
	cells map[string]string
}

var errNoHeader = errors.New("no header")

// read finds the header, under any title rows and with any of the usual
// separators, and returns the rows below it that hold something. The reading
// with the most headings wins, since a title such as "Unit: 1st Guards" has one too.
func (l layout) read(text string) ([]record, error) {
	const mostTitleLines = 50
	var best struct {
		text            string
		separator       rune
		above, headings int
	}
	above := 0
	for line := range strings.Lines(text) {
		for _, separator := range ",;\t|" {
			cells, _ := cellReader(line, separator).Read() // a line that is not CSV is not the header
			fields := slices.DeleteFunc(l.fields(cells), func(field string) bool { return field == "" })
			if l.isHeader(fields) && len(fields) > best.headings {
				best.text, best.separator, best.above, best.headings = text, separator, above, len(fields)
			}
		}
		text = text[len(line):]
		if above++; above > mostTitleLines {
			break
		}
	}
	if best.headings == 0 {
		return nil, errNoHeader
	}
	return l.records(best.text, best.separator, best.above)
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
	return fields
}

// records reads text that begins with the header, which has so many lines above it.
func (l layout) records(text string, separator rune, above int) ([]record, error) {
	reader := cellReader(text, separator)
	header, _ := reader.Read() // read has parsed this line already
	fields := l.fields(header)
	for i, field := range fields {
		if field != "" && slices.Index(fields, field) < i {
			return nil, rules.Refuse("Line %d: two columns give the %s. Keep one.", above+1, field)
		}
	}
	var records []record
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, rules.Refuse("Line %d: a quotation mark is out of place, or the file is cut off.", above+fault.StartLine)
		}
		line, _ := reader.FieldPos(0)
		r := record{line: above + line, cells: map[string]string{}}
		for i, cell := range cells {
			switch cell = tidy(cell); {
			case cell == "":
			case i >= len(fields):
				return nil, r.refuse("there are more cells than headings. Put quotation marks around a name that holds “%c”.", separator)
			case fields[i] == "":
			case strings.ContainsRune(cell, utf8.RuneError):
				return nil, r.refuse("“%s” has a character that cannot be read. Save the file as CSV UTF-8.", rules.Excerpt(cell, 40))
			default:
				r.cells[fields[i]] = cell
			}
		}
		if len(r.cells) > 0 && !slices.Equal(cells, header) {
			records = append(records, r)
		}
	}
}

func (r record) refuse(format string, args ...any) error {
	return rules.Refuse("Line %d: "+format, append([]any{r.line}, args...)...)
}

// number reads a whole number within bounds, which a spreadsheet may have saved as "4.0" or "4,00".
func (r record) number(field string, least, most int) (int, error) {
	text := r.cells[field]
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(text, ",", "."), ".")
	n, err := strconv.Atoi(whole)
	if err != nil || fraction != "" && fraction != "0" && fraction != "00" || n < least || n > most {
		return 0, r.refuse("%s must be a whole number from %d to %d, not “%s”.", field, least, most, rules.Excerpt(text, 40))
	}
	return n, nil
}

// tidy puts text on one line, with single spaces.
func tidy(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
