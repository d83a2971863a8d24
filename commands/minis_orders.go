package commands

import (
	"cmp"
	"errors"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/minis"
)

const inchesLength = 12

// minisInches is an option for a distance, which is text because it may have a fraction.
type minisInches struct{ option[string] }

func (c *Command) inches(name, summary string) minisInches {
	return minisInches{c.text(name, summary, inchesLength)}
}

// into reads the distance, which is 0 if the option was left out.
func (in minisInches) into(o *order, d *minis.Distance) (err error) {
	*d, err = minis.ParseDistance(in.get(o))
	return err
}

func minisSide(c *Command) func(*order) combat.Side {
	side := choice(c, "side", "The side struck (default: front)", "front", "left", "right", "rear")
	return func(o *order) combat.Side { return attackWord[combat.Side](side.get(o), "front") }
}

// minisLineOptions declares what every shot measures, and gives the way to read it.
func minisLineOptions(c *Command, rangeRequired bool) func(*order) (minis.Line, error) {
	distance := c.inches("range", "Inches to the target")
	distance.Required = rangeRequired
	cover := choice(c, "cover", "The target's cover against this shot", minis.Covers()...)
	light, heavy := c.inches("light-woods", "Inches of them on the way"), c.inches("heavy-woods", "Inches of them on the way")
	modifier := c.number("modifier", "Anything else that adds to the number", -20, 20)
	return func(o *order) (l minis.Line, err error) {
		l.Cover, l.Modifier = cover.get(o), modifier.get(o)
		err = cmp.Or(distance.into(o, &l.Range), light.into(o, &l.LightWoods), heavy.into(o, &l.HeavyWoods))
		switch {
		case err != nil:
		case !distance.given(o):
			err = rules.Refuse("Measure the shot, and give its inches as range:.")
		case l.LightWoods+l.HeavyWoods > l.Range:
			err = rules.Refuse("There cannot be more woods on the way than the range, %s.", l.Range)
		}
		return l, err
	}
}

func minisSeal(o *order, f *fight, who option[string], instruction func(*battle.Unit) (battle.Instruction, error)) (Reply, error) {
	if err := f.Running(); err != nil {
		return Reply{}, err
	}
	u, err := f.commanded(o, who.get(o))
	if err != nil {
		return Reply{}, err
	}
	given, err := instruction(u)
	if err != nil {
		return Reply{}, err
	}
	return f.seal(o, battle.NewOrder(u.Tag, given))
}

func minisMove() *Command {
	c := newOrder("move", "Move a unit or, in set-up, say how it starts. With no path it stays", visitors)
	who := ownUnitOption(c, onlyUnit)
	path := c.text("path", "Such as: 8, left, 4 rubble, wall, over 3, enter Mill, up 1, leave, mount B1, dismount, exit", listLength)
	cover := choice(c, "cover", "Its cover at the end", minis.Covers()...)
	mode := choice(c, "mode", "For a vehicle, run is flank (default: the slowest that will do)", combat.Walk, combat.Run, combat.Jump)
	deep := c.flag("deep", "It keeps back from the edge of its building or woods")
	spread := c.inches("spread", "Inches from the squad leader to the farthest figure (at first 6)")
	leader := c.inches("from-leader", "Inches to the platoon leader")
	unseen := c.flag("unseen", "A broken squad ends out of every enemy's sight")
	still := c.text("still", "Figures that stay put while the rest move, and so shoot twice: 6 7", searchLength)
	return c.does(under(func(o *order, f *fight, _ *minis.Game) (Reply, error) {
		return minisSeal(o, f, who, func(*battle.Unit) (_ battle.Instruction, err error) {
			m := minis.Move{Cover: cover.get(o), Mode: mode.get(o), Deep: deep.get(o), Unseen: unseen.get(o)}
			var badStill error
			m.Path, err = minis.ParsePath(path.get(o))
			m.Still, badStill = minis.ParseFigures(still.get(o))
			err = cmp.Or(err, badStill, spread.into(o, &m.Spread), leader.into(o, &m.FromLeader))
			return m, err
		})
	}))
}

func minisDig() *Command {
	c := newOrder("dig", "Dig a squad in: at once in set-up, and later in a whole turn", visitors)
	facing := choice(c, "facing", "The way it faces", minis.Facings()...).required()
	who := ownUnitOption(c, onlyUnit)
	cover := choice(c, "cover", "In set-up: its cover", minis.Covers()...)
	path := c.text("path", "In set-up: such as enter Mill, up 1", listLength)
	return c.does(under(func(o *order, f *fight, _ *minis.Game) (Reply, error) {
		return minisSeal(o, f, who, func(*battle.Unit) (battle.Instruction, error) {
			legs, err := minis.ParsePath(path.get(o))
			return minis.Move{Dig: facing.get(o), Cover: cover.get(o), Path: legs}, err
		})
	}))
}

