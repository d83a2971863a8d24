package battletech

import (
	"cmp"
	"slices"

	"adjutant/commands/pages"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// The pages of the panel.
const (
	hexesPage   pages.Name = "hexes"
	hexPage     pages.Name = "hex"
	stepsPage   pages.Name = "steps"
	intentsPage pages.Name = "intents"
	goToPage    pages.Name = "go to"
	rangePage   pages.Name = "range"
	weaponsPage pages.Name = "weapons"
	placesPage  pages.Name = "places"
	facingPage  pages.Name = "facing"
	sheetPage   pages.Name = "sheet"
	giveUpName  pages.Name = "give up"
	trekName    pages.Name = "on foot"
	dropPage    pages.Name = "drop"
)

func panelLayout() pages.Layout {
	return pages.Layout{Page: unitPage, Standing: standingPage, Places: everyHex, Picture: wholePicture, Maps: hex.BuiltInMaps()}
}

// cockpit lays out the pages of one unit.
type cockpit struct {
	pages.Desk
	adviser *battletech.Adviser
	board   *hex.Board
}

func unitPage(d pages.Desk) pages.Page {
	var page pages.Page
	switch {
	case d.Page == giveUpName:
		return giveUpPage(d)
	case d.Page == trekName:
		return trekPage(d)
	case d.Page == sheetPage && d.Own != nil:
		return recordSheetPage(d)
	case d.Acts:
		page = ordersPage(d)
	}
	if d.Page == "" && d.Own != nil {
		const note = "Armor and damage, of any unit in view"
		page.More = append(page.More, pages.Offer{Label: "Record sheet…", Note: note, To: d.To(sheetPage, string(d.Unit))})
	}
	if d.Page == "" {
		page.More = append(page.More, crewOffers(d)...)
	}
	return page
}

func ordersPage(d pages.Desk) pages.Page {
	game := turns.GameOf(d.View)
	c := cockpit{d, game.Adviser(d.View, d.Own), game.Board}
	layouts := map[pages.Name]func() pages.Page{"": c.home, pages.KindPage: c.ofKind, weaponsPage: c.weapons}
	switch {
	case d.View.Step.Name == battle.SetUp:
		layouts[placesPage], layouts[facingPage], layouts[dropPage] = c.places, c.facings, c.drops
	case c.adviser.Moves():
		layouts[hexesPage], layouts[hexPage], layouts[stepsPage] = c.hexes, c.oneHex, c.steps
		layouts[intentsPage], layouts[goToPage], layouts[rangePage] = c.intents, c.destinations, c.ranges
	}
	if layout := layouts[d.Page]; layout != nil {
		return layout()
	}
	return pages.Page{}
}

// home has a menu for the unit's move or deployment, and one for its attacks. What neither takes is listed by kind.
func (c cockpit) home() pages.Page {
	choices := slices.Collect(c.adviser.Choices(battletech.Focus{}))
	var page pages.Page
	switch {
	case c.View.Step.Name == battle.SetUp:
		page = c.deployment(choices)
	case c.adviser.Moves():
		page = c.movement(choices)
	default:
		page.Picture = c.closeUp(scene{})
	}
	attacks, rest := c.attacks(choices)
	page.Lists = append(page.Lists, attacks)
	page.More = append(page.More, c.Kinds(slices.Values(slices.DeleteFunc(rest, hasOwnPages)))...)
	for i, offer := range page.More {
		page.More[i].Label = cmp.Or(kindLabels()[turn.Kind(offer.To.Arg(0))], offer.Label)
	}
	return page
}

func hasOwnPages(choice battle.UnitChoice) bool {
	switch choice.Instruction.(type) {
	case battletech.Move, battletech.Deploy, battletech.Abandon, battletech.Surrender:
		return true
	}
	return false
}

// kindLabels renames the kinds of order whose own word would not be clear in a menu.
func kindLabels() map[turn.Kind]string {
	return map[turn.Kind]string{
		battletech.Fire{}.Kind():      "Other targets…",
		battletech.Physical{}.Kind():  "Other physical attacks…",
		battletech.Dump{}.Kind():      "Dump ammunition…",
		battletech.Load{}.Kind():      "Load troops…",
		battletech.Unload{}.Kind():    "Unload troops…",
		battletech.Tow{}.Kind():       "Field gun…",
		battletech.Unjam{}.Kind():     "Clear jams…",
		battletech.UnjamNext{}.Kind(): "Clear jams next turn…",
	}
}

// ofKind lists the orders of one kind, those that name a hex last and by its number, and shades those hexes.
func (c cockpit) ofKind() pages.Page {
	kind := turn.Kind(c.Arg(0))
	ground := kind == battletech.Fire{}.Kind() || kind == battletech.Bombard{}.Kind()
	choices := slices.Collect(c.adviser.Choices(battletech.Focus{Ground: ground}))
	choices = slices.DeleteFunc(choices, func(choice battle.UnitChoice) bool { return choice.Instruction.Kind() != kind })
	slices.SortStableFunc(choices, func(a, b battle.UnitChoice) int { return battletech.ByNumber(hexNamed(a), hexNamed(b)) })
	var hexes []hex.Coord
	for _, choice := range choices {
		if at := hexNamed(choice); at != (hex.Coord{}) {
			hexes = append(hexes, at)
		}
	}
	page := c.OfKind(slices.Values(choices))
	page.Picture = c.closeUp(scene{})
	if len(hexes) > 0 {
		page.Picture = c.whole(shading("can be hit", hexes))
	}
	return page
}

func hexNamed(choice battle.UnitChoice) hex.Coord {
	switch order := choice.Instruction.(type) {
	case battletech.Fire:
		return order.Hex
	case battletech.Bombard:
		return order.At
	}
	return hex.Coord{}
}

// hexArg reads the hex among a page's arguments. It is nowhere if that is not on the map, as after a change of maps.
func (c cockpit) hexArg(i int) hex.Coord {
	at, err := c.board.Find(c.Arg(i))
	if err != nil {
		return hex.Coord{}
	}
	return at
}

// hexList offers some hexes by their numbers.
func (c cockpit) hexList(name string, hexes []hex.Coord, offer func(hex.Coord) pages.Offer) pages.List {
	list := pages.List{Name: name}
	for _, at := range hexes {
		o := offer(at)
		o.Label, o.Note = at.String(), pages.Joined(o.Note, c.board.At(at).String())
		list.Add(o)
	}
	return list
}

// offerIf adds an order to a list, if the window would take it.
func (c cockpit) offerIf(list *pages.List, label, note string, order battle.Instruction) {
	if c.adviser.Accepts(order) {
		list.Add(pages.Offer{Label: label, Note: note, Seals: order})
	}
}

func everyHex(view *battle.Battle) (spots []pages.Spot) {
	board := turns.GameOf(view).Board
	for _, at := range hexesOf(board) {
		spots = append(spots, pages.Spot{Place: battle.Place(at.String()), Note: board.At(at).String()})
	}
	return spots
}

// hexesOf lists a board's hexes by their numbers.
func hexesOf(board *hex.Board) (hexes []hex.Coord) {
	for at := range board.All() {
		hexes = append(hexes, at)
	}
	slices.SortFunc(hexes, battletech.ByNumber)
	return hexes
}
