package datafile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
)

// Write writes a file for people to edit, in which their own text stays text.
func Write[T any](value T, options ...yaml.EncodeOption) ([]byte, error) {
	return yaml.MarshalWithOptions(value, append(options, yaml.CustomMarshaler(WriteText))...)
}

// WriteText writes one piece of text. The library leaves a leading "? " and any "<<" bare, and then reads them as syntax.
func WriteText(text string) ([]byte, error) {
	if first, _ := utf8.DecodeRuneInString(text); !unicode.IsLetter(first) && !unicode.IsDigit(first) || strings.Contains(text, "<<") {
		return []byte(strconv.Quote(text)), nil
	}
	return yaml.Marshal(text)
}
