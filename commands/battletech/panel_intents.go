package battletech

import (
	"adjutant/commands/pages"
	"adjutant/commands/slash"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

func aimNotes() map[battletech.Aim]string {
	return map[battletech.Aim]string{
		battletech.CloseOn:     "gets as near as it can",
		battletech.Flank:       "works round to the rear",
		battletech.KeepRange:   "stays where its weapons have the better of it",
		battletech.TakeCover:   "goes where it will be hurt least",
		battletech.HoldGround:  "stays in its hex, and turns to the fight",
		battletech.ByJudgement: "moves as the bot would",
		battletech.Retire:      "makes for the home edge, and leaves the battle",
	}
}

func (c cockpit) intent(choice battle.UnitChoice) pages.Offer {
	offer, intent := c.Offer(choice), choice.Instruction.(battletech.Move).Intent
	offer.Note = "Intent: " + aimNotes()[intent.Aim]
	if target := c.View.Unit(intent.Target); target != nil {
		offer.Note = pages.Joined(offer.Note, target.Name)
	}
	return offer
}

// intents lists them all, and the charges.
func (c cockpit) intents() pages.Page {
	intents, rams := pages.List{Name: "Intent…"}, pages.List{Name: "Charge…"}
	for choice := range c.adviser.Choices(battletech.Focus{}) {
		if move, _ := choice.Instruction.(battletech.Move); move.Intent != nil {
			intents.Add(c.intent(choice))
		} else if move.Ramming != nil {
			rams.Add(c.Offer(choice))
		}
	}
	for _, ram := range c.adviser.Ambushes() {
		label := pages.Capital(ram.String()) + ", wherever it goes"
		rams.Add(pages.Offer{Label: label, Note: "Intent: closes on it, and strikes if it can", Seals: ram})
	}
	return pages.Page{
		Lines:   words.Lines("An intent leaves the path to the pilot, who picks it when the unit's moment comes."),
		Lists:   []pages.List{intents, rams},
		Buttons: []pages.Offer{{Label: "Go to a far hex", To: c.To(goToPage)}},
		Picture: c.closeUp(scene{}),
	}
}

// destinations lists the hexes that the unit can be sent to over several turns.
func (c cockpit) destinations() pages.Page {
	list := c.hexList("Go to", c.adviser.Destinations(), func(at hex.Coord) pages.Offer {
		return pages.Offer{Seals: battletech.Move{Intent: &battletech.Intent{Aim: battletech.GoTo, At: at, Stands: true}}}
	})
	return pages.Page{
		Lines: words.Lines("It keeps going, turn after turn, until you give it another move."),
		Lists: []pages.List{list}, Back: c.To(intentsPage), Picture: c.whole(scene{}),
	}
}

// ranges lists the distances to keep from the enemy that is the page's argument.
func (c cockpit) ranges() pages.Page {
	list := pages.List{Name: "Range to keep…"}
	for _, move := range battletech.Sealed[battletech.Move](c.adviser) {
		if move.Intent == nil || move.Intent.Aim != battletech.KeepRange || move.Intent.Target != turn.Tag(c.Arg(0)) {
			continue
		}
		for hexes := 1; hexes <= slash.MaxEntries; hexes++ {
			intent := *move.Intent
			intent.Range = hexes
			list.Add(pages.Offer{Label: pages.Capital(intent.String()), Seals: battletech.Move{Intent: &intent}})
		}
	}
	return pages.Page{Lists: []pages.List{list}, Picture: c.closeUp(scene{})}
}
