package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// field is the map together with its battle, or with a view of it. Its methods roll nothing.
type field struct {
	*Game
	b       *battle.Battle
	clauses *clauses
}

func (g *Game) field(b *battle.Battle) *field {
	for i, u := range b.Units {
		if i == len(g.Pieces) {
			g.Pieces = append(g.Pieces, &piece{})
		}
		g.Pieces[i].load(u)
		g.Pieces[i].Weather = b.Conditions.Weather
	}
	f := &field{Game: g, b: b, clauses: &clauses{b: b}}
	f.link()
	return f
}

// piece finds a unit by its exact tag, or returns nil.
func (f *field) piece(tag turn.Tag) *piece {
	if i := slices.IndexFunc(f.Pieces, func(p *piece) bool { return p.tag() == tag }); i >= 0 {
		return f.Pieces[i]
	}
	return nil
}

// placed lists the units on the map that pass a test.
func (f *field) placed(keep func(*piece) bool) []*piece {
	var found []*piece
	for _, p := range f.Pieces {
		if p.onMap() && keep(p) {
			found = append(found, p)
		}
	}
	return found
}

// enemiesOf lists a side's enemies on the map.
func (f *field) enemiesOf(side regiment.Role) []*piece {
	return f.placed(func(e *piece) bool { return e.side() != side })
}

// enemies lists a unit's enemies on the map, nearest first.
func (f *field) enemies(p *piece) []*piece {
	seen := f.enemiesOf(p.side())
	if victims := f.victims(p); len(victims) > 0 {
		seen = victims
	}
	slices.SortStableFunc(seen, func(a, b *piece) int { return cmp.Compare(p.At.Distance(a.At), p.At.Distance(b.At)) })
	return seen
}

// sealedFor finds the order of one kind that a unit has in the open window.
func sealedFor[T battle.Instruction](f *field, p *piece) (T, bool) {
	return last[T](f.sealed(p.side()), p)
}

// target finds the unit that an order names.
func (f *field) target(p *piece, tag turn.Tag) (*piece, error) {
	switch t := f.piece(tag); {
	case t != nil && t.side() == p.side() && !slices.Contains(f.victims(p), t):
		return nil, rules.Refuse("%s is on your own side.", tag)
	case t != nil && t.Aboard != "" && t.unit.Fighting():
		return nil, rules.Refuse("%s is %s, and cannot be singled out.", tag, f.carriage(t)[0])
	case t == nil || !t.onMap():
		return nil, rules.Refuse("%s is not on the map as far as %s can tell. %s lists what it can see.", tag, p.Tag, rules.ListTargets)
	default:
		return t, nil
	}
}

func (f *field) house(figure house.Figure) int { return f.b.Settings.House.Of(figure) }

// brief gives a unit what its regiment adds to every piloting roll, and what a fire in its hex will do to it.
func (f *field) brief(p *piece) {
	p.PilotingBonus = f.clauses.situation().Piloting(p.side(), f.b.ContingentOf(p.unit)).With(p.unit.Tour.Name, p.unit.Tour.Value)
	p.PilotingBonus = append(slices.Clip(p.PilotingBonus), f.unsteadiness(p)...)
	p.Burning = 0
	if f.inFire(p) {
		p.Burning = f.house(fireHarm)
	}
}

// footing itemises what a unit's regiment adds to a roll that moving in a hex calls for.
func (f *field) footing(p *piece, at hex.Coord) rules.Modifiers {
	if t := f.Board.At(at); !t.Paved && t.Road == 0 {
		return nil
	}
	return f.clauses.skillAt(p, regiment.Pavement)
}

// dropHeight is how far above the ground a dropping unit is seen.
const dropHeight = 10

// figure is how a unit in a position shows above the ground.
func (f *field) figure(p *piece, at hex.Position) hex.Figure {
	if p.Move.Dropping {
		return hex.Figure{At: at.At, Base: f.Board.At(at.At).Level + dropHeight}
	}
	return hex.Figure{At: at.At, Base: p.motive().Base(f.Board, at), Tall: p.mech() && !at.Prone, Troops: p.troops()}
}

func (f *field) sight(from, to *piece) hex.Sight {
	return f.Board.Sight(f.figure(from, from.position()), f.figure(to, to.position()))
}

func (f *field) seesHex(p *piece, at hex.Coord) bool {
	return p.onMap() && !f.Board.Sight(f.figure(p, p.position()), hex.Figure{At: at, Base: f.Board.At(at).Level}).Blocked
}

// roomAmong applies the stacking limits: one 'Mech in a hex, and two units of
// a side. 'Mechs and ground vehicles stop each other's enemies.
func roomAmong(p *piece, others []*piece) hex.Room {
	solid := func(q *piece) bool { return q.mech() || q.Design.Kind == unit.Vehicle }
	room := hex.Free
	friends := 0
	for _, other := range others {
		switch {
		case other.side() == p.side():
			friends++
		case solid(p) && solid(other):
			return hex.Barred
		}
		if friends == 2 || p.mech() && other.mech() {
			room = hex.PassOnly
		}
	}
	return room
}

// occupants lists the other units that take up room in a hex, hidden or not.
func (f *field) occupants(at hex.Coord, except *piece) []*piece {
	return f.placed(func(p *piece) bool { return p.At == at && p != except && !p.Move.Dropping && !p.Destroyed() })
}

func (f *field) room(p *piece, at hex.Coord) hex.Room { return roomAmong(p, f.occupants(at, p)) }

// fits reports whether a unit can be put down in a hex.
func (f *field) fits(p *piece, at hex.Coord) bool {
	t := f.Board.At(at)
	borne := !t.Bridge || p.Design.Tons+f.load(hex.Position{At: at}, f.occupants(at, p)) <= t.CF()
	return f.Board.Has(at) && p.motive().Suits(t) && borne && f.room(p, at) == hex.Free
}

// sealed lists the orders that a side has given, and that have yet to be carried out.
func (f *field) sealed(side regiment.Role) []turn.Order { return f.b.Sealed(side) }

// marks lists the hexes of a side's marks of one kind.
func (f *field) marks(side regiment.Role, kind regiment.Ability) []hex.Coord {
	var hexes []hex.Coord
	for _, mark := range f.b.Side(side).Marks {
		if mark.Kind == kind {
			hexes = append(hexes, hexOf(mark.Place))
		}
	}
	return hexes
}

// hexOf reads a place that Locate has passed.
func hexOf(place battle.Place) hex.Coord {
	at, _ := hex.ParseCoord(string(place))
	return at
}
