package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
)

func (o Act) approach(_ *scene, p *Piece) (plan, error) {
	if err := need(p.Kind == aircraft && o.At != "", "An aircraft gives the direction that it comes from with at:."); err != nil {
		return plan{}, err
	}
	p.Approach = o.At
	return plan{finish: func() {}}, nil
}

// jam turns a jammer on an enemy radar, or on an aircraft's ECM, for the turn.
func (o Act) jam(s *scene, p *Piece) (_ plan, err error) {
	t := s.piece(o.Target)
	if t == nil || t.Kind != aircraft || t.Side == p.Side || !s.inPlay(t) {
		t, err = s.enemy(p, o.Target)
	}
	if err := cmp.Or(need(p.has(jammer), "%s has no jammer.", p.Tag), err); err != nil {
		return plan{}, err
	}
	p.Turn.Jamming = true
	return plan{finish: func() {
		var a Account
		name := s.alias(p, "jammer")
		t.Turn.Jammed += a.jam("active", p.Gear[jammer], s.roll.For("%s", name))
		s.publish(fmt.Sprintf("%s on %s", name, t.Tag), a)
	}}, nil
}

// alias names a radar or jammer in reports and in the labels of its dice, which an export shows, without giving a hidden one away.
func (s *scene) alias(p *Piece, set string) string {
	return either(s.hidden(p), "A hidden "+set, string(p.Tag))
}

// warnOfAircraft tells a side that has radar where the enemy's aircraft will come from.
func (s *scene) warnOfAircraft() {
	for _, p := range s.everyone() {
		enemy := p.Side.Opponent()
		if p.Kind == aircraft && s.ready(p) == nil && slices.ContainsFunc(s.side(enemy), func(e *Piece) bool { return e.has(radar) }) {
			s.r.Tell(s.b.Audience(enemy), "Radar: %s can make a run this turn, from %s.", p.Tag, cmp.Or(p.Approach, "its side's edge"))
		}
	}
}

// declareRuns shows the flight paths, and keeps the attacks until the air defence has fired.
func (s *scene) declareRuns(orders []battle.Order) {
	s.Runs = orders
	passes := map[battle.Tag][]string{}
	for _, o := range orders {
		fire, _ := battle.Read[Fire](o)
		paint, _ := battle.Read[Paint](o)
		spot, _ := battle.Read[Spot](o)
		past, distance := cmp.Or(fire.aim(), paint.Target, spot.Target), fire.Range+paint.Range+spot.Range
		if t := s.piece(past); t != nil {
			t.Contacts[o.Unit] = contact{Range: distance, Turn: s.b.Turn}
		}
		if pass := fmt.Sprintf("%s from %s", inches(distance), past); !slices.Contains(passes[o.Unit], pass) {
			passes[o.Unit] = append(passes[o.Unit], pass)
		}
	}
	for _, p := range s.everyone() {
		if p.Turn.Flying = len(passes[p.Tag]) > 0; p.Turn.Flying {
			s.say(p, "makes a run from %s, passing %s.", cmp.Or(p.Approach, "its side's edge"), rules.AllOf(passes[p.Tag]))
		}
	}
}

// lockRadars has every radar in the net try for each aircraft on a run, and each vehicle too fast for other fire.
// One lock serves the whole net, and paints a vehicle.
func (s *scene) lockRadars() {
	for _, p := range s.everyone() {
		if !p.has(radar) || p.Turn.Watch != airDefence && !p.Turn.Flying {
			continue
		}
		name := s.alias(p, "radar")
		for _, t := range s.side(p.Side.Opponent()) {
			if t.Turn.Locked || !t.Turn.Flying && !t.bookin() {
				continue
			}
			lock := Lock{Radar: p.Gear[radar], Passive: either(t.Turn.Jamming, 0, t.Gear[jammer]), jammed: p.Turn.Jammed}
			a, locked := lock.Roll(s.roll.For("%s locks %s", name, t.Tag).SeenBy(s.audience(t)))
			s.confide(s.audience(t), fmt.Sprintf("%s on %s", name, t.Tag), a)
			if t.Turn.Locked, t.Turn.Painted = locked, t.Turn.Painted || locked && t.bookin(); locked {
				s.reveal(t)
			}
		}
	}
}

func (o Fire) aircraft(s *scene, p *Piece) (*Piece, error) {
	t := s.piece(o.Target)
	return t, need(s.inPlay(t) && t.Side != p.Side && t.Turn.Flying, "In this window the target is an enemy aircraft on its run.")
}

// bears refuses a weapon that cannot be brought to bear on an aircraft.
func (o Fire) bears(p, t *Piece, w Weapon) error {
	return cmp.Or(need(p.Kind != aircraft || w.Name == airToAir, "An aircraft engages another only with air-to-air missiles."),
		need(t.Turn.Locked || o.With.has(clearView) && !w.guided(),
			"No radar has a lock on %s. Guns with an unimpeded view can still fire, with:clear view, and are then spotted.", t.Tag))
}

func (o Fire) flak(s *scene, p, t *Piece, shots []Shot) (planned plan) {
	for _, shot := range shots {
		planned.preview = append(planned.preview, fmt.Sprintf("%s rolls D10 less ADR %d.", shot, shot.Weapon.ADR))
	}
	planned.finish = func() {
		if !t.Turn.Locked {
			s.reveal(p)
		}
		for _, shot := range shots {
			defence := either(shot.Weapon.guided(), either(t.has(ecm), t.Gear[ecm]+t.Turn.Jammed, 0), t.Gear[combatValue])
			for n := 0; n < shot.Count && s.inPlay(t); n++ {
				var a Account
				a, t.Turn.Track = Flak{Weapon: shot.Weapon, Defence: defence, Track: t.Turn.Track}.Roll(s.dice(p).For("%s at %s", shot.Weapon.Name, t.Tag))
				s.publish(fmt.Sprintf("%s on %s", p.Tag, t.Tag), a)
				if t.HitBy = p.Tag; t.Turn.Track >= shotDown {
					s.remove(t, battle.Destroyed, "is shot down")
				}
			}
		}
	}
	return planned
}

// finishRuns makes the attacks of the aircraft that have come through.
func (s *scene) finishRuns() {
	flying := where(s.everyone(), func(p *Piece) bool { return p.Turn.Flying })
	for _, p := range flying {
		if p.Turn.FiredIn = ""; p.Turn.Track >= abortsMission {
			s.remove(p, battle.Withdrawn, "aborts its mission")
		} else if p.Turn.Track >= abortsRun {
			s.say(p, "aborts its run.")
		}
	}
	s.phase = AirRuns
	s.carryOut(where(s.Runs, func(o battle.Order) bool { return s.piece(o.Unit).Turn.Track < abortsRun }))
	for _, p := range flying {
		p.LastRun, p.Turn.Flying = s.b.Turn, false
	}
	s.Runs = nil
}

// runText is how a run is shown to its own side.
func (s *scene) runText(p *Piece) string {
	if s.ready(p) != nil {
		return fmt.Sprint("next run in turn ", p.LastRun+2)
	}
	return either(p.Turn.Flying, phrase("on its run", only(p.Turn.Locked, "locked"), only(p.Turn.Track > 0, fmt.Sprint("damage track ", p.Turn.Track))), "ready for a run")
}
