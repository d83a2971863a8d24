package battletech

import (
	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// recordSheetPage shows the record sheet of the unit that is its argument, and lists the others that are on the side's map.
func recordSheetPage(d pages.Desk) pages.Page {
	game, shown := turns.GameOf(d.View), d.Own
	others := pages.List{Name: "Another record sheet…"}
	for _, s := range game.Survey(d.View).Units {
		switch u := s.Unit; {
		case s.Planned || u.State != battle.InPlay:
		case u.Tag == turn.Tag(d.Arg(0)):
			shown = u
		default:
			others.Add(pages.Offer{Label: u.String(), Note: game.Describe(d.View, u), To: d.To(sheetPage, string(u.Tag))})
		}
	}
	return pages.Page{
		Lines:   []words.Text{words.Bold("%s", shown).Plain(" %s", game.Describe(d.View, shown))},
		Lists:   []pages.List{others},
		Picture: func() picture.Drawing { return recordSheetOf(d.View, shown).Drawing() },
	}
}
