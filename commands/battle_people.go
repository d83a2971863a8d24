package commands

import (
	"errors"
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/turn"
)

// onBehalf reads an option by which a gamemaster acts for a player.
func onBehalf(o *order, player option[Person]) (rules.UserID, error) {
	user := player.or(o, o.user).ID
	if user != o.user.ID && !o.viewer.Gamemaster {
		return "", rules.Refuse("Only a gamemaster can do that for someone else. Leave %s: out.", player.Name)
	}
	return user, nil
}

// findSide reads a role, or the name of a force on it.
func (f *fight) findSide(typed string) (battle.Role, error) { return f.sideIndex().Find(typed) }

func (f *fight) sideIndex() *names.Index[battle.Role] {
	return names.NewIndex("side", battle.Roles(), func(role battle.Role) []string {
		called := []string{string(role)}
		for _, force := range f.Side(role).Forces {
			called = append(called, force.Name)
		}
		return called
	})
}

// eitherSideOption declares a side, by its role or one of its forces.
func eitherSideOption(c *Command, summary string) option[string] {
	return c.text("side", summary, searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		f, err := fightHere(o)
		if err != nil {
			return nil, err
		}
		return f.sideIndex().Suggest(typed, maxSuggestions), nil
	})
}

func battleJoinCommand() *Command {
	c := newOrder("join", "Take a side, and share its secrets", visitors)
	side := eitherSideOption(c, "attacker or defender").required()
	units := c.text("units", "Tags of the units that are yours alone (default: share the side's)", listLength)
	player := c.person("player", "For a gamemaster: who joins")
	return c.does(inBattle(func(o *order, f *fight) (Reply, error) {
		user, err := onBehalf(o, player)
		if err != nil {
			return Reply{}, err
		}
		role, err := f.findSide(side.get(o))
		if err != nil {
			return Reply{}, err
		}
		enemy := role.Opponent()
		knew := o.campaign.Viewer(user).Sees(f.Audience(enemy)) && slices.ContainsFunc(f.Staff().Commanders(enemy), func(other rules.UserID) bool { return other != user })
		// Joining comes first, so that no refusal names a secret force's units to an outsider.
		if err := errors.Join(o.campaign.Members.Join(user), f.Staff().Join(user, role, o.viewer.Gamemaster)); err != nil {
			return Reply{}, err
		}
		own, err := f.FindUnits(units.get(o), role)
		if err != nil {
			return Reply{}, err
		}
		if err := errors.Join(f.Staff().Assign(user, own, o.viewer.Gamemaster), f.learnWhoIsAway(o)); err != nil {
			return Reply{}, err
		}
		line := plain("%s joins %s, the %s", o.nameOf(user), f.Side(role).Name, role)
		if len(own) > 0 {
			line = line.plain(", with %s", rules.AllOf(battle.Tags(own)))
		}
		reply := say(line.plain("."))
		if knew {
			reply.add(plain("Until now they could see the secrets of %s.", f.Side(enemy).Name))
		}
		return f.announce(o, reply)
	}))
}

func battleLeaveCommand() *Command {
	c := newOrder("leave", "Leave your side. Your units pass to its other commanders", visitors)
	player := c.person("player", "For a gamemaster: who leaves")
	return c.does(inBattle(func(o *order, f *fight) (Reply, error) {
		user, err := onBehalf(o, player)
		if err != nil {
			return Reply{}, err
		}
		role, err := f.Staff().Quit(user)
		if err != nil {
			return Reply{}, err
		}
		reply := say(plain("%s leaves %s, which is now commanded by %s.", o.nameOf(user), f.Side(role).Name, rules.AllOf(o.namesOf(f.Staff().Commanders(role)))))
		if o.campaign.Members.IsGamemaster(user) && !f.Staff().Fights(user) {
			reply.add(plain("As a gamemaster who commands no side, they now see the secrets of both."))
		}
		return f.announce(o, reply)
	}))
}

// leaveBook holds a campaign's one sheet of who is away.
func leaveBook() shelf[turn.Leaves] {
	return shelf[turn.Leaves]{kind: "leave", cover: func(turn.Leaves) cover { return cover{name: "Leave"} }}
}

func leaves(o *order) (turn.Leaves, error) {
	book, err := leaveBook().get(o, 0)
	if book == nil {
		return nil, err
	}
	return book.value, err
}

func awayCommand() *Command {
	c := newOrder("away", "Declare leave, so that no battle waits for you, and perhaps name a deputy", visitors)
	length := c.text("for", "How long, such as 5 days (default: until you are back)", spanLength)
	deputy := c.person("deputy", "Who may give your orders meanwhile")
	back := c.flag("back", "End your leave")
	player := c.person("player", "For a gamemaster: who is away")
	return c.does(func(o *order) (Reply, error) {
		user, err := onBehalf(o, player)
		if err != nil {
			return Reply{}, err
		}
		if back.get(o) {
			return changeLeave(o, user, nil, plain("%s is back.", o.nameOf(user)))
		}
		leave := turn.Leave{Deputy: deputy.get(o).ID}
		if leave.Deputy == user {
			return Reply{}, rules.Refuse("Nobody can be their own deputy. Name someone else, or leave deputy: out.")
		}
		line := plain("%s is away until ", o.nameOf(user))
		if length.given(o) {
			span, err := turn.ParseSpan(length.get(o))
			if err != nil {
				return Reply{}, err
			}
			leave.Until = o.now.Add(time.Duration(span))
			line = line.at(leave.Until)
		} else {
			line = line.code("/away back:true")
		}
		if leave.Deputy == "" {
			return changeLeave(o, user, &leave, line, plain("No window waits for them. Their units follow standing orders, or else safe defaults."))
		}
		return changeLeave(o, user, &leave, line, plain("%s is their deputy, and shares their side's secrets.", o.nameOf(leave.Deputy)))
	})
}

// changeLeave begins a user's leave or, with none, ends it, and lets every battle know.
func changeLeave(o *order, user rules.UserID, leave *turn.Leave, lines ...Text) (Reply, error) {
	reply := say(lines...)
	fights, err := everyFight(o)
	if err != nil {
		return reply, err
	}
	away, err := leaves(o)
	if err != nil {
		return reply, err
	}
	away = away.At(o.now)
	if delete(away, user); leave != nil {
		away[user] = *leave
	}
	if err := leaveBook().put(o, &sheet[turn.Leaves]{value: away}); err != nil {
		return reply, err
	}
	for _, f := range fights {
		if f.away = f.Staff().Admit(away); leave == nil {
			f.Desk.Absent = slices.DeleteFunc(f.Desk.Absent, func(other rules.UserID) bool { return other == user })
		} else if f.away[user].Deputy != leave.Deputy && f.Staff().Fights(user) {
			reply.add(plain("In %s the deputy knows the other side's secrets, so standing orders apply there.", f.Name))
		}
		err = errors.Join(err, f.save(o))
	}
	if err := errors.Join(err, o.log("%s", lines[0])); err != nil {
		return reply, err
	}
	for _, f := range fights {
		err = errors.Join(err, f.closeIfReady(o))
	}
	return reply, err
}
