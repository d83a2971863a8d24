package economy

import (
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
)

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

// next is the first month after this one in which the entry falls due.
func (r Recurring) next(month int) int {
	return r.Made + (r.posted(month)+1)*max(1, r.Every)
}

// Due reports whether the entry falls due as the calendar turns to that month.
func (r Recurring) Due(month int) bool { return r.next(month-1) == month && !r.Over(month-1) }

// left is how many times an entry with an end has yet to fall due after that month.
func (r Recurring) left(month int) int { return max(0, r.Times-r.posted(month)) }

// Over reports whether the entry has fallen due for the last time by that month.
func (r Recurring) Over(month int) bool { return r.Times > 0 && r.left(month) == 0 }

func (r Recurring) posted(month int) int { return max(0, month-r.Made) / max(1, r.Every) }

// Terms are what is still to come of a recurring entry, as of some month.
type Terms struct {
	Amount rules.CBills  `json:"amount"`
	For    string        `json:"for"`
	Every  int           `json:"every"`
	Next   campaign.Date `json:"next"`
	// Left is 0 for an entry with no end.
	Left int `json:"left,omitempty"`
}

// Terms gives what is to come of the entry after the calendar's present month.
func (r Recurring) Terms(calendar campaign.Calendar) Terms {
	next := calendar.Start.AddMonths(r.next(calendar.Months))
	return Terms{Amount: r.Amount, For: r.Reason, Every: r.Every, Next: next, Left: r.left(calendar.Months)}
}

// Line reads "+500 C-bills · Rent · every month, next in July 3062, 3 more times".
func (t Terms) Line() words.Text {
	interval := "month"
	if t.Every > 1 {
		interval = rules.Count(t.Every, "month")
	}
	line := words.Bold("%s", t.Amount.Signed()).Plain(" · %s · every %s, next in %s", t.For, interval, t.Next.Month())
	if t.Left > 0 {
		return line.Plain(", %s", rules.Count(t.Left, "more time"))
	}
	return line
}
