package minis

import (
	"cmp"

	"adjutant/commands/slash"
	"adjutant/commands/tables"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/minis"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// refuseOptions turns away the first of some options that was given, with a reason in which %s is its name.
func refuseOptions(call *slash.Call, reason string, options ...string) error {
	for _, name := range options {
		if _, given := call.Request.Options[name]; given {
			return rules.Refuse(reason, name)
		}
	}
	return nil
}

const (
	measuredByBot = "On a map the bot measures everything, so leave %s: out."
	needsMap      = "This battle has no map, so leave %s: out, and declare what is on your table."
)

// placeOptions say where a unit goes on a map.
type placeOptions struct {
	to     slash.Input[string]
	floor  slash.Input[int]
	facing slash.Input[minis.Facing]
}

func declarePlace(c *slash.Command, summary string) placeOptions {
	const highestFloor = 6
	complete := func(call *slash.Call, typed string) ([]string, error) {
		here, err := turns.BattleHere(call)
		if err != nil || gameOf(here.Battle) == nil {
			return nil, err
		}
		return tables.SuggestPlaces(gameOf(here.Battle).Layout, typed), nil
	}
	return placeOptions{
		to:     c.Text("to", summary, slash.NameLength).CompletedBy(complete),
		floor:  c.Number("floor", "On a map: the building's floor (default: 1, the ground)", 1, highestFloor),
		facing: slash.Choice(c, "facing", "The way it faces (on a map, by default the nearest enemy)", minis.Facings()...),
	}
}

// read completes an order with its place and its facing.
func (in placeOptions) read(call *slash.Call, here *turns.Battle, u *battle.Unit, order minis.Go, deep bool) (minis.Go, error) {
	if facing := in.facing.Get(call); facing != "" {
		order.Face = new(rules.BuiltIn(table.ParseHeading(string(facing))))
	}
	order.Floor = in.floor.Or(call, 1) - 1
	view := here.SeenBy(u.Side)
	return gameOf(view).Destination(view, view.Unit(u.Tag), order, in.to.Get(call), deep)
}

// fireOnMap gives the order for a target. Unless it names weapons or a building, the bot picks the shots once everyone has moved.
func fireOnMap(here *turns.Battle, fire minis.Fire) battle.Instruction {
	switch {
	case fire.Unjam, fire.Added, len(fire.Weapons.Guns)+len(fire.Weapons.Figures) > 0:
		return fire
	case fire.Target != "" && here.Unit(turn.Tag(fire.Target)) == nil:
		return fire
	}
	return tactics.Engage{Target: turn.Tag(fire.Target), HoldFire: fire.Target == "" && !fire.Return}
}

func strikeCommand() *slash.Command {
	c := slash.NewOrder("strike", "Make a physical attack after the fire, on an enemy within 4 inches", slash.Visitors)
	target := c.Text("target", "An enemy", slash.SearchLength).Required().CompletedBy(completeTarget)
	attack := slash.Choice(c, "attack", "Default: kick", minis.Blows()...)
	who := turns.OwnUnitOption(c, "The 'Mech or vehicle, if you have several")
	side := sideOption(c)
	return c.Does(turns.InBattleOf(func(call *slash.Call, here *turns.Battle, game *minis.Game) (slash.Reply, error) {
		return seal(call, here, who, func(u *battle.Unit) (battle.Instruction, error) {
			fire, err := findTarget(here, game, u, target.Get(call))
			if err == nil && fire.Target == "" {
				err = rules.Refuse("Name the enemy to strike.")
			}
			if game.OnMap() {
				err = cmp.Or(err, refuseOptions(call, measuredByBot, "side"))
			}
			fire.Blow, fire.Side = attack.Or(call, combat.Kick), side(call)
			return fire, err
		})
	}))
}

func findTarget(here *turns.Battle, game *minis.Game, u *battle.Unit, typed string) (minis.Fire, error) {
	if friend, ok := here.Index(u.Side).Exact(typed); ok {
		return minis.Fire{}, rules.Refuse("%s is on your own side.", friend.Tag)
	}
	return game.Targets(here.Battle, u.Side).Find(typed)
}

// mapMove holds the options of /minis move that need a map.
type mapMove struct {
	placeOptions
	intent turns.IntentOptions
	enemy  slash.Input[string]
}

func declareMapMove(c *slash.Command) mapMove {
	return mapMove{
		placeOptions: declarePlace(c, "On a map: F7, F7 NE, a building, mount B1 or exit"),
		intent:       turns.DeclareIntent(c),
		enemy: c.Text("target", "The enemy that the intent is about (default: the nearest)", slash.SearchLength).
			CompletedBy(completeTarget),
	}
}

// order gives the move to a place, or the intent that is asked for.
func (in mapMove) order(call *slash.Call, here *turns.Battle, u *battle.Unit, move minis.Move) (battle.Instruction, error) {
	if _, given := call.Request.Options["path"]; given {
		return nil, rules.Refuse("On a map the bot finds the path. Say where the unit goes, such as to:F7.")
	}
	if err := refuseOptions(call, measuredByBot, "cover", "from-leader", "unseen", "still"); err != nil {
		return nil, err
	}
	var enemy minis.Fire
	if in.enemy.Given(call) {
		found, err := findTarget(here, gameOf(here.Battle), u, in.enemy.Get(call))
		if err != nil {
			return nil, err
		}
		enemy = found
	}
	intent, err := in.intent.Read(call, turn.Tag(enemy.Target), battle.Place(in.to.Get(call)))
	if err != nil || intent.Aim != "" {
		const left = "With an intent the bot sees to the rest, so leave %s: out."
		return intent, cmp.Or(err, refuseOptions(call, left, "facing", "floor", "mode", "deep", "spread"))
	}
	return in.read(call, here, u, minis.Go{Mode: move.Mode, Spread: move.Spread}, move.Deep)
}
