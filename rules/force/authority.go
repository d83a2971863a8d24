package force

import (
	"slices"

	"adjutant/rules"
)

// RunBy reports whether someone may change the force as a whole: its owner, or a gamemaster.
func (f *Force) RunBy(who rules.Viewer) bool { return who.Gamemaster || is(who, f.Owner) }

// MaySpendOn reports whether someone may spend the force's money on a unit: whoever runs the force, or the unit's player.
// A force under contract needs no gamemaster, so there each player may also spend on the units that are nobody's.
func (f *Force) MaySpendOn(who rules.Viewer, u *Unit) bool {
	return f.RunBy(who) || is(who, u.Player) || f.Terms != nil && f.Commander(u) == "" && f.MaySpend(who)
}

// Players lists the force's owner and those who have a unit in it.
func (f *Force) Players() []rules.UserID {
	players := []rules.UserID{f.Owner}
	for _, u := range f.Units() {
		players = append(players, u.Player)
	}
	slices.Sort(players)
	return slices.DeleteFunc(slices.Compact(players), func(player rules.UserID) bool { return player == "" })
}

// MaySpend reports whether someone may spend for the force at all: whoever runs it, or has a unit in it.
func (f *Force) MaySpend(who rules.Viewer) bool {
	return f.RunBy(who) || slices.ContainsFunc(f.Units(), func(u *Unit) bool { return is(who, u.Player) })
}

func is(who rules.Viewer, user rules.UserID) bool { return user != "" && who.User == user }

// MarkIssued marks the units as the army's, but for the first so many. A player can roll or import
// any number of forces, and would otherwise have as much money as they cared to sell.
func (f *Force) MarkIssued(own int) {
	for i, u := range f.Units() {
		u.Issued = i >= own
	}
}
