package mechd20

import (
	"math"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// This file answers the planner's questions.

// holdingRange is how many hexes from the objective a unit holds it.
const holdingRange = 2

// PartIn implements tactics.Game.
func (*Game) PartIn(phase battle.PhaseName) turn.Part {
	return map[battle.PhaseName]turn.Part{Movement: tactics.Moving, Combat: tactics.Attacking}[phase]
}

// PartOf implements tactics.Game.
func (*Game) PartOf(o turn.Order) turn.Part {
	return map[turn.Kind]turn.Part{Move{}.Kind(): tactics.Moving, Attack{}.Kind(): tactics.Attacking}[o.Kind]
}

// Serves implements battle.Folder.
func (g *Game) Serves(o turn.Order, phase battle.PhaseName) bool { return tactics.Serves(g, o, phase) }

// Survey implements tactics.Game.
func (g *Game) Survey(view *battle.Battle) tactics.Field {
	return survey{field: g.field(view), ways: map[way]map[hex.Coord]int{}}
}

type survey struct {
	field
	// ways keeps the distances that have been measured.
	ways map[way]map[hex.Coord]int
}

type way struct {
	unit turn.Tag
	goal hex.Coord
}

// columnWidth is how far apart two columns are, when two rows are 1 apart.
const columnWidth = 0.8660254037844386

// dip is how much lower than its neighbours a column lies.
func dip(column int) float64 {
	if column%2 == 0 {
		return 0.5
	}
	return 0
}

func siteOf(at hex.Coord) tactics.Site {
	point := tactics.Point{X: float64(float64(at.Col) * columnWidth), Y: float64(at.Row) + dip(at.Col)}
	return tactics.Site{Place: battle.Place(at.String()), Point: point}
}

func (f field) hexAt(p tactics.Point) hex.Coord {
	width, height := f.Board.Size()
	col := max(1, min(width, int(math.Round(p.X/columnWidth))))
	return hex.Coord{Col: col, Row: max(1, min(height, int(math.Round(p.Y-dip(col)))))}
}

func (f field) outline() tactics.Board {
	width, height := f.Board.Size()
	return tactics.Board{
		NorthWest: tactics.Point{X: columnWidth, Y: 1}, SouthEast: tactics.Point{X: float64(float64(width) * columnWidth), Y: float64(height) + 0.5},
		Near: holdingRange, Rim: 0.5, Cramped: true, Measure: "hexes",
	}
}

// objective is the hex nearest the scenario's usual place in which any unit can stand.
func (f field) objective() hex.Coord {
	usual := f.hexAt(f.outline().ObjectiveAt(f.b))
	at, _ := f.Board.Nearest(usual, func(at hex.Coord) bool { return Vehicle.suits(f.Board.At(at)) })
	return at
}

// Objectives lists the hexes that the sides fight for. A race across the map has none.
func (g *Game) Objectives(b *battle.Battle) []hex.Coord {
	if tactics.IsRace(b) {
		return nil
	}
	return []hex.Coord{g.field(b).objective()}
}

func (s survey) Board() tactics.Board {
	board := s.outline()
	for _, at := range s.Objectives(s.b) {
		board.Objectives = append(board.Objectives, siteOf(at))
	}
	return board
}

func (s survey) Position(u *battle.Unit) (tactics.Point, bool) {
	p := s.piece(u.Tag)
	return siteOf(p.at()).Point, p.onGround()
}

func (s survey) Find(typed battle.Place) (tactics.Site, error) {
	at, err := s.Game.Board.Find(string(typed))
	return siteOf(at), err
}

// Strength counts armor and health. A 'Mech that can no longer walk, or a machine with no weapon left, counts for half.
func (s survey) Strength(u *battle.Unit) (left, whole float64) {
	p := s.piece(u.Tag)
	left = float64(p.Health + p.Armor.total())
	if p.lame() || len(p.weapons()) == 0 && len(p.Card.Weapons) > 0 {
		left /= 2
	}
	return left, float64(p.Card.Health - p.Came.Troops + p.Card.Armor.total() - p.Came.Armor.total())
}

func (s survey) Deployment(u *battle.Unit) []battle.Instruction {
	return []battle.Instruction{s.bestStart(s.piece(u.Tag))}
}

func (s survey) Assume(u *battle.Unit, orders []turn.Order) { s.assume(s.piece(u.Tag), orders) }

// Ration implements tactics.Rationer. A 'Mech fires as much as leaves it unhindered, and always as much as it sheds.
func (s survey) Ration(u *battle.Unit, _ battle.Resource) int {
	p := s.piece(u.Tag)
	ration := max(0, p.cooling()) + max(0, heatStep-1-p.Heat)
	if p.Heat == 0 {
		for _, w := range p.weapons() {
			ration = max(ration, w.firingHeat()) // or a weapon that is hotter than that would never be fired
		}
	}
	return ration
}

// Way implements tactics.Pathfinder.
func (s survey) Way(u *battle.Unit, goal tactics.Point) func(tactics.Point) float64 {
	key := way{u.Tag, s.hexAt(goal)}
	if s.ways[key] == nil {
		s.ways[key] = s.distances(s.piece(u.Tag), key.goal)
	}
	return func(from tactics.Point) float64 {
		// The straight line settles ties, and leads as near as can be to a goal that is cut off.
		const cutOff = 1000
		mp, reachable := s.ways[key][s.hexAt(from)]
		if !reachable {
			mp = cutOff
		}
		return float64(mp) + from.Distance(goal)/10
	}
}
