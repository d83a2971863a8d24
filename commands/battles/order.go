package battles

import (
	"errors"
	"slices"

	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/nomap"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

func orderWriteCommand() *slash.Command {
	c := slash.NewOrder("write", "With no map: seal an order in your own words. A later one replaces it", slash.Visitors)
	text := c.Text("text", "What you do", turns.WrittenLength).Required()
	unit := turns.OwnUnitOption(c, "One unit (default: all that you command)")
	principal := c.Person("for", "As a deputy: whose order this is")
	side := turns.SideOption(c)
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		if f.Field.Name() != nomap.Name {
			return slash.Reply{}, rules.Refuse("This battle's rules have orders of their own. /help lists them.")
		}
		tag, err := f.OptionalUnit(call, unit)
		if err != nil {
			return slash.Reply{}, err
		}
		written := battle.NewOrder(tag, nomap.Written{Text: text.Get(call)})
		written.Side, written.For = turn.Side(side.Get(call)), principal.Get(call).ID
		return f.Seal(call, written)
	}))
}

func orderReadyCommand() *slash.Command {
	c := slash.NewOrder("ready", "Let the window close early. It does once everyone has said so", slash.Visitors)
	window := c.Text("window", "", slash.NameLength).Hidden()
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		if window.Or(call, f.WindowName()) != f.WindowName() {
			return slash.Reply{}, rules.Refuse("That window has closed. The open one is “%s”.", f.Title())
		}
		if err := f.Orders().SayReady(call.Viewer, f.Moment(call)); err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(words.Plain("%s is ready.", call.User.Name))
		if tags := turns.OwedUnits(f.Desk.Window, call.User.ID); len(tags) > 0 && !f.Step.Optional {
			reply.Add(words.Plain("Left to standing orders or safe defaults: %s.", turns.UnitsOwed(f.Desk.Window, tags)))
		}
		if awaited := f.Desk.Awaited(f.Away); len(awaited) > 0 {
			reply.Add(words.Plain("The window waits for %s.", rules.AllOf(call.NamesOf(awaited))))
		}
		return f.RecordForSide(call, f.SidesOf(call.Viewer)[0], reply)
	}))
}

func orderShowCommand() *slash.Command {
	return slash.NewLookUp("show", "Your side's sealed orders and other secrets", slash.Visitors).Does(turns.InBattle(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		sides := f.SidesOf(call.Viewer)
		if len(sides) == 0 {
			return slash.Reply{}, battle.RefuseOutsider()
		}
		reply := slash.Reply{Title: f.Name + " · " + f.Title()}
		for _, role := range sides {
			secrets := secretLines(f, call, role)
			if len(secrets) == 0 {
				secrets = words.Lines("Nothing is sealed.")
			}
			reply.AddField(f.Side(role).Name, secrets...)
		}
		f.Prompt(call, &reply)
		return reply, nil
	}))
}

func orderCancelCommand() *slash.Command {
	c := slash.NewOrder("cancel", "Take back your orders in this window, and your ready", slash.Visitors)
	unit := turns.OwnUnitOption(c, "Only this unit's, with its hiding, off-map orders or call from reserve")
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		tag, err := f.OptionalUnit(call, unit)
		if err != nil {
			return slash.Reply{}, err
		}
		wasReady := f.Desk.Window.IsReady(call.User.ID)
		cancelled, err := f.Orders().Cancel(call.Viewer, tag, f.Moment(call))
		if err != nil {
			return slash.Reply{}, err
		}
		var reply slash.Reply
		side := f.SidesOf(call.Viewer)[0]
		for _, order := range cancelled {
			side = battle.Role(order.Side)
			reply.Add(words.Bold("Cancelled:").Plain(" %s", f.Field.Quote(order)))
		}
		if u := f.Unit(tag); u != nil && f.Orders().Recall(u) {
			side = u.Side
			reply.Add(words.Plain("What was sealed for %s is taken back.", u))
		}
		if wasReady {
			reply.Add(words.Plain("You are no longer ready."))
		}
		if len(reply.Lines) == 0 {
			return reply, rules.Refuse("You have nothing to cancel in this window. /order show lists what is sealed.")
		}
		if len(cancelled.Where(func(order battle.Order) bool { return battle.Role(order.Side) != side })) > 0 {
			// The journal entry has one side's audience, so it must not quote the other's orders.
			reply = slash.Say(words.Plain("Your orders for both sides are cancelled."))
		}
		return f.RecordForSide(call, side, reply)
	}))
}

func orderStandingCommand(ruleSets []slash.RuleSet) *slash.Command {
	c := slash.NewOrder("standing", "What happens when you are silent, and your side's choices for every turn", slash.Visitors)
	readers := map[string]slash.StandingReader{}
	for _, s := range ruleSets {
		if s.Standing != nil {
			readers[s.Name()] = s.Standing(c)
		}
	}
	unit := turns.OwnUnitOption(c, "One unit (default: all that you command)")
	withdraw := c.Flag("clear", "Take back your standing orders")
	initiative := slash.Choice(c, "initiative", "With banking: roll, give up the initiative, or take a banked one", battle.Choices()...)
	preplan := c.Flag("preplan", "Write all movement before each turn's initiative")
	fours := c.Flag("fours", "Move in groups of four")
	side := turns.SideOption(c)
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		tag, err := f.OptionalUnit(call, unit)
		if err != nil {
			return slash.Reply{}, err
		}
		role, err := f.SpeaksFor(call, tag, side)
		if err != nil {
			return slash.Reply{}, err
		}
		var reply slash.Reply
		if withdraw.Get(call) {
			f.Orders().StandDown(call.Viewer, role, tag, f.Moment(call))
			reply.Add(words.Plain("Standing orders taken back."))
		}
		if read := readers[f.Field.Name()]; read != nil {
			orders, err := read(call, f.Battle, tag)
			if err := errors.Join(err, f.LeaveStanding(call, role, orders, &reply)); err != nil {
				return reply, err
			}
		}
		if slices.Contains([]bool{initiative.Given(call), preplan.Given(call), fours.Given(call)}, true) {
			was := f.Side(role).Habits
			habits := battle.Habits{Initiative: initiative.Or(call, was.Initiative), Preplan: preplan.Or(call, was.Preplan), InFours: fours.Or(call, was.InFours)}
			if err := f.Orders().SetHabits(role, habits); err != nil {
				return reply, err
			}
			reply.Add(words.Plain("From the next turn, %s will %s.", f.Side(role).Name, habits))
		}
		if len(reply.Lines) == 0 {
			return reply, rules.Refuse("Give a standing order that this battle's rules take, or initiative:, preplan:, fours: or clear:.")
		}
		return f.RecordForSide(call, role, reply)
	}))
}
