package battletech

import (
	"slices"
	"strconv"

	"adjutant/commands/pages"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/hex"
	"adjutant/rules/words"
)

// deployment is the home page of a unit in set-up.
func (c cockpit) deployment(choices []battle.UnitChoice) pages.Page {
	view := shading("where it may deploy", c.adviser.Places(battletech.Deploy{}))
	list := c.lettered("Deploy…", c.adviser.Stations(), &view)
	if len(list.Offers) > 1 {
		list.Add(pages.Offer{Label: "Another hex…", Note: "Any in the zone, in any facing", To: c.To(placesPage)})
	}
	facing := c.Own.Hidden
	for _, order := range battletech.Sealed[battletech.Deploy](c.adviser) {
		if order.Drop == 0 && order.Maps == 0 && facing == "" {
			facing = battle.Place(order.To.At.String())
		}
	}
	if facing != "" {
		list.Add(pages.Offer{Label: "Face another way…", Note: "In " + string(facing), To: c.To(facingPage, "", "", string(facing))})
	}
	page := pages.Page{Lists: []pages.List{list}, Picture: c.whole(view)}
	if slices.ContainsFunc(choices, startsOffMap) {
		page.More = []pages.Offer{{Label: "Start off the map…", Note: "Drop in, or fire from behind the home edge", To: c.To(dropPage)}}
	}
	return page
}

func startsOffMap(choice battle.UnitChoice) bool {
	order, _ := choice.Instruction.(battletech.Deploy)
	return order.Drop > 0 || order.Maps > 0
}

// drops lists the ways to start that are not in the zone.
func (c cockpit) drops() pages.Page {
	drops, behind := pages.List{Name: "Drop…"}, pages.List{Name: "Stand off the map…"}
	for choice := range c.adviser.Choices(battletech.Focus{}) {
		switch order, _ := choice.Instruction.(battletech.Deploy); {
		case order.Maps > 0:
			behind.Add(c.Offer(choice))
		case order.Drop > 0 && order.To.Facing == hex.North:
			turn, label, low := strconv.Itoa(order.Drop), "Drop on turn ", ""
			if order.Low {
				label, low = "Drop from low altitude on turn ", "low"
			}
			drops.Add(pages.Offer{Label: label + turn, Note: "Landing " + pages.Needs(choice.Rolls), To: c.To(placesPage, turn, low)})
		}
	}
	return pages.Page{Lists: []pages.List{drops, behind}}
}

// arrival reads the arguments of the pages that place a unit: the turn of its drop, whether that is low, and its hex.
func (c cockpit) arrival() battletech.Deploy {
	turn, _ := strconv.Atoi(c.Arg(0)) // none is no drop
	return battletech.Deploy{Drop: turn, Low: c.Arg(1) != "", To: hex.Position{At: c.hexArg(2)}}
}

func (c cockpit) places() pages.Page {
	hexes := c.adviser.Places(c.arrival())
	list := c.hexList("Hex", hexes, func(at hex.Coord) pages.Offer {
		return pages.Offer{To: c.To(facingPage, c.Arg(0), c.Arg(1), at.String())}
	})
	return pages.Page{
		Lines: words.Lines("Pick a hex by its number, and then a facing."),
		Lists: []pages.List{list}, Picture: c.whole(shading("can be picked", hexes)),
	}
}

func (c cockpit) facings() pages.Page {
	order, list := c.arrival(), pages.List{Name: "Facing…"}
	for turns := range 6 {
		order.To.Facing = c.adviser.Inward().Turn(turns)
		c.offerIf(&list, pages.Capital(order.String()), "", order)
	}
	return pages.Page{
		Lists: []pages.List{list}, Back: c.To(placesPage, c.Arg(0), c.Arg(1)),
		Picture: c.whole(shading("picked", []hex.Coord{order.To.At})),
	}
}
