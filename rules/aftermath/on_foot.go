package aftermath

import (
	"adjutant/rules/battle"
	"adjutant/rules/character"
)

// OnFoot is a rule set whose units are people, and which keeps what has become of them.
type OnFoot interface {
	// SendHome gives a character all that the fight has done to them, death included.
	SendHome(b *battle.Battle, u *battle.Unit, home *character.Update)
	// Dies reports whether someone would not come home alive.
	Dies(b *battle.Battle, u *battle.Unit) bool
}

// sendHome carries a fight on foot back to its characters. Those who live earn XP for taking part, and none for whom they brought down.
func (s *settlement) sendHome(game OnFoot) {
	for _, u := range s.Units {
		c := s.Characters[u.Character]
		if c == nil {
			continue
		}
		one := &service{id: u.Character, side: u.Side}
		game.SendHome(s.Battle, u, c)
		if !c.Dead && s.Turn > 0 {
			c.Experience().Award(s.experience(one), s.Name)
		}
		s.tell(one, c)
	}
}
