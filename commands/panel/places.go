package panel

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/typed"
	"adjutant/rules/words"
)

// This file has the abilities that need a place: one picked from the map or, with no map, one typed into a form.

// mapped reports whether places are picked from a map.
func (s side) mapped() bool {
	_, keepsMap := s.View.Field.RuleSet().(battle.Ground)
	return keepsMap && !s.View.OffMap() && s.b.RuleSet.Panel.Places != nil
}

// spots yields the places that will do for a use.
func (s side) spots(use regiment.Ability, u *battle.Unit) iter.Seq[pages.Spot] {
	return func(yield func(pages.Spot) bool) {
		ground := s.View.Field.RuleSet().(battle.Ground)
		for _, spot := range s.b.RuleSet.Panel.Places(s.View) {
			if _, err := ground.Locate(s.View, s.Side, use, u, string(spot.Place)); err == nil && !yield(spot) {
				return
			}
		}
	}
}

func (s side) hasSpot(use regiment.Ability, u *battle.Unit) bool {
	if !s.mapped() {
		return true
	}
	for range s.spots(use, u) {
		return true
	}
	return false
}

func (s side) illustrate(page *pages.Page, shaded []battle.Place) {
	if draw := s.b.RuleSet.Panel.Picture; draw != nil && !s.View.OffMap() {
		page.Picture = func() picture.Drawing { return draw(s.Desk, shaded) }
	}
}

// picker lists some places, and shades them on the map.
func (s side) picker(name string, spots []pages.Spot, offer func(battle.Place) pages.Offer) pages.Page {
	list := pages.List{Name: name}
	var shaded []battle.Place
	for _, spot := range spots {
		o := offer(spot.Place)
		o.Label, o.Note = string(spot.Place), spot.Note
		list.Add(o)
		shaded = append(shaded, spot.Place)
	}
	page := lists(list)
	s.illustrate(&page, shaded)
	return page
}

// placing lays out a page that puts something at one of some places.
func (s side) placing(name string, spots iter.Seq[pages.Spot], next pages.Route, put func(place string) ([]words.Text, error)) pages.Page {
	if !s.mapped() {
		form := pages.Ask(name, "A hex, or a description of the place", "")
		do := func(typed []string) ([]words.Text, error) { return put(typed[0]) }
		return pages.Page{Buttons: []pages.Offer{{Label: "Name the place", Main: true, Form: form, To: next, Do: do}}}
	}
	return s.picker(name, slices.Collect(spots), func(place battle.Place) pages.Offer {
		return pages.Offer{To: next, Do: func([]string) ([]words.Text, error) { return put(string(place)) }}
	})
}

func (s side) mayHide() bool {
	return s.Own != nil && s.View.Setup().MayHide(s.Own) == nil && s.hasSpot(regiment.Hidden, s.Own)
}

func (s side) hiding() pages.Page {
	if !s.mayHide() {
		return pages.Page{}
	}
	return s.placing("Hide "+string(s.Unit), s.spots(regiment.Hidden, s.Own), s.To(""), func(place string) ([]words.Text, error) {
		return s.did(s.b.Handle.Abilities().Hide(s.Unit, place))
	})
}

// marking is the topic of one kind of mark.
func (s side) marking(kind regiment.Ability, label string) topic {
	able := func() bool { return s.View.Regiments().Can(s.Side, kind) && s.hasSpot(kind, nil) }
	return topic{name: pages.Name(kind), label: label, quick: able, page: func() pages.Page {
		if !able() {
			return pages.Page{}
		}
		return s.marks(kind, label)
	}}
}

