package battles

import (
	"errors"
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

// journalOf gives the battle's entries that a viewer may see, oldest first, with their detail.
func journalOf(f *turns.Battle, call *slash.Call, v rules.Viewer) ([]string, error) {
	var entries [][]string
	err := call.Stored.WalkBack(v, store.Entry{}, func(e store.Entry) bool {
		summary, ours := strings.CutPrefix(e.Headline.WithBattle(call.Names()).String(), f.LogPrefix())
		if !ours {
			return true
		}
		e.Headline = rules.Note{Text: summary}.Event()
		lines := []string{cards.EntryLine(call, e).String()}
		for _, detail := range e.Details {
			lines = append(lines, "    "+detail.WithSubject(call.Names()).String())
		}
		entries = append(entries, lines)
		return summary != options.BattleBegins
	})
	slices.Reverse(entries)
	return slices.Concat(entries...), err
}

func battleLogCommand() *slash.Command {
	c := slash.NewLookUp("log", "A battle's whole log, with every order and die that you may see", slash.Visitors)
	name := c.Text("battle", "One that has ended (default: this channel's)", slash.SearchLength).CompletedBy(slash.NamesIn(game.PastBattles()))
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		f, err := battleToRead(call, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		log, err := journalOf(f, call, call.Viewer)
		const latest = 8
		entries := slices.DeleteFunc(slices.Clone(log), func(line string) bool { return strings.HasPrefix(line, " ") })
		reply := slash.Reply{Title: "Log of " + f.Name, Footer: "The whole log is attached."}
		reply.Add(words.Lines(entries[max(0, len(entries)-latest):]...)...)
		reply.Attach("battle-log.txt", log)
		return reply, err
	})
}

// battleToRead finds the named battle that has ended, or else the channel's own: the one that is on, or its last.
func battleToRead(call *slash.Call, name string) (*turns.Battle, error) {
	if name != "" {
		past, err := game.PastBattles().Find(call.Session, name)
		if err != nil {
			return nil, err
		}
		return &turns.Battle{Battle: past.Value.Battle}, nil
	}
	f, noBattle := turns.BattleHere(call)
	if _, refused := errors.AsType[rules.Refusal](noBattle); !refused {
		return f, noBattle
	}
	titles, err := call.Stored.Titles(game.PastBattles().Kind)
	for _, title := range slices.Backward(titles) {
		past, err := game.PastBattles().Get(call.Session, title.ID)
		if err != nil {
			return nil, err
		}
		if past.Value.Channel == call.Request.Channel {
			return &turns.Battle{Battle: past.Value.Battle}, nil
		}
	}
	if err != nil {
		return nil, err
	}
	return nil, noBattle
}
