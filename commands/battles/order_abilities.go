package battles

import (
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/nomap"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

func orderHideCommand() *slash.Command {
	c := slash.NewOrder("hide", "In set-up: start a unit hidden", slash.Visitors)
	place := c.Text("hex", "Where it hides", slash.SearchLength).Required()
	unit := turns.OwnUnitOption(c, "Which unit, if you have several")
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		u, err := f.Commanded(call, unit.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := f.Setup().Hide(u, place.Get(call)); err != nil {
			return slash.Reply{}, err
		}
		return f.RecordForSide(call, u.Side, slash.Say(words.Plain("%s starts hidden at %s.", u, u.Hidden)))
	}))
}

func orderMinesCommand() *slash.Command {
	return markCommand("mines", "In set-up: lay standard 10-point minefields", regiment.Minefields)
}

func orderPreplotCommand() *slash.Command {
	return markCommand("preplot", "In set-up: pre-plot hexes for artillery", regiment.PrePlots)
}

func markCommand(name, summary string, kind regiment.Ability) *slash.Command {
	c := slash.NewOrder(name, summary, slash.Visitors)
	hexes := c.Text("hexes", "Where, with commas between", turns.WrittenLength)
	afresh := c.Flag("clear", "First take up those already placed")
	side := turns.SideOption(c)
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		role, err := ableSide(f, call, side, kind)
		if err != nil {
			return slash.Reply{}, err
		}
		if !hexes.Given(call) && !afresh.Get(call) {
			return slash.Reply{}, rules.Refuse("Say where, with hexes:, such as hexes:0712, 0813.")
		}
		line, err := placeMarks(f, role, kind, hexes.Get(call), afresh.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return f.RecordForSide(call, role, slash.Say(line))
	}))
}

// ableSide settles the side. For one who speaks for both, it is the side that has the ability.
func ableSide(f *turns.Battle, call *slash.Call, side slash.Input[battle.Role], ability regiment.Ability) (battle.Role, error) {
	sides := f.SidesOf(call.Viewer)
	for _, role := range sides {
		if !side.Given(call) && f.Regiments().Can(role, ability) && !f.Regiments().Can(role.Opponent(), ability) {
			return role, nil
		}
	}
	return f.Staff().SideFor(call.Viewer, side.Get(call))
}

func placeMarks(f *turns.Battle, role battle.Role, kind regiment.Ability, typed string, afresh bool) (words.Text, error) {
	if afresh {
		if err := f.Setup().Lift(role, kind); err != nil {
			return nil, err
		}
	}
	if err := f.Setup().Lay(role, kind, hex.Places(typed)); err != nil {
		return nil, err
	}
	places := f.Side(role).Places(kind)
	line := words.Plain("%d of %s placed", len(places), rules.Count(f.Regiments().Allowance(role, kind), battle.MarkNoun(kind)))
	if len(places) > 0 {
		line = line.Plain(": %s", rules.AllOf(places))
	}
	return line.Plain("."), nil
}

func orderOffMapCommand() *slash.Command {
	const mostHalfHexes, mostMP, lastTurn = 999, 40, 9999
	c := slash.NewOrder("offmap", "Write the orders by which a unit leaves the map this turn, and comes back", slash.Visitors)
	exit := c.Text("exit", "The hex where it leaves", slash.SearchLength).Required()
	entry := c.Text("entry", "The hex where it re-enters", slash.SearchLength).Required()
	unit := turns.OwnUnitOption(c, "Which unit, if you have several")
	halfHexes := c.Number("half-hexes", "With no map: how many lie along the edge between the two", 1, mostHalfHexes)
	mp := c.Number("mp", "With no map: its Running MP, if not its design's", 1, mostMP)
	returns := c.Number("return", "The turn in whose End Phase it re-enters (default: the earliest)", 1, lastTurn)
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		u, err := f.Commanded(call, unit.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		err = f.Trips().WriteTrip(u, battle.Trip{
			Exit: battle.Place(exit.Get(call)), Entry: battle.Place(entry.Get(call)),
			HalfHexes: halfHexes.Get(call), MP: mp.Get(call), Returns: returns.Get(call),
		})
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(words.Bold("Sealed:").Plain(" %s %s.", u, u.Trip),
			words.Plain("It can be back in turn %d's End Phase at the earliest. The enemy reads these orders when it returns.", u.Trip.Earliest()))
		if u.Sheet != nil && fielded.Of(u).Came.StandIn && !mp.Given(call) {
			reply.Footer = "That MP is a stand-in design's, since the unit's own is not in the library."
		}
		return f.RecordForSide(call, u.Side, reply)
	}))
}

func orderCommitCommand() *slash.Command {
	c := slash.NewOrder("commit", "Bring reserves on at the start of the next turn", slash.Visitors)
	units := c.Text("units", "Their tags (default: all in reserve)", options.ListLength)
	side := turns.SideOption(c)
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		role, err := ableSide(f, call, side, regiment.Reserves)
		if err != nil {
			return slash.Reply{}, err
		}
		called, err := f.FindUnitsAmong(f.Reserves(role), units.Get(call), role)
		if err != nil {
			return slash.Reply{}, err
		}
		if called, err = f.Trips().CallReserves(role, called); err != nil {
			return slash.Reply{}, err
		}
		return f.RecordForSide(call, role, slash.Say(words.Plain("Entering at the start of turn %d, before initiative: %s.", f.Turn+1, rules.AllOf(battle.Tags(called)))))
	}))
}

func orderRevealCommand() *slash.Command {
	c := slash.NewOrder("reveal", "Show everyone a hidden unit, minefield or pre-plot of yours, as it was sealed", slash.Visitors).Public()
	what := c.Text("what", "The unit's tag, or the hex", slash.SearchLength).Required()
	side := turns.SideOption(c)
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		role, err := f.Staff().SideFor(call.Viewer, side.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		var report battle.Report
		secret := what.Get(call)
		if at, err := hex.ParseCoord(secret); err == nil && turns.GameOf(f.Battle) != nil {
			secret = at.String()
		}
		if err := f.Orders().Disclose(role, secret, &report); err != nil {
			return slash.Reply{}, err
		}
		return f.Publish(call, &report), f.Log(call, "%s reveals a secret", f.Side(role).Name)
	}))
}

func orderEdgeCommand() *slash.Command {
	c := slash.NewOrder("edge", "With no map: spend a unit's point of Edge on a roll that affects it", slash.Visitors).Public()
	unit := turns.OwnUnitOption(c, "Which unit, if you have several")
	roll := c.Text("roll", "Which roll is made again", slash.ReasonLength)
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		u, err := f.Commanded(call, unit.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if f.Field.Name() != nomap.Name {
			return slash.Reply{}, rules.Refuse("In this battle the bot rolls the dice, and spends Edge as it resolves them.")
		}
		var report battle.Report
		f.Reveal(u, &report)
		if !f.SpendEdge(u, roll.Get(call), &report) {
			return slash.Reply{}, rules.Refuse("%s has no Edge to spend.", u)
		}
		return f.Publish(call, &report), f.Log(call, "%s spends Edge", u.Tag)
	}))
}
