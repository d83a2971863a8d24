package campaign

import (
	"math"
	"unicode/utf8"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
)

// Bounds that keep a digest to one message that a phone can take in. Its attached file has everything.
const (
	digestLines        = 32
	digestCharacters   = 2800
	digestSubjects     = 14
	digestLineLength   = 140
	digestChoices      = 10
	digestChoiceLength = 90
)

// addNews adds all the news if it fits. Otherwise long lines are cut, and then
// every subject is held to the same number of its latest lines, so that none crowds out another.
func addNews(reply *slash.Reply, items []*newsItem, months int) {
	subjects := []string{""}
	news := map[string][]string{}
	for _, item := range items {
		if news[item.subject] == nil && item.subject != "" {
			subjects = append(subjects, item.subject)
		}
		news[item.subject] = append(news[item.subject], item.line(months))
	}
	shown := subjects[:min(len(subjects), 1+digestSubjects)]
	each := digestLines
	length := math.MaxInt
	latest := func(subject string) []words.Text {
		cut := max(0, len(news[subject])-each)
		return abridged(news[subject][cut:], length, cut)
	}
	fits := func() bool {
		var lines, size int
		for _, subject := range shown {
			size += utf8.RuneCountInString(subject)
			for _, line := range latest(subject) {
				lines++
				size += utf8.RuneCountInString(line.String())
			}
		}
		return lines <= digestLines && size <= digestCharacters
	}
	for !fits() {
		switch {
		case length > digestLineLength:
			length = digestLineLength
		case each > 1:
			each--
		default:
			shown = shown[:len(shown)-1]
		}
	}
	reply.Add(latest("")...)
	for _, subject := range shown[1:] {
		reply.AddField(subject, latest(subject)...)
	}
	if others := subjects[len(shown):]; len(others) > 0 {
		reply.AddField("More in month.txt", words.Plain("%s", rules.Excerpt(rules.AllOf(others), digestLineLength)))
	}
}

// addWaiting lists each player's first choice before anyone's second, so that a cut leaves nobody out.
func addWaiting(reply *slash.Reply, choices []waitingChoice) {
	var first, further []string
	listed := map[rules.UserID]bool{}
	for _, choice := range choices {
		if listed[choice.player] {
			further = append(further, choice.text)
		} else {
			first = append(first, choice.text)
			listed[choice.player] = true
		}
	}
	shown := min(len(choices), digestChoices)
	reply.AddField("Waiting in /status", abridged(append(first, further...)[:shown], digestChoiceLength, len(choices)-shown)...)
}

// abridged cuts lines to a length, and says at the end of the last how many others were left out.
func abridged(lines []string, length, leftOut int) []words.Text {
	kept := make([]words.Text, len(lines))
	for i, line := range lines {
		kept[i] = words.Plain("%s", rules.Excerpt(line, length))
		if i == len(lines)-1 && leftOut > 0 {
			kept[i] = kept[i].Plain(" (+%d more in month.txt)", leftOut)
		}
	}
	return kept
}
