// Package price gives what a design and each of its parts cost in C-bills, by the construction rules.
// A price is worked out from the design each time, and never stored.
package price

import (
	"math"
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// Item is all of one kind of part on a design.
type Item struct {
	Name  string
	Count int
	Cost  float64
	// Core marks what the unit is built around, such as its engine. It cannot be added to, only replaced.
	Core bool
}

// Bill is how a design's price is reached: the sum of its items, times the factor for building them into one unit.
type Bill struct {
	Items  []Item
	Factor float64
}

// Of is the price of a new unit, with its ammunition.
func Of(d *unit.Design) rules.CBills { return Itemize(d).Total() }

// Itemize lists a design's parts.
func Itemize(d *unit.Design) Bill {
	switch d.Kind {
	case unit.Mech:
		return mechBill(d)
	case unit.BattleArmor:
		return squadBill(d)
	case unit.Infantry:
		return platoonBill(d)
	default:
		return vehicleBill(d)
	}
}

// Total is the price.
func (b Bill) Total() rules.CBills {
	sum := 0.0
	for _, item := range b.Items {
		sum += item.Cost
	}
	return Round(sum * b.Factor)
}

// Find gives the item of that name, which has a count of 0 if the design has none.
func (b Bill) Find(name string) Item {
	if i := b.index(name); i >= 0 {
		return b.Items[i]
	}
	return Item{Name: name}
}

func (b Bill) index(name string) int {
	return slices.IndexFunc(b.Items, func(item Item) bool { return item.Name == name })
}

// add lists one more part, unless it costs nothing.
func (b *Bill) add(name string, cost float64) {
	if cost <= 0 {
		return
	}
	i := b.index(name)
	if i < 0 {
		i = len(b.Items)
		b.Items = append(b.Items, Item{Name: name})
	}
	b.Items[i].Count++
	b.Items[i].Cost += cost
}

func (b *Bill) addCore(name string, cost float64) {
	b.Items = append(b.Items, Item{Name: name, Count: 1, Cost: cost, Core: true})
}

// addLoad lists the weapons, equipment and ammunition.
func (b *Bill) addLoad(d *unit.Design) {
	for _, m := range d.Weapons {
		b.add(string(m.Name), float64(Mount(m)))
	}
	for _, g := range d.Gear {
		b.add(string(g.Name), float64(Gear(d, g)))
	}
	for _, bin := range d.Bins {
		if w := bin.Weapon.Weapon(); !bin.OneShot && w.Shots > 0 {
			b.add(string(w.Name)+" ammo", float64(Ammunition(w, bin.Munition))*float64(bin.Size)/float64(w.Shots))
		}
	}
}

// Round gives the nearest whole C-bill.
func Round(cost float64) rules.CBills { return rules.CBills(math.Round(cost)) }

// HalfTons rounds a weight up to a half ton. The hair keeps a tenth of 30 tons from becoming 3.5.
func HalfTons(tons float64) float64 {
	const hair = 1e-9
	return math.Ceil(2*tons-hair) / 2
}

func omniFactor(d *unit.Design) float64 {
	if d.Omni {
		return 1.25
	}
	return 1
}
