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
	if err := lot.SuppliedTo(f); err != nil {
		return force.Requisition{}, err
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

// Wanted writes what a requisition is for.
func Wanted(r force.Requisition) string {
	item, _ := ItemNamed(r.Item)
	return item.Amount(r.Quantity)
}

// Prospect says how likely and how soon a requisition is.
func Prospect(r force.Requisition) string {
	ways := 0
	for throw := range 36 {
		if 2+throw/6+throw%6 >= r.Target {
			ways++
		}
	}
	return fmt.Sprintf("arrives on a 2D6 of %d+ (%d%%), rolled monthly from %s, at most %s", r.Target, (100*ways+18)/36, r.Due, rules.Count(r.Tries, "time"))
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
		squad := force.Unit{Name: design.Name(), Tons: design.Tons, Design: design, Pilot: force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}}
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

// Answer is what came of one month's roll for a requisition.
type Answer struct {
	News   string
	Refund rules.CBills
}

// RollFor makes a due requisition's roll. It arrives, waits for the next month, or is turned down.
func RollFor(f *force.Force, r force.Requisition, calendar campaign.Calendar, roller dice.Roller) Answer {
	roller = roller.For("requisition %d", r.Serial)
	roll := roller.D6(2, f.Name+"'s requisition for "+Wanted(r))
	rolled := fmt.Sprintf("rolled %d, needed %d+", roll, r.Target)
	switch {
	case roll >= r.Target:
		if Deliver(f, r, roller) == nil {
			return Answer{News: fmt.Sprintf("Arrived: %s (%s)", Wanted(r), rolled)}
		}
		rolled = "the force is full"
	case r.Tries > 1:
		waiting := &f.Requisitions[slices.Index(f.Requisitions, r)]
		waiting.Tries, waiting.Due = r.Tries-1, calendar.In(1)
		return Answer{News: fmt.Sprintf("Delayed: %s (%s)", Wanted(r), rolled)}
	}
	Withdraw(f, r)
	return Answer{News: fmt.Sprintf("Turned down and refunded: %s (%s)", Wanted(r), rolled), Refund: r.Cost}
}

// Load fills up to so many of a unit's bins from the force's stores, and says what each now holds.
// A bin holds one munition, so any other goes to the stores.
func Load(f *force.Force, u *force.Unit, item Item, count int) ([]string, error) {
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
	var done []string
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
		line := fmt.Sprintf("The %s bin in the %s now holds %s.", item.Weapon.Name, d.Place(d.Bins[bin].Location), rules.Count(now.Rounds, now.Munition.String()+" round"))
		if was.Rounds > 0 && was.Munition != now.Munition {
			line += fmt.Sprintf(" To the stores: %s.", rules.Count(was.Rounds, was.Munition.String()+" round"))
		}
		done = append(done, line)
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
		if fitting = true; g.BinWorks(d, i) && g.Ammo(d, i) != full {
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
