package slash

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/store"
)

// MaxBlanks is the length of a form.
const MaxBlanks = 5

// Form asks for the text options that a button's command lacks. Submitting it runs the command.
type Form struct {
	// ID is what the submitted form's Request gives as its Button.
	ID     store.ButtonID `json:"-"`
	Title  string         `json:"title"`
	Blanks []Blank        `json:"blanks"`
}

// Blank is a place to type in.
type Blank struct {
	Option string `json:"option"`
	Label  string `json:"label"`
	// Filled is what it holds to begin with.
	Filled   string `json:"filled,omitempty"`
	Optional bool   `json:"optional,omitempty"`
	// Longest is filled in from the option's declaration.
	Longest int `json:"-"`
}

// Asking has a button open a form before it runs its command.
func (b Button) Asking(title string, blanks ...Blank) Button {
	b.Action.Form = &Form{Title: title, Blanks: blanks}
	return b
}

// opened gives the form as it is shown, for the tap that asked for it.
func (f Form) opened(c *Command, r *Request) *Form {
	f.ID = r.Button
	if len(r.Picks) > 0 {
		f.ID += store.ButtonID(pickMark + r.Picks[0])
	}
	f.Blanks = slices.Clone(f.Blanks)
	for i, blank := range f.Blanks {
		f.Blanks[i].Longest = AmountLength
		for _, o := range c.Declared {
			if o.Name == blank.Option && o.Type == TextOption {
				f.Blanks[i].Longest = o.Max
			}
		}
	}
	return &f
}

// filledIn gives the command with what was typed into its form. Nothing but the form's own blanks can be filled in.
func (a action) filledIn(typed map[string]string) (action, error) {
	if a.Form == nil {
		return a, rules.Refuse("That form is no longer open.")
	}
	for _, blank := range a.Form.Blanks {
		text := typed[blank.Option]
		if strings.TrimSpace(text) != "" {
			a = a.with(blank.Option, Value{Text: text})
		} else if !blank.Optional {
			return a, rules.Refuse("“%s” is blank. Open the form again, and type something.", blank.Label)
		}
	}
	return a, nil
}
