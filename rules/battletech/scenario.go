package battletech

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/house"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

// scenario is the battle's mission as it lies on the map: where the sides begin, and where its places and edges are.
type scenario struct {
	b *battle.Battle
	g *Game
}

func (f *field) scenario() scenario { return scenario{f.b, f.Game} }

// mission is the battle's own, or else that of its type of scenario.
func (s scenario) mission() *mission.Mission {
	if s.g.Mission != nil {
		return s.g.Mission
	}
	return mission.Bare(s.b.Scenario)
}

func (s scenario) objectives() []mission.Objective { return s.mission().Objectives() }

// has reports whether one of a side's main objectives passes a test.
func (s scenario) has(side regiment.Role, test func(mission.Objective) bool) bool {
	return slices.ContainsFunc(s.mission().Side(side).Objectives, test)
}

// travels is true of a side that must get something off the map.
func (s scenario) travels(side regiment.Role) bool { return s.has(side, mission.Objective.Departs) }

// outlasts is true of a side that must stay on it.
func (s scenario) outlasts(side regiment.Role) bool {
	return s.has(side, func(o mission.Objective) bool { return o.Goal == mission.Survive })
}

// awaits is true of a side that has the ground to begin with, so that the enemy must come to it.
func (s scenario) awaits(side regiment.Role) bool {
	deploys := s.mission().Side(side).Deploys
	return deploys == mission.InHalf || deploys == mission.InMiddle
}

// survivalTurns is the turn that a main objective to survive must see out.
func (s scenario) survivalTurns(o mission.Objective) int {
	return cmp.Or(o.Turns, s.mission().Turns, s.house(holdTurns))
}

// lastTurn is the mission's own, or else the campaign's. No objective has its time cut short by the campaign's.
func (s scenario) lastTurn() int {
	last := cmp.Or(s.mission().Turns, s.house(turnLimit))
	for _, o := range s.objectives() {
		last = max(last, o.By, o.From)
		if o.Goal == mission.Survive && o.Main {
			last = max(last, s.survivalTurns(o))
		}
	}
	return last
}

func (s scenario) house(figure house.Figure) int { return s.b.Settings.House.Of(figure) }

// home is a side's home edge. Unless one was chosen, the sides face each other along the map's length.
func (s scenario) home(side regiment.Role) hex.Edge {
	if chosen := s.b.Side(side).HomeEdge; chosen != "" {
		return hex.Edge(chosen)
	}
	if edge, settled := s.mission().Home(side); settled {
		return edge
	}
	edge := hex.SouthEdge
	if width, height := s.g.Board.Size(); 2*width > 3*height {
		edge = hex.WestEdge
	}
	if side == regiment.Defender {
		return edge.Opposite()
	}
	return edge
}

// zone is a band of rows or columns, counted from 0 at an edge.
type zone struct {
	board     *hex.Board
	edge      hex.Edge
	near, far int
}

func (z zone) has(at hex.Coord) bool {
	depth := z.board.Depth(at, z.edge)
	return z.board.Has(at) && z.near <= depth && depth <= z.far
}

// String gives "rows 15 to 17".
func (z zone) String() string {
	noun := "row"
	first := z.near + 1
	last := z.far + 1
	if z.edge == hex.EastEdge || z.edge == hex.WestEdge {
		noun = "column"
	}
	if z.edge == hex.SouthEdge || z.edge == hex.EastEdge {
		first, last = z.board.Span(z.edge)-z.far, z.board.Span(z.edge)-z.near
	}
	if first == last {
		return fmt.Sprintf("%s %02d", noun, first)
	}
	return fmt.Sprintf("%ss %02d to %02d", noun, first, last)
}

// half is a side's own half of the map.
func (s scenario) half(side regiment.Role) zone {
	return zone{s.g.Board, s.home(side), 0, s.g.Board.Span(s.home(side))/2 - 1}
}

