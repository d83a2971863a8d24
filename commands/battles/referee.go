package battles

import (
	"errors"

	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/nomap"
	"adjutant/rules/regiment"
	"adjutant/rules/typed"
	"adjutant/rules/words"
)

func reportCommand() *slash.Command {
	c := slash.NewOrder("report", "Report a side's losses this turn, which the next initiative may turn on", slash.Gamemasters).Public()
	side := eitherSideOption(c, "Whose losses: attacker or defender").Required()
	lost := c.Text("lost", "How many more units it lost, or their tags", options.ListLength)
	fired := c.Flag("fired", "False if it made no weapon attack this turn")
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		role, err := sideIndex(b).Find(side.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		results := referee.Results{Side: role, Fired: flagIfGiven(call, fired)}
		results.Lost, results.Unnamed, err = readLosses(b, lost.Or(call, "0"))
		if err != nil {
			return slash.Reply{}, err
		}
		outcome, err := b.Handle.Umpire().Report(results)
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := b.Publish(call, outcome)
		if !fired.Or(call, true) {
			for _, advantage := range b.Public.Regiments().InForce(role) {
				reply.Add(words.Plain("%s", advantage))
			}
		}
		if b.Result != nil {
			b.Summon(call, &reply)
		} else if b.Step.Who == battle.Referee {
			reply.Add(words.Plain("When all are in, ").Code("/battle next").Plain(" goes on."))
		}
		return reply, err
	}))
}

// readLosses tells a list of units from a number of them.
func readLosses(b *turns.Battle, text string) (units string, count int, err error) {
	count, notANumber := typed.Whole(text)
	switch {
	case notANumber != nil:
		return text, 0, nil
	case count < 0:
		return "", 0, rules.Refuse("lost: cannot be below 0. To take a report back, use /battle correct what:losses.")
	case count > 0 && b.Field.Name() != nomap.Name:
		return "", 0, rules.Refuse("This battle tracks each unit, so name those lost by their tags.")
	}
	return "", count, nil
}

func peekCommand() *slash.Command {
	c := slash.NewOrder("peek", "Look at a side's secrets. Everyone is told that you did", slash.Gamemasters)
	side := eitherSideOption(c, "Whose secrets (default: the side that you do not command)")
	reason := c.Text("reason", "Why, for everyone to read", slash.ReasonLength)
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		own := b.SidesOf(call.Viewer())
		if !side.Given(call) && len(own) != 1 {
			return slash.Reply{}, rules.Refuse("Say whose secrets, with side:. /order show lists those that you share already.")
		}
		role, err := sideIndex(b).Find(side.Or(call, string(append(own, regiment.Attacker)[0].Opponent())))
		if err != nil {
			return slash.Reply{}, err
		}
		outcome, view, err := b.Handle.Umpire().Peek(role, reason.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		news, err := b.Publish(call, outcome)
		if err != nil {
			return slash.Reply{}, err
		}
		news.Ping = b.Staff().Commanders(role)
		reply := slash.Reply{Title: "Secrets of " + b.Side(role).Name, Lines: secretLines(call, view, role), Private: true}
		reply.AddField("Units", rosterLines(call, view, role)...)
		b.IllustrateView(&reply, view, rules.Viewer{Sides: []rules.SideID{b.SideID(role)}})
		return reply, errors.Join(b.CloseIfReady(call), call.Post(b.Handle.Channel(), news))
	}))
}

func correctCommand() *slash.Command {
	c := slash.NewOrder("correct", "Put a value right, for all to see", slash.Gamemasters).Public()
	what := c.Text("what", "What to change, such as state, losses, banked or initiative", slash.SearchLength).
		Required().CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		b, err := turns.BattleHere(call)
		if err != nil {
			return nil, err
		}
		return names.Among("value", b.Umpire().Correctable()).Suggest(typed, slash.MaxSuggestions), nil
	})
	value := c.Text("value", "What it should be", slash.SearchLength).Secret().Required()
	reason := c.Text("reason", "Why, for everyone to read", slash.ReasonLength).Required()
	unit := c.Text("unit", "The unit, if it is a unit's", slash.SearchLength).
		CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
			b, err := turns.BattleHere(call)
			if err != nil {
				return nil, err
			}
			return b.Index(battle.Roles()...).Suggest(typed, slash.MaxSuggestions), nil
		})
	side := slash.Choice(c, "side", "The side, if it is a side's", battle.Roles()...)
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (reply slash.Reply, err error) {
		correction := battle.Correction{What: what.Get(call), Value: value.Get(call), Side: side.Get(call)}
		if unit.Given(call) {
			u, err := b.Index(battle.Roles()...).Find(unit.Get(call))
			if err != nil {
				return reply, err
			}
			correction.Unit = u.Tag
		}
		window, decided := b.WindowName(), b.Result != nil
		outcome, err := b.Handle.Umpire().Correct(correction, reason.Get(call))
		if err != nil {
			return reply, err
		}
		reply, err = b.Publish(call, outcome)
		if err != nil {
			return reply, err
		}
		reply.Title = "Correction"
		reply.Add(words.Plain("Reason: %s", reason.Get(call)))
		if window != b.WindowName() || decided != (b.Result != nil) {
			b.Summon(call, &reply)
		}
		return reply, b.CloseIfReady(call)
	}))
}

func rollbackCommand() *slash.Command {
	c := slash.NewOrder("rollback", "Open the last closed window again. Its orders stand, and its dice fall the same",
		slash.Gamemasters).Public()
	reason := c.Text("reason", "Why, for everyone to read", slash.ReasonLength)
	reopen := c.Flag("reopen", "Let players change orders, though they have seen the dice")
	confirmation := turns.DeclareRewindConfirmation(c)
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		rewind := referee.Rewind{Reason: reason.Get(call), Reopen: reopen.Get(call)}
		return b.RollBack(call, rewind, confirmation, call.Again("Roll back"))
	}))
}

func reopenCommand() *slash.Command {
	c := slash.NewOrder("reopen", "Let players change the orders of a window that was rolled back", slash.Gamemasters).Public()
	reason := c.Text("reason", "Why, for everyone to read", slash.ReasonLength)
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		outcome, err := b.Handle.Umpire().Reopen(reason.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return announceAndSummon(call, b, outcome)
	}))
}
