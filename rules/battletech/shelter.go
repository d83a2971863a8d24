package battletech

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// shelter adds what a building does for a target inside it. From outside it takes a tenth of its CF out of every hit,
// unless a 'Mech stands out of its top floor, which is partial cover instead. Within, its floors shield troops.
func (f *field) shelter(s *combat.Situation, p, target *piece, sight hex.Sight) {
	if target.unit == nil || !f.indoors(target) {
		return
	}
	t := f.Board.At(target.At)
	s.Terrain = s.Terrain.With("target in a building (house figure)", f.house(buildingCover))
	switch {
	case sight.Indoors:
		s.Terrain = s.Terrain.With("both in the building", 1)
		if target.troops() && p.motive().Base(f.Board, p.position()) != t.Level+target.Floor {
			s.Shelter.Percent = [...]int{0, 0, 0, 50, 75}[t.Building]
		}
	case target.mech() && !target.Prone && target.Floor+1 == t.Floors:
		s.Cover = true
	default:
		s.Shelter = f.wallsAround(target)
	}
}

// wallsAround is what a unit's building, if it is in one, takes out of each hit from outside.
func (f *field) wallsAround(p *piece) combat.Shelter {
	if !f.indoors(p) {
		return combat.Shelter{}
	}
	return combat.Shelter{Each: tenth(f.Board.At(p.At).CF())}
}

// wallsOf stands in for the building around troops that cannot be seen in it. It keeps their tag.
func wallsOf(troops *piece) *piece {
	walls := groundAt(troops.At)
	walls.Tag, walls.Floor = troops.Tag, troops.Floor
	return walls
}

// structureAt stands in for a hex that is shot at. A building is seen by its top floor.
func (f *field) structureAt(at hex.Coord) *piece {
	target := groundAt(at)
	target.Floor = max(0, f.Board.At(at).Floors-1)
	return target
}

// demolishes reports whether fire along a line goes at a building or a bridge.
func (f *field) demolishes(l *line) bool {
	return l.target.unit == nil && f.Board.At(l.target.At).Built()
}

// pointBlankAtStructure is the number for a shot that cannot miss.
func pointBlankAtStructure() rules.Modifiers {
	return rules.Modifiers{{Name: "too near to miss", Value: 2}}
}

// demolition is an attack on a building or a bridge.
type demolition struct {
	combat.Attack
	*line
}

// demolish resolves fire at buildings and bridges. What is aimed at the hex itself may also set it alight.
func (s *play) demolish(attacks []demolition) {
	for _, d := range attacks {
		p, at := s.piece(turn.Tag(d.Attacker.Tag)), d.target.At
		outcome := s.ref.Demolish(d.Attack)
		s.shake(at, outcome.Damage, p)
		s.tell()
		if outcome.Hit && d.inside == nil && ignitesOn(d.Weapon, d.Shot.Munition) > 0 {
			s.ignite(p, d.Attack, at)
		}
		if outcome.Roll > 0 && !outcome.Hit {
			s.say(p, Incident{Unit: p.tag(), What: missedStructure, At: at})
		}
	}
}

// absorb gives a unit's building what it took in the unit's place, the hits on legs that it covered included.
func (s *play) absorb(target *combat.Fighter, hits []combat.Hit, stray int) {
	p := s.piece(turn.Tag(target.Tag))
	if !s.indoors(p) {
		return
	}
	points := combat.Absorbed(hits) + stray
	for _, hit := range hits {
		if hit.Covered {
			points += hit.Points
		}
	}
	s.batter(p.At, points)
}

// shelterNote says, for a preview, what a building does to the fire along a line. It is empty if that is nothing.
func (l *line) shelterNote() string {
	switch {
	case l.inside != nil:
		return fmt.Sprintf(", through its building, which passes on %d%% of the damage", l.share)
	case l.Shelter.Each > 0:
		return fmt.Sprintf(", in a building that takes %d from each hit", l.Shelter.Each)
	case l.Shelter.Percent > 0:
		return fmt.Sprintf(", behind a floor that stops %d%% of the damage", l.Shelter.Percent)
	}
	return ""
}

// reaching is about how much of an attack's damage tells. Fire that only wears a building down counts for a little.
func (l *line) reaching() float64 {
	const wear = 0.05
	switch {
	case l.inside == nil:
		return 1
	case l.inside.platoon():
		return wear + float64(l.share)/1000
	}
	return wear + float64(l.share)/100
}
