package centurion

import (
	"fmt"
	"slices"
	"strconv"

	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/planned"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/words"
)

// aimPage asks in turn for a round or a kind of mines, a row of the table, and a square. Its arguments are the first two answers.
const aimPage pages.Name = "aim"

// withLoads adds the way to that page. It is a button where it is the unit's main job.
func withLoads(d pages.Desk, page pages.Page) pages.Page {
	game := gameOf(d.View)
	switch to := d.To(aimPage); {
	case !d.Acts || len(game.Loads(d.View, d.Own)) == 0:
	case d.View.Step.Name == battle.SetUp:
		page.Buttons = append(page.Buttons, pages.Offer{Label: "Place mines", To: to})
	case game.Pieces[d.Unit].Arm() == centurion.Guns:
		page.Buttons = append(page.Buttons, pages.Offer{Label: "Pick a round", To: to})
	default:
		attacks := &page.Lists[len(page.Lists)-1]
		attacks.Add(pages.Offer{Label: "Special rounds…", Note: "Smoke, bombs, or another round for the guns", To: to})
	}
	return page
}

// aiming lays out the aimPage for one load.
type aiming struct {
	pages.Desk
	load planned.Load
	// foreseen has the unit where its move will take it.
	foreseen *battle.Battle
}

func aim(d pages.Desk) pages.Page {
	loads := gameOf(d.View).Loads(d.View, d.Own)
	picked := slices.IndexFunc(loads, func(l planned.Load) bool { return l.Label == d.Arg(0) })
	if picked < 0 {
		list := pages.List{Name: "With what"}
		for _, load := range loads {
			list.Add(pages.Offer{Label: pages.Capital(load.Label), Note: load.Note, To: d.To(aimPage, load.Label)})
		}
		return pages.Page{Lists: []pages.List{list}}
	}
	a := aiming{Desk: d, load: loads[picked], foreseen: tactics.Advise(d.View, d.Own).Foreseen()}
	if row, err := strconv.Atoi(d.Arg(1)); err == nil && a.load.AtAPlace() {
		return a.squaresIn(row)
	}
	return a.targets()
}

// targets lists the enemies and, for a load that is aimed at a place, the rows that it can reach.
func (a aiming) targets() pages.Page {
	enemies, rows := pages.List{Name: "At an enemy"}, pages.List{Name: "Any square: pick its row"}
	for _, choice := range gameOf(a.foreseen).Aims(a.foreseen, a.Own, a.load) {
		enemies.Add(a.Offer(choice))
	}
	reached := a.reached()
	for i, square := range reached {
		if !slices.ContainsFunc(reached[:i], func(earlier table.Square) bool { return earlier.Row == square.Row }) {
			rows.Add(pages.Offer{Label: fmt.Sprint("Row ", square.Row+1), To: a.To(aimPage, a.load.Label, strconv.Itoa(square.Row))})
		}
	}
	page := pages.Page{Lists: []pages.List{enemies, rows}, Picture: a.shading(reached), Back: a.To(aimPage)}
	if page.Empty() {
		page.Lines = words.Lines(fmt.Sprintf("As things stand, %s has nothing to fire %s at.", a.Unit, a.load.Label))
		page.Buttons = []pages.Offer{{Label: "Another round", To: a.To(aimPage)}}
	}
	return page
}

func (a aiming) squaresIn(row int) pages.Page {
	game := gameOf(a.foreseen)
	squares := slices.DeleteFunc(a.reached(), func(s table.Square) bool { return s.Row != row })
	list := pages.List{Name: "The square"}
	for _, square := range squares {
		middle := game.Layout.Middle(square)
		order, _ := game.AimAt(a.foreseen, a.Own, a.load, middle)
		list.Add(pages.Offer{Label: game.Layout.Describe(middle), Seals: order})
	}
	return pages.Page{Lists: []pages.List{list}, Picture: a.shading(squares), Back: a.To(aimPage, a.load.Label)}
}

// reached lists the squares that the load can be put on.
func (a aiming) reached() []table.Square {
	if !a.load.AtAPlace() {
		return nil
	}
	game := gameOf(a.foreseen)
	return slices.DeleteFunc(game.Layout.Squares(), func(s table.Square) bool {
		_, possible := game.AimAt(a.foreseen, a.Own, a.load, game.Layout.Middle(s))
		return !possible
	})
}

// shading dots some squares, unless they are the whole table.
func (a aiming) shading(squares []table.Square) func() picture.Drawing {
	if len(squares) == len(gameOf(a.View).Layout.Squares()) {
		squares = nil
	}
	var places []battle.Place
	for _, square := range squares {
		places = append(places, battle.Place(square.String()))
	}
	return func() picture.Drawing { return drawDesk(a.Desk, places) }
}
