package unit

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
)

// Training lists the built-in designs: the project's own, then the Field Manual's two battle armor suits.
func Training() []Design { return slices.Clone(training()) }

// Nearest picks the built-in design that stands in for a unit known only by
// name, kind and weight. A name that mentions the Infiltrator, a hovercraft,
// artillery or field guns counts for more than weight.
func Nearest(name string, kind Kind, tons int) Design {
	name = strings.ToLower(name)
	distance := func(d Design) int {
		switch {
		case d.Kind != kind:
			return 10_000
		case d.Kind == BattleArmor && strings.Contains(name, "infiltrator") != (d.Stealth != [3]int{}):
			return 1_000
		case d.Kind == Infantry && strings.Contains(name, "field gun") != (len(d.Weapons) > 1):
			return 1_000
		case d.Kind == Vehicle && strings.Contains(name, "artillery") != (d.Weapons[0].Weapon().Family == Artillery):
			return 1_000
		case d.Motive == Hover && strings.Contains(name, "hover"):
			return 0
		case d.Class() != ClassOf(tons), d.Motive == Quad:
			return 100 + max(d.Tons-tons, tons-d.Tons)
		default:
			return max(d.Tons-tons, tons-d.Tons)
		}
	}
	return slices.MinFunc(training(), func(a, b Design) int { return cmp.Compare(distance(a), distance(b)) })
}

// blueprint is a built-in design as its data file has it.
type blueprint struct {
	Chassis  string                `yaml:"chassis"`
	Model    string                `yaml:"model"`
	Printed  bool                  `yaml:"printed"`
	Kind     Kind                  `yaml:"kind"`
	Motive   Motive                `yaml:"motive"`
	Engine   Engine                `yaml:"engine"`
	Tons     int                   `yaml:"tons"`
	Walk     int                   `yaml:"walk"`
	Jump     int                   `yaml:"jump"`
	Sinks    int                   `yaml:"sinks"`
	Troopers int                   `yaml:"troopers"`
	AntiMech int                   `yaml:"anti-mech"`
	Stealth  []int                 `yaml:"stealth"`
	Armor    map[string][]int      `yaml:"armor"`
	Carries  map[Location][]string `yaml:"carries"`
}

var training = sync.OnceValue(func() []Design {
	var designs []Design
	for _, b := range rules.BuiltIn(datafile.Decode[[]blueprint](dataFile("training.yaml"))) {
		designs = append(designs, b.build())
	}
	return designs
})

func (b blueprint) build() Design {
	d := Design{
		Chassis: b.Chassis, Model: b.Model, Kind: b.Kind, Motive: b.Motive, Engine: b.Engine, Tons: b.Tons,
		Training: !b.Printed, Walk: b.Walk, Jump: b.Jump, HeatSinks: b.Sinks, AntiMech: b.AntiMech,
	}
	copy(d.Stealth[:], b.Stealth)
	switch b.Kind {
	case Mech:
		d.Motive = cmp.Or(b.Motive, Biped)
		d.Engine = Fusion
		b.buildMech(&d)
		return d
	case BattleArmor:
		d.Sections = Suits(b.Troopers, b.Armor["suit"][0])
	case Infantry:
		d.Sections = []Section{{Location: Troops, Structure: b.Troopers}}
	default:
		for _, l := range []Location{Front, RightSide, LeftSide, Rear, Turret, Rotor} {
			if armor := b.armorOf(l); armor != nil {
				d.Sections = append(d.Sections, Section{Location: l, Armor: armor[0], Structure: VehicleStructure(b.Tons)})
			}
		}
	}
	for _, l := range []Location{Turret, Front, Body, Troops} {
		for i, item := range b.Carries[l] {
			if slot, _ := d.fit(item, l, 0); slot.Kind == SlotWeapon {
				d.Weapons[slot.Index].Listed = i + 1
			}
		}
	}
	return d
}

