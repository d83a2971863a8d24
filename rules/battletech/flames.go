package battletech

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
)

// passingHeat is what a 'Mech gains for each burning hex that it walks or runs out of.
const passingHeat = 2

// inFire reports whether a unit is on the ground in a burning hex.
func (f *field) inFire(p *piece) bool { return p.onMap() && !p.flying() && f.Board.At(p.At).Fire }

// crossFire follows a step from one hex to another: a 'Mech heats for the fire that it leaves,
// and any other unit rolls for one that it enters.
func (s *play) crossFire(p *piece, left hex.Coord) {
	if !p.mech() {
		s.braveFire(p)
	} else if s.Board.At(left).Fire && !p.Jumped {
		p.Turn.OutsideHeat += passingHeat
	}
}

// braveFire rolls for a vehicle or troops in a burning hex. A hidden unit is found only if it is harmed.
func (s *play) braveFire(p *piece) {
	if p.mech() || p.Destroyed() || !s.inFire(p) {
		return
	}
	unharmed := true
	s.secretly(s.b.About(p.unit), func() { unharmed = s.ref.BraveFire(&p.Fighter) })
	if !unharmed {
		s.b.Reveal(p.unit, s.report)
	}
}

// firesOn lists the burning hexes that a path leaves on the ground, and those that it enters.
func (d driver) firesOn(path hex.Path) (left, entered []hex.Coord) {
	from := path.Start.At
	for _, step := range path.Steps {
		if step.At != from && d.f.Board.At(from).Fire && path.Mode != hex.Jump {
			left = append(left, from)
		}
		if step.At != from && d.f.Board.At(step.At).Fire && step.Elevation == 0 {
			entered = append(entered, step.At)
		}
		from = step.At
	}
	return left, entered
}

func (d driver) endsInFire(path hex.Path) bool {
	end := path.End()
	return d.f.Board.At(end.At).Fire && end.Elevation == 0 && end.Action != hex.Exit
}

// fireHeat is what fires add to a 'Mech's heat for a move.
func (d driver) fireHeat(path hex.Path) int {
	left, _ := d.firesOn(path)
	if d.endsInFire(path) {
		return passingHeat*len(left) + d.f.house(fireHarm)
	}
	return passingHeat * len(left)
}

// fireRolls counts the rolls that a vehicle or troops make for a move: one for each fire entered, and one for staying in it.
func (d driver) fireRolls(path hex.Path) int {
	_, entered := d.firesOn(path)
	if d.endsInFire(path) {
		return len(entered) + 1
	}
	return len(entered)
}

func fireNumber() rules.Modifiers {
	return rules.Modifiers{{Name: "fire", Value: combat.SurvivesFireOn}}
}

// fireWarning says what the fires on a path will do.
func (d driver) fireWarning(path hex.Path) []string {
	stake := "a roll for a critical hit"
	if d.p.troops() {
		stake = "every trooper"
	}
	switch heat, rolls := d.fireHeat(path), d.fireRolls(path); {
	case d.p.mech() && heat > 0:
		return []string{fmt.Sprintf("The fire adds %d heat.", heat)}
	case !d.p.mech() && rolls > 0:
		const warning = "The fire calls for %s: %s. A failure costs it %s."
		return []string{fmt.Sprintf(warning, rules.Count(rolls, "roll"), chance(fireNumber()), stake)}
	}
	return nil
}

// shunFire keeps a standing order's move out of burning hexes. A jump or a flight can still pass over them.
func (d driver) shunFire(m *hex.Mover) {
	if d.p.Elevation > 0 {
		return
	}
	room := m.Room
	m.Room = func(at hex.Coord) hex.Room {
		if d.f.Board.At(at).Fire && at != d.p.At {
			return hex.Barred
		}
		return room(at)
	}
}
