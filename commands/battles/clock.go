package battles

import (
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

func initiativeCommand() *slash.Command {
	c := slash.NewOrder("initiative", "Finish this turn with the orders that are in, and begin the next now", slash.Gamemasters).Public()
	attacker := slash.Choice(c, "attacker", "The attacker's choice (default: its standing one)", battle.Choices()...)
	defender := slash.Choice(c, "defender", "The defender's choice (default: its standing one)", battle.Choices()...)
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		choices := map[regiment.Role]battle.Choice{regiment.Attacker: attacker.Get(call), regiment.Defender: defender.Get(call)}
		outcome, err := b.Handle.Clock().NextTurn(choices)
		if err != nil {
			return slash.Reply{}, err
		}
		return b.Report(call, outcome)
	}))
}

func nextCommand() *slash.Command {
	return closingCommand("next", "Go on to the next window now, with the orders that are in", turn.ByGamemaster)
}

func closeCommand() *slash.Command {
	return closingCommand("close", "Close the window as its deadline would: whoever is silent is marked absent", turn.ByDeadline)
}

func closingCommand(name, summary string, cause turn.Cause) *slash.Command {
	c := slash.NewOrder(name, summary, slash.Gamemasters).Public()
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		outcome, err := b.Handle.Clock().CloseByHand(cause)
		if err != nil {
			return slash.Reply{}, err
		}
		return b.Report(call, outcome)
	}))
}

func extendCommand() *slash.Command {
	c := slash.NewOrder("extend", "Give the open window more time", slash.Gamemasters).Public()
	by := c.Text("by", "How much more (default: 24h)", options.SpanLength)
	every := c.Text("deadline", "Instead, how long every window lasts from now, or the hour at which it closes, such as 20:00", options.SpanLength)
	return c.Does(whileOn(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		if by.Given(call) && every.Given(call) {
			return slash.Reply{}, rules.Refuse("Give by: or deadline:, not both.")
		}
		extend, text := extendBy, by.Or(call, "24h")
		if every.Given(call) {
			extend, text = retime, every.Get(call)
		}
		outcome, err := extend(call, b, text)
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := b.Announce(call, outcome)
		if b.Handle.Blocked() {
			reply = slash.Say(b.Deadline(""))
		}
		return reply, err
	}))
}

func extendBy(_ *slash.Call, b *turns.Battle, text string) (referee.Outcome, error) {
	span, err := turn.ParseSpan(text)
	if err != nil {
		return referee.Outcome{}, err
	}
	return b.Handle.Clock().Extend(span)
}

func retime(call *slash.Call, b *turns.Battle, text string) (referee.Outcome, error) {
	timing, err := turn.ParseTiming(text, call.Campaign.Schedule.Zone)
	if err != nil {
		return referee.Outcome{}, err
	}
	return b.Handle.Clock().Retime(timing)
}

func pauseCommand() *slash.Command {
	c := slash.NewOrder("pause", "Stop the battle's clock. Orders are still taken", slash.Gamemasters).Public()
	return c.Does(turns.InBattle(announced(func(_ *slash.Call, b *turns.Battle) (referee.Outcome, error) {
		return b.Handle.Clock().Pause()
	})))
}

func resumeCommand() *slash.Command {
	c := slash.NewOrder("resume", "Start a paused battle's clock, with a full window", slash.Gamemasters).Public()
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		outcome, err := b.Handle.Clock().Resume()
		if err != nil {
			return slash.Reply{}, err
		}
		return announceAndSummon(call, b, outcome)
	}))
}

// announceAndSummon answers with what was done, and calls the players to the open window again.
func announceAndSummon(call *slash.Call, b *turns.Battle, outcome referee.Outcome) (slash.Reply, error) {
	reply, err := b.Publish(call, outcome)
	if err != nil {
		return slash.Reply{}, err
	}
	b.Summon(call, &reply)
	return reply, b.CloseIfReady(call)
}
