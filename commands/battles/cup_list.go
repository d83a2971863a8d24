package battles

import (
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/cup"
	"adjutant/rules/words"
)

// CupLists holds the campaign's own list of commands, if it has entered one.
func CupLists() game.Collection[cup.List] {
	return game.Collection[cup.List]{Kind: "cup-list", Noun: "list", Limit: 1, Describe: func(cup.List) game.Title { return game.Title{Name: "Cup commands"} }}
}

// cupList gives the campaign's list of commands, and whether that is the house one.
func cupList(call *slash.Call) (list cup.List, house bool, err error) {
	own, err := CupLists().Every(call.Session)
	if len(own) == 0 {
		return cup.HouseList(), true, err
	}
	return own[0].Value, false, err
}

func cupCommands() *slash.Command {
	c := slash.NewOrder("commands", "See the commands that a new cup is filled with; a gamemaster can change them", slash.Visitors).Public()
	typed := c.Text("list", "The whole list, such as: Alpha Strike! x2; Hello, HQ? (special)", cupListLength)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		reply := slash.Reply{Title: "Commands for new cups", Private: !typed.Given(call)}
		if typed.Given(call) {
			if err := keepCupList(call, typed.Get(call)); err != nil {
				return slash.Reply{}, err
			}
		}
		list, house, err := cupList(call)
		reply.Add(words.Lines(list.Entries()...)...)
		if reply.Private && call.Viewer.Gamemaster {
			reply.AddField("To change it, copy and edit", words.Code("/cup commands list:%s", strings.Join(list.Entries(), "; ")))
		}
		if house {
			reply.Footer = cupListFooter
		}
		return reply, err
	})
}

func keepCupList(call *slash.Call, typed string) error {
	if !call.Viewer.Gamemaster {
		return rules.Refuse("Only a gamemaster can change the list. Leave out list: to see it.")
	}
	list, err := cup.ParseList(typed)
	if err != nil {
		return err
	}
	own, err := CupLists().Every(call.Session)
	if err != nil {
		return err
	}
	if len(own) == 0 {
		_, err = CupLists().Add(call.Session, list)
		return err
	}
	return CupLists().Put(call.Session, &game.Sheet[cup.List]{ID: own[0].ID, Value: list})
}
