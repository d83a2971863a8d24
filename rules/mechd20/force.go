package mechd20

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Force is a list of cards to field. It shares one C6 network.
type Force struct {
	Name string `json:"name"`
	// Player, if set, keeps the force and commands its units.
	Player rules.UserID `json:"player,omitempty"`
	Units  []Listing    `json:"units"`
	// Issued counts the tags given out, so that none is given twice.
	Issued int `json:"issued"`
}

// Listing is one unit of a force.
type Listing struct {
	Tag  turn.Tag `json:"tag"`
	Card string   `json:"card"`
	Wear Wear     `json:"wear,omitzero"`
}

// listing finds a unit by its tag, or returns nil.
func (f *Force) listing(tag turn.Tag) *Listing {
	if i := slices.IndexFunc(f.Units, func(l Listing) bool { return l.Tag == tag }); i >= 0 {
		return &f.Units[i]
	}
	return nil
}

// NewForce begins a force with no units.
func NewForce(name string) (Force, error) { return Force{Name: name}, checkName(name) }

// Add fields more units of a card, and gives their tags.
func (f *Force) Add(card Card, count int) ([]turn.Tag, error) {
	if len(f.Units)+count > battle.MaxUnits {
		return nil, rules.Refuse("A force holds at most %d units, and %s has %d.", battle.MaxUnits, f.Name, len(f.Units))
	}
	tags := make([]turn.Tag, count)
	for i := range tags {
		f.Issued++
		tags[i] = turn.Tag(fmt.Sprint("A", f.Issued))
		f.Units = append(f.Units, Listing{Tag: tags[i], Card: card.Name})
	}
	return tags, nil
}

// Index looks up the force's units by tag or card.
func (f *Force) Index() *names.Index[Listing] {
	return names.NewIndex("unit", f.Units, func(l Listing) []string { return []string{string(l.Tag) + " " + l.Card, string(l.Tag)} })
}

// Remove takes out the unit that a typed name means.
func (f *Force) Remove(typed string) (Listing, error) {
	gone, err := f.Index().Find(typed)
	f.Units = slices.DeleteFunc(f.Units, func(l Listing) bool { return l.Tag == gone.Tag })
	return gone, err
}

// Muster brings the units that can fight to a battle. Game.Field then gives them their cards.
func (f *Force) Muster(id rules.SheetID) battle.Entrant {
	e := battle.Entrant{Force: battle.Force{ID: id, Name: f.Name}}
	for _, l := range f.Units {
		if l.Wear.Unfit {
			e.LeaveBehind(l.Card, battle.Unfitness(unit.Crippled))
			continue
		}
		e.Units = append(e.Units, battle.Unit{Tag: l.Tag, Name: l.Card, Owner: f.Player})
	}
	return e
}
