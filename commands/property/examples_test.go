package property_test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"adjutant/commands"
	"adjutant/commands/slash"
)

// examples holds what the declarations cannot tell: what to type into free text, and when a command is likely to be taken.
// The head of testdata/examples.txt gives the format.
type examples struct {
	tree     *slash.Command
	commands []*slash.Command
	kinds    []*secretKind

	openings, play, secrets []section
	prying, lookRound       section
	// uses lists the routines that end in each command, each as a section of its own.
	uses map[*slash.Command][]section
	// phrases lists what has been typed into each option, by "command option" and by "option" alone.
	phrases map[string][]string
}

type section struct {
	name string
	// needs are the words that must all describe the scene.
	needs    []string
	weight   int
	routines []routine
}

// routine is a few lines that are played in a row.
type routine []string

func readExamples(t *testing.T) *examples {
	tree := commands.NewDispatcher(commands.World{}).Tree()
	book := &examples{
		tree: tree, commands: tree.Leaves(), kinds: secretKinds(), uses: map[*slash.Command][]section{}, phrases: map[string][]string{},
		openings: readSections(t, "testdata/openings.txt"), play: readSections(t, "testdata/examples.txt"),
	}
	for _, s := range readSections(t, "testdata/secrets.txt") {
		switch {
		case s.name == "prying":
			book.prying = s
		case s.name == "a look round":
			book.lookRound = s
		case book.kind(s.name) != nil:
			book.secrets = append(book.secrets, s)
		default:
			t.Fatalf("there is no kind of secret called %q", s.name)
		}
	}
	for _, s := range book.play {
		for _, r := range s.routines {
			book.learn(t, s, r)
		}
	}
	return book
}

func (book *examples) kind(name string) *secretKind {
	for _, kind := range book.kinds {
		if kind.name == name {
			return kind
		}
	}
	return nil
}

var heading = regexp.MustCompile(`^\[(.*)\] *(\d*) *(.*)$`)

func readSections(t *testing.T, path string) (sections []section) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for raw := range strings.Lines(string(text)) {
		line := strings.TrimSpace(raw)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if m := heading.FindStringSubmatch(line); m != nil {
			weight, _ := strconv.Atoi(m[2])
			sections = append(sections, section{needs: strings.Fields(m[1]), weight: weight, name: m[3]})
			continue
		}
		s := &sections[len(sections)-1]
		if !strings.HasPrefix(raw, " ") {
			s.routines = append(s.routines, nil)
		}
		last := &s.routines[len(s.routines)-1]
		*last = append(*last, line)
	}
	return sections
}

func (book *examples) learn(t *testing.T, s section, r routine) {
	for i, line := range r {
		e := book.parse(line)
		if e.command == nil {
			if strings.HasPrefix(e.text, "/") {
				t.Fatalf("the example %q names no command, or an option that its command lacks", line)
			}
			continue
		}
		for _, f := range e.fields {
			if f.value != blank {
				own := e.command.Path + " " + f.option.Name
				book.phrases[own] = append(book.phrases[own], f.value)
				book.phrases[f.option.Name] = append(book.phrases[f.option.Name], f.value)
			}
		}
		book.uses[e.command] = append(book.uses[e.command], section{needs: s.needs, routines: []routine{r[:i+1]}})
	}
}

// blank stands for a value that is drawn from the option's declaration.
const blank = "?"

// example is a line with its command and options picked out.
type example struct {
	who, where, text string
	// command is nil for a line that is no command.
	command *slash.Command
	fields  []field
}

type field struct {
	option *slash.Option
	value  string
}

var (
	speaker    = regexp.MustCompile(`^(?:as (\S+?)(?: in (\S+?))?: )?(.*)$`)
	optionName = regexp.MustCompile(` ([a-z][a-z0-9-]*):`)
)

func (book *examples) parse(line string) example {
	m := speaker.FindStringSubmatch(line)
	e := example{who: m[1], where: m[2], text: m[3]}
	values := optionName.Split(e.text, -1)
	path, isCommand := strings.CutPrefix(values[0], "/")
	command := book.tree.Find(path)
	if !isCommand || command == nil {
		return e
	}
	options := command.Options()
	for i, name := range optionName.FindAllStringSubmatch(e.text, -1) {
		at := slices.IndexFunc(options, func(o *slash.Option) bool { return o.Name == name[1] })
		if at < 0 {
			return e
		}
		e.fields = append(e.fields, field{options[at], values[i+1]})
	}
	e.command = command
	return e
}
