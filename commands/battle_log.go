package commands

import (
	"errors"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/store"
)

// journal gives the battle's entries that a viewer may see, oldest first, with their detail.
func (f *fight) journal(o *order, v rules.Viewer) ([]string, error) {
	var entries [][]string
	err := o.books.WalkBack(v, store.Entry{}, func(e store.Entry) bool {
		summary, ours := strings.CutPrefix(e.Headline.WithBattle(o.names()).String(), f.logPrefix())
		if !ours {
			return true
		}
		e.Headline = rules.Note{Text: summary}.Event()
		lines := []string{entryLine(o, e).String()}
		for _, detail := range e.Details {
			lines = append(lines, "    "+detail.WithSubject(o.names()).String())
		}
		entries = append(entries, lines)
		return summary != battleBegins
	})
	slices.Reverse(entries)
	return slices.Concat(entries...), err
}

func battleLogCommand() *Command {
	c := newLookUp("log", "A battle's whole log, with every order and die that you may see", visitors)
	name := c.text("battle", "One that has ended (default: this channel's)", searchLength).completedBy(pastBattles().complete)
	return c.shows(func(o *order) (Reply, error) {
		f, err := fightToRead(o, name.get(o))
		if err != nil {
			return Reply{}, err
		}
		log, err := f.journal(o, o.viewer)
		const latest = 8
		entries := slices.DeleteFunc(slices.Clone(log), func(line string) bool { return strings.HasPrefix(line, " ") })
		reply := Reply{Title: "Log of " + f.Name, Footer: "The whole log is attached."}
		reply.add(plainLines(entries[max(0, len(entries)-latest):]...)...)
		reply.attach("battle-log.txt", log)
		return reply, err
	})
}

// fightToRead finds the named battle that has ended, or else the channel's own: the one that is on, or its last.
func fightToRead(o *order, name string) (*fight, error) {
	if name != "" {
		past, err := pastBattles().find(o, name)
		if err != nil {
			return nil, err
		}
		return &fight{Battle: past.value.Battle}, nil
	}
	f, noBattle := fightHere(o)
	if _, refused := errors.AsType[rules.Refusal](noBattle); !refused {
		return f, noBattle
	}
	titles, err := o.books.Titles(pastBattles().kind)
	for _, title := range slices.Backward(titles) {
		past, err := pastBattles().get(o, title.ID)
		if err != nil {
			return nil, err
		}
		if past.value.Channel == o.request.Channel {
			return &fight{Battle: past.value.Battle}, nil
		}
	}
	if err != nil {
		return nil, err
	}
	return nil, noBattle
}
