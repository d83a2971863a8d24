package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

func (o Act) approach(s *scene, p *Piece) (plan, error) {
	if err := need(p.Kind == aircraft && o.At != "", "An aircraft gives the direction that it comes from with at:."); err != nil {
		return plan{}, err
	}
	if _, err := table.ParseHeading(o.At); err != nil && s.game.OnMap() {
		return plan{}, err
	}
	p.Approach = o.At
	return plan{}, nil
}

// jam turns a jammer on an enemy radar, or on an aircraft's ECM, for the turn.
func (o Act) jam(s *scene, p *Piece) (_ plan, err error) {
	t := s.piece(o.Target)
	if t == nil || t.Kind != aircraft || t.Side == p.Side || !s.inPlay(t) {
		t, err = s.enemy(p, o.Target)
	}
	if err := cmp.Or(p.barred(noJammer).unless(p.has(jammer)), err); err != nil {
		return plan{}, err
	}
	p.Turn.Jamming = true
	return plan{finish: func(pl *play) {
		set := s.emitter(p, jammer)
		rolled := rollJammer(true, p.Gear[jammer], pl.roll.For("%s", set))
		t.Turn.Jammed += rolled.jamming()
		pl.publish(set.on(t), accountOf(rolled))
	}}, nil
}

// emitter names a radar or jammer in reports and in the labels of its dice, which an export shows, without giving a hidden one away.
func (s *scene) emitter(p *Piece, set Gear) lead {
	if s.hidden(p) {
		return lead{Hidden: set}
	}
	return lead{Unit: p.Tag}
}

func (l lead) on(t *Piece) lead {
	l.Act = aims
	l.Target = t.Tag
	return l
}

// warnOfAircraft tells a side that has radar where the enemy's aircraft will come from.
func (pl *play) warnOfAircraft() {
	for _, p := range pl.everyone() {
		enemy := p.Side.Opponent()
		if p.Kind == aircraft && pl.ready(p) == nil && slices.ContainsFunc(pl.side(enemy), func(e *Piece) bool { return e.has(radar) }) {
			pl.report.AddFor(pl.b.Audience(enemy), RadarWarned{Aircraft: p.Tag, From: p.Approach})
		}
	}
}

// declareRuns shows the flight paths, and keeps the attacks until the air defence has fired.
func (pl *play) declareRuns(orders []turn.Order) {
	pl.game.Runs = nil
	passes := map[turn.Tag][]pass{}
	for _, o := range orders {
		near, flies := pl.passOf(o)
		if !flies {
			continue
		}
		pl.game.Runs = append(pl.game.Runs, o)
		if t := pl.piece(near.Unit); t != nil && !pl.game.OnMap() {
			t.Contacts[o.Unit] = contact{Range: near.Distance, Turn: pl.b.Turn}
		}
		if !slices.Contains(passes[o.Unit], near) {
			passes[o.Unit] = append(passes[o.Unit], near)
		}
	}
	for _, p := range pl.everyone() {
		p.Turn.Flying = len(passes[p.Tag]) > 0
		if p.Turn.Flying {
			pl.say(p, RunDeclared{Aircraft: p.Tag, From: p.Approach, Passes: passes[p.Tag]})
		}
	}
}

// passOf says how near an order takes an aircraft to its target. On the bot's table the first such order fixes the flight path.
func (pl *play) passOf(o turn.Order) (near pass, flies bool) {
	p := pl.piece(o.Unit)
	if !pl.inPlay(p) || pl.ready(p) != nil {
		return near, false
	}
	near = declaredPass(o)
	if !pl.game.OnMap() {
		return near, true
	}
	if assault, ok := battle.Read[Assault](o); ok {
		t, _, _ := assault.choose(pl.scene, p)
		if t == nil {
			return near, false
		}
		near.Unit = t.Tag
	}
	over, err := pl.game.Layout.Find(near.Place)
	if t := pl.piece(near.Unit); t != nil && pl.inView(t) {
		over = t.At
	} else if t == nil && err == nil {
		near.Place = pl.game.square(over)
	} else if t != nil { // it sweeps the middle of the table for a marker
		over, near = pl.game.Layout.Centre(), pass{Place: pl.game.square(pl.game.Layout.Centre())}
	} else {
		return near, false
	}
	pl.lineUp(p, over)
	near.Distance = p.offPath(over)
	return near, true
}

