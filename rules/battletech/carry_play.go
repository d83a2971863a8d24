package battletech

import (
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// embark carries out a window's orders to load, before any unit moves or is placed.
func (s *play) embark(orders []turn.Order) {
	for o, load := range battle.Each[Load](orders) {
		carrier, troops := s.piece(o.Unit), s.piece(load.Troops)
		if carrier.unit.State != battle.InPlay || !s.tryLoading(carrier, troops, orders) {
			s.report.AddFor(s.b.Audience(carrier.side()), TroopNews{Unit: troops.tag(), What: notLoaded, Carrier: carrier.tag()})
		}
	}
}

func (s *play) tryLoading(carrier, troops *piece, orders []turn.Order) bool {
	where, err := s.porter(carrier).berthFor(troops, nil)
	if err != nil || s.porter(carrier).mayBoard(troops, orders) != nil {
		return false
	}
	if s.b.Turn > 0 {
		s.b.Reveal(carrier.unit, s.report)
		s.b.Reveal(troops.unit, s.report)
		carrier.Loading++
		troops.Spent = true
	}
	if s.Carrier == troops.tag() {
		s.Carrier = carrier.tag()
	}
	news := TroopNews{Unit: troops.tag(), What: boarded, Carrier: carrier.tag()}
	if where == riding {
		news.What = mounted
	}
	s.putAboard(troops, carrier, where)
	s.note(troops, news)
	return true
}

func (s *play) putAboard(troops, carrier *piece, where berth) {
	s.place(troops, carrier.position()) // which forgets all that went with its own hex
	troops.At, troops.Floor, troops.Under, troops.Depth, troops.Trail = hex.Coord{}, 0, false, 0, nil
	troops.Stuck, troops.unit.Trip = "", nil
	troops.Aboard, troops.Berth = carrier.tag(), where
	s.link()
}

// takeOff ends troops' ride, and leaves where they now are to the caller.
func (f *field) takeOff(troops *piece) {
	troops.Aboard, troops.Berth = "", ""
	f.link()
}

// disembark carries out a window's orders to unload, once its units have moved.
func (s *play) disembark(orders []turn.Order) {
	for o, unload := range battle.Each[Unload](orders) {
		carrier := s.piece(o.Unit)
		for _, troops := range s.porter(carrier).leaving(unload) {
			if !s.alight(troops, carrier) {
				s.note(troops, TroopNews{Unit: troops.tag(), What: keptAboard, Carrier: carrier.tag()})
			}
		}
	}
}

func (s *play) alight(troops, carrier *piece) bool {
	if !carrier.onMap() || !s.porter(carrier).mayAlight(troops, carrier.position()) {
		return false
	}
	s.setDown(troops, carrier, dismounted)
	return true
}

// setDown puts troops in their carrier's hex, or in the nearest that has room. Ground that they cannot stand on is the end of them.
func (s *play) setDown(troops, carrier *piece, how troopEvent) {
	s.takeOff(troops)
	at, ground := carrier.position(), s.Board.At(carrier.At)
	wet := ground.Underfoot(at).Depth > 0 && troops.motive() != hex.Hover
	found := troops.motive().Suits(ground) && !wet
	if found && s.room(troops, at.At) != hex.Free {
		at = hex.Position{}
		at.At, found = s.Board.Nearest(carrier.At, func(near hex.Coord) bool { return s.fits(troops, near) })
	}
	switch {
	case wet:
		s.ref.Perish(&troops.Fighter, unit.Drowned)
	case !found:
		s.ref.Perish(&troops.Fighter, unit.LostWithCarrier)
	default:
		s.place(troops, at)
		troops.Facing = carrier.Facing
		troops.Spent = true
		s.brief(troops)
		s.note(troops, TroopNews{Unit: troops.tag(), What: how, Carrier: carrier.tag(), At: troops.At})
		s.treadOn(troops)
	}
}

// settleTroops follows up what has befallen the units that carry troops, or are swarmed by them.
func (s *play) settleTroops() {
	for _, p := range s.Pieces {
		if p.Aboard == "" {
			continue
		}
		switch carrier := s.piece(p.Aboard); {
		case !p.unit.Fighting():
			s.takeOff(p)
		case p.Berth == swarming:
			s.settleSwarm(p, carrier)
		case carrier.unit.State == battle.Destroyed:
			s.escapeWreck(p, carrier)
		case !carrier.unit.Fighting():
			p.Escaped = carrier.Escaped
			s.note(p, TroopNews{Unit: p.tag(), What: wentAlong, Carrier: carrier.tag()})
			s.remove(p, carrier.unit.State, "")
		}
	}
}

// escapeWreck gets troops clear of a carrier that is out of the battle. Riders need luck, and nobody survives a crash or an explosion.
func (s *play) escapeWreck(troops, carrier *piece) {
	survivesUpTo := 4
	if carrier.mech() {
		survivesUpTo = 2
	}
	doomed := carrier.flying() || carrier.Turn.BlownUp
	if !doomed && troops.Berth == riding && carrier.Out != unit.Abandoned {
		doomed = s.roll.For("%s/wreck", troops.Tag).D6(1, troops.Tag+" getting clear of "+carrier.Tag) > survivesUpTo
	}
	troops.Assailant = carrier.unit.By
	if doomed {
		s.ref.Perish(&troops.Fighter, unit.LostWithCarrier)
		return
	}
	s.setDown(troops, carrier, dismounted)
}

// leaveTheStranded has troops get off, in the End Phase, a carrier that will never move again.
func (s *play) leaveTheStranded() {
	for _, p := range s.Pieces {
		if p.passenger() && p.unit.Fighting() && s.piece(p.Aboard).Immobilized() {
			s.alight(p, s.piece(p.Aboard))
		}
	}
}

// carriage says whom a unit carries, or who carries it.
func (f *field) carriage(p *piece) (words []string) {
	if p.Aboard != "" && p.unit.Fighting() {
		return []string{map[berth]string{riding: "riding on ", inBay: "inside ", swarming: "swarming "}[p.Berth] + string(p.Aboard)}
	}
	for _, troops := range f.passengers(p) {
		words = append(words, "carrying "+troops.Tag)
	}
	if swarm := p.Burden().Swarmers; swarm != nil {
		words = append(words, "swarmed by "+swarm.Tag)
	}
	return words
}
