package commands

import (
	"cmp"
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/nomap"
	"adjutant/rules/turn"
)

// writtenLength bounds an order in the player's own words.
const writtenLength = 1000

// optionalUnit finds the unit that an option names, and gives no tag if it names none.
func (f *fight) optionalUnit(o *order, unit option[string]) (battle.Tag, error) {
	if !unit.given(o) {
		return "", nil
	}
	u, err := f.commanded(o, unit.get(o))
	if err != nil {
		return "", err
	}
	return u.Tag, nil
}

// speaksFor settles the side for an order that may name a unit.
func (f *fight) speaksFor(o *order, unit battle.Tag, side option[battle.Role]) (battle.Role, error) {
	if unit != "" {
		return f.Unit(unit).Side, nil
	}
	return f.Staff().SideFor(o.viewer, side.get(o))
}

func orderWriteCommand() *Command {
	c := newOrder("write", "With no map: seal an order in your own words. A later one replaces it", visitors)
	text := c.text("text", "What you do", writtenLength).required()
	unit := ownUnitOption(c, "One unit (default: all that you command)")
	principal := c.person("for", "As a deputy: whose order this is")
	side := sideOption(c)
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		if f.Field.Name() != nomap.Name {
			return Reply{}, rules.Refuse("This battle's rules have orders of their own. /help lists them.")
		}
		tag, err := f.optionalUnit(o, unit)
		if err != nil {
			return Reply{}, err
		}
		written := battle.NewOrder(tag, nomap.Written{Text: text.get(o)})
		written.Side, written.For = turn.Side(side.get(o)), principal.get(o).ID
		return f.seal(o, written)
	}))
}

func orderReadyCommand() *Command {
	c := newOrder("ready", "Let the window close early. It does once everyone has said so", visitors)
	window := c.text("window", "", nameLength).hidden()
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		if window.or(o, f.windowName()) != f.windowName() {
			return Reply{}, rules.Refuse("That window has closed. The open one is “%s”.", f.Title())
		}
		if err := f.Orders().SayReady(o.viewer, f.moment(o)); err != nil {
			return Reply{}, err
		}
		reply := say(plain("%s is ready.", o.user.Name))
		if tags := owedUnits(f.Desk.Window, o.user.ID); len(tags) > 0 && !f.Step.Optional {
			reply.add(plain("Left to standing orders or safe defaults: %s.", unitsOwed(f.Desk.Window, tags)))
		}
		if awaited := f.Desk.Awaited(f.away); len(awaited) > 0 {
			reply.add(plain("The window waits for %s.", rules.AllOf(o.namesOf(awaited))))
		}
		return f.confide(o, f.SidesOf(o.viewer)[0], reply)
	}))
}

func orderShowCommand() *Command {
	return newLookUp("show", "Your side's sealed orders and other secrets", visitors).does(inBattle(func(o *order, f *fight) (Reply, error) {
		sides := f.SidesOf(o.viewer)
		if len(sides) == 0 {
			return Reply{}, battle.RefuseOutsider()
		}
		reply := Reply{Title: f.Name + " · " + f.Title()}
		for _, role := range sides {
			secrets := f.secrets(o, role)
			if len(secrets) == 0 {
				secrets = plainLines("Nothing is sealed.")
			}
			reply.field(f.Side(role).Name, secrets...)
		}
		f.prompt(o, &reply)
		return reply, nil
	}))
}

