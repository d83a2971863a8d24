package battletech

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
)

// home is a side's home edge. Unless one was chosen, the sides face each other along the map's length.
func (f *field) home(side battle.Role) hex.Edge {
	if chosen := f.b.Side(side).HomeEdge; chosen != "" {
		return hex.Edge(chosen)
	}
	edge := hex.SouthEdge
	if width, height := f.Board.Size(); 2*width > 3*height {
		edge = hex.WestEdge
	}
	if side == battle.Defender {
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
	noun, first, last := "row", z.near+1, z.far+1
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
func (f *field) half(side battle.Role) zone {
	return zone{f.Board, f.home(side), 0, f.Board.Span(f.home(side))/2 - 1}
}

// zone is where a side deploys.
func (f *field) zone(side battle.Role) zone {
	z := f.half(side)
	depth := min(f.house(deploymentDepth), z.far+1)
	switch scenario := f.b.Scenario; {
	case scenario == regiment.Chase && side == battle.Attacker:
		return zone{f.Board, f.home(battle.Defender), depth, 2*depth - 1}
	case scenario == regiment.Chase:
		z.far = 0
	case scenario == regiment.StandUpFight, side == battle.Attacker:
		z.far = depth - 1
	}
	return z
}

// wayOut is the edge by which the attacker wins, in a scenario that has one.
func (f *field) wayOut() (hex.Edge, bool) {
	if f.b.Scenario == regiment.Breakthrough {
		return f.home(battle.Defender), true
	}
	return f.home(battle.Attacker), f.b.Scenario == regiment.Chase || f.b.Scenario == regiment.Extraction
}

// escapes reports whether a unit that leaves the map where it stands serves its side's aim.
func (f *field) escapes(p *piece, at hex.Coord) bool {
	edge, ok := f.wayOut()
	return ok && p.side() == battle.Attacker && f.Board.Depth(at, edge) == 0 && (f.b.Scenario != regiment.Extraction || f.Carrier == p.tag())
}

func (f *field) escapesNeeded() int {
	_, fielded := f.b.Strength(battle.Attacker)
	return (fielded*f.house(escapePercent) + 99) / 100
}

// prizeHex is where an extraction's objective begins: the clear ground nearest the middle of the defender's line.
func (f *field) prizeHex() hex.Coord {
	z := f.half(battle.Defender)
	ideal := f.along(z.edge, min(f.house(deploymentDepth), z.far), 1, 2)
	at, _ := f.nearest(ideal, func(at hex.Coord) bool { return hex.Foot.Suits(f.Board.At(at)) })
	return at
}

// Briefing says where the sides deploy and how the battle is won.
func (g *Game) Briefing(b *battle.Battle) []string {
	f := g.field(b)
	width, height := g.Board.Size()
	lines := []string{fmt.Sprintf("Map: %s, %d by %d.", g.MapName, width, height)}
	for _, side := range battle.Roles() {
		lines = append(lines, fmt.Sprintf("%s: home edge %s, deploys in %s.", b.Side(side).Name, f.home(side), f.zone(side)))
		if b.Turn == 0 && b.Can(side, regiment.PrePlots) && !f.hasArtillery(side) {
			lines = append(lines, b.Side(side).Name+" has no artillery unit, so it has nothing to pre-plot for.")
		}
	}
	return slices.Concat(lines, []string{f.aim()}, g.Warnings, []string{f.unautomated()})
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

func (f *field) aim() string {
	attacker, defender := f.b.Attacker.Name, f.b.Defender.Name
	edge, _ := f.wayOut()
	switch f.b.Scenario {
	case regiment.HoldTheLine:
		return fmt.Sprintf("%s wins if it is still on the map after turn %d.", defender, f.house(holdTurns))
	case regiment.Breakthrough, regiment.Chase:
		return fmt.Sprintf("%s wins by getting %s off the %s edge by turn %d.", attacker, rules.Count(f.escapesNeeded(), "unit"), edge, f.house(turnLimit))
	case regiment.Extraction:
		return fmt.Sprintf("%s wins by ending a turn on the objective, then carrying it off the %s edge by turn %d.", attacker, edge, f.house(turnLimit))
	}
	return fmt.Sprintf("The last side on the map wins. After turn %d, the one with more of its strength left does.", f.house(turnLimit))
}

// unautomated names the rules that could come up on this ground and that the bot does not apply.
func (f *field) unautomated() string {
	left := []string{"ejection", "clubs", "troops riding on or in other units"}
	add := func(present bool, what string) {
		if present && !slices.Contains(left, what) {
			left = append(left, what)
		}
	}
	for _, t := range f.Board.All() {
		add(t.Building > 0 || t.Bridge, "damage to buildings and bridges")
		add(t.Building > 0, "upper floors and roofs")
		add(t.Depth > 0, "hull breaches and fighting under water")
		add(t.Swamp, "bogging down in swamp")
	}
	for _, fact := range []regiment.Fact{regiment.Ice, regiment.HeavySnow, regiment.LowGravity} {
		add(f.b.Conditions.Has(fact), "what weather and gravity do to movement")
	}
	return "Left to the gamemaster: " + strings.Join(left, "; ") + "."
}

// judge applies the scenario's victory conditions. The engine itself sees to a side that is wiped out.
func (s *play) judge(turnOver bool) {
	if s.b.Result != nil {
		return
	}
	winner, why := s.verdict(turnOver)
	if why == "" {
		return
	}
	s.b.Decide(winner, why)
	_, race := s.wayOut()
	s.b.Result.GotAway = race && winner == battle.Attacker && slices.ContainsFunc(s.Pieces, func(p *piece) bool { return p.side() == battle.Defender && p.onMap() })
}

func (f *field) verdict(turnOver bool) (winner battle.Role, why string) {
	escaped, standing := 0, map[battle.Role]int{}
	for _, p := range f.Pieces {
		if p.Escaped && p.unit.State == battle.Withdrawn {
			escaped++
		}
		if p.unit.State == battle.InPlay && !p.offBoard() {
			standing[p.side()]++
		}
	}
	left, _ := f.b.Strength(battle.Attacker)
	switch scenario := f.b.Scenario; {
	case scenario == regiment.Extraction && escaped > 0:
		return battle.Attacker, "the objective is carried off"
	case scenario != regiment.Breakthrough && scenario != regiment.Chase:
	case escaped >= f.escapesNeeded():
		return battle.Attacker, rules.Count(escaped, "unit") + " got away"
	case escaped+left < f.escapesNeeded():
		return battle.Defender, "too few of the enemy are left to get away"
	}
	for _, side := range battle.Roles() {
		if standing[side] == 0 && len(f.b.InPlay(side)) > 0 {
			return side.Opponent(), f.b.Side(side).Name + " has nothing left on the map"
		}
	}
	if !turnOver || standing[battle.Attacker] == 0 || standing[battle.Defender] == 0 {
		return "", ""
	}
	return f.verdictOnTime()
}

func (f *field) verdictOnTime() (winner battle.Role, why string) {
	_, race := f.wayOut()
	switch turn := f.b.Turn; {
	case f.b.Scenario == regiment.HoldTheLine:
		if turn >= f.house(holdTurns) {
			return battle.Defender, "the line has held for " + rules.Count(turn, "turn")
		}
		return "", ""
	case turn < f.house(turnLimit):
		return "", ""
	case race:
		return battle.Defender, "the enemy has run out of time"
	}
	attacker, defender := f.strengthLeft(battle.Attacker), f.strengthLeft(battle.Defender)
	switch {
	case attacker > defender:
		winner = battle.Attacker
	case defender > attacker:
		winner = battle.Defender
	}
	return winner, fmt.Sprintf("time is up, with %d%% of the attacker's strength left and %d%% of the defender's", attacker, defender)
}

// strengthLeft is the mean share of armor and structure that a side's units keep, counting none for those out of the fight.
func (f *field) strengthLeft(side battle.Role) int {
	total := 0
	for _, p := range f.Pieces {
		if p.side() == side && p.unit.Fighting() {
			total += p.Damage.Health(p.Design)
		}
	}
	_, fielded := f.b.Strength(side)
	return total / max(1, fielded)
}
