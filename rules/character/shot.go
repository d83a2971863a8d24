package character

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// Mount is how a weapon is held.
type Mount string

// The ways to hold a weapon. With none given, it is on the suit's mount if a suit with one is worn.
const (
	Handheld Mount = "handheld"
	Mounted  Mount = "suit"
	Braced   Mount = "braced"
)

// Mounts lists the ways to hold a weapon.
func Mounts() []Mount { return []Mount{Handheld, Mounted, Braced} }

// Shot is an attack with a personal weapon, ready to be rolled.
type Shot struct {
	Check
	Gear   Gear
	Metres int
}

// Aim prepares a shot at a range in metres. A target of 0 means the campaign's usual one.
func (k Checker) Aim(metres int, mount Mount, target int, in Situation) (Shot, error) {
	i := slices.IndexFunc(k.sheet.Equipment, func(item Item) bool { return item.gear().Weapon != nil })
	if i < 0 {
		return Shot{}, rules.Refuse("%s has no Magshot. A gamemaster issues one with %s item:Magshot.", k.sheet.Name, rules.EquipCharacter)
	}
	gear := k.sheet.Equipment[i].gear()
	band := slices.IndexFunc(gear.Weapon.Ranges[:], func(end int) bool { return metres <= end })
	if band < 0 || metres < 0 {
		return Shot{}, rules.Refuse("The %s reaches from 0 to %d m.", gear.Name, gear.Weapon.Ranges[3])
	}
	check := k.skillCheck(gear.Weapon.Skill, target, in)
	check.Difficulty = append(check.Difficulty, rules.Modifier{
		Name:  [...]string{"short", "medium", "long", "extreme"}[band] + " range",
		Value: band * k.terms.figure(rangeBandStep),
	})
	switch _, suit := k.sheet.suit(); {
	case mount == Handheld:
	case mount != "" && suit.Mounted == 0:
		return Shot{}, rules.Refuse("%s is not wearing a suit with a mount for it. Put on an Infiltrator with %s, or fire it handheld.",
			k.sheet.Name, rules.EquipCharacter)
	case mount == Braced:
		check.Difficulty = check.Difficulty.With("braced", suit.Braced)
	default:
		check.Difficulty = check.Difficulty.With("suit's mount", suit.Mounted)
	}
	return Shot{Check: check, Gear: gear, Metres: metres}, k.sheet.able()
}

// discharge spends the round and the power of a shot.
func (u *Update) discharge(shot Shot) error {
	item := &u.Equipment[u.itemAt(shot.Gear.Name)]
	weapon := shot.Gear.Weapon
	if item.Shots < 1 || item.Power < weapon.Power {
		return rules.Refuse("A shot takes 1 round and %d power points, and %s has %s and %d. A gamemaster reloads it with %s.",
			weapon.Power, u.Name, rules.Count(item.Shots, "round"), item.Power, rules.EquipCharacter)
	}
	item.Shots--
	item.Power -= weapon.Power
	return nil
}

// rollDamage rolls a hit's damage. Each 6 is rolled again and added.
func (s Shot) rollDamage(roller dice.Roller) DamageRolled {
	purpose := s.Gear.Name + " damage"
	faces := roller.Roll(s.Gear.Weapon.Dice, 6, purpose).Faces
	return DamageRolled{Dice: explode(faces, 6, purpose, roller), Piercing: s.Gear.Weapon.Piercing}
}
