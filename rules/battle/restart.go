package battle

import (
	"cmp"
	"slices"

	"adjutant/rules"
)

// DiceLabel is what the battle's dice are labelled by: its own key, unless it starts again a fight that was called off.
func (b *Battle) DiceLabel() string { return cmp.Or(b.SameDiceAs, b.Key) }

// Unfought reports whether the battle has not got past its first turn, and has cost neither side a unit.
func (b *Battle) Unfought() bool {
	lost := func(u *Unit) bool { return u.State == Destroyed || u.State == Lost }
	return b.Turn <= 1 && len(b.Attacker.Unnamed)+len(b.Defender.Unnamed) == 0 && !slices.ContainsFunc(b.Units, lost)
}

// ForceRefs names both sides' forces.
func (b *Battle) ForceRefs() (refs []rules.Ref) {
	for _, f := range b.AllForces() {
		refs = append(refs, rules.Ref{ID: f.ID, Name: f.Name})
	}
	return refs
}
