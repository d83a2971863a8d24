package campaign

import (
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules/words"
	"adjutant/store"
)

// detailsCommand answers the button of cards.Details.
func detailsCommand() *slash.Command {
	c := slash.NewLookUp("details", "All that came of some entries in the log", slash.Visitors)
	first := c.Text("first", "", slash.NameLength).Hidden()
	last := c.Text("last", "", slash.NameLength).Hidden()
	pager := cards.NewPager(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if err := referee.LookAwayFromBot(call.Session); err != nil {
			return slash.Reply{}, err
		}
		entries, err := entriesBetween(call, first.Get(call), last.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		var lines []words.Text
		for _, e := range entries {
			lines = append(append(lines, cards.EntryLine(call, e)), cards.DetailLines(call, e)...)
		}
		return pager.Show(call, "Details", lines), nil
	})
}

// entriesBetween gives those that the asker may see, oldest first.
func entriesBetween(call *slash.Call, first, last string) ([]store.Entry, error) {
	oldest, err := game.FindEntry(call.Session, first)
	if err != nil || first == last {
		return []store.Entry{oldest}, err
	}
	newest, err := game.FindEntry(call.Session, last)
	if err != nil {
		return nil, err
	}
	entries := []store.Entry{newest}
	err = game.WalkLog(call.Session, last, func(e store.Entry) bool {
		entries = append(entries, e)
		return e.ID > oldest.ID
	})
	slices.Reverse(entries)
	return entries, err
}
