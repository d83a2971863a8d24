package unit

import (
	"fmt"
	"strings"

	"adjutant/rules"
)

// Arm is a kind of weapon with a Gunnery skill of its own.
type Arm string

// The kinds of weapon.
const (
	LaserArm     Arm = "Laser"
	BallisticArm Arm = "Ballistic"
	MissileArm   Arm = "Missile"
)

// Arms lists the kinds of weapon.
func Arms() []Arm { return []Arm{LaserArm, BallisticArm, MissileArm} }

// Arm says which Gunnery skill fires the weapon. Every energy weapon goes with the lasers.
func (w *Weapon) Arm() Arm {
	switch w.Family {
	case Laser, PPC, Flamer, Plasma, TAG:
		return LaserArm
	case LRM, MRM, SRM, Streak, ATM, Narc, Rocket:
		return MissileArm
	default:
		return BallisticArm
	}
}

// Form is what a character brings to a cockpit, beyond one Gunnery and one Piloting.
// Once made it is never changed, so it can be shared. An ordinary pilot's is nil.
type Form struct {
	// Gunnery has the skill for each kind of weapon that differs from the pilot's usual one.
	Gunnery map[Arm]int `json:"gunnery,omitempty"`
	// ToHit and Piloting are what wounds, fatigue and traits add to those target numbers.
	ToHit    rules.Modifiers `json:"to-hit,omitempty"`
	Piloting rules.Modifiers `json:"piloting,omitempty"`
	// Darkness is what traits add to the modifier for darkness, as percentages of it.
	Darkness rules.Modifiers `json:"darkness,omitempty"`
	// Untrained is set if the character has no Piloting skill for this machine.
	Untrained bool `json:"untrained,omitempty"`
	Dying     bool `json:"dying,omitempty"`
	// Unconscious keeps the unit out of any battle that begins.
	Unconscious bool `json:"unconscious,omitempty"`
}

// GunneryWith gives the skill for a weapon, and what adds to it.
func (f *Form) GunneryWith(w *Weapon, usual int) (skill int, added rules.Modifiers) {
	if f == nil {
		return usual, nil
	}
	if own, differs := f.Gunnery[w.Arm()]; differs {
		return own, f.ToHit
	}
	return usual, f.ToHit
}

// ToPiloting itemises what adds to every roll that rests on Piloting.
func (f *Form) ToPiloting() rules.Modifiers {
	if f == nil {
		return nil
	}
	return f.Piloting
}

// InDarkness itemises what adds to a modifier for darkness. What is left of it is rounded down.
func (f *Form) InDarkness(modifier int) (added rules.Modifiers) {
	if f == nil {
		return nil
	}
	for _, percent := range f.Darkness {
		added = added.With(percent.Name, modifier*(100+percent.Value)/100-modifier)
	}
	return added
}

// Remarks lists all that a commander should know of it.
func (f *Form) Remarks() (remarks []string) {
	if f == nil {
		return nil
	}
	add := func(holds bool, remark string) {
		if holds {
			remarks = append(remarks, remark)
		}
	}
	add(f.Dying, "pilot dying")
	add(f.Unconscious, "pilot unconscious, and cannot go into battle")
	add(f.Untrained, "untrained in this machine")
	for _, arm := range Arms() {
		skill, differs := f.Gunnery[arm]
		add(differs, fmt.Sprintf("Gunnery %d with %s weapons", skill, strings.ToLower(string(arm))))
	}
	if hit := f.ToHit.String(); hit == f.Piloting.String() {
		add(hit != "", "to hit and piloting: "+hit)
	} else {
		add(hit != "", "to hit: "+hit)
		add(len(f.Piloting) > 0, "piloting: "+f.Piloting.String())
	}
	for _, sight := range f.Darkness {
		add(true, sight.Name)
	}
	return remarks
}
