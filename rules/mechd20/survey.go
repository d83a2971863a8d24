package mechd20

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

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

func siteOf(at hex.Coord) tactics.Site {
	point := tactics.Point{X: float64(at.Col) * columnWidth, Y: float64(at.Row) + float64(1-at.Col%2)/2}
	return tactics.Site{Place: battle.Place(at.String()), Point: point}
}

func (f field) hexAt(p tactics.Point) hex.Coord {
	width, height := f.Board.Size()
	col := max(1, min(width, int(math.Round(p.X/columnWidth))))
	return hex.Coord{Col: col, Row: max(1, min(height, int(math.Round(p.Y-float64(1-col%2)/2))))}
}

func (f field) outline() tactics.Board {
	width, height := f.Board.Size()
	return tactics.Board{
		NorthWest: tactics.Point{X: columnWidth, Y: 1}, SouthEast: tactics.Point{X: float64(width) * columnWidth, Y: float64(height) + 0.5},
		Near: holdingRange, Rim: 0.5, Measure: "hexes",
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

// Moves gives one way to each hex, in the order of their numbers, and another that sets riders down there.
func (s survey) Moves(_ battle.PhaseName, u *battle.Unit) []tactics.Move {
	p := s.piece(u.Tag)
	if !p.onGround() {
		return nil
	}
	base := Move{Stand: p.Prone && !p.lame() && p.allowance() >= s.b.Settings.House.Of(standCost)}
	routes := s.routesFor(p, base)
	moves := []tactics.Move{s.offer(p, base, routes[0])}
	byHex := map[hex.Coord][]*route{}
	var hexes []hex.Coord
	for _, r := range routes {
		if byHex[r.at] == nil {
			hexes = append(hexes, r.at)
		}
		byHex[r.at] = append(byHex[r.at], r)
	}
	slices.SortFunc(hexes, func(a, b hex.Coord) int { return cmp.Or(a.Col-b.Col, a.Row-b.Row) })
	for _, at := range hexes {
		for _, m := range s.endings(p, base, at) {
			spare := p.allowance() - s.besides(m).Total()
			affordable := where(byHex[at], func(r *route) bool { return r.mp <= spare })
			if len(affordable) == 0 {
				continue
			}
			if r := bestFacing(affordable, s.watch(p, at)); r != routes[0] || m.Leave || len(m.Deploy) > 0 {
				moves = append(moves, s.offer(p, m, r))
			}
		}
	}
	return moves
}

// endings lists what a piece can do on reaching a hex: nothing more, set down its riders, or leave the map.
func (s survey) endings(p *piece, base Move, at hex.Coord) []Move {
	endings := []Move{base}
	if room := s.landingRoom(p, at); room > 0 {
		riders := tagsOf(s.riders(p))
		endings = append(endings, Move{Stand: base.Stand, Deploy: riders[:min(len(riders), room, max(1, p.allowance()))]})
	}
	if s.Game.Board.Depth(at, s.home(p.unit.Side)) == 0 && (base.Stand || !p.Prone) {
		endings = append(endings, Move{Stand: base.Stand, Leave: true})
	}
	return endings
}

func (s survey) offer(p *piece, m Move, r *route) tactics.Move {
	const bestShelter = 2
	there := *p
	there.Hex, there.Facing, there.Prone = r.at, r.facing, p.Prone && !m.Stand
	t := s.Game.Board.At(r.at)
	return tactics.Move{
		Site: siteOf(r.at), Orders: []battle.Instruction{m.along(p, r)}, Leaves: m.Leave,
		Note:  fmt.Sprintf("%s · %d MP", t, r.mp+s.besides(m).Total()),
		Cover: min(1, float64(p.Card.Kind.shelter(t))/bestShelter),
		Worth: s.landingWorth(p, m, r.at),
		Trade: func(enemy *battle.Unit) (deals, takes float64) {
			return s.threat(&there, s.piece(enemy.Tag)), s.threat(s.piece(enemy.Tag), &there)
		},
	}
}

// landingWorth speaks for setting riders down where they have work to do, and against it elsewhere.
func (s survey) landingWorth(p *piece, m Move, at hex.Coord) float64 {
	const worth = 0.5
	if len(m.Deploy) == 0 {
		return 0
	}
	useful := func(tag turn.Tag) bool {
		rider := s.piece(tag)
		reach := rider.Card.Weapons[0].Range + rider.allowance()
		return len(s.inPlay(func(e *piece) bool { return e.unit.Side != p.unit.Side && e.onGround() && at.Distance(e.Hex) <= reach })) > 0
	}
	wanted := p.lame() || slices.ContainsFunc(m.Deploy, useful)
	if tactics.IsRace(s.b) && p.unit.Side == battle.Roles()[0] {
		wanted = p.lame() || s.Game.Board.Depth(at, s.home(p.unit.Side.Opponent())) == 0
	}
	if wanted {
		return worth
	}
	return -worth
}

// threat is the mean damage of all that one piece could fire at another.
func (f field) threat(p, target *piece) (damage float64) {
	shot := Shot{Target: target.Card.Kind, Range: p.Hex.Distance(target.Hex), Defence: target.Card.Defence, Figures: f.b.Settings.House}
	sighted := false
	for _, w := range p.weapons() {
		useless := w.Type == gel || w.Type == antiMech && target.Card.Kind != Mech
		if useless || p.ShutDown || shot.Range > w.Range || !p.bears(w, target.Hex) {
			continue
		}
		if !sighted {
			if shot.Circumstances, sighted = f.circumstances(p, target); !sighted {
				return 0
			}
		}
		shot.Weapon = w
		damage += shot.meanDamage()
	}
	return damage
}

// previewAhead previews an attack that is ordered before the moves are made. What only they can settle is no reason to refuse it.
func (f field) previewAhead(p *piece, a Attack) ([]string, error) {
	view := tactics.Advise(f.b, p.unit).Foreseen()
	after := view.Field.RuleSet().(*Game).field(view)
	preview, err := after.previewAttack(after.piece(p.tag()), a)
	why, _ := errors.AsType[obstacle](err)
	if slices.Contains([]obstacleRule{outOfRange, notAdjacent, outOfArc, noSight, targetRiding}, why.Rule) {
		return []string{"As things stand it has no shot, but it will try once all have moved. " + why.Error()}, nil
	}
	return preview, err
}
