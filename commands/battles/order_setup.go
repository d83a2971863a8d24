package battles

import (
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/names"
)

func orderSetupCommand() *slash.Command {
	c := slash.NewOrder("setup", "In set-up: the other choices that your briefing gives you", slash.Visitors).Public()
	cede := c.Flag("cede-maps", "Let the enemy choose the maps and your home edge")
	ground := c.Text("map", "The maps that you choose", slash.SearchLength).CompletedBy(completeMaps)
	edge := slash.Choice(c, "edge", "Your home edge", battle.Edges()...)
	enemyEdge := slash.Choice(c, "enemy-edge", "The enemy's home edge", battle.Edges()...)
	allowHidden := c.Flag("allow-hidden", "Whether you agree to the enemy's hidden units")
	command := c.Text("command", "The tag of your command unit", slash.SearchLength)
	reserve := c.Text("reserve", "Tags of the units held off the map, or none", options.ListLength)
	trained := c.Text("trained", "Tags of the infantry that is anti-'Mech trained", options.ListLength)
	works := c.Text("works", "Hexes for all your field works, or none", turns.WrittenLength)
	side := turns.SideOption(c)
	return c.Does(whileOn(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		outcome, err := b.Handle.Abilities().Choose(side.Get(call), battle.SetUpChoices{
			CedeMaps: cede.Get(call), Map: ground.Get(call), Edge: edge.Get(call), EnemyEdge: enemyEdge.Get(call),
			AllowHidden: flagIfGiven(call, allowHidden), Command: command.Get(call),
			Reserve: listIfGiven(call, reserve), Trained: listIfGiven(call, trained), Works: placesIfGiven(call, works),
		})
		if err != nil {
			return slash.Reply{}, err
		}
		if outcome.Audience.Secret() {
			return b.Announce(call, outcome)
		}
		reply, err := b.Publish(call, outcome)
		b.Illustrate(&reply)
		return reply, err
	}))
}

func completeMaps(call *slash.Call, typed string) ([]string, error) {
	return suggestFromRuleSets(call, typed, func(s slash.RuleSet) slash.Completer { return s.Maps })
}

func flagIfGiven(call *slash.Call, flag slash.Input[bool]) *bool {
	if !flag.Given(call) {
		return nil
	}
	return new(flag.Get(call))
}

// listIfGiven gives nil for a list that was left out, and an empty one for "none".
func listIfGiven(call *slash.Call, list slash.Input[string]) *string {
	switch {
	case !list.Given(call):
		return nil
	case names.Same(list.Get(call), "none"):
		return new("")
	}
	return new(list.Get(call))
}

func placesIfGiven(call *slash.Call, option slash.Input[string]) *[]string {
	list := listIfGiven(call, option)
	if list == nil {
		return nil
	}
	return new(hex.Places(*list))
}
