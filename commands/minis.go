package commands

import (
	"errors"
	"fmt"

	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/minis"
	"adjutant/rules/names"
)

func minisTopic() topic {
	return topic{name: "28mm BattleTech", commands: []*Command{
		group("minis", "28mm BattleTech: figures, orders and rolls",
			minisSquad(), minisRoster(), minisRefill(), minisDisband(),
			minisMove(), minisDig(), minisFire(), minisStanding(), minisCard(), minisBuilding(), minisHarm(),
			minisShoot(), minisAttack(), minisArmor(), minisBlast(), minisSave(), minisMorale()),
	}}
}

func minisRules() ruleSet {
	return ruleSet{
		empty:  func() battle.RuleSet { return &minis.Game{} },
		muster: minisMuster,
		forces: minisPlatoons().complete,
		opening: func(*Command, option[string]) battleOpening {
			return battleOpening{prepare: minisEnlist}
		},
		orders: func(b *battle.Battle) []string {
			if minis.Firing(b.Step.Name) {
				return []string{"/minis fire"}
			}
			if b.Step.Who == battle.Referee {
				return []string{"/minis harm"}
			}
			return []string{"/minis move", "/minis dig"}
		},
		brief: func(b *battle.Battle, reply *Reply) {
			reply.field("Fighting as figures, by a house rule", plainLines(minisGame(b).Converted(b)...)...)
			if b.Turn == 0 {
				reply.add(plain("Gamemaster: enter any building that may be fired at or broken into with ").code("/minis building").plain("."))
			}
		},
		show:   minisShow,
		footer: minisFooter,
		ended:  minisSendHome,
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
func minisMuster(o *order, typed string) (battle.Entrant, error) {
	platoon, noPlatoon := minisPlatoons().find(o, typed)
	if noPlatoon == nil && names.Same(platoon.value.Name, typed) {
		return platoon.value.Muster(platoon.id), nil
	}
	force, noForce := musterForce(o, typed)
	switch {
	case noForce == nil && (noPlatoon != nil || names.Same(force.Name, typed)):
		return force, nil
	case noForce == nil:
		return force, rules.Refuse("“%s” fits both %s and %s. Which do you mean?", typed, platoon.value.Name, force.Name)
	case noPlatoon == nil:
		return platoon.value.Muster(platoon.id), nil
	}
	for _, err := range []error{noPlatoon, noForce} {
		if _, refused := errors.AsType[rules.Refusal](err); !refused {
			return force, err
		}
	}
	return force, rules.Refuse("%s %s", noPlatoon, noForce)
}

func minisEnlist(o *order, b *battle.Battle) error {
	return minisGame(b).Enlist(b, func(f battle.Force) (*minis.Platoon, error) {
		found, err := minisPlatoons().get(o, f.ID)
		if err != nil {
			return nil, err
		}
		return &found.value, nil
	})
}

func minisSendHome(o *order, b *battle.Battle, reply *Reply) error {
	var lines []Text
	for _, role := range battle.Roles() {
		for i, f := range b.Side(role).Forces {
			platoon, err := minisPlatoons().get(o, f.ID)
			if err != nil {
				return err
			}
			if platoon == nil {
				continue
			}
			if lost := minisGame(b).SendHome(b, role, i, &platoon.value); lost > 0 {
				lines = append(lines, plain("%s loses %s, until ", platoon.value.Name, rules.Count(lost, "figure")).code("/minis refill").plain("."))
			}
			if err := minisPlatoons().put(o, platoon); err != nil {
				return err
			}
		}
	}
	reply.field("Platoons", lines...)
	return nil
}

// minisInView reports whether a unit's state is open to a viewer.
func minisInView(b *battle.Battle, v rules.Viewer, u *battle.Unit) bool {
	return v.Sees(b.Audience(u.Side)) || b.Sees(u.Side.Opponent(), u)
}

func minisShow(b *battle.Battle, v rules.Viewer, reply *Reply) {
	game := minisGame(b)
	for _, role := range battle.Roles() {
		var lines []Text
		for _, u := range b.InPlay(role) {
			if !v.Sees(b.Audience(role)) && minisInView(b, v, u) {
				lines = append(lines, bold("%s", u.Tag).plain(" %s · %s", u.Name, game.Describe(b, u)))
			}
		}
		reply.field("On the table for "+b.Side(role).Name, lines...)
	}
	var lines []Text
	for _, building := range game.Buildings {
		lines = append(lines, plain("%s", building))
	}
	reply.field("Buildings", lines...)
}

func minisKnown(o *order, f *fight) *names.Index[*battle.Unit] {
	var known []*battle.Unit
	for _, u := range f.Units {
		if minisInView(f.Battle, o.viewer, u) {
			known = append(known, u)
		}
	}
	return names.NewIndex("unit in view", known, func(u *battle.Unit) []string { return []string{u.String(), string(u.Tag)} })
}

func minisCompleteKnown(o *order, typed string) ([]string, error) {
	f, err := fightHere(o)
	if err != nil {
		return nil, err
	}
	return minisKnown(o, f).Suggest(typed, maxSuggestions), nil
}

func minisCard() *Command {
	c := newLookUp("card", "In a battle: a unit's figures, weapons, movement and damage", visitors)
	who := c.text("unit", "One of yours, or an enemy in view", searchLength).required().completedBy(minisCompleteKnown)
	return c.shows(under(func(o *order, f *fight, game *minis.Game) (Reply, error) {
		u, err := minisKnown(o, f).Find(who.get(o))
		if err != nil {
			return Reply{}, err
		}
		card := game.Card(f.Battle, u)
		reply := Reply{Title: u.String(), Lines: plainLines(card.Lines...)}
		if sheet := card.Fighter; sheet != nil {
			reply.Pictures = append(reply.Pictures, picture.RecordSheet{
				Design: sheet.Design, Damage: sheet.Damage, Title: u.String(), PilotHits: sheet.PilotHits, Heat: sheet.Heat, Status: sheet.Troubles(),
			}.Drawing())
		}
		return reply, nil
	}))
}
