package centurion

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// fastestEngaged is the highest velocity at which a vehicle can be engaged without air defence.
const fastestEngaged = 40

// The highest factors on the radar and ECM chart, which are the weakest sets.
const (
	WorstRadar = 6
	WorstECM   = 5
)

// Steps of the aircraft damage track.
const (
	abortsRun     = 7
	abortsMission = 9
	shotDown      = 13
)

// trackPenalties gives what a place on the damage track costs an aircraft in acquiring targets and in firing.
func trackPenalties(track int) (acquire, fire int) {
	track = min(max(track, 0), abortsRun-1)
	return [...]int{0, 1, 1, 1, 2, 2, 2}[track], [...]int{0, 0, 1, 2, 2, 3, 4}[track]
}

func trackEffect(track int) string {
	acquire, fire := trackPenalties(track)
	hindered := phrase(fmt.Sprintf("+%d to acquire", acquire), only(fire > 0, fmt.Sprintf("+%d to fire", fire)))
	return []string{"no effect", hindered, "it aborts the run", "it aborts the mission", "it is shot down"}[band(track, 0, abortsRun-1, abortsMission-1, shotDown-1)]
}

// Flak is one weapon's fire at an aircraft.
type Flak struct {
	Weapon Weapon
	Range  int
	// Defence is the aircraft's ECM against a missile, and its combat value against a gun. At 0 it has none.
	Defence int
	// Track is where it stands on the damage track.
	Track int
}

// Check refuses a weapon that cannot reach an aircraft. Ranges are doubled, and a SAM covers the table.
func (f Flak) Check() error {
	switch w := f.Weapon; {
	case w.ADR == 0:
		return rules.Refuse("The tables give the %s no air defence rating (ADR), so it cannot engage aircraft.", w.Name)
	case w.Class != sam && f.Range > 2*w.Range:
		return rules.Refuse("Against aircraft the %s reaches %s, and the target is at %d.", w.Name, inches(2*w.Range), f.Range)
	}
	return nil
}

// Roll fires, and gives the aircraft's new place on the track. Its own roll can undo this shot, but no earlier one.
func (f Flak) Roll(roll dice.Roller) (a Account, track int) {
	face := d10(roll, string(f.Weapon.Name)+" air defence")
	up, evasion := max(0, face-f.Weapon.ADR), ""
	track = f.Track + up
	if up > 0 && f.Defence > 0 {
		dodge := d10(roll, "aircraft's defence")
		down := min(up, max(0, dodge-f.Defence))
		track -= down
		evasion = fmt.Sprintf(" The aircraft rolls %d less %s %d: down %d.", dodge, either(f.Weapon.guided(), "ECM", "combat value"), f.Defence, down)
	}
	a.say("%s rolls %d less ADR %d: up %d.%s Damage track %d: %s.", f.Weapon.Name, face, f.Weapon.ADR, up, evasion, track, trackEffect(track))
	return a, track
}

// jam rolls a jammer, and gives the points by which it beats its own factor.
func (a *Account) jam(mode string, factor int, roll dice.Roller) int {
	face := d10(roll, mode+" jamming")
	a.say("Jammer %d, %s, rolls %d: jamming %d.", factor, mode, face, max(0, face-factor))
	return max(0, face-factor)
}

// Lock is a radar's attempt to lock on.
type Lock struct {
	Radar int
	// Active is the factor of a jammer aimed at the radar, and Passive that of the target's own. At 0 there is none.
	Active, Passive int
	// jammed is active jamming that has been rolled already.
	jammed int
}

// Roll makes the attempt, and reports whether it succeeds.
func (l Lock) Roll(roll dice.Roller) (a Account, locked bool) {
	if l.Active > 0 {
		l.jammed += a.jam("active", l.Active, roll)
	}
	if l.Passive > 0 {
		l.jammed += a.jam("passive", l.Passive, roll)
	}
	number, face := Number{l.Radar, rules.Modifiers{}.With("jamming", l.jammed)}, d10(roll, "radar lock")
	locked = face > number.Total()
	a.say("The lock needs more than %d (%s), and rolls %d: %s.", number.Total(), number.working("radar"), face, either(locked, "locked", "no lock"))
	return a, locked
}
