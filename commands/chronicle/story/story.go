// Package story gathers a campaign's chronicle for one reader: it picks from the journal what is worth telling, and adds the sheets.
package story

import (
	"errors"
	"fmt"

	"adjutant/commands/chronicle"
	"adjutant/commands/portraits"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
)

// chronicler gathers the page for whoever asked.
type chronicler struct {
	*slash.Call
	page chronicle.Page
	// until is where the story and the charts stop.
	until campaign.Date

	album portraits.Album
	// pictured says of each portrait that has been wanted whether it is on the page.
	pictured map[rules.SheetID]bool
	// told has the battles and the handouts that the story has already, later on.
	told    map[rules.SheetID]bool
	battles int
}

// Write tells the campaign up to a date, as an HTML page.
func Write(call *slash.Call, until campaign.Date) ([]byte, error) {
	ch := chronicler{Call: call, until: until, pictured: map[rules.SheetID]bool{}, told: map[rules.SheetID]bool{}}
	cast, err := ch.cast()
	if err != nil {
		return nil, err
	}
	ch.album, err = portraits.Open(call.Session)
	if err != nil {
		return nil, err
	}
	ch.lead()
	if err := errors.Join(ch.story(), ch.forces(), ch.characters(cast), ch.charts(cast)); err != nil {
		return nil, err
	}
	return ch.page.HTML()
}

func (ch *chronicler) lead() {
	ch.page.Title = ch.Campaign.Settings.Name
	members := ch.Campaign.Members
	people := "Run by " + rules.AllOf(ch.NamesOf(members.Gamemasters()))
	if players := members.Players(); len(players) > 0 {
		people += " for " + rules.AllOf(ch.NamesOf(players))
	}
	ch.page.Lead = []string{fmt.Sprintf("%s to %s", ch.Campaign.Calendar.Start, ch.until), people + "."}
	if ch.until != ch.Today() {
		ch.page.Lead = append(ch.page.Lead, fmt.Sprintf("Forces and characters are as they stand on %s.", ch.Today()))
	}
	if !ch.Shared {
		ch.page.Lead = append(ch.page.Lead, fmt.Sprintf("This copy is %s's, and may hold secrets.", ch.User.Name))
	}
}

func pageLines(texts ...words.Text) []chronicle.Line {
	lines := make([]chronicle.Line, len(texts))
	for i, text := range texts {
		for _, span := range text {
			lines[i] = append(lines[i], chronicle.Run{Text: words.Text{span}.String(), Bold: span.Style == words.BoldStyle})
		}
	}
	return lines
}

// cardOf shows a reply's words on the page.
func cardOf(r slash.Reply) chronicle.Card {
	card := chronicle.Card{Title: r.Title, Lines: pageLines(r.Lines...)}
	for _, field := range r.Fields {
		card.Blocks = append(card.Blocks, chronicle.Block{Name: field.Name, Lines: pageLines(field.Lines...)})
	}
	return card
}

func pageLine(text words.Text) chronicle.Line { return pageLines(text)[0] }

// portraitOf puts a speaker's portrait on the page and gives its id, or gives 0 if they have none or there is no room.
func (ch *chronicler) portraitOf(speaker rules.Ref, room rules.Audience) (rules.SheetID, error) {
	id := ch.album.Find(speaker, room)
	if _, tried := ch.pictured[id]; id != 0 && !tried {
		jpeg, err := ch.album.JPEG(id)
		if err != nil {
			return 0, err
		}
		ch.pictured[id] = len(jpeg) > 0 && ch.page.Story.AddPortrait(chronicle.Portrait{ID: id, JPEG: jpeg})
	}
	if !ch.pictured[id] {
		return 0, nil
	}
	return id, nil
}
