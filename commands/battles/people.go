package battles

import (
	"errors"
	"slices"
	"time"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// findSide reads a role, or the name of a force on it.
func findSide(f *turns.Battle, typed string) (battle.Role, error) { return sideIndex(f).Find(typed) }

func sideIndex(f *turns.Battle) *names.Index[battle.Role] {
	return names.NewIndex("side", battle.Roles(), func(role battle.Role) []string {
		called := []string{string(role)}
		for _, force := range f.Side(role).Forces {
			called = append(called, force.Name)
		}
		return called
	})
}

// eitherSideOption declares a side, by its role or one of its forces.
func eitherSideOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("side", summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		f, err := turns.BattleHere(call)
		if err != nil {
			return nil, err
		}
		return sideIndex(f).Suggest(typed, slash.MaxSuggestions), nil
	})
}

func battleJoinCommand() *slash.Command {
	c := slash.NewOrder("join", "Take a side, and share its secrets", slash.Visitors).Public()
	side := eitherSideOption(c, "attacker or defender").Required()
	units := c.Text("units", "Tags of the units that are yours alone (default: share the side's)", options.ListLength)
	player := c.Person("player", "For a gamemaster: who joins")
	return c.Does(turns.InBattle(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		user, err := options.OnBehalf(call, player)
		if err != nil {
			return slash.Reply{}, err
		}
		role, err := findSide(f, side.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		enemy := role.Opponent()
		knew := call.Campaign.Viewer(user).Sees(f.Audience(enemy)) && slices.ContainsFunc(f.Staff().Commanders(enemy), func(other rules.UserID) bool { return other != user })
		// Joining comes first, so that no refusal names a secret force's units to an outsider.
		if err := errors.Join(call.Campaign.Members.Join(user), f.Staff().Join(user, role, call.Viewer.Gamemaster)); err != nil {
			return slash.Reply{}, err
		}
		own, err := f.FindUnits(units.Get(call), role)
		if err != nil {
			return slash.Reply{}, err
		}
		if err := errors.Join(f.Staff().Assign(user, own, call.Viewer.Gamemaster), f.LearnWhoIsAway(call)); err != nil {
			return slash.Reply{}, err
		}
		line := words.Plain("%s joins %s, the %s", call.NameOf(user), f.Side(role).Name, role)
		if len(own) > 0 {
			line = line.Plain(", with %s", rules.AllOf(battle.Tags(own)))
		}
		reply := slash.Say(line.Plain("."))
		if knew {
			reply.Add(words.Plain("Until now they could see the secrets of %s.", f.Side(enemy).Name))
		}
		return f.Announce(call, reply)
	}))
}

func battleLeaveCommand() *slash.Command {
	c := slash.NewOrder("leave", "Leave your side. Your units pass to its other commanders", slash.Visitors).Public()
	player := c.Person("player", "For a gamemaster: who leaves")
	return c.Does(turns.InBattle(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		user, err := options.OnBehalf(call, player)
		if err != nil {
			return slash.Reply{}, err
		}
		role, err := f.Staff().Quit(user)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(words.Plain("%s leaves %s, which is now commanded by %s.", call.NameOf(user), f.Side(role).Name, rules.AllOf(call.NamesOf(f.Staff().Commanders(role)))))
		if call.Campaign.Members.IsGamemaster(user) && !f.Staff().Fights(user) {
			reply.Add(words.Plain("As a gamemaster who commands no side, they now see the secrets of both."))
		}
		return f.Announce(call, reply)
	}))
}

func awayCommand() *slash.Command {
	c := slash.NewOrder("away", "Declare leave, so that no battle waits for you, and perhaps name a deputy", slash.Visitors).Public()
	length := c.Text("for", "How long, such as 5 days (default: until you are back)", options.SpanLength)
	deputy := c.Person("deputy", "Who may give your orders meanwhile")
	back := c.Flag("back", "End your leave")
	player := c.Person("player", "For a gamemaster: who is away")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		user, err := options.OnBehalf(call, player)
		if err != nil {
			return slash.Reply{}, err
		}
		if back.Get(call) {
			return changeLeave(call, user, nil, words.Plain("%s is back.", call.NameOf(user)))
		}
		leave := turn.Leave{Deputy: deputy.Get(call).ID}
		if leave.Deputy == user {
			return slash.Reply{}, rules.Refuse("Nobody can be their own deputy. Name someone else, or leave deputy: out.")
		}
		line := words.Plain("%s is away until ", call.NameOf(user))
		if length.Given(call) {
			span, err := turn.ParseSpan(length.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			leave.Until = call.Now.Add(time.Duration(span))
			line = line.At(leave.Until)
		} else {
			line = line.Code("/away back:true")
		}
		if leave.Deputy == "" {
			return changeLeave(call, user, &leave, line, words.Plain("No window waits for them. Their units follow standing orders, or else safe defaults."))
		}
		return changeLeave(call, user, &leave, line, words.Plain("%s is their deputy, and shares their side's secrets.", call.NameOf(leave.Deputy)))
	})
}

// changeLeave begins a user's leave or, with none, ends it, and lets every battle know.
func changeLeave(call *slash.Call, user rules.UserID, leave *turn.Leave, lines ...words.Text) (slash.Reply, error) {
	reply := slash.Say(lines...)
	fights, err := turns.EveryBattle(call)
	if err != nil {
		return reply, err
	}
	away, err := game.Leaves(call.Session)
	if err != nil {
		return reply, err
	}
	away = away.At(call.Now)
	if delete(away, user); leave != nil {
		away[user] = *leave
	}
	if err := game.LeaveBook().Put(call.Session, &game.Sheet[turn.Leaves]{Value: away}); err != nil {
		return reply, err
	}
	for _, f := range fights {
		if f.Away = f.Staff().Admit(away); leave == nil {
			f.Desk.Absent = slices.DeleteFunc(f.Desk.Absent, func(other rules.UserID) bool { return other == user })
		} else if f.Away[user].Deputy != leave.Deputy && f.Staff().Fights(user) {
			reply.Add(words.Plain("In %s the deputy knows the other side's secrets, so standing orders apply there.", f.Name))
		}
		err = errors.Join(err, f.Save(call))
	}
	if err := errors.Join(err, call.Log("%s", lines[0])); err != nil {
		return reply, err
	}
	for _, f := range fights {
		err = errors.Join(err, f.CloseIfReady(call))
	}
	return reply, err
}