func (s side) marks(kind regiment.Ability, name string) pages.Page {
	placed, _ := s.trial().Setup().PlaceMarks(s.Side, kind, nil, false) // placing none cannot fail a side that is able
	var page pages.Page
	s.illustrate(&page, nil)
	if len(placed.Places) < placed.Allowed {
		free := func(yield func(pages.Spot) bool) {
			for spot := range s.spots(kind, nil) {
				if !slices.Contains(placed.Places, spot.Place) && !yield(spot) {
					return
				}
			}
		}
		page = s.placing(name, free, s.Route, func(place string) ([]words.Text, error) {
			_, err := s.did(s.b.Handle.Abilities().PlaceMarks(s.Side, kind, []string{place}, false))
			return nil, err
		})
	}
	count := words.Plain("Placed: %d of %s.", len(placed.Places), rules.Count(placed.Allowed, battle.MarkNoun(kind)))
	if len(placed.Places) > 0 {
		count = count.Plain(" At %s.", rules.AllOf(placed.Places))
		page.Buttons = append(page.Buttons, pages.Offer{Label: "Take them all up", To: s.Route, Do: func([]string) ([]words.Text, error) {
			_, err := s.did(s.b.Handle.Abilities().PlaceMarks(s.Side, kind, nil, true))
			return nil, err
		}})
	}
	page.Lines = []words.Text{count}
	return page
}

// tried gives a trip as the rules would seal it.
func (s side) tried(trip battle.Trip) (battle.Trip, bool) {
	trial := s.trial()
	u := trial.Unit(s.Unit)
	if trial.Trips().WriteTrip(u, trip) != nil {
		return trip, false
	}
	return *u.Trip, true
}

func (s side) mayLeave() bool {
	if s.Own == nil || !s.View.Regiments().Can(s.Side, regiment.OffMap) {
		return false
	}
	trip := battle.Trip{Exit: "an edge", Entry: "an edge", HalfHexes: 1}
	if s.mapped() {
		for spot := range s.spots(regiment.OffMap, s.Own) {
			trip.Exit, trip.Entry = spot.Place, spot.Place
			break
		}
	}
	_, allowed := s.tried(trip)
	return allowed
}

// trip asks in turn where the unit leaves, where it re-enters, and when.
func (s side) trip() pages.Page {
	switch {
	case !s.mayLeave():
		return pages.Page{}
	case !s.mapped():
		return s.writtenTrip()
	case len(s.Args) < 2:
		name := either(len(s.Args) == 0, "Where it leaves", "Where it re-enters")
		return s.picker(name, slices.Collect(s.spots(regiment.OffMap, s.Own)), func(place battle.Place) pages.Offer {
			return pages.Offer{To: s.To(s.Page, append(slices.Clone(s.Args), string(place))...)}
		})
	}
	const laterTurns = 10
	trip, allowed := s.tried(battle.Trip{Exit: battle.Place(s.Arg(0)), Entry: battle.Place(s.Arg(1))})
	if !allowed {
		return pages.Page{}
	}
	list := pages.List{Name: "When it comes back"}
	for later := range laterTurns {
		trip := trip
		trip.Returns += later
		list.Add(pages.Offer{Label: "At the end of turn " + strconv.Itoa(trip.Returns), Do: func([]string) ([]words.Text, error) {
			return s.did(s.b.Handle.Abilities().WriteTrip(s.Unit, trip))
		}})
	}
	page := lists(list)
	page.Lines = words.Lines(fmt.Sprintf("Its move this turn must end in %s. It re-enters at %s.", trip.Exit, trip.Entry))
	return page
}

func (s side) writtenTrip() pages.Page {
	const mostHalfHexes = 999
	form := &pages.Form{Title: "Off the map", Blanks: []pages.Blank{
		{Label: "Where it leaves"}, {Label: "Where it re-enters"}, {Label: "Half hexes along the edge between"},
	}}
	write := func(answers []string) ([]words.Text, error) {
		halfHexes, err := typed.Whole(answers[2])
		if err != nil || halfHexes < 1 || halfHexes > mostHalfHexes {
			return nil, rules.Refuse("Give the half hexes as a whole number from 1 to %d.", mostHalfHexes)
		}
		trip := battle.Trip{Exit: battle.Place(answers[0]), Entry: battle.Place(answers[1]), HalfHexes: halfHexes}
		return s.did(s.b.Handle.Abilities().WriteTrip(s.Unit, trip))
	}
	return pages.Page{Buttons: []pages.Offer{{Label: "Write the orders", Main: true, Form: form, Do: write}}}
}
