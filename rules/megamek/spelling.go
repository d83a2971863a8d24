package megamek

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// MegaMek spells one item many ways: "Autocannon/10", "ISAC10", "IS Auto Cannon/10".
// Each spelling, and each name in the catalogue, is reduced to a stem, and the stems are compared.

var (
	mountMarks = regexp.MustCompile(`(?i)\((r|t|st|pt|omnipod|armored|split)\)|:.*`)
	shotsMark  = regexp.MustCompile(`(?i):shots(\d{1,3})#`)
	weaponWord = regexp.MustCompile(`laser|ppc|cannon|rifle|gauss|[lsm]rm|[ls]rt|mml|atm|ac\d|^rl\d|launcher|mg$|gun|mortar|` +
		`thunderbolt|flamer|taser|narc|needler|bearhunter|magshot|bomb$|gl$|vsp|tsemp|artillery|arrow`)
	notWeapon = regexp.MustCompile(`ammo|insulator|capacitor|heatsink|pods$|armor|module`)
	wordBreak = regexp.MustCompile(`([a-z])([A-Z0-9])|([A-Z0-9])([A-Z][a-z]{2})`)
	techMark  = regexp.MustCompile(`^(IS|CL|Clan) ?([A-Z0-9i])`)
)

// squeeze keeps a name's letters and digits, in lower case.
func squeeze(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(name))
}

var shorthand = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(
		"autocannon", "ac", "machinegun", "mg", "particlecannon", "ppc", "gaussrifle", "gauss", "magshotgr", "magshot",
		"antimissilesystem", "ams", "arrowivsystem", "arrowiv", "improvednarc", "inarc", "beacon", "", "flamervehicle", "vehicleflamer",
		"lb2xac", "lbxac2", "lb5xac", "lbxac5", "lb10xac", "lbxac10", "lb20xac", "lbxac20",
		"lb2x", "lbxac2", "lb5x", "lbxac5", "lb10x", "lbxac10", "lb20x", "lbxac20",
		"triplestrengthmyomer", "tsm", "suite", "", "unit", "", "actuator", "", "clan", "",
	)
})

// spelling is one line of equipment, taken apart.
type spelling struct {
	stem              string
	innerSphere, clan bool // as its prefix says
	rear              bool
	label             string // without the marks of how it is mounted
}

func spell(text string) spelling {
	s := spelling{label: strings.TrimSpace(mountMarks.ReplaceAllString(text, "")), rear: strings.Contains(strings.ToLower(text), "(r)")}
	stem := squeeze(s.label)
	if strings.HasPrefix(stem, "clan") && !strings.HasPrefix(stem, "clanti") { // CLAntiMissileSystem
		stem, s.clan = stem[len("clan"):], true
	} else if strings.HasPrefix(stem, "cl") {
		stem, s.clan = stem[len("cl"):], true
	} else {
		stem, s.innerSphere = strings.CutPrefix(stem, "is")
	}
	s.stem = shorthand().Replace(stem)
	return s
}

// readable turns "ISRocketLauncher10" into "Rocket Launcher 10".
func (s spelling) readable() string {
	name := techMark.ReplaceAllString(s.label, "$2")
	if size, ok := strings.CutPrefix(name, "RL"); ok {
		name = "Rocket Launcher " + size
	}
	return rules.Excerpt(wordBreak.ReplaceAllString(name, "$1$3 $2$4"), 60)
}

// extra describes an item that has no rules here.
func (s spelling) extra(at unit.Location) unit.Extra {
	return unit.Extra{Name: s.readable(), Location: at, Weapon: weaponWord.MatchString(s.stem) && !notWeapon.MatchString(s.stem)}
}

// versions are the Inner Sphere and Clan weapons that share a stem.
type versions struct{ innerSphere, clan *unit.Weapon }

var weaponStems = sync.OnceValue(func() map[string]versions {
	stems := map[string]versions{}
	for _, w := range unit.Weapons() {
		s := spell(string(w.Name))
		both := stems[s.stem]
		if s.clan {
			both.clan = w
		} else {
			both.innerSphere = w
		}
		stems[s.stem] = both
	}
	return stems
})

// choose finds the weapon with this stem. With no prefix, the weapons of the
// Succession Wars are the Inner Sphere's, and later ones follow the design.
func (s spelling) choose(stem string, clanDesign bool) *unit.Weapon {
	both := weaponStems()[stem]
	if old := both.innerSphere; old != nil {
		switch old.Family {
		case unit.Artillery, unit.Flamer:
			both.clan = cmp.Or(both.clan, old)
		case unit.LRM, unit.SRM, unit.MachineGun, unit.Autocannon:
			clanDesign = false
		}
	}
	switch {
	case s.clan:
		return both.clan
	case clanDesign && !s.innerSphere:
		return cmp.Or(both.clan, both.innerSphere)
	default:
		return both.innerSphere
	}
}

func (s spelling) weapon(clanDesign bool) (w *unit.Weapon, oneShot bool) {
	stem, oneShot := strings.CutSuffix(s.stem, "os")
	if oneShot {
		stem = strings.TrimSuffix(stem, "i")
	}
	return s.choose(stem, clanDesign), oneShot
}

