package battles

import (
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// setUpChoice is one option of /order setup. It writes to the report what the
// enemy must know, or returns what only its own side may.
type setUpChoice struct {
	given func(*slash.Call) bool
	apply func(call *slash.Call, f *turns.Battle, role battle.Role, public *battle.Report) (secret words.Text, err error)
}

func orderSetupCommand() *slash.Command {
	c := slash.NewOrder("setup", "In set-up: the other choices that your briefing gives you", slash.Visitors).Public()
	choices := append(groundChoices(c), forceChoices(c)...)
	side := turns.SideOption(c)
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		role, err := f.Staff().SideFor(call.Viewer, side.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		var public battle.Report
		var secrets slash.Reply
		for _, choice := range choices {
			if !choice.given(call) {
				continue
			}
			secret, err := choice.apply(call, f, role, &public)
			if err != nil {
				return slash.Reply{}, err
			}
			if secret != nil {
				secrets.Add(secret)
			}
		}
		switch {
		case len(secrets.Lines) > 0 && len(public.Lines) > 0:
			return slash.Reply{}, rules.Refuse("Some of those choices are public and some are secret. Give those about the ground or hidden units first, by themselves.")
		case len(secrets.Lines) > 0:
			return f.RecordForSide(call, role, secrets)
		case len(public.Lines) == 0:
			return slash.Reply{}, rules.Refuse("Give at least one choice. /battle briefing shows those that your side has.")
		}
		reply := f.Publish(call, &public)
		f.Illustrate(&reply, call.Everyone())
		return reply, f.Log(call, "%s makes a choice in set-up", f.Side(role).Name)
	}))
}

// groundChoices are public.
func groundChoices(c *slash.Command) []setUpChoice {
	cede := c.Flag("cede-maps", "Let the enemy choose the maps and your home edge")
	ground := c.Text("map", "The maps that you choose", slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		return suggestFromRuleSets(call, typed, func(s slash.RuleSet) slash.Completer { return s.Maps })
	})
	edge := slash.Choice(c, "edge", "Your home edge", battle.Edges()...)
	enemyEdge := slash.Choice(c, "enemy-edge", "The enemy's home edge", battle.Edges()...)
	allowHidden := c.Flag("allow-hidden", "Whether you agree to the enemy's hidden units")
	return []setUpChoice{
		{cede.Get, func(_ *slash.Call, f *turns.Battle, role battle.Role, r *battle.Report) (words.Text, error) {
			return nil, f.Setup().CedeMaps(role, r)
		}},
		{ground.Given, func(call *slash.Call, f *turns.Battle, role battle.Role, r *battle.Report) (words.Text, error) {
			return nil, f.Setup().ChooseMap(role, ground.Get(call), r)
		}},
		{edge.Given, func(call *slash.Call, f *turns.Battle, role battle.Role, r *battle.Report) (words.Text, error) {
			return nil, f.Setup().ChooseEdge(role, role, edge.Get(call), r)
		}},
		{enemyEdge.Given, func(call *slash.Call, f *turns.Battle, role battle.Role, r *battle.Report) (words.Text, error) {
			return nil, f.Setup().ChooseEdge(role, role.Opponent(), enemyEdge.Get(call), r)
		}},
		{allowHidden.Given, func(call *slash.Call, f *turns.Battle, role battle.Role, r *battle.Report) (words.Text, error) {
			return nil, f.Setup().AgreeToHiding(role, allowHidden.Get(call), r)
		}},
	}
}

// forceChoices are the side's secret.
func forceChoices(c *slash.Command) []setUpChoice {
	command := c.Text("command", "The tag of your command unit", slash.SearchLength)
	reserve := c.Text("reserve", "Tags of the units held off the map, or none", options.ListLength)
	trained := c.Text("trained", "Tags of the infantry that is anti-'Mech trained", options.ListLength)
	works := c.Text("works", "Hexes for all your field works, or none", turns.WrittenLength)
	unitList := func(list slash.Input[string], label string, set func(battle.Setup, battle.Role, []*battle.Unit) error) setUpChoice {
		return setUpChoice{list.Given, func(call *slash.Call, f *turns.Battle, role battle.Role, _ *battle.Report) (words.Text, error) {
			units, err := f.FindUnits(unlessNone(list.Get(call)), role)
			if err != nil {
				return nil, err
			}
			if len(units) == 0 {
				return words.Plain("%s: none.", label), set(f.Setup(), role, nil)
			}
			return words.Plain("%s: %s.", label, rules.AllOf(battle.Tags(units))), set(f.Setup(), role, units)
		}}
	}
	return []setUpChoice{
		{command.Given, func(call *slash.Call, f *turns.Battle, role battle.Role, _ *battle.Report) (words.Text, error) {
			u, err := f.Index(role).Find(command.Get(call))
			if err != nil {
				return nil, err
			}
			return words.Plain("%s is your command unit.", u), f.Setup().Designate(u)
		}},
		unitList(reserve, "In reserve", battle.Setup.HoldBack),
		unitList(trained, "Anti-'Mech trained", battle.Setup.Train),
		{works.Given, func(call *slash.Call, f *turns.Battle, role battle.Role, _ *battle.Report) (words.Text, error) {
			return placeMarks(f, role, regiment.FieldWorks, unlessNone(works.Get(call)), true)
		}},
	}
}

func unlessNone(typed string) string {
	if names.Same(typed, "none") {
		return ""
	}
	return typed
}
