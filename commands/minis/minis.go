// Package minis has the commands for the 28mm rules.
package minis

import (
	"errors"
	"fmt"

	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/minis"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func Feature() slash.Feature {
	return slash.Feature{Name: "28mm BattleTech", Facts: minis.Facts(), Commands: []*slash.Command{
		slash.Group("minis", "28mm BattleTech: figures, orders and rolls",
			squadCommand(), rosterCommand(), refillCommand(), disbandCommand(),
			moveCommand(), digCommand(), fireCommand(), standingCommand(), cardCommand(), buildingCommand(), harmCommand(),
			shootCommand(), attackCommand(), armorCommand(), blastCommand(), saveCommand(), moraleCommand()),
	}}
}

func RuleSet() slash.RuleSet {
	return slash.RuleSet{
		Empty:  func() battle.RuleSet { return &minis.Game{} },
		Muster: minisMuster,
		Forces: slash.NamesIn(Platoons()),
		Opening: func(*slash.Command, slash.Input[string]) slash.BattleOpening {
			return slash.BattleOpening{Prepare: minisEnlist}
		},
		Orders: func(b *battle.Battle) []string {
			if minis.Firing(b.Step.Name) {
				return []string{"/minis fire"}
			}
			if b.Step.Who == battle.Referee {
				return []string{"/minis harm"}
			}
			return []string{"/minis move", "/minis dig"}
		},
		Brief: func(b *battle.Battle, reply *slash.Reply) {
			reply.AddField("Fighting as figures, by a house rule", words.Lines(minisGame(b).Converted(b)...)...)
			if b.Turn == 0 {
				reply.Add(words.Plain("Gamemaster: enter any building that may be fired at or broken into with ").Code("/minis building").Plain("."))
			}
		},
		Show:   minisShow,
		Footer: minisFooter,
		Ended:  minisSendHome,
	}
}

func minisGame(b *battle.Battle) *minis.Game {
	game, _ := b.Field.RuleSet().(*minis.Game)
	return game
}

func minisFooter(b *battle.Battle) string {
	footer := fmt.Sprintf("House figures: %s %d", minis.BaseToHit, b.Settings.House.Of(minis.BaseToHit))
	if damage := b.Settings.House.Of(minis.ManpackPPC); damage > 0 {
		footer += fmt.Sprintf(", %s %d", minis.ManpackPPC, damage)
	}
	return footer + "."
}

// minisMuster finds a platoon of figures or a BattleTech force. A whole name wins over part of one.
func minisMuster(call *slash.Call, typed string) (battle.Entrant, error) {
	platoon, noPlatoon := Platoons().Find(call.Session, typed)
	if noPlatoon == nil && names.Same(platoon.Value.Name, typed) {
		return platoon.Value.Muster(platoon.ID), nil
	}
	force, noForce := turns.MusterForce(call, typed)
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

func minisEnlist(call *slash.Call, b *battle.Battle) error {
	return minisGame(b).Enlist(b, func(f battle.Force) (*minis.Platoon, error) {
		found, err := Platoons().Get(call.Session, f.ID)
		if err != nil {
			return nil, err
		}
		return &found.Value, nil
	})
}

func minisSendHome(call *slash.Call, b *battle.Battle, reply *slash.Reply) error {
	var lines []words.Text
	for _, role := range battle.Roles() {
		for i, f := range b.Side(role).Forces {
			platoon, err := Platoons().Get(call.Session, f.ID)
			if err != nil {
				return err
			}
			if platoon == nil {
				continue
			}
			if lost := minisGame(b).SendHome(b, role, i, &platoon.Value); lost > 0 {
				lines = append(lines, words.Plain("%s loses %s, until ", platoon.Value.Name, rules.Count(lost, "figure")).Code("/minis refill").Plain("."))
			}
			if err := Platoons().Put(call.Session, platoon); err != nil {
				return err
			}
		}
	}
	reply.AddField("Platoons", lines...)
	return nil
}

// minisInView reports whether a unit's state is open to a viewer.
func minisInView(b *battle.Battle, v rules.Viewer, u *battle.Unit) bool {
	return v.Sees(b.Audience(u.Side)) || b.Sees(u.Side.Opponent(), u)
}

func minisShow(b *battle.Battle, v rules.Viewer, reply *slash.Reply) {
	game := minisGame(b)
	for _, role := range battle.Roles() {
		var lines []words.Text
		for _, u := range b.InPlay(role) {
			if !v.Sees(b.Audience(role)) && minisInView(b, v, u) {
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

func minisKnown(call *slash.Call, f *turns.Battle) *names.Index[*battle.Unit] {
	var known []*battle.Unit
	for _, u := range f.Units {
		if minisInView(f.Battle, call.Viewer, u) {
			known = append(known, u)
		}
	}
	return names.NewIndex("unit in view", known, func(u *battle.Unit) []string { return []string{u.String(), string(u.Tag)} })
}

func minisCompleteKnown(call *slash.Call, typed string) ([]string, error) {
	f, err := turns.BattleHere(call)
	if err != nil {
		return nil, err
	}
	return minisKnown(call, f).Suggest(typed, slash.MaxSuggestions), nil
}

func cardCommand() *slash.Command {
	c := slash.NewLookUp("card", "In a battle: a unit's figures, weapons, movement and damage", slash.Visitors)
	who := c.Text("unit", "One of yours, or an enemy in view", slash.SearchLength).Required().CompletedBy(minisCompleteKnown)
	return c.Shows(turns.InBattleOf(func(call *slash.Call, f *turns.Battle, game *minis.Game) (slash.Reply, error) {
		u, err := minisKnown(call, f).Find(who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		card := game.Card(f.Battle, u)
		reply := slash.Reply{Title: u.String(), Lines: words.Lines(card.Lines...)}
		if sheet := card.Fighter; sheet != nil {
			reply.Pictures = append(reply.Pictures, picture.RecordSheet{
				Design: sheet.Design, Damage: sheet.Damage, Title: u.String(), PilotHits: sheet.PilotHits, Heat: sheet.Heat, Status: sheet.Troubles(),
			}.Drawing())
		}
		return reply, nil
	}))
}
