package slash

import (
	"strings"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/typed"
)

// OptionType is what kind of value an option takes.
type OptionType int

// The types of option.
const (
	TextOption OptionType = iota
	NumberOption
	FlagOption
	PersonOption
	FileOption
	// AmountOption is a number that may be written like 1.5M, and so is text to Discord.
	AmountOption
)

// Option is something that a command asks for.
type Option struct {
	Name, Summary string
	Type          OptionType
	Required      bool
	// Secret options are never shown to the channel, so an order that is given one answers in private.
	Secret bool
	// Choices, if any, are the only texts allowed.
	Choices []string
	// Min and Max bound a number or an amount. Max also bounds a text's characters and a file's bytes.
	Min, Max int

	Completer  Completer
	parse      func(File) (any, error)
	buttonOnly bool
	keepsLines bool
}

// Completes reports whether the option offers suggestions while it is typed.
func (o *Option) Completes() bool { return o.Completer != nil }

// Completer suggests values for what has been typed so far, from the asker's view.
type Completer func(call *Call, typed string) ([]string, error)

// AmountLength is how many characters an amount may take.
const AmountLength = 40

// MaxSuggestions is as many as Discord shows.
const MaxSuggestions = 25

// NamesIn suggests the names of a collection's sheets, among those that the asker may see.
func NamesIn[T any](collection game.Collection[T]) Completer {
	return func(call *Call, typed string) ([]string, error) {
		index, err := collection.Index(call.Session)
		if err != nil {
			return nil, err
		}
		return index.Suggest(typed, MaxSuggestions), nil
	}
}

// Lengths of text that options share.
const (
	NameLength   = 60
	SearchLength = 100
	ReasonLength = 200
)

// Input is a declared Option together with the way to read its value, which
// the dispatcher has already checked.
type Input[T any] struct {
	*Option
	read func(Value) T
}

func declare[T any](c *Command, o Option, read func(Value) T) Input[T] {
	c.Declared = append(c.Declared, &o)
	return Input[T]{&o, read}
}

// Text declares an option that takes one line of text.
func (c *Command) Text(name, summary string, maxLength int) Input[string] {
	return declare(c, Option{Name: name, Summary: summary, Max: maxLength}, func(v Value) string { return v.Text })
}

// Paragraphs declares a text that keeps its line breaks, which only a form can give it.
func (c *Command) Paragraphs(name, summary string, maxLength int) Input[string] {
	o := c.Text(name, summary, maxLength)
	o.keepsLines = true
	return o
}

// Number declares an option that takes a whole number.
func (c *Command) Number(name, summary string, least, most int) Input[int] {
	o := Option{Name: name, Summary: summary, Type: NumberOption, Min: least, Max: most}
	return declare(c, o, func(v Value) int { return typed.Digits(v.Text) })
}

// Amount declares a number that may be written like 1.5M.
func (c *Command) Amount(name, summary string, least, most int) Input[int] {
	o := c.Number(name, summary, least, most)
	o.Type = AmountOption
	return o
}

// Flag declares an option that is true or false.
func (c *Command) Flag(name, summary string) Input[bool] {
	return declare(c, Option{Name: name, Summary: summary, Type: FlagOption}, func(v Value) bool { return v.Text == "true" })
}

// Person declares an option that names a member of the server.
func (c *Command) Person(name, summary string) Input[game.Person] {
	return declare(c, Option{Name: name, Summary: summary, Type: PersonOption}, func(v Value) game.Person { return v.Person })
}

// File declares an upload, which is fetched before the transaction begins.
func (c *Command) File(name, summary string, maxBytes int) Input[File] {
	return declare(c, Option{Name: name, Summary: summary, Type: FileOption, Max: maxBytes}, func(v Value) File { return v.file })
}

// SharedFile is File for an upload that several features read. The first to ask declares it.
func (c *Command) SharedFile(name, summary string, maxBytes int) Input[File] {
	for _, o := range c.Declared {
		if o.Name == name {
			return Input[File]{o, func(v Value) File { return v.file }}
		}
	}
	return c.File(name, summary, maxBytes)
}

// ParsedFile is File for an upload that is too slow to parse inside the transaction.
func ParsedFile[T any](c *Command, name, summary string, maxBytes int, parse func(File) (T, error)) Input[T] {
	o := Option{Name: name, Summary: summary, Type: FileOption, Max: maxBytes, parse: func(f File) (any, error) { return parse(f) }}
	return declare(c, o, func(v Value) T {
		parsed, _ := v.parsed.(T)
		return parsed
	})
}

// Choice declares an option that takes one of a few words.
func Choice[T ~string](c *Command, name, summary string, choices ...T) Input[T] {
	o := Option{Name: name, Summary: summary, Max: SearchLength}
	for _, word := range choices {
		o.Choices = append(o.Choices, string(word))
	}
	return declare(c, o, func(v Value) T { return T(v.Text) })
}

// Required has the command refused without the option.
func (p Input[T]) Required() Input[T] {
	p.Option.Required = true
	return p
}

// CompletedBy has the option suggest values while it is typed.
func (p Input[T]) CompletedBy(complete Completer) Input[T] {
	p.Completer = complete
	return p
}

// Hidden makes an option that only a button can fill in, such as a confirmation.
func (p Input[T]) Hidden() Input[T] {
	p.buttonOnly = true
	return p
}

// Given reports whether the option was filled in.
func (p Input[T]) Given(call *Call) bool {
	_, ok := call.Request.Options[p.Name]
	return ok
}

// Get returns the value, or the zero value if the option was left out.
func (p Input[T]) Get(call *Call) T { return p.read(call.Request.Options[p.Name]) }

// Or returns the value, or the fallback if the option was left out.
func (p Input[T]) Or(call *Call, fallback T) T {
	if p.Given(call) {
		return p.Get(call)
	}
	return fallback
}

// Describe gives the option as the help and the reference page have it.
func (o *Option) Describe() string {
	text := strings.TrimSuffix(o.Summary, ".") + "."
	if len(o.Choices) > 0 {
		text += " One of " + rules.OneOf(o.Choices) + "."
	}
	if o.Type == FileOption {
		text += " Up to " + ByteSize(o.Max) + "."
	}
	if o.Secret {
		text += " Only you see what you enter."
	}
	if o.Required {
		text += " Required."
	}
	return text
}
