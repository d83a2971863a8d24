package commands

import (
	"encoding/json"
	"errors"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/nomap"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
	"adjutant/store"
)

// whileOn makes a handler of one that needs an open window.
func whileOn(run func(*order, *fight) (Reply, error)) handler {
	return inBattle(func(o *order, f *fight) (Reply, error) {
		if err := f.Running(); err != nil {
			return Reply{}, err
		}
		return run(o, f)
	})
}

func battleInitiativeCommand() *Command {
	c := newOrder("initiative", "Finish this turn with the orders that are in, and begin the next now", gamemasters)
	attacker := choice(c, "attacker", "The attacker's choice (default: its standing one)", battle.Choices()...)
	defender := choice(c, "defender", "The defender's choice (default: its standing one)", battle.Choices()...)
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		f.Desk.Attend(o.user.ID, o.now)
		choices := map[battle.Role]battle.Choice{battle.Attacker: attacker.get(o), battle.Defender: defender.get(o)}
		return f.advance(o, func(m battle.Moment) (*battle.Report, error) { return f.NextTurn(choices, m) })
	}))
}

func battleNextCommand() *Command {
	return newOrder("next", "Go on to the next window now, with the orders that are in", gamemasters).
		does(whileOn(func(o *order, f *fight) (Reply, error) {
			f.Desk.Attend(o.user.ID, o.now)
			return f.closeWindow(o, turn.ByGamemaster)
		}))
}

func battleCloseCommand() *Command {
	return newOrder("close", "Close the window as its deadline would: whoever is silent is marked absent", gamemasters).
		does(whileOn(func(o *order, f *fight) (Reply, error) {
			f.Desk.Attend(o.user.ID, o.now)
			return f.closeWindow(o, turn.ByDeadline)
		}))
}

func battleExtendCommand() *Command {
	c := newOrder("extend", "Give the open window more time", gamemasters)
	by := c.text("by", "How much more (default: 24h)", spanLength)
	every := c.text("deadline", "Instead, how long every window lasts, counting this one from now", spanLength)
	return c.does(whileOn(func(o *order, f *fight) (Reply, error) {
		span, err := turn.ParseSpan(every.or(o, by.or(o, "24h")))
		switch {
		case err != nil:
		case by.given(o) && every.given(o):
			err = rules.Refuse("Give by: or deadline:, not both.")
		case every.given(o):
			f.Desk.Span = span
			f.Desk.Resume(o.now)
		default:
			err = f.Desk.Extend(span)
		}
		if err != nil {
			return Reply{}, err
		}
		return f.announce(o, say(f.deadline(f.Title()+" now closes ")))
	}))
}

func battlePauseCommand() *Command {
	return newOrder("pause", "Stop the battle's clock. Orders are still taken", gamemasters).does(whileOn(func(o *order, f *fight) (Reply, error) {
		f.Desk.Pause()
		return f.announce(o, say(plain("The battle is paused until ").code("/battle resume").plain(", or until everyone is ready.")))
	}))
}

func battleResumeCommand() *Command {
	return newOrder("resume", "Start a paused battle's clock, with a full window", gamemasters).does(whileOn(func(o *order, f *fight) (Reply, error) {
		if !f.Desk.Paused {
			return Reply{}, rules.Refuse("The battle is not paused. For more time, use /battle extend.")
		}
		f.Desk.Resume(o.now)
		reply := say(plain("The battle goes on."))
		f.summon(o, &reply)
		return f.announce(o, reply)
	}))
}

func battleReportCommand() *Command {
	c := newOrder("report", "Report a side's losses this turn, which the next initiative may turn on", gamemasters)
	side := eitherSideOption(c, "Whose losses: attacker or defender").required()
	lost := c.text("lost", "How many more units it lost, or their tags", listLength)
	fired := c.flag("fired", "False if it made no weapon attack this turn")
	return c.does(inBattle(func(o *order, f *fight) (Reply, error) {
		role, err := f.findSide(side.get(o))
		if err != nil {
			return Reply{}, err
		}
		units, count, err := f.readLosses(role, lost.or(o, "0"))
		if err != nil {
			return Reply{}, err
		}
		report, err := f.Umpire().ReportLosses(role, units, count, f.moment(o))
		if err != nil {
			return Reply{}, err
		}
		reply := f.publish(o, report)
		if fired.get(o) {
			f.OpenFire(role)
		} else if fired.given(o) {
			f.HoldFire(role)
			reply.add(plain("It has made no weapon attack this turn."))
			for _, advantage := range f.Regiments().InForce(role) {
				reply.add(plain("%s", advantage))
			}
		}
		if f.Result != nil {
			f.summon(o, &reply)
		} else if f.Step.Who == battle.Referee {
			f.Desk.Hear(f.Gamemaster, o.now)
			reply.add(plain("When all are in, ").code("/battle next").plain(" goes on."))
		}
		return reply, f.log(o, "Results for %s", f.Side(role).Name)
	}))
}