func minisFire() *Command {
	c := newOrder("fire", "Fire at a unit or building, with each number previewed", visitors)
	target := c.text("target", "An enemy or building; or return, none or unjam", searchLength).required().completedBy(minisCompleteTarget)
	line := minisLineOptions(c, false)
	who := ownUnitOption(c, onlyUnit)
	weapons := c.text("weapons", "Weapons or figures, by name or number (default: all, up to heat 13)", listLength)
	angle := c.number("angle", "Degrees between its facing and the target (default: 0)", 0, 180)
	side := minisSide(c)
	obscured := c.number("obscured", "Percent of a target 'Mech that is hidden", 0, 99)
	seen := c.text("seen", "The target's figures in sight: 1 3 5-7 (default: all)", searchLength)
	near := c.text("near", "For blasts: inches from one target figure to the others", searchLength)
	added := c.flag("also", "A further target for these weapons, keeping the first order")
	return c.does(under(func(o *order, f *fight, game *minis.Game) (Reply, error) {
		reply, err := minisSeal(o, f, who, func(u *battle.Unit) (battle.Instruction, error) {
			if friend, ok := f.Index(u.Side).Exact(target.get(o)); ok {
				return nil, rules.Refuse("%s is on your own side.", friend.Tag)
			}
			fire, err := game.Targets(f.Battle, u.Side).Find(target.get(o))
			if fire.Added = added.get(o); err != nil || fire.Target == "" {
				return fire, err
			}
			var badSeen, badNear error
			fire.Line, err = line(o)
			fire.Weapons, fire.Angle, fire.Side, fire.Obscured = weapons.get(o), angle.get(o), side(o), obscured.get(o)
			fire.Seen, badSeen = minis.ParseFigures(seen.get(o))
			fire.Near, badNear = minis.ParseDistances(near.get(o))
			return fire, cmp.Or(err, badSeen, badNear)
		})
		f.credit(&reply)
		return reply, err
	}))
}

func minisCompleteTarget(o *order, typed string) ([]string, error) {
	f, err := fightHere(o)
	if err != nil || minisGame(f.Battle) == nil {
		return nil, err
	}
	sides := f.SidesOf(o.viewer)
	if u, err := f.Staff().Pick(o.viewer, o.request.Options["unit"].Text); err == nil {
		sides = []battle.Role{u.Side}
	}
	if len(sides) == 0 {
		return nil, nil
	}
	return minisGame(f.Battle).Targets(f.Battle, sides[0]).Suggest(typed, maxSuggestions), nil
}

func minisStanding() *Command {
	c := newOrder("standing", "What your units do when you give no order", visitors)
	drill := choice(c, "drill", "With none, units return fire", minis.Drills()...).required()
	who := ownUnitOption(c, "One unit (default: all that you command)")
	side := sideOption(c)
	return c.does(under(func(o *order, f *fight, _ *minis.Game) (Reply, error) {
		tag, err := f.optionalUnit(o, who)
		if err != nil {
			return Reply{}, err
		}
		return f.stand(o, tag, side, drill.get(o))
	}))
}

func minisBuilding() *Command {
	const mostCF, deepestBasement = 150, 3
	c := newOrder("building", "Enter or change a building that can be fired at or broken into", gamemasters)
	name := c.text("name", "What orders call it", nameLength).required()
	class := choice(c, "class", "How it is built", minis.Constructions()...).required()
	cf := c.number("cf", "Its Construction Factor; 0 for rubble", 0, mostCF).required()
	basement := c.number("basement", "Levels that a 'Mech falls on entering", 0, deepestBasement)
	return c.does(under(func(o *order, f *fight, game *minis.Game) (Reply, error) {
		built := minis.Building{Name: name.get(o), Class: class.get(o), CF: cf.get(o), Basement: basement.get(o)}
		report, err := f.Umpire().ByHand(f.moment(o), func(r *battle.Report) error { return game.Build(f.Battle, built, r) })
		if err != nil {
			return Reply{}, err
		}
		return f.announce(o, f.publish(o, report))
	}))
}

func minisHarm() *Command {
	const mostDamage = 400
	c := newOrder("harm", "Deal harm by hand. A squad's losses count for its morale", gamemasters)
	who := c.text("unit", "The unit that suffers", searchLength).secret().required().completedBy(minisCompleteKnown)
	cause := choice(c, "cause", "Artillery and fire add to morale checks", "artillery", "fire", "a-blast", "a-collapse", "mines", "a-blow").required()
	points := c.number("points", "Damage in groups of 5, or unarmored figures at random", 1, mostDamage)
	figures := c.text("figures", "The figures lost, by number", searchLength)
	side := minisSide(c)
	return c.does(under(func(o *order, f *fight, game *minis.Game) (Reply, error) {
		u, err := minisKnown(o, f).Find(who.get(o))
		if err != nil {
			return Reply{}, err
		}
		m := minis.Mishap{Cause: combat.Cause(cause.get(o)), Points: points.get(o), Figures: figures.get(o), Side: side(o)}
		m.Stress = minis.Stress{Artillery: m.Cause == combat.ByArtillery, Fire: m.Cause == combat.ByFire}
		report, err := f.Umpire().ByHand(f.moment(o), func(r *battle.Report) error { return game.Inflict(f.Battle, u, m, o.dice(), r) })
		if err != nil {
			return Reply{}, err
		}
		reply := f.publish(o, report)
		reply.Title = "Harm by hand"
		if f.Result != nil {
			f.summon(o, &reply)
		}
		return reply, errors.Join(f.log(o, "Harm by hand: %s", m.Cause), f.closeIfReady(o))
	}))
}
