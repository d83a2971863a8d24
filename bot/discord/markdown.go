package discord

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"

	"adjutant/rules/words"
)

var (
	markup = regexp.MustCompile("[\\\\*_~`|<]|@(?:everyone|here)|://")
	// These are markup only at the start of a line, or only together.
	blockMarkup = regexp.MustCompile(`(?m)^ *[#>-]|^ *\d+\. |\]\(`)
)

// escape makes Discord show text exactly as it is.
func escape(text string) string {
	if !strings.ContainsAny(text, "\\*_~`|<@/#>-.(") {
		return text
	}
	return blockMarkup.ReplaceAllStringFunc(markup.ReplaceAllString(text, `\$0`), func(found string) string {
		mark := len(strings.TrimRight(found, " ")) - 1
		return found[:mark] + `\` + found[mark:]
	})
}

func markdown(line words.Text) string {
	var text strings.Builder
	for _, span := range line {
		switch {
		case !span.At.IsZero():
			fmt.Fprintf(&text, "<t:%d:f> (<t:%[1]d:R>)", span.At.Unix())
		case strings.TrimSpace(span.Text) == "":
			text.WriteString(span.Text)
		case span.Style == words.CodeStyle:
			text.WriteString("`" + strings.NewReplacer("`", "'", "\n", " ").Replace(span.Text) + "`")
		case span.Style == words.ChannelStyle:
			text.WriteString("<#" + escape(span.Text) + ">")
		case span.Style == words.BoldStyle:
			text.WriteString("**" + escape(span.Text) + "**")
		case span.Style == words.StruckStyle:
			text.WriteString("~~" + escape(span.Text) + "~~")
		default:
			text.WriteString(escape(span.Text))
		}
	}
	return legible(text.String())
}

// legible replaces the mark that stands for a byte which an uploaded file got wrong.
func legible(text string) string { return strings.ReplaceAll(text, "\uFFFD", "?") }

// length counts UTF-16 units, the strictest reading of Discord's "characters".
func length(text string) int {
	units := 0
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// clip shortens text to a length, between characters.
func clip(text string, limit int) string {
	text = legible(text)
	if length(text) <= limit {
		return text
	}
	units := 0
	for at, r := range text {
		units += utf16.RuneLen(r)
		if units >= limit {
			return strings.TrimRight(text[:at], `\`) + "…"
		}
	}
	return text
}
