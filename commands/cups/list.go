package cups

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/cup"
	"adjutant/rules/words"
)

const (
	listLength      = 1500
	houseListFooter = "The list is a house one. A gamemaster can enter the printed one with /cup commands."
)

// listSheets holds the campaign's own list of commands, if it has entered one.
func listSheets() game.Collection[cup.List] {
	return game.Collection[cup.List]{
		Kind: "cup-list", Noun: "list", Limit: 1,
		Describe: func(cup.List) game.Title { return game.Title{Name: "Cup commands"} },
	}
}

// currentList gives the campaign's list of commands, and whether that is the house one.
func currentList(call *slash.Call) (list cup.List, house bool, err error) {
	own, err := listSheets().Visible(call.Session)
	if len(own) == 0 {
		return cup.HouseList(), true, err
	}
	return own[0].Value, false, err
}

func listCommand() *slash.Command {
	c := slash.NewOrder("commands", "See the commands that a new cup is filled with; a gamemaster can change them", slash.Visitors).Public()
	typed := c.Text("list", "The whole list, such as: Alpha Strike! x2; Hello, HQ? (special)", listLength)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		reply := slash.Reply{Title: cup.ListChanged{}.Words(call.Names()).String(), Private: !typed.Given(call)}
		if typed.Given(call) {
			if err := changeList(call, typed.Get(call)); err != nil {
				return slash.Reply{}, err
			}
		}
		list, house, err := currentList(call)
		reply.Add(words.Lines(list.Entries()...)...)
		if reply.Private && call.Viewer().Gamemaster {
			reply.AddField("To change it, copy and edit", words.Code("/cup commands list:%s", list))
		}
		if house {
			reply.Footer = houseListFooter
		}
		return reply, err
	})
}

func changeList(call *slash.Call, typed string) error {
	if !call.Viewer().Gamemaster {
		return rules.Refuse("Only a gamemaster can change the list. Leave out list: to see it.")
	}
	list, err := cup.ParseList(typed)
	if err != nil {
		return err
	}
	own, err := listSheets().Visible(call.Session)
	if err != nil {
		return err
	}
	if len(own) == 0 {
		_, err = listSheets().Add(call.Session, list)
	} else {
		err = listSheets().Put(call.Session, &game.Sheet[cup.List]{ID: own[0].ID, Value: list})
	}
	if err != nil {
		return err
	}
	call.Detail(rules.Event{Fact: cup.Listed{Commands: list}})
	return call.Record(cup.ListChanged{})
}
