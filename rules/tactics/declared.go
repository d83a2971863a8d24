package tactics

import (
	"math"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/words"
)

func samePair(a, b battle.Claim) bool {
	return a.From == b.From && a.To == b.To || a.From == b.To && a.To == b.From
}

// Claims are the ranges declared while nothing moves. The range from A to B is the range from B to A.
type Claims struct {
	Made []battle.Claim
	// Slack is how far two claims may differ and both be true, as when figures of one squad stand apart.
	Slack float64
}

// Check refuses a new claim that contradicts one made. It is for the claims that the player may know: those of their own side.
func (c Claims) Check(claim battle.Claim) error {
	for _, made := range c.Made {
		if samePair(made, claim) && math.Abs(made.Range-claim.Range) > c.Slack {
			return rules.Refuse("Another order has the range from %s to %s as %g, not %g. Give the same range, or cancel that order first.",
				made.From, made.To, made.Range, claim.Range)
		}
	}
	return nil
}

// Settled gives the range that counts for a claim: its own, or the longest declared for that pair if they contradict each other.
func (c Claims) Settled(claim battle.Claim) float64 {
	if dispute, found := c.dispute(claim); found {
		return dispute.Long.Range
	}
	return claim.Range
}

// Disputes lists each pair of units whose claims contradict each other. Report them before any die is rolled.
func (c Claims) Disputes() (disputes []battle.Dispute) {
	for _, claim := range c.Made {
		listed := slices.ContainsFunc(disputes, func(d battle.Dispute) bool { return samePair(d.Long, claim) })
		if dispute, found := c.dispute(claim); found && !listed {
			disputes = append(disputes, dispute)
		}
	}
	return disputes
}

func (c Claims) dispute(claim battle.Claim) (battle.Dispute, bool) {
	d := battle.Dispute{Short: claim, Long: claim}
	for _, made := range c.Made {
		switch {
		case !samePair(made, claim):
		case made.Range < d.Short.Range:
			d.Short = made
		case made.Range > d.Long.Range:
			d.Long = made
		}
	}
	return d, d.Long.Range-d.Short.Range > c.Slack
}

// RangeDisputed is a dispute that the players have not settled.
type RangeDisputed struct {
	battle.Dispute
}

// Kind implements rules.Fact.
func (RangeDisputed) Kind() rules.FactKind { return "tactics.range-disputed" }

// Words implements rules.Fact.
func (f RangeDisputed) Words(rules.Names) words.Text {
	return words.Bold("The ranges disagree.").Plain(" %s The longer counts for both.", f.Dispute)
}

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact { return []rules.Fact{RangeDisputed{}, SideDisputed{}} }
