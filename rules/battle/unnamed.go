package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// outOfSight reports whether the enemy cannot make a unit out, for whatever reason.
func (b *Battle) outOfSight(u *Unit) bool {
	screener, screens := b.Field.ruleSet.(Screener)
	return b.Conceals(u, nil) || u.State == Unavailable || u.SlippedAway || screens && !screener.Identified(b, u)
}

// unnamed reports whether the enemy knows a unit by its tag alone: it is out of sight, and its force's sheets are not public.
func (b *Battle) unnamed(u *Unit) bool {
	force := b.Side(u.Side).Forces[u.Force]
	// A loss has been seen even if no turn was played here, as when the fight was on a real table.
	fell := b.Ended && slices.Contains([]State{Destroyed, Lost, Surrendered}, u.State)
	return (force.Secret || force.Private && !fell) && b.outOfSight(u)
}

// MayName is the audience for news that names some units of one side: that side if the enemy knows any by its tag alone.
func (b *Battle) MayName(tags ...turn.Tag) rules.Audience {
	for _, tag := range tags {
		if u := b.Unit(tag); u != nil && b.unnamed(u) {
			return b.Audience(u.Side)
		}
	}
	return rules.Everyone()
}

// publicRef names a unit as everyone knows it.
func (b *Battle) publicRef(u *Unit) UnitRef {
	if b.unnamed(u) {
		return UnitRef{Tag: u.Tag}
	}
	return u.Ref()
}

// Withholds reports whether a side's secrets outlast the battle: a restart would use
// them again, or its orders and dice would name a unit that was never seen.
func (b *Battle) Withholds(role regiment.Role) bool {
	return b.WouldRepeat(role) || slices.ContainsFunc(b.UnitsOf(role), b.unnamed)
}

// WouldRepeat is true of the bot's side of a false start. With the same dice it lays the same ambush, where a player would choose anew.
func (b *Battle) WouldRepeat(role regiment.Role) bool { return b.FalseStart && b.BotPlays(role) }

// RevealForce notes that a force is no secret any more.
func (b *Battle) RevealForce(id rules.SheetID) {
	for _, role := range Roles() {
		forces := b.Side(role).Forces
		for i := range forces {
			if forces[i].ID == id {
				forces[i].Secret = false
				forces[i].Private = false
			}
		}
	}
}
