package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// farMove is the 700 metres past which a moving unit is easier to spot.
const farMove = 7

// Spot is a unit's one attempt in a turn to spot what lies under a hidden unit's marker.
type Spot struct {
	Target turn.Tag      `json:"target"`
	Range  int           `json:"range"`
	With   Circumstances `json:"with,omitempty"`
	// Measured marks an order that declares nothing, because the bot measures.
	Measured bool `json:"measured,omitempty"`
}

// Kind implements battle.Instruction.
func (Spot) Kind() turn.Kind { return "spot" }

func (o Spot) String() string {
	return phrase("spot "+string(o.Target)+only(!o.Measured, " at "+inches(o.Range)), joined(o.With))
}

func (o Spot) prepare(s *scene, p *Piece) (plan, error) {
	t := s.piece(o.Target)
	flying := p.Kind == aircraft
	err := cmp.Or(s.during("Spotting", either(flying, []battle.PhaseName{AirRuns}, movement())...), s.ready(p),
		need(flying || !p.Turn.Spotted, "%s has made its one spotting attempt this turn.", p.Tag),
		p.barred(spotsOrAttacks).unless(!flying || p.Turn.FiredIn == "" && !p.Turn.Paints),
		obstacle{Rule: notHidden, Other: o.Target}.unless(s.inPlay(t) && t.Side != p.Side && s.hidden(t)),
		need(o.Range <= farthestSpotted, "The spotting tables end at %s.", inches(farthestSpotted)))
	if err != nil {
		return plan{}, err
	}
	p.Turn.Spotted = true
	preview := []string{"The number depends on what is hidden there, so it is not shown."}
	if s.game.OnMap() && !flying {
		p.Turn.Seeks = t.Tag
		return plan{preview: preview}, nil
	}
	return plan{preview, func(pl *play) { pl.spot(p, t, o.Range, o.With) }}, nil
}

// spotting gives all that bears on one piece's attempt to spot another.
func spotting(b *battle.Battle, p, t *Piece, declared Circumstances) Circumstances {
	night := b.Conditions.Has(regiment.Night)
	loud := cmp.Or(t.Turn.Loud, t.Loud)
	equipped := p.has(sensors) || p.has(integrated)
	sheltered := t.Altitude == napOfEarth && t.Terrain.shelters()
	return where(declared, func(c Circumstance) bool { return c != movedInArc || t.Turn.Inches > 0 }).
		and(underCover, t.HullDown || sheltered).
		and(dugIn, t.DugIn || t.HullDown).
		and(movedFar, t.Turn.Inches > farMove).
		and(loud, loud != "").
		and(haze, t.Cloud >= b.Turn || t.Turn.Generating).
		and(combatSensors, p.has(sensors)).
		and(scanners, p.has(integrated)).
		and(onTheMove, !p.stationary()).
		and(fromTheAir, p.Kind == aircraft).
		and(higher, p.Altitude != napOfEarth && t.Altitude == napOfEarth).
		and(dimAtNight, night && !equipped && p.has(lowTech)).
		and(blindAtNight, night && !equipped && !p.has(lowTech))
}

// spot rolls an attempt. A failure's working would give the target away, so only the target's side sees it.
func (pl *play) spot(p, t *Piece, distance int, declared Circumstances) bool {
	if pl.game.OnMap() {
		return pl.lookFor(p, t)
	}
	attempt := Spotting{Size: t.size(), Range: distance, With: spotting(pl.b, p, t, declared)}
	attempt.shaken, _ = trackPenalties(p.Turn.Track)
	rolled := attempt.Roll(pl.dice(p).For("spots %s", t.Tag).SeenBy(pl.audience(p)))
	if !rolled.spots() || pl.carrier(t) != nil {
		pl.say(p, SawNothing{Unit: p.Tag, Target: t.Tag})
		if !pl.hidden(p) {
			pl.report.AddToLog(pl.b.Audience(t.Side), rolled)
		}
		return false
	}
	pl.publishTo(pl.audience(p), lead{Act: seeks, Unit: p.Tag, Target: t.Tag}, accountOf(rolled))
	pl.reveal(t)
	pl.meet(p, t, distance, "")
	return true
}

