package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// seeker is a homing missile in flight.
type seeker struct {
	Launcher turn.Tag   `json:"launcher"`
	Weapon   WeaponName `json:"weapon"`
	Target   turn.Tag   `json:"target"`
	Locked   bool       `json:"locked,omitempty"`
	// Gap is the distance to the target, as last declared and less what has been flown since.
	Gap   int `json:"gap"`
	Speed int `json:"speed"`
	Flown int `json:"flown,omitempty"`
	// At and Heading are its place on the bot's table.
	At      table.Point   `json:"at,omitzero"`
	Heading table.Heading `json:"heading,omitempty"`
}

func (m seeker) spent() bool { return m.Flown >= m.Weapon.weapon().Duration }

func (m seeker) String() string {
	return fmt.Sprintf("%s from %s: velocity %d, %s, %s, %d of %d turns flown",
		m.Weapon, m.Launcher, m.Speed, either(m.Target == "", "nothing ahead", inches(m.Gap)+" from "+string(m.Target)),
		either(m.Locked, "locked on", "no lock"), m.Flown, m.Weapon.weapon().Duration)
}

// track declares how far a launcher's missiles now are from a target. Those with no lock turn to it.
func (o Act) track(s *scene, p *Piece) (plan, error) {
	t, err := s.enemy(p, o.Target)
	if err := cmp.Or(need(!s.game.OnMap(), "On this table a missile finds its own way."), err); err != nil {
		return plan{}, err
	}
	steered := where(s.game.Missiles, func(m *seeker) bool { return m.Launcher == p.Tag && (!m.Locked || m.Target == o.Target) })
	err = cmp.Or(obstacle{Rule: noMissile, Unit: p.Tag, Other: o.Target}.unless(len(steered) > 0),
		need(o.Range != nil && t.Kind == grav,
			"Give the nearest grav vehicle ahead of the missile as target:, and its distance from the missile as range:."))
	if err != nil {
		return plan{}, err
	}
	return plan{finish: func(*play) {
		for _, m := range steered {
			m.Target, m.Gap = t.Tag, *o.Range
		}
	}}, nil
}

func (pl *play) flyMissiles() {
	var aloft []*seeker
	for _, m := range pl.game.Missiles {
		flying := pl.fly(m)
		if flying {
			aloft = append(aloft, m)
		}
	}
	pl.game.Missiles = aloft
}

// fly gives a missile its turn, and reports whether it is still in the air.
func (pl *play) fly(m *seeker) bool {
	w := m.Weapon.weapon()
	m.Locked = m.Locked && pl.inPlay(pl.piece(m.Target))
	if pl.game.OnMap() {
		pl.seek(m)
	}
	t := pl.piece(m.Target)
	whose := lead{Act: homes, Weapon: m.Weapon, Unit: m.Launcher}
	roll := pl.roll.For("%s from %s", m.Weapon, m.Launcher)
	m.Speed += w.Thrust
	m.Flown++
	if !m.Locked && pl.inPlay(t) {
		out := Shot{Weapon: w, Range: m.Gap, With: t.exposure("", pl.b.Turn, nil)}.Roll(roll)
		pl.publish(whose, out.Account)
		m.Locked = out.locked
	}
	if m.Locked {
		m.Gap = max(0, m.Gap-m.Speed)
		m.Heading = m.At.Bearing(t.At)
	}
	if pl.game.OnMap() {
		m.At = pl.game.Layout.Clamp(m.At.Step(m.Heading, table.Distance(m.Speed)*table.Inch))
	}
	if !m.Locked || m.Gap > 0 {
		pl.report.Add(MissileFlew{Missile: *m})
		return !m.spent()
	}
	a := accountOf(MissileArrived{Target: t.Tag})
	stopped := false
	if t.vulcan() > 0 {
		rolled := Intercept(t.vulcan(), 1, roll)
		a.add(rolled)
		stopped = rolled.stops()
	}
	pl.publish(whose, a)
	if !stopped {
		pl.damage.land(impact{Blast: Blast{Round: gravitic, Points: w.Points}, At: string(t.Tag), Point: t.At, By: m.Launcher}, t)
	}
	return false
}
