package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// Launches that a vehicle may make in a turn.
const (
	tvlgsATurn = 2
	smlmsATurn = 1
	harmToHit  = 10
)

// Fire is an order to shoot at a unit, or to put a round that bursts on a place.
type Fire struct {
	// Weapon is empty for all the guns that bear, which spend nothing that is counted.
	Weapon  WeaponName    `json:"weapon,omitempty"`
	Round   Round         `json:"round,omitempty"`
	Count   int           `json:"count,omitempty"`
	Target  turn.Tag      `json:"target,omitempty"`
	At      string        `json:"at,omitempty"`
	Range   int           `json:"range"`
	Facing  Facing        `json:"facing,omitempty"`
	Aerosol int           `json:"aerosol,omitempty"`
	With    Circumstances `json:"with,omitempty"`
	// Square names the place in words, where At gives it to a fraction of an inch.
	Square string `json:"square,omitempty"`
	// Measured marks an order that declares nothing, because the bot measures.
	Measured bool `json:"measured,omitempty"`

	// line and point are what it has measured.
	line  bearing
	point table.Point
}

// Kind implements battle.Instruction.
func (Fire) Kind() turn.Kind { return "fire" }

func (o Fire) String() string {
	what := fired(cmp.Or(o.Weapon, "all guns"), o.Round, o.Count)
	aim := cmp.Or(string(o.Target), o.Square, o.At)
	return phrase(fmt.Sprintf("fire %s at %s", what, aim), only(!o.Measured, inches(o.Range)), string(o.Facing),
		joined(o.With), only(o.Aerosol > 0, fmt.Sprint("aerosol ", o.Aerosol)))
}

// Each gives the order once for each of some weapons. In a list, the count is for those that are counted.
func (o Fire) Each(named []WeaponName) (orders []battle.Instruction) {
	for _, name := range named {
		one := o
		one.Weapon = name
		one.Count = either(len(named) == 1 || name.weapon().expended(), o.Count, 0)
		orders = append(orders, one)
	}
	return orders
}

// mayFire refuses a unit whose hands are full with painting.
func (p *Piece) mayFire() error {
	if !p.Turn.Paints {
		return nil
	}
	return cmp.Or(p.barred(squadPaints).unless(!p.Kind.squad()), p.barred(commanderPaints).unless(!p.Out[gunner]))
}

func (s *scene) opportunity() bool {
	return among(s.phase, WholeMove, SecondHalf, Opportunity) || s.phase == FirstHalf && s.game.Folded
}

// window refuses fire at the wrong time, and names the occasion of fire at the right one.
func (o Fire) window(s *scene, p *Piece) (battle.PhaseName, error) {
	occasion := either(o.With.has(snapShot), battle.PhaseName(snapShot), s.phase)
	err := cmp.Or(s.ready(p), p.mayFire(), p.barred(firedAlready).unless(among(p.Turn.FiredIn, "", occasion) || p.Turn.Flying),
		need(!o.With.has(selfPaint) || s.opportunity(), "with:paint is for opportunity fire. Otherwise use %s in the Painting Phase.",
			rules.CenturionPaint))
	switch {
	case o.With.has(snapShot), s.phase == AirDefence:
	case p.Kind == aircraft:
		err = cmp.Or(s.during("An aircraft's attack", AirRuns), err)
	case s.opportunity():
		err = cmp.Or(err, p.barred(notOnOverwatch).unless(p.stationary() && p.Turn.Watch != airDefence))
	default:
		err = cmp.Or(s.during("Fire", Combat), err)
	}
	return occasion, err
}

// target finds what is fired at, which is nil for a place.
func (o Fire) target(s *scene, p *Piece) (*Piece, error) {
	if s.phase == AirDefence {
		return o.aircraft(s, p)
	}
	if o.Target == "" && o.At != "" {
		return nil, cmp.Or(need(!s.opportunity(), "Opportunity fire is at a unit that has moved."),
			need(p.Turn.Watch != airDefence, "%s is in the air defence net.", p.Tag))
	}
	t, err := s.enemy(p, o.Target)
	if err != nil {
		return nil, err
	}
	return t, cmp.Or(
		obstacle{Rule: targetTooFast, Other: t.Tag}.unless(!t.tooFast() || p.Turn.Watch == airDefence && t.Turn.Locked),
		p.barred(inTheNet).unless(t.tooFast() || p.Turn.Watch != airDefence),
		obstacle{Rule: targetAtRest, Other: t.Tag}.unless(!s.opportunity() || o.With.has(snapShot) || t.Turn.Inches > 0))
}

