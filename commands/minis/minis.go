// Package minis has the commands for the 28mm rules.
package minis

import (
	"errors"
	"fmt"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/commands/tables"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/minis"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/words"
)

// Feature is /minis: platoons, orders in a battle, and rolls made alone.
func Feature() slash.Feature {
	return slash.Feature{Name: "28mm BattleTech",
		Sheets: []game.Exporter{game.OpenExporter(referee.Platoons())},
		Facts:  facts(), Commands: []*slash.Command{
			slash.Group("minis", "28mm BattleTech: figures, orders and rolls",
				squadCommand(), rosterCommand(), refillCommand(), disbandCommand(),
				moveCommand(), digCommand(), fireCommand(), strikeCommand(), standingCommand(), cardCommand(), buildingCommand(), harmCommand(),
				shootCommand(), attackCommand(), armorCommand(), blastCommand(), saveCommand(), moraleCommand()),
		}}
}

// RuleSet is how a 28mm battle is started, shown and ended.
func RuleSet() slash.RuleSet {
	return slash.RuleSet{
		Empty:    func() battle.RuleSet { return &minis.Game{} },
		Muster:   muster,
		Forces:   slash.NamesIn(referee.Platoons()),
		Maps:     tables.Maps(table.Figures),
		OnTable:  true,
		Opening:  opening,
		Picture:  illustrate,
		Panel:    panel(),
		Standing: turns.PlannedStanding,
		Replay:   replay,
		CloseUp:  tables.CloseUp(tableOf),
		Orders: func(b *battle.Battle) []string {
			if b.Step.Name == battle.WholeTurn {
				return []string{"/minis move", "/minis fire"}
			}
			if minis.Firing(b.Step.Name) {
				return []string{"/minis fire"}
			}
			if b.Step.Who == battle.Referee {
				return []string{"/minis harm"}
			}
			return []string{"/minis move", "/minis dig"}
		},
		Brief: func(b *battle.Battle, reply *slash.Reply) {
			reply.AddField("Fighting as figures, by a house rule", words.Lines(gameOf(b).Converted(b)...)...)
			if gameOf(b).OnMap() {
				reply.AddField("The table", words.Lines(briefing(b)...)...)
			} else if b.Turn == 0 {
				advice := words.Plain("Gamemaster: enter any building that may be fired at or broken into with ")
				reply.Add(advice.Code("/minis building").Plain("."))
			}
		},
		Show:   show,
		Footer: houseFooter,
		Homecoming: slash.Homecoming{
			Carry:   referee.HomecomingTo(referee.Platoons(), (*minis.Game).SendHome),
			Heading: "Platoons",
		},
	}
}

func gameOf(b *battle.Battle) *minis.Game {
	game, _ := b.Field.RuleSet().(*minis.Game)
	return game
}

func houseFooter(b *battle.Battle) string {
	footer := fmt.Sprintf("House figures: %s %d", minis.BaseToHit, b.Settings.House.Of(minis.BaseToHit))
	if damage := b.Settings.House.Of(minis.ManpackPPC); damage > 0 && gameOf(b).CarriesManpack() {
		footer += fmt.Sprintf(", %s %d", minis.ManpackPPC, damage)
	}
	return footer + "."
}

// muster finds a platoon of figures or a BattleTech force. A whole name wins over part of one.
func muster(call *slash.Call, typed string) (battle.Entrant, error) {
	platoon, noPlatoon := referee.Platoons().Find(call.Session, typed)
	if noPlatoon == nil && names.Same(platoon.Value.Name, typed) {
		return platoon.Value.Muster(platoon.ID), nil
	}
	force, noForce := referee.MusterForce(call.Session, typed)
	switch {
	case noForce == nil && (noPlatoon != nil || names.Same(force.Name, typed)):
		return force, nil
	case noForce == nil:
		return force, rules.Refuse("“%s” fits both %s and %s. Which do you mean?", typed, platoon.Value.Name, force.Name)
	case noPlatoon == nil:
		return platoon.Value.Muster(platoon.ID), nil
	}
	for _, err := range []error{noPlatoon, noForce} {
		if _, refused := errors.AsType[rules.Refusal](err); !refused {
			return force, err
		}
	}
	return force, rules.Refuse("%s %s", noPlatoon, noForce)
}

