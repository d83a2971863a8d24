package battles

import (
	"adjutant/commands/game/referee"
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
	return c.Does(whileOn(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		if b.Field.Name() != nomap.Name {
			return slash.Reply{}, rules.Refuse("This battle's rules have orders of their own. Tap My turn, or use %s.", b.TypedOrders())
		}
		tag, err := b.OptionalUnit(call, unit)
		if err != nil {
			return slash.Reply{}, err
		}
		written := battle.NewOrder(tag, nomap.Written{Text: text.Get(call)})
		written.Side = turn.Side(side.Get(call))
		written.For = principal.Get(call).ID
		return b.Seal(call, written)
	}))
}

func orderReadyCommand() *slash.Command {
	c := slash.NewOrder("ready", "Let the window close early. It does once everyone has said so", slash.Visitors)
	window := c.Text("window", "", slash.NameLength).Hidden()
	return c.Does(whileOn(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		if window.Or(call, b.WindowName()) != b.WindowName() {
			return slash.Reply{}, rules.Refuse("That window has closed. The open one is “%s”.", b.Title())
		}
		outcome, err := b.Handle.Orders().SayReady()
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := b.Publish(call, outcome)
		if err != nil {
			return slash.Reply{}, err
		}
		if owed := b.UnitsOwed(call); owed != "" && !b.Step.Optional {
			reply.Add(words.Plain("Left to standing orders or safe defaults: %s.", owed))
		}
		if awaited := b.Public.Desk.Awaited(b.Handle.Away()); len(awaited) > 0 {
			reply.Add(words.Plain("The window waits for %s.", rules.AllOf(call.NamesOf(awaited))))
		}
		return reply, b.CloseIfReady(call)
	}))
}

func orderShowCommand() *slash.Command {
	c := slash.NewLookUp("show", "Your side's sealed orders and other secrets", slash.Visitors)
	tapped := c.Flag("tapped", "").Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if tapped.Get(call) {
			if err := referee.LookAwayFromBot(call.Session); err != nil {
				return slash.Reply{}, err
			}
		}
		b, err := turns.BattleHere(call)
		if err != nil {
			return slash.Reply{}, err
		}
		sides := b.SidesOf(call.Viewer())
		if len(sides) == 0 {
			return slash.Reply{}, battle.RefuseOutsider()
		}
		reply := slash.Reply{Title: b.Name + " · " + b.Title()}
		for _, role := range sides {
			secrets := secretLines(call, b.Battle, role)
			if len(secrets) == 0 {
				secrets = words.Lines("Nothing is sealed.")
			}
			reply.AddField(b.Side(role).Name, secrets...)
		}
		b.Prompt(call, &reply)
		return reply, nil
	})
}

func orderCancelCommand() *slash.Command {
	c := slash.NewOrder("cancel", "Take back your orders in this window, and your ready", slash.Visitors)
	unit := turns.OwnUnitOption(c, "Only this unit's, with its hiding, off-map orders or call from reserve")
	return c.Does(whileOn(announced(func(call *slash.Call, b *turns.Battle) (referee.Outcome, error) {
		tag, err := b.OptionalUnit(call, unit)
		if err != nil {
			return referee.Outcome{}, err
		}
		return b.Handle.Orders().Cancel(tag)
	})))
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
	return c.Does(whileOn(announced(func(call *slash.Call, b *turns.Battle) (outcome referee.Outcome, err error) {
		standing := referee.Standing{Clear: withdraw.Get(call)}
		standing.Unit, err = b.OptionalUnit(call, unit)
		if err != nil {
			return outcome, err
		}
		standing.Side, err = b.SpeaksFor(call, standing.Unit, side)
		if err != nil {
			return outcome, err
		}
		if read := readers[b.Field.Name()]; read != nil {
			standing.Orders, err = read(call, b.Battle, standing.Unit)
			if err != nil {
				return outcome, err
			}
		}
		if initiative.Given(call) || preplan.Given(call) || fours.Given(call) {
			was := b.Side(standing.Side).Habits
			standing.Habits = &battle.Habits{
				Initiative: initiative.Or(call, was.Initiative), Preplan: preplan.Or(call, was.Preplan),
				InFours: fours.Or(call, was.InFours),
			}
		}
		return b.Handle.Orders().Stand(standing)
	})))
}
