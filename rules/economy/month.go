package economy

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/force"
)

// NeedsMending reports whether the month has repairs to finish among some units, or pilots to heal.
func NeedsMending(units []*force.Unit, today campaign.Date) bool {
	return slices.ContainsFunc(units, func(u *force.Unit) bool { return repairDue(u, today) || u.Recovering() })
}

func repairDue(u *force.Unit, today campaign.Date) bool {
	return u.Repair != nil && !today.Before(u.Repair.Ready)
}

// FinishRepairs does the work that is due on some of a force's units, and reports whether there was any.
func FinishRepairs(f *force.Force, units []*force.Unit, today campaign.Date) (RepairsFinished, bool) {
	var finished RepairsFinished
	for _, u := range units {
		if repairDue(u, today) {
			wasWreck := IsWreck(u)
			Finish(f, u)
			if wasWreck && !IsWreck(u) && u.Player == "" && u.Pilot.Character == 0 {
				u.Player = Borrower(f, &u.Design, "")
			}
			finished.Units = append(finished.Units, u.Tag)
		}
	}
	return finished, len(finished.Units) > 0
}

// DueRequisitions lists those that are rolled for this month.
func DueRequisitions(f *force.Force, today campaign.Date) []force.Requisition {
	return slices.DeleteFunc(slices.Clone(f.Requisitions), func(r force.Requisition) bool { return today.Before(r.Due) })
}

// SupplyDice are one month's. They have one roll for each item, so ordering a thing twice, or for another force, is no second chance.
type SupplyDice struct {
	roller dice.Roller
	rolled map[force.ItemName]int
}

// NewSupplyDice takes a roller that is labelled by the month.
func NewSupplyDice(roller dice.Roller) SupplyDice {
	return SupplyDice{roller: roller, rolled: map[force.ItemName]int{}}
}

// RollFor makes a due requisition's roll. It arrives, waits for the next month, or
// is turned down. Then the fact is a Booking, whose refund the caller posts.
func RollFor(id rules.SheetID, f *force.Force, r force.Requisition, calendar campaign.Calendar, supply SupplyDice) rules.Fact {
	roller := supply.roller.For("requisition %s", r.Item)
	roll := SupplyRoll{Goods: Wanted(r), Target: r.Target}
	if supply.rolled[r.Item] == 0 {
		supply.rolled[r.Item] = roller.D6(2, f.Name+"'s requisition for "+roll.Goods.String())
	}
	roll.Rolled = supply.rolled[r.Item]
	switch {
	case roll.succeeded():
		if err := Deliver(f, r, roller); err == nil {
			return RequisitionRolled{Roll: roll}
		}
	case r.Tries > 1:
		waiting := &f.Requisitions[slices.Index(f.Requisitions, r)]
		waiting.Tries--
		waiting.Due = calendar.In(1)
		return RequisitionRolled{Roll: roll}
	}
	Withdraw(f, r)
	return RequisitionTurnedDown{Account: rules.Ref{ID: id, Name: f.Name}, Amount: r.Cost, Roll: roll}
}
