package battletech

import (
	"slices"

	"adjutant/rules/combat"
	"adjutant/rules/hex"
)

// slider is a unit in a skid or a sideslip.
type slider struct {
	*play
	p      *piece
	toward hex.Facing
	// left is the hexes that it has yet to slide.
	left int
}

// slideLength is how far a unit can slide after moving some hexes: half of them, rounded up.
func slideLength(hexes int) int { return (hexes + 1) / 2 }

// slide plays a failed roll for turning. A skid goes its whole length, and a 'Mech falls first. A sideslip goes the roll's margin.
func (s *play) slide(p *piece, toward hex.Facing, hazard hex.Hazard, margin int) {
	sl := slider{play: s, p: p, toward: toward, left: slideLength(p.Move.Hexes)}
	what := skidded
	if hazard == hex.Sideslip {
		what, sl.left = sideslipped, min(margin, sl.left)
	}
	p.Move.Skidded = what == skidded
	s.note(p, Incident{Unit: p.tag(), What: what, At: p.At})
	if p.mech() {
		s.fall(p, 0)
	}
	start := len(p.Trail)
	for sl.left > 0 && p.onMap() && !p.Destroyed() {
		if !sl.advance() {
			break
		}
	}
	switch slid := len(p.Trail) - start; {
	case !p.onMap() || p.Destroyed() || what != skidded:
	case p.mech() && slid > 0:
		s.ref.Damage(&p.Fighter, combat.Harm{Cause: combat.BySliding, Points: slid * ((tenth(p.Design.Tons) + 1) / 2), Group: 5})
	case !p.mech():
		s.ref.Jar(&p.Fighter)
	}
}

// advance slides one hex, and reports whether the slide goes on.
func (sl *slider) advance() bool {
	p, tons := sl.p, sl.p.Design.Tons
	st := sl.driver(p).mover(false).Shoved(sl.toward)
	switch {
	case st.OffMap:
		sl.pushOff(p)
		return false
	case p.Elevation > 0 && st.Closed:
		sl.crash(st.To.At)
		return false
	case st.Rise > 0:
		sl.stop((tons + 19) / 20)
		return false
	case st.Closed && !st.Water:
		sl.stop((tons + 4) / 5)
		sl.ref.Immobilize(&p.Fighter)
		return false
	case st.Wall && !sl.ram(st.To.At), !sl.clearsUnits(st.To):
		return false
	}
	st = sl.driver(p).mover(false).Shoved(sl.toward) // a building may have fallen
	levels := 0
	if -st.Rise > st.Climb {
		levels = -st.Rise
	}
	sl.left -= st.Cost
	if !sl.stumble(p, st.To, levels) || st.Water && p.motive() != hex.Hover {
		return false
	}
	if sl.underfoot(p).Swamp && !p.flying() && p.motive() != hex.Hover {
		sl.bogDown(p, fellIn)
	}
	return p.Stuck == ""
}

// stop ends the slide against something, for that much damage.
func (sl *slider) stop(points int) {
	sl.note(sl.p, Incident{Unit: sl.p.tag(), What: slideStopped, At: sl.p.At})
	sl.ref.Damage(&sl.p.Fighter, combat.Harm{Cause: combat.ByCollision, Points: points, Group: 5})
}

// ram runs into a building, and reports whether that brought the hex down with the unit able to slide on.
func (sl *slider) ram(at hex.Coord) bool {
	p := sl.p
	sl.note(p, Incident{Unit: p.tag(), What: hitBuilding, At: at})
	sl.shake(at, p.ChargeDamage(p.Move.Hexes), p)
	sl.ref.Damage(&p.Fighter, combat.Harm{Cause: combat.ByCollision, Points: tenth(p.Design.Tons), Group: 5})
	sl.settleStructures()
	return sl.Board.At(at).Building == 0 && !p.Destroyed()
}

// crash flies a VTOL into terrain. Woods, water or a building is the end of it.
func (sl *slider) crash(at hex.Coord) {
	p, t := sl.p, sl.Board.At(at)
	sl.note(p, Incident{Unit: p.tag(), What: crashed, At: at})
	if t.Woods > 0 || t.Depth > 0 || t.Building > 0 {
		sl.ref.Wreck(&p.Fighter)
		return
	}
	sl.ref.Damage(&p.Fighter, combat.Harm{Cause: combat.ByCollision, Points: tenth(p.Design.Tons * sl.left), Group: 5})
	p.Elevation = 0
	if sl.fits(p, at) && t.Airstrip() {
		sl.put(p, at)
		p.Trail = append(p.Trail, at)
	} else if here := sl.Board.At(p.At); !here.Airstrip() {
		sl.ref.Wreck(&p.Fighter)
	}
	p.Landed = true
}

// clearsUnits runs into the units at the slider's level in a hex, and reports whether it gets past them all.
func (sl *slider) clearsUnits(to hex.Position) bool {
	p := sl.p
	level := p.motive().Base(sl.Board, to)
	for _, other := range sl.occupants(to.At, p) {
		wading := other.mech() && other.Depth == 1
		if other.motive().Base(sl.Board, other.position()) != level && !wading {
			continue
		}
		sl.b.Reveal(other.unit, sl.report)
		if sl.dodges(other) {
			sl.note(other, Incident{Unit: other.tag(), What: dodged})
			continue
		}
		if other.troops() {
			sl.ref.Damage(&other.Fighter, combat.Harm{Cause: combat.ByCollision, By: p.Tag, Points: (p.Design.Tons + 4) / 5, Group: 5})
			continue
		}
		outcome := sl.ref.Collide(&p.Fighter, &other.Fighter, p.Move.Hexes, sideStruck(other, p.At))
		sl.blame(&p.Fighter, &other.Fighter, outcome)
		if p.Destroyed() || outcome.Hit && !other.Destroyed() {
			return false
		}
	}
	return true
}

// dodges reports whether a unit gets out of the way, as one can that has yet to make its move.
func (sl *slider) dodges(other *piece) bool {
	yetToMove := slices.ContainsFunc(sl.marches, func(m march) bool { return m.piece == other && m.To.At != other.At && m.Mode != hex.Still })
	return yetToMove && (other.troops() || sl.ref.Piloting(&other.Fighter, "dodging", nil))
}
