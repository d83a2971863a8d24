package campaign

import (
	"slices"
	"time"

	"adjutant/rules"
)

// Sides is the one list of who shares the secrets of each side of each battle.
type Sides map[rules.SideID]Confidants

// Confidants are those who may see a side's secrets.
type Confidants struct {
	Users []rules.UserID `json:"users,omitempty"`
	// Until gives the end of the term of each deputy among Users who has one.
	Until map[rules.UserID]time.Time `json:"until,omitempty"`
	// Referees admits every gamemaster who is not among Opponents.
	Referees  bool           `json:"referees,omitempty"`
	Opponents []rules.UserID `json:"opponents,omitempty"`
	// Open admits everyone in Room, once the battle has ended. Room is everyone, unless it was fought in a private thread.
	Open bool           `json:"open,omitempty"`
	Room rules.Audience `json:"room,omitzero"`
	// Withheld marks a side whose battle has ended, and which stays closed: it was a false start, or some units were never seen.
	Withheld bool `json:"withheld,omitempty"`
}

func (who Confidants) over() bool { return who.Open || who.Withheld }

func (who Confidants) admit(viewer rules.Viewer, member bool, now time.Time) bool {
	if who.Open && viewer.Sees(who.Room) {
		return true
	}
	if who.Referees && viewer.Gamemaster && !slices.Contains(who.Opponents, viewer.User) {
		return true
	}
	if until, limited := who.Until[viewer.User]; limited && !now.Before(until) {
		return false
	}
	// Nothing keeps an ended battle's list in step with the campaign's members.
	return slices.Contains(who.Users, viewer.User) && (member || !who.over())
}

// SeenBy copies the list without the sides that a viewer does not see.
func (s Sides) SeenBy(viewer rules.Viewer) Sides {
	seen := Sides{}
	for _, side := range viewer.Sides {
		seen[side] = s[side]
	}
	return seen
}

// EndAllBut marks as ended, and leaves closed, every side but those given.
func (s Sides) EndAllBut(fighting []rules.SideID) {
	for side, who := range s {
		if !who.over() && !slices.Contains(fighting, side) {
			s[side] = Confidants{Users: who.Users, Referees: true, Withheld: true}
		}
	}
}

// Lists reports whether a user is named for a side of a battle that is on.
func (s Sides) Lists(user rules.UserID) bool {
	for _, who := range s {
		if !who.over() && slices.Contains(who.Users, user) {
			return true
		}
	}
	return false
}

// Viewer gives a user's view by the list as it is stored, from outside any private thread. The empty user gives everyone's.
func (c Campaign) Viewer(user rules.UserID) rules.Viewer {
	return c.ViewerAt(user, rules.Everyone(), time.Time{})
}

// ViewerAt gives the view of a user who asks from a room at some time, by which a deputy's term may have run out.
func (c Campaign) ViewerAt(user rules.UserID, room rules.Audience, now time.Time) rules.Viewer {
	viewer := rules.Viewer{User: user, Gamemaster: c.Members.IsGamemaster(user), Room: room}
	member := c.Members.Has(user)
	for side, who := range c.Sides {
		if who.admit(viewer, member, now) {
			viewer.Sides = append(viewer.Sides, side)
		} else if slices.Contains(who.Opponents, user) && !who.over() {
			viewer.Opponents = append(viewer.Opponents, who.Users...)
		}
	}
	return viewer
}

// Sight names everyone who sees each side of the battles that are on, in the order of their ids.
type Sight map[rules.SideID][]rules.UserID

// Sight spells the list out, gamemasters included.
func (c Campaign) Sight() Sight {
	sight := Sight{}
	for side, who := range c.Sides {
		if who.over() {
			continue
		}
		users := slices.DeleteFunc(slices.Concat(who.Users, c.Members.Gamemasters()), func(user rules.UserID) bool {
			return !who.admit(rules.Viewer{User: user, Gamemaster: c.Members.IsGamemaster(user)}, true, time.Time{})
		})
		slices.Sort(users)
		sight[side] = slices.Compact(users)
	}
	return sight
}

// Without copies the sight, less some users.
func (s Sight) Without(gone func(rules.UserID) bool) Sight {
	rest := make(Sight, len(s))
	for side, users := range s {
		rest[side] = slices.DeleteFunc(slices.Clone(users), gone)
	}
	return rest
}

// Has reports whether a user sees a side.
func (s Sight) Has(user rules.UserID, side rules.SideID) bool { return slices.Contains(s[side], user) }
