package contract

import (
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/words"
)

// insured is true of a machine that the force had a stake in, and that a battle has left beyond repair.
// Loaners and the army's issue cost the force nothing, so nothing is owed for them.
func insured(came, now *force.Unit) bool {
	return economy.BeyondRepair(now) && !came.Lent && !came.Issued && !came.Design.Kind.IsTroops()
}

// LossPercent is how much of a destroyed machine's worth its employer makes good.
// With the scrap, it is less than a sale would bring, so that it does not pay to lose one.
func LossPercent(figures house.Figures) int { return figures.Of(lossPercent) }

func (c *Career) compensate(lost []force.Unit, figures house.Figures) (facts []rules.Fact) {
	for i := range lost {
		if amount := percentOf(economy.Worth(&lost[i], figures), LossPercent(figures)); amount > 0 {
			facts = append(facts, Compensated{Account: c.Force, Unit: lost[i].Mention(), Amount: amount})
		}
	}
	return facts
}

// Compensated is an employer's payment for a machine that is beyond repair.
type Compensated struct {
	Account rules.Ref     `json:"account"`
	Unit    force.Mention `json:"unit"`
	Amount  rules.CBills  `json:"amount"`
}

// Kind implements rules.Fact.
func (Compensated) Kind() rules.FactKind { return "contract.compensated" }

// Sum implements rules.Monetary.
func (f Compensated) Sum() rules.CBills { return f.Amount }

// Reason implements economy.Booking.
func (f Compensated) Reason() string { return "Compensation for " + f.Unit.String() }

// Words implements rules.Fact.
func (f Compensated) Words(rules.Names) words.Text {
	return words.Plain("%s is beyond repair, and the employer pays %s for it.", f.Unit, f.Amount)
}
