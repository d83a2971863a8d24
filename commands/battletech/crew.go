package battletech

import (
	"slices"

	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/fielded"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

func unitEjectCommand() *slash.Command {
	c := slash.NewOrder("eject", "In a battle on a map: abandon a 'Mech or vehicle to save its crew", slash.Visitors)
	who := turns.OwnUnitOption(c, "The unit to abandon").Required()
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := b.Commanded(call, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return giveUp(call, b, []*battle.Unit{u}, battletech.Abandon{})
	}))
}

func unitSurrenderCommand() *slash.Command {
	c := slash.NewOrder("surrender", "In a battle on a map: give up some of your units, or all", slash.Visitors)
	which := c.Text("units", "Tags, or all for every unit that you command", options.ListLength).Required()
	side := turns.SideOption(c)
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		sides := b.SidesOf(call.Viewer())
		if len(sides) == 0 {
			return slash.Reply{}, battle.RefuseOutsider()
		}
		role, unsure := b.Staff().SideFor(call.Viewer(), side.Get(call))
		var own []*battle.Unit
		if unsure == nil {
			own = slices.DeleteFunc(b.InPlay(role), func(u *battle.Unit) bool {
				return b.Staff().Commands(call.Viewer(), u, b.Handle.Away()) != nil
			})
		}
		units, err := b.FindUnitsAmong(own, which.Get(call), sides...)
		switch {
		case len(units) == 0 && err == nil && unsure != nil:
			return slash.Reply{}, unsure
		case err != nil:
			return slash.Reply{}, err
		case len(units) == 0:
			return slash.Reply{}, rules.Refuse("You command no unit that is still in play.")
		case slices.ContainsFunc(units, func(u *battle.Unit) bool { return u.Side != units[0].Side }):
			return slash.Reply{}, rules.Refuse("Name the units of one side.")
		}
		return giveUp(call, b, units, battletech.Surrender{})
	}))
}

// giveUp seals an order for each unit. If one has no part in the open window, as when it cannot move, all are left as standing orders.
func giveUp(call *slash.Call, b *turns.Battle, units []*battle.Unit, instruction battle.Instruction) (slash.Reply, error) {
	var orders []turn.Order
	for _, u := range units {
		orders = append(orders, battle.NewOrder(u.Tag, instruction))
	}
	view := b.SeenBy(units[0].Side)
	idle := func(u *battle.Unit) bool { return sitsOut(view, u) }
	if !slices.ContainsFunc(units, idle) && (b.Step.Quota == 0 || len(units) == 1) {
		return b.Seal(call, orders...)
	}
	if err := b.TakesOrders(); err != nil {
		return slash.Reply{}, err
	}
	var preview []string
	for i, u := range units {
		if u.State != battle.InPlay {
			return slash.Reply{}, rules.Refuse("%s is %s, and takes no orders.", u, u.State)
		}
		lines, err := turns.GameOf(view).Check(view, view.Step.Name, &orders[i])
		if err != nil {
			return slash.Reply{}, err
		}
		preview = append(preview, slices.DeleteFunc(lines, func(line string) bool { return slices.Contains(preview, line) })...)
	}
	reply, err := stand(call, b, units[0].Side, orders...)
	reply.Add(words.Lines(preview...)...)
	reply.Add(words.Plain("Until then, ").Code("/order standing clear:true").Plain(" takes it back."))
	return reply, err
}

// sitsOut reports whether a unit has no part in the open window in which it could be given up.
func sitsOut(view *battle.Battle, u *battle.Unit) bool {
	still := view.HasMoved(u) || !turns.GameOf(view).Acts(view, battletech.Movement, u)
	return !slices.Contains(view.Step.Units, u.Tag) || view.Step.Name == battle.WholeTurn && still
}

func stand(call *slash.Call, b *turns.Battle, side regiment.Role, orders ...turn.Order) (slash.Reply, error) {
	outcome, err := b.Handle.Orders().Stand(referee.Standing{Side: side, Orders: orders})
	if err != nil {
		return slash.Reply{}, err
	}
	return b.Announce(call, outcome)
}

func unitWalkCommand() *slash.Command {
	c := slash.NewOrder("walk", "In a battle on a map: where a pilot on foot goes, at a hex a turn", slash.Visitors)
	who := turns.OwnUnitOption(c, "The unit that the pilot has left").Required()
	to := c.Text("to", "A hex to wait in, stay, or home (the default way)", slash.NameLength).Required()
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := b.Staff().Pick(call.Viewer(), who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		view := b.SeenBy(u.Side)
		at, onFoot := turns.GameOf(view).PilotOnFoot(view, u)
		var trek battletech.Trek
		switch {
		case !onFoot:
			err = rules.Refuse("%s has no pilot on foot.", u)
		case names.Same(to.Get(call), "stay"):
			trek.To = at
		case !names.Same(to.Get(call), "home"):
			trek.To, err = turns.GameOf(view).Board.Find(to.Get(call))
		}
		if err != nil {
			return slash.Reply{}, err
		}
		return stand(call, b, u.Side, battle.NewOrder(u.Tag, trek))
	}))
}

func unitDumpCommand() *slash.Command {
	const mostBins = 30
	c := slash.NewOrder("dump", "In a battle on a map: spend the next turn getting rid of ammunition", slash.Visitors)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	weapon := c.Text("weapon", "Whose ammunition (default: all that could explode)", slash.SearchLength).CompletedBy(completeOwnWeapons)
	bins := c.Number("bins", "How many bins, the emptiest first (default: all)", 1, mostBins)
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := b.Staff().Pick(call.Viewer(), who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		dump := battletech.Dump{Bins: bins.Get(call)}
		if weapon.Given(call) && !names.Same(weapon.Get(call), "all") {
			var fed []unit.WeaponName
			for _, bin := range fielded.Of(u).Came.Design.Bins {
				fed = append(fed, bin.Weapon)
			}
			slices.Sort(fed)
			dump.Weapon, err = names.Among("weapon with ammunition", slices.Compact(fed)).Find(weapon.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
		}
		return b.Seal(call, battle.NewOrder(u.Tag, dump))
	}))
}
