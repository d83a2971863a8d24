package slash

import (
	"regexp"
	"slices"
	"strings"

	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/words"
)

// HeadedBy puts a line above a reply's own.
func HeadedBy(line words.Text, reply Reply) Reply {
	reply.Lines = slices.Concat([]words.Text{line}, reply.Lines)
	return reply
}

// Reply is an answer or a post. It has no limits of its own: whoever delivers
// it moves what does not fit into an attached file.
type Reply struct {
	Title  string       `json:"title,omitempty"`
	Lines  []words.Text `json:"lines,omitempty"`
	Fields []Field      `json:"fields,omitempty"`
	// Footer names the house figures and substitute tables that the reply rests on.
	Footer   string            `json:"footer,omitempty"`
	Files    []File            `json:"files,omitempty"`
	Pictures []picture.Drawing `json:"pictures,omitempty"`
	Buttons  []Button          `json:"buttons,omitempty"`
	Menus    []Menu            `json:"menus,omitempty"`
	// Portrait is a small JPEG of whoever speaks, shown beside the lines.
	Portrait []byte `json:"portrait,omitempty"`
	// Form is the whole answer to a tap that opens one. No handler sets it: see Button.Asking.
	Form *Form `json:"-"`
	// Under, in an order's private answer, is a look-up that is run after the commit. Its answer is given, with these Lines at its end.
	Under *Button `json:"-"`
	// Ping lists the only people whom the reply may notify.
	Ping []rules.UserID `json:"ping,omitempty"`
	// Pinned asks that a post which is kept current be pinned. Without it, that message is unpinned.
	Pinned bool `json:"pinned,omitempty"`
	// Private shows an answer to the asker alone.
	Private bool `json:"-"`
	Refused bool `json:"-"`

	// News marks an answer that the channel must hear exactly once, even if it pings nobody.
	News bool
}

// Field is a headed block of lines.
type Field struct {
	Name  string       `json:"name"`
	Lines []words.Text `json:"lines"`
}

// File is an attachment.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// PortraitFile is the reply's portrait as an attachment.
func (r Reply) PortraitFile() File { return File{Name: "portrait.jpg", Data: r.Portrait} }

// Say makes a reply of a few lines.
func Say(lines ...words.Text) Reply { return Reply{Lines: lines} }

// Add appends lines.
func (r *Reply) Add(lines ...words.Text) { r.Lines = append(r.Lines, lines...) }

// AddField adds a headed block, unless it has no lines.
func (r *Reply) AddField(name string, lines ...words.Text) {
	if len(lines) > 0 {
		r.Fields = append(r.Fields, Field{Name: name, Lines: lines})
	}
}

// fitTaps drops what one message has no rows for, and says so. The last menus go first, since a menu is mostly a shortcut.
func (r *Reply) fitTaps() {
	shown := min(len(r.Buttons), MaxRows*ButtonsInRow)
	menus := min(len(r.Menus), MaxRows-(shown+ButtonsInRow-1)/ButtonsInRow)
	var dropped []string
	for _, menu := range r.Menus[menus:] {
		dropped = append(dropped, "the menu “"+menu.Name+"”")
	}
	if extra := len(r.Buttons) - shown; extra > 0 {
		dropped = append(dropped, rules.Count(extra, "more button"))
	}
	if len(dropped) > 0 {
		r.Menus, r.Buttons = r.Menus[:menus], r.Buttons[:shown]
		r.Add(words.Plain("There is no room here for %s.", rules.AllOf(dropped)))
	}
}

// Attachments renders the pictures, and returns them ahead of the other files.
func (r Reply) Attachments() ([]File, error) {
	rendered, err := picture.RenderAll(r.Pictures)
	if err != nil {
		return nil, err
	}
	var files []File
	for i, drawing := range r.Pictures {
		files = append(files, File{Name: drawing.FileName(), Data: rendered[i]})
	}
	return append(files, r.Files...), nil
}

// String gives the whole reply as plain text.
func (r Reply) String() string { return strings.Join(r.textLines(), "\n") }

func (r Reply) textLines() []string {
	lines := []string{r.Title}
	for _, line := range r.Lines {
		lines = append(lines, line.String())
	}
	for _, field := range r.Fields {
		lines = append(lines, field.Name+":")
		for _, line := range field.Lines {
			lines = append(lines, "  "+line.String())
		}
	}
	return slices.DeleteFunc(append(lines, r.Footer), func(line string) bool { return line == "" })
}

var unsafeInFileName = regexp.MustCompile(`[^A-Za-z0-9._-]+`)

// SafeName is the file's name without whatever a disk or Discord would trip on.
func (f File) SafeName() string {
	const longest = 80
	name := strings.TrimLeft(unsafeInFileName.ReplaceAllString(f.Name, "-"), "-")
	name = name[max(0, len(name)-longest):]
	if strings.HasPrefix(name, ".") || name == "" {
		return "file" + name
	}
	return name
}
