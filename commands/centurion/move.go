package centurion

import (
	"cmp"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

func velocityOption(c *slash.Command, summary string) slash.Input[int] {
	return c.Number("velocity", summary, 0, centurion.Fastest)
}

func watchOption(c *slash.Command) wordInput[centurion.Watch] {
	return wordOption(c, "watch", "overwatch, sagger or air-defence", centurion.Watches())
}

func deployCommand() *slash.Command {
	c := slash.NewOrder("deploy", "Set-up: how units begin", slash.Visitors)
	unit := unitsOption(c)
	velocity := velocityOption(c, "Default 0")
	with := withOption(c, "hidden, light woods, hull-down, TTF…", centurion.Postures(), nil, anyGiven())
	at := c.Text("at", "Where it hides, or flies in from", slash.NameLength)
	aboard := anyUnitOption(c, "aboard", "A squad's carrier")
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, _ *centurion.Game) (slash.Reply, error) {
		postures, err := with(call)
		carrier, unknown := tagOf(call, b, aboard)
		if err := cmp.Or(err, unknown); err != nil {
			return slash.Reply{}, err
		}
		return seal(call, b, unit, centurion.Deploy{Velocity: velocity.Get(call), With: postures, At: at.Get(call), Aboard: carrier})
	}))
}

func teamCommand() *slash.Command {
	c := slash.NewOrder("team", "With the initiative: choose your team", slash.Visitors)
	team := slash.Choice(c, "team", "A splits its move and fires first", centurion.Teams()...).Required()
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, _ *centurion.Game) (slash.Reply, error) {
		chosen := battle.NewOrder("", centurion.Team{Name: team.Get(call)})
		if len(b.SidesOf(call.Viewer())) > 1 {
			chosen.Side = turn.Side(cmp.Or(b.Initiative.Winner, regiment.Attacker))
		}
		return b.Seal(call, chosen)
	}))
}

func plotCommand() *slash.Command {
	c := slash.NewOrder("plot", "Plot velocity and watch, or slow in the End Phase", slash.Visitors)
	unit := unitsOption(c)
	velocity := velocityOption(c, "The new velocity")
	watch := watchOption(c)
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, _ *centurion.Game) (slash.Reply, error) {
		watching, err := watch.find(call)
		if err != nil {
			return slash.Reply{}, err
		}
		return seal(call, b, unit, centurion.Plot{Velocity: optionalNumber(call, velocity), Watch: watching})
	}))
}

func moveCommand() *slash.Command {
	c := slash.NewOrder("move", "Move. A vehicle goes straight on for the rest", slash.Visitors)
	typed := c.Text("path", "6 clear, left, 2 light woods, TTF", options.ListLength)
	unit := unitsOption(c)
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, _ *centurion.Game) (slash.Reply, error) {
		path, err := centurion.ReadPath(typed.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return seal(call, b, unit, centurion.Move{Path: path})
	}))
}

func actCommand() *slash.Command {
	c := slash.NewOrder("act", "Mount, dig, reload, smoke, jam, lay mines and more", slash.Visitors)
	deed := wordOption(c, "do", "What to do", centurion.Deeds(""))
	deed.Required().CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		var phase battle.PhaseName
		if b := battleHere(call); b != nil {
			phase = b.Step.Name
		}
		return suggestWords(centurion.Deeds(phase))(call, typed)
	})
	unit := unitsOption(c)
	target := anyUnitOption(c, "target", "The other unit")
	distance := rangeOption(c)
	facing := facingOption(c, "The side that smoke covers")
	at := c.Text("at", "A place or direction", slash.NameLength)
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, _ *centurion.Game) (slash.Reply, error) {
		do, badDeed := deed.find(call)
		other, badTarget := tagOf(call, b, target)
		side, badFacing := facing(call)
		if err := cmp.Or(badDeed, badTarget, badFacing); err != nil {
			return slash.Reply{}, err
		}
		act := centurion.Act{Deed: do, Target: other, Range: optionalNumber(call, distance), Facing: side, At: at.Get(call)}
		return seal(call, b, unit, act)
	}))
}

func standingCommand() *slash.Command {
	c := slash.NewOrder("standing", "What your units do when you are silent", slash.Visitors)
	team := slash.Choice(c, "team", "Always take this team", centurion.Teams()...)
	velocity := velocityOption(c, "The velocity to make for")
	watch := watchOption(c)
	fire := slash.Choice(c, "fire", "all also paints and launches (default: guns)", centurion.Engagements()...)
	unit := turns.OwnUnitOption(c, "Default: all yours")
	side := turns.SideOption(c)
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, _ *centurion.Game) (slash.Reply, error) {
		watching, badWatch := watch.find(call)
		tag, badUnit := b.OptionalUnit(call, unit)
		standing := centurion.Standing{
			Team: team.Get(call), Velocity: optionalNumber(call, velocity), Watch: watching, Fire: fire.Get(call),
		}
		if err := cmp.Or(badWatch, badUnit); err != nil {
			return slash.Reply{}, err
		}
		if standing == (centurion.Standing{}) {
			return slash.Reply{}, rules.Refuse(
				"Give team:, velocity:, watch: or fire:. /order standing clear:true takes standing orders back.")
		}
		return b.StandFor(call, tag, side, standing)
	}))
}
