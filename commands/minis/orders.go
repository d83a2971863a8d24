package minis

import (
	"cmp"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/minis"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

const inchesLength = 12

// inchesInput is an option for a distance, which is text because it may have a fraction.
type inchesInput struct{ slash.Input[string] }

func inchesOption(c *slash.Command, name, summary string) inchesInput {
	return inchesInput{c.Text(name, summary, inchesLength)}
}

// into reads the distance, which is 0 if the option was left out.
func (in inchesInput) into(call *slash.Call, d *minis.Distance) (err error) {
	*d, err = table.ParseDistance(in.Get(call))
	return err
}

func sideOption(c *slash.Command) func(*slash.Call) combat.Side {
	side := slash.Choice(c, "side", "The side struck (default: front)", "front", "left", "right", "rear")
	return func(call *slash.Call) combat.Side { return options.AttackWord[combat.Side](side.Get(call), "front") }
}

// lineOptions declares what every shot measures, and gives the way to read it.
func lineOptions(c *slash.Command, rangeRequired bool) func(*slash.Call) (minis.Line, error) {
	distance := inchesOption(c, "range", "Inches to the target")
	distance.Option.Required = rangeRequired
	cover := slash.Choice(c, "cover", "The target's cover against this shot", minis.Covers()...)
	light, heavy := inchesOption(c, "light-woods", "Inches of them on the way"), inchesOption(c, "heavy-woods", "Inches of them on the way")
	modifier := c.Number("modifier", "Anything else that adds to the number", -20, 20)
	return func(call *slash.Call) (l minis.Line, err error) {
		l.Cover, l.Modifier = cover.Get(call), modifier.Get(call)
		err = cmp.Or(distance.into(call, &l.Range), light.into(call, &l.LightWoods), heavy.into(call, &l.HeavyWoods))
		switch {
		case err != nil:
		case !distance.Given(call):
			err = rules.Refuse("Measure the shot, and give its inches as range:.")
		case l.LightWoods+l.HeavyWoods > l.Range:
			err = rules.Refuse("There cannot be more woods on the way than the range, %s.", l.Range)
		}
		return l, err
	}
}

// orderReader reads the options of an order, once its unit is known.
type orderReader func(*battle.Unit) (battle.Instruction, error)

func seal(call *slash.Call, here *turns.Battle, who slash.Input[string], instruction orderReader) (slash.Reply, error) {
	if err := here.Running(); err != nil {
		return slash.Reply{}, err
	}
	u, err := here.Commanded(call, who.Get(call))
	if err != nil {
		return slash.Reply{}, err
	}
	given, err := instruction(u)
	if err != nil {
		return slash.Reply{}, err
	}
	return here.Seal(call, battle.NewOrder(u.Tag, given))
}

func moveCommand() *slash.Command {
	c := slash.NewOrder("move", "Move a unit or, in set-up, say how it starts. With no to: or path: it stays", slash.Visitors)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	onMap := declareMapMove(c)
	path := c.Text("path", "With no map: 8, left, 4 rubble, wall, over 3, enter Mill, up 1, leave, mount B1, dismount, exit",
		options.ListLength)
	cover := slash.Choice(c, "cover", "Its cover at the end", minis.Covers()...)
	mode := slash.Choice(c, "mode", "For a vehicle, run is flank (default: the slowest that will do)", combat.Walk, combat.Run, combat.Jump)
	deep := c.Flag("deep", "It keeps back from the edge of its building or woods")
	spread := inchesOption(c, "spread", "Inches from the squad leader to the farthest figure (at first 6)")
	leader := inchesOption(c, "from-leader", "Inches to the platoon leader")
	unseen := c.Flag("unseen", "A broken squad ends out of every enemy's sight")
	still := c.Text("still", "Figures that stay put while the rest move, and so shoot twice: 6 7", slash.SearchLength)
	return c.Does(turns.InBattleOf(func(call *slash.Call, here *turns.Battle, game *minis.Game) (slash.Reply, error) {
		return seal(call, here, who, func(u *battle.Unit) (_ battle.Instruction, err error) {
			m := minis.Move{Cover: cover.Get(call), Mode: mode.Get(call), Deep: deep.Get(call), Unseen: unseen.Get(call)}
			if err := spread.into(call, &m.Spread); err != nil {
				return nil, err
			}
			if game.OnMap() {
				return onMap.order(call, here, u, m)
			}
			if err := refuseOptions(call, needsMap, "to", "floor", "facing", "intent", "keep", "target"); err != nil {
				return nil, err
			}
			var badStill error
			m.Path, err = minis.ParsePath(path.Get(call))
			m.Still, badStill = game.ReadFigures(here.Battle, u.Tag, still.Get(call))
			err = cmp.Or(err, badStill, leader.into(call, &m.FromLeader))
			return m, err
		})
	}))
}

func digCommand() *slash.Command {
	c := slash.NewOrder("dig", "Dig a squad in: at once in set-up, and later in a whole turn", slash.Visitors)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	place := declarePlace(c, "In set-up on a map: where it starts")
	cover := slash.Choice(c, "cover", "In set-up: its cover", minis.Covers()...)
	path := c.Text("path", "In set-up: such as enter Mill, up 1", options.ListLength)
	return c.Does(turns.InBattleOf(func(call *slash.Call, here *turns.Battle, game *minis.Game) (slash.Reply, error) {
		return seal(call, here, who, func(u *battle.Unit) (battle.Instruction, error) {
			if game.OnMap() {
				order, err := place.read(call, here, u, minis.Go{Dig: true}, false)
				return order, cmp.Or(refuseOptions(call, measuredByBot, "cover", "path"), err)
			}
			if !place.facing.Given(call) {
				return nil, rules.Refuse("Say which way it faces, with facing:.")
			}
			legs, err := minis.ParsePath(path.Get(call))
			err = cmp.Or(refuseOptions(call, needsMap, "to", "floor"), err)
			return minis.Move{Dig: place.facing.Get(call), Cover: cover.Get(call), Path: legs}, err
		})
	}))
}

func fireCommand() *slash.Command {
	c := slash.NewOrder("fire", "Fire at a unit or building, with each number previewed", slash.Visitors)
	target := c.Text("target", "An enemy or building; or return, none or unjam", slash.SearchLength).
		Required().CompletedBy(completeTarget)
	line := lineOptions(c, false)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	weapons := c.Text("weapons", "Weapons or figures, by name or number (default: all, up to heat 13)", options.ListLength)
	angle := c.Number("angle", "Degrees between its facing and the target (default: 0)", 0, 180)
	side := sideOption(c)
	obscured := c.Number("obscured", "Percent of a target 'Mech that is hidden", 0, 99)
	seen := c.Text("seen", "The target's figures in sight: 1 3 5-7 (default: all)", slash.SearchLength)
	near := c.Text("near", "For blasts: inches from one target figure to the others", slash.SearchLength)
	added := c.Flag("also", "A further target for these weapons, keeping the first order")
	return c.Does(turns.InBattleOf(func(call *slash.Call, here *turns.Battle, game *minis.Game) (slash.Reply, error) {
		reply, err := seal(call, here, who, func(u *battle.Unit) (battle.Instruction, error) {
			fire, err := findTarget(here, game, u, target.Get(call))
			fire.Added = added.Get(call)
			if err == nil && game.OnMap() {
				declared := refuseOptions(call, measuredByBot,
					"range", "cover", "light-woods", "heavy-woods", "modifier", "angle", "side", "obscured", "seen", "near")
				if fire.Target != "" {
					fire.Weapons, err = game.ReadWeapons(here.Battle, u, weapons.Get(call))
				}
				return fireOnMap(here, fire), cmp.Or(declared, err)
			}
			if err != nil || fire.Target == "" {
				return fire, err
			}
			var badSeen, badNear, badWeapons error
			fire.Line, err = line(call)
			fire.Weapons, badWeapons = game.ReadWeapons(here.Battle, u, weapons.Get(call))
			fire.Angle, fire.Side, fire.Obscured = angle.Get(call), side(call), obscured.Get(call)
			fire.Seen, badSeen = game.ReadFigures(here.Battle, turn.Tag(fire.Target), seen.Get(call))
			fire.Near, badNear = table.ParseDistances(near.Get(call))
			return fire, cmp.Or(err, badSeen, badNear, badWeapons)
		})
		here.Credit(&reply)
		return reply, err
	}))
}

func completeTarget(call *slash.Call, typed string) ([]string, error) {
	here, err := turns.BattleHere(call)
	if err != nil || gameOf(here.Battle) == nil {
		return nil, err
	}
	sides := here.SidesOf(call.Viewer())
	if u, err := here.Staff().Pick(call.Viewer(), call.Request.Options["unit"].Text); err == nil {
		sides = []regiment.Role{u.Side}
	}
	if len(sides) == 0 {
		return nil, nil
	}
	return gameOf(here.Battle).Targets(here.Battle, sides[0]).Suggest(typed, slash.MaxSuggestions), nil
}

func standingCommand() *slash.Command {
	c := slash.NewOrder("standing", "What your units do when you give no order", slash.Visitors)
	drill := slash.Choice(c, "drill", "With none, units return fire", minis.Drills()...)
	aim := slash.Choice(c, "intent", "On a map: how they move (default: hold)", tactics.Aims()...)
	who := turns.OwnUnitOption(c, "One unit (default: all that you command)")
	side := turns.SideOption(c)
	return c.Does(turns.InBattleOf(func(call *slash.Call, here *turns.Battle, game *minis.Game) (slash.Reply, error) {
		tag, err := here.OptionalUnit(call, who)
		switch {
		case err != nil:
			return slash.Reply{}, err
		case !drill.Given(call) && !aim.Given(call):
			return slash.Reply{}, rules.Refuse("Say what they do, with drill: or, on a map, intent:.")
		case game.OnMap():
			return here.StandFor(call, tag, side, drill.Get(call).Stance(aim.Or(call, tactics.Hold)))
		case aim.Given(call):
			return slash.Reply{}, rules.Refuse(needsMap, aim.Name)
		}
		return here.StandFor(call, tag, side, drill.Get(call))
	}))
}

func buildingCommand() *slash.Command {
	const mostCF, deepestBasement = 150, 3
	c := slash.NewOrder("building", "Enter or change a building that can be fired at or broken into", slash.Gamemasters).Public()
	name := c.Text("name", "What orders call it", slash.NameLength).Required()
	class := slash.Choice(c, "class", "How it is built", minis.Constructions()...).Required()
	cf := c.Number("cf", "Its Construction Factor; 0 for rubble", 0, mostCF).Required()
	basement := c.Number("basement", "Levels that a 'Mech falls on entering", 0, deepestBasement)
	return c.Does(turns.InBattleOf(func(call *slash.Call, here *turns.Battle, _ *minis.Game) (slash.Reply, error) {
		built := minis.Building{Name: name.Get(call), Class: class.Get(call), CF: cf.Get(call), Basement: basement.Get(call)}
		return here.Rule(call, minis.BuildingRuling{Building: built}, turns.RulingStyle{})
	}))
}

func harmCommand() *slash.Command {
	const mostDamage = 400
	c := slash.NewOrder("harm", "Deal harm by hand. A squad's losses count for its morale", slash.Gamemasters).Public()
	who := c.Text("unit", "The unit that suffers", slash.SearchLength).Secret().Required().CompletedBy(completeUnitInView)
	cause := slash.Choice(c, "cause", "Artillery and fire add to morale checks",
		combat.ByArtillery, combat.ByFire, combat.ByBlast, combat.ByCollapse, combat.ByMines, combat.ByBlow).Required()
	points := c.Number("points", "Damage in groups of 5, or unarmored figures at random", 1, mostDamage)
	figures := c.Text("figures", "The figures lost, by number", slash.SearchLength)
	side := sideOption(c)
	return c.Does(turns.InBattleOf(func(call *slash.Call, here *turns.Battle, _ *minis.Game) (slash.Reply, error) {
		u, err := unitsInView(call, here).Find(who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		m := minis.Mishap{Cause: cause.Get(call), Points: points.Get(call), Figures: figures.Get(call), Side: side(call)}
		return here.Rule(call, minis.HarmRuling{Unit: u.Tag, Mishap: m}, turns.RulingStyle{Title: "Harm by hand"})
	}))
}
