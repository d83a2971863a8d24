package console

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/names"
)

// field is an option as typed. An unquoted value runs up to the next option's name.
type field struct {
	option *slash.Option
	value  string
	// start is where the value begins, counted back from the end of the line.
	start int
}

var (
	// optionName leaves alone a colon in prose or in a web address.
	optionName = regexp.MustCompile(`^([a-z][a-z0-9-]*):(.?)`)
	quoted     = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*"|“[^”]*”)`)
)

// cutCommand follows a line's words down the tree, as far as they lead.
func (c *Console) cutCommand(line string) (node *slash.Command, rest string) {
	node, rest = c.Tree(), strings.TrimPrefix(line, "/")
	for {
		word, after, _ := strings.Cut(rest, " ")
		next := node.Find(strings.ToLower(word))
		if next == nil || next == node {
			return node, rest
		}
		node, rest = next, strings.TrimLeft(after, " ")
	}
}

func (c *Console) parse(line string) (slash.Request, error) {
	node, rest := c.cutCommand(line)
	if len(node.Subcommands) > 0 {
		return slash.Request{}, unknownCommand(node, rest)
	}
	fields, err := cutFields(node, rest)
	if err != nil {
		return slash.Request{}, err
	}
	return c.request(node, fields)
}

func unknownCommand(node *slash.Command, rest string) error {
	word, _, _ := strings.Cut(rest, " ")
	if node.Path == "" {
		return rules.Refuse("There is no command /%s. /help lists them all.", rules.Excerpt(word, 40))
	}
	return rules.Refuse("/%s goes on with %s.", node.Path, rules.OneOf(subcommandNames(node)))
}

func subcommandNames(node *slash.Command) []string {
	var all []string
	for _, sub := range node.Subcommands {
		all = append(all, sub.Name)
	}
	return all
}

func optionNames(node *slash.Command) []string {
	var all []string
	for _, option := range node.Options() {
		all = append(all, option.Name+":")
	}
	return all
}

func cutFields(node *slash.Command, rest string) ([]field, error) {
	var fields []field
	options, known := node.Options(), optionNames(node)
	for rest = strings.TrimLeft(rest, " "); rest != ""; rest = strings.TrimLeft(rest, " ") {
		m := optionName.FindStringSubmatch(rest)
		switch {
		case len(options) == 0:
			return nil, rules.Refuse("/%s takes no options.", node.Path)
		case m != nil && slices.Contains(known, m[1]+":"):
			rest = strings.TrimLeft(rest[len(m[1])+1:], " ")
			fields = append(fields, field{option: options[slices.Index(known, m[1]+":")], start: len(rest)})
			if next := optionName.FindStringSubmatch(rest); m[2] == " " && next != nil && slices.Contains(known, next[1]+":") {
				continue
			}
		case m != nil && !slices.Contains([]string{"", " ", "/"}, m[2]):
			return nil, rules.Refuse("/%s has no option %s:. It takes %s Put quotes round text with a colon.", node.Path,
				rules.Excerpt(m[1], 40), strings.Join(known, " "))
		case len(fields) == 0:
			fields = append(fields, field{option: options[0], start: len(rest)})
		}
		last := &fields[len(fields)-1]
		var word string
		word, rest = cutWord(rest)
		last.value = strings.TrimLeft(last.value+" "+word, " ")
		if len(last.value) > maxValue {
			return nil, rules.Refuse("%s: is too long.", last.option.Name)
		}
	}
	return fields, nil
}

// maxValue is above what any option takes, in bytes.
const maxValue = 1 << 15

func cutWord(text string) (word, rest string) {
	literal := quoted.FindString(text)
	if literal == "" {
		word, rest, _ = strings.Cut(text, " ")
		return word, rest
	}
	word, err := strconv.Unquote(literal)
	if err != nil {
		word = strings.Trim(literal, `"“”`)
	}
	return word, text[len(literal):]
}

func (c *Console) request(node *slash.Command, fields []field) (slash.Request, error) {
	r := slash.Request{Command: node.Path, Options: map[string]slash.Value{}}
	for _, f := range fields {
		if _, twice := r.Options[f.option.Name]; twice {
			return r, rules.Refuse("%s: is given twice. Keep one.", f.option.Name)
		}
		value := slash.Value{Text: f.value}
		switch f.option.Type {
		case slash.PersonOption:
			value = slash.Value{Person: person(strings.TrimPrefix(f.value, "@"))}
		case slash.FileOption:
			upload, err := c.upload(f.value)
			if err != nil {
				return r, err
			}
			value = slash.Value{Upload: upload}
		}
		r.Options[f.option.Name] = value
	}
	return r, nil
}

func (c *Console) upload(path string) (*slash.Upload, error) {
	name := path
	if !filepath.IsAbs(path) {
		path = filepath.Join(c.config.Uploads, path)
	}
	files, base := c.packed, filepath.Base(path)
	if files == nil {
		files = os.DirFS(filepath.Dir(path))
	}
	info, err := fs.Stat(files, base)
	if err != nil || !info.Mode().IsRegular() {
		return nil, rules.Refuse("There is no file at “%s”.", name)
	}
	open := func(context.Context) (io.ReadCloser, error) { return files.Open(base) }
	return &slash.Upload{Name: info.Name(), Size: info.Size(), Open: open}, nil
}

// suggest gives the suggestions for a line's last option, as Discord would show them.
func (c *Console) suggest(ctx context.Context, who speaker, line string) []string {
	node, rest := c.cutCommand(line)
	fields, _ := cutFields(node, rest)
	if len(fields) == 0 {
		return nil
	}
	last := &fields[len(fields)-1]
	last.value = strings.TrimPrefix(last.value, `"`)
	switch {
	case last.option.Type == slash.FlagOption:
		return names.Among("", []string{"true", "false"}).Suggest(last.value, 2)
	case len(last.option.Choices) > 0:
		return names.Among("", last.option.Choices).Suggest(last.value, len(last.option.Choices))
	}
	r, _ := c.request(node, fields)
	return c.dispatcher.Complete(ctx, c.from(who, r), last.option.Name)
}
