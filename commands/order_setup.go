package commands

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// setUpChoice is one option of /order setup. It writes to the report what the
// enemy must know, or returns what only its own side may.
type setUpChoice struct {
	given func(*order) bool
	apply func(o *order, f *fight, role battle.Role, public *battle.Report) (secret Text, err error)
}

func orderSetupCommand() *Command {
	c := newOrder("setup", "In set-up: the other choices that your briefing gives you", visitors)
	choices := append(groundChoices(c), forceChoices(c)...)
	side := sideOption(c)
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		role, err := f.Staff().SideFor(o.viewer, side.get(o))
		if err != nil {
			return Reply{}, err
		}
		var public battle.Report
		var secrets Reply
		for _, choice := range choices {
			if !choice.given(o) {
				continue
			}
			secret, err := choice.apply(o, f, role, &public)
			if err != nil {
				return Reply{}, err
			}
			if secret != nil {
				secrets.add(secret)
			}
		}
		switch {
		case len(secrets.Lines) > 0 && len(public.Lines) > 0:
			return Reply{}, rules.Refuse("Some of those choices are public and some are secret. Give those about the ground or hidden units first, by themselves.")
		case len(secrets.Lines) > 0:
			return f.confide(o, role, secrets)
		case len(public.Lines) == 0:
			return Reply{}, rules.Refuse("Give at least one choice. /battle briefing shows those that your side has.")
		}
		reply := f.publish(o, &public)
		f.illustrate(&reply, o.everyone())
		return reply, f.log(o, "%s makes a choice in set-up", f.Side(role).Name)
	}))
}

// groundChoices are public.
func groundChoices(c *Command) []setUpChoice {
	cede := c.flag("cede-maps", "Let the enemy choose the maps and your home edge")
	ground := c.text("map", "The maps that you choose", searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		return suggestFromRuleSets(o, typed, func(s ruleSet) completer { return s.maps })
	})
	edge := choice(c, "edge", "Your home edge", battle.Edges()...)
	enemyEdge := choice(c, "enemy-edge", "The enemy's home edge", battle.Edges()...)
	allowHidden := c.flag("allow-hidden", "Whether you agree to the enemy's hidden units")
	return []setUpChoice{
		{cede.get, func(_ *order, f *fight, role battle.Role, r *battle.Report) (Text, error) {
			return nil, f.Setup().CedeMaps(role, r)
		}},
		{ground.given, func(o *order, f *fight, role battle.Role, r *battle.Report) (Text, error) {
			return nil, f.Setup().ChooseMap(role, ground.get(o), r)
		}},
		{edge.given, func(o *order, f *fight, role battle.Role, r *battle.Report) (Text, error) {
			return nil, f.Setup().ChooseEdge(role, role, edge.get(o), r)
		}},
		{enemyEdge.given, func(o *order, f *fight, role battle.Role, r *battle.Report) (Text, error) {
			return nil, f.Setup().ChooseEdge(role, role.Opponent(), enemyEdge.get(o), r)
		}},
		{allowHidden.given, func(o *order, f *fight, role battle.Role, r *battle.Report) (Text, error) {
			return nil, f.Setup().AgreeToHiding(role, allowHidden.get(o), r)
		}},
	}
}

// forceChoices are the side's secret.
func forceChoices(c *Command) []setUpChoice {
	command := c.text("command", "The tag of your command unit", searchLength)
	reserve := c.text("reserve", "Tags of the units held off the map, or none", listLength)
	trained := c.text("trained", "Tags of the infantry that is anti-'Mech trained", listLength)
	works := c.text("works", "Hexes for all your field works, or none", writtenLength)
	unitList := func(list option[string], label string, set func(battle.Setup, battle.Role, []*battle.Unit) error) setUpChoice {
		return setUpChoice{list.given, func(o *order, f *fight, role battle.Role, _ *battle.Report) (Text, error) {
			units, err := f.FindUnits(unlessNone(list.get(o)), role)
			if err != nil {
				return nil, err
			}
			if len(units) == 0 {
				return plain("%s: none.", label), set(f.Setup(), role, nil)
			}
			return plain("%s: %s.", label, rules.AllOf(battle.Tags(units))), set(f.Setup(), role, units)
		}}
	}
	return []setUpChoice{
		{command.given, func(o *order, f *fight, role battle.Role, _ *battle.Report) (Text, error) {
			u, err := f.Index(role).Find(command.get(o))
			if err != nil {
				return nil, err
			}
			return plain("%s is your command unit.", u), f.Setup().Designate(u)
		}},
		unitList(reserve, "In reserve", battle.Setup.HoldBack),
		unitList(trained, "Anti-'Mech trained", battle.Setup.Train),
		{works.given, func(o *order, f *fight, role battle.Role, _ *battle.Report) (Text, error) {
			return f.mark(role, regiment.FieldWorks, unlessNone(works.get(o)), true)
		}},
	}
}

func unlessNone(typed string) string {
	if names.Same(typed, "none") {
		return ""
	}
	return typed
}
