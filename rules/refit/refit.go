// Package refit rebuilds a machine to another design, for money and time: a variant of its
// chassis, or its own with the Field Manual's new equipment fitted. Its prices and times are house rules.
package refit

import (
	"maps"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/price"
	"adjutant/rules/unit"
)

const (
	partHours house.Figure = "refit-hours"
	coreHours house.Figure = "refit-core-hours"
	wage      house.Figure = "refit-wage"
)

// Plan is a design that a machine can become.
type Plan struct {
	Design unit.Design
	// SpareTons is the weight that the design leaves unused.
	SpareTons float64
}

func (p Plan) applyTo(u *force.Unit) {
	u.Name, u.Design, u.SpareTons = p.Design.Name(), p.Design, p.SpareTons
}

// MayRefit refuses a unit that cannot be rebuilt now.
func MayRefit(u *force.Unit) error {
	switch {
	case u.Design.Kind.IsTroops():
		return rules.Refuse("%s is troops, and only machines are refitted.", u.Label())
	case u.Lent:
		return rules.Refuse("%s is only lent, and must go back as it is.", u.Label())
	case u.StandIn:
		return rules.Refuse("%s fights on a stand-in, so there is no telling what fits it. Wait for its own design.", u.Label())
	case economy.BeyondRepair(u):
		return rules.Refuse("%s is beyond repair, and so beyond a refit.", u.Label())
	case u.Refit != nil:
		return rules.Refuse("%s is becoming the %s already. Call that off first, or wait for it.", u.Label(), u.Refit.Design.Name())
	}
	return nil
}

// Variant plans another model of the machine's chassis, which must be in service by that year.
func Variant(u *force.Unit, variant unit.Design, year int) (Plan, error) {
	d := &u.Design
	sameFrame := variant.Chassis == d.Chassis && variant.Tons == d.Tons && variant.Kind == d.Kind && variant.Motive == d.Motive
	switch {
	case !sameFrame || variant.Omni != d.Omni || variant.Clan != d.Clan:
		return Plan{}, rules.Refuse("The %s is not built on the frame of %s. A refit keeps the chassis, the weight and the maker.",
			variant.Name(), u.Label())
	case variant.Name() == d.Name():
		return Plan{}, rules.Refuse("%s is the %s already.", u.Tag, d.Name())
	case variant.Year > year:
		return Plan{}, rules.Refuse("The %s is not built until %d.", variant.Name(), variant.Year)
	}
	return Plan{Design: variant}, nil
}

// Purchase is the new parts of one kind that a refit buys.
type Purchase struct {
	Name  string
	Count int
	Cost  rules.CBills
}

// Quote is what a plan costs.
type Quote struct {
	Bought []Purchase
	// Fitting is what the construction rules add to the price of parts for building them in, the spares included.
	Fitting rules.CBills
	Hours   int
	Labor   rules.CBills
	// Lacking are the parts that money cannot buy here, and that the stores do not hold.
	Lacking []economy.Goods
	// Work is what an order puts on the unit.
	Work force.Refit
}

// Price works out a plan's cost and date. What it pays for covers all that the machine gains in price, so no refit pays for itself.
func Price(w economy.Workshop, u *force.Unit, plan Plan) Quote {
	q := Quote{Work: force.Refit{Design: plan.Design, SpareTons: plan.SpareTons}}
	q.moveParts(w, &u.Design)
	figures := w.Settings.House
	was, will := price.Itemize(&u.Design), price.Itemize(&plan.Design)
	for _, item := range will.Items {
		added := addition(was.Find(item.Name), item)
		if added.Cost <= 0 {
			continue
		}
		q.Fitting += price.Round(added.Cost * (will.Factor - 1))
		if added.Core {
			q.Hours += figures.Of(coreHours)
		} else {
			q.Hours += added.Count * figures.Of(partHours)
		}
		q.buy(added)
	}
	for _, item := range was.Items {
		if !item.Core {
			q.Hours += max(0, item.Count-will.Find(item.Name).Count) * figures.Of(partHours)
		}
	}
	q.Hours = max(q.Hours, figures.Of(partHours))
	q.Labor = rules.CBills(q.Hours) * rules.CBills(figures.Of(wage))
	q.Work.Cost += q.Fitting + q.Labor
	q.Work.Ready = w.Calendar.In(max(1, w.MonthsFor(60*q.Hours)))
	return q
}

