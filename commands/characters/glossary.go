package characters

import (
	"adjutant/commands/slash"
	"adjutant/rules/glossary"
	"adjutant/rules/words"
)

func rulesLookup() *slash.Command {
	c := slash.NewLookUp("lookup", "A weapon, suit, munition, trait, skill, role or weapon type code", slash.Anyone)
	name := c.Text("name", "Such as Rotary AC/5, Infiltrator, Combat Sense, Striker or DB", slash.SearchLength).Required().
		CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
			return glossary.Suggest(typed, slash.MaxSuggestions), nil
		})
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		entry, err := glossary.Find(name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: entry.Name, Footer: entry.House}
		for _, section := range entry.Sections {
			reply.AddField(section.Heading, words.Lines(section.Lines...)...)
		}
		return reply, nil
	})
}
