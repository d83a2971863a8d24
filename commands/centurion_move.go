package commands

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/turn"
)

func centurionVelocity(c *Command, summary string) option[int] {
	return c.number("velocity", summary, 0, centurion.Fastest)
}

func centurionWatch(c *Command) centurionWord[centurion.Watch] {
	return centurionWordOption(c, "watch", "overwatch, sagger or air-defence", centurion.Watches())
}

func centurionDeploy() *Command {
	c := newOrder("deploy", "Set-up: how units begin", visitors)
	unit := centurionUnits(c)
	velocity := centurionVelocity(c, "Default 0")
	with := centurionWith(c, "hidden, light woods, hull-down, TTF…", centurion.Postures(), nil, centurionGiven())
	at := c.text("at", "Where it hides, or flies in from", nameLength)
	aboard := centurionAnyUnit(c, "aboard", "A squad's carrier")
	return c.does(under(func(o *order, f *fight, _ *centurion.Game) (Reply, error) {
		postures, err := with(o)
		carrier, unknown := centurionTag(o, f, aboard)
		if err := cmp.Or(err, unknown); err != nil {
			return Reply{}, err
		}
		return centurionSeal(o, f, unit, centurion.Deploy{Velocity: velocity.get(o), With: postures, At: at.get(o), Aboard: carrier})
	}))
}

func centurionTeam() *Command {
	c := newOrder("team", "With the initiative: choose your team", visitors)
	team := choice(c, "team", "A splits its move and fires first", centurion.Teams()...).required()
	return c.does(under(func(o *order, f *fight, _ *centurion.Game) (Reply, error) {
		chosen := battle.NewOrder("", centurion.Team{Name: team.get(o)})
		if len(f.SidesOf(o.viewer)) > 1 {
			chosen.Side = turn.Side(cmp.Or(f.Initiative.Winner, battle.Attacker))
		}
		return f.seal(o, chosen)
	}))
}

func centurionPlot() *Command {
	c := newOrder("plot", "Plot velocity and watch, or slow in the End Phase", visitors)
	unit := centurionUnits(c)
	velocity := centurionVelocity(c, "The new velocity")
	watch := centurionWatch(c)
	return c.does(under(func(o *order, f *fight, _ *centurion.Game) (Reply, error) {
		watching, err := watch.find(o)
		if err != nil {
			return Reply{}, err
		}
		return centurionSeal(o, f, unit, centurion.Plot{Velocity: centurionNumber(o, velocity), Watch: watching})
	}))
}

func centurionMove() *Command {
	c := newOrder("move", "Move. A vehicle goes straight on for the rest", visitors)
	typed := c.text("path", "6 clear, left, 2 light woods, TTF", listLength)
	unit := centurionUnits(c)
	return c.does(under(func(o *order, f *fight, _ *centurion.Game) (Reply, error) {
		path, err := centurion.ReadPath(typed.get(o))
		if err != nil {
			return Reply{}, err
		}
		return centurionSeal(o, f, unit, centurion.Move{Path: path})
	}))
}

func centurionAct() *Command {
	c := newOrder("act", "Mount, dig, reload, smoke, jam, lay mines and more", visitors)
	deed := centurionWordOption(c, "do", "What to do", centurion.Deeds(""))
	deed.required().completedBy(func(o *order, typed string) ([]string, error) {
		var phase battle.PhaseName
		if f := centurionHere(o); f != nil {
			phase = f.Step.Name
		}
		return centurionSuggest(centurion.Deeds(phase))(o, typed)
	})
	unit := centurionUnits(c)
	target := centurionAnyUnit(c, "target", "The other unit")
	distance := centurionRange(c)
	facing := centurionFacing(c, "The side that smoke covers")
	at := c.text("at", "A place or direction", nameLength)
	return c.does(under(func(o *order, f *fight, _ *centurion.Game) (Reply, error) {
		do, badDeed := deed.find(o)
		other, badTarget := centurionTag(o, f, target)
		side, badFacing := facing(o)
		if err := cmp.Or(badDeed, badTarget, badFacing); err != nil {
			return Reply{}, err
		}
		return centurionSeal(o, f, unit, centurion.Act{Deed: do, Target: other, Range: centurionNumber(o, distance), Facing: side, At: at.get(o)})
	}))
}

func centurionStanding() *Command {
	c := newOrder("standing", "What your units do when you are silent", visitors)
	team := choice(c, "team", "Always take this team", centurion.Teams()...)
	velocity := centurionVelocity(c, "The velocity to make for")
	watch := centurionWatch(c)
	fire := choice(c, "fire", "all also paints and launches (default: guns)", centurion.Engagements()...)
	unit := ownUnitOption(c, "Default: all yours")
	side := sideOption(c)
	return c.does(under(func(o *order, f *fight, _ *centurion.Game) (Reply, error) {
		watching, badWatch := watch.find(o)
		tag, badUnit := f.optionalUnit(o, unit)
		standing := centurion.Standing{Team: team.get(o), Velocity: centurionNumber(o, velocity), Watch: watching, Fire: fire.get(o)}
		if err := cmp.Or(badWatch, badUnit); err != nil {
			return Reply{}, err
		}
		if standing == (centurion.Standing{}) {
			return Reply{}, rules.Refuse("Give team:, velocity:, watch: or fire:. /order standing clear:true takes standing orders back.")
		}
		return f.stand(o, tag, side, standing)
	}))
}
