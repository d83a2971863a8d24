package market

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/price"
)

// The house figures of the market.
const (
	salePercent  house.Figure = "sale-percent"
	wreckPercent house.Figure = "wreck-percent"
	HireFee      house.Figure = "hire-fee"
)

// Buy adds a machine to a force, with a new pilot who has no name yet. The caller takes the money.
// It goes to a player who has only a loaner, and to the buyer first.
func Buy(account rules.Ref, f *force.Force, m Machine, buyer rules.UserID) (Bought, error) {
	d := m.Design
	recruit := force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}
	bought := force.Unit{Name: d.Name(), Tons: d.Tons, Design: d, Pilot: recruit, Player: economy.Borrower(f, &d, buyer)}
	added, err := f.Add(bought, "")
	if err != nil {
		return Bought{}, err
	}
	return Bought{Account: account, Unit: added.Mention(), Cost: m.Price()}, nil
}

// Appraisal is how a unit's selling price is reached.
type Appraisal struct {
	// New is its list price, and Worth what its damage leaves of that.
	New, Worth rules.CBills
	// Figure is the house figure that gives the Percent of the worth which is paid.
	Figure  house.Figure
	Percent int
}

// Appraise values a unit as it stands.
func Appraise(u *force.Unit, figures house.Figures) Appraisal {
	a := Appraisal{New: price.Of(&u.Design), Worth: economy.Worth(u, figures), Figure: salePercent}
	if economy.IsWreck(u) {
		a.Figure = wreckPercent
	}
	a.Percent = figures.Of(a.Figure)
	return a
}

// Offered is what the market pays.
func (a Appraisal) Offered() rules.CBills { return a.Worth * rules.CBills(a.Percent) / 100 }

// MayPartWith refuses someone who may neither sell nor strip a unit.
func MayPartWith(f *force.Force, u *force.Unit, who rules.Viewer) error {
	switch {
	case u.Lent:
		return rules.Refuse("%s is only lent, so it cannot be sold or stripped. It goes back to the depot.", u.Label())
	case u.Design.Kind.IsTroops():
		return rules.Refuse("%s is troops, and only machines are sold or stripped.", u.Label())
	case !f.MaySpendOn(who, u) && !isCommonScrap(f, u, who):
		return rules.Refuse("%s is not your unit. Ask its player or a gamemaster.", u.Label())
	case !f.RunBy(who) && !economy.IsWreck(u) && (f.Owner != "" || f.Terms == nil):
		return rules.Refuse("%s can still fight, so only whoever runs %s can sell it.", u.Label(), f.Name)
	case !economy.IsWreck(u) && MaySell(u, who) != nil:
		return MaySell(u, who)
	case u.Repair != nil || u.Refit != nil:
		return rules.Refuse("%s has work paid for. Call that off first, which refunds it, or wait for it.", u.Label())
	}
	return nil
}

// MaySell refuses a player the price of a machine that cost nothing, whatever has become of it since.
func MaySell(u *force.Unit, who rules.Viewer) error {
	if u.Issued && !who.Gamemaster {
		return rules.Refuse("%s was issued for nothing, so it is the army's, and only a gamemaster can sell it. Its wreck can be stripped.",
			u.Label())
	}
	return nil
}

// isCommonScrap lets any player of a force with no owner clear a machine that is beyond repair, so that none waits for an absent one.
func isCommonScrap(f *force.Force, u *force.Unit, who rules.Viewer) bool {
	return f.Owner == "" && f.MaySpend(who) && economy.BeyondRepair(u)
}

// Sell takes a unit out of its force. The caller books the money.
func Sell(account rules.Ref, f *force.Force, u *force.Unit, figures house.Figures) Sold {
	sold := Sold{Account: account, Unit: u.Mention(), Wreck: economy.IsWreck(u), Amount: Appraise(u, figures).Offered()}
	f.Remove(u.Tag)
	return sold
}

// Strip breaks up a wreck, and puts all that still works in its force's stores.
func Strip(account rules.Ref, f *force.Force, u *force.Unit) (Stripped, error) {
	if !economy.IsWreck(u) {
		return Stripped{}, rules.Refuse("%s can still fight, and only a wreck is stripped.", u.Label())
	}
	stripped := Stripped{Force: account, Unit: u.Mention(), Parts: economy.Strip(u)}
	f.Stores.AddAll(stripped.Parts)
	f.Remove(u.Tag)
	return stripped, nil
}

// Fee is what signing the pilot costs. It doubles for each point of skill better than the usual, and halves for each worse.
func (a Applicant) Fee(figures house.Figures) rules.CBills {
	fee, better := rules.CBills(figures.Of(HireFee)), force.UsualGunnery+force.UsualPiloting-skillSum(a.Pilot)
	if better < 0 {
		return fee >> -better
	}
	return fee << better
}

func skillSum(p force.Pilot) int { return p.Gunnery + p.Piloting }

// Seats lists the units that can take a hired pilot, in the order in which they need one: the working
// machines before the wrecks, and among those the empty seats and then the worst pilots.
func Seats(units []*force.Unit) []*force.Unit {
	need := func(u *force.Unit) int {
		const dead, working = 100, 1000
		need := skillSum(u.Pilot)
		if u.Pilot.Hits >= force.FatalHits {
			need += dead
		}
		if !economy.IsWreck(u) {
			need += working
		}
		return need
	}
	seats := slices.DeleteFunc(slices.Clone(units), func(u *force.Unit) bool { return refuseSeat(u) != nil })
	slices.SortStableFunc(seats, func(a, b *force.Unit) int { return cmp.Compare(need(b), need(a)) })
	return seats
}

func refuseSeat(u *force.Unit) error {
	switch {
	case u.Pilot.Character != 0:
		return rules.Refuse("%s is a character, and keeps the seat in %s. Choose another unit.", u.Pilot.Name, u.Label())
	case u.Design.Kind.IsTroops():
		return rules.Refuse("%s is troops, and takes no pilot. Choose a machine.", u.Label())
	case u.Lent:
		return rules.Refuse("%s is only lent, and its pilot would go back with it. Choose another unit.", u.Label())
	case economy.BeyondRepair(u):
		return rules.Refuse("%s is beyond repair. Choose another unit.", u.Label())
	}
	return nil
}

// Hire seats a pilot in place of a unit's own, who leaves the force. The caller takes the fee.
func Hire(account rules.Ref, u *force.Unit, a Applicant, figures house.Figures) (Hired, error) {
	if err := refuseSeat(u); err != nil {
		return Hired{}, err
	}
	hired := Hired{Account: account, Unit: u.Mention(), Pilot: a.Pilot, Replaces: u.Pilot, Fee: a.Fee(figures)}
	u.Pilot = a.Pilot
	return hired, nil
}
