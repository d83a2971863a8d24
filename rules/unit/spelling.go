package unit

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
)

// MegaMek's files spell one item many ways: "Autocannon/10", "ISAC10", "IS Auto Cannon/10".
// Each spelling, and each name in the catalogue, is reduced to a stem, and the stems are compared.

var (
	mountMarks = regexp.MustCompile(`(?i)\((r|t|st|pt|omnipod|armored|split)\)|:.*`)
	tonsMark   = regexp.MustCompile(`(?i)(?::size:|\()(\d{1,2})`)
	weaponWord = regexp.MustCompile(`laser|ppc|cannon|rifle|gauss|[lsm]rm|[ls]rt|mml|atm|ac\d|^rl\d|launcher|mg$|gun|mortar|` +
		`thunderbolt|flamer|taser|narc|needler|bearhunter|magshot|bomb$|gl$|vsp|tsemp|artillery|arrow`)
	notWeapon = regexp.MustCompile(`ammo|insulator|capacitor|heatsink|pods$|armor|module`)
	wordBreak = regexp.MustCompile(`([a-z])([A-Z0-9])|([A-Z0-9])([A-Z][a-z]{2})`)
	techMark  = regexp.MustCompile(`^(IS|CL|Clan) ?([A-Z0-9i])`)
)

// Squeeze keeps a name's letters and digits, in lower case.
func Squeeze(name string) string {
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
		"antimissilesystem", "ams", "arrowivsystem", "arrowiv", "improvednarc", "inarc", "missilebeacon", "", "beacon", "",
		"flamervehicle", "vehicleflamer",
		"lb2xac", "lbxac2", "lb5xac", "lbxac5", "lb10xac", "lbxac10", "lb20xac", "lbxac20",
		"lb2x", "lbxac2", "lb5x", "lbxac5", "lb10x", "lbxac10", "lb20x", "lbxac20",
		"triplestrengthmyomer", "tsm", "suite", "", "unit", "", "actuator", "", "clan", "",
	)
})

// Spelling is one line of equipment, taken apart.
type Spelling struct {
	Stem              string
	InnerSphere, Clan bool // as its prefix says
	rear              bool
	label             string // without the marks of how it is mounted
	text              string // with them, in lower case
}

// Spell takes a line of equipment apart.
func Spell(text string) Spelling {
	s := Spelling{label: strings.TrimSpace(mountMarks.ReplaceAllString(text, "")), rear: strings.Contains(strings.ToLower(text), "(r)")}
	s.text = strings.ToLower(text)
	stem := Squeeze(s.label)
	if strings.HasPrefix(stem, "clan") && !strings.HasPrefix(stem, "clanti") { // CLAntiMissileSystem
		stem, s.Clan = stem[len("clan"):], true
	} else if strings.HasPrefix(stem, "cl") && stem != "claw" {
		stem, s.Clan = stem[len("cl"):], true
	} else {
		stem, s.InnerSphere = strings.CutPrefix(stem, "is")
	}
	s.Stem = shorthand().Replace(stem)
	return s
}

// Readable turns "ISRocketLauncher10" into "Rocket Launcher 10".
func (s Spelling) Readable() string {
	name := techMark.ReplaceAllString(s.label, "$2")
	if size, ok := strings.CutPrefix(name, "RL"); ok {
		name = "Rocket Launcher " + size
	}
	return rules.Excerpt(wordBreak.ReplaceAllString(name, "$1$3 $2$4"), 60)
}

// Extra describes an item that has no rules here.
func (s Spelling) Extra(at Location) Extra {
	return Extra{Name: s.Readable(), Location: at, Weapon: weaponWord.MatchString(s.Stem) && !notWeapon.MatchString(s.Stem)}
}

// versions are the Inner Sphere and Clan weapons that share a stem.
type versions struct{ innerSphere, clan *Weapon }

var weaponStems = sync.OnceValue(func() map[string]versions {
	stems := map[string]versions{}
	for _, w := range Weapons() {
		for _, name := range append([]string{string(w.Name)}, w.also...) {
			s := Spell(name)
			if w.Name == "Magshot" { // the suit's own, which alone lacks the prefix
				s.Stem = "ba" + s.Stem
			}
			both := stems[s.Stem]
			if s.Clan {
				both.clan = w
			} else {
				both.innerSphere = w
			}
			stems[s.Stem] = both
		}
	}
	return stems
})

// choose finds the weapon with this stem. With no prefix, the weapons of the
// Succession Wars are the Inner Sphere's, and later ones follow the design.
func (s Spelling) choose(stem string, clanDesign bool) *Weapon {
	both := weaponStems()[stem]
	if old := both.innerSphere; old != nil {
		switch old.Family {
		case Artillery, Flamer:
			both.clan = cmp.Or(both.clan, old)
		case LRM, SRM, MachineGun, Autocannon:
			clanDesign = false
		}
	}
	switch {
	case s.Clan:
		return both.clan
	case clanDesign && !s.InnerSphere:
		return cmp.Or(both.clan, both.innerSphere)
	case !s.InnerSphere && both.innerSphere == nil && both.clan != nil && both.clan.Advanced:
		return both.clan
	default:
		return both.innerSphere
	}
}

