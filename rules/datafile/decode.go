// Package datafile reads and writes the YAML files that people edit. JSON is YAML too.
package datafile

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"adjutant/rules"
)

// Limits on a data file's shape. Past them, decoding costs far more than the file's size suggests.
const (
	maxNesting = 32
	maxKeys    = 1000
)

var tabIndent = regexp.MustCompile(`(?m)^ *\t\s*[^\s#]`)

// Decode reads a YAML data file strictly: an unknown key or a value of the
// wrong type is refused with its line. Built-in data and uploads both use it.
func Decode[T any](file []byte) (T, error) {
	var value T
	text := rules.TypedText(file)
	if strings.TrimSpace(text) == "" {
		return value, rules.Refuse("The file is empty.")
	}
	tokens, options := lexer.Tokenize(text), []yaml.DecodeOption{yaml.Strict()}
	if err := checkShape(tokens); err != nil {
		return value, err
	}
	if slices.ContainsFunc(tokens, func(t *token.Token) bool { return t.Type == token.FloatType }) {
		options = append(options, yaml.CustomUnmarshaler(wholeNumber))
	}
	err := yaml.UnmarshalWithOptions([]byte(text), &value, options...)
	if err == nil {
		return value, nil
	}
	if tab := tabIndent.FindStringIndex(text); tab != nil {
		return value, rules.Refuse("Line %d is indented with a tab. Use spaces.", 1+strings.Count(text[:tab[0]], "\n"))
	}
	return value, inPlayersWords(err)
}

// wholeNumber keeps 1.5 from being read as 1.
func wholeNumber(n *int, text []byte) error {
	typed, _, _ := strings.Cut(string(text), "#")
	typed = strings.Trim(typed, " \n\"'")
	number, err := strconv.ParseFloat(typed, 64)
	if *n = int(number); err != nil || float64(*n) != number {
		return rules.Refuse("“%s” stands where a whole number belongs.", rules.Excerpt(typed, 40))
	}
	return nil
}

func inPlayersWords(err error) error {
	if refusal, ok := errors.AsType[rules.Refusal](err); ok {
		return refusal
	}
	located, ok := errors.AsType[yaml.Error](err)
	if !ok || located.GetToken() == nil {
		return rules.Refuse("The file cannot be read: %s.", strings.TrimSuffix(rules.Excerpt(err.Error(), 300), "."))
	}
	line := located.GetToken().Position.Line
	_, mismatch := errors.AsType[*yaml.TypeError](err)
	if _, overflow := errors.AsType[*yaml.OverflowError](err); mismatch || overflow {
		return rules.Refuse("Line %d: that is not the kind of value that belongs here. A number needs no quotes.", line)
	}
	return rules.Refuse("Line %d: %s.", line, rules.Excerpt(located.GetMessage(), 200))
}

// checkShape refuses the parts of YAML that no data file needs, and that would be misread or slow.
func checkShape(tokens token.Tokens) error {
	brackets, begun := 0, false
	var keysAt [4*maxNesting + 1]int // by column, in the block that is open there
	for _, t := range tokens {
		line, column := t.Position.Line, t.Position.Column
		switch t.Type {
		case token.CommentType:
			continue
		case token.AliasType, token.TagType:
			return rules.Refuse("Line %d: put text that starts with * or ! in quotes.", line)
		case token.DocumentHeaderType, token.DocumentEndType:
			if begun && t.Next != nil {
				return rules.Refuse("Line %d: take out the %s line, or what follows it would be lost.", line, t.Value)
			}
			continue
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		}
		begun = true
		isKey := t.NextType() == token.MappingValueType
		if opensBlock := brackets == 0 && (isKey || t.Type == token.SequenceEntryType); brackets > maxNesting || opensBlock && column >= len(keysAt) {
			return rules.Refuse("Line %d: the file is nested too deep.", line)
		} else if opensBlock {
			clear(keysAt[column+1:])
		}
		if isKey && brackets == 0 {
			if keysAt[column]++; keysAt[column] > maxKeys {
				return rules.Refuse("Line %d: one block can have at most %d names.", line, maxKeys)
			}
		}
	}
	return nil
}
