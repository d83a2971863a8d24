// Package mechd20 has the commands for the Mech D20 rules.
package mechd20

import (
	"fmt"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/pages"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mechd20"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// Feature gives the commands.
func Feature() slash.Feature {
	return slash.Feature{Name: "Mech D20 infantry",
		Sheets: []game.Exporter{game.OpenExporter(deckSheets()), game.OpenExporter(forceSheets())},
		Facts:  facts(), Commands: []*slash.Command{
			slash.Group("d20", "Mech D20 infantry: cards, forces, orders and rolls",
				slash.Group("card", "Stat cards for infantry, 'Mechs and vehicles",
					cardShowCommand(), cardSetCommand(), cardMechCommand(), cardVehicleCommand(), cardWeaponCommand(),
					cardRemoveCommand(), cardImportCommand(), cardExportCommand()),
				slash.Group("force", "Forces for /battle start rules:mechd20",
					forceAddCommand(), forceShowCommand(), forceRepairCommand(), forceRemoveCommand()),
				placeCommand(), moveCommand(), attackCommand(), holdCommand(), standingCommand(), damageCommand(),
				rollCommand(), mountedCommand(), locationCommand(), criticalCommand()),
		}}
}

// RuleSet gives what the battle commands need of a Mech D20 battle.
func RuleSet() slash.RuleSet {
	return slash.RuleSet{
		Empty: func() battle.RuleSet { return &mechd20.Game{} },
		Muster: func(call *slash.Call, typed string) (battle.Entrant, error) {
			found, err := findForce(call, typed)
			if err != nil {
				return battle.Entrant{}, err
			}
			return found.Value.Muster(found.ID), nil
		},
		Forces:   slash.NamesIn(forceSheets()),
		Opening:  opening,
		Maps:     options.CompleteHexMap,
		Picture:  illustration,
		Replay:   replay,
		CloseUp:  closeUp,
		Standing: turns.PlannedStanding,
		Panel:    pages.Planned(panelPicture),
		Orders:   windowCommands,
		Brief:    brief,
		Show: func(b *battle.Battle, v rules.Viewer, reply *slash.Reply) {
			for _, role := range battle.Roles() {
				if !v.Sees(b.Audience(role)) {
					reply.AddField("Units of "+b.Side(role).Name, roster(b, role)...)
				}
			}
		},
		Footer: footer,
		Homecoming: slash.Homecoming{
			Carry:   referee.HomecomingTo(forceSheets(), (*mechd20.Game).SendHome),
			Heading: "Carried home",
			Advice:  []words.Text{words.Plain("A gamemaster's ").Code("/d20 force repair").Plain(" makes them whole.")},
		},
	}
}

func opening(c *slash.Command, mapName slash.Input[string]) slash.BattleOpening {
	ground := options.DeclareHexMap(c, mapName)
	return slash.BattleOpening{Prepare: func(call *slash.Call, b *battle.Battle) error {
		if err := field(call, b); err != nil || !ground.Given(call) {
			return err
		}
		board, name, warnings, err := ground.Read(call, b)
		if err != nil {
			return err
		}
		gameOf(b).Warnings = warnings
		return gameOf(b).Lay(b, board, name)
	}}
}

// field gives the mustered units the campaign's cards.
func field(call *slash.Call, b *battle.Battle) error {
	deck, err := campaignDeck(call)
	if err != nil {
		return err
	}
	return gameOf(b).Field(b, deck, func(f battle.Force) (*mechd20.Force, error) {
		found, err := forceSheets().Get(call.Session, f.ID)
		if err != nil {
			return nil, err
		}
		return &found.Value, nil
	})
}

func windowCommands(b *battle.Battle) []string {
	if b.Step.Remeasuring() {
		return []string{"/d20 attack"}
	}
	switch b.Step.Name {
	case battle.SetUp:
		return []string{"/d20 place"}
	case battle.WholeTurn:
		return []string{"/d20 move", "/d20 attack"}
	case mechd20.Movement:
		return []string{"/d20 move", "/d20 hold"}
	case mechd20.Combat:
		return []string{"/d20 attack", "/d20 hold"}
	}
	return []string{"/d20 damage"}
}

func gameOf(b *battle.Battle) *mechd20.Game {
	game, _ := b.Field.RuleSet().(*mechd20.Game)
	return game
}

// roster lists a side's units for anyone, since they stand on an open table.
func roster(b *battle.Battle, role regiment.Role) []words.Text {
	var lines []words.Text
	for _, u := range b.UnitsOf(role) {
		state := string(u.State)
		if u.State == battle.InPlay {
			state = gameOf(b).Describe(b, u)
		}
		lines = append(lines, words.Bold("%s", u.Tag).Plain(" %s · %s", u.Name, state))
	}
	return lines
}

func brief(b *battle.Battle, reply *slash.Reply) {
	if !b.OffMap() {
		reply.AddField("The ground", words.Lines(gameOf(b).Briefing(b)...)...)
	}
	for _, role := range battle.Roles() {
		reply.AddField("Units of "+b.Side(role).Name, roster(b, role)...)
	}
	cards, table := gameOf(b).HouseRules()
	var figures []string
	for _, figure := range gameOf(b).HouseFigures() {
		figures = append(figures, fmt.Sprint(figure, " ", b.Settings.House.Of(figure)))
	}
	footer := []string{reply.Footer, "House figures: " + strings.Join(figures, ", ") + "."}
	if len(cards) > 0 {
		footer = append(footer, "House cards: "+rules.AllOf(cards)+".")
	}
	if table {
		footer = append(footer, houseTable)
	}
	if !b.OffMap() {
		footer = append(footer, "Terrain, cover, facing, heat, criticals and victory follow house rules.")
	}
	reply.Footer = strings.TrimSpace(strings.Join(footer, " "))
}

const houseTable = "The targeting table is a house one."

func footer(b *battle.Battle) string {
	used := []string{"figures"}
	if !b.OffMap() {
		used = []string{"rules", "figures"}
	}
	cards, table := gameOf(b).HouseRules()
	if len(cards) > 0 {
		used = append(used, "cards")
	}
	if table {
		used = append(used, "targeting table")
	}
	return "Played with the house " + rules.AllOf(used) + " that /battle briefing names."
}