func opening(c *slash.Command, mapName slash.Input[string]) slash.BattleOpening {
	choice := tables.Declare(c, mapName, table.Figures)
	return slash.BattleOpening{Prepare: func(call *slash.Call, b *battle.Battle) error {
		layout, err := choice.Layout(call, b)
		if layout != nil && err == nil {
			err = gameOf(b).Lay(b, layout)
		}
		if err != nil {
			return err
		}
		return referee.EnlistPlatoons(call.Session, b)
	}}
}

// briefing says what the table is, where the sides start and how the battle is won.
func briefing(b *battle.Battle) []string {
	game := gameOf(b)
	lines := []string{fmt.Sprintf("%s, %s by %s.", pages.Capital(game.Layout.Name), game.Layout.Width.Number(), game.Layout.Depth)}
	if b.Turn == 0 {
		lines = append(lines, fmt.Sprintf("%s starts %s, and %s %s. The bot places any unit that you do not.",
			b.Attacker.Name, game.Zone(b, regiment.Attacker), b.Defender.Name, game.Zone(b, regiment.Defender)))
	}
	return append(lines, tactics.Briefing(b)...)
}

// inView reports whether a unit's state is open to a viewer.
func inView(b *battle.Battle, v rules.Viewer, u *battle.Unit) bool {
	return v.Sees(b.Audience(u.Side)) || b.Sees(u.Side.Opponent(), u)
}

func show(b *battle.Battle, v rules.Viewer, reply *slash.Reply) {
	game := gameOf(b)
	for _, role := range battle.Roles() {
		var lines []words.Text
		for _, u := range b.InPlay(role) {
			if !v.Sees(b.Audience(role)) && inView(b, v, u) {
				lines = append(lines, words.Bold("%s", u.Tag).Plain(" %s · %s", u.Name, game.Describe(b, u)))
			}
		}
		reply.AddField("On the table for "+b.Side(role).Name, lines...)
	}
	var lines []words.Text
	for _, building := range game.Buildings {
		lines = append(lines, words.Plain("%s", building))
	}
	reply.AddField("Buildings", lines...)
}

func unitsInView(call *slash.Call, here *turns.Battle) *names.Index[*battle.Unit] {
	var known []*battle.Unit
	for _, u := range here.Units {
		if inView(here.Battle, call.Viewer(), u) {
			known = append(known, u)
		}
	}
	return names.NewIndex("unit in view", known, func(u *battle.Unit) []string { return []string{u.String(), string(u.Tag)} })
}

func completeUnitInView(call *slash.Call, typed string) ([]string, error) {
	here, err := turns.BattleHere(call)
	if err != nil {
		return nil, err
	}
	return unitsInView(call, here).Suggest(typed, slash.MaxSuggestions), nil
}

func cardCommand() *slash.Command {
	c := slash.NewLookUp("card", "In a battle: a unit's figures, weapons, movement and damage", slash.Visitors)
	who := c.Text("unit", "One of yours, or an enemy in view", slash.SearchLength).Required().CompletedBy(completeUnitInView)
	return c.Shows(turns.InBattleOf(func(call *slash.Call, here *turns.Battle, game *minis.Game) (slash.Reply, error) {
		u, err := unitsInView(call, here).Find(who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		card := game.Card(here.Battle, u)
		reply := slash.Reply{Title: u.String(), Lines: words.Lines(card.Lines...)}
		if sheet := card.Fighter; sheet != nil {
			reply.Pictures = append(reply.Pictures, picture.RecordSheet{
				Design: sheet.Design, Damage: sheet.Damage, Title: u.String(),
				PilotHits: sheet.PilotHits, Heat: sheet.Heat, Status: sheet.Troubles(),
			}.Drawing())
		}
		return reply, nil
	}))
}
