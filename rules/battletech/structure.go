package battletech

import (
	"slices"

	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// battering is the damage that one hex's building or bridge has taken in this phase. It comes off the CF when the phase ends.
type battering struct {
	at     hex.Coord
	points int
}

// tenth is a tenth, rounded up.
func tenth(n int) int { return (n + 9) / 10 }

// batter damages the building or bridge in a hex, if there is one.
func (s *play) batter(at hex.Coord, points int) {
	if points <= 0 || !s.Board.At(at).Built() {
		return
	}
	i := slices.IndexFunc(s.battered, func(b battering) bool { return b.at == at })
	if i < 0 {
		s.battered = append(s.battered, battering{at, points})
		return
	}
	s.battered[i].points += points
}

// shareInside is the percentage of a building's damage that troops inside it take.
func shareInside(class hex.Construction) int { return [...]int{0, 75, 50, 25, 0}[class] }

// shake batters a hex, and gives the troops inside their share. A platoon takes that as it would direct fire.
// The unit that is credited with it may be nil.
func (s *play) shake(at hex.Coord, points int, by *piece) {
	s.batter(at, points)
	share := (points*shareInside(s.Board.At(at).Building) + 50) / 100
	for _, p := range s.occupants(at, by) {
		if share == 0 || !p.troops() || !s.indoors(p) {
			continue
		}
		harm := combat.Harm{Cause: combat.ByMasonry, Points: share, Group: 5}
		if by != nil {
			harm.By = by.Tag
		}
		if p.mechanized() {
			harm.Points = 2 * tenth(share)
		} else if p.platoon() {
			harm.Points = tenth(share)
		}
		s.b.Reveal(p.unit, s.report)
		s.ref.Damage(&p.Fighter, harm)
	}
}

func (p *piece) mechanized() bool { return p.platoon() && p.motive() != hex.Foot }

// indoors reports whether a unit is inside a building.
func (f *field) indoors(p *piece) bool {
	return !p.Move.Dropping && f.Board.At(p.At).Indoors(p.position())
}

// settleStructures takes this phase's damage off each CF. A hex falls at 0, or once it no longer bears what is on it.
func (s *play) settleStructures() {
	battered := s.battered
	s.battered = nil
	for _, b := range battered {
		t := s.Board.At(b.at)
		if !t.Built() {
			continue
		}
		left := max(0, t.CF()-b.points)
		s.noteGround(StructureDamaged{At: b.at, Bridge: t.Bridge, Points: b.points, Left: left})
		if left == 0 || s.heaviestLoad(b.at) > left {
			s.collapse(b.at)
		} else {
			*s.Board.Edit(b.at) = t.WithCF(left)
		}
	}
}

// load is the tons that some units put on one floor, roof or deck.
func (f *field) load(on hex.Position, units []*piece) (tons int) {
	for _, p := range units {
		if p.Floor == on.Floor && !p.Move.Dropping && f.Board.At(on.At).Bears(p.position()) {
			tons += p.Design.Tons
		}
	}
	return tons
}

// heaviestLoad is the most tons on any one upper floor, roof or deck of a hex.
func (f *field) heaviestLoad(at hex.Coord) (tons int) {
	units := f.occupants(at, nil)
	for _, p := range units {
		tons = max(tons, f.load(p.position(), units))
	}
	return tons
}

// giveWay collapses a hex that cannot bear what is on it, and reports whether it did.
func (s *play) giveWay(at hex.Coord) bool {
	t := s.Board.At(at)
	if !t.Built() || s.heaviestLoad(at) <= t.CF() {
		return false
	}
	s.collapse(at)
	return true
}

// collapse brings a hex down, and with it the rest of a building that has now lost over half of its hexes.
func (s *play) collapse(at hex.Coord) {
	s.fell(at)
	block := s.Board.Block(at)
	standing := slices.DeleteFunc(slices.Clone(block), func(at hex.Coord) bool { return s.Board.At(at).Building == 0 })
	if 2*len(standing) < len(block) {
		for _, rest := range standing {
			s.fell(rest)
		}
	}
}

// fell turns one hex to rubble. Those in it are struck by all that was above them, and then fall.
func (s *play) fell(at hex.Coord) {
	t := s.Board.At(at)
	s.noteGround(Collapsed{At: at, Bridge: t.Bridge})
	caught := slices.DeleteFunc(s.occupants(at, nil), (*piece).flying)
	heights := make([]int, len(caught))
	for i, p := range caught {
		heights[i] = p.motive().Base(s.Board, p.position())
		s.b.Reveal(p.unit, s.report)
		s.ref.Damage(&p.Fighter, collapseHarm(t, p))
	}
	*s.Board.Edit(at) = t.Collapsed()
	for i, p := range caught {
		s.place(p, hex.Position{At: at})
		s.comeToRest(p, heights[i]-p.motive().Base(s.Board, p.position()))
	}
}

// collapseHarm is what a hex does to a unit that it falls on, or under.
func collapseHarm(t hex.Terrain, p *piece) combat.Harm {
	harm := combat.Harm{Cause: combat.ByCollapse, Points: tenth(t.CF() * max(1, t.Floors-p.Floor)), Group: 5}
	if t.Indoors(p.position()) || p.Under {
		harm.Table = combat.PunchTable
	}
	switch {
	case p.mechanized(), p.Design.Kind == unit.BattleArmor:
		harm.Points *= 2
	case p.platoon():
		harm.Points *= 3
	}
	return harm
}
