package campaign

import (
	"fmt"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules/words"
)

func digestReply(call *slash.Call, d *game.Month, months int) slash.Reply {
	reply := slash.Reply{Title: fmt.Sprintf("%s: %s", call.Campaign.Settings.Name, call.Today()), Ping: d.Ping, Footer: cards.HouseFooter(call, d.House...)}
	reply.News = true
	if len(d.Housed) > 0 {
		reply.Footer = cards.JoinFilled(" ", reply.Footer, cards.RestsOnHouse(d.Housed...))
	}
	if months > 1 {
		reply.Add(words.Plain("%d months pass.", months))
	}
	if len(d.News) == 0 {
		reply.Add(words.Plain("Nothing else to report."))
	}
	addNews(d, &reply, months)
	addWaiting(d, &reply)
	if len(d.Waiting) > 0 && !d.Preview {
		reply.Buttons = append(reply.Buttons, slash.NewButton("What do I owe?", "status"))
	}
	reply.Attach("month.txt", d.Details)
	return reply
}

func newsLine(n game.NewsItem, monthsInDigest int) string {
	switch {
	case len(n.Months) > 1:
		return fmt.Sprintf("%s (×%d)", n.Text, len(n.Months))
	case monthsInDigest > 1:
		return n.Months[0] + ": " + n.Text
	default:
		return n.Text
	}
}
