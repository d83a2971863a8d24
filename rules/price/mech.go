package price

import (
	"math"
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

func mechBill(d *unit.Design) Bill {
	tons := float64(d.Tons)
	b := Bill{Factor: (1 + tons/100) * omniFactor(d)}
	for _, kind := range []unit.SlotKind{unit.SlotCockpit, unit.SlotLifeSupport, unit.SlotSensors, unit.SlotGyro} {
		b.addCore(string(kind), systemCost(d, kind))
	}
	if d.Carries(unit.TSM) {
		b.addCore("triple-strength myomer", 16_000*tons)
	} else {
		b.addCore("myomer", 2000*tons)
	}
	if hasFiller(d, "Endo Steel") {
		b.addCore("endo steel structure", 1600*tons)
	} else {
		b.addCore("structure", 400*tons)
	}
	for _, section := range d.Sections {
		for _, slot := range section.Slots {
			b.add(d.SlotName(slot), actuatorCost(slot.Kind)*tons)
		}
	}
	b.addCore(engineName(d), engineCost(d))
	b.add("jump jets", systemCost(d, unit.SlotJumpJet)*float64(d.Jump))
	b.addSinks(d)
	b.addArmor(d)
	b.addLoad(d)
	for range builtInCASE(d) {
		b.add("CASE", float64(gearPrices()["CASE"]))
	}
	return b
}

// addSinks lists every double sink, and the single ones past the ten that come with a fusion engine.
func (b *Bill) addSinks(d *unit.Design) {
	name, count := "heat sink", d.HeatSinks-freeSinks
	if d.DoubleSinks {
		name, count = "double heat sink", d.HeatSinks
	}
	for range count {
		b.add(name, systemCost(d, unit.SlotHeatSink))
	}
}

const (
	freeSinks  = 10
	singleSink = 2000
)

// Slot is the price of the whole item that fills one of a 'Mech's slots, or 0 where no list gives one.
func Slot(d *unit.Design, slot unit.Slot) rules.CBills {
	switch slot.Kind {
	case unit.SlotWeapon:
		return Mount(d.Weapons[slot.Index])
	case unit.SlotGear:
		return Gear(d, d.Gear[slot.Index])
	default:
		return Round(systemCost(d, slot.Kind))
	}
}

func systemCost(d *unit.Design, kind unit.SlotKind) float64 {
	tons := float64(d.Tons)
	switch kind {
	case unit.SlotCockpit:
		return 200_000
	case unit.SlotLifeSupport:
		return 50_000
	case unit.SlotSensors:
		return 2000 * tons
	case unit.SlotEngine:
		return engineCost(d)
	case unit.SlotGyro:
		return 300_000 * math.Ceil(float64(engineRating(d))/100)
	case unit.SlotJumpJet:
		return 200 * tons * float64(d.Jump)
	case unit.SlotHeatSink:
		if d.DoubleSinks {
			return 6000
		}
		return singleSink
	default:
		return actuatorCost(kind) * tons
	}
}

// actuatorCost is for each ton of the 'Mech. Shoulders and hips come with the structure.
func actuatorCost(kind unit.SlotKind) float64 {
	switch kind {
	case unit.SlotUpperArm:
		return 100
	case unit.SlotLowerArm:
		return 50
	case unit.SlotHand, unit.SlotLowerLeg:
		return 80
	case unit.SlotUpperLeg:
		return 150
	case unit.SlotFoot:
		return 120
	default:
		return 0
	}
}

// builtInCASE counts the locations in which a Clan 'Mech has something that can explode, and lists no CASE for it.
func builtInCASE(d *unit.Design) (count int) {
	if !d.Clan {
		return 0
	}
	explosive := func(slot unit.Slot) bool {
		if slot.Kind == unit.SlotWeapon {
			return d.Weapons[slot.Index].Weapon().Is(unit.Explosive)
		}
		return slot.Kind == unit.SlotAmmo && d.Bins[slot.Index].Weapon.Weapon().Family != unit.Gauss
	}
	for _, section := range d.Sections {
		fitted := func(g unit.Gear) bool { return g.Location == section.Location && g.Equipment().Is(unit.CASE) }
		if slices.ContainsFunc(section.Slots, explosive) && !slices.ContainsFunc(d.Gear, fitted) {
			count++
		}
	}
	return count
}
