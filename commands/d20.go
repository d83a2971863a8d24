package commands

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mechd20"
)

func d20Topic() topic {
	return topic{name: "Mech D20 infantry", commands: []*Command{
		group("d20", "Mech D20 infantry: cards, forces, orders and rolls",
			group("card", "Stat cards for infantry, 'Mechs and vehicles",
				d20CardShow(), d20CardSet(), d20CardMech(), d20CardVehicle(), d20CardWeapon(), d20CardRemove(), d20CardImport(), d20CardExport()),
			group("force", "Forces for /battle start rules:mechd20", d20ForceAdd(), d20ForceShow(), d20ForceRepair(), d20ForceRemove()),
			d20Place(), d20Move(), d20Attack(), d20Hold(), d20Standing(), d20Damage(),
			d20Roll(), d20Mounted(), d20Location(), d20Critical()),
	}}
}

func d20Rules() ruleSet {
	return ruleSet{
		empty: func() battle.RuleSet { return &mechd20.Game{} },
		muster: func(o *order, typed string) (battle.Entrant, error) {
			found, err := findD20Force(o, typed)
			if err != nil {
				return battle.Entrant{}, err
			}
			return found.value.Muster(found.id), nil
		},
		forces: d20Forces().complete,
		opening: func(*Command, option[string]) battleOpening {
			return battleOpening{prepare: func(o *order, b *battle.Battle) error {
				deck, err := d20Deck(o)
				if err != nil {
					return err
				}
				return d20Game(b).Field(b, deck, func(f battle.Force) (*mechd20.Force, error) {
					found, err := d20Forces().get(o, f.ID)
					if err != nil {
						return nil, err
					}
					return &found.value, nil
				})
			}}
		},
		orders: func(b *battle.Battle) []string {
			if b.Step.Name == mechd20.Movement || b.Step.Name == mechd20.Combat {
				return []string{mechd20.Command(b.Step.Name), "/d20 hold"}
			}
			return []string{mechd20.Command(b.Step.Name)}
		},
		brief: d20Brief,
		show: func(b *battle.Battle, v rules.Viewer, reply *Reply) {
			for _, role := range battle.Roles() {
				if !v.Sees(b.Audience(role)) {
					reply.field("Units of "+b.Side(role).Name, d20Roster(b, role)...)
				}
			}
		},
		footer: d20Footer,
		ended:  d20SendHome,
	}
}

func d20SendHome(o *order, b *battle.Battle, reply *Reply) error {
	var lines []Text
	for _, role := range battle.Roles() {
		for i, f := range b.Side(role).Forces {
			home, err := d20Forces().get(o, f.ID)
			if err != nil {
				return err
			}
			if home == nil {
				continue
			}
			for _, l := range d20Game(b).SendHome(b, role, i, &home.value) {
				lines = append(lines, plain("%s %s of %s: %s.", l.Tag, l.Card, home.value.Name, l.Wear))
			}
			if err := d20Forces().put(o, home); err != nil {
				return err
			}
		}
	}
	if len(lines) > 0 {
		reply.field("Carried home", append(lines, plain("A gamemaster's ").code("/d20 force repair").plain(" makes them whole."))...)
	}
	return nil
}

func d20Game(b *battle.Battle) *mechd20.Game {
	game, _ := b.Field.RuleSet().(*mechd20.Game)
	return game
}

// d20Roster lists a side's units for anyone, since they stand on an open table.
func d20Roster(b *battle.Battle, role battle.Role) []Text {
	var lines []Text
	for _, u := range b.UnitsOf(role) {
		state := string(u.State)
		if u.State == battle.InPlay {
			state = d20Game(b).Describe(b, u)
		}
		lines = append(lines, bold("%s", u.Tag).plain(" %s · %s", u.Name, state))
	}
	return lines
}

func d20Brief(b *battle.Battle, reply *Reply) {
	for _, role := range battle.Roles() {
		reply.field("Units of "+b.Side(role).Name, d20Roster(b, role)...)
	}
	cards, table := d20Game(b).HouseRules()
	var figures []string
	for _, figure := range mechd20.HouseFigures() {
		figures = append(figures, fmt.Sprint(figure, " ", b.Settings.House.Of(figure)))
	}
	footer := []string{reply.Footer, "House figures: " + strings.Join(figures, ", ") + "."}
	if len(cards) > 0 {
		footer = append(footer, "House cards: "+rules.AllOf(cards)+".")
	}
	if table {
		footer = append(footer, d20HouseTable)
	}
	reply.Footer = strings.TrimSpace(strings.Join(footer, " "))
}

const d20HouseTable = "The targeting table is a house one."

func d20Footer(b *battle.Battle) string {
	used := []string{"figures"}
	cards, table := d20Game(b).HouseRules()
	if len(cards) > 0 {
		used = append(used, "cards")
	}
	if table {
		used = append(used, "targeting table")
	}
	return "Played with the house " + rules.AllOf(used) + " that /battle briefing names."
}
