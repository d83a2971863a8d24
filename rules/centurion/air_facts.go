package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// RadarWarned tells a side that an enemy aircraft is ready.
type RadarWarned struct {
	Aircraft turn.Tag `json:"aircraft"`
	From     string   `json:"from,omitempty"`
}

// Kind implements rules.Fact.
func (RadarWarned) Kind() rules.FactKind { return "centurion.radar-warned" }

// Words implements rules.Fact.
func (f RadarWarned) Words(rules.Names) words.Text {
	return words.Plain("Radar: %s can make a run this turn, from %s.", f.Aircraft, approachFrom(f.From))
}

func approachFrom(direction string) string { return cmp.Or(direction, "its side's edge") }

// RunDeclared is an aircraft's flight path.
type RunDeclared struct {
	Aircraft turn.Tag `json:"aircraft"`
	From     string   `json:"from,omitempty"`
	Passes   []pass   `json:"passes"`
}

// Kind implements rules.Fact.
func (RunDeclared) Kind() rules.FactKind { return "centurion.run-declared" }

// Words implements rules.Fact.
func (f RunDeclared) Words(rules.Names) words.Text {
	passes := make([]string, len(f.Passes))
	for i, p := range f.Passes {
		passes[i] = either(p.Distance == 0, "over ", inches(p.Distance)+" from ") + cmp.Or(string(p.Unit), p.Place)
	}
	return words.Plain("%s makes a run from %s, passing %s.", f.Aircraft, approachFrom(f.From), rules.AllOf(passes))
}

// pass is how near a flight path comes to a unit or a place.
type pass struct {
	Unit     turn.Tag `json:"unit,omitempty"`
	Place    string   `json:"place,omitempty"`
	Distance int      `json:"distance"`
}

// JammerRolled is a jammer's roll, aimed at one unit if it is active.
type JammerRolled struct {
	Active bool `json:"active,omitempty"`
	Factor int  `json:"factor"`
	Face   int  `json:"face"`
}

// Kind implements rules.Fact.
func (JammerRolled) Kind() rules.FactKind { return "centurion.jammer-rolled" }

// Words implements rules.Fact.
func (f JammerRolled) Words(rules.Names) words.Text {
	return words.Plain("Jammer %d, %s, rolls %d: jamming %d.", f.Factor, f.mode(), f.Face, f.jamming())
}

func (f JammerRolled) mode() string { return either(f.Active, "active", "passive") }

// jamming is the points by which the roll beats the jammer's own factor.
func (f JammerRolled) jamming() int { return max(0, f.Face-f.Factor) }

// LockRolled is a radar's attempt to lock on.
type LockRolled struct {
	Number Number `json:"number"`
	Face   int    `json:"face"`
}

// Kind implements rules.Fact.
func (LockRolled) Kind() rules.FactKind { return "centurion.lock-rolled" }

// Words implements rules.Fact.
func (f LockRolled) Words(rules.Names) words.Text {
	return words.Plain("The lock needs more than %d (%s), and rolls %d: %s.",
		f.Number.total(), f.Number.working("radar"), f.Face, either(f.locks(), "locked", "no lock"))
}

func (f LockRolled) locks() bool { return f.Face > f.Number.total() }

// FlakRolled is one shot at an aircraft, and the aircraft's roll against it if it makes one.
type FlakRolled struct {
	Weapon  WeaponName `json:"weapon"`
	Face    int        `json:"face"`
	Rating  int        `json:"rating"`
	Up      int        `json:"up,omitempty"`
	Dodge   int        `json:"dodge,omitempty"`
	Defence int        `json:"defence,omitempty"`
	Down    int        `json:"down,omitempty"`
	// Track is where it leaves the aircraft on the damage track.
	Track int `json:"track,omitempty"`
}

// Kind implements rules.Fact.
func (FlakRolled) Kind() rules.FactKind { return "centurion.flak-rolled" }

// Words implements rules.Fact.
func (f FlakRolled) Words(rules.Names) words.Text {
	line := words.Plain("%s rolls %d less ADR %d: up %d.", f.Weapon, f.Face, f.Rating, f.Up)
	if f.Dodge > 0 {
		defence := either(f.Weapon.weapon().guided(), "ECM", "combat value")
		line = line.Plain(" The aircraft rolls %d less %s %d: down %d.", f.Dodge, defence, f.Defence, f.Down)
	}
	return line.Plain(" Damage track %d: %s.", f.Track, trackEffect(f.Track))
}

func trackEffect(track int) string {
	switch {
	case track >= shotDown:
		return "it is shot down"
	case track >= abortsMission:
		return "it aborts the mission"
	case track >= abortsRun:
		return "it aborts the run"
	case track <= 0:
		return "no effect"
	}
	acquire, fire := trackPenalties(track)
	return phrase(fmt.Sprintf("+%d to acquire", acquire), only(fire > 0, fmt.Sprintf("+%d to fire", fire)))
}
