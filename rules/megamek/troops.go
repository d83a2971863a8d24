package megamek

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// The anti-'Mech skills of troops with and without the training.
const (
	trained   = 5
	untrained = 8
)

func (f *fields) battleArmor(d *unit.Design) (err error) {
	d.Kind = unit.BattleArmor
	d.Motive, err = f.motive(map[string]unit.Motive{"leg": unit.Foot, "jump": unit.Jumping})
	if err != nil {
		return err
	}
	troopers := 4
	if d.Clan {
		troopers = 5
	}
	if f.first("Trooper Count").text == "" {
		f.assume(rules.Count(troopers, "trooper"))
	}
	troopers = f.optional("Trooper Count", troopers, 1, maxSuits)
	d.Tons, d.Sections = troopers, unit.Suits(troopers, f.number("armor", 0, 99))
	d.Walk, d.Jump = f.number("cruiseMP", 0, maxSpeed), f.optional("jumpingMP", 0, 0, maxSpeed)
	if d.Jump > 0 {
		d.Motive = unit.Jumping
	}
	for i, l := range slices.Concat(f.all("squad equipment"), f.all("point equipment")) {
		equipSuit(d, l, i+1)
	}
	for n := 1; n <= troopers; n++ {
		for _, l := range f.all(string(unit.Trooper(n)) + " equipment") {
			noteOnce(d, spell(l.text).extra(unit.Trooper(n)))
		}
	}
	switch f.first("armor_type").text {
	case "31", "34":
		d.Stealth = [3]int{0, 1, 2}
	case "32":
		d.Stealth = [3]int{1, 1, 2}
	case "33":
		d.Stealth = [3]int{1, 2, 3}
	case "35":
		noteOnce(d, unit.Extra{Name: "Fire-resistant armor"})
	case "36":
		noteOnce(d, unit.Extra{Name: "Mimetic armor"})
	}
	return nil
}

// equipSuit adds one line of a squad's equipment. Listed is its place among them, by which a force list knows it.
func equipSuit(d *unit.Design, l line, listed int) {
	s := spell(l.text)
	stem := strings.TrimPrefix(s.stem, "ba")
	launcher, oneShot := strings.CutSuffix(stem, "os")
	own := cmp.Or(weaponStems()["ba"+launcher].innerSphere, weaponStems()[launcher].innerSphere)
	rounds, isAmmo := strings.CutSuffix(stem, "ammo")
	rounds, single := strings.CutSuffix(rounds, "oneshot")
	switch {
	case stem == "legattack", strings.Contains(stem, "swarm"):
		d.AntiMech = trained
	case stem == "standardstealth":
		d.Stealth = [3]int{1, 1, 2}
	case strings.HasPrefix(stem, "stealth"), stem == "mimetic", stem == "fireresistant", stem == "advanced":
		// The armor's own slots: its type is read apart.
	case l.mentions(":sswm"), l.mentions(":apm"):
		noteOnce(d, unit.Extra{Name: s.readable(), Location: unit.Troops})
	case own != nil && (strings.HasPrefix(string(own.Name), "BA ") || own.Name == "Magshot"):
		d.AddWeapon(unit.Mount{Name: own.Name, Location: unit.Troops, OneShot: oneShot, Listed: listed})
	case isAmmo && weaponStems()["ba"+rounds].innerSphere != nil:
		launcher := weaponStems()["ba"+rounds].innerSphere
		d.AddBin(unit.Bin{Weapon: launcher.Name, Location: unit.Troops, Size: volleys(l, single), Listed: listed})
	default:
		// A suit's lasers have the figures of the full-size weapons.
		if w := s.choose(stem, d.Clan); w != nil && w.Family == unit.Laser {
			d.AddWeapon(unit.Mount{Name: w.Name, Location: unit.Troops})
		} else if name := s.equipment(d.Clan); name != "" {
			d.AddGear(name, unit.Troops)
		} else {
			noteOnce(d, s.extra(unit.Troops))
		}
	}
}

// volleys is how often a suit's launcher fires from one bin: twice, where the file does not say.
func volleys(l line, single bool) int {
	if mark := shotsMark.FindStringSubmatch(l.text); mark != nil {
		n, _ := strconv.Atoi(mark[1]) // the pattern allows only digits
		return n
	}
	if single {
		return 1
	}
	return 2
}

