package battletech

import (
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
)

// beginDrops brings in this turn's dropping units. Those from a low hover are down before anyone can shoot.
func (s *play) beginDrops() {
	for _, p := range s.Pieces {
		d := p.Waiting
		if d == nil || d.Drop == 0 || d.Drop > s.b.Turn || p.unit.State != battle.InPlay {
			continue
		}
		p.Waiting = nil
		p.At, p.Facing = d.To.At, d.To.Facing
		p.Move.Dropping = true
		s.say(p, Incident{Unit: p.tag(), What: dropping, At: p.At})
		if d.Low {
			s.land(p)
			p.Spent = true
		}
	}
}

func (s *play) land(p *piece) {
	landing := s.ref.Land(&p.Fighter, s.clauses.skillAt(p, regiment.Drop))
	p.Move.Dropping = false
	at := scatter(p.At, landing.Scatter)
	s.tell()
	if p.Destroyed() {
		return
	}
	onMap, found := s.Board.Has(at), false
	if onMap {
		at, found = s.Board.Nearest(at, func(at hex.Coord) bool { return len(s.occupants(at, p)) == 0 && s.fits(p, at) })
	}
	if found {
		s.place(p, hex.Position{At: at})
	}
	if landing.Margin > 0 && !p.troops() {
		s.comeToRest(p, landing.Margin+p.Depth)
		s.tell()
	}
	switch {
	case p.Destroyed():
		return
	case !found:
		what := nowhereToLand
		if !onMap {
			what = droppedOffMap
		}
		s.say(p, Incident{Unit: p.tag(), What: what})
		s.remove(p, battle.Lost, "")
		return
	}
	s.say(p, Arrived{Unit: p.tag(), At: p.position(), Dropped: true})
	s.ref.Wade(&p.Fighter)
	s.treadOn(p)
	s.balance(p)
	for _, lurker := range s.placed(func(e *piece) bool { return e.hidden() && e.side() != p.side() && e.At.Distance(at) <= 1 }) {
		s.ambush(lurker, p)
	}
}

// endTurn plays the Heat Phase and the map's part of the End Phase.
func (s *play) endTurn() {
	for _, p := range s.placed(func(p *piece) bool { return p.Move.Dropping }) {
		s.land(p)
	}
	for _, p := range s.Pieces {
		s.secretly(s.b.About(p.unit), func() {
			if p.onMap() || p.offBoard() {
				s.heat(p)
			}
			s.ref.EndTurn(&p.Fighter)
			s.workFree(p)
		})
		s.tell()
		s.keepUnjamPromise(p)
		s.dump(p)
		p.turnState = turnState{}
	}
	s.burn()
	s.tell()
	s.clearMines()
	s.switchStealth()
	s.endTurnForSurvivors()
	s.workAtObjectives()
}

func (s *play) heat(p *piece) {
	s.brief(p)
	s.ref.HeatPhase(&p.Fighter, p.Burning)
	s.balance(p)
}
