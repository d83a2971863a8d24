package unit

import (
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
)

// EquipmentName names a piece of equipment in the catalogue: "Guardian ECM".
type EquipmentName string

// GearKind is what a piece of equipment does.
type GearKind string

// The kinds of equipment on 'Mechs and vehicles.
const (
	Artemis           GearKind = "artemis"
	CASE              GearKind = "case"
	CASEII            GearKind = "case ii"
	ECM               GearKind = "ecm"
	StreakJammer      GearKind = "streak jammer"
	Probe             GearKind = "probe"
	C3Master          GearKind = "c3 master"
	C3Slave           GearKind = "c3 slave"
	C3i               GearKind = "c3i"
	MASC              GearKind = "masc"
	Supercharger      GearKind = "supercharger"
	TSM               GearKind = "tsm"
	TargetingComputer GearKind = "targeting computer"
	Hatchet           GearKind = "hatchet"
	Sword             GearKind = "sword"
	Claw              GearKind = "claw"
	MeleeWeapon       GearKind = "melee weapon"
	Searchlight       GearKind = "searchlight"
	StealthArmor      GearKind = "stealth armor"
	NullSignature     GearKind = "null signature"
	Chameleon         GearKind = "chameleon"
	ReflectiveArmor   GearKind = "reflective armor"
	ReactiveArmor     GearKind = "reactive armor"
	HardenedArmor     GearKind = "hardened armor"
	Spikes            GearKind = "spikes"
	TorsoCockpit      GearKind = "torso cockpit"
	APod              GearKind = "a-pod"
	CoolantPod        GearKind = "coolant pod"
	SmallCockpit      GearKind = "small cockpit"
	Command           GearKind = "command"
	Console           GearKind = "console"
	Utility           GearKind = "utility" // it has no use in a battle
)

// The kinds of equipment on battle armor.
const (
	Parafoil      GearKind = "parafoil" // the Infiltrator's, which lands a drop on 3+
	Glove         GearKind = "glove"
	Manipulator   GearKind = "manipulator"
	MagneticClaw  GearKind = "magnetic claw"
	MagneticClamp GearKind = "magnetic clamp"
	VibroClaw     GearKind = "vibro-claw"
	JumpBooster   GearKind = "jump booster"
	Camouflage    GearKind = "camouflage"
	FireResistant GearKind = "fire-resistant"
	MineDispenser GearKind = "mine dispenser"
	MineClearance GearKind = "mine clearance"
)

// Equipment is the figures of something that is neither weapon nor ammunition. The catalogue's are shared: never change one.
type Equipment struct {
	Name EquipmentName `yaml:"name"`
	Kind GearKind      `yaml:"kind"`
	And  GearKind      `yaml:"and"` // a second job that it does
	Also []string      `yaml:"also"`

	Slots  int  `yaml:"slots"`  // 0 where it depends on the unit
	Inert  bool `yaml:"inert"`  // its slots cannot be hit
	Spread bool `yaml:"spread"` // its slots are all over the 'Mech
	Suit   bool `yaml:"suit"`   // only battle armor carries it
	House  bool `yaml:"house"`  // no source at hand gives its figures

	Range      int `yaml:"range"` // of a probe or ECM; 0 is the unit's own hex
	Heat       int `yaml:"heat"`  // in a turn that it is used
	Initiative int `yaml:"initiative"`
	// ToHit is a physical weapon's modifier, or what camouflage adds to fire at a squad that stays still.
	ToHit int `yaml:"to-hit"`
	// Damage is a physical weapon's or an explosion's. With TonsAPoint, it goes by the 'Mech's weight.
	Damage     int `yaml:"damage"`
	TonsAPoint int `yaml:"tons-a-point"`
}

// Is reports whether the equipment does a job.
func (e *Equipment) Is(kind GearKind) bool { return e.Kind == kind || e.And == kind }

var equipment = sync.OnceValue(func() []*Equipment {
	return rules.BuiltIn(datafile.Decode[[]*Equipment](dataFile("equipment.yaml")))
})

var equipmentByName = sync.OnceValue(func() map[EquipmentName]*Equipment {
	byName := map[EquipmentName]*Equipment{"": {}}
	for _, e := range equipment() {
		byName[e.Name] = e
	}
	return byName
})

// Equipment gives the figures of the equipment of exactly this name, or empty ones.
func (n EquipmentName) Equipment() *Equipment {
	if e, ok := equipmentByName()[n]; ok {
		return e
	}
	return equipmentByName()[""]
}

// Carries reports whether the design is built with equipment of a kind, whole or not.
func (d *Design) Carries(kind GearKind) bool {
	return slices.ContainsFunc(d.Gear, func(g Gear) bool { return g.Equipment().Is(kind) })
}

// CountGear counts the design's pieces of equipment of a kind, whole or not.
func (d *Design) CountGear(kind GearKind) (count int) {
	for _, g := range d.Gear {
		if g.Equipment().Is(kind) {
			count++
		}
	}
	return count
}