// watchFor lets the Sagger watches of a force look for the hidden unit that has opened fire on it, and fire back.
func (pl *play) watchFor(shooter, target *Piece, distance int) {
	if shooter.Turn.Sought {
		return
	}
	shooter.Turn.Sought = true
	for _, p := range pl.side(target.Side) {
		watching := p.Turn.Watch == sagger && pl.b.Unit(p.Tag).Force == pl.b.Unit(target.Tag).Force && pl.ready(p) == nil
		if !watching || !pl.hidden(shooter) {
			continue
		}
		spotted := pl.spot(p, shooter, distance, nil)
		if spotted && p.Turn.FiredIn == "" {
			_ = pl.do(Fire{Target: shooter.Tag, Range: distance, With: Circumstances{snapShot}}, p) // it may have no gun that bears
		}
	}
}

// Paint is an attempt to put a targeting laser on an enemy for the rest of the turn.
type Paint struct {
	Target turn.Tag      `json:"target"`
	Range  int           `json:"range"`
	Facing Facing        `json:"facing,omitempty"`
	With   Circumstances `json:"with,omitempty"`
	// Troopers is how many of a squad take this target. At 0 they all do.
	Troopers int `json:"troopers,omitempty"`
	// Measured marks an order that declares nothing, because the bot measures.
	Measured bool `json:"measured,omitempty"`
}

// Kind implements battle.Instruction.
func (Paint) Kind() turn.Kind { return "paint" }

func (o Paint) String() string {
	return phrase("paint "+string(o.Target)+only(!o.Measured, " at "+inches(o.Range)), string(o.Facing), joined(o.With),
		only(o.Troopers > 0, rules.Count(o.Troopers, "trooper")))
}

// painting checks an attempt, whether it is ordered alone or with opportunity fire.
func (o Paint) painting(s *scene, p, t *Piece) (Painting, error) {
	var line bearing
	if s.game.OnMap() {
		line = s.measure(p, t)
		o.Range, o.Facing, o.With = line.distance, line.facing, line.with
	}
	attempt := Painting{Shot: s.shot(p, t, o.Range, o.Facing, o.With), Troopers: cmp.Or(o.Troopers, p.Gear[troopers])}
	free := p.Gear[troopers] - p.Turn.Painters
	acquire, _ := trackPenalties(p.Turn.Track)
	attempt.toHit = rules.Modifiers{}.With("damage", -acquire)
	return attempt, cmp.Or(p.barred(noLaser).unless(p.canPaint()), obstacle{Rule: noSight, Unit: p.Tag, Other: t.Tag}.unless(!line.blind),
		need(p.Kind.squad() || o.Troopers == 0, "Only a squad splits its painting. Leave troopers: out."),
		obstacle{Rule: tooFewPainters, Unit: p.Tag, Limit: free}.unless(attempt.Troopers <= free),
		obstacle{Rule: tooFastToPaint, Other: t.Tag}.unless(!t.tooFast()),
		p.mayPick(o.Facing, o.Range), attempt.Check())
}

func (o Paint) prepare(s *scene, p *Piece) (plan, error) {
	t, err := s.enemy(p, o.Target)
	if err := cmp.Or(s.during("Painting", either(p.Kind == aircraft, AirRuns, PaintPhase)), s.ready(p), err,
		p.barred(firedAlready).unless(p.Turn.FiredIn == "" || p.Kind == aircraft)); err != nil {
		return plan{}, err
	}
	attempt, err := o.painting(s, p, t)
	if err != nil {
		return plan{}, err
	}
	p.Turn.Paints = true
	p.Turn.Painters += attempt.Troopers
	if s.drafts != nil && s.game.Folded {
		t.Turn.Painted = true // so that fire which needs the paint can be ordered with it
	}
	var used Account
	preview := fmt.Sprintf("It %s.%s", attempt.unrolled(&used).needs(), only(p.mayFire() != nil, " It then fires nothing this turn."))
	return plan{s.credited([]string{preview}, used), func(pl *play) {
		a, done := attempt.Roll(pl.dice(p).For("paints %s", t.Tag))
		pl.publish(lead{Unit: p.Tag}.on(t), a)
		t.Turn.Painted = t.Turn.Painted || done
		if pl.game.OnMap() && pl.hidden(p) {
			p.Noticed = new(p.At)
		}
		pl.meet(p, t, o.Range, o.Facing)
	}}, nil
}
