// Package skirmishes has the commands and the panel for personal combat.
package skirmishes

import (
	"fmt"

	"adjutant/commands/cards"
	"adjutant/commands/pages"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
	"adjutant/rules/skirmish"
	"adjutant/rules/words"
)

// Feature gives the commands. The end of a skirmish is that of any battle, and is declared with those.
func Feature() slash.Feature {
	return slash.Feature{
		Name: "Personal combat", Facts: skirmish.Facts(),
		Commands: []*slash.Command{turns.SkirmishGroup(startCommand(), joinCommand(), showCommand(), actCommand(), standingCommand())},
	}
}

// RuleSet gives what the battle commands need of a skirmish.
func RuleSet() slash.RuleSet {
	return slash.RuleSet{
		Empty:  func() battle.RuleSet { return &skirmish.Game{} },
		Panel:  pages.Layout{Page: page, Standing: standingPage},
		Orders: func(*battle.Battle) []string { return []string{"/skirmish act"} },
		Brief:  addFighters,
		Show:   func(view *battle.Battle, _ rules.Viewer, reply *slash.Reply) { addFighters(view, reply) },
		Footer: func(*battle.Battle) string { return cards.RestsOnHouse("the range bands", "the scale of wounds") },
	}
}

func gameOf(view *battle.Battle) *skirmish.Game { return view.Field.RuleSet().(*skirmish.Game) }

func showCommand() *slash.Command {
	c := slash.NewLookUp("show", "Who stands where, with what, and how badly hurt", slash.Visitors)
	return c.Shows(turns.InSkirmish(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		reply := b.Status(call)
		reply.Title = b.Name
		addFighters(b.Battle, &reply)
		b.Credit(&reply)
		return reply, nil
	}))
}

// addFighters tells of the scene and of everyone in it.
func addFighters(view *battle.Battle, reply *slash.Reply) {
	g := gameOf(view)
	reply.Add(sceneLine(view))
	for _, role := range battle.Roles() {
		var lines []words.Text
		for _, u := range view.UnitsOf(role) {
			line := words.Bold("%s", u).Plain(": %s", g.Describe(view, u))
			if enemies := g.Enemies(view, u); u.State == battle.InPlay && len(enemies) > 0 {
				line = line.Plain(" · %d m from %s", g.Distance(u, enemies[0]), enemies[0].Tag)
			}
			lines = append(lines, line)
		}
		if len(lines) == 0 {
			lines = append(lines, words.Plain("Nobody yet. Tap ").Bold("Join").Plain(" to bring your character."))
		}
		reply.AddField(view.Side(role).Name, lines...)
	}
}

func sceneLine(view *battle.Battle) words.Text {
	scene := gameOf(view).Scene
	cover := fmt.Sprintf("There is %s cover to take (%+d).", scene.Cover, scene.Cover.Adds().Total())
	if scene.Cover == character.NoCover {
		cover = "There is no cover."
	}
	line := words.Plain("%s", cover)
	if view.Turn == 0 {
		line = words.Plain("The sides are %d m apart. %s", scene.Metres, cover)
	}
	if view.Conditions.Has(regiment.Night) {
		line = line.Plain(" It is dark.")
	}
	if scene.SoftGround {
		line = line.Plain(" The ground is too soft to brace on.")
	}
	if scene.Locations {
		line = line.Plain(" Each hit rolls its location.")
	}
	if scene.Ambush != "" && view.Turn == 0 {
		line = line.Plain(" %s lies in ambush.", view.Side(scene.Ambush).Name)
	}
	return line
}
