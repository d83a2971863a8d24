// Package words holds a line of text with its styles, apart from any markup.
package words

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Text is one line. Its spans hold no markup, so whatever a user typed is shown as typed.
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
	BoldStyle Style = "bold"
	// CodeStyle marks what can be typed, such as a command.
	CodeStyle Style = "code"
	// StruckStyle marks what no longer counts, such as a dropped die.
	StruckStyle Style = "struck"
	// ChannelStyle marks the id of a channel or thread, which is shown as a link to it.
	ChannelStyle Style = "channel"
)

// Plain begins a line with plain text.
func Plain(format string, args ...any) Text { return Text{}.Plain(format, args...) }

// Bold begins a line with bold text.
func Bold(format string, args ...any) Text { return Text{}.Bold(format, args...) }

// Code begins a line with something that can be typed.
func Code(format string, args ...any) Text { return Text{}.Code(format, args...) }

// Plain adds plain text.
func (t Text) Plain(format string, args ...any) Text { return t.styled("", format, args...) }

// Bold adds bold text.
func (t Text) Bold(format string, args ...any) Text { return t.styled(BoldStyle, format, args...) }

// Code adds something that can be typed.
func (t Text) Code(format string, args ...any) Text { return t.styled(CodeStyle, format, args...) }

func (t Text) styled(style Style, format string, args ...any) Text {
	return slices.Concat(t, Text{{Text: fmt.Sprintf(format, args...), Style: style}})
}

// Channel adds a link to a channel or thread.
func (t Text) Channel(id string) Text { return t.styled(ChannelStyle, "%s", id) }

// At adds a moment of the wall clock.
func (t Text) At(moment time.Time) Text { return slices.Concat(t, Text{{At: moment}}) }

// Lines makes a plain line of each string.
func Lines(lines ...string) []Text {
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
		case span.Style == StruckStyle:
			line.WriteString("(" + span.Text + ")")
		case span.Style == ChannelStyle:
			line.WriteString("#" + span.Text)
		default:
			line.WriteString(span.Text)
		}
	}
	return line.String()
}
