package battle

import (
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Seen reports whether a user has seen a side's secrets at any time in the battle.
type Seen func(rules.UserID, regiment.Role) bool

// keepers lists the commanders who share a side's secrets. The bot's side has none while the gamemaster plays against it.
func (s Staff) keepers(role regiment.Role) []rules.UserID {
	if slices.Contains(s.b.Side(role.Opponent()).Commanders, s.b.Gamemaster) && s.b.BotPlays(role) {
		return nil
	}
	return s.Commanders(role)
}

func (s Staff) members(role regiment.Role) []rules.UserID {
	return slices.Concat(s.keepers(role), s.b.Side(role).Deputies)
}

// Confidants says who shares a side's secrets. A gamemaster who commands only the other side does not, until the end.
// Even then they do not share what the bot withholds, since they may meet those units again. It takes the leaves that Admit gave.
func (s Staff) Confidants(role regiment.Role, away turn.Leaves) campaign.Confidants {
	if s.b.Ended {
		withheld := s.b.Withholds(role)
		who := campaign.Confidants{Users: s.Commanders(role), Referees: true, Open: !withheld, Withheld: withheld}
		if withheld && s.b.BotPlays(role) {
			who.Users = s.keepers(role)
			who.Opponents = slices.Clone(s.b.Side(role.Opponent()).Commanders)
		}
		return who
	}
	return campaign.Confidants{Users: s.members(role), Until: s.terms(role, away), Referees: true, Opponents: s.members(role.Opponent())}
}

// terms gives, for each deputy of a side, the end of the last leave that they cover. One that has no end is left out.
func (s Staff) terms(role regiment.Role, away turn.Leaves) map[rules.UserID]time.Time {
	terms := map[rules.UserID]time.Time{}
	for _, deputy := range s.b.Side(role).Deputies {
		var ends []time.Time
		for _, user := range s.Commanders(role) {
			if away[user].Deputy == deputy {
				ends = append(ends, away[user].Until)
			}
		}
		if len(ends) > 0 && !slices.ContainsFunc(ends, time.Time.IsZero) {
			terms[deputy] = slices.MaxFunc(ends, time.Time.Compare)
		}
	}
	return terms
}

// Admit makes each side's deputies those who stand in for one of its commanders now.
// It returns the leaves as they hold here, where nobody who has seen one side deputises on the other.
func (s Staff) Admit(away turn.Leaves, seen Seen) turn.Leaves {
	here := turn.Leaves{}
	for user, leave := range away {
		here[user] = turn.Leave{Until: leave.Until}
	}
	for _, role := range Roles() {
		var deputies []rules.UserID
		commanders := s.keepers(role)
		for _, user := range commanders {
			deputy := away[user].Deputy
			if deputy == "" {
				continue
			}
			newcomer := !slices.Contains(s.members(role), deputy)
			if slices.Contains(s.members(role.Opponent()), deputy) || newcomer && seen(deputy, role.Opponent()) {
				continue
			}
			if !slices.Contains(commanders, deputy) && !slices.Contains(deputies, deputy) {
				deputies = append(deputies, deputy)
			}
			here[user] = away[user]
		}
		s.b.Side(role).Deputies = deputies
	}
	return here
}

// Guarded reports whether a side has a player, the bot or a secret, so that a newcomer must be admitted to it.
func (s Staff) Guarded(role regiment.Role) bool {
	side := s.b.Side(role)
	return len(side.Commanders) > 0 || s.b.BotPlays(role) ||
		slices.ContainsFunc(side.Forces, func(f Force) bool { return f.Secret || f.Private }) ||
		slices.ContainsFunc(side.Marks, func(mark Mark) bool { return !mark.Known }) ||
		slices.ContainsFunc(s.b.UnitsOf(role), func(u *Unit) bool { return len(u.Secrets()) > 0 })
}

// CompareSight says how the list of who sees the battle's sides has changed. It reports false if it has not.
func (s Staff) CompareSight(before, after campaign.Sight) (SightChanged, bool) {
	attacker, defender := s.b.SideID(regiment.Attacker), s.b.SideID(regiment.Defender)
	_, wasOn := before[attacker]
	changed := SightChanged{ClosedAgain: !wasOn}
	users := slices.Concat(before[attacker], before[defender], after[attacker], after[defender])
	slices.Sort(users)
	for _, user := range slices.Compact(users) {
		one := SightOf{User: user, Both: after.Has(user, attacker) && after.Has(user, defender)}
		for _, role := range Roles() {
			saw, sees := before.Has(user, s.b.SideID(role)), after.Has(user, s.b.SideID(role))
			switch {
			case sees && !saw:
				one.Gained = append(one.Gained, s.b.Side(role).Name)
			case saw && !sees:
				one.Lost = append(one.Lost, s.b.Side(role).Name)
			}
		}
		if len(one.Gained)+len(one.Lost) > 0 {
			changed.People = append(changed.People, one)
		}
	}
	return changed, len(changed.People) > 0
}
