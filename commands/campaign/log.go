package campaign

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/rules/words"
	"adjutant/store"
)

const (
	logPage = 12
	// searchDepth bounds how far back autocomplete reads, so that it stays quick in an old campaign.
	searchDepth = 300
)

func logCommand() *slash.Command {
	c := slash.NewLookUp("log", "What has happened, and every die that was rolled", slash.Visitors)
	entry := c.Text("entry", "One entry, to see its detail and dice", slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		found := entrySearch{order: call, typed: typed}
		err := call.Stored.WalkBack(call.Viewer, store.Entry{}, found.consider)
		return found.labels, err
	})
	search := c.Text("search", "Only entries that mention these words", slash.SearchLength)
	before := c.Text("before", "", slash.NameLength).Hidden()
	return c.Shows(func(call *slash.Call) (reply slash.Reply, err error) {
		if entry.Given(call) {
			return showEntry(call, entry.Get(call))
		}
		var from store.Entry
		if before.Given(call) {
			if from, err = findEntry(call, before.Get(call)); err != nil {
				return reply, err
			}
		}
		var page []store.Entry
		err = call.Stored.WalkBack(call.Viewer, from, func(e store.Entry) bool {
			if mentions(call, e, search.Get(call)) {
				page = append(page, e)
			}
			return len(page) <= logPage
		})
		if len(page) > logPage {
			page = page[:logPage]
			reply.Buttons = []slash.Button{call.Again("Older").With(before.Name, page[logPage-1].Ref()).With("shared", "false")}
		}
		reply.Title, reply.Footer = "Log of "+call.Campaign.Settings.Name, "/log entry: shows an entry's detail and dice."
		for _, e := range slices.Backward(page) {
			reply.Add(cards.EntryLine(call, e))
		}
		if len(page) == 0 {
			reply.Add(words.Plain("No entry mentions that."))
		}
		return reply, err
	})
}

func mentions(call *slash.Call, e store.Entry, typed string) bool {
	if typed == "" {
		return true
	}
	lines := []string{cards.EntryLine(call, e).String()}
	for _, detail := range e.Details {
		lines = append(lines, detail.WithSubject(call.Names()).String())
	}
	folded := names.Fold(strings.Join(lines, " "))
	return !slices.ContainsFunc(strings.Fields(names.Fold(typed)), func(word string) bool { return !strings.Contains(folded, word) })
}

// entrySearch collects suggestions for an entry option.
type entrySearch struct {
	order  *slash.Call
	typed  string
	read   int
	labels []string
}

func (s *entrySearch) consider(e store.Entry) (more bool) {
	if s.read++; mentions(s.order, e, strings.TrimPrefix(s.typed, "#")) {
		s.labels = append(s.labels, rules.Excerpt(cards.EntryLine(s.order, e).String(), slash.SearchLength))
	}
	return len(s.labels) < slash.MaxSuggestions && s.read < searchDepth
}

// findEntry reads "12", "#12" or a whole suggestion that begins so.
func findEntry(call *slash.Call, text string) (store.Entry, error) {
	ref, _, _ := strings.Cut(strings.TrimPrefix(typed.Plain(text), "#"), " ")
	e, found, err := call.Stored.Entry(call.Viewer, strings.ToLower(ref))
	if err == nil && !found {
		err = rules.Refuse("There is no entry “%s”. /log shows each entry's number.", ref)
	}
	return e, err
}

func showEntry(call *slash.Call, typed string) (slash.Reply, error) {
	e, err := findEntry(call, typed)
	if err != nil {
		return slash.Reply{}, err
	}
	if !call.Everyone().Sees(e.Audience) {
		call.Audience = e.Audience
	}
	reply := slash.Reply{Title: fmt.Sprintf("Entry %s, %s", e.Ref(), e.Date)}
	reply.Add(cards.EntryLine(call, e), words.Text{}.At(e.At))
	var notes []string
	for _, detail := range e.Details {
		notes = append(notes, detail.WithSubject(call.Names()).String())
	}
	const fitsOnAPhone = 20
	for _, part := range []struct {
		name  string
		lines []string
	}{{"Detail", notes}, {"Dice", game.RollLog(call.Viewer, e.Rolls)}} {
		if len(part.lines) > fitsOnAPhone {
			reply.Attach(strings.ToLower(part.name)+".txt", part.lines)
			part.lines = append(part.lines[:fitsOnAPhone/2:fitsOnAPhone/2], fmt.Sprintf("… all %d lines are attached.", len(part.lines)))
		}
		reply.AddField(part.name, words.Lines(part.lines...)...)
	}
	return reply, nil
}
