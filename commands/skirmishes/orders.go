package skirmishes

import (
	"slices"

	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/skirmish"
)

func actCommand() *slash.Command {
	c := slash.NewOrder("act", "Seal your round: two Simple Actions or one Complex, and a walk", slash.Visitors)
	first := slash.Choice(c, "action", "What to do. Those from strike on are Complex",
		slices.Concat(skirmish.SimpleActions(), skirmish.ComplexActions())...)
	second := slash.Choice(c, "then", "A second Simple Action", skirmish.SimpleActions()...)
	target := c.Text("target", "The enemy, or for first aid the friend (default: the nearest)", slash.SearchLength).
		CompletedBy(completeFighter)
	walk := slash.Choice(c, "walk", "A move that costs no action, made first", skirmish.Walks()...)
	unit := turns.OwnUnitOption(c, "Who acts (default: your only fighter)")
	weapon := c.Text("weapon", "The weapon to draw or, in set-up, to begin with", slash.NameLength)
	rounds := c.Number("rounds", "The rounds in a burst (default: the most)", 2, 50)
	wait := c.Flag("wait", "Act after everyone else, at +2 to attacks")
	edge := c.Flag("edge", "Spend a point of Edge on your first failed roll of the round")
	return c.Does(turns.InSkirmish(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := b.Commanded(call, unit.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		plan := skirmish.Plan{Walk: walk.Get(call), Rounds: rounds.Get(call), Wait: wait.Get(call), Edge: edge.Get(call)}
		plan.Actions = slices.DeleteFunc([]skirmish.Action{first.Get(call), second.Get(call)}, func(a skirmish.Action) bool { return a == "" })
		if target.Given(call) {
			found, err := b.Index(battle.Roles()...).Find(target.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			plan.Target = found.Tag
		}
		if weapon.Given(call) {
			gear, err := gameOf(b.Battle).Fighters[u.Tag].Sheet.FindWeapon(weapon.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			plan.Weapon = gear.Name
		}
		instruction, err := complete(b.Battle, u, plan)
		if err != nil {
			return slash.Reply{}, err
		}
		return b.Seal(call, battle.NewOrder(u.Tag, instruction))
	}))
}

// complete reads what a typed plan leaves unsaid: a weapon that is named and not in hand is drawn first.
func complete(view *battle.Battle, u *battle.Unit, plan skirmish.Plan) (battle.Instruction, error) {
	switch draws := plan.Weapon != "" && plan.Weapon != gameOf(view).Fighters[u.Tag].Hand; {
	case view.Step.Name == battle.SetUp && plan.Weapon != "":
		return skirmish.Wield{Weapon: plan.Weapon}, nil
	case draws && !slices.Contains(plan.Actions, skirmish.Draw):
		plan.Actions = slices.Insert(plan.Actions, 0, skirmish.Draw)
	case len(plan.Actions) == 0 && plan.Target != "":
		return nil, rules.Refuse("Say what to do about %s, with action:.", plan.Target)
	}
	return plan, nil
}

func completeFighter(call *slash.Call, typed string) ([]string, error) {
	b, err := turns.BattleHere(call)
	if err != nil {
		return nil, err
	}
	return b.Index(battle.Roles()...).Suggest(typed, slash.MaxSuggestions), nil
}

func standingCommand() *slash.Command {
	c := slash.NewOrder("standing", "What your fighters do in a round in which you say nothing", slash.Visitors)
	aim := slash.Choice(c, "stance", "Fight (the default, which flees when seriously wounded), fight on, lie low or flee",
		skirmish.Purposes()...).Required()
	unit := turns.OwnUnitOption(c, "One fighter (default: all of yours)")
	speaksFor := turns.SideOption(c)
	return c.Does(turns.InSkirmish(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		tag, err := b.OptionalUnit(call, unit)
		if err != nil {
			return slash.Reply{}, err
		}
		return b.StandFor(call, tag, speaksFor, skirmish.Stance{Aim: aim.Get(call)})
	}))
}
