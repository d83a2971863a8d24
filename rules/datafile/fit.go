package datafile

import (
	"cmp"
	"encoding"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// fit rewrites a part of a file so that the library reads it as a person meant it. Left alone, the
// library guesses a value's kind from its looks: 027 is octal, the name 007 is 7, and a block with a
// number among its keys is skipped whole. Here the Go type decides. What is how refusals name the part.
func fit(node ast.Node, t reflect.Type, what string) (ast.Node, error) {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if node.Type() == ast.NullType || readsItself(t) {
		return node, nil
	}
	if reader, ok := reflect.TypeAssert[encoding.TextUnmarshaler](reflect.New(t)); ok {
		return node, Parse(node, func(text string) error { return reader.UnmarshalText([]byte(text)) })
	}
	switch t.Kind() {
	case reflect.Struct:
		return node, fitFields(node, t, what)
	case reflect.Map:
		return node, fitMap(node, t, what)
	case reflect.Slice, reflect.Array:
		return node, fitList(node, t, what)
	}
	text, err := textOf(node, what)
	if err != nil {
		return nil, err
	}
	fitted, err := fitValue(text, t, node.GetToken().Position)
	return fitted, at(node, err)
}

func readsItself(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[yaml.NodeUnmarshaler]())
}

func fitValue(text string, t reflect.Type, place *token.Position) (ast.Node, error) {
	switch t.Kind() {
	case reflect.String:
		return ast.String(token.DoubleQuote(text, strconv.Quote(text), place)), nil
	case reflect.Bool:
		yes, err := typed.YesNo(text)
		word := strconv.FormatBool(yes)
		return ast.Bool(token.New(word, word, place)), err
	case reflect.Float64:
		n, err := typed.Decimal(text)
		return &ast.FloatNode{BaseNode: &ast.BaseNode{}, Token: token.New(text, text, place), Value: n}, err
	}
	n, err := wholeNumber(text, t)
	digits := strconv.FormatInt(n, 10)
	return ast.Integer(token.New(digits, digits, place)), err
}

func wholeNumber(text string, t reflect.Type) (int64, error) {
	if t == reflect.TypeFor[rules.CBills]() {
		sum, err := typed.Amount(text)
		return int64(sum), err
	}
	n, err := typed.Whole(text)
	return int64(n), err
}

// curlyQuotes are what a phone makes of the quotes round a text.
var curlyQuotes = regexp.MustCompile(`^“([^“”]*)”$`)

// textOf gives one value as it was typed.
func textOf(node ast.Node, what string) (string, error) {
	if block, ok := node.(*ast.LiteralNode); ok {
		return block.Value.Value, nil
	}
	t := node.GetToken()
	switch {
	case node.Type() == ast.SequenceType:
		return "", refuse(node, "%s takes one value, not a list. Put it in quotes if it starts with a bracket or a dash.", what)
	case !IsText(node):
		return "", refuse(node, "one line of text belongs here; put it in quotes if it has a colon.")
	case t.Type == token.StringType && strings.HasPrefix(t.Value, "“"):
		return curlyQuotes.ReplaceAllString(t.Value, "$1"), nil
	}
	return t.Value, nil
}

func fitList(node ast.Node, t reflect.Type, what string) error {
	list, ok := node.(*ast.SequenceNode)
	if !ok {
		return refuse(node, "%s takes a list. Write it as [one, two], or begin each entry's line with a plain hyphen and a space.", what)
	}
	if t.Kind() == reflect.Array && len(list.Values) > t.Len() {
		return refuse(node, "%s takes at most %d entries.", what, t.Len())
	}
	for i, entry := range list.Values {
		if entry.Type() == ast.NullType {
			return refuse(entry, "%s has an empty entry. Fill it in, or take it out.", what)
		}
		fitted, err := fit(entry, t.Elem(), "an entry of "+what)
		if err != nil {
			return err
		}
		list.Values[i] = fitted
	}
	return nil
}

