package battles

import (
	"encoding/json"
	"errors"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/nomap"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
	"adjutant/rules/words"
	"adjutant/store"
)

// whileOn makes a handler of one that needs an open window.
func whileOn(run func(*slash.Call, *turns.Battle) (slash.Reply, error)) slash.Handler {
	return turns.InBattle(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		if err := f.Running(); err != nil {
			return slash.Reply{}, err
		}
		return run(call, f)
	})
}

func battleInitiativeCommand() *slash.Command {
	c := slash.NewOrder("initiative", "Finish this turn with the orders that are in, and begin the next now", slash.Gamemasters).Public()
	attacker := slash.Choice(c, "attacker", "The attacker's choice (default: its standing one)", battle.Choices()...)
	defender := slash.Choice(c, "defender", "The defender's choice (default: its standing one)", battle.Choices()...)
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		f.Desk.Attend(call.User.ID, call.Now)
		choices := map[battle.Role]battle.Choice{battle.Attacker: attacker.Get(call), battle.Defender: defender.Get(call)}
		return f.Advance(call, func(m battle.Moment) (*battle.Report, error) { return f.NextTurn(choices, m) })
	}))
}

func battleNextCommand() *slash.Command {
	return slash.NewOrder("next", "Go on to the next window now, with the orders that are in", slash.Gamemasters).Public().
		Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
			f.Desk.Attend(call.User.ID, call.Now)
			return f.CloseWindow(call, turn.ByGamemaster)
		}))
}

func battleCloseCommand() *slash.Command {
	return slash.NewOrder("close", "Close the window as its deadline would: whoever is silent is marked absent", slash.Gamemasters).Public().
		Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
			f.Desk.Attend(call.User.ID, call.Now)
			return f.CloseWindow(call, turn.ByDeadline)
		}))
}

func battleExtendCommand() *slash.Command {
	c := slash.NewOrder("extend", "Give the open window more time", slash.Gamemasters).Public()
	by := c.Text("by", "How much more (default: 24h)", options.SpanLength)
	every := c.Text("deadline", "Instead, how long every window lasts, counting this one from now", options.SpanLength)
	return c.Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		span, err := turn.ParseSpan(every.Or(call, by.Or(call, "24h")))
		switch {
		case err != nil:
		case by.Given(call) && every.Given(call):
			err = rules.Refuse("Give by: or deadline:, not both.")
		case every.Given(call):
			f.Desk.Span = span
			f.Desk.Resume(call.Now)
		default:
			err = f.Desk.Extend(span)
		}
		if err != nil {
			return slash.Reply{}, err
		}
		return f.Announce(call, slash.Say(f.Deadline(f.Title()+" now closes ")))
	}))
}

func battlePauseCommand() *slash.Command {
	return slash.NewOrder("pause", "Stop the battle's clock. Orders are still taken", slash.Gamemasters).Public().Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		f.Desk.Pause()
		return f.Announce(call, slash.Say(words.Plain("The battle is paused until ").Code("/battle resume").Plain(", or until everyone is ready.")))
	}))
}

func battleResumeCommand() *slash.Command {
	return slash.NewOrder("resume", "Start a paused battle's clock, with a full window", slash.Gamemasters).Public().Does(whileOn(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		if !f.Desk.Paused {
			return slash.Reply{}, rules.Refuse("The battle is not paused. For more time, use /battle extend.")
		}
		f.Desk.Resume(call.Now)
		reply := slash.Say(words.Plain("The battle goes on."))
		f.Summon(call, &reply)
		return f.Announce(call, reply)
	}))
}

