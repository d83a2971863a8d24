package aftermath

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// wholeKill is the share of a unit that had no help.
const wholeKill = 100

// Share is one unit's part in an enemy's destruction.
type Share struct {
	Victim  turn.Tag `json:"victim"`
	Percent int      `json:"percent"`
}

// destroyedEnemies lists the enemies of a unit that were destroyed, whoever did it.
func (s *settlement) destroyedEnemies(u *battle.Unit) []*battle.Unit {
	return slices.DeleteFunc(s.UnitsOf(u.Side.Opponent()), func(enemy *battle.Unit) bool { return enemy.State != battle.Destroyed })
}

// damageTo adds up what a unit's enemies did to it.
func (s *settlement) damageTo(victim *battle.Unit) (total int) {
	for _, enemy := range s.UnitsOf(victim.Side.Opponent()) {
		total += victim.Suffered[enemy.Tag]
	}
	return total
}

// victor is the enemy that did the most damage to a unit. Among equals, and where no damage is on record, it is the one that finished it.
func (s *settlement) victor(victim *battle.Unit) turn.Tag {
	best := victim.By
	for _, enemy := range s.UnitsOf(victim.Side.Opponent()) {
		if victim.Suffered[enemy.Tag] > victim.Suffered[best] {
			best = enemy.Tag
		}
	}
	return best
}

// victims lists the kills that go on a unit's record.
func (s *settlement) victims(u *battle.Unit) []turn.Tag {
	return battle.Tags(slices.DeleteFunc(s.destroyedEnemies(u), func(enemy *battle.Unit) bool { return s.victor(enemy) != u.Tag }))
}

// shares gives a unit's part in each kill, by the damage that it did.
func (s *settlement) shares(u *battle.Unit) (shares []Share) {
	for _, enemy := range s.destroyedEnemies(u) {
		share := Share{Victim: enemy.Tag}
		if total := s.damageTo(enemy); total > 0 {
			share.Percent = (wholeKill*enemy.Suffered[u.Tag] + total/2) / total
		} else if enemy.By == u.Tag {
			share.Percent = wholeKill
		}
		if share.Percent > 0 {
			shares = append(shares, share)
		}
	}
	return shares
}

// sharedKills is shares without the kills that the unit made alone.
func (s *settlement) sharedKills(u *battle.Unit) []Share {
	return slices.DeleteFunc(s.shares(u), func(share Share) bool { return share.Percent == wholeKill })
}
