package tables

import (
	"fmt"
	"slices"

	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// Picture begins the picture of a view: its title, its sides and its objectives, which are held from so near.
func Picture(view *battle.Battle, l *table.Layout, near table.Distance, secret bool) picture.Table {
	t := picture.Table{Name: "map", Title: view.Title(), Layout: l}
	for i, role := range view.Colours() {
		t.Sides[i] = view.Side(role).Name
	}
	if view.Result != nil {
		t.Title = fmt.Sprintf("After turn %d", view.Turn)
	}
	if secret && !view.Ended {
		t.Title = "Secret · " + t.Title
	}
	for _, site := range tactics.TableBoard(view, l, near).Objectives {
		if !tactics.IsRace(view) {
			t.Markers = append(t.Markers, picture.TableMarker{At: tactics.OnTable(site.Point), Word: "objective", Radius: near, Plain: true})
		}
	}
	return t
}

// Marks gives the minefields and field works that a view knows of.
func Marks(view *battle.Battle, l *table.Layout, radius table.Distance) (all []picture.TableMarker) {
	for _, mark := range slices.Concat(view.Attacker.Marks, view.Defender.Marks) {
		if at, err := l.Find(string(mark.Place)); err == nil {
			plain := mark.Kind != regiment.Minefields
			all = append(all, picture.TableMarker{At: at, Word: battle.MarkNoun(mark.Kind), Radius: radius, Plain: plain})
		}
	}
	return all
}

// Dotted marks the places that a page of the panel offers.
func Dotted(t picture.Table, places []battle.Place) picture.Table {
	t.Name = "panel"
	for _, place := range places {
		if at, err := t.Layout.Find(string(place)); err == nil {
			t.Letters = append(t.Letters, picture.TableLetter{At: at})
		}
	}
	return t
}

// Spots lists every square with what is there, for the panel. A battle with no layout has none.
func Spots(l *table.Layout) (all []pages.Spot) {
	if l == nil {
		return nil
	}
	for _, square := range l.Squares() {
		all = append(all, pages.Spot{Place: battle.Place(square.String()), Note: l.Ground(l.Middle(square)).String()})
	}
	return all
}

// CloseUp gives a rule set's close-ups, from the way that it lays out its table for some sides.
func CloseUp(
	tableOf func(*battle.Battle, ...regiment.Role) picture.Table,
) func(*battle.Battle, rules.Viewer, string) (picture.Drawing, error) {
	return func(view *battle.Battle, v rules.Viewer, typed string) (picture.Drawing, error) {
		return around(view, tableOf(view, view.SidesOf(v)...), typed)
	}
}

// around crops a table to the ground around one of its pieces, or else a place. "Square B3" is never taken for the unit B3.
func around(view *battle.Battle, t picture.Table, typed string) (picture.Drawing, error) {
	at, err := t.Layout.Find(typed)
	for _, p := range t.Pieces {
		u := view.Unit(turn.Tag(p.Tag))
		if !p.Planned && (names.Same(p.Tag, typed) || !p.Hidden && (names.Same(u.Name, typed) || names.Same(u.String(), typed))) {
			at, err = p.At, nil
		}
	}
	if err != nil {
		return picture.Drawing{}, err
	}
	t.Focus = []table.Point{at}
	return t.Drawing(), nil
}
