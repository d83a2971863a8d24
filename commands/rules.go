package commands

import "adjutant/rules/glossary"

func rulesLookup() *Command {
	c := newLookUp("lookup", "A weapon, suit, munition, trait, skill, role or weapon type code", anyone)
	name := c.text("name", "Such as Rotary AC/5, Infiltrator, Combat Sense, Striker or DB", searchLength).required().
		completedBy(func(_ *order, typed string) ([]string, error) { return glossary.Suggest(typed, maxSuggestions), nil })
	return c.shows(func(o *order) (Reply, error) {
		entry, err := glossary.Find(name.get(o))
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: entry.Name, Footer: entry.House}
		for _, section := range entry.Sections {
			reply.field(section.Heading, plainLines(section.Lines...)...)
		}
		return reply, nil
	})
}