func noteOnce(d *unit.Design, extra unit.Extra) {
	if !slices.Contains(d.Unmodelled, extra) {
		d.Unmodelled = append(d.Unmodelled, extra)
	}
}

func (f *fields) platoon(d *unit.Design) (err error) {
	d.Kind, d.AntiMech = unit.Infantry, untrained
	d.Motive, err = f.motive(map[string]unit.Motive{
		"leg": unit.Foot, "jump": unit.Jumping, "motorized": unit.Motorized,
		"tracked": unit.Tracked, "wheeled": unit.Wheeled, "hover": unit.Hover,
	})
	if err != nil {
		return err
	}
	troopers := 28
	d.Walk, d.Tons = 1, 3
	switch d.Motive {
	case unit.Jumping:
		troopers, d.Jump, d.Tons = 21, 3, 4
	case unit.Motorized:
		d.Walk, d.Tons = 3, 6
	case unit.Tracked, unit.Wheeled, unit.Hover:
		d.Walk, d.Tons, d.AntiMech = map[unit.Motive]int{unit.Tracked: 3, unit.Wheeled: 4, unit.Hover: 5}[d.Motive], 20, 0
	}
	weapon := f.first("platoon equipment")
	if weapon.text == "" {
		troopers, weapon = f.number("squad_size", 1, 30)*f.number("squadn", 1, 30), f.required("Primary")
		if second := f.first("secondary"); second.text != "" {
			noteSmallArm(d, weapon)
			f.unused.Add("Played as if every trooper had the second weapon", spell(second.text).readable())
			weapon = second
		}
	} else {
		f.assume(rules.Count(troopers, "trooper"))
	}
	if troopers > 30 && f.fault == nil {
		f.refuse("Line %d: a platoon has at most 30 troopers, and this has %d.", f.first("squadn").number, troopers)
	}
	d.Sections = []unit.Section{{Location: unit.Troops, Structure: troopers}}
	d.AddWeapon(unit.Mount{Name: smallArms(weapon), Location: unit.Troops})
	noteSmallArm(d, weapon)
	f.equipPlatoon(d)
	return nil
}

func (f *fields) equipPlatoon(d *unit.Design) {
	if d.AntiMech != 0 {
		d.AntiMech = f.optional("antimek", untrained, 0, untrained)
	}
	for _, tag := range []string{"field guns equipment", "troopers equipment"} {
		for i, l := range f.all(tag) {
			switch s := spell(l.text); {
			case s.stem == "antimekgear":
				d.AntiMech = trained
			case !strings.HasPrefix(s.stem, "generic"):
				mount(d, s, unit.Troops, i+1)
			}
		}
	}
	if kit := spell(f.first("armorkit").text); kit.stem != "" && !strings.HasPrefix(kit.stem, "generic") {
		noteOnce(d, unit.Extra{Name: kit.readable()})
	}
}

// smallArms picks the stock platoon whose fire is most like that of a weapon.
func smallArms(weapon line) unit.WeaponName {
	switch stem := spell(weapon.text).stem; {
	case strings.Contains(stem, "lrm"):
		return "LRM Platoon"
	case strings.Contains(stem, "srm"):
		return "SRM Platoon"
	case strings.Contains(stem, "flamer"):
		return "Flamer Platoon"
	case strings.Contains(stem, "laser"), strings.Contains(stem, "blazer"):
		return "Laser Platoon"
	case strings.HasSuffix(stem, "mg") && !strings.HasSuffix(stem, "smg"), strings.HasPrefix(stem, "mg"):
		return "Machine Gun Platoon"
	default:
		return "Rifle Platoon"
	}
}

// noteSmallArm names a weapon that none of the stock platoons stands for.
func noteSmallArm(d *unit.Design, weapon line) {
	s := spell(weapon.text)
	rifles := []string{"rifle", "autorifle", "assaultrifle", "autoriflemoderngeneric", ""}
	plain := slices.Contains(rifles, strings.TrimPrefix(s.stem, "infantry"))
	if !plain && smallArms(weapon) == "Rifle Platoon" {
		noteOnce(d, unit.Extra{Name: s.readable(), Location: unit.Troops, Weapon: true})
	}
}
