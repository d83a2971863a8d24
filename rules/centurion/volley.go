package centurion

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/turn"
)

// The shots that a fire order comes to, and what they use up.

// shot sets up an attack with all that the two pieces' states bring to it.
func (s *scene) shot(p, t *Piece, distance int, facing Facing, declared Circumstances) Shot {
	shot := Shot{
		Range: distance, Facing: cmp.Or(facing, frontFacing), With: declared.and(poppingUp, p.Turn.PopsUp),
		Figures: s.b.Settings.House, fromAir: p.Gear[groundAttack],
	}
	_, shaken := trackPenalties(p.Turn.Track)
	shot.toHit = rules.Modifiers{}.With("targeting", -p.Boxes[targeting]).With("damage", -shaken)
	if t != nil {
		shot.With = t.exposure(shot.Facing, s.b.Turn, shot.With).
			and(painted, p.Turn.OwnPaint == t.Tag).
			and(closeAssault, p.Kind.squad() && distance == 0)
		shot.Shields = t.shields()
		shot.Vulcan = t.vulcan()
		shot.Aerosol = either(t.Misted == shot.Facing, 1, 0)
	}
	return shot
}

// load gives one mount's shot.
func (o Fire) load(s *scene, p, t *Piece, w Weapon) Shot {
	shot := s.shot(p, t, o.Range, o.Facing, o.With)
	shot.Weapon = w
	shot.Round = o.Round
	shot.Count = max(1, o.Count)
	shot.Aerosol = max(shot.Aerosol, o.Aerosol)
	switch {
	case w.Name == mortar && o.Count == 0 && o.Round == "":
		shot.Count = p.strength().mortars - p.Turn.Mortars
	case w.Class == smallArms && p.Kit == sawKit:
		shot.toWound = shot.toWound.With("SAWs", p.strength().saw)
	case w.Class == bomb && p.Kind == helicopter:
		shot.fromAir = baseToHit(o.Range)
	case w.Name == sss && p.Kind == aircraft && t != nil && t.has(radar):
		shot.fromAir = harmToHit
	}
	return shot
}

// crewed refuses a squad's weapon that it has too few troopers for.
func (p *Piece) crewed(shot Shot) error {
	e := p.strength()
	men := p.Gear[troopers]
	switch w := shot.Weapon; {
	case !p.Kind.squad(), w.Class == smallArms:
		return nil
	case w.Name == mortar:
		return obstacle{Rule: tooManyMortars, Figure: men, Limit: e.mortars}.unless(e.mortars >= p.Turn.Mortars+max(1, shot.Count))
	case w.Name == mediumMortar:
		return obstacle{Rule: tooFewForMortar, Unit: p.Tag, Figure: men}.unless(e.mediumMortars > 0)
	case shot.With.has(indirect):
		return rules.Refuse("Infantry cannot fire missiles indirectly.")
	case p.Kit.remote():
		return cmp.Or(p.barred(launcherPacked).unless(p.Launcher), p.barred(tooFewForLauncher).unless(men >= toFireLauncher))
	}
	return obstacle{Rule: tooManyMissiles, Figure: men, Limit: e.tvlgs}.unless(p.Turn.TVLGs+shot.Count <= e.tvlgs)
}

// spend counts a shot off a unit's ammunition and its launches for the turn.
func (p *Piece) spend(m *Mount, shot Shot) error {
	w := shot.Weapon
	launched := p.Turn
	launched.TVLGs += either(among(w.Name, tvlg, longTVLG, apm), shot.Count, 0)
	launched.SMLMs += either(w.Name == smlm, shot.Count, 0)
	launched.Mortars += either(w.Name == mortar, shot.Count, 0)
	err := cmp.Or(p.crewed(shot),
		obstacle{Rule: tooFewRounds, Unit: p.Tag, Weapon: w.Name, Limit: m.Left}.unless(!w.expended() || m.Left >= shot.Count),
		p.barred(tooManyLaunches).unless(!p.Kind.vehicle() || launched.TVLGs <= tvlgsATurn && launched.SMLMs <= smlmsATurn))
	if err != nil {
		return err
	}
	p.Turn = launched
	if w.expended() {
		m.Left -= shot.Count
	}
	return nil
}

// allowed refuses a shot that the firer's state or its other fire rules out, and reports whether it is direct fire.
func (o Fire) allowed(s *scene, p, t *Piece, shot Shot) (direct bool, err error) {
	w := shot.Weapon
	apart := among(w.Name, tvlg, longTVLG, smlm) && shot.With.has(painted)
	direct = p.Kind.vehicle() && !apart && w.Class != homing
	if s.phase == AirDefence {
		return direct, cmp.Or(Flak{Weapon: w, Range: o.Range}.Check(), o.bears(p, t, w), o.sameTarget(p, direct))
	}
	return direct, cmp.Or(shot.Check(), o.sameTarget(p, direct),
		need(t != nil || shot.bursts() != "",
			"The %s needs a target:. Only a round that bursts, such as smoke, is fired at a place.", w.Name),
		p.barred(noComms).unless(!shot.With.has(indirect) || !p.silenced()),
		need(w.Name != mediumMortar || !s.opportunity(), "A medium mortar takes no opportunity fire."),
		need(w.Class != sam || t != nil && (t.tooFast() || t.Kind == helicopter),
			"A SAM engages only aircraft, helicopters and vehicles faster than %d.", fastestEngaged),
		need(w.Class != homing || t != nil && t.Kind == grav, "A homing missile locks only on a grav vehicle."))
}

func (o Fire) aim() turn.Tag { return cmp.Or(o.Target, turn.Tag(o.At)) }

func (o Fire) sameTarget(p *Piece, direct bool) error {
	return obstacle{Rule: secondTarget, Unit: p.Tag, Other: p.Turn.Direct}.unless(!direct || among(p.Turn.Direct, "", o.aim()))
}

// volley picks and spends the shots that the order makes: every gun that bears, or one load of missiles.
func (o Fire) volley(s *scene, p, t *Piece) (shots []Shot, err error) {
	used := slices.Clone(p.Turn.Used)
	for _, m := range p.arms() {
		w := m.Weapon.weapon()
		if either(o.Weapon == "", w.expended(), w.Name != o.Weapon) || slices.Contains(used, w.Name) {
			continue
		}
		shot := o.load(s, p, t, w)
		direct, refusal := o.allowed(s, p, t, shot)
		refusal = cmp.Or(o.bearsOn(p, m), refusal)
		if refusal == nil {
			refusal = p.spend(m, shot)
		}
		if refusal != nil {
			err = cmp.Or(err, refusal)
			continue
		}
		shots = append(shots, shot)
		if direct {
			p.Turn.Direct = o.aim()
		}
		if w.expended() || w.Name == mortar {
			break
		}
		p.Turn.Used = append(p.Turn.Used, w.Name)
	}
	if len(shots) > 0 {
		return shots, nil
	}
	return nil, cmp.Or[error](err, obstacle{Rule: noWeapon, Unit: p.Tag, Weapon: o.Weapon})
}