func battleReportCommand() *slash.Command {
	c := slash.NewOrder("report", "Report a side's losses this turn, which the next initiative may turn on", slash.Gamemasters).Public()
	side := eitherSideOption(c, "Whose losses: attacker or defender").Required()
	lost := c.Text("lost", "How many more units it lost, or their tags", options.ListLength)
	fired := c.Flag("fired", "False if it made no weapon attack this turn")
	return c.Does(turns.InBattle(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		role, err := findSide(f, side.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		units, count, err := readLosses(f, role, lost.Or(call, "0"))
		if err != nil {
			return slash.Reply{}, err
		}
		report, err := f.Umpire().ReportLosses(role, units, count, f.Moment(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := f.Publish(call, report)
		if fired.Get(call) {
			f.OpenFire(role)
		} else if fired.Given(call) {
			f.HoldFire(role)
			reply.Add(words.Plain("It has made no weapon attack this turn."))
			for _, advantage := range f.Regiments().InForce(role) {
				reply.Add(words.Plain("%s", advantage))
			}
		}
		if f.Result != nil {
			f.Summon(call, &reply)
		} else if f.Step.Who == battle.Referee {
			f.Desk.Hear(f.Gamemaster, call.Now)
			reply.Add(words.Plain("When all are in, ").Code("/battle next").Plain(" goes on."))
		}
		return reply, f.Log(call, "Results for %s", f.Side(role).Name)
	}))
}

func readLosses(f *turns.Battle, role battle.Role, text string) (units []*battle.Unit, count int, err error) {
	count, notANumber := typed.Whole(text)
	switch {
	case notANumber != nil:
		units, err = f.FindUnitsAmong(f.InPlay(role), text, role)
		return units, 0, err
	case count < 0:
		return nil, 0, rules.Refuse("lost: cannot be below 0. To take a report back, use /battle correct what:losses.")
	case count > 0 && f.Field.Name() != nomap.Name:
		return nil, 0, rules.Refuse("This battle tracks each unit, so name those lost by their tags.")
	}
	return nil, count, nil
}

func battlePeekCommand() *slash.Command {
	c := slash.NewOrder("peek", "Look at a side's secrets. Everyone is told that you did", slash.Gamemasters)
	side := eitherSideOption(c, "Whose secrets (default: the side that you do not command)")
	reason := c.Text("reason", "Why, for everyone to read", slash.ReasonLength)
	return c.Does(turns.InBattle(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		own := f.SidesOf(call.Viewer)
		if !side.Given(call) && len(own) != 1 {
			return slash.Reply{}, rules.Refuse("Say whose secrets, with side:. /order show lists those that you share already.")
		}
		role, err := findSide(f, side.Or(call, string(append(own, battle.Attacker)[0].Opponent())))
		if err != nil {
			return slash.Reply{}, err
		}
		news := slash.Say(words.Plain("%s peeked at the secrets of %s.", call.User.Name, f.Side(role).Name))
		if reason.Given(call) {
			news.Add(words.Plain("Reason: %s", reason.Get(call)))
		}
		news.Ping, call.EntryKind = f.Staff().Commanders(role), store.RecordEntry
		if _, err := f.Announce(call, news); err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Secrets of " + f.Side(role).Name, Lines: secretLines(f, call, role), Private: true}
		reply.AddField("Units", rosterLines(f, call, role)...)
		f.Illustrate(&reply, rules.Viewer{Sides: []rules.SideID{f.SideID(role)}})
		return reply, call.Post(f.Sheet.Value.Channel, news)
	}))
}

func battleCorrectCommand() *slash.Command {
	c := slash.NewOrder("correct", "Put a value right, for all to see", slash.Gamemasters).Public()
	what := c.Text("what", "What to change, such as state, losses, banked or initiative", slash.SearchLength).Required().CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		f, err := turns.BattleHere(call)
		if err != nil {
			return nil, err
		}
		return names.Among("value", f.Umpire().Correctable()).Suggest(typed, slash.MaxSuggestions), nil
	})
	value := c.Text("value", "What it should be", slash.SearchLength).Secret().Required()
	reason := c.Text("reason", "Why, for everyone to read", slash.ReasonLength).Required()
	unit := c.Text("unit", "The unit, if it is a unit's", slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		f, err := turns.BattleHere(call)
		if err != nil {
			return nil, err
		}
		return f.Index(battle.Roles()...).Suggest(typed, slash.MaxSuggestions), nil
	})
	side := slash.Choice(c, "side", "The side, if it is a side's", battle.Roles()...)
	return c.Does(turns.InBattle(func(call *slash.Call, f *turns.Battle) (reply slash.Reply, err error) {
		correction := battle.Correction{What: what.Get(call), Value: value.Get(call), Side: side.Get(call)}
		if unit.Given(call) {
			if correction.Unit, err = f.Index(battle.Roles()...).Find(unit.Get(call)); err != nil {
				return reply, err
			}
		}
		window, decided := f.WindowName(), f.Result != nil
		report, err := f.Umpire().Correct(correction, f.Moment(call))
		if err != nil {
			return reply, err
		}
		reply = f.Publish(call, report)
		reply.Title = "Correction"
		reply.Add(words.Plain("Reason: %s", reason.Get(call)))
		if window != f.WindowName() || decided != (f.Result != nil) {
			f.Summon(call, &reply)
		}
		return reply, errors.Join(f.Log(call, "Correction: %s", reason.Get(call)), f.CloseIfReady(call))
	}))
}

func battleRollbackCommand() *slash.Command {
	c := slash.NewOrder("rollback", "Open the last closed window again. Its orders stand, and its dice fall the same", slash.Gamemasters).Public()
	reason := c.Text("reason", "Why, for everyone to read", slash.ReasonLength)
	reopen := c.Flag("reopen", "Let players change orders, though they have seen the dice")
	return c.Does(turns.InBattle(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		earlier, err := takeCheckpoint(f, call)
		if err != nil {
			return slash.Reply{}, err
		}
		f.Umpire().RollBack(earlier, !reopen.Get(call), call.Now)
		reply := slash.Reply{Title: "Rolled back to " + f.Title()}
		if reason.Given(call) {
			reply.Add(words.Plain("Reason: %s", reason.Get(call)))
		}
		if reopen.Get(call) {
			reply.Add(words.Plain("Its sealed orders are kept, and can be changed. What does not change will roll the same dice."))
		} else {
			reply.Add(words.Plain("Its sealed orders stand, and will roll the same dice. ").Code("/battle next").Plain(" resolves it again."))
		}
		f.Illustrate(&reply, call.Everyone())
		f.Summon(call, &reply)
		return f.Announce(call, reply)
	}))
}

func takeCheckpoint(f *turns.Battle, call *slash.Call) (*battle.Battle, error) {
	ids, err := f.CheckpointIDs(call)
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, rules.Refuse("There is no closed window to roll back: only the last %d are kept. /battle correct changes a value.", turns.RollbackDepth)
	}
	last, err := turns.Checkpoints().Get(call.Session, ids[len(ids)-1])
	if err != nil {
		return nil, err
	}
	earlier := &battle.Battle{}
	if err := json.Unmarshal(last.Value.Battle, earlier); err != nil {
		return nil, err
	}
	_, err = turns.AttachRules(call.App.RuleSets, earlier)
	return earlier, errors.Join(err, turns.Checkpoints().Remove(call.Session, last.ID))
}
