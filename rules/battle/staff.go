package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Staff is who commands what in a battle.
type Staff struct{ b *Battle }

// Staff gives the battle's commanders.
func (b *Battle) Staff() Staff { return Staff{b} }

// Commanders lists who answers for a side: those who joined it, or else the gamemaster.
func (s Staff) Commanders(role regiment.Role) []rules.UserID {
	if joined := s.b.Side(role).Commanders; len(joined) > 0 {
		return joined
	}
	return []rules.UserID{s.b.Gamemaster}
}

// Confidants says who shares a side's secrets. A gamemaster who commands only the other side does not.
func (s Staff) Confidants(role regiment.Role) campaign.Confidants {
	members := func(role regiment.Role) []rules.UserID {
		return slices.Concat(s.Commanders(role), s.b.Side(role).Deputies)
	}
	return campaign.Confidants{Users: members(role), Referees: true, Opponents: members(role.Opponent()), Open: s.b.Ended}
}

// Holders lists who answers for a unit: its owner, or else those of its side's
// commanders who own no unit, or else the first of them.
func (s Staff) Holders(u *Unit) []rules.UserID {
	if u.Owner != "" {
		return []rules.UserID{u.Owner}
	}
	commanders := s.Commanders(u.Side)
	free := where(commanders, func(user rules.UserID) bool {
		return !slices.ContainsFunc(s.b.Units, func(other *Unit) bool { return other.Owner == user })
	})
	if len(free) > 0 {
		return free
	}
	return commanders[:1]
}

// Fights reports whether a user commands either side.
func (s Staff) Fights(user rules.UserID) bool {
	return slices.Contains(s.Commanders(regiment.Attacker), user) || slices.Contains(s.Commanders(regiment.Defender), user)
}

// Bystanders lists who can close a window that calls only on absent players. For any other window it is empty.
func (s Staff) Bystanders(away turn.Leaves) []rules.UserID {
	if len(s.b.Desk.Awaited(away)) > 0 {
		return nil
	}
	return s.b.Desk.Present(slices.Concat(s.Commanders(regiment.Attacker), s.Commanders(regiment.Defender)), away)
}

// Appoint hands the battle to another gamemaster.
func (s Staff) Appoint(gamemaster rules.UserID) {
	s.b.Gamemaster = gamemaster
	s.b.sequence().recall()
}

// Assign makes a commander the owner of units. One that has an owner needs the gamemaster's word.
func (s Staff) Assign(user rules.UserID, units []*Unit, byGamemaster bool) error {
	for _, u := range units {
		if u.Owner != "" && u.Owner != user && !byGamemaster {
			return rules.Refuse("%s belongs to another player. The gamemaster can hand it over with %s player:.", u, rules.JoinBattle)
		}
		u.Owner = user
	}
	s.b.sequence().recall()
	return nil
}

// Join makes a user a commander of a side. A change of sides, or a side whose force is secret, needs the gamemaster's word.
func (s Staff) Join(user rules.UserID, role regiment.Role, byGamemaster bool) error {
	b := s.b
	side, other := b.Side(role), b.Side(role.Opponent())
	joined := slices.Contains(side.Commanders, user)
	if slices.Contains(slices.Concat(other.Commanders, other.Deputies, other.Former), user) {
		if !byGamemaster {
			return rules.Refuse("You know the secrets of %s. Only the gamemaster can move you, with %s player:.",
				other.Name, rules.JoinBattle)
		}
		s.dismiss(user, role.Opponent())
	}
	if !joined && !byGamemaster && slices.ContainsFunc(side.Forces, func(f Force) bool { return f.Secret }) {
		return rules.Refuse("%s is a secret force. The gamemaster can add you with %s player:.", side.Name, rules.JoinBattle)
	}
	if !joined {
		if len(side.Commanders) == 0 {
			s.handOver(role, user)
		}
		side.Commanders = append(side.Commanders, user)
	}
	b.sequence().recall()
	return nil
}

// handOver passes what the gamemaster ordered for a leaderless side to its first commander.
func (s Staff) handOver(role regiment.Role, to rules.UserID) {
	b := s.b
	lists := []turn.Orders{b.Desk.Standing}
	if b.Desk.Window != nil {
		lists = append(lists, b.Desk.Window.Orders)
	}
	for _, orders := range lists {
		for i := range orders {
			if regiment.Role(orders[i].Side) == role {
				orders[i].For = to
			}
		}
	}
}

// Quit takes a user off their side. Their units pass to its other commanders.
func (s Staff) Quit(user rules.UserID) (regiment.Role, error) {
	for _, role := range Roles() {
		if side := s.b.Side(role); slices.Contains(side.Commanders, user) {
			s.dismiss(user, role)
			side.Former = append(side.Former, user)
			s.b.sequence().recall()
			return role, nil
		}
	}
	return "", rules.Refuse("That player has not joined either side.")
}

func (s Staff) dismiss(user rules.UserID, role regiment.Role) {
	side := s.b.Side(role)
	others := func(other rules.UserID) bool { return other != user }
	side.Commanders = where(side.Commanders, others)
	side.Deputies = where(side.Deputies, others)
	side.Former = where(side.Former, others)
	for _, u := range s.b.UnitsOf(role) {
		if u.Owner == user {
			u.Owner = ""
		}
	}
}

// Admit lets deputies in on the secrets of the sides that they stand in for.
// It returns the leaves as they hold here, where nobody deputises for an enemy.
func (s Staff) Admit(away turn.Leaves) turn.Leaves {
	here := turn.Leaves{}
	for user, leave := range away {
		here[user] = turn.Leave{Until: leave.Until}
	}
	for _, role := range Roles() {
		for _, user := range s.Commanders(role) {
			deputy := away[user].Deputy
			if deputy == "" || slices.Contains(slices.Concat(s.Confidants(role).Opponents, s.b.Side(role.Opponent()).Former), deputy) {
				continue
			}
			if side := s.b.Side(role); !slices.Contains(s.Confidants(role).Users, deputy) {
				side.Deputies = append(side.Deputies, deputy)
			}
			here[user] = away[user]
		}
	}
	return here
}
