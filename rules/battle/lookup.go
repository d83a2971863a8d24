package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// SidesOf lists the sides whose secrets a viewer shares, and so may give orders for.
func (b *Battle) SidesOf(v rules.Viewer) []regiment.Role {
	return where(Roles(), func(role regiment.Role) bool { return v.Sees(b.Audience(role)) })
}

// Index looks up the units of some sides by tag or name.
func (b *Battle) Index(sides ...regiment.Role) *names.Index[*Unit] {
	units := where(b.Units, func(u *Unit) bool { return slices.Contains(sides, u.Side) })
	return names.NewIndex("unit", units, func(u *Unit) []string { return []string{u.String(), string(u.Tag)} })
}

// FindUnits reads a list of tags, or of names between commas, from the units of some sides.
// "All" and "all but A1" pick from those that are still fighting.
func (b *Battle) FindUnits(text string, sides ...regiment.Role) ([]*Unit, error) {
	fighting := where(b.Units, func(u *Unit) bool { return u.Fighting() && slices.Contains(sides, u.Side) })
	return b.FindUnitsAmong(fighting, text, sides...)
}
