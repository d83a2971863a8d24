package commands

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/nomap"
	"adjutant/rules/regiment"
)

func orderHideCommand() *Command {
	c := newOrder("hide", "In set-up: start a unit hidden", visitors)
	place := c.text("hex", "Where it hides", searchLength).required()
	unit := ownUnitOption(c, "Which unit, if you have several")
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		u, err := f.commanded(o, unit.get(o))
		if err != nil {
			return Reply{}, err
		}
		if err := f.Setup().Hide(u, place.get(o)); err != nil {
			return Reply{}, err
		}
		return f.confide(o, u.Side, say(plain("%s starts hidden at %s.", u, u.Hidden)))
	}))
}

func orderMinesCommand() *Command {
	return markCommand("mines", "In set-up: lay standard 10-point minefields", regiment.Minefields)
}

func orderPreplotCommand() *Command {
	return markCommand("preplot", "In set-up: pre-plot hexes for artillery", regiment.PrePlots)
}

func markCommand(name, summary string, kind regiment.Ability) *Command {
	c := newOrder(name, summary, visitors)
	hexes := c.text("hexes", "Where, with commas between", writtenLength)
	afresh := c.flag("clear", "First take up those already placed")
	side := sideOption(c)
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		role, err := f.ableSide(o, side, kind)
		if err != nil {
			return Reply{}, err
		}
		if !hexes.given(o) && !afresh.get(o) {
			return Reply{}, rules.Refuse("Say where, with hexes:, such as hexes:0712, 0813.")
		}
		line, err := f.mark(role, kind, hexes.get(o), afresh.get(o))
		if err != nil {
			return Reply{}, err
		}
		return f.confide(o, role, say(line))
	}))
}

// ableSide settles the side. For one who speaks for both, it is the side that has the ability.
func (f *fight) ableSide(o *order, side option[battle.Role], ability regiment.Ability) (battle.Role, error) {
	sides := f.SidesOf(o.viewer)
	for _, role := range sides {
		if !side.given(o) && f.Regiments().Can(role, ability) && !f.Regiments().Can(role.Opponent(), ability) {
			return role, nil
		}
	}
	return f.Staff().SideFor(o.viewer, side.get(o))
}

func (f *fight) mark(role battle.Role, kind regiment.Ability, typed string, afresh bool) (Text, error) {
	if afresh {
		if err := f.Setup().Lift(role, kind); err != nil {
			return nil, err
		}
	}
	if err := f.Setup().Lay(role, kind, hex.Places(typed)); err != nil {
		return nil, err
	}
	places := f.Side(role).Places(kind)
	line := plain("%d of %s placed", len(places), rules.Count(f.Regiments().Allowance(role, kind), battle.MarkNoun(kind)))
	if len(places) > 0 {
		line = line.plain(": %s", rules.AllOf(places))
	}
	return line.plain("."), nil
}

func orderOffMapCommand() *Command {
	const mostHalfHexes, mostMP, lastTurn = 999, 40, 9999
	c := newOrder("offmap", "Write the orders by which a unit leaves the map this turn, and comes back", visitors)
	exit := c.text("exit", "The hex where it leaves", searchLength).required()
	entry := c.text("entry", "The hex where it re-enters", searchLength).required()
	unit := ownUnitOption(c, "Which unit, if you have several")
	halfHexes := c.number("half-hexes", "With no map: how many lie along the edge between the two", 1, mostHalfHexes)
	mp := c.number("mp", "With no map: its Running MP, if not its design's", 1, mostMP)
	returns := c.number("return", "The turn in whose End Phase it re-enters (default: the earliest)", 1, lastTurn)
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		u, err := f.commanded(o, unit.get(o))
		if err != nil {
			return Reply{}, err
		}
		err = f.Trips().WriteTrip(u, battle.Trip{
			Exit: battle.Place(exit.get(o)), Entry: battle.Place(entry.get(o)),
			HalfHexes: halfHexes.get(o), MP: mp.get(o), Returns: returns.get(o),
		})
		if err != nil {
			return Reply{}, err
		}
		reply := say(bold("Sealed:").plain(" %s %s.", u, u.Trip),
			plain("It can be back in turn %d's End Phase at the earliest. The enemy reads these orders when it returns.", u.Trip.Earliest()))
		if u.Sheet != nil && fielded.Of(u).Came.StandIn && !mp.given(o) {
			reply.Footer = "That MP is a stand-in design's, since the unit's own is not in the library."
		}
		return f.confide(o, u.Side, reply)
	}))
}

func orderCommitCommand() *Command {
	c := newOrder("commit", "Bring reserves on at the start of the next turn", visitors)
	units := c.text("units", "Their tags (default: all in reserve)", listLength)
	side := sideOption(c)
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		role, err := f.ableSide(o, side, regiment.Reserves)
		if err != nil {
			return Reply{}, err
		}
		called, err := f.FindUnitsAmong(f.Reserves(role), units.get(o), role)
		if err != nil {
			return Reply{}, err
		}
		if called, err = f.Trips().CallReserves(role, called); err != nil {
			return Reply{}, err
		}
		return f.confide(o, role, say(plain("Entering at the start of turn %d, before initiative: %s.", f.Turn+1, rules.AllOf(battle.Tags(called)))))
	}))
}

func orderRevealCommand() *Command {
	c := newOrder("reveal", "Show everyone a hidden unit, minefield or pre-plot of yours, as it was sealed", visitors)
	what := c.text("what", "The unit's tag, or the hex", searchLength).required()
	side := sideOption(c)
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		role, err := f.Staff().SideFor(o.viewer, side.get(o))
		if err != nil {
			return Reply{}, err
		}
		var report battle.Report
		secret := what.get(o)
		if at, err := hex.ParseCoord(secret); err == nil && gameOf(f.Battle) != nil {
			secret = at.String()
		}
		if err := f.Orders().Disclose(role, secret, &report); err != nil {
			return Reply{}, err
		}
		return f.publish(o, &report), f.log(o, "%s reveals a secret", f.Side(role).Name)
	}))
}

func orderEdgeCommand() *Command {
	c := newOrder("edge", "With no map: spend a unit's point of Edge on a roll that affects it", visitors)
	unit := ownUnitOption(c, "Which unit, if you have several")
	roll := c.text("roll", "Which roll is made again", reasonLength)
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		u, err := f.commanded(o, unit.get(o))
		if err != nil {
			return Reply{}, err
		}
		if f.Field.Name() != nomap.Name {
			return Reply{}, rules.Refuse("In this battle the bot rolls the dice, and spends Edge as it resolves them.")
		}
		var report battle.Report
		f.Reveal(u, &report)
		if !f.SpendEdge(u, roll.get(o), &report) {
			return Reply{}, rules.Refuse("%s has no Edge to spend.", u)
		}
		return f.publish(o, &report), f.log(o, "%s spends Edge", u.Tag)
	}))
}
