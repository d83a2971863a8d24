package mechd20

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/tactics"
)

// This file says what the ground does to a piece. All of it is house rules, except that infantry pays for levels.

// The most that a hex holds: machines of either side, and infantry units of each.
const (
	machinesInAHex = 1
	infantryInAHex = 2
)

// OnMap implements battle.MapOptional.
func (g *Game) OnMap() bool { return g.Board != nil }

// Lay puts a battle that has been fielded on a board.
func (g *Game) Lay(b *battle.Battle, board *hex.Board, name string) error {
	if b.Scenario == regiment.HideAndSeek {
		return rules.Refuse("Mech D20 has no hidden units, so %s cannot be played on its maps. Pick another scenario.", b.Scenario)
	}
	open := 0
	for _, t := range board.All() {
		if Vehicle.suits(t) {
			open++
		}
	}
	if open < 2*len(b.Units) {
		return rules.Refuse("That map has too little open ground for %s. Pick a larger one.", rules.Count(len(b.Units), "unit"))
	}
	g.Board, g.MapName = board, name
	return nil
}

func flooded(t hex.Terrain) bool { return t.Depth > 0 && !t.Bridge }

// level is that of what a piece stands on.
func level(t hex.Terrain) int { return t.Level + t.Deck }

// suits reports whether a kind of unit can stand in some terrain.
func (k Kind) suits(t hex.Terrain) bool {
	switch {
	case t.Impassable:
		return false
	case k == Infantry:
		return !flooded(t)
	case k == Mech:
		return t.Building == 0 && (!flooded(t) || t.Depth == 1)
	}
	return t.Building == 0 && !flooded(t) && (t.Woods < hex.HeavyWoods || t.Road != 0)
}

func (p *piece) jumps() bool { return p.Card.Jump > 0 }

// step is what it takes to enter the next hex.
type step struct {
	// terrain is the MP for the going, beyond the 1 that every hex costs, and climb the levels gained.
	terrain, climb int
}

// stepTo reports false if the piece cannot go from one hex to its neighbour, whoever stands there.
func (f field) stepTo(p *piece, from, to hex.Coord) (step, bool) {
	t := f.Board.At(to)
	rise := level(t) - level(f.Board.At(from))
	steepest := 1
	if p.Card.Kind == Mech {
		steepest = 2
	}
	s := step{climb: max(0, rise)}
	switch {
	case !f.Board.Has(to):
		return s, false
	case p.jumps():
		return s, !t.Impassable
	case !p.Card.Kind.suits(t) || max(rise, -rise) > steepest:
		return s, false
	case p.Card.Kind == Infantry || t.Road != 0:
	case t.Woods > 0:
		s.terrain = int(t.Woods)
	case t.Rough || t.Rubble || t.Swamp || flooded(t):
		s.terrain = 1
	}
	return s, true
}

func (f field) cost(s step) int { return 1 + s.terrain + s.climb*f.b.Settings.House.Of(climbCost) }

// shelter is how many steps of cover a hex gives a kind of unit.
func (k Kind) shelter(t hex.Terrain) int {
	switch {
	case k == Infantry && t.Building > 0:
		return 2
	case k == Infantry && !t.Open():
		return max(1, t.Screen())
	}
	return t.Screen()
}

// crowd is who stands in each hex.
type crowd map[hex.Coord][]*piece

// crowdAround gives all the pieces on the ground but one.
func (f field) crowdAround(p *piece) crowd {
	c := crowd{}
	for _, other := range f.inPlay(func(other *piece) bool { return other != p && other.onGround() }) {
		c[other.at()] = append(c[other.at()], other)
	}
	return c
}

// room is how many more pieces like this one a hex can hold.
func (c crowd) room(p *piece, at hex.Coord) int {
	troops := p.Card.Kind == Infantry
	room := machinesInAHex
	if troops {
		room = infantryInAHex
	}
	for _, other := range c[at] {
		if troops == (other.Card.Kind == Infantry) && (!troops || other.unit.Side == p.unit.Side) {
			room--
		}
	}
	return room
}

// bars reports whether an enemy machine keeps a machine from passing through a hex.
func (c crowd) bars(p *piece, at hex.Coord) bool {
	for _, other := range c[at] {
		if p.Card.Kind != Infantry && other.Card.Kind != Infantry && other.unit.Side != p.unit.Side {
			return true
		}
	}
	return false
}

func (f field) fits(p *piece, at hex.Coord, others crowd) bool {
	return f.Board.Has(at) && p.Card.Kind.suits(f.Board.At(at)) && others.room(p, at) > 0
}

// mustFit refuses a hex in which a piece cannot stand.
func (f field) mustFit(p *piece, at hex.Coord) error {
	if err := f.Board.MustHave(at); err != nil {
		return err
	}
	switch t := f.Board.At(at); {
	case !p.Card.Kind.suits(t):
		return rules.Refuse("%s cannot stand in %s, which is %s.", p, at, t)
	case f.crowdAround(p).room(p, at) <= 0:
		return rules.Refuse("%s is full. A hex holds one 'Mech or vehicle, and %d infantry units of each side.", at, infantryInAHex)
	}
	return nil
}

// nearestFit is the hex itself if the piece can stand there, and otherwise the nearest in which it can.
func (f field) nearestFit(p *piece, at hex.Coord) hex.Coord {
	others := f.crowdAround(p)
	if near, found := f.Board.Nearest(at, func(c hex.Coord) bool { return f.fits(p, c, others) }); found {
		return near
	}
	return at
}

func (f field) home(side regiment.Role) hex.Edge { return hex.Edge(tactics.Home(f.b, side)) }
