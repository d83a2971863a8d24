package character

import "slices"

// mostKills bounds what a file may claim.
const mostKills = 1_000_000

// Injure adds so many wounds of one severity, as far as the sheet has room.
func (u *Update) Injure(wound Wound, count int) {
	count = min(count, mostWounds-len(u.Wounds))
	if count <= 0 {
		return
	}
	u.Wounds = append(u.Wounds, slices.Repeat([]Wound{wound}, count)...)
	u.Tell(Wounded{Wound: wound, Count: count})
	if u.Dying() {
		u.Tell(LeftDying{WoundValue: u.WoundValue()})
	}
}

// Die takes the character out of play as killed in action. The sheet is kept.
func (u *Update) Die() {
	u.Tell(Killed{})
	u.Career().leave()
	u.Retired, u.Dead = true, true
}