// Weapon finds the weapon that a 'Mech or vehicle carries by this name, or gives nil.
func (s Spelling) Weapon(clanDesign bool) (w *Weapon, oneShot bool) {
	stem, oneShot := strings.CutSuffix(s.Stem, "os")
	if oneShot {
		stem = strings.TrimSuffix(stem, "i")
	}
	w = s.choose(stem, clanDesign)
	return w, oneShot || w != nil && w.SingleUse()
}

// IsAmmo reports whether the line names ammunition, known or not.
func (s Spelling) IsAmmo() bool {
	return strings.Contains(s.Stem, "ammo") || strings.Contains(s.Stem, "narc") && strings.HasSuffix(s.Stem, "pods")
}

// Bin reads ammunition. A munition that the weapon cannot load here gives no bin.
func (s Spelling) Bin(clanDesign bool) (Bin, bool) {
	if !s.IsAmmo() {
		return Bin{}, false
	}
	bare := strings.NewReplacer("ammo", "", "pods", "", "full", "", "prototype", "prototype", "proto", "half")
	stem, munition := cutMunition(bare.Replace(s.Stem))
	if munition == ArmorPiercing && strings.Contains(stem, "mortar") { // a mortar's ordinary shell
		munition = Standard
	}
	stem, half := strings.CutSuffix(stem, "half")
	rounds := 0
	if gun, ok := strings.CutSuffix(stem, "100"); ok {
		stem, rounds = gun, 100
	}
	w := s.choose(strings.TrimSuffix(stem, "200"), clanDesign)
	if w == nil || w.CanLoad(munition) != nil {
		return Bin{}, false
	}
	if half {
		rounds = w.Shots / 2
	}
	return Bin{Weapon: w.Name, Munition: munition, Size: cmp.Or(rounds, w.Shots)}, true
}

func cutMunition(stem string) (weapon string, m Munition) {
	for word, m := range map[string]Munition{
		"artemiscapable": ArtemisCapable, "narccapable": NarcCapable, "inferno": Inferno,
		"armorpiercing": ArmorPiercing, "flechette": Flechette, "incendiary": Incendiary, "precision": Precision,
		"semiguided": SemiGuided, "homing": Homing, "explosive": ExplosivePod, "ecm": ECMPod, "haywire": HaywirePod, "nemesis": NemesisPod,
	} {
		if before, after, found := strings.Cut(stem, word); found {
			return before + after, m
		}
	}
	// These are too short to look for anywhere but straight after the weapon's size.
	weapon = strings.TrimRight(stem, "abcdefghijklmnopqrstuvwxyz")
	switch stem[len(weapon):] {
	case "cl", "cluster":
		return weapon, ClusterShot
	case "er":
		return weapon, ExtendedRange
	case "he":
		return weapon, HighExplosive
	}
	return stem, Standard
}

// equipmentStems finds equipment by the stem of any of its names. A stem that ends in * is the beginning of one.
var equipmentStems = sync.OnceValue(func() map[string]*Equipment {
	stems := map[string]*Equipment{}
	for _, e := range equipment() {
		for _, name := range append([]string{string(e.Name)}, e.Also...) {
			s := Spell(name)
			switch {
			case s.Clan:
				stems["clan "+s.Stem] = e
			case strings.HasSuffix(name, "*"):
				stems[s.Stem+"*"] = e
			default:
				stems[s.Stem] = e
			}
		}
	}
	return stems
})

// equipment finds gear that has rules on a design, or gives nil.
func (s Spelling) equipment(d *Design) *Equipment {
	stems, suit := equipmentStems(), d.Kind == BattleArmor
	e := cmp.Or(stems[s.Stem], stems[strings.TrimPrefix(s.Stem, "ba")])
	if s.Clan || d.Clan && !s.InnerSphere {
		e = cmp.Or(stems["clan "+s.Stem], e)
	}
	for end := len(s.Stem); e == nil && end > 0; end-- {
		e = stems[s.Stem[:end]+"*"]
	}
	if e == nil || e.Suit && !suit {
		return nil
	}
	if e.Name == "Communications Equipment" {
		return s.communications(e)
	}
	return e
}

// communications tells a headquarters from a radio, by its tons.
func (s Spelling) communications(radio *Equipment) *Equipment {
	tons := 0
	if mark := tonsMark.FindStringSubmatch(s.text); mark != nil {
		tons, _ = strconv.Atoi(mark[1]) // the pattern allows only digits
	}
	switch {
	case tons >= 7:
		return EquipmentName("Headquarters Communications").Equipment()
	case tons >= 3:
		return EquipmentName("Command Communications").Equipment()
	}
	return radio
}
