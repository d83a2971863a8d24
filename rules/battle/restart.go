package battle

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// DiceLabel is what the battle's dice are labelled by: its own key, unless it starts again a fight that was called off.
func (b *Battle) DiceLabel() string { return cmp.Or(b.SameDiceAs, b.Key) }

// Unfought reports whether the battle has not got past its first turn, and has cost neither side a unit.
// A fight on foot that one side has fled is fought, however short it was.
func (b *Battle) Unfought() bool {
	if b.IsPersonal() && b.Turn > 0 && (b.onMap(regiment.Attacker) <= 0 || b.onMap(regiment.Defender) <= 0) {
		return false
	}
	lost := func(u *Unit) bool { return u.State == Destroyed || u.State == Lost }
	return b.Turn <= 1 && len(b.Attacker.Unnamed)+len(b.Defender.Unnamed) == 0 && !slices.ContainsFunc(b.Units, lost)
}

// ForceRefs names a side's forces.
func (b *Battle) ForceRefs(role regiment.Role) (refs []rules.Ref) {
	for _, f := range b.Side(role).Forces {
		refs = append(refs, rules.Ref{ID: f.ID, Name: f.Name})
	}
	return refs
}

// PeopleOnFoot names a side's fighters in a personal battle, and none in any other. One who has no sheet has no ID.
func (b *Battle) PeopleOnFoot(role regiment.Role) (refs []rules.Ref) {
	if !b.IsPersonal() {
		return nil
	}
	for _, u := range b.UnitsOf(role) {
		refs = append(refs, rules.Ref{ID: u.Character, Name: u.Name})
	}
	return refs
}
