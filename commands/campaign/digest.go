package campaign

import (
	"fmt"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
)

// digestReply is the one message that tells of the months. It pings nobody.
func digestReply(call *slash.Call, digest game.Digest) slash.Reply {
	today := digest.Months[len(digest.Months)-1].Date
	reply := slash.Reply{Title: fmt.Sprintf("%s: %s", call.Campaign.Settings.Name, today), News: true}
	reply.Footer = digestFooter(call, digest)
	if len(digest.Months) > 1 {
		reply.Add(words.Plain("%d months pass.", len(digest.Months)))
	}
	news := newsOf(digest, call.Names())
	if len(news) == 0 {
		reply.Add(words.Plain("Nothing else to report."))
	}
	addNews(&reply, news, len(digest.Months))
	choices := choicesOf(digest, call.Names())
	addWaiting(&reply, choices)
	reply.Attach("month.txt", digestFile(digest, choices, call.Names()))
	return reply
}

// announcement is the digest of months that have happened, which calls on the players who have a choice to make.
func announcement(call *slash.Call, digest game.Digest) slash.Reply {
	reply := digestReply(call, digest)
	for _, choice := range digest.Waiting {
		if choice.Player != "" && !slices.Contains(reply.Ping, choice.Player) {
			reply.Ping = append(reply.Ping, choice.Player)
		}
	}
	// A month's secrets ping nobody, so every digest offers the way to them.
	label := "Anything for me?"
	if len(digest.Waiting) > 0 {
		label = "What do I owe?"
	}
	first, last := digest.Months[0], digest.Months[len(digest.Months)-1]
	reply.Buttons = append(reply.Buttons, slash.NewButton(label, "status"), cards.Details(first.Entry, last.Entry))
	return reply
}

func digestFooter(call *slash.Call, digest game.Digest) string {
	footer := cards.HouseFooter(call, digest.Figures...)
	if len(digest.Groups) == 0 {
		return footer
	}
	return cards.JoinFilled(" ", footer, cards.RestsOnHouse(rules.AllOf(digest.Groups)))
}

// digestFile has everything, a line each: news, routine, dice and choices.
func digestFile(digest game.Digest, choices []waitingChoice, names rules.Names) []string {
	var lines []string
	for _, month := range digest.Months {
		for _, event := range month.Events {
			lines = append(lines, month.Date.Month()+", "+event.WithSubject(names).String())
		}
		for _, roll := range month.Rolls {
			lines = append(lines, roll.Describe())
		}
	}
	for _, choice := range choices {
		lines = append(lines, "Waiting in /status, "+choice.text)
	}
	return lines
}

// newsItem is a line of news, with each month that brought it.
type newsItem struct {
	subject string
	text    string
	months  []campaign.Date
}

// newsOf words the news. What would read the same twice under one subject is listed once.
func newsOf(digest game.Digest, names rules.Names) []*newsItem {
	type line struct{ subject, text string }
	var news []*newsItem
	listed := map[line]*newsItem{}
	for _, month := range digest.Months {
		for _, event := range month.Events {
			if !event.News {
				continue
			}
			key := line{event.Subject.Name, event.Words(names).String()}
			if listed[key] == nil {
				listed[key] = &newsItem{subject: key.subject, text: key.text}
				news = append(news, listed[key])
			}
			listed[key].months = append(listed[key].months, month.Date)
		}
	}
	return news
}

func (n *newsItem) line(monthsInDigest int) string {
	switch {
	case len(n.months) > 1:
		return fmt.Sprintf("%s (×%d)", n.text, len(n.months))
	case monthsInDigest > 1:
		return n.months[0].Month() + ": " + n.text
	default:
		return n.text
	}
}

type waitingChoice struct {
	player rules.UserID
	text   string
}

// choicesOf words each waiting choice once, even one that several players share.
func choicesOf(digest game.Digest, names rules.Names) []waitingChoice {
	var choices []waitingChoice
	listed := map[string]bool{}
	for _, waiting := range digest.Waiting {
		choice := waitingChoice{waiting.Player, waiting.Event.WithSubject(names).String()}
		if !listed[choice.text] {
			listed[choice.text] = true
			choices = append(choices, choice)
		}
	}
	return choices
}
