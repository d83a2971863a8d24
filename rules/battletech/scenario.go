package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// scenario is the battle's aim as it lies on the map: where the sides begin, where they are bound, and who has won.
type scenario struct {
	b       *battle.Battle
	board   *hex.Board
	pieces  []*piece
	carrier turn.Tag
	prize   hex.Coord
}

func (f *field) scenario() scenario { return scenario{f.b, f.Board, f.Pieces, f.Carrier, f.Prize} }

func (s scenario) house(figure house.Figure) int { return s.b.Settings.House.Of(figure) }

// home is a side's home edge. Unless one was chosen, the sides face each other along the map's length.
func (s scenario) home(side regiment.Role) hex.Edge {
	if chosen := s.b.Side(side).HomeEdge; chosen != "" {
		return hex.Edge(chosen)
	}
	edge := hex.SouthEdge
	if width, height := s.board.Size(); 2*width > 3*height {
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
	return zone{s.board, s.home(side), 0, s.board.Span(s.home(side))/2 - 1}
}

// zone is where a side deploys.
func (s scenario) zone(side regiment.Role) zone {
	z := s.half(side)
	depth := min(s.house(deploymentDepth), z.far+1)
	switch kind := s.b.Scenario; {
	case kind == regiment.Chase && side == regiment.Attacker:
		return zone{s.board, s.home(regiment.Defender), depth, 2*depth - 1}
	case kind == regiment.Chase:
		z.far = 0
	case kind == regiment.StandUpFight, side == regiment.Attacker:
		z.far = depth - 1
	}
	return z
}

// wayOut is the edge by which the attacker wins, in a scenario that has one.
func (s scenario) wayOut() (hex.Edge, bool) {
	if s.b.Scenario == regiment.Breakthrough {
		return s.home(regiment.Defender), true
	}
	return s.home(regiment.Attacker), s.b.Scenario == regiment.Chase || s.b.Scenario == regiment.Extraction
}

// escapes reports whether a unit that leaves the map where it stands serves its side's aim.
func (s scenario) escapes(p *piece, at hex.Coord) bool {
	edge, ok := s.wayOut()
	counts := s.b.Scenario != regiment.Extraction || s.carrier == p.tag()
	return ok && counts && p.side() == regiment.Attacker && s.board.Depth(at, edge) == 0
}

func (s scenario) escapesNeeded() int {
	_, fielded := s.b.Strength(regiment.Attacker)
	return (fielded*s.house(escapePercent) + 99) / 100
}

// prizeHex is where an extraction's objective begins: the clear ground nearest the middle of the defender's line.
func (s scenario) prizeHex() hex.Coord {
	z := s.half(regiment.Defender)
	ideal := s.along(z.edge, min(s.house(deploymentDepth), z.far), 1, 2)
	at, _ := s.board.Nearest(ideal, func(at hex.Coord) bool { return hex.Foot.Suits(s.board.At(at)) })
	return at
}

// station is a unit's place in a line spread across the middle of the zone.
func (s scenario) station(p *piece, z zone) hex.Coord {
	units := s.b.UnitsOf(p.side())
	const flank = 2 // empty places at each end of the line
	return s.along(z.edge, min(z.far, z.near+s.house(deploymentDepth)), flank+slices.Index(units, p.unit), len(units)+2*flank-1)
}

// along gives the hex at a depth from an edge, a fraction of the way along it.
func (s scenario) along(edge hex.Edge, depth, numerator, denominator int) hex.Coord {
	width, height := s.board.Size()
	if edge == hex.SouthEdge || edge == hex.EastEdge {
		depth = s.board.Span(edge) - 1 - depth
	}
	if edge == hex.NorthEdge || edge == hex.SouthEdge {
		return hex.Coord{Col: 1 + (width-1)*numerator/denominator, Row: depth + 1}
	}
	return hex.Coord{Col: depth + 1, Row: 1 + (height-1)*numerator/denominator}
}

func (s scenario) leaveBy(edge hex.Edge) errand {
	e := errand{leave: true}
	for at := range s.board.All() {
		if s.board.Depth(at, edge) == 0 {
			e.goals = append(e.goals, at)
		}
	}
	return e
}

// Briefing says where the sides deploy and how the battle is won.
func (g *Game) Briefing(b *battle.Battle) []string {
	f := g.field(b)
	s := f.scenario()
	width, height := g.Board.Size()
	lines := []string{fmt.Sprintf("Map: %s, %d by %d.", g.MapName, width, height)}
	for _, side := range battle.Roles() {
		lines = append(lines, fmt.Sprintf("%s: home edge %s, deploys in %s.", b.Side(side).Name, s.home(side), s.zone(side)))
		if b.Turn == 0 && b.Regiments().Can(side, regiment.PrePlots) && !f.hasArtillery(side) {
			lines = append(lines, b.Side(side).Name+" has no artillery unit, so it has nothing to pre-plot for.")
		}
	}
	return slices.Concat(lines, f.conditionLines(), []string{s.aim()}, g.Warnings)
}

// HouseFigures names the house figures that the briefing rests on.
func (*Game) HouseFigures(b *battle.Battle) []string {
	switch b.Scenario {
	case regiment.HoldTheLine:
		return []string{string(deploymentDepth), string(holdTurns)}
	case regiment.Breakthrough, regiment.Chase:
		return []string{string(deploymentDepth), string(escapePercent), string(turnLimit)}
	}
	return []string{string(deploymentDepth), string(turnLimit)}
}

func (s scenario) aim() string {
	attacker, defender := s.b.Attacker.Name, s.b.Defender.Name
	edge, _ := s.wayOut()
	switch s.b.Scenario {
	case regiment.HoldTheLine:
		return fmt.Sprintf("%s wins if it is still on the map after turn %d.", defender, s.house(holdTurns))
	case regiment.Breakthrough, regiment.Chase:
		return fmt.Sprintf("%s wins by getting %s off the %s edge by turn %d.",
			attacker, rules.Count(s.escapesNeeded(), "unit"), edge, s.house(turnLimit))
	case regiment.Extraction:
		return fmt.Sprintf("%s wins by ending a turn on the objective, %s, then carrying it off the %s edge by turn %d.",
			attacker, s.whereabouts(), edge, s.house(turnLimit))
	}
	return fmt.Sprintf("The last side on the map wins. After turn %d, the one with more of its strength left does.", s.house(turnLimit))
}

// whereabouts says where an extraction's objective is now.
func (s scenario) whereabouts() string {
	switch {
	case s.carrier != "":
		return "which " + string(s.carrier) + " carries"
	case s.b.Turn == 0:
		return "in hex " + s.prizeHex().String()
	}
	return "in hex " + s.prize.String()
}