// addition is what must be added to one item to make another. A core part of
// another size is replaced whole, and so is a targeting computer that is too small.
func addition(was, will price.Item) price.Item {
	if will.Core && will.Cost != was.Cost || will.Name == string(Computer) && will.Cost > was.Cost {
		return will
	}
	will.Cost -= was.Cost
	will.Count = max(1, will.Count-was.Count)
	return will
}

// moveParts settles which parts come out of the stores, and which go into them.
func (q *Quote) moveParts(w economy.Workshop, from *unit.Design) {
	had, needs := economy.Parts(from, unit.Damage{}), economy.Parts(&q.Work.Design, unit.Damage{})
	// A computer is one piece, though the stores count its tons. One that is large enough stays, and a smaller one comes out whole.
	if computer := force.ItemName(Computer); needs[computer] > had[computer] {
		q.Work.Removed.Add(computer, had[computer])
		delete(had, computer)
	} else if needs[computer] > 0 {
		needs[computer] = had[computer]
	}
	for name, count := range had {
		q.Work.Removed.Add(name, count-needs[name])
	}
	for _, name := range slices.Sorted(maps.Keys(needs)) {
		wanted := needs[name] - had[name]
		if wanted <= 0 || w.Free {
			continue
		}
		stocked := min(wanted, w.Force.Stores[name])
		clanMade := strings.HasPrefix(string(name), "Clan ") && !from.Clan
		if stocked < wanted && (economy.Restricted(name) || clanMade) {
			q.Lacking = append(q.Lacking, economy.Goods{Item: name, Quantity: wanted - stocked})
			stocked = wanted
		}
		q.Work.Spares.Add(name, stocked)
	}
}

// buy pays for as much of an addition as the spares do not cover.
func (q *Quote) buy(added price.Item) {
	count := added.Count - q.Work.Spares[force.ItemName(added.Name)]
	if count > 0 {
		cost := price.Round(added.Cost * float64(count) / float64(added.Count))
		q.Bought = append(q.Bought, Purchase{Name: added.Name, Count: count, Cost: cost})
		q.Work.Cost += cost
	}
}

// Order puts the work in hand, and takes its spares. The caller takes the money.
func Order(account rules.Ref, w economy.Workshop, u *force.Unit, q Quote) (Ordered, error) {
	if len(q.Lacking) > 0 {
		return Ordered{}, rules.Refuse("The stores of %s lack %s. The Field Manual's equipment comes by %s, and the Clans' from wrecks.",
			w.Force.Name, rules.AllOf(q.LackingNames()), rules.OrderSupplies)
	}
	work := q.Work
	if w.Free {
		work.Cost = 0
	}
	for spare, count := range work.Spares {
		w.Force.Stores.Add(spare, -count)
	}
	u.Refit = &work
	return Ordered{Account: account, Unit: u.Mention(), Design: work.Design.Name(), Cost: work.Cost, Ready: work.Ready}, nil
}

// LackingNames words what the stores lack.
func (q Quote) LackingNames() (lacking []string) {
	for _, goods := range q.Lacking {
		lacking = append(lacking, goods.String())
	}
	return lacking
}

// Due reports whether a unit's refit has had its time.
func Due(u *force.Unit, today campaign.Date) bool {
	return u.Refit != nil && !today.Before(u.Refit.Ready)
}

// Whole reports whether a unit has no damage, whatever is in its bins. Only then can its design change.
func Whole(u *force.Unit) bool {
	damage := u.Damage
	damage.Bins = nil
	return damage.Fresh() && u.Repair == nil
}

// Finish gives a whole unit its new design. A bin that stays keeps its load. What comes out goes to the stores.
func Finish(f *force.Force, u *force.Unit) Finished {
	work, old := u.Refit, &u.Design
	var damage unit.Damage
	kept := map[int]bool{}
	for i, bin := range work.Design.Bins {
		for j, was := range old.Bins {
			if !kept[j] && was.Weapon == bin.Weapon && was.Munition == bin.Munition && was.Size == bin.Size {
				damage.SetAmmo(&work.Design, i, u.Damage.Ammo(old, j))
				kept[j] = true
				break
			}
		}
	}
	for j := range old.Bins {
		if !kept[j] {
			f.Stores.AddAll(economy.Rounds(u, j))
		}
	}
	f.Stores.AddAll(work.Removed)
	finished := Finished{Unit: u.Mention(), Design: work.Design.Name()}
	Plan{Design: work.Design, SpareTons: work.SpareTons}.applyTo(u)
	u.Damage, u.Refit = damage, nil
	return finished
}