func (s spelling) isAmmo() bool {
	return strings.Contains(s.stem, "ammo") || strings.HasSuffix(s.stem, "narcpods")
}

// bin reads ammunition. A munition that the weapon cannot load here gives no bin.
func (s spelling) bin(clanDesign bool) (unit.Bin, bool) {
	if !s.isAmmo() {
		return unit.Bin{}, false
	}
	stem, munition := cutMunition(strings.NewReplacer("ammo", "", "pods", "", "full", "", "proto", "half").Replace(s.stem))
	stem, half := strings.CutSuffix(stem, "half")
	rounds := 0
	if gun, ok := strings.CutSuffix(stem, "100"); ok {
		stem, rounds = gun, 100
	}
	w := s.choose(strings.TrimSuffix(stem, "200"), clanDesign)
	if w == nil || w.CanLoad(munition) != nil {
		return unit.Bin{}, false
	}
	if half {
		rounds = w.Shots / 2
	}
	return unit.Bin{Weapon: w.Name, Munition: munition, Size: cmp.Or(rounds, w.Shots)}, true
}

func cutMunition(stem string) (weapon string, m unit.Munition) {
	for word, m := range map[string]unit.Munition{
		"artemiscapable": unit.ArtemisCapable, "narccapable": unit.NarcCapable, "inferno": unit.Inferno,
		"armorpiercing": unit.ArmorPiercing, "flechette": unit.Flechette, "incendiary": unit.Incendiary, "precision": unit.Precision,
	} {
		if before, after, found := strings.Cut(stem, word); found {
			return before + after, m
		}
	}
	// These are too short to look for anywhere but straight after the weapon's size.
	weapon = strings.TrimRight(stem, "abcdefghijklmnopqrstuvwxyz")
	switch stem[len(weapon):] {
	case "cl", "cluster":
		return weapon, unit.ClusterShot
	case "er":
		return weapon, unit.ExtendedRange
	case "he":
		return weapon, unit.HighExplosive
	}
	return stem, unit.Standard
}

// equipment finds gear that has rules, or gives "".
func (s spelling) equipment(clanDesign bool) unit.EquipmentName {
	clan := s.clan || clanDesign && !s.innerSphere
	switch s.stem {
	case "artemisiv", "artemisivfcs":
		return "Artemis IV"
	case "case":
		return "CASE"
	case "ecm", "guardianecm":
		if clan && s.stem == "ecm" {
			return "Clan ECM"
		}
		return "Guardian ECM"
	case "baecm", "singlehexecm":
		return "Suit ECM"
	case "activeprobe", "beagleactiveprobe":
		if clan && s.stem == "activeprobe" {
			return "Clan Active Probe"
		}
		return "Beagle Active Probe"
	case "lightactiveprobe", "baactiveprobe", "balightactiveprobe":
		return "Light Active Probe"
	case "c3master", "c3mastercomputer":
		return "C3 Master"
	case "c3slave", "c3slavecomputer":
		return "C3 Slave"
	case "c3i", "improvedc3cpu", "c3icomputer":
		return "C3i"
	case "masc":
		return "MASC"
	case "tsm":
		return "Triple-Strength Myomer"
	case "targetingcomputer":
		return "Targeting Computer"
	case "hatchet":
		return "Hatchet"
	case "sword":
		return "Sword"
	case "searchlight", "basearchlight", "hhsearchlight":
		return "Searchlight"
	case "parafoil", "baparafoil":
		return "Parafoil"
	}
	return ""
}

// fileName spells a weapon as MegaMek's files do: "ISUltraAC5", "CLLBXAC10".
func fileName(w *unit.Weapon) string {
	name, clan := strings.CutPrefix(string(w.Name), "Clan ")
	switch w.Family {
	case unit.LBX:
		name = "LBXAC" + strings.Trim(name, "LB -XAC")
	case unit.Narc:
		name = strings.NewReplacer("iNarc", "ImprovedNarc", "Narc", "NarcBeacon").Replace(name)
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
	shorter := strings.NewReplacer("GaussRifle", "Gauss", "AntiMissileSystem", "AMS", "ImprovedNarc", "iNarc", "Beacon", "")
	name := shorter.Replace(fileName(w))
	if rack, ok := strings.CutPrefix(name, "ISBA"); ok {
		name = "BA-" + rack
	}
	switch {
	case w.Family == unit.Narc:
		return name + " Pods"
	case w.Family == unit.MachineGun && b.Size <= 100:
		return name + " Ammo (100)"
	case w.Family == unit.MachineGun:
		return name + " Ammo (200)"
	}
	before := map[unit.Munition]string{
		unit.ClusterShot: " CL", unit.ExtendedRange: " ER", unit.HighExplosive: " HE",
		unit.ArmorPiercing: " Armor-Piercing", unit.Flechette: " Flechette", unit.Incendiary: " Incendiary", unit.Precision: " Precision",
	}[m]
	after := map[unit.Munition]string{
		unit.ArtemisCapable: " Artemis-capable", unit.NarcCapable: " Narc-capable", unit.Inferno: " Inferno",
	}[m]
	if after != "" && strings.HasPrefix(name, "CL") {
		after = " (Clan)" + after
	}
	return name + before + " Ammo" + after
}
