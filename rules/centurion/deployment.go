package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
)

// How far from its own edge of the bot's table a side sets up, and how large a minefield is. These are house figures.
const (
	attackersDepth = 15 * table.Inch
	defendersDepth = 25 * table.Inch
	startLine      = table.Inch * 25 / 2
	fieldRadius    = 2 * table.Inch
)

// Lay plays the battle on one of the bot's tables, and puts each side in a line where it stands unless it is told otherwise.
func (g *Game) Lay(b *battle.Battle, l *table.Layout) {
	g.Layout, g.Folded = l, true
	s := g.scene(b, battle.SetUp)
	for _, role := range battle.Roles() {
		pieces := where(s.side(role), func(p *Piece) bool { return p.Kind.onTable() })
		edge := tactics.Homeward(b, role)
		for i, at := range l.Line(edge, min(startLine, s.depth(role)), len(pieces)) {
			p := pieces[i]
			g.put(p, at)
			p.Heading = edge.Turn(180)
			p.Came = p.boxes()
		}
	}
}

// depth keeps each side to its own part of a small table too.
func (s *scene) depth(side regiment.Role) table.Distance {
	l := s.game.Layout
	return min(either(side == regiment.Attacker, attackersDepth, defendersDepth), l.FromEdge(tactics.Homeward(s.b, side), l.Centre())*3/4)
}

// squaresWithin lists the middles of the squares that lie within a distance of a side's edge.
func (s *scene) squaresWithin(side regiment.Role, depth table.Distance) (places []table.Point) {
	l := s.game.Layout
	for _, square := range l.Squares() {
		if at := l.Middle(square); l.FromEdge(tactics.Homeward(s.b, side), at) <= depth {
			places = append(places, at)
		}
	}
	return places
}

// Zone lists the squares in which a side may set up.
func (g *Game) Zone(b *battle.Battle, side regiment.Role) []table.Point {
	s := g.scene(b, battle.SetUp)
	return s.squaresWithin(side, s.depth(side))
}

// findWithin reads a place, and refuses one that is too far from a side's edge.
func (s *scene) findWithin(typed string, side regiment.Role, depth table.Distance) (table.Point, error) {
	l, edge := s.game.Layout, tactics.Homeward(s.b, side)
	at, err := l.Find(typed)
	return at, cmp.Or(err, need(l.FromEdge(edge, at) <= depth, "Pick a place within %s of your own edge, the %s.", depth, edge))
}

// place puts a piece where it is told to deploy.
func (o Deploy) place(s *scene, p *Piece) error {
	switch {
	case slices.ContainsFunc(o.With, func(c Circumstance) bool { return c != Circumstance(crater) && among(Terrain(c), terrains()...) }):
		return rules.Refuse("The table gives the terrain. Say where the unit stands with at:.")
	case o.At == "":
	case p.Kind == aircraft:
		_, err := table.ParseHeading(o.At)
		return err
	default:
		at, err := s.findWithin(o.At, p.Side, s.depth(p.Side))
		if err != nil {
			return err
		}
		s.game.put(p, at)
	}
	if p.HullDown && p.has(diggers) || o.With.has(Circumstance(crater)) && p.has(diggers) {
		p.Terrain = crater // it has had time to dig in
	}
	if p.HullDown {
		return s.canSinkHere(p)
	}
	return nil
}

// hide draws a place for a unit that was given none, so that the enemy cannot work it out. It takes cover if its zone has any.
func (pl *play) hide(p *Piece) {
	g := pl.game
	safe := where(g.Zone(pl.b, p.Side), func(at table.Point) bool {
		return g.terrainAt(at) != water && p.Velocity <= g.terrainAt(at).limit(p.Altitude)
	})
	depth := pl.depth(p.Side)
	good := where(safe, func(at table.Point) bool {
		return g.terrainAt(at).shelters() || g.Layout.FromEdge(tactics.Homeward(pl.b, p.Side), at) >= depth-g.Layout.Scale.Square()
	})
	if len(good) == 0 || p.HullDown && p.Terrain != crater {
		return
	}
	dug := p.Terrain == crater
	g.put(p, dice.Pick(pl.dice(p).SeenBy(pl.b.Audience(p.Side)), "where it hides", good))
	p.Terrain = either(dug, crater, p.Terrain)
}

// sow lays a minefield in its side's half of the table. With no place, it lays all that the unit has, before its own lines.
func (o Act) sow(s *scene, p *Piece) (_ plan, err error) {
	l, edge := s.game.Layout, tactics.Homeward(s.b, p.Side)
	half := l.FromEdge(edge, l.Centre())
	var at table.Point
	if o.At != "" {
		at, err = s.findWithin(o.At, p.Side, half)
	}
	if err := cmp.Or(p.barred(noMinefield).unless(p.has(minefields)), err); err != nil {
		return plan{}, err
	}
	fields := either(o.At == "", p.Gear[minefields], 1)
	p.Gear[minefields] -= fields
	front := where(s.squaresWithin(p.Side, half), func(at table.Point) bool {
		return l.FromEdge(edge, at) > half*2/3 && at.Within(half/2, l.Centre())
	})
	return plan{[]string{fmt.Sprintf("%s has %s left.", p.Tag, rules.Count(p.Gear[minefields], "minefield"))}, func(pl *play) {
		for range fields {
			if o.At == "" {
				at = dice.Pick(pl.dice(p).SeenBy(pl.b.Audience(p.Side)), "where mines lie", append(front, l.Centre()))
			}
			field := minefield{At: pl.game.square(at), Area: table.Circle(at, fieldRadius), Kind: o.Deed.mines(), Side: p.Side}
			pl.game.Minefields = append(pl.game.Minefields, field)
		}
	}}, nil
}
