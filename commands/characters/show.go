package characters

import (
	"cmp"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func characterShow() *slash.Command {
	c := slash.NewLookUp("show", "A character's sheet", slash.Visitors)
	who := options.Character(c, "Who (default: yours)")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.FindCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := cards.CharacterAsSeen(call, s)
		if err != nil {
			return slash.Reply{}, err
		}
		if c := &s.Value; call.Campaign.Settings.Economy && c.Player == call.User.ID && !c.Retired && !call.Shared {
			reply.Buttons = append(reply.Buttons, slash.NewButton("Buy gear", "character shop").With(who.Name, c.Name))
		}
		err = cards.AddHeldAwards(call, &reply, s.ID)
		return reply, err
	})
}

func characterList() *slash.Command {
	return slash.NewLookUp("list", "Every character in the campaign", slash.Visitors).Shows(func(call *slash.Call) (slash.Reply, error) {
		all, err := game.ViewCharacters(call.Session)
		if len(all) == 0 {
			return slash.Say(words.Plain("There are no characters yet. Make one with ").Code("/character create").Plain(".")), err
		}
		slices.SortStableFunc(all, func(a, b *game.CharacterSheet) int {
			return cmp.Compare(names.Fold(a.Value.Name), names.Fold(b.Value.Name))
		})
		reply := slash.Reply{Title: "Characters of " + call.Campaign.Settings.Name}
		var retired []words.Text
		for _, s := range all {
			c := &s.Value
			line := words.Bold("%s", c.Name)
			if !call.Campaign.Viewer(c.Player).Gamemaster {
				line = line.Plain(" (%s)", call.NameOf(c.Player))
			}
			if posting := c.Posting(); posting != nil {
				line = line.Plain(" · %s", posting)
			}
			if c.Dead {
				line = line.Plain(" · killed in action")
			}
			if c.Retired {
				retired = append(retired, line)
			} else {
				reply.Add(line.Plain(" · %d XP", c.XP))
			}
		}
		reply.AddField("Retired", retired...)
		return reply, nil
	})
}
