package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// ReportLosses records a side's losses this turn: units by name, and a number not named.
func (ump Umpire) ReportLosses(role regiment.Role, units []*Unit, unnamed int, m Moment) (*Report, error) {
	b := ump.b
	side := b.Side(role)
	return ump.ByHand(m, func(r *Report) error {
		for _, u := range units {
			if !u.Fighting() {
				return rules.Refuse("%s is already %s.", u, u.State)
			}
			b.Remove(u, Destroyed, "")
			r.Add(StateSet{Unit: b.publicRef(u), State: Destroyed})
		}
		if b.onMap(role) < unnamed {
			return rules.Refuse("%s does not have that many units on the map. Report only this turn's new losses.", side.Name)
		}
		side.Unnamed = append(side.Unnamed, slices.Repeat([]int{b.Turn}, unnamed)...)
		left, fielded := b.Strength(role)
		r.Add(LossesReported{Side: side.Name, Lost: ump.lostThisTurn(role), Left: left, Fielded: fielded})
		return nil
	})
}

func (ump Umpire) lostThisTurn(role regiment.Role) int {
	b := ump.b
	named := where(b.UnitsOf(role), func(u *Unit) bool { return u.casualty() && u.Left == b.Turn })
	return len(named) + len(where(b.Side(role).Unnamed, func(turn int) bool { return turn == b.Turn }))
}
