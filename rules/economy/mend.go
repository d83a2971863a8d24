package economy

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/price"
)

const scrapPercent house.Figure = "scrap-percent"

// MendingCost is the price of all the work that a unit needs and has not ordered, with no spares and no employer.
// It is 0 for one that is beyond repair.
func MendingCost(u *force.Unit, figures house.Figures) rules.CBills {
	w := Workshop{Campaign: campaign.Campaign{Settings: campaign.Settings{House: figures}}, Force: &force.Force{}, Free: true}
	cost, _ := w.Estimate(u, AllWork).total()
	return cost
}

// Worth is a unit's price less the list price of mending it as it stands, and never less than scrap.
// Troops have no scrap value.
func Worth(u *force.Unit, figures house.Figures) rules.CBills {
	whole := price.Of(&u.Design)
	scrap := whole * rules.CBills(figures.Of(scrapPercent)) / 100
	if u.Design.Kind.IsTroops() {
		scrap = 0
	}
	if BeyondRepair(u) {
		return scrap
	}
	asItStands := *u
	asItStands.Repair = nil
	return max(scrap, whole-MendingCost(&asItStands, nil))
}

// MendWithin orders all the work that a sum can pay for. The caller takes the bill's total.
//
// Machines that can fight come first, with their armor and ammunition before their dearer parts.
// Wrecks follow, cheapest first, and each is mended whole or not at all.
func (w Workshop) MendWithin(units []*force.Unit, budget rules.CBills) Bill {
	ordered := map[*force.Unit]*Estimate{}
	left := max(0, budget)
	order := func(u *force.Unit, e Estimate) {
		cost, _ := e.total()
		if len(e.Charges) == 0 || cost > left {
			return
		}
		w.Order(u, e)
		left -= cost
		ordered[u] = cmp.Or(ordered[u], &Estimate{})
		ordered[u].absorb(e)
	}
	working := slices.DeleteFunc(slices.Clone(units), IsWreck)
	// Armor and reloads come round again for the locations that have been rebuilt.
	for _, work := range []Work{Armor, Reloads, Structure, Armor, Criticals, Reloads} {
		for _, u := range working {
			order(u, w.estimateWithin(u, work, left))
		}
	}
	wrecks := slices.DeleteFunc(slices.Clone(units), func(u *force.Unit) bool { return !IsWreck(u) })
	slices.SortStableFunc(wrecks, func(a, b *force.Unit) int {
		return cmp.Compare(MendingCost(a, w.Settings.House), MendingCost(b, w.Settings.House))
	})
	for _, u := range wrecks {
		order(u, w.Estimate(u, AllWork))
	}

	bill := Bill{Total: max(0, budget) - left}
	for _, u := range units {
		if e := ordered[u]; e != nil {
			bill.Units = append(bill.Units, u)
			bill.Estimates = append(bill.Estimates, *e)
		}
		bill.Left = append(bill.Left, w.leftOver(u)...)
	}
	return bill
}

// IsWreck is true of a unit that its damage keeps out of action.
func IsWreck(u *force.Unit) bool { return u.Damage.Destroyed(&u.Design) != "" }

// NeedsWork reports whether a unit has damage, or spent ammunition, that can be mended and has not been paid for.
func NeedsWork(u *force.Unit) bool { return !u.Damage.Fresh() && MendingCost(u, nil) > 0 }

// leftOver says what a unit still needs.
func (w Workshop) leftOver(u *force.Unit) []Unmended {
	rest := w.Estimate(u, AllWork)
	if len(rest.Charges) == 0 {
		return rest.Left
	}
	cost, _ := rest.total()
	return append(rest.Left, Unmended{Unit: u.Mention(), Obstacle: tooDear, Cost: cost})
}

// absorb adds another estimate's charges, so that they read as one order.
func (e *Estimate) absorb(other Estimate) {
	e.Covered += other.Covered
	for _, more := range other.Charges {
		i := slices.IndexFunc(e.Charges, func(c Charge) bool { return c.Work == more.Work })
		if i < 0 {
			i = len(e.Charges)
			e.Charges = append(e.Charges, Charge{Work: more.Work})
		}
		charge := &e.Charges[i]
		charge.Cost += more.Cost
		charge.Minutes += more.Minutes
		for _, part := range more.Parts {
			charge.addPart(part)
		}
	}
}

// addPart counts a part with any of the same kind and name.
func (f *Charge) addPart(part Part) {
	i := slices.IndexFunc(f.Parts, func(p Part) bool { return p.Kind == part.Kind && p.Name == part.Name && p.Kind != sparePart })
	if i < 0 {
		f.Parts = append(f.Parts, part)
		return
	}
	f.Parts[i].Count += part.Count
	f.Parts[i].Cost += part.Cost
}