// zone is where a side deploys.
func (s scenario) zone(side regiment.Role) zone {
	z := s.half(side)
	depth := min(s.house(deploymentDepth), z.far+1)
	switch s.mission().Side(side).Deploys {
	case mission.InHalf:
		if s.mission().Side(side.Opponent()).Deploys == mission.InMiddle {
			z.far = max(0, z.far-depth)
		}
	case mission.OnEdge:
		z.far = 0
	case mission.InMiddle:
		z.near, z.far = z.far+1-depth/2, z.far+(depth+1)/2
	case mission.Ahead:
		return zone{s.g.Board, s.home(side.Opponent()), depth, 2*depth - 1}
	default:
		z.far = depth - 1
	}
	return z
}

// edges gives the edge that a mission's word means for a side, or both flanks.
func (s scenario) edges(side regiment.Role, edge mission.Edge) []hex.Edge {
	switch home := s.home(side); {
	case edge.Compass():
		return []hex.Edge{hex.Edge(edge)}
	case edge == mission.EnemyEdge:
		return []hex.Edge{home.Opposite()}
	case edge == mission.Flank:
		return slices.DeleteFunc(hex.Edges(), func(e hex.Edge) bool { return e == home || e == home.Opposite() })
	default:
		return []hex.Edge{home}
	}
}

// sites gives the hexes of a mission's places. A named spot is the firm ground nearest to it.
func (s scenario) sites(places mission.Places) (hexes []hex.Coord) {
	for _, place := range places {
		at := place.Hex()
		if rank, file, named := place.Spot(); named {
			at, _ = s.g.Board.Nearest(s.spot(rank, file), func(at hex.Coord) bool { return hex.Foot.Suits(s.g.Board.At(at)) })
		}
		hexes = append(hexes, at)
	}
	return hexes
}

// spot has its ranks just in front of each side's line and across the middle, and its files as the attacker sees them.
func (s scenario) spot(rank, file int) hex.Coord {
	own := s.half(regiment.Attacker)
	if own.edge == hex.NorthEdge || own.edge == hex.EastEdge {
		file = 2 - file
	}
	edge, depth := own.edge, min(s.house(deploymentDepth), own.far)
	switch rank {
	case 1:
		depth = s.g.Board.Span(edge) / 2
	case 2:
		edge = edge.Opposite()
	}
	return s.along(edge, depth, 1+2*file, 6)
}

// prize is where the thing to be carried off lies, or will lie. It reports false if there is none on the ground.
func (s scenario) prize() (hex.Coord, bool) {
	if s.b.Turn > 0 || s.g.Prize != (hex.Coord{}) {
		return s.g.Prize, s.g.Carrier == "" && s.g.Prize != hex.Coord{}
	}
	for _, o := range s.objectives() {
		if o.HasPrize() {
			return s.sites(o.At)[0], true
		}
	}
	return hex.Coord{}, false
}

// station is a unit's place in a line spread across the middle of the zone.
func (s scenario) station(p *piece, z zone) hex.Coord {
	units := s.b.UnitsOf(p.side())
	const flank = 2 // empty places at each end of the line
	return s.along(z.edge, min(z.far, z.near+s.house(deploymentDepth)), flank+slices.Index(units, p.unit), len(units)+2*flank-1)
}

// along gives the hex at a depth from an edge, a fraction of the way along it.
func (s scenario) along(edge hex.Edge, depth, numerator, denominator int) hex.Coord {
	width, height := s.g.Board.Size()
	if edge == hex.SouthEdge || edge == hex.EastEdge {
		depth = s.g.Board.Span(edge) - 1 - depth
	}
	if edge == hex.NorthEdge || edge == hex.SouthEdge {
		return hex.Coord{Col: 1 + (width-1)*numerator/denominator, Row: depth + 1}
	}
	return hex.Coord{Col: depth + 1, Row: 1 + (height-1)*numerator/denominator}
}

func (s scenario) leaveBy(edge hex.Edge) errand {
	e := errand{leave: true}
	for at := range s.g.Board.All() {
		if s.g.Board.Depth(at, edge) == 0 {
			e.goals = append(e.goals, at)
		}
	}
	return e
}
