package commands

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Text is one line of a reply. Its spans hold no markup, so whatever a user
// typed is shown as typed.
type Text []Span

// Span is a run of text in one style, or a moment that each reader sees in their own time.
type Span struct {
	Text  string    `json:"text,omitempty"`
	Style Style     `json:"style,omitempty"`
	At    time.Time `json:"at,omitzero"`
}

// Style is how a span is set. The zero value is plain.
type Style string

// The styles other than plain.
const (
	Bold Style = "bold"
	// Code marks what can be typed, such as a command.
	Code Style = "code"
	// Struck marks what no longer counts, such as a dropped die.
	Struck Style = "struck"
)

func plain(format string, args ...any) Text { return Text{}.plain(format, args...) }
func bold(format string, args ...any) Text  { return Text{}.bold(format, args...) }
func code(format string, args ...any) Text  { return Text{}.code(format, args...) }

func (t Text) plain(format string, args ...any) Text { return t.styled("", format, args...) }
func (t Text) bold(format string, args ...any) Text  { return t.styled(Bold, format, args...) }
func (t Text) code(format string, args ...any) Text  { return t.styled(Code, format, args...) }

func (t Text) styled(style Style, format string, args ...any) Text {
	return slices.Concat(t, Text{{Text: fmt.Sprintf(format, args...), Style: style}})
}

// at adds a moment of the wall clock.
func (t Text) at(moment time.Time) Text { return slices.Concat(t, Text{{At: moment}}) }

// plainLines makes a line of each string.
func plainLines(lines ...string) []Text {
	texts := make([]Text, len(lines))
	for i, line := range lines {
		texts[i] = Text{{Text: line}}
	}
	return texts
}

// String gives the line as plain text.
func (t Text) String() string {
	var line strings.Builder
	for _, span := range t {
		switch {
		case !span.At.IsZero():
			line.WriteString(span.At.UTC().Format("Mon 2 Jan 2006 15:04 UTC"))
		case span.Style == Struck:
			line.WriteString("(" + span.Text + ")")
		default:
			line.WriteString(span.Text)
		}
	}
	return line.String()
}
