package rules

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
)

// WriteYAML writes a file for people to edit, in which their own text stays text.
func WriteYAML[T any](value T, options ...yaml.EncodeOption) ([]byte, error) {
	return yaml.MarshalWithOptions(value, append(options, yaml.CustomMarshaler(YAMLText))...)
}

// YAMLText writes one piece of text. The library leaves a leading "? " and any "<<" bare, and then reads them as syntax.
func YAMLText(text string) ([]byte, error) {
	if first, _ := utf8.DecodeRuneInString(text); !unicode.IsLetter(first) && !unicode.IsDigit(first) || strings.Contains(text, "<<") {
		return []byte(strconv.Quote(text)), nil
	}
	return yaml.Marshal(text)
}
