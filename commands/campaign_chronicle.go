package commands

import (
	"errors"
	"fmt"
	"time"

	"adjutant/commands/chronicle"
	"adjutant/rules"
	"adjutant/rules/campaign"
)

// chronicler gathers the page for whoever asked.
type chronicler struct {
	*order
	page chronicle.Page
	// until is where the timeline, the battles and the charts stop.
	until campaign.Date
}

func campaignChronicle() *Command {
	c := newLookUp("chronicle", "The story so far, as a web page to keep", visitors)
	year := c.number("until", "Tell it only to the end of this game year", 1, campaign.LastYear)
	return c.shows(func(o *order) (Reply, error) {
		name, start := o.campaign.Settings.Name, o.campaign.Calendar.Start
		ch := chronicler{order: o, page: chronicle.Page{Title: name}, until: o.today()}
		if end := campaign.NewDate(year.or(o, campaign.LastYear), time.December, 31); end.Before(start) {
			return Reply{}, rules.Refuse("The campaign began in %d. Give that year or a later one.", start.Year())
		} else if end.Before(ch.until) {
			ch.until = end
		}
		ch.lead()
		cast, err := ch.cast()
		if err := errors.Join(err, ch.story(), ch.forces(), ch.characters(cast), ch.charts(cast)); err != nil {
			return Reply{}, err
		}
		file, err := ch.page.HTML()
		reply := Reply{Title: "Chronicle of " + name, Files: []File{{Name: name + " chronicle.html", Data: file}}}
		reply.add(plain("From %s to %s. Download the page and open it in a browser.", start.Month(), ch.until.Month()))
		if !o.shared {
			reply.add(plain("It holds the secrets that you may see. To share it, use Post in channel, which leaves them out."))
		}
		return reply, err
	})
}

func (ch *chronicler) lead() {
	members := ch.campaign.Members
	people := "Run by " + rules.AllOf(ch.namesOf(members.Gamemasters()))
	if players := members.Players(); len(players) > 0 {
		people += " for " + rules.AllOf(ch.namesOf(players))
	}
	ch.page.Lead = []string{fmt.Sprintf("%s to %s", ch.campaign.Calendar.Start, ch.until), people + "."}
	if ch.until != ch.today() {
		ch.page.Lead = append(ch.page.Lead, fmt.Sprintf("Forces and characters are as they stand on %s.", ch.today()))
	}
	if !ch.shared {
		ch.page.Lead = append(ch.page.Lead, fmt.Sprintf("This copy is %s's, and may hold secrets.", ch.user.Name))
	}
}

func pageLines(texts ...Text) []chronicle.Line {
	lines := make([]chronicle.Line, len(texts))
	for i, text := range texts {
		for _, span := range text {
			lines[i] = append(lines[i], chronicle.Run{Text: Text{span}.String(), Bold: span.Style == Bold})
		}
	}
	return lines
}

// cardOf shows a reply's words on the page.
func cardOf(r Reply) chronicle.Card {
	card := chronicle.Card{Title: r.Title, Lines: pageLines(r.Lines...)}
	for _, field := range r.Fields {
		card.Blocks = append(card.Blocks, chronicle.Block{Name: field.Name, Lines: pageLines(field.Lines...)})
	}
	return card
}
