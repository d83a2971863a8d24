package character

import (
	"slices"

	"adjutant/rules"
)

// Mount is how a weapon is held.
type Mount string

// The ways to hold a weapon. With none given, it is on the suit's mount if a suit with one for it is worn.
const (
	Handheld Mount = "handheld"
	Mounted  Mount = "suit"
	Braced   Mount = "braced"
)

// Mounts lists the ways to hold a weapon.
func Mounts() []Mount { return []Mount{Handheld, Mounted, Braced} }

// MostAim is how many actions spent on aiming count.
const MostAim = 3

// Aim is all that is said about a shot before it is rolled.
type Aim struct {
	// Gun is the zero value for the character's first.
	Gun    Gear
	Metres int
	Mount  Mount
	// Base is the target number that the target gives. 0 means the campaign's usual one.
	Base int
	// Burst is the rounds of a burst, or 0 for a single shot. Aimed counts the actions spent on aiming.
	Burst, Aimed int
	// Adds is whatever else changes the target number, such as cover.
	Adds rules.Modifiers
}

// Shot is an attack with a personal weapon, ready to be rolled.
type Shot struct {
	Check
	Gear   Gear
	Metres int
	Burst  int
}

// Band names a weapon's range band at a distance, and counts it from 0 for short. Out of range it gives -1.
func (w Weapon) Band(metres int) (name string, band int) {
	band = slices.IndexFunc(w.Ranges[:], func(end int) bool { return metres <= end })
	return [...]string{"out of", "short", "medium", "long", "extreme"}[band+1] + " range", band
}

// Shot prepares a shot.
func (k Checker) Shot(aim Aim, in Situation) (Shot, error) {
	gear, err := k.sheet.gunFor(aim)
	if err != nil {
		return Shot{}, err
	}
	weapon := gear.Weapon
	bandName, band := weapon.Band(aim.Metres)
	if band < 0 || aim.Metres < 0 {
		return Shot{}, rules.Refuse("The %s reaches from 0 to %d m.", gear.Name, weapon.Ranges[3])
	}
	mount, err := k.sheet.mounting(gear, aim.Mount)
	if err != nil {
		return Shot{}, err
	}
	if suit, _ := k.sheet.WornSuit(); suit != "" || weapon.Sight != 0 { // both see by infrared
		in.Involves = slices.DeleteFunc(slices.Clone(in.Involves), func(f Factor) bool { return f == Darkness })
	}
	check := k.skillCheck(weapon.Skill, aim.Base, in)
	adds := append(check.Difficulty, rules.Modifier{Name: bandName, Value: band * k.terms.figure(rangeBandStep)})
	adds = slices.Concat(adds, mount, aim.Adds).With("aim", -min(aim.Aimed, MostAim))
	if aim.Aimed > 0 && band > 0 && len(mount) == 0 {
		adds = adds.With("telescopic sight", weapon.Sight)
	}
	if aim.Burst > 0 {
		adds = adds.With("recoil", (aim.Burst+weapon.Recoil-1)/weapon.Recoil)
	}
	check.Difficulty = adds
	return Shot{Check: check, Gear: gear, Metres: aim.Metres, Burst: aim.Burst}, k.sheet.able()
}

// gunFor settles the weapon of a shot. With none named, one that a suit can mount comes first.
func (c *Character) gunFor(aim Aim) (Gear, error) {
	gear := aim.Gun
	if gear.Weapon == nil {
		guns := slices.DeleteFunc(c.WeaponsAtHand(), func(g Gear) bool { return !g.IsGun() })
		if len(guns) == 0 {
			return gear, rules.Refuse("%s has no gun. Buy one with %s, or a gamemaster issues one with %s.",
				c.Name, rules.BuyGear, rules.EquipCharacter)
		}
		gear = guns[max(0, slices.IndexFunc(guns, func(g Gear) bool { return g.Weapon.Mounts }))]
	}
	switch most := gear.Weapon.Burst; {
	case !gear.IsGun():
		return gear, rules.Refuse("The %s does not shoot.", gear.Name)
	case aim.Burst > 0 && most == 0:
		return gear, rules.Refuse("The %s fires no bursts.", gear.Name)
	case aim.Burst > most:
		return gear, rules.Refuse("A burst from the %s is at most %d rounds.", gear.Name, most)
	}
	return gear, nil
}

