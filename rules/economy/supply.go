package economy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

const supplyTries house.Figure = "supply-tries"

const mostRequisitions = 25

// Rating is the regiment's. A force with none goes by the column that its first lance was rolled on, or else C.
func Rating(f *force.Force, r regiment.Regiment) regiment.Rating {
	var rolled regiment.Rating
	if len(f.Lances) > 0 {
		rolled = f.Lances[0].Rating
	}
	for _, rating := range []regiment.Rating{r.Rating, rolled} {
		if slices.Contains(regiment.Ratings(), rating) {
			return rating
		}
	}
	return regiment.RatingC
}

func ratedFigures(rating regiment.Rating) (target, months house.Figure) {
	letter := house.Figure(strings.ToLower(string(rating)))
	return "supply-target-" + letter, "supply-months-" + letter
}

// SupplyFigures lists the house figures that a requisition at that rating rests on.
func SupplyFigures(rating regiment.Rating) []house.Figure {
	target, months := ratedFigures(rating)
	return []house.Figure{target, months, supplyTries}
}

// Requisition puts in for a lot. The caller takes its cost.
func Requisition(f *force.Force, lot Lot, rating regiment.Rating, c campaign.Campaign) (force.Requisition, error) {
	if !lot.suppliedTo(f) {
		return force.Requisition{}, rules.Refuse(notSuppliedTo, lot.Name, f.Name, f.Faction)
	}
	if len(f.Requisitions) >= mostRequisitions {
		return force.Requisition{}, rules.Refuse("A force has at most %d requisitions out. Wait for one, or use %s.",
			mostRequisitions, rules.CancelSupplies)
	}
	target, months := ratedFigures(rating)
	figures := c.Settings.House
	r := force.Requisition{
		Item: lot.Name, Quantity: lot.Quantity, Cost: lot.Cost, Serial: 1,
		Target: figures.Of(target), Due: c.Calendar.In(figures.Of(months)), Tries: figures.Of(supplyTries),
	}
	if out := len(f.Requisitions); out > 0 {
		r.Serial = f.Requisitions[out-1].Serial + 1
	}
	f.Requisitions = append(f.Requisitions, r)
	return r, nil
}

// Withdraw takes a requisition off the force's list.
func Withdraw(f *force.Force, r force.Requisition) {
	f.Requisitions = slices.DeleteFunc(f.Requisitions, func(other force.Requisition) bool { return other.Serial == r.Serial })
}

// Goods are so many tons or pieces of an item.
type Goods struct {
	Item     force.ItemName `json:"item"`
	Quantity int            `json:"quantity"`
}

// Wanted gives what a requisition is for.
func Wanted(r force.Requisition) Goods { return Goods{Item: r.Item, Quantity: r.Quantity} }

// String reads "2 tons of AC/10 ammunition".
func (g Goods) String() string {
	item, _ := ItemNamed(g.Item)
	return item.amount(g.Quantity)
}

// Prospect says how likely and how soon a requisition is.
func Prospect(r force.Requisition) string {
	ways := 0
	for throw := range 36 {
		if 2+throw/6+throw%6 >= r.Target {
			ways++
		}
	}
	return fmt.Sprintf("arrives on a 2D6 of %d+ (%d%%), rolled monthly from %s, at most %s",
		r.Target, (100*ways+18)/36, r.Due, rules.Count(r.Tries, "time"))
}

// Deliver puts what a requisition is for in the stores or, if it is squads, in the force.
// A force with no room for them is refused, and left as it was.
func Deliver(f *force.Force, r force.Requisition, roller dice.Roller) error {
	switch item, _ := ItemNamed(r.Item); item.Kind {
	case Ammunition:
		f.Stores.Add(r.Item, r.Quantity*item.roundsPerTon())
	case Squad:
		if len(f.Units())+r.Quantity > force.MaxUnits {
			return rules.Refuse("A force holds at most %d units.", force.MaxUnits)
		}
		design := unit.Nearest(string(r.Item), unit.BattleArmor, 0)
		leader := force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}
		squad := force.Unit{Name: design.Name(), Tons: design.Tons, Design: design, Pilot: leader}
		for range r.Quantity {
			if _, err := f.Add(squad, ""); err != nil {
				return err
			}
		}
		f.NamePilots(roller)
	default:
		f.Stores.Add(r.Item, r.Quantity)
	}
	Withdraw(f, r)
	return nil
}

// Load fills up to so many of a unit's bins from the force's stores, and gives a BinLoaded for each.
// A bin holds one munition, so any other goes to the stores.
func Load(f *force.Force, u *force.Unit, item Item, count int) ([]rules.Fact, error) {
	if item.Kind != Ammunition {
		return nil, rules.Refuse("%s is not ammunition. %s fits a spare in place of one that was destroyed.", item.Name, rules.OrderRepair)
	}
	bins, err := binsFor(u, item)
	if err != nil {
		return nil, err
	}
	if f.Stores[item.Name] <= 0 {
		return nil, rules.Refuse("%s has no %s in its stores. Put in for some with %s.", f.Name, item.Name, rules.OrderSupplies)
	}
	d := &u.Design
	var done []rules.Fact
	for _, bin := range bins[:min(count, len(bins))] {
		if f.Stores[item.Name] == 0 {
			break
		}
		was := u.Damage.Ammo(d, bin)
		unloaded := ammunition(item.Weapon, was.Munition).Name
		f.Stores.Add(unloaded, was.Rounds)
		u.Damage.SetAmmo(d, bin, unit.Load{Munition: item.Munition, Rounds: f.Stores[item.Name]})
		now := u.Damage.Ammo(d, bin)
		f.Stores.Add(item.Name, -now.Rounds)
		loaded := BinLoaded{Weapon: item.Weapon.Name, Place: d.Place(d.Bins[bin].Location), Holds: now}
		if was.Munition != now.Munition {
			loaded.Unloaded = was
		}
		done = append(done, loaded)
	}
	return done, nil
}

// binsFor lists the working bins that could take more of an item: those that hold some already, then the emptiest.
func binsFor(u *force.Unit, item Item) ([]int, error) {
	d, g := &u.Design, u.Damage
	var bins []int
	fitting := false
	for i, b := range d.Bins {
		full := unit.Load{Munition: item.Munition, Rounds: item.Munition.Rounds(b.Size)}
		if b.Weapon != item.Weapon.Name || full.Rounds == 0 {
			continue
		}
		fitting = true
		if g.BinWorks(d, i) && g.Ammo(d, i) != full {
			bins = append(bins, i)
		}
	}
	switch {
	case !fitting:
		return nil, rules.Refuse("%s has no bin for %s ammunition. %s has its record sheet.", u.Label(), item.Weapon.Name, rules.ShowForce)
	case len(bins) == 0:
		return nil, rules.Refuse("Every %s bin of %s is full of that already, or is destroyed.", item.Weapon.Name, u.Label())
	}
	displaced := func(bin int) int {
		if load := g.Ammo(d, bin); load.Munition != item.Munition {
			return load.Rounds
		}
		return -1
	}
	slices.SortStableFunc(bins, func(a, b int) int { return cmp.Compare(displaced(a), displaced(b)) })
	return bins, nil
}
