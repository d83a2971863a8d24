package price

import (
	"cmp"
	"embed"
	"maps"
	"math"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/unit"
)

//go:embed data
var data embed.FS

// list reads a file of prices, the printed and the house ones alike.
func list[Name comparable, Price any](file string) map[Name]Price {
	type lists struct {
		Printed map[Name]Price `yaml:"printed"`
		House   map[Name]Price `yaml:"house"`
	}
	read := rules.BuiltIn(datafile.Decode[lists](rules.BuiltIn(data.ReadFile("data/" + file))))
	maps.Copy(read.Printed, read.House)
	return read.Printed
}

var weaponPrices = sync.OnceValue(func() map[unit.WeaponName][]rules.CBills {
	return list[unit.WeaponName, []rules.CBills]("weapons.yaml")
})

var gearPrices = sync.OnceValue(func() map[unit.EquipmentName]rules.CBills {
	return list[unit.EquipmentName, rules.CBills]("equipment.yaml")
})

// The columns of a weapon's prices.
const (
	weaponColumn = iota
	ammunitionColumn
	clusterColumn
)

func listed(w *unit.Weapon, column int) rules.CBills {
	if prices := weaponPrices()[w.Name]; column < len(prices) {
		return prices[column]
	}
	return 0
}

// Weapon is the price of one, unloaded.
func Weapon(w *unit.Weapon) rules.CBills {
	return cmp.Or(rules.CBills(w.Cost), listed(w, weaponColumn))
}

// Mount is the price of a weapon as it is mounted. The one-shot form of a launcher costs half.
func Mount(m unit.Mount) rules.CBills {
	w := m.Weapon()
	if m.OneShot && !w.SingleUse() {
		return Weapon(w) / 2
	}
	return Weapon(w)
}

// Ammunition is the price of a ton, or 0 where no list gives one.
func Ammunition(w *unit.Weapon, m unit.Munition) rules.CBills {
	standard := cmp.Or(rules.CBills(w.AmmoCost), listed(w, ammunitionColumn))
	switch m {
	case unit.ClusterShot:
		return listed(w, clusterColumn)
	case unit.ArtemisCapable, unit.NarcCapable:
		return 2 * standard
	case unit.Inferno:
		return standard / 2
	default:
		return rules.CBills(m.Cost(int(standard)))
	}
}

// Gear is the price of a piece of equipment on a design, or 0 where no list gives one.
func Gear(d *unit.Design, g unit.Gear) rules.CBills {
	tons := float64(d.Tons)
	switch g.Equipment().Kind {
	case unit.MASC:
		share := 20.0
		if d.Clan {
			share = 25
		}
		return Round(1000 * float64(engineRating(d)) * math.Round(tons/share))
	case unit.Supercharger:
		return rules.CBills(10_000 * engineRating(d))
	case unit.TargetingComputer:
		return rules.CBills(unit.ComputerCostPerTon * ComputerTons(d))
	case unit.Hatchet:
		return Round(5000 * math.Ceil(tons/15))
	case unit.Sword:
		return Round(10_000 * HalfTons(tons/20))
	case unit.Searchlight:
		if d.Kind.IsTroops() {
			return 500
		}
	}
	return gearPrices()[g.Name]
}

// FitsAnyUnit is true of equipment that is not sized for the unit that carries it.
func FitsAnyUnit(name unit.EquipmentName) bool { return gearPrices()[name] > 0 }

// ComputerTons is the weight of the targeting computer that the design's weapons need.
func ComputerTons(d *unit.Design) int {
	directFire := 0.0
	for _, m := range d.Weapons {
		if w := m.Weapon(); w.DirectFire() {
			directFire += w.Tons
		}
	}
	return unit.ComputerTons(directFire, d.Clan)
}

// Engine is the price of a 'Mech's or vehicle's engine.
func Engine(d *unit.Design) rules.CBills { return Round(engineCost(d)) }

// largestUsualEngine is the rating above which an engine is a large one, at twice the price.
const largestUsualEngine = 400

func engineCost(d *unit.Design) float64 {
	base := map[unit.Engine]float64{
		unit.Combustion: 1250, unit.FuelCell: 3500, unit.Fission: 7500, unit.Compact: 10_000,
		unit.LightFusion: 15_000, unit.XL: 20_000, unit.XXL: 100_000,
	}[d.Engine]
	cost := cmp.Or(base, 5000) * float64(engineRating(d)*d.Tons) / 75
	if engineRating(d) > largestUsualEngine {
		return 2 * cost
	}
	return cost
}

func engineName(d *unit.Design) string { return string(cmp.Or(d.Engine, unit.Fusion)) + " engine" }

// engineRating is weight times speed, less what a vehicle's suspension gives. Engines come in steps of 5.
func engineRating(d *unit.Design) int {
	if d.Walk == 0 {
		return 0
	}
	tens := max(0, d.Tons-1) / 10
	suspension := 0
	switch d.Motive {
	case unit.Wheeled:
		suspension = 20
	case unit.Hover:
		suspension = []int{40, 85, 130, 175, 235}[min(tens, 4)]
	case unit.Flying:
		suspension = []int{50, 95, 140}[min(tens, 2)]
	}
	return max(10, (d.Tons*d.Walk-suspension+4)/5*5)
}

// plating is a kind of armor.
type plating struct {
	name             string
	perTon, pointsIn float64
}

func platingOf(d *unit.Design) plating {
	ferro := plating{"ferro-fibrous armor", 20_000, 16 * 1.12}
	if d.Clan {
		ferro.pointsIn = 16 * 1.2
	}
	switch {
	case d.Carries(unit.StealthArmor):
		return plating{"stealth armor", 50_000, 16}
	case d.Carries(unit.HardenedArmor):
		return plating{"hardened armor", 15_000, 8}
	case d.Carries(unit.ReactiveArmor), d.Carries(unit.ReflectiveArmor):
		return plating{"special armor", 30_000, 16}
	case hasFiller(d, "Ferro-Fibrous"), d.Kind.IsVehicle() && ferro.explains(d.Armor()):
		return ferro
	default:
		return plating{"standard armor", 10_000, 16}
	}
}

// explains reports whether so many points fill whole half tons of this armor, and not of standard.
// A vehicle has no slots to show its armor by, so that is how it is told.
func (p plating) explains(points int) bool {
	const standardHalfTon = 8
	return points%standardHalfTon != 0 && int(p.tons(points)*p.pointsIn) == points
}

func (p plating) tons(points int) float64 { return HalfTons(float64(points) / p.pointsIn) }

func (b *Bill) addArmor(d *unit.Design) {
	p := platingOf(d)
	b.add(p.name, p.perTon*p.tons(d.Armor()))
}

// ArmorName says what a 'Mech or vehicle is plated with: "ferro-fibrous armor".
func ArmorName(d *unit.Design) string { return platingOf(d).name }

// ArmorPoint is the price of one point of the design's armor.
func ArmorPoint(d *unit.Design) rules.CBills {
	if d.Kind == unit.BattleArmor {
		return Round(suitArmorPoint(d))
	}
	p := platingOf(d)
	return Round(p.perTon / p.pointsIn)
}

func hasFiller(d *unit.Design, name string) bool {
	filler := unit.Slot{Kind: unit.SlotInert, Name: name}
	return slices.ContainsFunc(d.Sections, func(s unit.Section) bool { return slices.Contains(s.Slots, filler) })
}
