package market

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
)

const bayPercent house.Figure = "bay-percent"

// Bay does the chores that nobody has seen to as a month turns, so that silence keeps no machine out of a fight.
// It leaves the wrecks alone, since those are a real choice. The caller books what it gives.
type Bay struct {
	// Campaign is as the new month finds it.
	campaign.Campaign
	Account rules.Ref
	Force   *force.Force
	// Home has the units that are in no battle.
	Home []*force.Unit
	// Balance falls with each chore.
	Balance rules.CBills
}

func (b *Bay) budget() rules.CBills {
	return Purse(b.Force, b.Balance, b.Settings.House) * rules.CBills(b.Settings.House.Of(bayPercent)) / 100
}

// Recruit signs a 4/5 pilot for each machine that has lost its own, and that works or is being mended.
func (b *Bay) Recruit(names dice.Roller) (hires []economy.Booking) {
	recruit := Applicant{Pilot: force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}}
	for _, u := range Seats(b.Home) {
		idle := u.Pilot.Hits >= force.FatalHits && (!economy.IsWreck(u) || u.Repair != nil)
		if !idle || max(1, recruit.Fee(b.Settings.House)) > b.budget() {
			continue
		}
		hired, _ := Hire(b.Account, u, recruit, b.Settings.House) // Seats has only those that take a pilot
		b.Force.NamePilots(names)
		hired.Pilot = u.Pilot
		b.Balance -= hired.Fee
		hires = append(hires, hired)
	}
	return hires
}

// Mend orders what the working machines need. The crews have had them since last month, so the work dates from then.
func (b *Bay) Mend() []economy.Booking {
	if b.budget() == 0 {
		return nil
	}
	workshop := economy.Workshop{Campaign: b.Campaign, Force: b.Force}
	workshop.Calendar.Months--
	bill := workshop.MendWithin(slices.DeleteFunc(slices.Clone(b.Home), economy.IsWreck), b.budget())
	if len(bill.Units) == 0 {
		return nil
	}
	b.Balance -= bill.Total
	return []economy.Booking{economy.RepairsOrdered{Account: b.Account, Cost: bill.Total, Units: force.Tags(bill.Units), Unasked: true}}
}
