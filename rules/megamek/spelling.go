package megamek

import (
	"strings"

	"adjutant/rules/unit"
)

// fileName spells a weapon as MegaMek's files do: "ISUltraAC5", "CLLBXAC10".
func fileName(w *unit.Weapon) string {
	name, clan := strings.CutPrefix(string(w.Name), "Clan ")
	switch w.Family {
	case unit.LBX:
		size, rest, _ := strings.Cut(strings.TrimPrefix(name, "LB "), "-X AC")
		name = "LBXAC" + size + rest
	case unit.Narc:
		name = strings.NewReplacer("Compact Narc", "CompactNarc", "iNarc", "ImprovedNarc", "Narc", "NarcBeacon").Replace(name)
	case unit.MachineGun:
		name = strings.Replace(name, "Machine Gun", "MG", 1)
	}
	name = strings.NewReplacer(" ", "", "/", "", "-", "").Replace(name)
	if clan {
		return "CL" + name
	}
	return "IS" + name
}

// ammoName spells a bin's contents as MegaMek's files do: "ISAC10 Precision Ammo".
func ammoName(b unit.Bin, m unit.Munition) string {
	w := b.Weapon.Weapon()
	shorter := strings.NewReplacer(
		"GaussRifle", "Gauss", "AntiMissileSystem", "AMS", "ImprovedNarc", "iNarc", "Beacon", "", "Prototype", "",
	)
	name := shorter.Replace(fileName(w))
	if rack, ok := strings.CutPrefix(name, "ISBA"); ok {
		name = "BA-" + rack
	}
	switch {
	case w.Family == unit.Narc && w.Tons > 0:
		return name + map[unit.Munition]string{
			unit.ExplosivePod: " Explosive", unit.ECMPod: " ECM", unit.HaywirePod: " Haywire", unit.NemesisPod: " Nemesis",
		}[m] + " Pods"
	case w.Family == unit.MachineGun && b.Size <= 100:
		return name + " Ammo (100)"
	case w.Family == unit.MachineGun:
		return name + " Ammo (200)"
	}
	before := map[unit.Munition]string{
		unit.ClusterShot: " CL", unit.ExtendedRange: " ER", unit.HighExplosive: " HE",
		unit.ArmorPiercing: " Armor-Piercing", unit.Flechette: " Flechette", unit.Incendiary: " Incendiary", unit.Precision: " Precision",
		unit.Homing: " Homing",
	}[m]
	after := map[unit.Munition]string{
		unit.ArtemisCapable: " Artemis-capable", unit.NarcCapable: " Narc-capable",
		unit.Inferno: " Inferno", unit.SemiGuided: " Semi-guided",
	}[m]
	if after != "" && strings.HasPrefix(name, "CL") {
		after = " (Clan)" + after
	}
	return name + before + " Ammo" + after
}
