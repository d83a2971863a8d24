package combat

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// Status is what is wrong with a unit that its armor and slots do not show.
type Status struct {
	Prone        bool              `json:"prone,omitzero"`
	Shutdown     bool              `json:"shutdown,omitzero"`
	Unconscious  bool              `json:"unconscious,omitzero"`
	Stunned      bool              `json:"stunned,omitzero"`
	TurretJammed bool              `json:"turret_jammed,omitzero"`
	Narced       bool              `json:"narced,omitzero"`
	Stealthy     bool              `json:"stealthy,omitzero"`
	Tased        bool              `json:"tased,omitzero"`
	Club         Cudgel            `json:"club,omitzero"`
	Pods         []unit.Munition   `json:"pods,omitzero"`
	Jammed       []unit.WeaponName `json:"jammed,omitzero"`
}

// Status gives the unit's status as it is now.
func (f *Fighter) Status() Status {
	s := Status{
		Prone: f.Prone, Shutdown: f.Shutdown, Unconscious: f.Unconscious,
		Stunned: f.Stunned > 0, TurretJammed: f.TurretJammed, Narced: f.narced(),
		Stealthy: f.Stealthy(), Tased: f.Tased > 0, Club: f.Club,
	}
	for _, pod := range []unit.Munition{unit.ECMPod, unit.HaywirePod, unit.NemesisPod} {
		if f.HasBeacon(pod) {
			s.Pods = append(s.Pods, pod)
		}
	}
	for _, mount := range slices.Concat(f.Jammed, f.Fouled) {
		s.Jammed = append(s.Jammed, f.Design.Weapons[mount].Name)
	}
	return s
}

// Troubles lists the unit's status in words.
func (f *Fighter) Troubles() []string { return f.Status().List() }

// List gives a few words for each thing that is wrong.
func (s Status) List() (words []string) {
	add := func(present bool, word string) {
		if present {
			words = append(words, word)
		}
	}
	add(s.Prone, "prone")
	add(s.Shutdown, "shut down")
	add(s.Unconscious, "pilot unconscious")
	add(s.Stunned, "crew stunned")
	add(s.TurretJammed, "turret jammed")
	add(s.Narced, "Narc pod attached")
	add(s.Stealthy, "stealth on")
	add(s.Tased, "tased")
	add(s.Club != "", "holding a "+string(s.Club))
	for _, pod := range s.Pods {
		words = append(words, "iNarc pod attached ("+string(pod)+")")
	}
	for _, weapon := range s.Jammed {
		words = append(words, string(weapon)+" jammed")
	}
	return words
}

// Armament lists the weapons by the numbers that an order can use, with ranges in units of which a hex has scale.
func (f *Fighter) Armament(scale int) (lines []string) {
	for _, gun := range f.Guns() {
		w, place := gun.Weapon, f.Design.Place(gun.Location)
		if gun.Rear {
			place += ", rear"
		}
		line := fmt.Sprintf("%s (%s): %d/%d/%d", GunLabel(gun.Mount, string(gun.Name)), place, scale*w.Short, scale*w.Medium, scale*w.Long)
		if w.Maps > 0 {
			line = GunLabel(gun.Mount, string(gun.Name)) + ": " + rules.Count(w.Maps, "map")
		}
		if f.isMech() {
			line += fmt.Sprintf(", heat %d", w.Heat)
		}
		if w.Shots > 0 {
			line += ", " + rules.Count(gun.Rounds, "round")
		}
		if gun.Fault != "" {
			line += ", " + gun.Fault.String()
		}
		lines = append(lines, line)
	}
	return lines
}
