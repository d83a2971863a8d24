package commands

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/turn"
)

// walkSource visits each node of every Go file below a folder, apart from tests.
func walkSource(t *testing.T, folder string, visit func(path string, node ast.Node)) {
	t.Helper()
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			visit(path, node)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// declaredKind gives the text that a method "Kind() rules.FactKind" returns, if the node is one.
func declaredKind(node ast.Node) (rules.FactKind, bool) {
	method, ok := node.(*ast.FuncDecl)
	if !ok || method.Name.Name != "Kind" || method.Type.Results.NumFields() != 1 {
		return "", false
	}
	if result, ok := method.Type.Results.List[0].Type.(*ast.SelectorExpr); !ok || result.Sel.Name != "FactKind" {
		return "", false
	}
	returned, ok := method.Body.List[0].(*ast.ReturnStmt)
	if !ok {
		return "", false
	}
	literal, ok := returned.Results[0].(*ast.BasicLit)
	if !ok {
		return "", false
	}
	kind, err := strconv.Unquote(literal.Value)
	return rules.FactKind(kind), err == nil
}

// A fact that no catalogue lists could be stored, and never worded again.
func TestEveryFactIsInTheCatalogue(t *testing.T) {
	listed, declared := catalogue(features()), 0
	for _, folder := range []string{"../rules", "."} {
		walkSource(t, folder, func(path string, node ast.Node) {
			kind, isFact := declaredKind(node)
			if !isFact {
				return
			}
			declared++
			if listed[kind] == nil {
				t.Errorf("%s declares the fact %q, which no feature lists", path, kind)
			}
		})
	}
	if declared == 0 {
		t.Error("no fact was found in the source")
	}
}

// setRequired fills the two kinds of field that no fact leaves unset: a window's length, and an event within the fact.
func setRequired(v reflect.Value) {
	switch {
	case v.Type() == reflect.TypeFor[turn.Span]():
		v.Set(reflect.ValueOf(turn.DefaultSpan))
	case v.Type() == reflect.TypeFor[rules.Event]():
		v.Set(reflect.ValueOf(rules.Event{Fact: rules.Verbatim{Text: "news"}}))
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			setRequired(field)
		}
	}
}

// A field that a fact leaves unset is stored all the same, so its zero value must be readable.
func TestEveryFactIsReadBackWithItsFieldsUnset(t *testing.T) {
	for kind, factType := range catalogue(features()) {
		fact := reflect.New(factType).Elem()
		setRequired(fact)
		stored := rules.BuiltIn(json.Marshal(fact.Interface()))
		if err := json.Unmarshal(stored, reflect.New(factType).Interface()); err != nil {
			t.Errorf("%s is stored as %s: %v", kind, stored, err)
		}
	}
}

func TestEveryActionHasACommand(t *testing.T) {
	tree, commands, actions := NewDispatcher(World{}).Tree(), actionCommands(), 0
	walkSource(t, "../rules/action.go", func(_ string, node ast.Node) {
		literal, ok := node.(*ast.BasicLit)
		if !ok {
			return
		}
		actions++
		action := rules.Action(strings.Trim(literal.Value, `"`))
		if path, ok := strings.CutPrefix(commands[action], "/"); !ok || tree.Find(path) == nil {
			t.Errorf("no command takes the action %q", action)
		}
	})
	if actions != len(commands) {
		t.Errorf("%d actions have %d commands", actions, len(commands))
	}
}

func TestRulesNameNoCommand(t *testing.T) {
	var names []string
	for _, top := range NewDispatcher(World{}).Tree().Subcommands {
		names = append(names, top.Name)
	}
	command := regexp.MustCompile(`[ ("` + "`" + `“]/(` + strings.Join(names, "|") + `)\b`)
	walkSource(t, "../rules", func(path string, node ast.Node) {
		if literal, ok := node.(*ast.BasicLit); ok && command.MatchString(literal.Value) {
			t.Errorf("%s names a command in %s: pass a rules.Action", path, literal.Value)
		}
	})
}
