package centurion

import (
	"cmp"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/planned"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

func velocityOption(c *slash.Command, summary string) slash.Input[int] {
	return c.Number("velocity", summary, 0, centurion.Fastest)
}

func watchOption(c *slash.Command) wordInput[centurion.Watch] {
	return wordOption(c, "watch", "overwatch, sagger, air-defence, none", centurion.Watches())
}

func deployCommand() *slash.Command {
	c := slash.NewOrder("deploy", "Set-up: how units begin", slash.Visitors)
	unit := unitsOption(c)
	velocity := velocityOption(c, "Default 0")
	with := withOption(c, "hidden, light woods, hull-down, TTF…", centurion.Postures(), nil, anyGiven())
	at := placeOption(c, "at", "Its place, or where it flies in from")
	aboard := anyUnitOption(c, "aboard", "A squad's carrier")
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, _ *planned.Game) (slash.Reply, error) {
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
	side := turns.SideOption(c)
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, g *planned.Game) (slash.Reply, error) {
		if g.OnMap() { // there it stands from turn to turn
			return b.StandFor(call, "", side, centurion.Team{Name: team.Get(call)})
		}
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
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, _ *planned.Game) (slash.Reply, error) {
		watching, err := watch.find(call)
		if err != nil {
			return slash.Reply{}, err
		}
		return seal(call, b, unit, centurion.Plot{Velocity: optionalNumber(call, velocity), Watch: watching})
	}))
}

func intentOption(c *slash.Command) wordInput[tactics.Aim] {
	return wordOption(c, "intent", "On a map: advance, take cover…", tactics.Aims())
}

func moveCommand() *slash.Command {
	c := slash.NewOrder("move", "Move. A vehicle goes straight on for the rest", slash.Visitors)
	typed := c.Text("path", "6 clear, left, 2 light woods, TTF", options.ListLength)
	unit := unitsOption(c)
	to := placeOption(c, "to", "On a map: a square")
	face := c.Text("face", "On a map, at rest: north, SW…", slash.NameLength)
	intent := intentOption(c)
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, g *planned.Game) (slash.Reply, error) {
		if intent.Given(call) {
			aim, err := intent.find(call)
			if err := cmp.Or(err, needsMap(g, intent.Name), aloneOf(call, intent.Name, typed.Name, to.Name, face.Name)); err != nil {
				return slash.Reply{}, err
			}
			return seal(call, b, unit, tactics.Intent{Aim: aim})
		}
		path, err := centurion.ReadPath(typed.Get(call))
		move := centurion.Move{Path: path, To: to.Get(call)}
		if face.Given(call) {
			heading, unread := table.ParseHeading(face.Get(call))
			move.Face, err = &heading, cmp.Or(err, unread)
		}
		if err != nil {
			return slash.Reply{}, err
		}
		return seal(call, b, unit, move)
	}))
}

func needsMap(g *planned.Game, option string) error {
	if !g.OnMap() {
		return rules.Refuse("%s: is for a battle on one of the bot's tables.", option)
	}
	return nil
}

// aloneOf refuses an option beside any that it takes the place of.
func aloneOf(call *slash.Call, option string, rivals ...string) error {
	if anyGiven(rivals...)(call) {
		return rules.Refuse("%s: takes the place of %s. Give one or the other.", option, rules.AllOf(rivals))
	}
	return nil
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
	at := placeOption(c, "at", "A place or direction")
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, _ *planned.Game) (slash.Reply, error) {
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
	intent := intentOption(c)
	unit := turns.OwnUnitOption(c, "Default: all yours")
	side := turns.SideOption(c)
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, g *planned.Game) (slash.Reply, error) {
		watching, badWatch := watch.find(call)
		tag, badUnit := b.OptionalUnit(call, unit)
		standing := centurion.Standing{
			Team: team.Get(call), Velocity: optionalNumber(call, velocity), Watch: watching, Fire: fire.Get(call),
		}
		aim, badAim := intent.find(call)
		var orders []battle.Instruction
		if standing != (centurion.Standing{}) {
			orders = append(orders, standing)
		}
		if aim != "" {
			orders, badAim = append(orders, tactics.Stance{Aim: aim}), needsMap(g, intent.Name)
		}
		if err := cmp.Or(badWatch, badUnit, badAim); err != nil {
			return slash.Reply{}, err
		}
		if len(orders) == 0 {
			return slash.Reply{}, rules.Refuse(
				"Give team:, velocity:, watch:, fire: or intent:. /order standing clear:true takes standing orders back.")
		}
		return b.StandFor(call, tag, side, orders...)
	}))
}