func (p *Piece) mayPick(facing Facing, distance int) error {
	return cmp.Or(need(facing != bottomFacing, "The bottom cannot be picked. A flying target may be hit there by chance."),
		need(facing != turretFacing || p.Kind.squad() && distance == 0, "Only a squad in close assault, at range 0, can pick the turret."))
}

func (o Fire) prepare(s *scene, p *Piece) (plan, error) {
	occasion, err := o.window(s, p)
	if err != nil {
		return plan{}, err
	}
	t, err := o.target(s, p)
	if err == nil {
		o, err = o.aimed(s, p, t)
	}
	if err == nil && t != nil {
		err = p.mayPick(o.Facing, o.Range)
	}
	var paint Painting
	if err == nil && o.With.has(selfPaint) {
		paint, err = Paint{Range: o.Range, Facing: o.Facing, With: o.With}.painting(s, p, t)
		err = cmp.Or(err, p.barred(paintsOrFires).unless(!p.Kind.squad() && !p.Out[gunner]))
	}
	if err != nil {
		return plan{}, err
	}
	shots, err := o.volley(s, p, t)
	if err != nil {
		return plan{}, err
	}
	if s.phase == AirDefence {
		p.Turn.FiredIn = cmp.Or(p.Turn.FiredIn, occasion)
		return planFlak(p, t, shots), nil
	}
	p.Turn.FiredIn = occasion
	if s.opportunity() && p.stationary() {
		p.Turn.Held = cmp.Or(p.Turn.Held, hasFired)
	}
	var preview []string
	var used Account
	for _, shot := range shots {
		preview = append(preview, fmt.Sprintf("%s%s %s.", shot, only(s.game.OnMap(), " at "+inches(o.Range)), shot.number(&used)))
	}
	if s.drafts != nil && s.game.Folded && t != nil && t.Turn.Painted {
		preview = append(preview, "That is if the paint succeeds.")
	}
	return plan{s.credited(preview, used), func(pl *play) { o.finish(pl, p, t, paint, shots) }}, nil
}

func (p *Piece) notePlaced(target turn.Tag, facing Facing) {
	if facing == "" {
		return
	}
	if p.Turn.Placed == nil {
		p.Turn.Placed = map[turn.Tag]Facing{}
	}
	p.Turn.Placed[target] = facing
}

func (o Fire) finish(pl *play, p, t *Piece, paint Painting, shots []Shot) {
	whose := lead{Act: aims, Unit: p.Tag, Target: o.Target, Place: cmp.Or(o.Square, o.At)}
	if pl.game.OnMap() && pl.hidden(p) {
		p.Noticed = new(p.At)
	}
	if o.With.has(selfPaint) && !p.Turn.Paints {
		a, done := paint.Roll(pl.dice(p))
		pl.publish(whose, a)
		p.Turn.Paints = true
		p.Turn.OwnPaint = either(done, t.Tag, "")
	}
	for _, shot := range shots {
		w := shot.Weapon
		shot.With = shot.With.and(painted, t != nil && p.Turn.OwnPaint == t.Tag)
		if t != nil && !pl.inPlay(t) {
			break
		}
		shot.placed = p.Turn.Placed[o.Target]
		out := shot.Roll(pl.dice(p).For("%s at %s", w.Name, o.aim()))
		p.notePlaced(o.Target, out.placed)
		pl.publish(whose, out.Account)
		switch {
		case w.Class == homing:
			launched := &seeker{Launcher: p.Tag, Weapon: w.Name, Target: t.Tag, Gap: o.Range, Speed: p.Velocity, Locked: out.locked}
			launched.At, launched.Heading = p.At, p.At.Bearing(t.At)
			pl.game.Missiles = append(pl.game.Missiles, launched)
		case out.landed != "":
			burst := impact{Blast: Blast{Round: out.landed}, At: string(o.aim()), Point: o.point, By: p.Tag, Scattered: out.scattered}
			pl.damage.land(burst, t)
		default:
			pl.damage.take(t, out.hits, p.Tag)
		}
		if p.Turn.Loud != firedHeavy {
			p.Turn.Loud = either(p.Kind.squad() || w.guided(), firedLight, firedHeavy)
		}
	}
	if t != nil {
		pl.meet(p, t, o.Range, o.Facing)
		pl.watchFor(p, t, o.Range)
	}
}
