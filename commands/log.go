package commands

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/store"
)

const (
	logPage = 12
	// searchDepth bounds how far back autocomplete reads, so that it stays quick in an old campaign.
	searchDepth = 300
)

func logCommand() *Command {
	c := newLookUp("log", "What has happened, and every die that was rolled", visitors)
	entry := c.text("entry", "One entry, to see its detail and dice", searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		found := entrySearch{order: o, typed: typed}
		err := o.books.WalkBack(o.viewer, store.Entry{}, found.consider)
		return found.labels, err
	})
	search := c.text("search", "Only entries that mention these words", searchLength)
	before := c.text("before", "", nameLength).hidden()
	return c.shows(func(o *order) (reply Reply, err error) {
		if entry.given(o) {
			return showEntry(o, entry.get(o))
		}
		var from store.Entry
		if before.given(o) {
			if from, err = findEntry(o, before.get(o)); err != nil {
				return reply, err
			}
		}
		var page []store.Entry
		err = o.books.WalkBack(o.viewer, from, func(e store.Entry) bool {
			if mentions(o, e, search.get(o)) {
				page = append(page, e)
			}
			return len(page) <= logPage
		})
		if len(page) > logPage {
			page = page[:logPage]
			reply.Buttons = []Button{o.again("Older").with(before.Name, page[logPage-1].Ref()).with("shared", "false")}
		}
		reply.Title, reply.Footer = "Log of "+o.campaign.Settings.Name, "/log entry: shows an entry's detail and dice."
		for _, e := range slices.Backward(page) {
			reply.add(entryLine(o, e))
		}
		if len(page) == 0 {
			reply.add(plain("No entry mentions that."))
		}
		return reply, err
	})
}

// headline words an entry's headline to stand within a line, so without its full stop.
func headline(o *order, e store.Entry) string {
	return strings.TrimSuffix(rules.Excerpt(e.Headline.WithBattle(o.names()).String(), reasonLength), ".")
}

func entryLine(o *order, e store.Entry) Text {
	line := code("#%s", e.Ref()).plain(" %s", headline(o, e))
	if e.Actor != "" && !e.Headline.Names(e.Actor, o.names()) {
		line = line.plain(" · %s", o.nameOf(e.Actor))
	}
	if o.viewer.Sees(e.Audience) && !o.everyone().Sees(e.Audience) {
		line = line.plain(" · secret")
	}
	if e.Undone {
		line = line.bold(" (undone)")
	}
	return line
}

func mentions(o *order, e store.Entry, typed string) bool {
	if typed == "" {
		return true
	}
	lines := []string{entryLine(o, e).String()}
	for _, detail := range e.Details {
		lines = append(lines, detail.WithSubject(o.names()).String())
	}
	folded := names.Fold(strings.Join(lines, " "))
	return !slices.ContainsFunc(strings.Fields(names.Fold(typed)), func(word string) bool { return !strings.Contains(folded, word) })
}

// entrySearch collects suggestions for an entry option.
type entrySearch struct {
	order  *order
	typed  string
	read   int
	labels []string
}

func (s *entrySearch) consider(e store.Entry) (more bool) {
	if s.read++; mentions(s.order, e, strings.TrimPrefix(s.typed, "#")) {
		s.labels = append(s.labels, rules.Excerpt(entryLine(s.order, e).String(), searchLength))
	}
	return len(s.labels) < maxSuggestions && s.read < searchDepth
}

// findEntry reads "12", "#12" or a whole suggestion that begins so.
func findEntry(o *order, text string) (store.Entry, error) {
	ref, _, _ := strings.Cut(strings.TrimPrefix(typed.Plain(text), "#"), " ")
	e, found, err := o.books.Entry(o.viewer, strings.ToLower(ref))
	if err == nil && !found {
		err = rules.Refuse("There is no entry “%s”. /log shows each entry's number.", ref)
	}
	return e, err
}

func showEntry(o *order, typed string) (Reply, error) {
	e, err := findEntry(o, typed)
	if err != nil {
		return Reply{}, err
	}
	if !o.everyone().Sees(e.Audience) {
		o.audience = e.Audience
	}
	reply := Reply{Title: fmt.Sprintf("Entry %s, %s", e.Ref(), e.Date)}
	reply.add(entryLine(o, e), Text{}.at(e.At))
	var notes []string
	for _, detail := range e.Details {
		notes = append(notes, detail.WithSubject(o.names()).String())
	}
	const fitsOnAPhone = 20
	for _, part := range []struct {
		name  string
		lines []string
	}{{"Detail", notes}, {"Dice", rollLog(o.viewer, e.Rolls)}} {
		if len(part.lines) > fitsOnAPhone {
			reply.attach(strings.ToLower(part.name)+".txt", part.lines)
			part.lines = append(part.lines[:fitsOnAPhone/2:fitsOnAPhone/2], fmt.Sprintf("… all %d lines are attached.", len(part.lines)))
		}
		reply.field(part.name, plainLines(part.lines...)...)
	}
	return reply, nil
}
