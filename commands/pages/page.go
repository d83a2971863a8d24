// Package pages is how a rule set lays out its part of the panel. A page is worked out afresh from a side's view
// at each tap, so it needs no state.
package pages

import (
	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Layout is a rule set's part of the panel. Any of it may be left out.
type Layout struct {
	// Page lays out the page that the desk's route names, or gives an empty one. The panel adds its own menus to the
	// home page, which leaves room for two lists and two buttons. Without it, a battle.Chooser's choices are listed by kind.
	Page func(Desk) Page
	// Standing lays out the standing orders that can be left.
	Standing func(Desk) Page
	// Places lists every place on the map, for hiding, mines and the like. Without it, a place is typed into a form.
	Places func(view *battle.Battle) []Spot
	// Picture draws the desk's view with some places shaded.
	Picture func(d Desk, shaded []battle.Place) picture.Drawing
	// Maps names those that a side with the choice can pick. Without it, they are typed into a form.
	Maps []string
	// PlayersRoll is set if the dice are rolled at the table, so that players say when they spend Edge.
	PlayersRoll bool
}

// Spot is a place, with a few words on what is there.
type Spot struct {
	Place battle.Place
	Note  string
}

// Name names a page. The home page has none.
type Name string

// Route is the address of a page.
type Route struct {
	Side regiment.Role `json:"side,omitempty"`
	Unit turn.Tag      `json:"unit,omitempty"`
	Page Name          `json:"page,omitempty"`
	// Args are what was picked on the way to the page, such as a hex.
	Args []string `json:"args,omitempty"`
}

// To gives the route to another of the same unit's pages.
func (r Route) To(page Name, args ...string) Route {
	return Route{Side: r.Side, Unit: r.Unit, Page: page, Args: args}
}

// Arg gives one of the arguments, or nothing if there are too few.
func (r Route) Arg(i int) string {
	if i >= len(r.Args) {
		return ""
	}
	return r.Args[i]
}

// Desk is what a page is made from.
type Desk struct {
	Route
	// User is whose panel it is.
	User rules.UserID
	// View is the battle as the route's side knows it.
	View *battle.Battle
	// Own is the route's unit, or nil if there is none. Acts is set if it takes orders in the open window.
	Own  *battle.Unit
	Acts bool
	// Seal gives orders in the open window, and Stand leaves standing ones. Only a Deed may call them.
	Seal, Stand func(orders ...turn.Order) ([]words.Text, error)
}

// Give seals an instruction for the desk's unit. Only a Deed may call it.
func (d Desk) Give(instruction battle.Instruction) ([]words.Text, error) {
	return d.Seal(battle.NewOrder(d.Unit, instruction))
}

// Page is one state of the panel.
type Page struct {
	Lines []words.Text
	// Lists become menus. One with no offers is left out, and a long one is cut into parts.
	Lists   []List
	Buttons []Offer
	// More are the home page's entries in its menu of whatever else can be done.
	More   []Offer
	Footer string
	// Picture is called only if the page is shown.
	Picture func() picture.Drawing
	// Back is where the Back button leads, if not to the home page.
	Back Route
}

// Empty reports whether the page offers nothing.
func (p Page) Empty() bool {
	for _, list := range p.Lists {
		if len(list.Offers) > 0 {
			return false
		}
	}
	return len(p.Buttons)+len(p.More) == 0
}

// List is offers of which one is picked.
type List struct {
	Name   string
	Offers []Offer
	// Ticked makes it a checklist, and is given the labels of the offers that were ticked. The page is then shown again.
	Ticked Deed
}

// Add appends offers.
func (l *List) Add(offers ...Offer) { l.Offers = append(l.Offers, offers...) }

// Deed carries out an offer, with what was typed into each blank of its form. It returns the lines that say how it went.
type Deed func(typed []string) ([]words.Text, error)

// Offer is an entry of a menu, or a button.
type Offer struct {
	// Label is how a tap finds the offer again, so it must say all that the offer would do.
	Label, Note string
	// Chosen marks what is ticked in a checklist, and Main the button that most people want next.
	Chosen, Main bool
	// Form, if any, is filled in before the deed is done.
	Form *Form
	// Seals is an order for the desk's unit, and Do is for anything else. An offer with neither only leads to another page.
	// The order is stored with the tap, which spares laying the page out to find it.
	Seals battle.Instruction
	Do    Deed
	// Command, if set, is a command with no options that is run in place of a deed. It must be safe to repeat.
	Command string
	// To is the page that is shown next. The zero value is the unit's home page.
	To Route
}

// Form asks for free text.
type Form struct {
	Title  string
	Blanks []Blank
}

// MaxBlanks is the length of a form.
const MaxBlanks = 3

// Blank is one question of a form.
type Blank struct {
	Label, Filled string
}

// Ask gives a form with one blank.
func Ask(title, label, filled string) *Form {
	return &Form{Title: title, Blanks: []Blank{{Label: label, Filled: filled}}}
}
