package lifepath

import (
	"bytes"
	"encoding"
	"fmt"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// The limits of an upload.
const (
	MaxFileSize = 256 << 10
	// MaxOwnPaths is how many paths a campaign can import, in one file or many.
	MaxOwnPaths = 100
	// maxPathSize is well past any real path. The YAML parser's time grows with the square of a mapping's keys.
	maxPathSize = 64 << 10
)

// document is one path of a file, with where it stands there.
type document struct {
	path Path
	text string
	// above counts the file's lines before the text.
	above int
}

// inPlace is the text under empty lines, so that its lines have the file's numbers.
func (d document) inPlace() []byte { return []byte(strings.Repeat("\n", d.above) + d.text) }

// Read reads a file of paths, separated by lines of "---". It refuses the file,
// with a line and a cause, unless every path is sound among the catalogue's.
func (c Catalogue) Read(file []byte, regiments regiment.Catalogue) ([]Path, error) {
	documents, err := decode(file)
	if err != nil {
		return nil, err
	}
	var paths []Path
	seen := map[string]bool{}
	for i := range documents {
		d := &documents[i]
		name := names.Fold(d.path.Name)
		if seen[name] {
			return nil, d.refuse(faultAt(".name", "The file already has a path called %s.", excerpt(d.path.Name)))
		}
		if problem := d.path.respell(regiments); problem != nil {
			return nil, d.refuse(problem)
		}
		seen[name], paths = true, append(paths, d.path)
	}
	joined := c.With(paths)
	for _, d := range documents {
		if problem := joined.check(d.path); problem != nil {
			return nil, d.refuse(problem)
		}
	}
	return paths, joined.Sound()
}

// Sound refuses a catalogue in which one path has been broken by a change to another.
func (c Catalogue) Sound() error {
	for _, path := range c.written {
		if problem := c.check(path); problem != nil {
			return rules.Refuse("That would break %s. %s", path.Name, problem.cause)
		}
	}
	return nil
}

func decode(file []byte) ([]document, error) {
	if len(file) > MaxFileSize {
		return nil, rules.Refuse("A Life Path file can be at most %d KB. Split it into several.", MaxFileSize>>10)
	}
	documents := split(rules.TypedText(file))
	switch {
	case len(documents) == 0:
		return nil, rules.Refuse("The file has no path in it. %s gives one to start from.", rules.ExportLifePaths)
	case len(documents) > MaxOwnPaths:
		return nil, rules.Refuse("A file can hold at most %d paths.", MaxOwnPaths)
	}
	for i := range documents {
		d := &documents[i]
		if len(d.text) > maxPathSize {
			return nil, rules.Refuse("Line %d: The path that starts here is over %d KB. Shorten it, or put a line of --- between paths.",
				d.above+1, maxPathSize>>10)
		}
		var err error
		d.path, err = datafile.Decode[Path]([]byte(d.text))
		if err != nil {
			// Once more in its place, so that the refusal has the file's line.
			_, placed := datafile.Decode[Path](d.inPlace())
			if placed != nil {
				err = placed
			}
			return nil, err
		}
		d.path.Name = tidy(d.path.Name)
	}
	return documents, nil
}

// split cuts a file at its "---" lines, dropping parts that hold only comments.
func split(text string) []document {
	var documents []document
	lines := strings.Split(text, "\n")
	first, filled := 0, false
	for i, line := range append(lines, "---") {
		content, _, _ := strings.Cut(line, "#")
		content = strings.TrimRight(content, " \t")
		if content != "---" && content != "..." {
			filled = filled || content != ""
			continue
		}
		if filled {
			documents = append(documents, document{text: strings.Join(lines[first:i], "\n") + "\n", above: first})
		}
		first, filled = i+1, false
	}
	return documents
}

// fault is what is wrong with a path, and at which of its keys: ".events[3].roll".
type fault struct{ at, cause string }

func faultAt(at, format string, args ...any) *fault {
	return &fault{at: at, cause: fmt.Sprintf(format, args...)}
}

func (d document) refuse(problem *fault) error {
	return rules.Refuse("Line %d: %s", d.above+d.line(problem.at), problem.cause)
}

// line finds a key, or else the nearest thing that should have held it.
func (d document) line(at string) int {
	tree, err := parser.ParseBytes([]byte(d.text), 0)
	if err != nil {
		return 1
	}
	for ; at != ""; at = at[:strings.LastIndexAny(at, ".[")] {
		if path, err := yaml.PathString("$" + at); err == nil {
			if node, err := path.FilterFile(tree); err == nil {
				return node.GetToken().Position.Line
			}
		}
	}
	return tree.Docs[0].Body.GetToken().Position.Line
}

// Write gives the file that Read reads back as the same paths.
func Write(paths ...Path) ([]byte, error) {
	var documents [][]byte
	for _, path := range paths {
		text, err := marshal(path)
		if err != nil {
			return nil, err
		}
		documents = append(documents, text)
	}
	return bytes.Join(documents, []byte("---\n")), nil
}

func marshal[T Path | *Life](value T) ([]byte, error) {
	return datafile.Write(value, yaml.IndentSequence(true))
}

// scalar reads a value that is written as one line of text.
func scalar(node ast.Node, into encoding.TextUnmarshaler) error {
	return datafile.Parse(node, func(text string) error { return into.UnmarshalText([]byte(text)) })
}

// UnmarshalYAML reads the effect's line.
func (e *Effect) UnmarshalYAML(node ast.Node) error { return scalar(node, e) }

// UnmarshalYAML reads the time.
func (s *Span) UnmarshalYAML(node ast.Node) error { return scalar(node, s) }

// UnmarshalYAML reads the dice.
func (d *Dice) UnmarshalYAML(node ast.Node) error { return scalar(node, d) }

// UnmarshalYAML reads the totals.
func (r *Rolls) UnmarshalYAML(node ast.Node) error { return scalar(node, r) }

// MarshalYAML writes one total as a number, which needs no quotes.
func (r Rolls) MarshalYAML() ([]byte, error) { return r.MarshalText() }

// UnmarshalYAML reads the affiliation.
func (a *Affiliation) UnmarshalYAML(node ast.Node) error { return scalar(node, a) }

// labelled is an Option without its YAML methods.
type labelled Option

// UnmarshalYAML reads a labelled option or a bare effect.
func (o *Option) UnmarshalYAML(node ast.Node) error {
	if !datafile.IsText(node) {
		return datafile.Into(node, (*labelled)(o))
	}
	o.Gives = make([]Effect, 1)
	return scalar(node, &o.Gives[0])
}

// MarshalYAML writes an option in the shortest form that holds it.
func (o Option) MarshalYAML() (any, error) {
	if o.Label == "" && o.Text == "" && len(o.Gives) == 1 {
		return o.Gives[0], nil
	}
	return labelled(o), nil
}
