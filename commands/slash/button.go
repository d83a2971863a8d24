package slash

import (
	"maps"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/store"
)

// Button is a command with its options filled in. It is stored, so it outlasts
// a restart. One that gives an order works once for each user, unless it works InPlace.
type Button struct {
	ID     store.ButtonID `json:"id"`
	Label  string         `json:"label"`
	Danger bool           `json:"danger,omitempty"`
	// Main marks the button that most people want next.
	Main bool `json:"main,omitempty"`

	// Action is stored apart, under the ID, so a post that waits holds nobody's id in its buttons.
	Action action `json:"-"`
}

type action struct {
	Command string           `json:"command"`
	Options map[string]Value `json:"options,omitempty"`
	// Only keeps the button to one user.
	Only    rules.UserID `json:"only,omitempty"`
	InPlace bool         `json:"in-place,omitempty"`
	Form    *Form        `json:"form,omitempty"`

	// Entries has a menu's commands.
	Entries []action `json:"entries,omitempty"`
	// Ticks is the option that a checklist fills in, with some of its Values.
	Ticks  string   `json:"ticks,omitempty"`
	Values []string `json:"values,omitempty"`
}

func (a action) with(option string, value Value) action {
	options := map[string]Value{}
	maps.Copy(options, a.Options)
	options[option] = value
	a.Options = options
	return a
}

// NewButton makes a button that runs a command, such as "campaign join".
func NewButton(label, command string) Button {
	return Button{Label: label, Action: action{Command: command}}
}

// Again makes a button that repeats the present command with the same options.
func (call *Call) Again(label string) Button {
	return Button{Label: label, Action: action{Command: call.Request.Command, Options: call.Request.Options}}
}

// With fills in an option, as it would be typed.
func (b Button) With(option, value string) Button {
	b.Action = b.Action.with(option, Value{Text: value})
	return b
}

// WithPerson fills in an option that names someone.
func (b Button) WithPerson(option string, who game.Person) Button {
	b.Action = b.Action.with(option, Value{Person: who})
	return b
}

// Only keeps the button to one user.
func (b Button) Only(user rules.UserID) Button {
	b.Action.Only = user
	return b
}

// Dangerous marks a button that destroys something.
func (b Button) Dangerous() Button {
	b.Danger = true
	return b
}

// Highlighted marks the button that most people want next.
func (b Button) Highlighted() Button {
	b.Main = true
	return b
}

// InPlace has a button's private answer replace the private message that it is on. On a public message it
// opens a private one. Such a button works any number of times, so its command must be safe to repeat.
func (b Button) InPlace() Button {
	b.Action.InPlace = true
	return b
}
