package event

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// Held is what a secret event has awarded so far. Sheets and balances are public, so it stays off them until it is revealed.
type Held struct {
	Text     string         `json:"text"`
	Audience rules.Audience `json:"audience"`
	Since    campaign.Date  `json:"since"`
	Shares   []Share        `json:"shares"`
}

// Share is what is held for one character or force.
type Share struct {
	To    rules.SheetID `json:"to"`
	Award Award         `json:"award"`
}

// Event gives the event that the award is booked under.
func (h Held) Event() Event {
	return Event{Text: h.Text, Audience: h.Audience, Timing: Timing{First: h.Since}}
}

// For gives what is held for a character or a force.
func (h Held) For(id rules.SheetID) Award {
	if i := h.index(id); i >= 0 {
		return h.Shares[i].Award
	}
	return Award{}
}

// Add holds one more award for a character or a force.
func (h *Held) Add(id rules.SheetID, award Award) {
	i := h.index(id)
	if i < 0 {
		h.Shares = append(h.Shares, Share{To: id, Award: award})
		return
	}
	h.Shares[i].Award.XP += award.XP
	h.Shares[i].Award.CBills += award.CBills
}

func (h Held) index(id rules.SheetID) int {
	return slices.IndexFunc(h.Shares, func(share Share) bool { return share.To == id })
}
