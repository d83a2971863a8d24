// Package unit describes what fights: designs, the weapons and equipment that
// they carry, and the damage that one unit keeps from battle to battle.
package unit

// Kind is the sort of unit, which decides the rules it moves and takes damage by.
type Kind string

// The kinds of unit.
const (
	Mech        Kind = "mech"
	Vehicle     Kind = "vehicle"
	VTOL        Kind = "vtol"
	BattleArmor Kind = "battle-armor"
	Infantry    Kind = "infantry"
)

// Kinds lists every kind.
func Kinds() []Kind { return []Kind{Mech, Vehicle, VTOL, BattleArmor, Infantry} }

// IsVehicle is true of ground vehicles and VTOLs.
func (k Kind) IsVehicle() bool { return k == Vehicle || k == VTOL }

// IsTroops is true of battle armor and infantry.
func (k Kind) IsTroops() bool { return k == BattleArmor || k == Infantry }

// Noun is the kind as a sentence has it.
func (k Kind) Noun() string {
	switch k {
	case Mech:
		return "'Mech"
	case VTOL:
		return "VTOL"
	case BattleArmor:
		return "battle armor"
	default:
		return string(k)
	}
}

// Motive is how a unit moves.
type Motive string

// The motive types. Mechanized infantry is tracked, wheeled or hover.
const (
	Biped     Motive = "biped"
	Quad      Motive = "quad"
	Tracked   Motive = "tracked"
	Wheeled   Motive = "wheeled"
	Hover     Motive = "hover"
	Flying    Motive = "vtol"
	Foot      Motive = "foot"
	Jumping   Motive = "jump"
	Motorized Motive = "motorized"
)

// Class is a weight class.
type Class string

// The weight classes.
const (
	Light   Class = "light"
	Medium  Class = "medium"
	Heavy   Class = "heavy"
	Assault Class = "assault"
)

// Classes lists the weight classes, lightest first.
func Classes() []Class { return []Class{Light, Medium, Heavy, Assault} }

// ClassOf gives the class of a 'Mech or vehicle of that many tons.
func ClassOf(tons int) Class {
	switch {
	case tons < 40:
		return Light
	case tons < 60:
		return Medium
	case tons < 80:
		return Heavy
	default:
		return Assault
	}
}
