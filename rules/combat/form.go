package combat

import "adjutant/rules/unit"

// gunneryTally begins a to-hit number with the skill for the weapon, and the pilot's own wounds and traits.
func (f *Fighter) gunneryTally(w *unit.Weapon) *tally {
	skill, added := f.Form.GunneryWith(w, f.Gunnery)
	t := newTally("gunnery", skill)
	t.addAll(added)
	return t
}

// pilotingTally begins a number that rests on Piloting.
func (f *Fighter) pilotingTally() *tally {
	t := newTally("piloting", f.Piloting)
	t.addAll(f.Form.ToPiloting())
	return t
}
