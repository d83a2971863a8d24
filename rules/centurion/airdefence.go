package centurion

import (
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

// Roll fires. The aircraft's own roll can undo this shot, but no earlier one.
func (f Flak) Roll(roll dice.Roller) FlakRolled {
	w := f.Weapon
	shot := FlakRolled{Weapon: w.Name, Rating: w.ADR, Face: d10(roll, string(w.Name)+" air defence")}
	shot.Up = max(0, shot.Face-w.ADR)
	if shot.Up > 0 && f.Defence > 0 {
		shot.Defence = f.Defence
		shot.Dodge = d10(roll, "aircraft's defence")
		shot.Down = min(shot.Up, max(0, shot.Dodge-f.Defence))
	}
	shot.Track = f.Track + shot.Up - shot.Down
	return shot
}

func rollJammer(active bool, factor int, roll dice.Roller) JammerRolled {
	rolled := JammerRolled{Active: active, Factor: factor}
	rolled.Face = d10(roll, rolled.mode()+" jamming")
	return rolled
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
	jam := func(active bool, factor int) {
		if factor > 0 {
			rolled := rollJammer(active, factor, roll)
			a.add(rolled)
			l.jammed += rolled.jamming()
		}
	}
	jam(true, l.Active)
	jam(false, l.Passive)
	number := Number{Base: l.Radar, Modifiers: rules.Modifiers{}.With("jamming", l.jammed)}
	attempt := LockRolled{Number: number, Face: d10(roll, "radar lock")}
	a.add(attempt)
	return a, attempt.locks()
}
