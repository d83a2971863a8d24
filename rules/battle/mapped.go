package battle

import (
	"cmp"

	"adjutant/rules"
)

// MapOptional is a rule set that is played either on one of the bot's maps or on a real table.
// With no map it does not count as a Ground, a Folder, an Autoplayer or a Judge.
type MapOptional interface {
	OnMap() bool
}

// Judge is a rule set with victory conditions that are judged at the end of each turn.
type Judge interface {
	// Verdict is given the whole battle. It gives nil if the fight goes on.
	Verdict(b *Battle) *Result
}

// OffMap reports whether a rule set that could have a map is being played without one.
func (b *Battle) OffMap() bool {
	game, optional := b.Field.ruleSet.(MapOptional)
	return optional && !game.OnMap()
}

// onMapAs gives the rule set as one of the kinds that need a map, if it is one in this battle.
func onMapAs[T any](b *Battle) (T, bool) {
	able, is := b.Field.ruleSet.(T)
	return able, is && !b.OffMap()
}

// SettlePace gives the battle its rule set's usual pace if it has none, and refuses one that cannot be played.
// New does so itself, unless the answer depends on a map that is laid out afterwards.
func (b *Battle) SettlePace() error {
	if _, folds := onMapAs[Folder](b); folds {
		b.Pace = cmp.Or(b.Pace, Post)
	} else if b.Pace == Post {
		return rules.Refuse("These rules cannot be played in one window a turn. Use pace:sides, book or sealed.")
	}
	b.Pace = cmp.Or(b.Pace, BySides)
	return nil
}
