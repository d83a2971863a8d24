package mechd20

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// This file has set-up on a map.

const deploymentDepth house.Figure = "deployment-depth"

// startDepth is how many rows from its home edge a side may start in. A defender with ground to hold has its whole half.
func (f field) startDepth(side regiment.Role) int {
	half := max(1, f.Board.Span(f.home(side))/2)
	if side == regiment.Defender && f.b.Scenario != regiment.StandUpFight {
		return half
	}
	return min(half, f.b.Settings.House.Of(deploymentDepth))
}

func (f field) startsIn(side regiment.Role, at hex.Coord) bool {
	return f.Board.Has(at) && f.Board.Depth(at, f.home(side)) < f.startDepth(side)
}

func (f field) startWords(side regiment.Role) string {
	return fmt.Sprintf("the %s nearest the %s edge", rules.Count(f.startDepth(side), "row"), f.home(side))
}

// StartingHexes lists where a side may start.
func (g *Game) StartingHexes(b *battle.Battle, side regiment.Role) (hexes []hex.Coord) {
	for at := range g.Board.All() {
		if g.field(b).startsIn(side, at) {
			hexes = append(hexes, at)
		}
	}
	return hexes
}

// Briefing says where the sides start, and how the battle is won.
func (g *Game) Briefing(b *battle.Battle) []string {
	f := g.field(b)
	width, height := g.Board.Size()
	ground := fmt.Sprintf("The map is %s, %d by %d hexes. %s starts in %s, and %s in %s.", g.MapName, width, height,
		b.Attacker.Name, f.startWords(regiment.Attacker), b.Defender.Name, f.startWords(regiment.Defender))
	return slices.Concat([]string{ground}, tactics.Briefing(b), g.Warnings)
}

// checkStart refuses a hex that a piece cannot start in, beside its friends' sealed orders.
func (f field) checkStart(p *piece, at hex.Coord) error {
	if !f.startsIn(p.unit.Side, at) {
		return rules.Refuse("%s starts in %s, and %s is not there.", f.b.Side(p.unit.Side).Name, f.startWords(p.unit.Side), at)
	}
	after, p := f.withFriendsMoved(p)
	return after.mustFit(p, at)
}

// put starts a piece where an order says, with no check.
func (f field) put(p *piece, place Placing) {
	p.standIn(place.Hex)
	p.Carrier, p.Berths = place.Carrier, place.Berths
	if f.OnMap() && p.Card.Kind != Infantry {
		p.Facing = f.home(p.unit.Side).Inward()
	}
}

// rides lists the carriers that have room for a piece.
func (f field) rides(p *piece) (places []Placing) {
	for _, carrier := range f.inPlay(func(other *piece) bool { return other.Card.Kind != Infantry }) {
		if berths, err := berth(p, carrier, f.freeRoom(carrier, p), nil); err == nil {
			places = append(places, Placing{Carrier: carrier.tag(), Berths: berths})
		}
	}
	return places
}

// bestStart mounts infantry that has ground to cover. Any other piece takes cover near the objective, a little apart from its friends.
func (f field) bestStart(p *piece) Placing {
	side := p.unit.Side
	if rides := f.rides(p); len(rides) > 0 && (side == regiment.Attacker || f.b.Scenario == regiment.StandUpFight) {
		return rides[0]
	}
	const outside = 1000
	others, objective := f.crowdAround(p), f.objective()
	if tactics.IsRace(f.b) && side == regiment.Defender { // it guards the edge that the attacker makes for
		objective = f.hexAt(f.outline().OnEdge(tactics.Home(f.b, side), siteOf(objective).Point))
	}
	var best hex.Coord
	least := 0
	for at, t := range f.Board.All() {
		if !f.fits(p, at, others) {
			continue
		}
		drawback := 2*at.Distance(objective) - 2*p.Card.Kind.shelter(t) + 5*len(others[at])
		if !f.startsIn(side, at) {
			drawback = outside + f.Board.Depth(at, f.home(side))
		}
		if !known(best) || drawback < least {
			best, least = at, drawback
		}
	}
	return Placing{Hex: best}
}

// placeTheRest starts each piece that is nowhere yet.
func (s play) placeTheRest() {
	for _, p := range s.inPlay(func(p *piece) bool { return p.Carrier == "" && !known(p.Hex) }) {
		s.put(p, s.bestStart(p))
		s.reportPlaced(p)
	}
}

func (s play) reportPlaced(p *piece) {
	placed := Placed{Unit: p.ref(), At: p.Hex, Carrier: p.Carrier, Berths: p.Berths}
	if s.OnMap() && p.Card.Kind != Infantry {
		placed.Facing = new(p.Facing)
	}
	s.report.Add(placed)
}

// startChoices lists the rides and then the hexes that are open to a piece.
func (f field) startChoices(p *piece) (choices []battle.UnitChoice) {
	f, p = f.withFriendsMoved(p)
	for _, ride := range f.rides(p) {
		choices = append(choices, battle.UnitChoice{Instruction: ride, Label: fmt.Sprint("ride ", f.piece(ride.Carrier))})
	}
	others := f.crowdAround(p)
	for _, at := range f.StartingHexes(f.b, p.unit.Side) {
		if f.fits(p, at, others) {
			choices = append(choices, battle.UnitChoice{Instruction: Placing{Hex: at}, Label: fmt.Sprintf("%s, %s", at, f.Board.At(at))})
		}
	}
	return choices
}

// inInitiativeOrder puts the favoured side's orders first, so that it has the hex which both sides make for.
func (f field) inInitiativeOrder(a, b turn.Order) int {
	second := func(o turn.Order) int {
		if regiment.Role(o.Side) == f.b.Favoured() {
			return 0
		}
		return 1
	}
	return cmp.Compare(second(a), second(b))
}
