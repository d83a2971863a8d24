package battletech

import (
	"slices"
	"strings"

	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// This file has the pages for what a crew can do even when its unit has no part in the open window.

func crewOffers(d pages.Desk) (offers []pages.Offer) {
	if !giveUpPage(d).Empty() {
		offers = append(offers, pages.Offer{Label: "Give up…", Note: "Eject, or surrender the unit", To: d.To(giveUpName)})
	}
	for _, u := range d.View.UnitsOf(d.Side) {
		at, onFoot := turns.GameOf(d.View).PilotOnFoot(d.View, u)
		if onFoot && slices.Contains(d.View.Staff().Holders(u), d.User) {
			label := "The pilot of " + string(u.Tag) + "…"
			offers = append(offers, pages.Offer{Label: label, Note: "On foot in " + at.String(), To: d.To(trekName, string(u.Tag))})
		}
	}
	return offers
}

func giveUpPage(d pages.Desk) pages.Page {
	if d.Own == nil || d.Own.State != battle.InPlay || d.View.Turn == 0 || d.View.TakesOrders() != nil {
		return pages.Page{}
	}
	give := d.Seal
	if !d.Acts || sitsOut(d.View, d.Own) {
		give = d.Stand
	}
	list := pages.List{Name: "Give up " + string(d.Unit) + "…"}
	var lines []words.Text
	for _, instruction := range []battle.Instruction{battletech.Abandon{}, battletech.Surrender{}} {
		order := battle.NewOrder(d.Unit, instruction)
		preview, err := turns.GameOf(d.View).Check(d.View, d.View.Step.Name, &order)
		if err == nil {
			label := pages.Capital(instruction.String())
			lines = append(lines, words.Bold("%s:", label).Plain(" %s", strings.Join(preview, " ")))
			list.Add(pages.Offer{Label: label, Do: func([]string) ([]words.Text, error) { return give(order) }})
		}
	}
	return pages.Page{Lines: lines, Lists: []pages.List{list}}
}

// trekPage directs the pilot who has left the unit that is its argument.
func trekPage(d pages.Desk) pages.Page {
	const farthest = 3
	game, u := turns.GameOf(d.View), d.View.Unit(turn.Tag(d.Arg(0)))
	from, onFoot := game.PilotOnFoot(d.View, u)
	if !onFoot {
		return pages.Page{}
	}
	walk := func(label string, to hex.Coord) pages.Offer {
		return pages.Offer{Label: label, Do: func([]string) ([]words.Text, error) {
			return d.Stand(battle.NewOrder(u.Tag, battletech.Trek{To: to}))
		}}
	}
	list := pages.List{Name: "Walk to"}
	near := slices.SortedFunc(game.Board.Within(from, farthest), battletech.ByNumber)
	for _, at := range near {
		list.Add(walk(at.String(), at))
	}
	return pages.Page{
		Lines:   words.Lines("A pilot walks one hex a turn, and waits there to be picked up."),
		Lists:   []pages.List{list},
		Buttons: []pages.Offer{walk("Walk home", hex.Coord{}), walk("Stay", from)},
		Picture: func() picture.Drawing { return around(staged(d, shading("can be picked", near))) },
	}
}
