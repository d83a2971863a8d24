package market

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/unit"
)

// fullLance is how many machines of its own a force is advised to keep.
const fullLance = 4

// Purse is the part of a balance that is advised for spending. The rest is three months of upkeep.
func Purse(f *force.Force, balance rules.CBills, figures house.Figures) rules.CBills {
	const monthsKept = 3
	return max(0, balance+monthsKept*economy.Upkeep(0, f, figures).Amount)
}

// SuggestSales lists the wrecks that a force has no use for: those beyond repair and, once a
// lance of its own can fight and nobody has a loaner, all that are not being mended.
func SuggestSales(f *force.Force) []*force.Unit {
	spare := !wantsMachine(f, func(u *force.Unit) bool { return !economy.IsWreck(u) })
	return slices.DeleteFunc(f.Units(), func(u *force.Unit) bool {
		unwanted := economy.BeyondRepair(u) || spare && economy.IsWreck(u)
		return !unwanted || MayPartWith(f, u, rules.Viewer{Gamemaster: true}) != nil
	})
}

// SuggestPurchase picks the strongest machine that is worth buying, of those that the purse can pay for after the repairs.
// The stock is what the force is offered.
func SuggestPurchase(f *force.Force, stock Stock, balance rules.CBills, figures house.Figures) (best Machine, found bool) {
	purse := Purse(f, balance, figures)
	for _, u := range f.Units() {
		purse -= economy.MendingCost(u, figures)
	}
	wanted := nextWant(f)
	for _, m := range stock.Machines {
		if m.Price() <= purse && wanted.metBy(&m.Design) && (!found || battlevalue.Of(&m.Design) > battlevalue.Of(&best.Design)) {
			best, found = m, true
		}
	}
	return best, found
}

// want is what a machine must be to be worth buying. Anything less is a reason to save up.
type want struct {
	vehicle bool
	least   battlevalue.Points
}

func (w want) metBy(d *unit.Design) bool {
	return d.Kind.IsVehicle() == w.vehicle && battlevalue.Of(d) >= w.least
}

// nextWant goes by the weakest of the machines that a force would field. A gap, or a loaner's place, takes one that is nearly
// as good. Otherwise it must be clearly better.
func nextWant(f *force.Force) want {
	const nearlyPercent, clearlyPercent = 75, 125
	machines := slices.DeleteFunc(f.Units(), func(u *force.Unit) bool { return u.Design.Kind.IsTroops() || economy.BeyondRepair(u) })
	if len(machines) == 0 {
		return want{}
	}
	slices.SortStableFunc(machines, func(a, b *force.Unit) int { return cmp.Compare(battlevalue.Of(&b.Design), battlevalue.Of(&a.Design)) })
	lineUp := machines[:min(len(machines), max(fullLance, len(f.Players())))]
	weakest, percent := &lineUp[len(lineUp)-1].Design, battlevalue.Points(clearlyPercent)
	if wantsMachine(f, func(u *force.Unit) bool { return !economy.BeyondRepair(u) }) {
		percent = nearlyPercent
	}
	return want{vehicle: weakest.Kind.IsVehicle(), least: battlevalue.Of(weakest) * percent / 100}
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