func (f *fight) readLosses(role battle.Role, text string) (units []*battle.Unit, count int, err error) {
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

func battlePeekCommand() *Command {
	c := newOrder("peek", "Look at a side's secrets. Everyone is told that you did", gamemasters)
	side := eitherSideOption(c, "Whose secrets (default: the side that you do not command)")
	reason := c.text("reason", "Why, for everyone to read", reasonLength)
	return c.does(inBattle(func(o *order, f *fight) (Reply, error) {
		own := f.SidesOf(o.viewer)
		if !side.given(o) && len(own) != 1 {
			return Reply{}, rules.Refuse("Say whose secrets, with side:. /order show lists those that you share already.")
		}
		role, err := f.findSide(side.or(o, string(append(own, battle.Attacker)[0].Opponent())))
		if err != nil {
			return Reply{}, err
		}
		news := say(plain("%s peeked at the secrets of %s.", o.user.Name, f.Side(role).Name))
		if reason.given(o) {
			news.add(plain("Reason: %s", reason.get(o)))
		}
		news.Ping, o.entryKind = f.Staff().Commanders(role), store.RecordEntry
		if _, err := f.announce(o, news); err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "Secrets of " + f.Side(role).Name, Lines: f.secrets(o, role), Private: true}
		reply.field("Units", f.roster(o, role)...)
		f.illustrate(&reply, rules.Viewer{Sides: []rules.SideID{f.SideID(role)}})
		return reply, o.post(f.sheet.value.Channel, news)
	}))
}

func battleCorrectCommand() *Command {
	c := newOrder("correct", "Put a value right, for all to see", gamemasters)
	what := c.text("what", "What to change, such as state, losses, banked or initiative", searchLength).required().completedBy(func(o *order, typed string) ([]string, error) {
		f, err := fightHere(o)
		if err != nil {
			return nil, err
		}
		return names.Among("value", f.Umpire().Correctable()).Suggest(typed, maxSuggestions), nil
	})
	value := c.text("value", "What it should be", searchLength).secret().required()
	reason := c.text("reason", "Why, for everyone to read", reasonLength).required()
	unit := c.text("unit", "The unit, if it is a unit's", searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		f, err := fightHere(o)
		if err != nil {
			return nil, err
		}
		return f.Index(battle.Roles()...).Suggest(typed, maxSuggestions), nil
	})
	side := choice(c, "side", "The side, if it is a side's", battle.Roles()...)
	return c.does(inBattle(func(o *order, f *fight) (reply Reply, err error) {
		correction := battle.Correction{What: what.get(o), Value: value.get(o), Side: side.get(o)}
		if unit.given(o) {
			if correction.Unit, err = f.Index(battle.Roles()...).Find(unit.get(o)); err != nil {
				return reply, err
			}
		}
		window, decided := f.windowName(), f.Result != nil
		report, err := f.Umpire().Correct(correction, f.moment(o))
		if err != nil {
			return reply, err
		}
		reply = f.publish(o, report)
		reply.Title = "Correction"
		reply.add(plain("Reason: %s", reason.get(o)))
		if window != f.windowName() || decided != (f.Result != nil) {
			f.summon(o, &reply)
		}
		return reply, errors.Join(f.log(o, "Correction: %s", reason.get(o)), f.closeIfReady(o))
	}))
}

func battleRollbackCommand() *Command {
	c := newOrder("rollback", "Open the last closed window again. Its orders stand, and its dice fall the same", gamemasters)
	reason := c.text("reason", "Why, for everyone to read", reasonLength)
	reopen := c.flag("reopen", "Let players change orders, though they have seen the dice")
	return c.does(inBattle(func(o *order, f *fight) (Reply, error) {
		earlier, err := f.takeCheckpoint(o)
		if err != nil {
			return Reply{}, err
		}
		f.Umpire().RollBack(earlier, !reopen.get(o), o.now)
		reply := Reply{Title: "Rolled back to " + f.Title()}
		if reason.given(o) {
			reply.add(plain("Reason: %s", reason.get(o)))
		}
		if reopen.get(o) {
			reply.add(plain("Its sealed orders are kept, and can be changed. What does not change will roll the same dice."))
		} else {
			reply.add(plain("Its sealed orders stand, and will roll the same dice. ").code("/battle next").plain(" resolves it again."))
		}
		f.illustrate(&reply, o.everyone())
		f.summon(o, &reply)
		return f.announce(o, reply)
	}))
}

func (f *fight) takeCheckpoint(o *order) (*battle.Battle, error) {
	ids, err := f.checkpointIDs(o)
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, rules.Refuse("There is no closed window to roll back: only the last %d are kept. /battle correct changes a value.", rollbackDepth)
	}
	last, err := checkpoints().get(o, ids[len(ids)-1])
	if err != nil {
		return nil, err
	}
	earlier := &battle.Battle{}
	if err := json.Unmarshal(last.value.Battle, earlier); err != nil {
		return nil, err
	}
	_, err = attachRules(earlier)
	return earlier, errors.Join(err, checkpoints().remove(o, last.id))
}
