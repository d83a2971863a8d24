package commands

import (
	"math"
	"unicode/utf8"

	"adjutant/rules"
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
func (d *digest) addNews(reply *Reply, months int) {
	subjects, news := []string{""}, map[string][]string{}
	for _, item := range d.news {
		if news[item.subject] == nil && item.subject != "" {
			subjects = append(subjects, item.subject)
		}
		news[item.subject] = append(news[item.subject], item.line(months))
	}
	shown, each, length := subjects[:min(len(subjects), 1+digestSubjects)], digestLines, math.MaxInt
	latest := func(subject string) []Text {
		cut := max(0, len(news[subject])-each)
		return abridged(news[subject][cut:], length, cut)
	}
	fits := func() bool {
		lines, size := 0, 0
		for _, subject := range shown {
			size += utf8.RuneCountInString(subject)
			for _, line := range latest(subject) {
				lines, size = lines+1, size+utf8.RuneCountInString(line.String())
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
	reply.add(latest("")...)
	for _, subject := range shown[1:] {
		reply.field(subject, latest(subject)...)
	}
	if others := subjects[len(shown):]; len(others) > 0 {
		reply.field("More in month.txt", plain("%s", rules.Excerpt(rules.AllOf(others), digestLineLength)))
	}
}

// addWaiting lists each player's first choice before anyone's second, so that a cut leaves nobody out.
func (d *digest) addWaiting(reply *Reply) {
	var first, further []string
	listed := map[rules.UserID]bool{}
	for _, choice := range d.waiting {
		if listed[choice.user] {
			further = append(further, choice.what)
		} else {
			first, listed[choice.user] = append(first, choice.what), true
		}
		d.details = append(d.details, "Waiting in /status, "+choice.what)
	}
	shown := min(len(d.waiting), digestChoices)
	reply.field("Waiting in /status", abridged(append(first, further...)[:shown], digestChoiceLength, len(d.waiting)-shown)...)
}

// abridged cuts lines to a length, and says at the end of the last how many others were left out.
func abridged(lines []string, length, leftOut int) []Text {
	kept := make([]Text, len(lines))
	for i, line := range lines {
		if kept[i] = plain("%s", rules.Excerpt(line, length)); i == len(lines)-1 && leftOut > 0 {
			kept[i] = kept[i].plain(" (+%d more in month.txt)", leftOut)
		}
	}
	return kept
}
