package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// farMove is the 700 metres past which a moving unit is easier to spot.
const farMove = 7

// Spot is a unit's one attempt in a turn to spot what lies under a hidden unit's marker.
type Spot struct {
	Target battle.Tag    `json:"target"`
	Range  int           `json:"range"`
	With   Circumstances `json:"with,omitempty"`
}

// Kind implements battle.Instruction.
func (Spot) Kind() battle.Kind { return "spot" }

func (o Spot) String() string {
	return phrase(fmt.Sprintf("spot %s at %s", o.Target, inches(o.Range)), joined(o.With))
}

func (o Spot) prepare(s *scene, p *Piece) (plan, error) {
	t, flying := s.piece(o.Target), p.Kind == aircraft
	err := cmp.Or(s.during("Spotting", either(flying, []battle.PhaseName{AirRuns}, movement())...), s.ready(p),
		need(flying || !p.Turn.Spotted, "%s has made its one spotting attempt this turn.", p.Tag),
		need(!flying || p.Turn.FiredIn == "" && !p.Turn.Paints, "An aircraft cannot spot and attack on the same run."),
		need(s.inPlay(t) && t.Side != p.Side && s.hidden(t), "%s is not a hidden enemy.", cmp.Or(o.Target, "That")),
		need(o.Range <= farthestSpotted, "The spotting tables end at %s.", inches(farthestSpotted)))
	if err != nil {
		return plan{}, err
	}
	p.Turn.Spotted = true
	return plan{[]string{"The number depends on what is hidden there, so it is not shown."}, func() { s.spot(p, t, o.Range, o.With) }}, nil
}

// spot rolls an attempt. A failure's working would give the target away, so only the target's side sees it.
func (s *scene) spot(p, t *Piece, distance int, declared Circumstances) bool {
	night, fired := s.b.Conditions.Has(regiment.Night), cmp.Or(t.Turn.Loud, t.Loud)
	equipped := p.has(sensors) || p.has(integrated)
	sighting := Sighting{Size: t.size(), Range: distance, With: where(declared, func(c Circumstance) bool { return c != movedInArc || t.Turn.Inches > 0 }).
		and(underCover, t.HullDown || t.Altitude == napOfEarth && among(t.Terrain, lightWoods, heavyWoods, buildings, rubble, crater, underWater)).
		and(dugIn, t.DugIn || t.HullDown).and(movedFar, t.Turn.Inches > farMove).and(fired, fired != "").and(haze, t.Cloud >= s.b.Turn || t.Turn.Generating).
		and(combatSensors, p.has(sensors)).and(scanners, p.has(integrated)).and(onTheMove, !p.stationary()).and(fromTheAir, p.Kind == aircraft).
		and(higher, p.Altitude != napOfEarth && t.Altitude == napOfEarth).
		and(dimAtNight, night && !equipped && p.has(lowTech)).and(blindAtNight, night && !equipped && !p.has(lowTech))}
	sighting.shaken, _ = trackPenalties(p.Turn.Track)
	a, spotted := sighting.Roll(s.dice(p).For("spots %s", t.Tag).SeenBy(s.audience(p)))
	switch spotted = spotted && s.carrier(t) == nil; {
	case spotted:
		s.confide(s.audience(p), fmt.Sprintf("%s looks for %s", p.Tag, t.Tag), a)
		s.reveal(t)
		s.meet(p, t, distance, "")
	default:
		s.say(p, "looks for %s, and sees nothing.", t.Tag)
		if !s.hidden(p) {
			for _, line := range a.Lines {
				s.r.Detail(s.b.Audience(t.Side), "%s", line)
			}
		}
	}
	return spotted
}

// watchFor lets the Sagger watches of a force look for the hidden unit that has opened fire on it, and fire back.
func (s *scene) watchFor(shooter, target *Piece, distance int) {
	if shooter.Turn.Sought {
		return
	}
	shooter.Turn.Sought = true
	for _, p := range s.side(target.Side) {
		watching := p.Turn.Watch == sagger && s.b.Unit(p.Tag).Force == s.b.Unit(target.Tag).Force && s.ready(p) == nil
		if !watching || !s.hidden(shooter) || !s.spot(p, shooter, distance, nil) || p.Turn.FiredIn != "" {
			continue
		}
		if planned, err := (Fire{Target: shooter.Tag, Range: distance, With: Circumstances{snapShot}}).prepare(s, p); err == nil {
			planned.finish()
		}
	}
}

// Paint is an attempt to put a targeting laser on an enemy for the rest of the turn.
type Paint struct {
	Target battle.Tag    `json:"target"`
	Range  int           `json:"range"`
	Facing Facing        `json:"facing,omitempty"`
	With   Circumstances `json:"with,omitempty"`
	// Troopers is how many of a squad take this target. At 0 they all do.
	Troopers int `json:"troopers,omitempty"`
}

// Kind implements battle.Instruction.
func (Paint) Kind() battle.Kind { return "paint" }

func (o Paint) String() string {
	return phrase(fmt.Sprintf("paint %s at %s", o.Target, inches(o.Range)), string(o.Facing), joined(o.With), only(o.Troopers > 0, rules.Count(o.Troopers, "trooper")))
}

// painting checks an attempt, whether it is ordered alone or with opportunity fire.
func (o Paint) painting(s *scene, p, t *Piece) (Painting, error) {
	attempt := Painting{Shot: s.shot(p, t, o.Range, o.Facing, o.With), Troopers: cmp.Or(o.Troopers, p.Gear[troopers])}
	free := p.Gear[troopers] - p.Turn.Painters
	acquire, _ := trackPenalties(p.Turn.Track)
	attempt.toHit = rules.Modifiers{}.With("damage", -acquire)
	return attempt, cmp.Or(need(p.canPaint(), "%s has no working targeting laser (TARL).", p.Tag),
		need(p.Kind.squad() || o.Troopers == 0, "Only a squad splits its painting. Leave troopers: out."),
		need(attempt.Troopers <= free, "%s has %s free to paint. %s starts again.",
			p.Tag, rules.Count(free, "trooper"), rules.CancelOrders),
		need(!t.bookin(), "%s is too fast to paint, except by a radar lock.", t.Tag), p.mayPick(o.Facing, o.Range), attempt.Check())
}

func (o Paint) prepare(s *scene, p *Piece) (plan, error) {
	t, err := s.enemy(p, o.Target)
	if err := cmp.Or(s.during("Painting", either(p.Kind == aircraft, AirRuns, PaintPhase)), s.ready(p), err); err != nil {
		return plan{}, err
	}
	attempt, err := o.painting(s, p, t)
	if err != nil {
		return plan{}, err
	}
	p.Turn.Paints, p.Turn.Painters = true, p.Turn.Painters+attempt.Troopers
	var preview Account
	_, working := attempt.needs(&preview)
	preview.say("It %s.%s", working, only(p.mayFire() != nil, " It then fires nothing this turn."))
	return plan{s.previewOf(preview), func() {
		a, done := attempt.Roll(s.dice(p).For("paints %s", t.Tag))
		s.publish(fmt.Sprintf("%s on %s", p.Tag, t.Tag), a)
		t.Turn.Painted = t.Turn.Painted || done
		s.meet(p, t, o.Range, o.Facing)
	}}, nil
}
