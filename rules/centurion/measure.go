package centurion

import (
	"adjutant/rules/battle"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
)

// House figures for a table that the bot keeps. The rules leave all of these to the eye.
const (
	// hullArc is the degrees ahead that a weapon in the hull covers, and in which a moving enemy is spotted with no roll.
	hullArc = 120
	// Within touching, two units are in close assault. Within beside, troops can board, merge or reload.
	touching = table.Inch / 2
	beside   = 2 * table.Inch
	// screening is how much woods must lie on a line of fire to count.
	screening   = table.Inch
	pieceHeight = table.Inch / 3
)

// OnMap implements battle.MapOptional.
func (g *Game) OnMap() bool { return g.Layout != nil }

func (g *Game) terrainAt(at table.Point) Terrain {
	switch kind := g.Layout.Ground(at).Kind; kind {
	case table.Open:
		return open
	case table.Building:
		return buildings
	default: // the others go by the same names
		return Terrain(kind)
	}
}

// put sets a piece down at a point, in whatever terrain is there.
func (g *Game) put(p *Piece, at table.Point) {
	p.At = at
	p.Terrain = g.terrainAt(at)
}

func (g *Game) body(p *Piece) table.Body {
	raised := map[Altitude]table.Distance{treeTop: table.Inch, lowAltitude: 3 * table.Inch}[p.Altitude]
	if p.Turn.PopsUp {
		raised = table.Inch
	}
	return g.Layout.Stand(p.At, raised, pieceHeight)
}

// inchesBetween is the range as the rules take it, in whole inches rounded up.
func inchesBetween(a, b table.Point) int {
	if a.Within(touching, b) {
		return 0
	}
	return a.To(b).Inches()
}

// sideToward gives the side that a piece shows to a point. Each side covers a quarter of the compass.
func (p *Piece) sideToward(from table.Point) Facing {
	switch off := p.Heading.TurnTo(p.At.Bearing(from)); {
	case max(off, -off) <= 45:
		return frontFacing
	case max(off, -off) >= 135:
		return sternFacing
	case off < 0:
		return leftFacing
	}
	return rightFacing
}

// offPath is how far a point lies from an aircraft's flight path.
func (p *Piece) offPath(at table.Point) int {
	const farAway = 400 * table.Inch
	return inchesBetween(at, at.Nearest(p.At.Step(p.Heading, -farAway), p.At.Step(p.Heading, farAway)))
}

// lineUp lays an aircraft's flight path over the first thing that it goes for, and right across the table.
func (s *scene) lineUp(p *Piece, over table.Point) {
	if p.Kind != aircraft || p.Turn.LinedUp {
		return
	}
	from, err := table.ParseHeading(p.Approach)
	if err != nil {
		from = tactics.Homeward(s.b, p.Side)
	}
	p.At, p.Heading = over, from.Turn(180)
	p.Turn.LinedUp = true
}

// bearing is what the table shows of a line of fire.
type bearing struct {
	distance int
	facing   Facing
	with     Circumstances
	// blind is set if there is no line of sight, and abeam if the target is outside the arc of the firer's hull.
	blind, abeam bool
}

// measure works out the line from one piece to another, or to the ground at a point, which is a piece of no kind.
func (s *scene) measure(p, t *Piece) bearing {
	g := s.game
	switch {
	case t.Kind == aircraft:
		return bearing{distance: either(p.Kind == aircraft, 0, t.offPath(p.At)), with: Circumstances{clearView}}
	case p.Kind == aircraft:
		s.lineUp(p, t.At)
		return bearing{distance: p.offPath(t.At), facing: t.sideToward(t.At.Step(p.Heading, -table.Inch)),
			with: Circumstances{}.and(smoked, g.Layout.In(table.Smoke, t.At))}
	}
	sight := g.Layout.Sight(g.body(p), g.body(t))
	line := bearing{distance: inchesBetween(p.At, t.At), facing: t.sideToward(p.At), blind: !sight.Clear()}
	line.abeam = line.distance > 0 && !p.At.InArc(p.Heading, hullArc, t.At)
	line.with = line.with.and(smoked, t.Altitude != lowAltitude && g.Layout.In(table.Smoke, t.At)).and(indirect, line.blind)
	if !line.blind {
		line.with = line.with.
			and(Circumstance(heavyWoods), sight.HeavyWoods > screening).
			and(Circumstance(lightWoods), sight.LightWoods > screening).
			and(smokeBetween, sight.Smoke > 0)
	}
	if t.Kind.squad() && !line.blind {
		behind := g.Layout.Cover(g.body(p), g.body(t)).Behind
		line.with = line.with.and(hardCover, behind == table.Wall).and(lightCover, behind == table.Hedge)
	}
	return line
}

// aimed gives the order with all that the table shows in place of anything declared.
func (o Fire) aimed(s *scene, p, t *Piece) (Fire, error) {
	if !s.game.OnMap() {
		o.line.abeam = t != nil && among(t.Tag, p.Turn.Astern...)
		return o, nil
	}
	if t == nil {
		at, err := s.game.Layout.Find(o.At)
		if err != nil {
			return o, err
		}
		t = &Piece{At: at, Altitude: napOfEarth}
	}
	o.line, o.point = s.measure(p, t), t.At
	o.Range, o.Aerosol = o.line.distance, 0
	o.With = append(where(o.With, func(c Circumstance) bool { return among(c, selfPaint, snapShot) }), o.line.with...)
	if o.Facing == "" || !p.Kind.squad() || o.Range > 0 {
		o.Facing = o.line.facing
	}
	return o, nil
}

// fixed reports whether a weapon bears only ahead of its hull.
func (m *Mount) fixed() bool {
	return among(m.Place, hullOne, hullTwo) && !among(m.Weapon, tvlg, longTVLG, apm) && m.Weapon.weapon().Class != sam
}

// bearsOn refuses a weapon that has no line to the target.
func (o Fire) bearsOn(p *Piece, m *Mount) error {
	lobs := among(m.Weapon, mortar, mediumMortar) || among(m.Weapon, tvlg, longTVLG, smlm) && !p.Kind.squad()
	switch {
	case o.line.blind && !lobs:
		return obstacle{Rule: noSight, Unit: p.Tag, Other: o.aim()}
	case o.line.abeam && m.fixed():
		return obstacle{Rule: outOfArc, Unit: p.Tag, Other: o.aim(), Weapon: m.Weapon}
	}
	return nil
}

// near refuses a friend that is too far for troops to reach. On a real table the players see to that.
func (s *scene) near(p, other *Piece, reach table.Distance) error {
	if !s.game.OnMap() || s.window == battle.SetUp || p.Carrier == other.Tag {
		return nil
	}
	too := obstacle{Rule: tooFarApart, Unit: p.Tag, Other: other.Tag, Figure: p.At.To(other.At).Inches(), Limit: reach.Inches()}
	return too.unless(p.At.Within(reach, other.At))
}

// canSinkHere refuses hull-down anywhere but in a crater or on a rise.
func (s *scene) canSinkHere(p *Piece) error {
	return p.barred(noRise).unless(!s.game.OnMap() || p.Terrain == crater || s.game.Layout.Level(p.At) > 0)
}

// square names a point as the players do. It is empty on a real table.
func (g *Game) square(at table.Point) string {
	if !g.OnMap() {
		return ""
	}
	return g.Layout.Square(at).String()
}
