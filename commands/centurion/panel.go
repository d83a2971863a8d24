package centurion

import (
	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/commands/tables"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/words"
)

// sheetPage shows a unit's record sheet.
const sheetPage pages.Name = "record"

// panel is the planner's, with each unit's sheet and special rounds, and the choice of team.
func panel() pages.Layout {
	layout := pages.Planned(drawDesk)
	orders, stances := layout.Page, layout.Standing
	layout.Page = func(d pages.Desk) pages.Page {
		switch {
		case d.Own == nil:
		case d.Page == sheetPage:
			return record(d)
		case d.Page == aimPage && d.Acts:
			return aim(d)
		case d.Page == "":
			return home(d, orders(d))
		}
		return orders(d)
	}
	layout.Standing = func(d pages.Desk) pages.Page {
		page := stances(d)
		page.Lists = append(page.Lists, teams(d))
		return page
	}
	return layout
}

func drawDesk(d pages.Desk, shaded []battle.Place) picture.Drawing {
	return tables.Dotted(tableOf(d.View, d.Side), shaded).Drawing()
}

// home adds Centurion's own entries to the planner's first page.
func home(d pages.Desk, page pages.Page) pages.Page {
	if page.Empty() {
		return page
	}
	for i, offer := range page.More {
		if offer.To.Arg(0) == string(centurion.Plot{}.Kind()) { // the only plots on offer are watches
			page.More[i].Label, page.More[i].Note = "Watch…", "Overwatch, Sagger watch or air defence"
		}
	}
	page.More = append(page.More, pages.Offer{Label: "Record sheet", Note: "Armor, weapons and damage", To: d.To(sheetPage)})
	return withLoads(d, page)
}

func record(d pages.Desk) pages.Page {
	game := gameOf(d.View)
	p := game.Pieces[d.Unit]
	page := pages.Page{Lines: words.Lines(game.Record(d.View, d.Own)...), Buttons: []pages.Offer{{Label: "Its orders"}}}
	if drawn := armorSheet(p.Record(), p.Grids(), game.Charts); len(drawn) > 0 {
		page.Picture = func() picture.Drawing { return drawn[0] }
	}
	return page
}

func teams(d pages.Desk) pages.List {
	list := pages.List{Name: "With the initiative"}
	notes := []string{"Moves half before the enemy and half after, and fires first", "Moves all at once, and fires second"}
	for i, name := range centurion.Teams() {
		team := centurion.Team{Name: name}
		list.Add(pages.Offer{Label: pages.Capital(team.String()), Note: notes[i], Do: func([]string) ([]words.Text, error) {
			return d.Stand(battle.NewOrder("", team))
		}})
	}
	return list
}
