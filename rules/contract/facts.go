package contract

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that this package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Offered{}, Declined{}, Accepted{}, Paid{}, PayHeld{}, Amended{}, Ended{}, Foreseen{}, Silence{},
		Briefed{}, Awaited{}, CalledOff{}, PutOff{}, LineUpChanged{}, Sortied{}, MissionFought{}, Compensated{},
		EnemyBled{}, EnemyMended{}, Scouted{}, SpoilsWait{}, Salvaged{}, WrecksLeft{}, PrisonerJudged{}, CaptiveReturned{},
	}
}

// Offered is the offers that have come for a force.
type Offered struct {
	Force  rules.Ref `json:"force"`
	Offers []Offer   `json:"offers"`
}

// Kind implements rules.Fact.
func (Offered) Kind() rules.FactKind { return "contract.offered" }

// Words implements rules.Fact.
func (f Offered) Words(rules.Names) words.Text {
	var titles []string
	for _, o := range f.Offers {
		titles = append(titles, o.Title())
	}
	return words.Plain("Offers for %s: %s.", f.Force, rules.OneOf(titles))
}

// Declined is a force that wants no contract for now.
type Declined struct {
	Force rules.Ref `json:"force"`
}

// Kind implements rules.Fact.
func (Declined) Kind() rules.FactKind { return "contract.declined" }

// Words implements rules.Fact.
func (f Declined) Words(rules.Names) words.Text {
	return words.Plain("%s takes no offer. No more come until it asks.", f.Force)
}

// Accepted opens a contract.
type Accepted struct {
	Force rules.Ref `json:"force"`
	Offer Offer     `json:"offer"`
	// Silence is set if nobody chose, and the suggested offer was taken.
	Silence bool `json:"silence,omitempty"`
}

// Kind implements rules.Fact.
func (Accepted) Kind() rules.FactKind { return "contract.accepted" }

// Words implements rules.Fact.
func (f Accepted) Words(rules.Names) words.Text {
	return words.Plain("%s takes a %s: %s, against %s. %s.", f.Force, f.Offer.Noun(), f.Offer.Title(), f.Offer.Opponent(), f.Offer.Length())
}

// Paid is a month of a contract's pay.
type Paid struct {
	Account rules.Ref    `json:"account"`
	Amount  rules.CBills `json:"amount"`
	World   string       `json:"world"`
	Month   int          `json:"month"`
	Of      int          `json:"of"`
}

// Kind implements rules.Fact.
func (Paid) Kind() rules.FactKind { return "contract.paid" }

// Sum implements rules.Monetary.
func (f Paid) Sum() rules.CBills { return f.Amount }

// Reason implements economy.Booking.
func (f Paid) Reason() string {
	return fmt.Sprintf("Pay for month %d of %d on %s", f.Month, f.Of, f.World)
}

// Words implements rules.Fact.
func (f Paid) Words(rules.Names) words.Text {
	return words.Plain("%s · %s", f.Amount.Signed(), f.Reason())
}

// PayHeld is a month's pay that waits for the contract's first battle.
type PayHeld struct {
	Force  rules.Ref    `json:"force"`
	Amount rules.CBills `json:"amount"`
}

// Kind implements rules.Fact.
func (PayHeld) Kind() rules.FactKind { return "contract.pay-held" }

// Words implements rules.Fact.
func (f PayHeld) Words(rules.Names) words.Text {
	return words.Plain("The employer holds this month's %s until %s has fought its first battle.", f.Amount, f.Force)
}

// Amended is a gamemaster's change to a contract.
type Amended struct {
	Force     rules.Ref `json:"force"`
	Amendment Amendment `json:"amendment"`
}

// Kind implements rules.Fact.
func (Amended) Kind() rules.FactKind { return "contract.amended" }

// Words implements rules.Fact.
func (f Amended) Words(rules.Names) words.Text {
	return words.Plain("The gamemaster rules for %s: %s.", f.Force, rules.AllOf(f.Amendment.changes()))
}

// Ended closes a contract.
type Ended struct {
	Account   rules.Ref `json:"account"`
	Offer     Offer     `json:"offer"`
	Outcome   Outcome   `json:"outcome"`
	Victories int       `json:"victories,omitempty"`
	Draws     int       `json:"draws,omitempty"`
	Defeats   int       `json:"defeats,omitempty"`
	// Amount is the rest of the term's pay, after a rout.
	Amount rules.CBills `json:"amount,omitempty"`
	// Reputation is the force's now, and Was what it had been.
	Reputation int `json:"reputation"`
	Was        int `json:"was"`
}

// Kind implements rules.Fact.
func (Ended) Kind() rules.FactKind { return "contract.ended" }

// Sum implements rules.Monetary.
func (f Ended) Sum() rules.CBills { return f.Amount }

// Reason implements economy.Booking.
func (f Ended) Reason() string { return "The rest of the pay for " + f.Offer.World }

// Words implements rules.Fact.
func (f Ended) Words(rules.Names) words.Text {
	how := map[Outcome]string{
		Rout: "the enemy is routed", Won: "a success", Drawn: "honors are even", Lost: "a failure",
		Abandoned: f.Account.Name + " abandons it", Released: f.Account.Name + " is released, with no blame",
	}[f.Outcome]
	text := words.Bold("%s is over: %s.", f.Offer.Title(), how)
	if f.Victories+f.Draws+f.Defeats > 0 {
		text = text.Plain(" Won %d, drawn %d, lost %d.", f.Victories, f.Draws, f.Defeats)
	}
	if f.Amount > 0 {
		text = text.Plain(" The rest of the term is paid at once: %s.", f.Amount)
	}
	if f.Reputation == f.Was {
		return text.Plain(" Reputation stays at %d.", f.Reputation)
	}
	return text.Plain(" Reputation goes from %d to %d.", f.Was, f.Reputation)
}

// Foreseen is what a preview of a month says in place of rolling for offers or a mission.
type Foreseen struct {
	Mission bool `json:"mission,omitempty"`
}

// Kind implements rules.Fact.
func (Foreseen) Kind() rules.FactKind { return "contract.foreseen" }

// Words implements rules.Fact.
func (f Foreseen) Words(rules.Names) words.Text {
	if f.Mission {
		return words.Plain("The next mission would come.")
	}
	return words.Plain("Three offers would come.")
}

// Silence heads the choices that were made for a force because nobody made them.
type Silence struct {
	Force rules.Ref `json:"force"`
}

// Kind implements rules.Fact.
func (Silence) Kind() rules.FactKind { return "contract.silence" }

// Words implements rules.Fact.
func (f Silence) Words(rules.Names) words.Text {
	return words.Plain("Nobody chose for %s, so the suggestion stands.", f.Force)
}
