package force

import (
	"slices"

	"adjutant/rules"
)

// RunBy reports whether someone may change the force as a whole: its owner, or a gamemaster.
func (f *Force) RunBy(who rules.Viewer) bool { return who.Gamemaster || is(who, f.Owner) }

// MaySpendOn reports whether someone may spend the force's money on a unit: whoever runs the force, or the unit's player.
func (f *Force) MaySpendOn(who rules.Viewer, u *Unit) bool { return f.RunBy(who) || is(who, u.Player) }

// MaySpend reports whether someone may spend for the force at all: whoever runs it, or has a unit in it.
func (f *Force) MaySpend(who rules.Viewer) bool {
	return f.RunBy(who) || slices.ContainsFunc(f.Units(), func(u *Unit) bool { return is(who, u.Player) })
}

func is(who rules.Viewer, user rules.UserID) bool { return user != "" && who.User == user }
