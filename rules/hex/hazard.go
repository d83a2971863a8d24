package hex

import (
	"math/bits"
	"slices"
)

// Hazard is something on the way that can go wrong. All but the last two call for a piloting roll.
type Hazard uint8

// The hazards, in the order in which one step meets them.
const (
	Standing Hazard = iota
	Skid
	SkidOnIce
	Sideslip
	Wall
	Wading
	Rubble
	IceLanding
	Bog
	// ThinIce may break under the unit.
	ThinIce
	// Overload is a building or a bridge that will collapse with the unit.
	Overload
	hazardKinds
)

// String is the hazard as a report names it.
func (h Hazard) String() string {
	return [...]string{
		"standing up", "turning at speed on pavement", "turning on ice", "turning at flank speed", "entering a building",
		"entering water", "entering rubble", "landing on ice", "soft ground", "thin ice", "too great a weight",
	}[h]
}

// Swerve is true of the hazards of turning, which are rolled for before the unit leaves its hex.
func (h Hazard) Swerve() bool { return h == Skid || h == SkidOnIce || h == Sideslip }

// Risk is a hazard, and what it adds to its roll.
type Risk struct {
	Hazard   Hazard
	Modifier int
}

// risks are one step's. They take little room, since a search keeps thousands of steps.
type risks struct {
	met       uint16
	modifiers [hazardKinds]int8
}

func (r *risks) add(h Hazard, modifier int) {
	r.met |= 1 << h
	r.modifiers[h] = int8(modifier)
}

// Meets reports whether the step has a hazard.
func (s *Step) Meets(h Hazard) bool { return s.risks.met&(1<<h) != 0 }

// Risks lists the step's hazards, in order.
func (s Step) Risks() (all []Risk) {
	for h := range hazardKinds {
		if s.Meets(h) {
			all = append(all, Risk{h, int(s.risks.modifiers[h])})
		}
	}
	return all
}

// swerve adds the roll for leaving a hex in which the unit has turned.
func (m *Mover) swerve(s *Step, from *Terrain, mode Mode) {
	switch {
	case s.Facing == s.heading || m.troops():
	case m.Motive == Hover || m.Motive == VTOL:
		if mode != Walk && s.Hexes > 0 {
			s.risks.add(Sideslip, 0)
		}
	case from.Ice:
		s.risks.add(SkidOnIce, skidModifier(s.Hexes))
	case mode != Walk && (from.Paved || from.Road != 0 && from.Surface == PavedRoad):
		s.risks.add(Skid, skidModifier(s.Hexes))
	}
}

func skidModifier(hexes int) int {
	for _, band := range [...]struct{ upTo, modifier int }{{2, -1}, {4, 0}, {7, 1}, {10, 2}, {17, 4}, {24, 5}} {
		if hexes <= band.upTo {
			return band.modifier
		}
	}
	return 6
}

// arrive adds the hazards of the hex that a step has come to, which is as the unit finds it underfoot.
func (m *Mover) arrive(s *Step, to *Terrain, byRoad bool) {
	if m.Motive == VTOL {
		return
	}
	if whole := m.Board.Edit(s.At); whole.layered() {
		m.arriveAloft(s, whole)
	}
	if byRoad {
		return
	}
	if m.Motive.mech() && to.Depth > 0 {
		s.risks.add(Wading, min(to.Depth, 3)-2)
	} else if m.Motive.mech() && to.Rubble {
		s.risks.add(Rubble, 0)
	}
	if modifier, soft := m.bogs(to); soft {
		s.risks.add(Bog, modifier)
	}
}

// arriveAloft adds the hazards of buildings, bridges and ice.
func (m *Mover) arriveAloft(s *Step, t *Terrain) {
	if t.Indoors(s.Position) && !m.troops() {
		s.risks.add(Wall, [...]int{0, 0, 1, 2, 5}[t.Building])
	}
	if m.overloads(t, s.Position) {
		s.risks.add(Overload, 0)
	}
	if t.Frozen() && s.Under == t.Bridge && !m.troops() && m.Motive != Hover {
		s.risks.add(ThinIce, 0)
	}
}

// overloads reports whether a building or a bridge would fall with the unit in that position: under its weight, or from
// the tenth of its tons that breaking in takes off the CF.
func (m *Mover) overloads(t *Terrain, p Position) bool {
	switch {
	case t.Indoors(p) && !m.troops() && (m.Tons+9)/10 >= t.CF():
		return true
	case !t.Bears(p):
		return false
	case m.Load != nil:
		return m.Tons+m.Load(p) > t.CF()
	}
	return m.Tons > t.CF()
}

// danger counts a step's hazards and any known minefield, with those that can end the unit counted several times over.
func (m *Mover) danger(s *Step, entered bool) int {
	const thinIce, disaster = 3, 10
	n := bits.OnesCount16(s.risks.met)
	if entered && slices.Contains(m.Mined, s.At) {
		n++
	}
	if s.Meets(ThinIce) {
		n += thinIce
	}
	if s.Meets(Overload) || s.Meets(Wading) && m.Leaky {
		n += disaster
	}
	return n
}

// Bogs reports whether the unit can stick fast in the terrain, and gives what that adds to the roll to keep moving or to get free.
func (m *Mover) Bogs(t Terrain) (modifier int, soft bool) { return m.bogs(&t) }

func (m *Mover) bogs(t *Terrain) (modifier int, soft bool) {
	switch {
	case m.Motive == Hover || m.Motive == VTOL:
		return 0, false
	case t.Swamp, t.Mud && m.troops():
		return 0, true
	}
	return -1, t.Snow == DeepSnow || t.Mud && !m.Motive.mech()
}

// Unsteadiness names the ground that adds to every piloting roll made on it, and gives how much.
func (m Motive) Unsteadiness(t Terrain) (ground string, modifier int) {
	switch {
	case m == Hover || m == VTOL:
	case t.Ice:
		return "ice", 4
	case t.Swamp && m.mech():
		return "swamp", 1
	case t.Swamp:
		return "swamp", 2
	case t.Mud:
		return "mud", 1
	case t.Snow == DeepSnow:
		return "deep snow", 1
	}
	return "", 0
}
