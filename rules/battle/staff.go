package battle

import (
	"maps"
	"slices"

	"adjutant/rules"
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
	var players []rules.UserID
	for _, role := range s.b.HumanSides() {
		players = append(players, s.Commanders(role)...)
	}
	return s.b.Desk.Present(players, away)
}

// Appoint hands the battle to another gamemaster.
func (s Staff) Appoint(gamemaster rules.UserID) {
	s.b.Gamemaster = gamemaster
	s.b.sequence().recall()
}

// Assign makes a commander the owner of units. One that has an owner needs the gamemaster's word.
func (s Staff) Assign(user rules.UserID, units []turn.Tag, byGamemaster bool) error {
	if err := s.RefuseOwned(user, units); err != nil && !byGamemaster {
		return err
	}
	for _, tag := range units {
		s.b.Unit(tag).Owner = user
	}
	s.b.sequence().recall()
	return nil
}

// RefuseOwned refuses a user any unit that is another player's.
func (s Staff) RefuseOwned(user rules.UserID, units []turn.Tag) error {
	for _, tag := range units {
		if owner := s.b.Unit(tag).Owner; owner != "" && owner != user {
			return rules.Refuse("%s belongs to another player. The gamemaster can hand it over with %s player:.", tag, rules.JoinBattle)
		}
	}
	return nil
}

// Join makes a user a commander of a side, and takes them off the other. The sponsor, if any, is who admitted them.
func (s Staff) Join(user rules.UserID, role regiment.Role, sponsor rules.UserID) {
	side := s.b.Side(role)
	s.dismiss(user, role.Opponent())
	if !slices.Contains(side.Commanders, user) {
		if len(side.Commanders) == 0 {
			s.handOver(role, user)
			side.Broken = false
		}
		side.Commanders = append(side.Commanders, user)
		if sponsor != "" && side.Sponsors == nil {
			side.Sponsors = map[rules.UserID]rules.UserID{}
		}
		if sponsor != "" {
			side.Sponsors[user] = sponsor
		}
	}
	s.b.sequence().recall()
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

// Quit takes a user off their side, on their own word, their sponsor's or a gamemaster's. Their units pass to its other commanders.
func (s Staff) Quit(user rules.UserID, by rules.Viewer) (regiment.Role, error) {
	for _, role := range Roles() {
		side := s.b.Side(role)
		if !slices.Contains(side.Commanders, user) {
			continue
		}
		sponsors := side.Sponsors[user] == by.User && slices.Contains(side.Commanders, by.User)
		if by.User != user && !by.Gamemaster && !sponsors {
			return "", rules.Refuse("Only a gamemaster, or the player who admitted them, can put someone else out.")
		}
		s.dismiss(user, role)
		s.b.sequence().recall()
		return role, nil
	}
	return "", rules.Refuse("That player has not joined either side.")
}

// KeepOnly takes off their sides the commanders who are no longer in the campaign, and reports whether there were any.
func (s Staff) KeepOnly(member func(rules.UserID) bool) (changed bool) {
	for _, role := range Roles() {
		for _, user := range s.b.Side(role).Commanders {
			if !member(user) {
				s.dismiss(user, role)
				changed = true
			}
		}
	}
	if changed {
		s.b.sequence().recall()
	}
	return changed
}

func (s Staff) dismiss(user rules.UserID, role regiment.Role) {
	side := s.b.Side(role)
	others := func(other rules.UserID) bool { return other != user }
	side.Commanders = where(side.Commanders, others)
	side.Deputies = where(side.Deputies, others)
	maps.DeleteFunc(side.Sponsors, func(guest, sponsor rules.UserID) bool { return guest == user || sponsor == user })
	for _, u := range s.b.UnitsOf(role) {
		if u.Owner == user {
			u.Owner = ""
		}
	}
}
