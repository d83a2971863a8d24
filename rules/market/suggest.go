package market

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
)

// fullLance is how many machines of its own a force is advised to keep.
const fullLance = 4

// Purse is the part of a balance that is advised for spending. The rest is three months of upkeep.
func Purse(f *force.Force, balance rules.CBills, figures house.Figures) rules.CBills {
	const monthsKept = 3
	return max(0, balance+monthsKept*economy.Upkeep(0, f, figures).Amount)
}

// SuggestRepairs orders the work that the purse can pay for, but for the wrecks that are better sold. The caller takes the money.
func SuggestRepairs(w economy.Workshop, balance rules.CBills) economy.Bill {
	forSale := SuggestSales(w.Force)
	kept := slices.DeleteFunc(w.Force.Units(), func(u *force.Unit) bool { return slices.Contains(forSale, u) })
	return w.MendWithin(kept, Purse(w.Force, balance, w.Settings.House))
}

// SuggestSales lists the wrecks that a force has no use for: those beyond repair and, once a
// lance of its own can fight and nobody has a loaner, all that are not being mended.
func SuggestSales(f *force.Force) []*force.Unit {
	spare := !wantsMachine(f, func(u *force.Unit) bool { return !economy.IsWreck(u) })
	return slices.DeleteFunc(f.Units(), func(u *force.Unit) bool {
		unwanted := economy.BeyondRepair(u) || spare && economy.IsWreck(u)
		return !unwanted || MayPartWith(f, u, rules.Viewer{Gamemaster: true}) != nil || u.Issued
	})
}

// SuggestPurchase picks the strongest machine that the purse can pay for after the repairs, if the force is short of one.
// The stock is what the force is offered.
func SuggestPurchase(f *force.Force, stock Stock, balance rules.CBills, figures house.Figures) (best Machine, found bool) {
	if !wantsMachine(f, func(u *force.Unit) bool { return !economy.BeyondRepair(u) }) {
		return best, false
	}
	purse := Purse(f, balance, figures)
	for _, u := range f.Units() {
		purse -= economy.MendingCost(u, figures)
	}
	for _, m := range stock.Machines {
		if m.Price() <= purse && (!found || battlevalue.Of(&m.Design) > battlevalue.Of(&best.Design)) {
			best, found = m, true
		}
	}
	return best, found
}

// SuggestHire picks the best pilot that the purse can pay for, if a working machine has lost its own.
func SuggestHire(f *force.Force, stock Stock, balance rules.CBills, figures house.Figures) (best Applicant, seat *force.Unit) {
	seats := Seats(f.Units())
	if len(seats) == 0 || seats[0].Pilot.Hits < force.FatalHits || economy.IsWreck(seats[0]) {
		return best, nil
	}
	for _, a := range stock.Applicants {
		if a.Fee(figures) <= Purse(f, balance, figures) && (seat == nil || skillSum(a.Pilot) < skillSum(best.Pilot)) {
			best, seat = a, seats[0]
		}
	}
	return best, seat
}

// wantsMachine reports whether a force has less than a lance of the machines that count, or a borrower who has none of them.
func wantsMachine(f *force.Force, counts func(*force.Unit) bool) bool {
	own := slices.DeleteFunc(f.Units(), func(u *force.Unit) bool { return u.Lent || u.Design.Kind.IsTroops() || !counts(u) })
	stranded := func(loaner *force.Unit) bool {
		return loaner.Lent && loaner.Player != "" && !slices.ContainsFunc(own, func(u *force.Unit) bool { return u.Player == loaner.Player })
	}
	return len(own) < fullLance || slices.ContainsFunc(f.Units(), stranded)
}