func orderCancelCommand() *Command {
	c := newOrder("cancel", "Take back your orders in this window, and your ready", visitors)
	unit := ownUnitOption(c, "Only this unit's, with its hiding, off-map orders or call from reserve")
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		tag, err := f.optionalUnit(o, unit)
		if err != nil {
			return Reply{}, err
		}
		wasReady := f.Desk.Window.IsReady(o.user.ID)
		cancelled, err := f.Orders().Cancel(o.viewer, tag, f.moment(o))
		if err != nil {
			return Reply{}, err
		}
		var reply Reply
		side := f.SidesOf(o.viewer)[0]
		for _, order := range cancelled {
			side = battle.Role(order.Side)
			reply.add(bold("Cancelled:").plain(" %s", f.Field.Quote(order)))
		}
		if u := f.Unit(tag); u != nil && f.Orders().Recall(u) {
			side = u.Side
			reply.add(plain("What was sealed for %s is taken back.", u))
		}
		if wasReady {
			reply.add(plain("You are no longer ready."))
		}
		if len(reply.Lines) == 0 {
			return reply, rules.Refuse("You have nothing to cancel in this window. /order show lists what is sealed.")
		}
		if len(cancelled.Where(func(order battle.Order) bool { return battle.Role(order.Side) != side })) > 0 {
			// The journal entry has one side's audience, so it must not quote the other's orders.
			reply = say(plain("Your orders for both sides are cancelled."))
		}
		return f.confide(o, side, reply)
	}))
}

func orderStandingCommand() *Command {
	c := newOrder("standing", "What happens when you are silent, and your side's choices for every turn", visitors)
	readers := map[string]standingReader{}
	for _, s := range ruleSets() {
		if s.standing != nil {
			readers[s.name()] = s.standing(c)
		}
	}
	unit := ownUnitOption(c, "One unit (default: all that you command)")
	withdraw := c.flag("clear", "Take back your standing orders")
	initiative := choice(c, "initiative", "With banking: roll, give up the initiative, or take a banked one", battle.Choices()...)
	preplan := c.flag("preplan", "Write all movement before each turn's initiative")
	fours := c.flag("fours", "Move in groups of four")
	side := sideOption(c)
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		tag, err := f.optionalUnit(o, unit)
		if err != nil {
			return Reply{}, err
		}
		role, err := f.speaksFor(o, tag, side)
		if err != nil {
			return Reply{}, err
		}
		var reply Reply
		if withdraw.get(o) {
			f.Orders().StandDown(o.viewer, role, tag, f.moment(o))
			reply.add(plain("Standing orders taken back."))
		}
		if read := readers[f.Field.Name()]; read != nil {
			orders, err := read(o, f.Battle, tag)
			if err := errors.Join(err, f.leaveStanding(o, role, orders, &reply)); err != nil {
				return reply, err
			}
		}
		if slices.Contains([]bool{initiative.given(o), preplan.given(o), fours.given(o)}, true) {
			was := f.Side(role).Habits
			habits := battle.Habits{Initiative: initiative.or(o, was.Initiative), Preplan: preplan.or(o, was.Preplan), InFours: fours.or(o, was.InFours)}
			if err := f.Orders().SetHabits(role, habits); err != nil {
				return reply, err
			}
			reply.add(plain("From the next turn, %s will %s.", f.Side(role).Name, habits))
		}
		if len(reply.Lines) == 0 {
			return reply, rules.Refuse("Give a standing order that this battle's rules take, or initiative:, preplan:, fours: or clear:.")
		}
		return f.confide(o, role, reply)
	}))
}

// stand leaves standing orders for a rule set that takes them by a command of its own.
// They are for one unit or, with no tag, for all that the asker commands.
func (f *fight) stand(o *order, unit battle.Tag, side option[battle.Role], instructions ...battle.Instruction) (Reply, error) {
	role, err := f.speaksFor(o, unit, side)
	if err := cmp.Or(f.Running(), err); err != nil {
		return Reply{}, err
	}
	var reply Reply
	for _, instruction := range instructions {
		if err := f.leaveStanding(o, role, []battle.Order{battle.NewOrder(unit, instruction)}, &reply); err != nil {
			return reply, err
		}
	}
	return f.confide(o, role, reply)
}

func (f *fight) leaveStanding(o *order, role battle.Role, orders []battle.Order, reply *Reply) error {
	for _, order := range orders {
		order.Side = turn.Side(role)
		left, err := f.Orders().Stand(o.viewer, order, f.moment(o))
		if err != nil {
			return err
		}
		reply.add(bold("Standing order:").plain(" %s", f.Field.Quote(left)))
	}
	return nil
}
