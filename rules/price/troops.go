package price

import (
	"math"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// Trooper is the price of one trained trooper of a squad or platoon, with suit or kit but no field gun.
func Trooper(d *unit.Design) rules.CBills {
	if d.Kind == unit.Infantry {
		return Round(trooperCost(d))
	}
	return Of(d) / rules.CBills(max(1, d.Troopers()))
}

// squadBill lists one suit. Its factor is the number of troopers.
func squadBill(d *unit.Design) Bill {
	b := Bill{Factor: float64(d.Troopers())}
	if strings.HasPrefix(d.Chassis, "Infiltrator Mk. II") {
		const suitsInASquad = 4
		b.add("suit", unit.InfiltratorCost/suitsInASquad)
		return b
	}
	makers, training := 1.0, 150_000.0
	if d.Clan {
		makers, training = 1.1, 200_000
	}
	chassis, jumpMP := suitClass(d)
	b.add("chassis", makers*chassis)
	b.add("movement", makers*(jumpMP*float64(d.Jump)+25_000*float64(max(0, d.Walk-1))))
	b.add("armor", makers*suitArmorPoint(d)*float64(d.Section(unit.Trooper(1)).Armor))
	b.add("training", training)
	for _, g := range d.Gear {
		cost := float64(Gear(d, g))
		if e := g.Equipment(); e.Is(unit.Manipulator) || e.Is(unit.Glove) {
			cost *= makers
		}
		b.add(string(g.Name), cost)
	}
	for _, m := range d.Weapons {
		cost := float64(Mount(m))
		if m.Lone {
			cost /= b.Factor
		}
		b.add(string(m.Name), cost)
	}
	return b
}

// suitClass gives the price of the chassis and of each jumping MP. A design does not record its
// weight class, so it is the lightest that can carry the armor.
func suitClass(d *unit.Design) (chassis, jumpMP float64) {
	const mostOnLight, mostOnMedium, mostOnHeavy = 6, 10, 14
	switch armor := d.Section(unit.Trooper(1)).Armor; {
	case armor <= mostOnLight:
		return 50_000, 50_000
	case armor <= mostOnMedium:
		return 100_000, 75_000
	case armor <= mostOnHeavy && !d.Unwieldy:
		return 200_000, 150_000
	default:
		return 400_000, 300_000
	}
}

func suitArmorPoint(d *unit.Design) float64 {
	switch d.Stealth {
	case [3]int{}:
		return 10_000
	case [3]int{0, 1, 2}:
		return 12_000
	case [3]int{1, 1, 2}:
		return 15_000
	default:
		return 20_000
	}
}

func platoonBill(d *unit.Design) Bill {
	b := Bill{Factor: 1}
	b.add("troopers", trooperCost(d)*float64(d.Troopers()))
	b.addLoad(d)
	return b
}

// smallArms is how a stock platoon is armed: the price of its own weapon, and the share of its troopers who carry that.
type smallArms struct{ price, share float64 }

const riflePrice = 80

func smallArmsOf(d *unit.Design) smallArms {
	stock := map[unit.WeaponName]smallArms{
		"Laser Platoon": {1250, 1}, "Machine Gun Platoon": {1000, 2.0 / 7}, "Flamer Platoon": {100, 2.0 / 7},
		"SRM Platoon": {3000, 2.0 / 6}, "LRM Platoon": {2000, 2.0 / 5},
	}
	i := slices.IndexFunc(d.Weapons, func(m unit.Mount) bool { return stock[m.Name].price > 0 })
	if i < 0 {
		return smallArms{riflePrice, 1}
	}
	arms := stock[d.Weapons[i].Name]
	if o := d.Outfit; o.Secondaries > 0 {
		arms.share = min(1, float64(o.Secondaries)/float64(max(1, o.SquadSize)))
	}
	return arms
}

func trooperCost(d *unit.Design) float64 {
	const kit = 330
	arms := smallArmsOf(d)
	cost := kit + 2000*(arms.share*math.Sqrt(arms.price)+(1-arms.share)*math.Sqrt(riflePrice))
	switch {
	case d.Motive == unit.Motorized:
		cost *= 1.6
	case d.Motive == unit.Jumping:
		cost *= 2.6
	case d.Mechanized():
		cost *= 3.2
	}
	if d.AntiMech > 0 && d.AntiMech <= unit.AntiMechTrained {
		cost *= 5
	}
	return cost
}
