package tactics

import (
	"math"
	"slices"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Claim is a range that a player declares, in a battle with no map.
type Claim struct {
	From  turn.Tag `json:"from"`
	To    turn.Tag `json:"to"`
	Range float64  `json:"range"`
}

func (c Claim) samePair(other Claim) bool {
	return c.From == other.From && c.To == other.To || c.From == other.To && c.To == other.From
}

// Claims are the ranges declared while nothing moves. The range from A to B is the range from B to A.
type Claims struct {
	Made []Claim
	// Slack is how far two claims may differ and both be true, as when figures of one squad stand apart.
	Slack float64
}

// Check refuses a new claim that contradicts one made. It is for the claims that the player may know: those of their own side.
func (c Claims) Check(claim Claim) error {
	for _, made := range c.Made {
		if made.samePair(claim) && math.Abs(made.Range-claim.Range) > c.Slack {
			return rules.Refuse("Another order has the range from %s to %s as %g, not %g. Give the same range, or cancel that order first.",
				made.From, made.To, made.Range, claim.Range)
		}
	}
	return nil
}

// Settled gives the range that counts for a claim: its own, or the longest declared for that pair if they contradict each other.
func (c Claims) Settled(claim Claim) float64 {
	if dispute, found := c.dispute(claim); found {
		return dispute.Long.Range
	}
	return claim.Range
}

// Disputes lists each pair of units whose claims contradict each other. Report them before any die is rolled.
func (c Claims) Disputes() (disputes []RangeDisputed) {
	for _, claim := range c.Made {
		listed := slices.ContainsFunc(disputes, func(d RangeDisputed) bool { return d.Long.samePair(claim) })
		if dispute, found := c.dispute(claim); found && !listed {
			disputes = append(disputes, dispute)
		}
	}
	return disputes
}

func (c Claims) dispute(claim Claim) (RangeDisputed, bool) {
	d := RangeDisputed{Short: claim, Long: claim}
	for _, made := range c.Made {
		switch {
		case !made.samePair(claim):
		case made.Range < d.Short.Range:
			d.Short = made
		case made.Range > d.Long.Range:
			d.Long = made
		}
	}
	return d, d.Long.Range-d.Short.Range > c.Slack
}

// RangeDisputed is two ranges declared for one pair of units.
type RangeDisputed struct {
	Short Claim `json:"short"`
	Long  Claim `json:"long"`
}

// Kind implements rules.Fact.
func (RangeDisputed) Kind() rules.FactKind { return "tactics.range-disputed" }

// Words implements rules.Fact.
func (f RangeDisputed) Words(rules.Names) words.Text {
	return words.Bold("The ranges disagree.").Plain(" %s declares %g to %s, and %s declares %g to %s. The longer counts for both.",
		f.Short.From, f.Short.Range, f.Short.To, f.Long.From, f.Long.Range, f.Long.To)
}

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact { return []rules.Fact{RangeDisputed{}} }
