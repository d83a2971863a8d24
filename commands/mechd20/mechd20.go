// Package mechd20 has the commands for the Mech D20 rules.
package mechd20

import (
	"fmt"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mechd20"
	"adjutant/rules/words"
)

func Feature() slash.Feature {
	return slash.Feature{Name: "Mech D20 infantry", Commands: []*slash.Command{
		slash.Group("d20", "Mech D20 infantry: cards, forces, orders and rolls",
			slash.Group("card", "Stat cards for infantry, 'Mechs and vehicles",
				cardShowCommand(), cardSetCommand(), cardMechCommand(), cardVehicleCommand(), cardWeaponCommand(), cardRemoveCommand(), cardImportCommand(), cardExportCommand()),
			slash.Group("force", "Forces for /battle start rules:mechd20", forceAddCommand(), forceShowCommand(), forceRepairCommand(), forceRemoveCommand()),
			placeCommand(), moveCommand(), attackCommand(), holdCommand(), standingCommand(), damageCommand(),
			rollCommand(), mountedCommand(), locationCommand(), criticalCommand()),
	}}
}

func RuleSet() slash.RuleSet {
	return slash.RuleSet{
		Empty: func() battle.RuleSet { return &mechd20.Game{} },
		Muster: func(call *slash.Call, typed string) (battle.Entrant, error) {
			found, err := findD20Force(call, typed)
			if err != nil {
				return battle.Entrant{}, err
			}
			return found.Value.Muster(found.ID), nil
		},
		Forces: slash.NamesIn(Forces()),
		Opening: func(*slash.Command, slash.Input[string]) slash.BattleOpening {
			return slash.BattleOpening{Prepare: func(call *slash.Call, b *battle.Battle) error {
				deck, err := d20Deck(call)
				if err != nil {
					return err
				}
				return d20Game(b).Field(b, deck, func(f battle.Force) (*mechd20.Force, error) {
					found, err := Forces().Get(call.Session, f.ID)
					if err != nil {
						return nil, err
					}
					return &found.Value, nil
				})
			}}
		},
		Orders: func(b *battle.Battle) []string {
			if b.Step.Name == mechd20.Movement || b.Step.Name == mechd20.Combat {
				return []string{mechd20.Command(b.Step.Name), "/d20 hold"}
			}
			return []string{mechd20.Command(b.Step.Name)}
		},
		Brief: d20Brief,
		Show: func(b *battle.Battle, v rules.Viewer, reply *slash.Reply) {
			for _, role := range battle.Roles() {
				if !v.Sees(b.Audience(role)) {
					reply.AddField("Units of "+b.Side(role).Name, d20Roster(b, role)...)
				}
			}
		},
		Footer: d20Footer,
		Ended:  d20SendHome,
	}
}

func d20SendHome(call *slash.Call, b *battle.Battle, reply *slash.Reply) error {
	var lines []words.Text
	for _, role := range battle.Roles() {
		for i, f := range b.Side(role).Forces {
			home, err := Forces().Get(call.Session, f.ID)
			if err != nil {
				return err
			}
			if home == nil {
				continue
			}
			for _, l := range d20Game(b).SendHome(b, role, i, &home.Value) {
				lines = append(lines, words.Plain("%s %s of %s: %s.", l.Tag, l.Card, home.Value.Name, l.Wear))
			}
			if err := Forces().Put(call.Session, home); err != nil {
				return err
			}
		}
	}
	if len(lines) > 0 {
		reply.AddField("Carried home", append(lines, words.Plain("A gamemaster's ").Code("/d20 force repair").Plain(" makes them whole."))...)
	}
	return nil
}

func d20Game(b *battle.Battle) *mechd20.Game {
	game, _ := b.Field.RuleSet().(*mechd20.Game)
	return game
}

// d20Roster lists a side's units for anyone, since they stand on an open table.
func d20Roster(b *battle.Battle, role battle.Role) []words.Text {
	var lines []words.Text
	for _, u := range b.UnitsOf(role) {
		state := string(u.State)
		if u.State == battle.InPlay {
			state = d20Game(b).Describe(b, u)
		}
		lines = append(lines, words.Bold("%s", u.Tag).Plain(" %s · %s", u.Name, state))
	}
	return lines
}

func d20Brief(b *battle.Battle, reply *slash.Reply) {
	for _, role := range battle.Roles() {
		reply.AddField("Units of "+b.Side(role).Name, d20Roster(b, role)...)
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
