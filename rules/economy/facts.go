package economy

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Booking is a fact that goes with a line of a ledger. Its sum is what the account gains, and is negative for a payment.
type Booking interface {
	rules.Fact
	rules.Monetary
	// Reason is what the line says that it is for.
	Reason() string
}

func bookingWords(b Booking) words.Text { return words.Plain("%s · %s", b.Sum().Signed(), b.Reason()) }

// Facts lists an empty fact of each kind that this package reports.
func Facts() []rules.Fact {
	return []rules.Fact{
		Paid{}, Payday{}, UpkeepPaid{}, InDebt{}, Recurred{}, WoundsEased{}, PilotHealed{}, RepairsFinished{}, MendingWaits{},
		HitsEased{}, RequisitionDue{}, RequisitionRolled{}, RequisitionTurnedDown{},
		Charge{}, Unmended{}, UnitRepair{}, RepairsOrdered{}, RepairsCancelled{},
		Requisitioned{}, DeliveredAtOnce{}, RequisitionWithdrawn{}, AmmunitionLoaded{}, BinLoaded{}, Refitted{}, DesignsArrived{},
		Lent{}, LoanReturned{},
		Balance{}, Booked{}, Transferred{}, AccountClosed{}, RecurringSet{}, RecurringStopped{},
	}
}
