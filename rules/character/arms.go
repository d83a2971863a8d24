package character

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
)

// mostReloads bounds the spare magazines or power packs of one weapon.
const mostReloads = 20

// primarySkill is the skill of the weapons that a suit carries as its primary.
const primarySkill SkillName = "Support Weapons"

// Weapons lists the weapons that the character carries.
func (c *Character) Weapons() (all []Gear) {
	for _, item := range c.Equipment {
		if gear := item.Gear(); gear.Weapon != nil {
			all = append(all, gear)
		}
	}
	return all
}

// WeaponsAtHand is Weapons without the guns for which a worn suit has no room. The first on the sheet are taken.
func (c *Character) WeaponsAtHand() []Gear {
	name, suit := c.WornSuit()
	all := c.Weapons()
	if name == "" {
		return all
	}
	isPrimary := func(g Gear) bool { return g.Weapon.Skill == primarySkill }
	room := map[bool]int{true: 1, false: 0}
	switch {
	case suit.BothWeapons:
		room[false] = 1
	case !slices.ContainsFunc(all, isPrimary):
		room[false] = 2
	}
	return slices.DeleteFunc(all, func(g Gear) bool {
		if !g.IsGun() {
			return false
		}
		room[isPrimary(g)]--
		return room[isPrimary(g)] < 0
	})
}

// FindWeapon finds one of the weapons at hand by part of its name.
func (c *Character) FindWeapon(typed string) (Gear, error) {
	gear, err := indexOfGear("weapon", c.Weapons()).Find(typed)
	if known, unknown := FindGear(typed); err != nil && unknown == nil && known.Weapon != nil {
		return gear, rules.Refuse("%s has no %s. Buy one with %s.", c.Name, known.Name, rules.BuyGear)
	}
	if suit, _ := c.WornSuit(); err == nil && !slices.ContainsFunc(c.WeaponsAtHand(), func(g Gear) bool { return g.Name == gear.Name }) {
		return gear, rules.Refuse("The %s has no room for the %s beside %s's other guns.", suit, gear.Name, c.Name)
	}
	return gear, err
}

// Carried gives the character's item of some gear, or the zero value.
func (c *Character) Carried(gear Gear) Item {
	if i := c.itemAt(gear.Name); i >= 0 {
		return c.Equipment[i]
	}
	return Item{}
}

// Rounds is how many single shots a gun can fire before it must be reloaded.
func (c *Character) Rounds(gun Gear) int {
	item, w := c.Carried(gun), gun.Weapon
	switch {
	case w.Power == 0:
		return item.Shots
	case w.Shots == 0:
		return item.Power / w.Power
	}
	return min(item.Shots, item.Power/w.Power)
}

// Reload puts a spare magazine and power pack in a gun. What was left in the old ones is lost.
func (u *Update) Reload(gun Gear) error {
	if u.Carried(gun).Reloads == 0 {
		return rules.Refuse("%s has no reload for the %s. Buy some with %s.", u.Name, gun.Name, rules.BuyGear)
	}
	item := &u.Equipment[u.itemAt(gun.Name)]
	item.Reloads--
	u.load(item)
	return nil
}

func (u *Update) load(item *Item) {
	weapon := item.Gear().Weapon
	item.Shots = weapon.Shots
	if weapon.Power > 0 {
		item.Power = u.figure(powerPack)
	}
}

// SetAmmunition gives a gun what another copy of the sheet has left in it.
func (u *Update) SetAmmunition(left Item) {
	if i := u.itemAt(left.Name); i >= 0 {
		item := &u.Equipment[i]
		item.Shots, item.Power, item.Reloads = left.Shots, left.Power, left.Reloads
	}
}

// ammunition writes what a gun holds: "19 shots, 57 power, 2 reloads".
func (i Item) ammunition() string {
	var parts []string
	weapon := i.Gear().Weapon
	if weapon.Shots > 0 {
		parts = append(parts, rules.Count(i.Shots, "shot"))
	}
	if weapon.Power > 0 {
		parts = append(parts, fmt.Sprintf("%d power", i.Power))
	}
	if i.Reloads > 0 {
		parts = append(parts, rules.Count(i.Reloads, "reload"))
	}
	return strings.Join(parts, ", ")
}

// ArmorOn gives the worn armor that covers a part of the body, or the zero value.
func (c *Character) ArmorOn(part Coverage) Gear {
	for _, item := range c.Equipment {
		if !item.Worn {
			continue
		}
		if gear := item.Gear(); gear.Armor != nil && gear.Armor.overlaps(part) {
			return gear
		}
	}
	return Gear{}
}

// HasSensors reports whether the character sees by infrared, through a suit or a weapon's sight.
func (c *Character) HasSensors() bool {
	suit, _ := c.WornSuit()
	return suit != "" || slices.ContainsFunc(c.Weapons(), func(g Gear) bool { return g.Weapon.Sight != 0 })
}

// Now is an attribute's value with what a worn suit adds.
func (c *Character) Now(a Attribute) int { return max(MinAttribute, c.Value(a)+c.Suited(a)) }
