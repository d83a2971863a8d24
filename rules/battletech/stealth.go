package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
)

// Left to itself, a pilot keeps stealth on while it is cool and every enemy is far enough off for stealth to count.
const (
	stealthHeat  = 5
	stealthRange = 6
)

func (m mechanic) considerStealth(task Task) (string, error) {
	switch {
	case m.p.CloakHeat() == 0:
		return "", rules.Refuse("%s has no stealth that works. Stealth armor needs the unit's ECM.", m.p.Tag)
	case task == StealthOn:
		return fmt.Sprintf("From next turn: +1 against it at medium range and +2 at long, for %d heat a turn.", m.p.CloakHeat()), nil
	case task == StealthOff:
		return "From next turn its stealth is off.", nil
	}
	return fmt.Sprintf("From next turn its stealth is on while its heat is under %d and no enemy is within %d hexes.",
		stealthHeat, stealthRange), nil
}

// switchStealth sets each unit's stealth for the coming turn. A hidden enemy does not sway it, which would give that enemy away.
func (s *play) switchStealth() {
	for _, p := range s.placed(func(p *piece) bool { return p.Cloaked || p.CloakHeat() > 0 }) {
		near := func(e *piece) bool { return !e.hidden() && e.At.Distance(p.At) <= stealthRange }
		worthIt := p.Heat < stealthHeat && !slices.ContainsFunc(s.enemiesOf(p.side()), near)
		s.ref.Cloak(&p.Fighter, p.Stealth == StealthOn || p.Stealth != StealthOff && worthIt)
	}
	s.tell()
}
