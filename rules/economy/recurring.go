package economy

import "adjutant/rules"

// Recurring is a gamemaster's ledger entry that the months repeat. Its months
// are counted as the calendar counts them, so posting it changes nothing here.
type Recurring struct {
	Account rules.SheetID `json:"account"`
	Amount  rules.CBills  `json:"amount"`
	Reason  string        `json:"reason"`
	// It falls due Every so many months after the month Made.
	Made  int `json:"made"`
	Every int `json:"every"`
	// Times is how often in all, or 0 for no end.
	Times    int            `json:"times,omitempty"`
	Audience rules.Audience `json:"audience,omitzero"`
}

// Next is the first month after this one in which the entry falls due.
func (r Recurring) Next(month int) int {
	return r.Made + (r.posted(month)+1)*max(1, r.Every)
}

// Due reports whether the entry falls due as the calendar turns to that month.
func (r Recurring) Due(month int) bool { return r.Next(month-1) == month && !r.Over(month-1) }

// Left is how many times an entry with an end has yet to fall due after that month.
func (r Recurring) Left(month int) int { return max(0, r.Times-r.posted(month)) }

// Over reports whether the entry has fallen due for the last time by that month.
func (r Recurring) Over(month int) bool { return r.Times > 0 && r.Left(month) == 0 }

func (r Recurring) posted(month int) int { return max(0, month-r.Made) / max(1, r.Every) }
