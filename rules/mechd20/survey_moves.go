package mechd20

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/tactics"
)

// This file lists a piece's moves for the planner, with what would come of each.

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
		riders := tagsOf(where(s.riders(p), func(rider *piece) bool { return s.hasWork(rider, at) }))
		if len(riders) == 0 {
			riders = tagsOf(s.riders(p))
		}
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
	m = m.along(p, r)
	return tactics.Move{
		Site: siteOf(r.at), Orders: []battle.Instruction{m}, Leaves: m.Leave, Label: label(m, r.at),
		Note:  fmt.Sprintf("%s · %d MP", t, r.mp+s.besides(m).Total()),
		Cover: min(1, float64(p.Card.Kind.shelter(t))/bestShelter),
		Worth: s.landingWorth(m, r.at),
		Trade: func(enemy *battle.Unit) (deals, takes float64) {
			return s.threat(&there, s.piece(enemy.Tag)), s.threat(s.piece(enemy.Tag), &there)
		},
	}
}

// label leads with the hex, by which a long menu is searched.
func label(m Move, at hex.Coord) string {
	text := at.String()
	if m.Facing != nil {
		text += " " + m.Facing.String()
	}
	switch {
	case m.Leave:
		return text + ", leave the map"
	case len(m.Deploy) > 0:
		return text + ", deploy " + rules.AllOf(m.Deploy)
	}
	return text
}

// landingWorth speaks for setting riders down where they have work to do, and against it elsewhere.
func (f field) landingWorth(m Move, at hex.Coord) float64 {
	const worth = 0.5
	switch {
	case len(m.Deploy) == 0:
		return 0
	case f.hasWork(f.piece(m.Deploy[0]), at):
		return worth
	}
	return -worth
}

// hasWork reports whether a rider is better off on foot in a hex: it could soon attack, or its carrier will take it no farther.
func (f field) hasWork(rider *piece, at hex.Coord) bool {
	side, w := rider.unit.Side, rider.Card.Weapons[0]
	switch {
	case f.piece(rider.Carrier).lame():
		return true
	case tactics.IsRace(f.b) && side == regiment.Attacker:
		return f.Board.Depth(at, f.home(regiment.Defender)) == 0
	}
	return slices.ContainsFunc(f.b.Units, func(u *battle.Unit) bool {
		e := f.piece(u.Tag)
		attackable := u.Side != side && e.onGround() && (w.Type != antiMech || e.Card.Kind == Mech)
		return attackable && at.Distance(e.Hex) <= w.Range+rider.allowance()
	})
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
