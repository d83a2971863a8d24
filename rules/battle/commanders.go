package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/turn"
)

// Commanders lists who answers for a side: those who joined it, or else the gamemaster.
func (b *Battle) Commanders(role Role) []rules.UserID {
	if joined := b.Side(role).Commanders; len(joined) > 0 {
		return joined
	}
	return []rules.UserID{b.Gamemaster}
}

// Confidants says who shares a side's secrets. A gamemaster who commands only the other side does not.
func (b *Battle) Confidants(role Role) campaign.Confidants {
	members := func(role Role) []rules.UserID { return slices.Concat(b.Commanders(role), b.Side(role).Deputies) }
	return campaign.Confidants{Users: members(role), Referees: true, Opponents: members(role.Opponent()), Open: b.Ended}
}

// Holders lists who answers for a unit: its owner, or else those of its side's
// commanders who own no unit, or else the first of them.
func (b *Battle) Holders(u *Unit) []rules.UserID {
	if u.Owner != "" {
		return []rules.UserID{u.Owner}
	}
	commanders := b.Commanders(u.Side)
	free := where(commanders, func(user rules.UserID) bool {
		return !slices.ContainsFunc(b.Units, func(other *Unit) bool { return other.Owner == user })
	})
	if len(free) > 0 {
		return free
	}
	return commanders[:1]
}

// Fights reports whether a user commands either side.
func (b *Battle) Fights(user rules.UserID) bool {
	return slices.Contains(b.Commanders(Attacker), user) || slices.Contains(b.Commanders(Defender), user)
}

// Bystanders lists who can close a window that calls only on absent players. For any other window it is empty.
func (b *Battle) Bystanders(away turn.Leaves) []rules.UserID {
	if len(b.Desk.Awaited(away)) > 0 {
		return nil
	}
	return b.Desk.Present(slices.Concat(b.Commanders(Attacker), b.Commanders(Defender)), away)
}

// Appoint hands the battle to another gamemaster.
func (b *Battle) Appoint(gamemaster rules.UserID) {
	b.Gamemaster = gamemaster
	b.recall()
}

// Assign makes a commander the owner of units. One that has an owner needs the gamemaster's word.
func (b *Battle) Assign(user rules.UserID, units []*Unit, byGamemaster bool) error {
	for _, u := range units {
		if u.Owner != "" && u.Owner != user && !byGamemaster {
			return rules.Refuse("%s belongs to another player. The gamemaster can hand it over with %s player:.", u, rules.JoinBattle)
		}
		u.Owner = user
	}
	b.recall()
	return nil
}

// Join makes a user a commander of a side. A change of sides, or a side whose force is secret, needs the gamemaster's word.
func (b *Battle) Join(user rules.UserID, role Role, byGamemaster bool) error {
	side, other := b.Side(role), b.Side(role.Opponent())
	joined := slices.Contains(side.Commanders, user)
	if slices.Contains(slices.Concat(other.Commanders, other.Deputies, other.Former), user) {
		if !byGamemaster {
			return rules.Refuse("You know the secrets of %s. Only the gamemaster can move you, with %s player:.",
				other.Name, rules.JoinBattle)
		}
		b.dismiss(user, role.Opponent())
	}
	if !joined && !byGamemaster && slices.ContainsFunc(side.Forces, func(f Force) bool { return f.Secret }) {
		return rules.Refuse("%s is a secret force. The gamemaster can add you with %s player:.", side.Name, rules.JoinBattle)
	}
	if !joined {
		if len(side.Commanders) == 0 {
			b.handOver(role, user)
		}
		side.Commanders = append(side.Commanders, user)
	}
	b.recall()
	return nil
}

// handOver passes what the gamemaster ordered for a leaderless side to its first commander.
func (b *Battle) handOver(role Role, to rules.UserID) {
	lists := []turn.Orders{b.Desk.Standing}
	if b.Desk.Window != nil {
		lists = append(lists, b.Desk.Window.Orders)
	}
	for _, orders := range lists {
		for i := range orders {
			if Role(orders[i].Side) == role {
				orders[i].For = to
			}
		}
	}
}

// Quit takes a user off their side. Their units pass to its other commanders.
func (b *Battle) Quit(user rules.UserID) (Role, error) {
	for _, role := range Roles() {
		if side := b.Side(role); slices.Contains(side.Commanders, user) {
			b.dismiss(user, role)
			side.Former = append(side.Former, user)
			b.recall()
			return role, nil
		}
	}
	return "", rules.Refuse("That player has not joined either side.")
}

func (b *Battle) dismiss(user rules.UserID, role Role) {
	side := b.Side(role)
	others := func(other rules.UserID) bool { return other != user }
	side.Commanders, side.Deputies, side.Former = where(side.Commanders, others), where(side.Deputies, others), where(side.Former, others)
	for _, u := range b.UnitsOf(role) {
		if u.Owner == user {
			u.Owner = ""
		}
	}
}

// Admit lets deputies in on the secrets of the sides that they stand in for.
// It returns the leaves as they hold here, where nobody deputises for an enemy.
func (b *Battle) Admit(away turn.Leaves) turn.Leaves {
	here := turn.Leaves{}
	for user, leave := range away {
		here[user] = turn.Leave{Until: leave.Until}
	}
	for _, role := range Roles() {
		for _, user := range b.Commanders(role) {
			deputy := away[user].Deputy
			if deputy == "" || slices.Contains(slices.Concat(b.Confidants(role).Opponents, b.Side(role.Opponent()).Former), deputy) {
				continue
			}
			if side := b.Side(role); !slices.Contains(b.Confidants(role).Users, deputy) {
				side.Deputies = append(side.Deputies, deputy)
			}
			here[user] = away[user]
		}
	}
	return here
}

// recall asks again who owes what in the open window, after a change of commanders or units.
func (b *Battle) recall() {
	if b.Desk.Window != nil {
		b.Desk.Window.Call = b.call(b.Step)
	}
}

func (b *Battle) call(step Step) turn.Call {
	call := turn.Call{Name: b.heading(step).String(), Quota: step.Quota, Optional: step.Optional}
	personal := func(role Role, users []rules.UserID) {
		for _, user := range users {
			held := func(d Duty) bool { return Role(d.Side) == role && d.Holders[0] == user }
			if !slices.ContainsFunc(call.Duties, held) {
				call.Duties = append(call.Duties, Duty{Side: turn.Side(role), Holders: []rules.UserID{user}})
			}
		}
	}
	switch {
	case step.Who == Referee:
		personal("", []rules.UserID{b.Gamemaster})
	case step.Name == SetUp:
		for _, role := range step.Sides {
			personal(role, b.Commanders(role))
		}
	}
	for _, tag := range step.Units {
		switch u := b.Unit(tag); {
		case u.State != InPlay, b.boundByPlan(u.Side, step):
		case step.PerCommander:
			personal(u.Side, b.Holders(u))
		default:
			call.Duties = append(call.Duties, Duty{Side: turn.Side(u.Side), Unit: tag, Holders: b.Holders(u)})
		}
	}
	return call
}
