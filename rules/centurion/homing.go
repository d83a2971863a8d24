package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules/battle"
)

// seeker is a homing missile in flight.
type seeker struct {
	Launcher battle.Tag `json:"launcher"`
	Weapon   WeaponName `json:"weapon"`
	Target   battle.Tag `json:"target"`
	Locked   bool       `json:"locked,omitempty"`
	// Gap is the distance to the target, as last declared and less what has been flown since.
	Gap   int `json:"gap"`
	Speed int `json:"speed"`
	Flown int `json:"flown,omitempty"`
}

func (m *seeker) String() string {
	return fmt.Sprintf("%s from %s: velocity %d, %s from %s, %s, %d of %d turns flown", m.Weapon, m.Launcher, m.Speed, inches(m.Gap), m.Target,
		either(m.Locked, "locked on", "no lock"), m.Flown, m.Weapon.weapon().Duration)
}

// track declares how far a launcher's missiles now are from a target. Those with no lock turn to it.
func (o Act) track(s *scene, p *Piece) (plan, error) {
	t, err := s.enemy(p, o.Target)
	steered := where(s.Missiles, func(m *seeker) bool { return m.Launcher == p.Tag && (!m.Locked || m.Target == o.Target) })
	if err := cmp.Or(err, need(len(steered) > 0, "%s has no missile in flight that could be after %s.", p.Tag, o.Target)); err != nil {
		return plan{}, err
	}
	if err := need(o.Range != nil && t.Kind == grav, "Give the nearest grav vehicle ahead of the missile as target:, and its distance from the missile as range:."); err != nil {
		return plan{}, err
	}
	return plan{finish: func() {
		for _, m := range steered {
			m.Target, m.Gap = t.Tag, *o.Range
		}
	}}, nil
}

func (s *scene) flyMissiles() {
	s.Missiles = slices.DeleteFunc(s.Missiles, func(m *seeker) bool { return !s.fly(m) })
}

// fly gives a missile its turn, and reports whether it is still in the air.
func (s *scene) fly(m *seeker) bool {
	w, t, lead := m.Weapon.weapon(), s.piece(m.Target), fmt.Sprintf("%s from %s", m.Weapon, m.Launcher)
	roll := s.roll.For("%s", lead)
	m.Speed, m.Flown, m.Locked = m.Speed+w.Thrust, m.Flown+1, m.Locked && s.inPlay(t)
	if !m.Locked && s.inPlay(t) {
		out := Shot{Weapon: w, Range: m.Gap, With: t.exposure("", s.b.Turn, nil)}.Roll(roll)
		s.publish(lead, out.Account)
		m.Locked = out.locked
	}
	if m.Locked {
		m.Gap = max(0, m.Gap-m.Speed)
	}
	if !m.Locked || m.Gap > 0 {
		s.r.Say("%s%s.", m, only(m.Flown >= w.Duration, ". It burns out"))
		return m.Flown < w.Duration
	}
	var a Account
	a.say("It reaches %s.", t.Tag)
	stopped := t.vulcan() > 0 && a.intercept(t.vulcan(), 1, roll)
	if s.publish(lead, a); !stopped {
		s.land(impact{Blast: Blast{Round: gravitic, Points: w.Points}, At: string(t.Tag), By: m.Launcher}, t)
	}
	return false
}
