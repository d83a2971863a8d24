package commands

import (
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

	complete   completer
	parse      func(File) (any, error)
	buttonOnly bool
}

// Completes reports whether the option offers suggestions while it is typed.
func (o *Option) Completes() bool { return o.complete != nil }

// completer suggests values for what has been typed so far, from the asker's view.
type completer func(o *order, typed string) ([]string, error)

// AmountLength is how many characters an amount may take.
const AmountLength = 40

// maxSuggestions is as many as Discord shows.
const maxSuggestions = 25

// Lengths of text that options share.
const (
	nameLength   = 60
	searchLength = 100
	reasonLength = 200
)

// option is a declared Option together with the way to read its value, which
// the dispatcher has already checked.
type option[T any] struct {
	*Option
	read func(Value) T
}

func declare[T any](c *Command, o Option, read func(Value) T) option[T] {
	c.options = append(c.options, &o)
	return option[T]{&o, read}
}

func (c *Command) text(name, summary string, maxLength int) option[string] {
	return declare(c, Option{Name: name, Summary: summary, Max: maxLength}, func(v Value) string { return v.Text })
}

func (c *Command) number(name, summary string, least, most int) option[int] {
	o := Option{Name: name, Summary: summary, Type: NumberOption, Min: least, Max: most}
	return declare(c, o, func(v Value) int { return typed.Digits(v.Text) })
}

func (c *Command) amount(name, summary string, least, most int) option[int] {
	o := c.number(name, summary, least, most)
	o.Type = AmountOption
	return o
}

func (c *Command) flag(name, summary string) option[bool] {
	return declare(c, Option{Name: name, Summary: summary, Type: FlagOption}, func(v Value) bool { return v.Text == "true" })
}

func (c *Command) person(name, summary string) option[Person] {
	return declare(c, Option{Name: name, Summary: summary, Type: PersonOption}, func(v Value) Person { return v.Person })
}

// file declares an upload, which is fetched before the transaction begins.
func (c *Command) file(name, summary string, maxBytes int) option[File] {
	return declare(c, Option{Name: name, Summary: summary, Type: FileOption, Max: maxBytes}, func(v Value) File { return v.file })
}

// parsedFile is file for an upload that is too slow to parse inside the transaction.
func parsedFile[T any](c *Command, name, summary string, maxBytes int, parse func(File) (T, error)) option[T] {
	o := Option{Name: name, Summary: summary, Type: FileOption, Max: maxBytes, parse: func(f File) (any, error) { return parse(f) }}
	return declare(c, o, func(v Value) T {
		parsed, _ := v.parsed.(T)
		return parsed
	})
}

// choice declares an option that takes one of a few words.
func choice[T ~string](c *Command, name, summary string, choices ...T) option[T] {
	o := Option{Name: name, Summary: summary, Max: searchLength}
	for _, word := range choices {
		o.Choices = append(o.Choices, string(word))
	}
	return declare(c, o, func(v Value) T { return T(v.Text) })
}

func (p option[T]) required() option[T] {
	p.Required = true
	return p
}

func (p option[T]) completedBy(complete completer) option[T] {
	p.complete = complete
	return p
}

// hidden makes an option that only a button can fill in, such as a confirmation.
func (p option[T]) hidden() option[T] {
	p.buttonOnly = true
	return p
}

func (p option[T]) given(o *order) bool {
	_, ok := o.request.Options[p.Name]
	return ok
}

// get returns the value, or the zero value if the option was left out.
func (p option[T]) get(o *order) T { return p.read(o.request.Options[p.Name]) }

// or returns the value, or the fallback if the option was left out.
func (p option[T]) or(o *order, fallback T) T {
	if p.given(o) {
		return p.get(o)
	}
	return fallback
}
