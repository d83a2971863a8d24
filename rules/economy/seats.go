package economy

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/unit"
)

// TakeSeat gives a player who has no unit in a force the best machine that is nobody's, or else a loaner.
// The force's owner gets the first pick, so that friends never leave them with nothing.
func TakeSeat(f *force.Force, player rules.UserID, figures house.Figures) (seat *force.Unit, err error) {
	if has := seatOf(f, player); has != nil {
		return nil, rules.Refuse("You have %s already.", has.Label())
	}
	free := slices.DeleteFunc(f.Units(), func(u *force.Unit) bool {
		return u.Player != "" || u.Pilot.Character != 0 || u.Unfit() != ""
	})
	slices.SortStableFunc(free, func(a, b *force.Unit) int { return cmp.Compare(b.Value(), a.Value()) })
	if f.Owner != "" && f.Owner != player && seatOf(f, f.Owner) == nil && len(free) > 0 {
		free[0].Player = f.Owner
		free = free[1:]
	}
	if len(free) > 0 {
		free[0].Player = player
		return free[0], nil
	}
	lent, given := Lend(f, force.Unit{Player: player, Tons: usualTons(f), Design: unit.Design{Kind: unit.Mech}}, figures)
	if !given {
		return nil, rules.Refuse("%s has no machine to spare, and the depot lends none.", f.Name)
	}
	return f.Find(string(lent.Unit.Tag))
}

func seatOf(f *force.Force, player rules.UserID) *force.Unit {
	units := f.Units()
	if i := slices.IndexFunc(units, func(u *force.Unit) bool { return u.Player == player }); i >= 0 {
		return units[i]
	}
	return nil
}

func usualTons(f *force.Force) (tons int) {
	for _, u := range f.Units() {
		tons += u.Tons
	}
	return tons / max(1, len(f.Units()))
}

// ChangeSeat moves a player, and their character with them, from their unit to a spare. The old one becomes nobody's.
func ChangeSeat(f *force.Force, player rules.UserID, to *force.Unit) error {
	from := CurrentSeat(f, player)
	switch {
	case from == nil:
		return rules.Refuse("You have no unit in %s. Its owner or a gamemaster can invite you.", f.Name)
	case !slices.Contains(Spares(f), to):
		return rules.Refuse("%s is no longer spare.", to.Label())
	}
	if from.Pilot.Character != 0 {
		reseat(f, to, from.Pilot)
	}
	if !from.Lent { // a loaner stays theirs until the month sends it back
		from.Player = ""
	}
	to.Player = player
	return nil
}

// CurrentSeat is the unit that has a player's character in it, or else the first of theirs. It is nil if they have none.
func CurrentSeat(f *force.Force, player rules.UserID) *force.Unit {
	for _, u := range f.Units() {
		if u.Player == player && u.Pilot.Character != 0 {
			return u
		}
	}
	return seatOf(f, player)
}
