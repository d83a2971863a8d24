package battletech

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// line is what lies between a unit and one target.
type line struct {
	target *piece
	combat.Situation
	// blocked says why no weapon can fire along it, or is nil.
	blocked rules.Fact
	spotter *spotter
	// lure is a friend on the line who has a Nemesis pod, or nil.
	lure *piece
	// legsCovered is true if cover is in the way of the unit's leg weapons.
	legsCovered bool
	// inside are the troops in the building that the target stands in for, who take a share, in percent, of its damage.
	inside *piece
	share  int
}

// spotter is a unit with orders to spot.
type spotter struct {
	*piece
	target turn.Tag
	fires  bool
}

func (g gunner) line(target *piece, d declared) line {
	sight := g.f.sight(g.p, target)
	if sight.Sheltered {
		l := g.line(wallsOf(target), d)
		l.inside, l.share = target, shareInside(g.f.Board.At(target.At).Building)
		return l
	}
	l := line{target: target, Situation: g.f.between(g.p, target, sight), legsCovered: sight.OwnCover && !sight.Blocked}
	l.PointBlank = d.pointBlank
	l.Spotting = d.spotting
	l.Lit = target.Lit || target.Shining || g.f.Board.At(target.At).Fire
	l.ECM = g.f.jammed(g.p.side(), g.p.At, target.At)
	if l.lure = g.nemesis(target); l.lure != nil {
		l.Nemesis = l.lure.Tag
	}
	if !sight.Blocked {
		l.C3Range = g.c3Range(target)
		return l
	}
	if g.f.Board.Submerged(g.f.figure(g.p, g.p.position())) || g.f.Board.Submerged(g.f.figure(target, target.position())) {
		l.blocked = Hindrance{Cause: underWater}
		return l
	}
	l.blocked = Hindrance{Cause: outOfSight, At: sight.By, Terrain: g.f.Board.At(sight.By)}
	for _, s := range d.spotters {
		if s.piece == g.p || s.side() != g.p.side() || s.target != "" && s.target != target.tag() || target.unit == nil {
			continue
		}
		if view := g.f.sight(s.piece, target); !view.Blocked && !view.Sheltered && !g.f.Board.Submerged(g.f.figure(s.piece, s.position())) {
			l.spotter = s
			l.Indirect = true
			l.SpotterFired = s.fires
			l.Terrain = g.f.terrain(target, view)
			l.Cover = view.Cover
			g.f.shelter(&l.Situation, g.p, target, hex.Sight{})
			if !s.troops() {
				l.Spotter = s.Move.Mode
			}
			break
		}
	}
	return l
}

// between gives the part of a situation that fire and physical attacks share.
func (f *field) between(p, target *piece, sight hex.Sight) combat.Situation {
	s := combat.Situation{
		Range: p.At.Distance(target.At), Light: fielded.Light(f.b), Side: sideStruck(target, p.At),
		Terrain: f.terrain(target, sight), Cover: sight.Cover, Open: f.underfoot(target).Open(), Waterway: sight.Waterway,
	}
	f.shelter(&s, p, target, sight)
	return s
}

func (f *field) terrain(target *piece, sight hex.Sight) rules.Modifiers {
	t := f.Board.At(target.At)
	within := "target in " + hex.Terrain{Woods: t.Woods}.String()
	if t.Smoke {
		within = "target in smoke"
	}
	between := "woods or smoke between"
	if sight.Indoors {
		between = "walls and floors between"
	}
	modifiers := rules.Modifiers{}.With(between, sight.Between).With(within, sight.Within)
	if target.Stuck != "" {
		modifiers = modifiers.With("target stuck", -2)
	}
	return modifiers
}

func sideStruck(target *piece, from hex.Coord) combat.Side {
	bearing := target.At.Bearing(target.Facing, from)
	arc := bearing.MechSide()
	if target.Design.Kind.IsVehicle() {
		arc = bearing.VehicleSide()
	}
	if arc == hex.Front || target.troops() {
		return combat.Front
	}
	return combat.Side(arc)
}

// jammed reports whether a side's signals between two hexes pass through enemy ECM. A hidden unit keeps its own switched off.
func (f *field) jammed(side regiment.Role, from, to hex.Coord) bool {
	return slices.ContainsFunc(f.Pieces, func(e *piece) bool {
		if len(e.Design.Gear) == 0 || e.side() == side || !e.onMap() || e.hidden() {
			return false
		}
		radius, ok := e.ECM()
		return ok && e.At.Nearest(from, to) <= radius
	})
}

// posture is how a unit holds its weapons for a turn.
type posture struct {
	// twist is the hexsides to the right that the torso or turret is turned.
	twist   int
	flipped bool
}

// postures lists those open to a unit, the plainest first.
func (p *piece) postures() []posture {
	all := []posture{{}}
	switch {
	case p.Design.Motive == unit.Biped && !p.Prone:
		all = append(all, posture{twist: -1}, posture{twist: 1})
	case p.Design.HasTurret() && !p.TurretFixed():
		all = append(all, posture{twist: -1}, posture{twist: 1}, posture{twist: -2}, posture{twist: 2}, posture{twist: 3})
	}
	if p.CanFlipArms() {
		all = append(all, posture{flipped: true})
	}
	return all
}

func (s posture) of(p *piece) Postured {
	return Postured{Unit: p.tag(), Toward: p.Facing.Turn(s.twist), Turret: !p.mech(), Flipped: s.flipped}
}

// bears reports whether a weapon can be brought to point at a hex.
func (p *piece) bears(mount int, s posture, at hex.Coord) bool {
	m := p.Design.Weapons[mount]
	facing := p.Facing
	if p.mech() && !p.Design.IsLeg(m.Location) || m.Location == unit.Turret {
		facing = facing.Turn(s.twist)
	}
	arc := p.At.Bearing(facing, at).FiringArc()
	arm := p.Design.Motive == unit.Biped && (m.Location == unit.LeftArm || m.Location == unit.RightArm)
	switch {
	case p.troops():
		return true
	case m.Rear || m.Location == unit.Rear || arm && s.flipped:
		return arc == hex.Rear
	case arm:
		return arc == hex.Front || arc == handOf(m.Location)
	case m.Location == unit.LeftSide, m.Location == unit.RightSide:
		return arc == handOf(m.Location)
	}
	return arc == hex.Front
}

// handOf is the side of a unit that a limb or flank is on.
func handOf(l unit.Location) hex.Arc {
	if l == unit.LeftArm || l == unit.LeftLeg || l == unit.LeftSide {
		return hex.Left
	}
	return hex.Right
}
