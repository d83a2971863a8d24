package commands

import (
	"strings"

	"adjutant/rules"
	"adjutant/rules/cup"
)

// cupLists holds the campaign's own list of commands, if it has entered one.
func cupLists() shelf[cup.List] {
	return shelf[cup.List]{kind: "cup-list", noun: "list", limit: 1, cover: func(cup.List) cover { return cover{name: "Cup commands"} }}
}

// cupList gives the campaign's list of commands, and whether that is the house one.
func cupList(o *order) (list cup.List, house bool, err error) {
	own, err := cupLists().every(o)
	if len(own) == 0 {
		return cup.HouseList(), true, err
	}
	return own[0].value, false, err
}

func cupCommands() *Command {
	c := newOrder("commands", "See the commands that a new cup is filled with; a gamemaster can change them", visitors)
	typed := c.text("list", "The whole list, such as: Alpha Strike! x2; Hello, HQ? (special)", cupListLength)
	return c.does(func(o *order) (Reply, error) {
		reply := Reply{Title: "Commands for new cups", Private: !typed.given(o)}
		if typed.given(o) {
			if err := keepCupList(o, typed.get(o)); err != nil {
				return Reply{}, err
			}
		}
		list, house, err := cupList(o)
		reply.add(plainLines(list.Entries()...)...)
		if reply.Private && o.viewer.Gamemaster {
			reply.field("To change it, copy and edit", code("/cup commands list:%s", strings.Join(list.Entries(), "; ")))
		}
		if house {
			reply.Footer = cupListFooter
		}
		return reply, err
	})
}

func keepCupList(o *order, typed string) error {
	if !o.viewer.Gamemaster {
		return rules.Refuse("Only a gamemaster can change the list. Leave out list: to see it.")
	}
	list, err := cup.ParseList(typed)
	if err != nil {
		return err
	}
	own, err := cupLists().every(o)
	if err != nil {
		return err
	}
	if len(own) == 0 {
		_, err = cupLists().add(o, list)
		return err
	}
	return cupLists().put(o, &sheet[cup.List]{id: own[0].id, value: list})
}
