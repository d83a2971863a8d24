package panel

import (
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"

	"adjutant/commands/pages"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/words"
)

// part is a stretch of one of a page's lists.
type part struct {
	List int `json:"list"`
	From int `json:"from"`
	To   int `json:"to"`
}

// keyed is an offer with the key by which a tap finds it again: its label, and which of those with that label it is.
type keyed struct {
	pages.Offer
	key string
}

// keysOf gives the offers of each of a page's lists, and last its buttons.
func keysOf(page pages.Page) [][]keyed {
	var groups [][]keyed
	seen := map[string]int{}
	for _, list := range append(slices.Clone(page.Lists), pages.List{Offers: page.Buttons}) {
		var group []keyed
		for _, offer := range list.Offers {
			seen[offer.Label]++
			group = append(group, keyed{offer, keyOf(strconv.Itoa(seen[offer.Label]) + offer.Label)})
		}
		groups = append(groups, group)
	}
	return groups
}

// keyOf is short, and holds nothing that checking an option would change.
func keyOf(label string) string {
	hash := fnv.New64a()
	hash.Write([]byte(label))
	return strconv.FormatUint(hash.Sum64(), 36)
}

// find gives the offer that has a key, or none. For a checklist it makes one, which is done with the labels that were ticked.
func find(page pages.Page, at pages.Route, key string, ticked []string) pages.Offer {
	for i, group := range keysOf(page) {
		if i < len(page.Lists) && page.Lists[i].Ticked != nil && keyOf(page.Lists[i].Name) == key {
			return ticking(page.Lists[i].Ticked, group, at, ticked)
		}
		if j := slices.IndexFunc(group, func(k keyed) bool { return k.key == key }); j >= 0 {
			return group[j].Offer
		}
	}
	return pages.Offer{}
}

func ticking(deed pages.Deed, items []keyed, at pages.Route, ticked []string) pages.Offer {
	var labels []string
	for _, item := range items {
		if slices.Contains(ticked, item.key) {
			labels = append(labels, item.Label)
		}
	}
	if len(labels) != len(ticked) {
		return pages.Offer{}
	}
	return pages.Offer{To: at, Do: func([]string) ([]words.Text, error) { return deed(labels) }}
}

// sheet fits a page to one message.
type sheet struct{ at address }

func (s sheet) draw(page pages.Page) slash.Reply {
	reply := slash.Reply{Lines: page.Lines, Footer: page.Footer}
	if page.Picture != nil {
		reply.Pictures = append(reply.Pictures, page.Picture())
	}
	groups := keysOf(page)
	for _, offer := range groups[len(page.Lists)] {
		reply.Buttons = append(reply.Buttons, s.button(offer))
	}
	if shown := s.at.Part; shown != nil && shown.List < len(page.Lists) && shown.To <= len(groups[shown.List]) {
		reply.Buttons = []slash.Button{s.link("Back", s.at.Route, nil)}
		reply.Menus = s.menus(page.Lists[shown.List], groups[shown.List], *shown, slash.MaxRows-1)
		return reply
	}
	if s.at.Page != "" {
		reply.Buttons = append(reply.Buttons, s.link("Back", leadsTo(pages.Offer{To: page.Back}, s.at.Route), nil))
	}
	// A long list may spread over the rows that nothing else needs.
	spare := slash.MaxRows - rowsFor(len(reply.Buttons), slash.ButtonsInRow)
	for _, list := range page.Lists {
		spare -= min(1, len(list.Offers))
	}
	for i, list := range page.Lists {
		if len(list.Offers) > 0 {
			menus := s.menus(list, groups[i], part{List: i, To: len(list.Offers)}, 1+spare)
			reply.Menus, spare = append(reply.Menus, menus...), spare+1-len(menus)
		}
	}
	return reply
}

func rowsFor(items, inRow int) int { return (items + inRow - 1) / inRow }

// menus shows a stretch of a list in so many rows at most. One that does not fit becomes a menu of its parts.
func (s sheet) menus(list pages.List, all []keyed, shown part, rows int) []slash.Menu {
	offers := all[shown.From:shown.To]
	switch {
	case list.Ticked != nil:
		return []slash.Menu{s.checklist(list.Name, offers)}
	case len(offers) <= slash.MaxEntries:
		return []slash.Menu{s.menu(list.Name, offers)}
	case len(offers) > rows*slash.MaxEntries:
		return []slash.Menu{s.parts(list.Name, all, shown)}
	}
	var menus []slash.Menu
	for stretch := range slices.Chunk(offers, slash.MaxEntries) {
		menus = append(menus, s.menu(list.Name+": "+span(stretch), stretch))
	}
	return menus
}

func (s sheet) parts(name string, all []keyed, whole part) slash.Menu {
	size := slash.MaxEntries
	for rowsFor(whole.To-whole.From, size) > slash.MaxEntries {
		size *= slash.MaxEntries
	}
	menu := slash.NewMenu(name)
	for from := whole.From; from < whole.To; from += size {
		stretch := part{List: whole.List, From: from, To: min(from+size, whole.To)}
		menu.Entries = append(menu.Entries, s.link(span(all[stretch.From:stretch.To]), s.at.Route, &stretch).Entry(""))
	}
	return menu
}

// span gives "0101 … 0208".
func span(offers []keyed) string { return offers[0].Label + " … " + offers[len(offers)-1].Label }

func (s sheet) menu(name string, offers []keyed) slash.Menu {
	menu := slash.NewMenu(name)
	for _, offer := range offers {
		menu.Entries = append(menu.Entries, s.button(offer).Entry(offer.Note))
	}
	return menu
}

func (s sheet) checklist(name string, offers []keyed) slash.Menu {
	var items []slash.Entry
	for _, offer := range offers[:min(len(offers), slash.MaxEntries)] {
		items = append(items, slash.Item(offer.Label, offer.Note, offer.key, offer.Chosen))
	}
	return s.tap(name, keyOf(name)).Checklist(tickedOption, items...)
}

func (s sheet) button(offer keyed) slash.Button {
	var b slash.Button
	switch next := leadsTo(offer.Offer, s.at.Route); {
	case offer.Seals != nil:
		order, _ := json.Marshal(battle.NewOrder(s.at.Unit, offer.Seals)) // its instruction is JSON already
		at := address{Route: next, Window: s.at.Window}
		b = slash.NewButton(offer.Label, sealPath).With(addressOption, at.encoded()).With(orderOption, string(order)).InPlace()
	case offer.Do != nil:
		b = s.tap(offer.Label, offer.key)
	case offer.Command != "":
		b = slash.NewButton(offer.Label, offer.Command).InPlace()
	default:
		b = s.link(offer.Label, next, nil)
	}
	if offer.Form != nil {
		var blanks []slash.Blank
		for i, blank := range offer.Form.Blanks {
			blanks = append(blanks, slash.Blank{Option: blankOptions()[i], Label: blank.Label, Filled: blank.Filled})
		}
		b = b.Asking(offer.Form.Title, blanks...)
	}
	b.Main = offer.Main
	return b
}

func (s sheet) link(label string, to pages.Route, shown *part) slash.Button {
	at := address{Route: to, Window: s.at.Window, Part: shown}
	return slash.NewButton(label, turns.PanelCommand).With(addressOption, at.encoded()).InPlace()
}

func (s sheet) tap(label, key string) slash.Button {
	at := address{Route: s.at.Route, Window: s.at.Window}
	return slash.NewButton(label, tapPath).With(addressOption, at.encoded()).With(offerOption, key).InPlace()
}
