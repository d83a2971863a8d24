package character

import "slices"

// mostKills bounds what a file may claim.
const mostKills = 1_000_000

// Injure adds so many wounds of one severity, as far as the sheet has room.
func (u *Update) Injure(wound Wound, count int) {
	if count = min(count, mostWounds-len(u.Wounds)); count <= 0 {
		return
	}
	u.Wounds = append(u.Wounds, slices.Repeat([]Wound{wound}, count)...)
	if count == 1 {
		u.tell("takes a %s wound", wound)
	} else {
		u.tell("takes %d %s wounds", count, wound)
	}
	if u.Dying() {
		u.tell("is dying: wounds of %d are more than BOD + WIL", u.WoundValue())
	}
}

// Die takes the character out of play as killed in action. The sheet is kept.
func (u *Update) Die() {
	u.tell("is killed in action")
	u.Leave()
	u.Retired, u.Dead = true, true
}
