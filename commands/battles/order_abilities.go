package battles

import (
	"adjutant/commands/game/referee"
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
	return c.Does(whileOn(announced(func(call *slash.Call, b *turns.Battle) (referee.Outcome, error) {
		u, err := b.Commanded(call, unit.Get(call))
		if err != nil {
			return referee.Outcome{}, err
		}
		return b.Handle.Abilities().Hide(u.Tag, place.Get(call))
	})))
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
	return c.Does(whileOn(announced(func(call *slash.Call, b *turns.Battle) (referee.Outcome, error) {
		role, err := ableSide(call, b, side, kind)
		if err != nil {
			return referee.Outcome{}, err
		}
		if !hexes.Given(call) && !afresh.Get(call) {
			return referee.Outcome{}, rules.Refuse("Say where, with hexes:, such as hexes:0712, 0813.")
		}
		return b.Handle.Abilities().PlaceMarks(role, kind, hex.Places(hexes.Get(call)), afresh.Get(call))
	})))
}

// ableSide settles the side. For one who speaks for both, it is the side that has the ability.
func ableSide(call *slash.Call, b *turns.Battle, side slash.Input[regiment.Role], ability regiment.Ability) (regiment.Role, error) {
	sides := b.SidesOf(call.Viewer())
	for _, role := range sides {
		if !side.Given(call) && b.Regiments().Can(role, ability) && !b.Regiments().Can(role.Opponent(), ability) {
			return role, nil
		}
	}
	return b.Staff().SideFor(call.Viewer(), side.Get(call))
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
	return c.Does(whileOn(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := b.Commanded(call, unit.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		outcome, err := b.Handle.Abilities().WriteTrip(u.Tag, battle.Trip{
			Exit: battle.Place(exit.Get(call)), Entry: battle.Place(entry.Get(call)),
			HalfHexes: halfHexes.Get(call), MP: mp.Get(call), Returns: returns.Get(call),
		})
		if err != nil {
			return slash.Reply{}, err
		}
		sealed, _ := rules.FactOf[battle.TripSealed](outcome.Lines[0])
		reply, err := b.Announce(call, outcome)
		reply.Add(words.Plain("It can be back in turn %d's End Phase at the earliest. The enemy reads these orders when it returns.",
			sealed.Trip.Earliest()))
		if u.Sheet != nil && fielded.Of(u).Came.StandIn && !mp.Given(call) {
			reply.Footer = "That MP is a stand-in design's, since the unit's own is not in the library."
		}
		return reply, err
	}))
}

func orderCommitCommand() *slash.Command {
	c := slash.NewOrder("commit", "Bring reserves on at the start of the next turn", slash.Visitors)
	units := c.Text("units", "Their tags (default: all in reserve)", options.ListLength)
	side := turns.SideOption(c)
	return c.Does(whileOn(announced(func(call *slash.Call, b *turns.Battle) (referee.Outcome, error) {
		role, err := ableSide(call, b, side, regiment.Reserves)
		if err != nil {
			return referee.Outcome{}, err
		}
		return b.Handle.Abilities().CallReserves(role, units.Get(call))
	})))
}

func orderRevealCommand() *slash.Command {
	c := slash.NewOrder("reveal", "Show everyone a hidden unit, minefield or pre-plot of yours, as it was sealed", slash.Visitors).Public()
	what := c.Text("what", "The unit's tag, or the hex", slash.SearchLength).Required()
	side := turns.SideOption(c)
	return c.Does(whileOn(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		secret := what.Get(call)
		if at, err := hex.ParseCoord(secret); err == nil && turns.GameOf(b.Battle) != nil {
			secret = at.String()
		}
		outcome, err := b.Handle.Abilities().Disclose(side.Get(call), secret)
		if err != nil {
			return slash.Reply{}, err
		}
		return b.Publish(call, outcome)
	}))
}

func orderEdgeCommand() *slash.Command {
	c := slash.NewOrder("edge", "With no map: spend a unit's point of Edge on a roll that affects it", slash.Visitors).Public()
	unit := turns.OwnUnitOption(c, "Which unit, if you have several")
	roll := c.Text("roll", "Which roll is made again", slash.ReasonLength)
	return c.Does(whileOn(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := b.Commanded(call, unit.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if b.Field.Name() != nomap.Name {
			return slash.Reply{}, rules.Refuse("In this battle the bot rolls the dice, and spends Edge as it resolves them.")
		}
		outcome, err := b.Handle.Abilities().SpendEdge(u.Tag, roll.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return b.Publish(call, outcome)
	}))
}
