package unit

import "strconv"

// Location is a part of a unit that takes damage or holds equipment.
type Location string

// A 'Mech's locations. A quad's front legs are its arms here, as on the hit location table.
const (
	Head        Location = "head"
	CenterTorso Location = "center torso"
	LeftTorso   Location = "left torso"
	RightTorso  Location = "right torso"
	LeftArm     Location = "left arm"
	RightArm    Location = "right arm"
	LeftLeg     Location = "left leg"
	RightLeg    Location = "right leg"
)

// A vehicle's locations. The body holds equipment and cannot be hit.
const (
	Body      Location = "body"
	Front     Location = "front"
	LeftSide  Location = "left side"
	RightSide Location = "right side"
	Rear      Location = "rear"
	Turret    Location = "turret"
	Rotor     Location = "rotor"
)

// Troops is where troopers carry their weapons. It is also a platoon's one
// section, with a point of structure for each trooper.
const Troops Location = "troops"

// Trooper is one battle armor suit, counted from 1. Its one point of structure is the trooper inside.
func Trooper(n int) Location { return Location("trooper " + strconv.Itoa(n)) }

// MechLocations lists a 'Mech's locations in the order of its sections.
func MechLocations() []Location {
	return []Location{Head, CenterTorso, RightTorso, LeftTorso, RightArm, LeftArm, RightLeg, LeftLeg}
}

// IsTorso is true of the locations that have rear armor.
func (l Location) IsTorso() bool { return l == CenterTorso || l == LeftTorso || l == RightTorso }

// Inward is where excess damage goes, if anywhere.
func (l Location) Inward() (Location, bool) {
	switch l {
	case LeftArm, LeftLeg:
		return LeftTorso, true
	case RightArm, RightLeg:
		return RightTorso, true
	case LeftTorso, RightTorso:
		return CenterTorso, true
	default:
		return "", false
	}
}

// SlotCount is how many critical slots a 'Mech has there.
func (l Location) SlotCount(motive Motive) int {
	if l == Head || l.isLeg(motive) {
		return 6
	}
	return 12
}

func (l Location) isLeg(motive Motive) bool {
	return l == LeftLeg || l == RightLeg || motive == Quad && (l == LeftArm || l == RightArm)
}

// IsLeg reports whether the unit walks on that location.
func (d *Design) IsLeg(l Location) bool { return l.isLeg(d.Motive) }

// Place names a location as it is on this design.
func (d *Design) Place(l Location) string { return l.On(d.Motive) }

// On names the location on a unit that moves in that way: a quad's left arm is its front left leg.
func (l Location) On(motive Motive) string {
	if motive == Quad {
		switch l {
		case LeftArm:
			return "front left leg"
		case RightArm:
			return "front right leg"
		case LeftLeg:
			return "rear left leg"
		case RightLeg:
			return "rear right leg"
		}
	}
	return string(l)
}

// MechStructure gives a location's internal structure, or false for a weight that the table lacks.
func MechStructure(tons int, motive Motive, l Location) (int, bool) {
	if tons < 10 || tons > 100 || tons%5 != 0 {
		return 0, false
	}
	column := (tons - 10) / 5
	switch {
	case l == Head:
		return 3, true
	case l == CenterTorso:
		return [...]int{4, 5, 6, 8, 10, 11, 12, 14, 16, 18, 20, 21, 22, 23, 25, 27, 29, 30, 31}[column], true
	case l.IsTorso():
		return [...]int{3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21}[column], true
	case l.isLeg(motive):
		return [...]int{2, 3, 4, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21}[column], true
	default:
		return [...]int{1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 10, 11, 12, 13, 14, 15, 16, 17}[column], true
	}
}

// VehicleStructure gives the internal structure of each of a vehicle's locations.
func VehicleStructure(tons int) int { return (tons + 9) / 10 }
