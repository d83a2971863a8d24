package battles

import (
	"adjutant/commands/pages"
	"adjutant/rules/battle"
	"adjutant/rules/nomap"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// writtenPage has a form for orders in the player's own words: for all that they command, and for one unit.
func writtenPage(d pages.Desk) pages.Page {
	var page pages.Page
	if d.Page != "" || d.View.Step.Who == battle.Referee {
		return page
	}
	if d.View.Orders().Takes(d.Side, "") {
		page.Buttons = append(page.Buttons, writing("Write orders", "", "", d.Seal))
		page.Buttons[0].Main = true
	}
	if d.Acts {
		var sealed string
		for o, written := range battle.Each[nomap.Written](d.View.Sealed(d.Side)) {
			if o.Unit == d.Unit {
				sealed = written.Text
			}
		}
		page.Buttons = append(page.Buttons, writing("Write for "+string(d.Unit), d.Unit, sealed, d.Seal))
	}
	return page
}

func writtenStanding(d pages.Desk) pages.Page {
	return pages.Page{Buttons: []pages.Offer{writing("Write standing orders", "", "", d.Stand)}}
}

func writing(label string, unit turn.Tag, filled string, give func(...turn.Order) ([]words.Text, error)) pages.Offer {
	return pages.Offer{Label: label, Form: pages.Ask(label, "What you do", filled), Do: func(typed []string) ([]words.Text, error) {
		return give(battle.NewOrder(unit, nomap.Written{Text: typed[0]}))
	}}
}
