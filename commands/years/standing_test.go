package years_test

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/contract"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/market"
)

// standing is how the players' force has fared.
type standing struct {
	// worth is its cash, and what its own machines are worth as they stand. A loaner is none of its own.
	worth, cash rules.CBills
	// machines counts those of its own that can fight, or are being mended.
	machines int
	// told is the sum of the payments that have been reported, and lowest the least that it has been.
	told, lowest, earned, repairs              rules.CBills
	battles, victories, bought, salvaged, lent int
	// lastBattle is its month, from the campaign's start. longestLull is the most months that have passed without one.
	lastBattle, longestLull int
}

func (s *standing) appraise(own *force.Force, cash rules.CBills) {
	s.cash, s.worth = cash, cash
	for _, u := range own.Units() {
		if u.Lent {
			continue
		}
		s.worth += economy.Worth(u, nil)
		if !economy.IsWreck(u) || u.Repair != nil {
			s.machines++
		}
	}
}

func (s *standing) passTo(today campaign.Date) {
	s.longestLull = max(s.longestLull, today.MonthsSince(campaign.DefaultStart())-s.lastBattle)
}

func (s *standing) count(fact rules.Fact, today campaign.Date) {
	s.passTo(today)
	switch fact := fact.(type) {
	case economy.Paid:
		return // a character's pay is their own
	case contract.MissionFought:
		s.battles++
		s.lastBattle = today.MonthsSince(campaign.DefaultStart())
		if fact.Result == contract.Victory {
			s.victories++
		}
	case economy.RepairsOrdered:
		s.repairs += fact.Cost
	case economy.Lent:
		s.lent++
	case contract.Salvaged:
		s.salvaged++
	case market.Bought:
		s.bought++
	}
	if booking, ok := fact.(economy.Booking); ok {
		s.told += booking.Sum()
		s.lowest = min(s.lowest, s.told)
		s.earned += max(0, booking.Sum())
	}
}

// outcome is one campaign's.
type outcome struct {
	setting
	first, last standing
}

// growth is the worth at the end, in percent of that at the start.
func (o outcome) growth() int { return int(100 * o.last.worth / o.first.worth) }

func ruined(o outcome) bool  { return o.last.machines == 0 }
func tripled(o outcome) bool { return o.growth() >= 300 }

func where(all []outcome, keep func(outcome) bool) []outcome {
	return slices.DeleteFunc(slices.Clone(all), func(o outcome) bool { return !keep(o) })
}

// percentiles gives the least of a measure, its tenth percentile, its median, its ninetieth percentile and the most.
func percentiles(all []outcome, measure func(outcome) int) (five [5]int) {
	var values []int
	for _, o := range all {
		values = append(values, measure(o))
	}
	slices.Sort(values)
	for i, percentile := range []int{0, 10, 50, 90, 100} {
		if len(values) > 0 {
			five[i] = values[(len(values)-1)*percentile/100]
		}
	}
	return five
}

func spread(all []outcome) string {
	var text strings.Builder
	row := func(name string, some []outcome, measure func(outcome) int) {
		fmt.Fprintf(&text, "\n%-32s%7d", name, percentiles(some, measure))
	}
	fmt.Fprintf(&text, "of %d campaigns, %d end with no machine and %d triple their worth",
		len(all), len(where(all, ruined)), len(where(all, tripled)))
	row("worth at the start, thousands", all, func(o outcome) int { return int(o.first.worth / 1000) })
	row("worth at the end, percent", all, outcome.growth)
	row("  mercenaries", where(all, func(o outcome) bool { return o.regiment.Name == "" }), outcome.growth)
	row("  postings", where(all, func(o outcome) bool { return o.regiment.Name != "" }), outcome.growth)
	row("  one player", where(all, func(o outcome) bool { return len(o.players) == 1 }), outcome.growth)
	row("  five friends", where(all, func(o outcome) bool { return len(o.players) > 1 }), outcome.growth)
	row("cash at the end, thousands", all, func(o outcome) int { return int(o.last.cash / 1000) })
	row("income, thousands", all, func(o outcome) int { return int(o.last.earned / 1000) })
	row("repairs, thousands", all, func(o outcome) int { return int(o.last.repairs / 1000) })
	row("machines at the end", all, func(o outcome) int { return o.last.machines })
	row("machines bought", all, func(o outcome) int { return o.last.bought })
	row("wrecks salvaged", all, func(o outcome) int { return o.last.salvaged })
	row("machines lent", all, func(o outcome) int { return o.last.lent })
	row("battles", all, func(o outcome) int { return o.last.battles })
	row("victories, percent", all, func(o outcome) int { return 100 * o.last.victories / max(1, o.last.battles) })
	row("longest lull, months", all, func(o outcome) int { return o.last.longestLull })
	return text.String()
}
