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
	entry := c.Text("entry", "One entry, to see its detail and dice", slash.SearchLength).CompletedBy(completeEntry)
	search := c.Text("search", "Only entries that mention these words", slash.SearchLength)
	before := c.Text("before", "", slash.NameLength).Hidden()
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		if entry.Given(call) {
			return showEntry(call, entry.Get(call))
		}
		var page []store.Entry
		err := game.WalkLog(call.Session, before.Get(call), func(e store.Entry) bool {
			if mentions(call, e, search.Get(call)) {
				page = append(page, e)
			}
			return len(page) <= logPage
		})
		reply := slash.Reply{Title: "Log of " + call.Campaign.Settings.Name, Footer: "/log entry: shows an entry's detail and dice."}
		if len(page) > logPage {
			page = page[:logPage]
			reply.Buttons = []slash.Button{call.Again("Older").With(before.Name, page[logPage-1].Ref()).With("shared", "false").InPlace()}
		}
		if before.Get(call) != "" {
			newest := call.Again("Newest").With("shared", "false").InPlace()
			delete(newest.Action.Options, before.Name)
			reply.Buttons = append(reply.Buttons, newest)
		}
		reply.Menus = detailsMenu(call, page)
		for _, e := range slices.Backward(page) {
			reply.Add(cards.EntryLine(call, e))
		}
		if len(page) == 0 {
			reply.Add(words.Plain("No entry mentions that."))
		}
		return reply, err
	})
}

// detailsMenu offers the entries of which there is more to tell.
func detailsMenu(call *slash.Call, page []store.Entry) []slash.Menu {
	var entries []slash.Entry
	for _, e := range page {
		if len(e.Details)+len(e.Rolls) > 0 {
			entry := cards.Details(e.Ref(), e.Ref()).Entry("")
			entry.Label = rules.Excerpt(cards.EntryLine(call, e).String(), slash.NameLength)
			entries = append(entries, entry)
		}
	}
	if len(entries) == 0 {
		return nil
	}
	return []slash.Menu{slash.NewMenu("Details", entries...)}
}

func completeEntry(call *slash.Call, typed string) ([]string, error) {
	found := entrySearch{call: call, typed: typed}
	err := game.WalkLog(call.Session, "", found.consider)
	return found.labels, err
}

// mentions is the player's own search, so it goes by the words that they would read.
func mentions(call *slash.Call, e store.Entry, typed string) bool {
	if typed == "" {
		return true
	}
	lines := []string{cards.EntryLine(call, e).String(), e.Headline.Words(call.Names()).String()}
	for _, detail := range e.Details {
		lines = append(lines, detail.WithSubject(call.Names()).String())
	}
	folded := names.Fold(strings.Join(lines, " "))
	return !slices.ContainsFunc(strings.Fields(names.Fold(typed)), func(word string) bool { return !strings.Contains(folded, word) })
}

// entrySearch collects suggestions for an entry option.
type entrySearch struct {
	call   *slash.Call
	typed  string
	read   int
	labels []string
}

func (s *entrySearch) consider(e store.Entry) (more bool) {
	s.read++
	if mentions(s.call, e, strings.TrimPrefix(s.typed, "#")) {
		s.labels = append(s.labels, rules.Excerpt(cards.EntryLine(s.call, e).String(), slash.SearchLength))
	}
	return len(s.labels) < slash.MaxSuggestions && s.read < searchDepth
}

// entryRef reads "12", "#12" or a whole suggestion that begins so.
func entryRef(text string) string {
	ref, _, _ := strings.Cut(strings.TrimPrefix(typed.Plain(text), "#"), " ")
	return strings.ToLower(ref)
}

func showEntry(call *slash.Call, typed string) (slash.Reply, error) {
	e, err := game.FindEntry(call.Session, entryRef(typed))
	if err != nil {
		return slash.Reply{}, err
	}
	reply := slash.Reply{Title: fmt.Sprintf("Entry %s, %s", e.Ref(), e.Date)}
	reply.Add(cards.EntryLine(call, e), words.Text{}.At(e.At))
	if whole := e.Headline.AsHeadline(call.Names()); strings.TrimSuffix(whole.String(), ".") != e.Headline.InLine(call.Names()) {
		reply.Add(whole) // the first line has cut it short
	}
	var details []string
	for _, detail := range e.Details {
		details = append(details, detail.WithSubject(call.Names()).String())
	}
	addAbridged(&reply, "Detail", details)
	addAbridged(&reply, "Dice", game.RollLog(call.Viewer(), e.Rolls))
	if len(reply.Files) > 0 {
		reply.Buttons = []slash.Button{cards.Details(e.Ref(), e.Ref())}
	}
	return reply, nil
}

// addAbridged adds a field. If it has more lines than suit a phone, it shows the first few and attaches them all.
func addAbridged(reply *slash.Reply, name string, lines []string) {
	const most, shownOfMany = 20, 10
	if len(lines) > most {
		reply.Attach(strings.ToLower(name)+".txt", lines)
		lines = append(slices.Clone(lines[:shownOfMany]), fmt.Sprintf("… all %d lines are attached.", len(lines)))
	}
	reply.AddField(name, words.Lines(lines...)...)
}