// CanMount reports whether the character wears a suit with a mount for a weapon.
func (c *Character) CanMount(gear Gear) bool {
	_, suit := c.WornSuit()
	return suit.Mounted != 0 && gear.Weapon != nil && gear.Weapon.Mounts
}

// mounting is what the suit's targeting system adds. It takes the place of the weapon's own sight.
func (c *Character) mounting(gear Gear, mount Mount) (rules.Modifiers, error) {
	switch _, suit := c.WornSuit(); {
	case mount == Handheld, mount == "" && !c.CanMount(gear):
		return nil, nil
	case !c.CanMount(gear):
		return nil, rules.Refuse("%s is not wearing a suit with a mount for the %s. Only the Infiltrator has one, for the Magshot.",
			c.Name, gear.Name)
	case mount == Braced:
		return rules.Modifiers{}.With("braced", suit.Braced), nil
	default:
		return rules.Modifiers{}.With("suit's mount", suit.Mounted), nil
	}
}

// Discharge spends the rounds and the power of a shot.
func (u *Update) Discharge(shot Shot) error {
	rounds := max(1, shot.Burst)
	if left := u.Rounds(shot.Gear); left < rounds {
		return rules.Refuse("That takes %s, and %s has %s. Buy reloads with %s, or a gamemaster reloads it with %s.",
			rules.Count(rounds, "round"), u.Name, u.Carried(shot.Gear), rules.BuyGear, rules.EquipCharacter)
	}
	item := &u.Equipment[u.itemAt(shot.Gear.Name)]
	item.Power -= rounds * shot.Gear.Weapon.Power
	if shot.Gear.Weapon.Shots > 0 {
		item.Shots -= rounds
	}
	return nil
}

// Blow is what a hit deals. Its margin adds points, or in a burst as many dice, up to the rounds fired.
func (s Shot) Blow(margin int) Blow {
	if s.Burst > 0 {
		return Blow{Gear: s.Gear, ExtraDice: min(margin, s.Burst)}
	}
	return Blow{Gear: s.Gear, Adds: rules.Modifiers{}.With("margin", margin)}
}

// Motion is how a target is moving, which decides the base target number.
type Motion string

// The motions.
const (
	Walking Motion = "still"
	Running Motion = "running"
	// Unready is a target that is surprised or immobile.
	Unready Motion = "surprised"
)

// Motions lists the motions, the usual one first.
func Motions() []Motion { return []Motion{Walking, Running, Unready} }

// Defence is the base target number of an attack on the character.
func (c *Character) Defence(motion Motion) int {
	wits, reflexes := c.Now(INT), c.Now(RFL)
	switch motion {
	case Running:
		return wits + reflexes
	case Unready:
		return min(wits, reflexes)
	default:
		return max(wits, reflexes)
	}
}

// Cover is how much of a target is hidden.
type Cover string

// The degrees of cover.
const (
	NoCover    Cover = "none"
	LightCover Cover = "light"
	HalfCover  Cover = "half"
	HeavyCover Cover = "heavy"
)

// Covers lists the degrees of cover, the least first.
func Covers() []Cover { return []Cover{NoCover, LightCover, HalfCover, HeavyCover} }

// Adds is what the cover adds to a shot's target number. The figures are a house rule.
func (c Cover) Adds() rules.Modifiers {
	return rules.Modifiers{}.With(string(c)+" cover", map[Cover]int{LightCover: 1, HalfCover: 2, HeavyCover: 4}[c])
}
