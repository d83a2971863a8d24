package campaign

import (
	"errors"
	"fmt"
	"time"

	"adjutant/commands/chronicle"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
)

// chronicler gathers the page for whoever asked.
type chronicler struct {
	*slash.Call
	page chronicle.Page
	// until is where the timeline, the battles and the charts stop.
	until campaign.Date
}

func chronicleCommand() *slash.Command {
	c := slash.NewLookUp("chronicle", "The story so far, as a web page to keep", slash.Visitors)
	year := c.Number("until", "Tell it only to the end of this game year", 1, campaign.LastYear)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		name := call.Campaign.Settings.Name
		start := call.Campaign.Calendar.Start
		until := campaign.NewDate(year.Or(call, campaign.LastYear), time.December, 31)
		if until.Before(start) {
			return slash.Reply{}, rules.Refuse("The campaign began in %d. Give that year or a later one.", start.Year())
		}
		if call.Today().Before(until) {
			until = call.Today()
		}
		ch := chronicler{Call: call, page: chronicle.Page{Title: name}, until: until}
		file, err := ch.write()
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Chronicle of " + name, Files: []slash.File{{Name: name + " chronicle.html", Data: file}}}
		reply.Add(words.Plain("From %s to %s. Download the page and open it in a browser.", start.Month(), until.Month()))
		if !call.Shared {
			reply.Add(words.Plain("It holds the secrets that you may see. To share it, use Post in channel, which leaves them out."))
		}
		return reply, nil
	})
}

// write fills in each part of the page, and gives it as HTML.
func (ch *chronicler) write() ([]byte, error) {
	cast, err := ch.cast()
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
