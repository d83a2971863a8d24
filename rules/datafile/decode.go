// Package datafile reads and writes the YAML files that people edit. JSON is YAML too.
package datafile

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"

	"adjutant/rules"
)

// Decode reads a data file strictly: an unknown key or a value of the wrong
// kind is refused with its line. Built-in data and uploads both use it.
func Decode[T any](file []byte) (T, error) {
	var value T
	text := rules.TypedText(file)
	tokens := lexer.Tokenize(text)
	if err := checkShape(tokens); err != nil {
		return value, err
	}
	tree, err := parser.Parse(tokens, 0)
	if err != nil {
		return value, syntaxFault(text, err)
	}
	for _, document := range tree.Docs {
		if document.Body != nil && document.Body.Type() != ast.DirectiveType {
			err := Into(document.Body, &value)
			return value, cmp.Or(tabFault(text, err), err)
		}
	}
	return value, rules.Refuse("The file is empty.")
}

// Into reads one part of a file as Decode reads the whole. It is for UnmarshalYAML methods.
func Into[T any](node ast.Node, into *T) error {
	node, err := fit(node, reflect.TypeFor[T](), "this")
	if err != nil {
		return err
	}
	if err := yaml.NodeToValue(node, into, yaml.Strict()); err != nil {
		return inPlayersWords(err)
	}
	return nil
}

// IsText reports whether a part of a file is one value, and neither a list nor a block of names.
func IsText(node ast.Node) bool {
	_, ok := node.(ast.ScalarNode)
	return ok
}

// Parse hands one value, as it was typed, to a type's own reader, and gives any refusal its line.
func Parse(node ast.Node, read func(text string) error) error {
	text, err := textOf(node, "this")
	if err != nil {
		return err
	}
	return at(node, read(text))
}

func at(node ast.Node, err error) error {
	if err == nil {
		return nil
	}
	return refuse(node, "%v", err)
}

func refuse(node ast.Node, format string, args ...any) error {
	return rules.Refuse("Line %d: %s", node.GetToken().Position.Line, fmt.Sprintf(format, args...))
}

var (
	tabIndent  = regexp.MustCompile(`(?m)^ *\t\s*[^\s#]`)
	tightColon = regexp.MustCompile(`^[ -]*[\pL/ -]+:[^\s/]`)
	phoneDash  = regexp.MustCompile(`^ *[–—•] `)
	twoColons  = regexp.MustCompile(`^[^#"'{\[]+: [^#"'{\[]+:(?: |$)`)
)

// tabFault blames a tab for a failure, where one stands in place of spaces. JSON may be indented with tabs.
func tabFault(text string, failure error) error {
	if failure == nil || strings.IndexAny(strings.TrimSpace(text), "{[") == 0 {
		return nil
	}
	if tab := tabIndent.FindStringIndex(text); tab != nil {
		return rules.Refuse("Line %d is indented with a tab. Use spaces.", 1+strings.Count(text[:tab[0]], "\n"))
	}
	return nil
}

// syntaxFault looks for the usual slips on the line where the parser gave up, and on the one before it.
func syntaxFault(text string, err error) error {
	if tab := tabFault(text, err); tab != nil {
		return tab
	}
	located, ok := errors.AsType[yaml.Error](err)
	if !ok || located.GetToken() == nil {
		return inPlayersWords(err)
	}
	lines := strings.Split(text, "\n")
	last := min(located.GetToken().Position.Line, len(lines))
	for n := last; n >= max(1, last-1); n-- {
		switch line := lines[n-1]; {
		case strings.HasPrefix(strings.TrimSpace(line), "//"):
			return rules.Refuse("Line %d: begin a comment with #, not //.", n)
		case tightColon.MatchString(line):
			return rules.Refuse("Line %d: put a space after the colon.", n)
		case phoneDash.MatchString(line):
			return rules.Refuse("Line %d: begin an entry of a list with a plain hyphen, not a dash or a bullet.", n)
		case twoColons.MatchString(line):
			return rules.Refuse("Line %d: put text that has a colon in straight quotes.", n)
		}
	}
	return inPlayersWords(err)
}

var repeatedKey = regexp.MustCompile(`^mapping key "(.*)" already defined at \[(\d+)`)

func inPlayersWords(err error) error {
	if refusal, ok := errors.AsType[rules.Refusal](err); ok {
		return refusal
	}
	located, ok := errors.AsType[yaml.Error](err)
	if !ok || located.GetToken() == nil {
		return rules.Refuse("The file cannot be read: %s.", strings.TrimSuffix(rules.Excerpt(err.Error(), 300), "."))
	}
	if twice := repeatedKey.FindStringSubmatch(located.GetMessage()); twice != nil {
		return rules.Refuse("Line %d: “%s” is on line %s already. Give it once.",
			located.GetToken().Position.Line, rules.Excerpt(twice[1], 40), twice[2])
	}
	return rules.Refuse("Line %d: %s.", located.GetToken().Position.Line, rules.Excerpt(located.GetMessage(), 200))
}