func declaredPass(o turn.Order) pass {
	if paint, ok := battle.Read[Paint](o); ok {
		return pass{Unit: paint.Target, Distance: paint.Range}
	}
	if spot, ok := battle.Read[Spot](o); ok {
		return pass{Unit: spot.Target, Distance: spot.Range}
	}
	fire, _ := battle.Read[Fire](o)
	return pass{Unit: fire.Target, Place: only(fire.Target == "", fire.At), Distance: fire.Range}
}

// lockRadars has every radar in the net try for each aircraft on a run, and each vehicle too fast for other fire.
// One lock serves the whole net, and paints a vehicle.
func (pl *play) lockRadars() {
	for _, p := range pl.everyone() {
		if !p.has(radar) || p.Turn.Watch != airDefence && !p.Turn.Flying {
			continue
		}
		set := pl.emitter(p, radar)
		for _, t := range pl.side(p.Side.Opponent()) {
			if t.Turn.Locked || !t.Turn.Flying && !t.tooFast() {
				continue
			}
			lock := Lock{Radar: p.Gear[radar], Passive: either(t.Turn.Jamming, 0, t.Gear[jammer]), jammed: p.Turn.Jammed}
			a, locked := lock.Roll(pl.roll.For("%s locks %s", set, t.Tag).SeenBy(pl.audience(t)))
			pl.publishTo(pl.audience(t), set.on(t), a)
			if locked {
				t.Turn.Locked = true
				t.Turn.Painted = t.Turn.Painted || t.tooFast()
				pl.reveal(t)
			}
		}
	}
}

func (o Fire) aircraft(s *scene, p *Piece) (*Piece, error) {
	t := s.piece(o.Target)
	if s.drafts != nil && s.game.Folded && t != nil && t.Kind == aircraft {
		t.Turn.Flying, t.Turn.Locked = true, true // the order waits to see if it comes
		s.lineUp(t, p.At)
	}
	return t, cmp.Or(p.barred(notOnARun).unless(s.inPlay(t) && t.Side != p.Side && t.Turn.Flying),
		p.barred(notInTheNet).unless(p.Turn.Watch == airDefence || p.Kind == aircraft))
}

// bears refuses a weapon that cannot be brought to bear on an aircraft.
func (o Fire) bears(p, t *Piece, w Weapon) error {
	return cmp.Or(need(p.Kind != aircraft || w.Name == airToAir, "An aircraft engages another only with air-to-air missiles."),
		need(t.Turn.Locked || o.With.has(clearView) && !w.guided(),
			"No radar has a lock on %s. Guns with an unimpeded view can still fire, with:clear view, and are then spotted.", t.Tag))
}

func planFlak(p, t *Piece, shots []Shot) plan {
	var preview []string
	for _, shot := range shots {
		preview = append(preview, fmt.Sprintf("%s rolls D10 less ADR %d.", shot, shot.Weapon.ADR))
	}
	return plan{preview, func(pl *play) { pl.flak(p, t, shots) }}
}

func (pl *play) flak(p, t *Piece, shots []Shot) {
	if !t.Turn.Locked {
		pl.reveal(p)
	}
	for _, shot := range shots {
		w := shot.Weapon
		defence := either(w.guided(), either(t.has(ecm), t.Gear[ecm]+t.Turn.Jammed, 0), t.Gear[combatValue])
		for n := 0; n < shot.Count && pl.inPlay(t); n++ {
			rolled := Flak{Weapon: w, Defence: defence, Track: t.Turn.Track}.Roll(pl.dice(p).For("%s at %s", w.Name, t.Tag))
			pl.publish(lead{Unit: p.Tag}.on(t), accountOf(rolled))
			t.Turn.Track = rolled.Track
			t.HitBy = p.Tag
			if t.Turn.Track >= shotDown {
				pl.remove(t, downed)
			}
		}
	}
}

// finishRuns makes the attacks of the aircraft that have come through.
func (pl *play) finishRuns() {
	flying := where(pl.everyone(), func(p *Piece) bool { return p.Turn.Flying })
	for _, p := range flying {
		p.Turn.FiredIn = ""
		if p.Turn.Track >= abortsMission {
			pl.remove(p, aborted)
		} else if p.Turn.Track >= abortsRun {
			pl.say(p, Incident{p.Tag, breaksOffRun})
		}
	}
	pl.phase = AirRuns
	pl.carryOut(where(pl.game.Runs, func(o turn.Order) bool { return pl.piece(o.Unit).Turn.Track < abortsRun }))
	for _, p := range flying {
		p.LastRun = pl.b.Turn
		p.Turn.Flying = false
	}
	pl.game.Runs = nil
}
