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

// panel is the planner's, with each unit's sheet and the choice of team.
func panel() pages.Layout {
	layout := pages.Planned(func(d pages.Desk, shaded []battle.Place) picture.Drawing {
		return tables.Dotted(tableOf(d.View, d.Side), shaded).Drawing()
	})
	orders, stances := layout.Page, layout.Standing
	layout.Page = func(d pages.Desk) pages.Page {
		if d.Own != nil && d.Page == sheetPage {
			return record(d)
		}
		page := orders(d)
		if d.Own != nil && d.Page == "" && !page.Empty() {
			page.More = append(page.More, pages.Offer{Label: "Record sheet", Note: "Armor, weapons and damage", To: d.To(sheetPage)})
		}
		return page
	}
	layout.Standing = func(d pages.Desk) pages.Page {
		page := stances(d)
		page.Lists = append(page.Lists, teams(d))
		return page
	}
	return layout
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
