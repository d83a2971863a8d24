package megamek

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// The anti-'Mech skills of troops with and without the training.
const (
	trained   = unit.AntiMechTrained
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
		d.InstallOnSuit(unit.Spell(l.text), i+1)
	}
	for n := 1; n <= troopers; n++ {
		for _, l := range f.all(string(unit.Trooper(n)) + " equipment") {
			d.NoteOnce(unit.Spell(l.text).Extra(unit.Trooper(n)))
		}
	}
	f.judgeHands(d)
	switch f.first("armor_type").text {
	case "31", "34":
		d.Stealth = [3]int{0, 1, 2}
	case "32":
		d.Stealth = [3]int{1, 1, 2}
	case "33":
		d.Stealth = [3]int{1, 2, 3}
	case "35":
		d.NoteOnce(unit.Extra{Name: "Fire-resistant armor"})
	case "36":
		d.NoteOnce(unit.Extra{Name: "Mimetic armor"})
	}
	return nil
}

// judgeHands decides whether a suit can make anti-'Mech attacks. An older file names no manipulators, and lists the attacks instead.
func (f *fields) judgeHands(d *unit.Design) {
	const light, medium, assault = 1, 2, 4
	class := f.optional("weightclass", medium, 0, 4)
	quad := f.first("chassis").is("quad")
	d.Unwieldy = quad || class == assault
	if !quad && class <= medium && !d.Carries(unit.Manipulator) && !d.Carries(unit.Glove) {
		return
	}
	d.AntiMech = 0
	if !quad && (class <= medium && d.Carries(unit.Manipulator) || class <= light && d.CountGear(unit.Glove) >= 2) {
		d.AntiMech = trained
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
		d.Outfit = f.outfit()
		troopers, weapon = d.Outfit.SquadSize*f.number("squadn", 1, 30), f.required("Primary")
		if second := f.first("secondary"); second.text != "" {
			noteSmallArm(d, weapon)
			f.unused.Add("Played as if every trooper had the second weapon", unit.Spell(second.text).Readable())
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

// outfit reads what a platoon's Battle Value goes by.
func (f *fields) outfit() unit.Outfit {
	const longestName = 60
	outfit := unit.Outfit{
		SquadSize:  f.number("squad_size", 1, 30),
		Primary:    rules.Excerpt(f.first("Primary").text, longestName),
		Secondary:  rules.Excerpt(f.first("secondary").text, longestName),
		Armor:      rules.Excerpt(f.first("armorkit").text, longestName),
		Sneaks:     f.first("sneakcamo").is("true") && f.first("sneakir").is("true") && f.first("sneakecm").is("true"),
		Encumbered: f.first("encumberingarmor").is("true"),
	}
	if outfit.Secondary != "" {
		outfit.Secondaries = f.optional("secondn", 0, 0, 30)
	}
	// The file has a bit for each specialty. The first six are kinds of engineer.
	bits := f.optional("specialization", 0, 0, 1<<20)
	for mask, specialty := range map[int]unit.Specialty{
		1<<6 - 1: unit.Engineers, 1 << 6: unit.Marines, 1 << 7: unit.Mountaineers,
		1 << 9: unit.Paratroops, 1 << 11: unit.HostileWorlds, 1 << 12: unit.Divers,
	} {
		if bits&mask != 0 {
			outfit.Specialties = append(outfit.Specialties, specialty)
		}
	}
	slices.Sort(outfit.Specialties)
	return outfit
}

func (f *fields) equipPlatoon(d *unit.Design) {
	if d.AntiMech != 0 {
		d.AntiMech = f.optional("antimek", untrained, 0, untrained)
	}
	for _, tag := range []string{"field guns equipment", "troopers equipment"} {
		for i, l := range f.all(tag) {
			switch s := unit.Spell(l.text); {
			case s.Stem == "antimekgear":
				d.AntiMech = trained
			case !strings.HasPrefix(s.Stem, "generic"):
				d.Install(s, unit.Troops, i+1)
			}
		}
	}
	if kit := unit.Spell(f.first("armorkit").text); kit.Stem != "" && !strings.HasPrefix(kit.Stem, "generic") {
		d.NoteOnce(unit.Extra{Name: kit.Readable()})
	}
}

// smallArms picks the stock platoon whose fire is most like that of a weapon.
func smallArms(weapon line) unit.WeaponName {
	switch stem := unit.Spell(weapon.text).Stem; {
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
	s := unit.Spell(weapon.text)
	rifles := []string{"rifle", "autorifle", "assaultrifle", "autoriflemoderngeneric", ""}
	plain := slices.Contains(rifles, strings.TrimPrefix(s.Stem, "infantry"))
	if !plain && smallArms(weapon) == "Rifle Platoon" {
		d.NoteOnce(unit.Extra{Name: s.Readable(), Location: unit.Troops, Weapon: true})
	}
}