// eachPair calls visit for the names of a block, in order.
func eachPair(node ast.Node, what string, visit func(name string, pair *ast.MappingValueNode) error) error {
	if list, ok := node.(*ast.SequenceNode); ok && len(list.Values) > 1 && what == "this" && !IsText(list.Values[0]) {
		return refuse(node, "this is a list of %d, where one belongs. Give one at a time, with no hyphen before it.", len(list.Values))
	}
	block, ok := node.(*ast.MappingNode)
	if !ok {
		return refuse(node, "%s takes lines such as “name: value”, with a space after the colon and no hyphen before.", what)
	}
	for _, pair := range block.Values {
		name, err := textOf(pair.Key, "a name")
		if err != nil {
			return err
		}
		if err := visit(name, pair); err != nil {
			return err
		}
	}
	return nil
}

func fitMap(node ast.Node, t reflect.Type, what string) error {
	seen := map[string]bool{}
	return eachPair(node, what, func(name string, pair *ast.MappingValueNode) error {
		key, err := fit(pair.Key, t.Key(), "a name")
		if err != nil {
			return err
		}
		pair.Key = key.(ast.MapKeyNode) // it was one value, and still is
		switch spelling := key.GetToken().Value; {
		case seen[spelling]:
			return refuse(key, "%s is given twice. Keep one.", quoted(name))
		case pair.Value.Type() == ast.NullType:
			return refuse(key, "%s is blank. Fill it in, or leave it out.", quoted(name))
		default:
			seen[spelling] = true
		}
		pair.Value, err = fit(pair.Value, t.Elem(), quoted(name))
		return err
	})
}

// field is a struct's field and the key that names it in a file.
type field struct {
	key string
	reflect.StructField
}

// fitFields takes a key in any letter case, and with spaces or underscores for its hyphens.
// A number tagged `zero:"refused"` has a default other than 0, for which a typed 0 would be mistaken.
func fitFields(node ast.Node, t reflect.Type, what string) error {
	fields := fieldsOf(t)
	seen := map[string]bool{}
	return eachPair(node, what, func(name string, pair *ast.MappingValueNode) (err error) {
		spelling := strings.ToLower(strings.Map(hyphenate, name))
		i := slices.IndexFunc(fields, func(f field) bool { return f.key == name || f.key == spelling })
		if i < 0 {
			return unknownField(pair.Key, name, fields)
		}
		f := fields[i]
		if seen[f.key] {
			return refuse(pair.Key, "%s is given twice. Keep one.", quoted(f.key))
		}
		seen[f.key] = true
		pair.Key = ast.String(token.String(f.key, f.key, pair.Key.GetToken().Position))
		pair.Value, err = fit(pair.Value, f.Type, quoted(f.key))
		if err == nil && f.Tag.Get("zero") == "refused" && pair.Value.GetToken().Value == "0" {
			return refuse(pair.Key, "%s cannot be 0. Give 1 or more, or leave it out.", quoted(f.key))
		}
		return err
	})
}

func hyphenate(r rune) rune {
	if r == ' ' || r == '_' || unicode.Is(unicode.Pd, r) {
		return '-'
	}
	return r
}

// fieldsOf names a struct's fields as the library does: by the yaml tag, else the json tag, else in lower case.
func fieldsOf(t reflect.Type) []field {
	var fields []field
	for f := range t.Fields() {
		key, options, _ := strings.Cut(cmp.Or(f.Tag.Get("yaml"), f.Tag.Get("json")), ",")
		switch {
		case strings.Contains(options, "inline"):
			fields = append(fields, fieldsOf(f.Type)...)
		case f.IsExported() && key != "-":
			fields = append(fields, field{cmp.Or(key, strings.ToLower(f.Name)), f})
		}
	}
	return fields
}

func unknownField(key ast.Node, name string, fields []field) error {
	known := make([]string, len(fields))
	for i, f := range fields {
		known[i] = f.key
	}
	return refuse(key, "unknown field %q. The fields here are %s.", rules.Excerpt(name, 40), rules.AllOf(known))
}

func quoted(name string) string { return "“" + rules.Excerpt(name, 40) + "”" }
