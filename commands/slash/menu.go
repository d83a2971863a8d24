package slash

import (
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/store"
)

// What one message can hold.
const (
	// MaxEntries is the length of a menu.
	MaxEntries = 25
	// MaxRows counts a row for each menu, and one for each ButtonsInRow buttons.
	MaxRows      = 5
	ButtonsInRow = 5
)

// Menu is a list to pick from. A pick is a stored command, like a button that works InPlace.
type Menu struct {
	ID store.ButtonID `json:"id"`
	// Name shows while nothing is picked.
	Name    string  `json:"name"`
	Entries []Entry `json:"entries"`
	// Several is set on a checklist, which takes any number of entries, but at least one.
	Several bool `json:"several,omitempty"`

	// action is a checklist's command.
	action action
}

// Entry is a line of a menu.
type Entry struct {
	Label string `json:"label"`
	// Note is the small print under the label.
	Note string `json:"note,omitempty"`
	// Chosen shows the entry as picked already. Discord then lets nobody pick it again, unless in a checklist.
	Chosen bool `json:"chosen,omitempty"`

	action action
	value  string
}

// NewMenu makes a menu of which one entry is picked. Each entry has a command of its own: see Button.Entry.
func NewMenu(name string, entries ...Entry) Menu { return Menu{Name: name, Entries: entries} }

// Entry makes a button into a line of a menu.
func (b Button) Entry(note string) Entry { return Entry{Label: b.Label, Note: note, action: b.Action} }

// Checklist makes a button into a menu of Items. The values of those that are ticked fill in an option, which Ticked reads.
func (b Button) Checklist(option string, items ...Entry) Menu {
	b.Action.Ticks = option
	return Menu{Name: b.Label, Entries: items, Several: true, action: b.Action}
}

// Item makes a line of a checklist. Its value has no comma.
func Item(label, note, value string, ticked bool) Entry {
	return Entry{Label: label, Note: note, Chosen: ticked, value: value}
}

// Ticked splits the option that a checklist has filled in.
func Ticked(option string) []string { return strings.Split(option, ", ") }

// stored gives the menu as the one action that is kept for it.
func (m Menu) stored() action {
	a := m.action
	a.InPlace = true
	for _, entry := range m.Entries {
		if m.Several {
			a.Values = append(a.Values, entry.value)
		} else {
			a.Entries = append(a.Entries, entry.action)
		}
	}
	return a
}

// picked gives the command that some picks from a menu come to. A pick is an entry's place, from 0, so it can only be what was offered.
func (a action) picked(picks []string) (action, error) {
	offered := len(a.Entries) + len(a.Values)
	if offered == 0 && len(picks) == 0 {
		return a, nil
	}
	var places []int
	for _, pick := range picks {
		place, err := strconv.Atoi(pick)
		if err != nil || place < 0 || place >= offered || slices.Contains(places, place) {
			return a, rules.Refuse("That is not on the menu.")
		}
		places = append(places, place)
	}
	switch {
	case len(places) == 0:
		return a, rules.Refuse("Pick something from the menu.")
	case a.Ticks == "" && len(places) > 1:
		return a, rules.Refuse("That menu takes one pick.")
	case a.Ticks == "":
		entry := a.Entries[places[0]]
		entry.InPlace = true
		return entry, nil
	}
	var values []string
	for _, place := range places {
		values = append(values, a.Values[place])
	}
	return a.with(a.Ticks, Value{Text: strings.Join(values, ", ")}), nil
}
