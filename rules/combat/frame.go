package combat

import (
	"slices"

	"adjutant/rules/unit"
)

// frame answers questions about a 'Mech's limbs and critical slots.
type frame struct {
	design *unit.Design
	damage *unit.Damage
}

func (f *Fighter) frame() frame { return frame{design: f.Design, damage: &f.Damage} }

func (m frame) lost(l unit.Location) bool { return m.damage.Lost(m.design, l) }

func (m frame) hits(kind unit.SlotKind, in unit.Location) int {
	return m.damage.Hits(m.design, kind, in)
}

// built reports whether the design has a part, whole or not.
func (m frame) built(kind unit.SlotKind, in unit.Location) bool {
	return slices.ContainsFunc(m.design.Section(in).Slots, func(s unit.Slot) bool { return s.Kind == kind })
}

// works reports whether a limb has an actuator, and whole.
func (m frame) works(kind unit.SlotKind, limb unit.Location) bool {
	return m.built(kind, limb) && m.hits(kind, limb) == 0
}

func (m frame) isArm(l unit.Location) bool {
	return m.design.Motive == unit.Biped && (l == unit.LeftArm || l == unit.RightArm)
}

// remaining is the location itself or, if it is gone, the next one inward.
func (m frame) remaining(l unit.Location) unit.Location {
	for m.lost(l) {
		next, ok := l.Inward()
		if !ok {
			break
		}
		l = next
	}
	return l
}

// openSlots are those that a critical hit can still strike.
func (m frame) openSlots(l unit.Location) []int {
	var open []int
	for n, slot := range m.design.Section(l).Slots {
		if slot.Hittable() && !slices.Contains(m.damage.Slots[l], n) {
			open = append(open, n)
		}
	}
	return open
}

// legDamage counts what is wrong with a 'Mech's legs. A lost leg hides its
// hip, and a hip hit hides that leg's other actuators.
type legDamage struct {
	lost, hips, actuators int
	// crippled is a biped with a leg gone, or a quad with two.
	crippled bool
}

func (m frame) legLocations() []unit.Location {
	if m.design.Motive == unit.Quad {
		return []unit.Location{unit.RightArm, unit.LeftArm, unit.RightLeg, unit.LeftLeg}
	}
	return []unit.Location{unit.RightLeg, unit.LeftLeg}
}

func (m frame) legs() legDamage {
	var legs legDamage
	all := m.legLocations()
	for _, l := range all {
		switch {
		case m.lost(l):
			legs.lost++
		case len(m.damage.Slots[l]) == 0:
		case m.hits(unit.SlotHip, l) > 0:
			legs.hips++
		default:
			legs.actuators += m.hits(unit.SlotUpperLeg, l) + m.hits(unit.SlotLowerLeg, l) + m.hits(unit.SlotFoot, l)
		}
	}
	legs.crippled = 2*legs.lost >= len(all)
	return legs
}

func (m frame) legSinks() int {
	var all, hit []unit.Slot
	for _, l := range m.legLocations() {
		for n, slot := range m.design.Section(l).Slots {
			if slot.Kind == unit.SlotHeatSink && !slices.Contains(all, slot) {
				all = append(all, slot)
			}
			if slot.Kind == unit.SlotHeatSink && m.damage.SlotHit(m.design, l, n) && !slices.Contains(hit, slot) {
				hit = append(hit, slot)
			}
		}
	}
	return len(all) - len(hit)
}

// steadyQuad is true of a quad that fires as well prone as standing.
func (m frame) steadyQuad() bool {
	if m.design.Motive != unit.Quad {
		return false
	}
	legs := m.legs()
	return legs.lost+legs.hips == 0
}

// weaken adds 2 for each of a limb's actuators that does not work, and returns what divides the damage.
func (m frame) weaken(t *tally, limb unit.Location, actuators ...unit.SlotKind) (divisor int) {
	divisor = 1
	for _, kind := range actuators {
		if !m.works(kind, limb) {
			t.add("no "+string(kind)+" actuator", 2)
			divisor *= 2
		}
	}
	return divisor
}