// Suits gives the sections of a battle armor squad.
func Suits(troopers, armor int) []Section {
	suits := make([]Section, troopers)
	for i := range suits {
		suits[i] = Section{Location: Trooper(i + 1), Armor: armor, Structure: 1}
	}
	return suits
}

// armorOf finds a location's armor, which the file gives once for left and right.
func (b blueprint) armorOf(l Location) []int {
	sideless := strings.NewReplacer("left torso", "side torso", "right torso", "side torso", "left ", "", "right ", "")
	return b.Armor[sideless.Replace(string(l))]
}

func (b blueprint) buildMech(d *Design) {
	fitted := 0
	for _, l := range MechLocations() {
		s := Section{Location: l, Armor: b.armorOf(l)[0], Slots: make([]Slot, l.SlotCount(d.Motive))}
		s.Structure, _ = MechStructure(d.Tons, d.Motive, l)
		if l.IsTorso() {
			s.Rear = b.armorOf(l)[1]
		}
		for i, kind := range fixedSlots(l, d.Motive) {
			s.Slots[i].Kind = kind
		}
		for _, item := range b.Carries[l] {
			slot, size := d.fit(item, l, fitted)
			for range size {
				s.Slots[slices.Index(s.Slots, Slot{})] = slot
			}
			fitted++
		}
		d.Sections = append(d.Sections, s)
	}
}

func fixedSlots(l Location, motive Motive) []SlotKind {
	switch {
	case l == Head:
		return []SlotKind{SlotLifeSupport, SlotSensors, SlotCockpit, SlotEmpty, SlotSensors, SlotLifeSupport}
	case l == CenterTorso:
		engine := slices.Repeat([]SlotKind{SlotEngine}, 3)
		return slices.Concat(engine, slices.Repeat([]SlotKind{SlotGyro}, 4), engine)
	case l.IsTorso():
		return nil
	case l.isLeg(motive):
		return []SlotKind{SlotHip, SlotUpperLeg, SlotLowerLeg, SlotFoot}
	default:
		return []SlotKind{SlotShoulder, SlotUpperArm, SlotLowerArm, SlotHand}
	}
}

// fit adds an item, and returns its slot and how many it fills. The serial tells sinks and jets apart.
func (d *Design) fit(item string, l Location, serial int) (slot Slot, size int) {
	if kind := SlotKind(item); kind == SlotHeatSink || kind == SlotJumpJet {
		return Slot{Kind: kind, Index: serial}, 1
	}
	if e := EquipmentName(item).Equipment(); e.Name != "" {
		return d.AddGear(e.Name, l), e.Slots
	}
	name, isAmmo := strings.CutSuffix(item, " ammo")
	w := WeaponName(name).Weapon()
	if isAmmo {
		return d.AddBin(Bin{Weapon: w.Name, Location: l, Size: w.Shots}), 1
	}
	return d.AddWeapon(Mount{Name: w.Name, Location: l}), w.Slots
}

// AddWeapon mounts a weapon on a design that is being built, and returns what goes in its slots.
func (d *Design) AddWeapon(m Mount) Slot {
	index := len(d.Weapons)
	m.OneShot = m.OneShot || m.Weapon().SingleUse()
	d.Weapons = append(d.Weapons, m)
	if m.OneShot {
		d.AddBin(Bin{Weapon: m.Name, Location: m.Location, Size: 1, OneShot: true, Mount: index})
	}
	return Slot{Kind: SlotWeapon, Index: index}
}

// AddBin is AddWeapon for ammunition.
func (d *Design) AddBin(b Bin) Slot {
	d.Bins = append(d.Bins, b)
	return Slot{Kind: SlotAmmo, Index: len(d.Bins) - 1}
}

// AddGear is AddWeapon for equipment.
func (d *Design) AddGear(name EquipmentName, l Location) Slot {
	d.Gear = append(d.Gear, Gear{Name: name, Location: l})
	if name.Equipment().Inert {
		return Slot{Kind: SlotInert, Name: string(name)}
	}
	return Slot{Kind: SlotGear, Index: len(d.Gear) - 1}
}
