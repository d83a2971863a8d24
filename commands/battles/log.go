package battles

import (
	"fmt"
	"math"

	"adjutant/commands/cards"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

func logCommand() *slash.Command {
	const latest = 8
	c := slash.NewLookUp("log", "A battle's whole log, with every order and die that you may see", slash.Visitors)
	name := c.Text("battle", "One that has ended (default: this channel's)", slash.SearchLength).CompletedBy(completePastBattle)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		handle, err := battleToRead(call, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		entries, err := handle.Entries()
		reply := slash.Reply{Title: "Log of " + handle.Ref().Name, Footer: "The whole log is attached."}
		for _, entry := range entries[max(0, len(entries)-latest):] {
			reply.Add(words.Plain("%s", logLine(call, entry)))
		}
		attachLog(call, &reply, entries)
		reply.Buttons = []slash.Button{detailsButton(handle)}
		return reply, err
	})
}

func detailsButton(handle *referee.Battle) slash.Button {
	return slash.NewButton("Details", "battle-details").With("battle", fmt.Sprint(handle.Ref().ID)).InPlace()
}

// detailsCommand pages through a battle's whole log.
func detailsCommand() *slash.Command {
	c := slash.NewLookUp("battle-details", "Every order and die of a battle", slash.Visitors)
	id := c.Number("battle", "", 1, math.MaxInt32).Hidden()
	pager := cards.NewPager(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if err := referee.LookAwayFromBot(call.Session); err != nil {
			return slash.Reply{}, err
		}
		handle, err := referee.BattleByID(call.Session, rules.SheetID(id.Get(call)))
		if handle == nil && err == nil {
			handle, err = referee.PastBattleByID(call.Session, rules.SheetID(id.Get(call)))
		}
		if err != nil {
			return slash.Reply{}, err
		}
		if handle == nil {
			return slash.Reply{}, rules.Refuse("The start of that battle has been undone. /log still has its entries.")
		}
		entries, err := handle.Entries()
		var lines []words.Text
		for _, entry := range entries {
			lines = append(append(lines, logLine(call, entry)), cards.DetailLines(call, entry)...)
		}
		return pager.Show(call, "Log of "+handle.Ref().Name, lines), err
	})
}

func completePastBattle(call *slash.Call, typed string) ([]string, error) {
	index, err := referee.PastBattleNames(call.Session)
	return index.Suggest(typed, slash.MaxSuggestions), err
}

func battleToRead(call *slash.Call, name string) (*referee.Battle, error) {
	if name == "" {
		return referee.LatestBattleHere(call.Session)
	}
	return referee.FindPastBattle(call.Session, name)
}

// attachLog attaches a battle's entries with their details.
func attachLog(call *slash.Call, reply *slash.Reply, entries []store.Entry) {
	var lines []string
	for _, entry := range entries {
		lines = append(lines, logLine(call, entry).String())
		for _, detail := range entry.Details {
			lines = append(lines, "    "+detail.WithSubject(call.Names()).String())
		}
	}
	reply.Attach("battle-log.txt", lines)
}

// logLine leaves out the battle's name, which is the same on every line.
func logLine(call *slash.Call, entry store.Entry) words.Text {
	entry.Headline.Battle = rules.Ref{}
	return cards.EntryLine(call, entry)
}
