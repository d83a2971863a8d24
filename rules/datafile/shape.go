package datafile

import (
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/token"

	"adjutant/rules"
)

// Limits on a data file's shape. Past them, decoding costs far more than the file's size suggests.
const (
	maxNesting = 32
	maxKeys    = 1000
)

// checkShape refuses the parts of YAML that no data file needs, and that would be misread or slow.
func checkShape(tokens token.Tokens) error {
	brackets := 0
	begun := false
	var keysAt [4*maxNesting + 1]int // by column, in the block that is open there
	for _, t := range tokens {
		line, column := t.Position.Line, t.Position.Column
		if err := checkToken(t); err != nil {
			return err
		}
		switch t.Type {
		case token.CommentType:
			continue
		case token.DocumentHeaderType, token.DocumentEndType:
			if begun && goesOn(t) {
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
		opensBlock := brackets == 0 && (isKey || t.Type == token.SequenceEntryType)
		if brackets > maxNesting || opensBlock && column >= len(keysAt) {
			return rules.Refuse("Line %d: the file is nested too deep.", line)
		}
		if opensBlock {
			clear(keysAt[column+1:])
		}
		if isKey && brackets == 0 {
			keysAt[column]++
			if keysAt[column] > maxKeys {
				return rules.Refuse("Line %d: one block can have at most %d names.", line, maxKeys)
			}
		}
	}
	return nil
}

// goesOn reports whether anything but comments follows a token.
func goesOn(t *token.Token) bool {
	next := t.Next
	for next != nil && next.Type == token.CommentType {
		next = next.Next
	}
	return next != nil
}

var (
	startsWithDigit = regexp.MustCompile(`^\d`)
	thousands       = regexp.MustCompile(`^\d{3}\b`)
)

// checkToken refuses what YAML would take for syntax, and so lose, where a person meant text or a number.
func checkToken(t *token.Token) error {
	line := t.Position.Line
	afterText := t.PreviousType() == token.StringType && t.Prev.Position.Line == line
	switch t.Type {
	case token.AliasType, token.TagType, token.AnchorType:
		return rules.Refuse("Line %d: put text that starts with *, & or ! in quotes.", line)
	case token.CommentType:
		if afterText && startsWithDigit.MatchString(t.Value) {
			return rules.Refuse("Line %d: “#%s” would be lost as a comment. Put the whole text in quotes, or a space after the #.",
				line, rules.Excerpt(strings.TrimSpace(t.Value), 40))
		}
		return nil
	case token.CollectEntryType:
		afterFigure := t.PreviousType() == token.IntegerType && t.Prev.PreviousType() == token.MappingValueType
		if afterFigure && t.Next != nil && thousands.MatchString(t.Next.Origin) {
			return rules.Refuse("Line %d: between brackets a comma ends a value. Write %s%s without it.",
				line, t.Prev.Value, t.Next.Origin[:3])
		}
	}
	return rules.Legible(line, t.Value)
}
