package battlevalue

import (
	"cmp"
	"slices"
	"sync"

	"adjutant/rules/unit"
)

// smallArm is the figures of one trooper's weapon.
type smallArm struct {
	Name    string   `yaml:"name"`
	Also    []string `yaml:"also"`
	Value   float64  `yaml:"value"`
	Support bool     `yaml:"support"`
	Archaic bool     `yaml:"archaic"`
}

// bodyArmor is the figures of what a platoon wears.
type bodyArmor struct {
	Name        string   `yaml:"name"`
	Also        []string `yaml:"also"`
	Divisor     float64  `yaml:"divisor"`
	Stealth     float64  `yaml:"stealth"`
	Encumbering bool     `yaml:"encumbering"`
}

type platoonFile struct {
	Arms  []smallArm  `yaml:"arms"`
	Armor []bodyArmor `yaml:"armor"`
	Stock map[unit.WeaponName]struct {
		Primary   string `yaml:"primary"`
		Secondary string `yaml:"secondary"`
	} `yaml:"stock"`
}

var platoons = sync.OnceValue(func() platoonFile { return decoded[platoonFile]("platoons.yaml") })

func findArm(name string) (smallArm, bool) {
	return first(platoons().Arms, func(a smallArm) bool { return answersTo(name, a.Name) || answersTo(name, a.Also...) })
}

// armNamed takes a weapon that has no figure for an ordinary rifle.
func armNamed(name string) smallArm {
	arm, found := findArm(name)
	if !found {
		arm, _ = findArm(platoons().Stock["Rifle Platoon"].Primary)
	}
	return arm
}

func (u state) platoon() float64 {
	outfit, armor := u.outfit(), u.bodyArmor()
	troopers := u.damage.TroopersLeft(u.Design)
	ground, jump := u.platoonMP(outfit, armor)

	defense := float64(troopers) * 1.5 * cmp.Or(armor.Divisor, 1)
	defense *= 1 + float64(movementModifier(ground, jump))/10 + armor.Stealth

	wholeSquads := float64(troopers / outfit.SquadSize)
	seconds := min(outfit.Secondaries, outfit.SquadSize)
	squad := float64(outfit.SquadSize-seconds)*u.armValue(outfit.Primary) + float64(seconds)*u.armValue(outfit.Secondary)
	offense := (wholeSquads*squad + u.fieldGuns()) * speedFactor(max(ground, jump))

	factor := motiveFactor(u.Motive)
	for _, specialty := range outfit.Specialties {
		factor += cmp.Or(map[unit.Specialty]float64{unit.Mountaineers: 0.2, unit.Marines: 0.3}[specialty], 0.1)
	}
	return (defense + offense) * factor
}

// outfit is how the platoon is armed. Where that is not on record, it has squads of seven with its stock weapon's usual arms.
func (u state) outfit() unit.Outfit {
	if u.Outfit.SquadSize > 0 {
		return u.Outfit
	}
	outfit := unit.Outfit{SquadSize: u.Troopers()}
	if size, found := first([]int{7, 6, 5, 4}, func(size int) bool { return u.Troopers()%size == 0 }); found {
		outfit.SquadSize = size
	}
	for _, m := range u.Weapons {
		if stock, found := platoons().Stock[m.Name]; found {
			outfit.Primary, outfit.Secondary = stock.Primary, stock.Secondary
		}
	}
	for _, extra := range u.Unmodelled {
		if arm, found := findArm(extra.Name); found && extra.Weapon && arm.Support {
			outfit.Secondary = extra.Name
		} else if found && extra.Weapon {
			outfit.Primary = extra.Name
		}
	}
	if outfit.Secondary != "" {
		outfit.Secondaries = 2
	}
	return outfit
}

// bodyArmor gives the figures of what the platoon wears.
func (u state) bodyArmor() bodyArmor {
	worn := u.Outfit.Armor
	armor, _ := first(platoons().Armor, func(a bodyArmor) bool { return answersTo(worn, a.Name) || answersTo(worn, a.Also...) })
	armor.Encumbering = armor.Encumbering || u.Outfit.Encumbered
	if u.Outfit.Sneaks {
		armor.Stealth = 0.5
	}
	return armor
}

// armValue is doubled for troops who are afoot, and so can carry their weapons up a 'Mech's legs.
func (u state) armValue(name string) float64 {
	arm := armNamed(name)
	if u.Mechanized() || arm.Archaic {
		return arm.Value
	}
	return 2 * arm.Value
}

func (u state) fieldGuns() (value float64) {
	for i, m := range u.Weapons {
		if u.damage.WeaponWorks(u.Design, i) {
			value += weaponValue(m)
		}
	}
	for i, b := range u.Bins {
		if u.loaded(i) {
			value += binValue(b)
		}
	}
	return value
}

// platoonMP is the platoon's speed under the weight of its armor, support weapons and artillery.
func (u state) platoonMP(outfit unit.Outfit, armor bodyArmor) (ground, jump int) {
	ground, jump = u.Walk, u.Jump
	if armor.Encumbering {
		ground = max(1, ground-1)
	}
	if outfit.Secondaries >= 2 && armNamed(outfit.Secondary).Support {
		if jump > 0 {
			jump--
		} else if u.Motive != unit.Tracked {
			ground = max(0, ground-1)
		}
	}
	if slices.ContainsFunc(u.Weapons, func(m unit.Mount) bool { return m.Weapon().Family == unit.Artillery }) {
		ground = min(1, ground)
	}
	return ground, jump
}
