package commands

import (
	"fmt"
	"testing"
	"time"

	"adjutant/rules"
)

// BenchmarkEconomyMonth turns the months of campaigns with eight paid characters, three companies and nothing
// due. The kinds of campaign take turns, each in its own file, so that all meet the same moods of the machine.
func BenchmarkEconomyMonth(b *testing.B) {
	const campaigns = 100
	kinds := []string{"off", "on", "with-upkeep"}
	var benches []*bench
	for _, kind := range kinds {
		s := newBench(b)
		together(campaigns, func(i int) {
			s.give(i, "campaign start", "name", "Border")
			s.give(i, "campaign settings", "economy", fmt.Sprint(kind != "off"))
			for n := range 8 {
				s.give(i, "character create", "name", rules.Count(n, "Fox"), "regiment", "Davion Heavy Guards")
			}
			for _, name := range []string{"Anvil", "Hammer", "Tongs"} {
				s.give(i, "force roll", "size", "company", "name", name)
			}
			if kind == "with-upkeep" {
				s.give(i, "ledger add", "account", "Anvil", "amount", "90000000", "reason", "Chest")
			}
		})
		benches = append(benches, s)
	}
	took := make([]time.Duration, len(kinds))
	for b.Loop() {
		for i, s := range benches {
			s.ahead.Add(int64(time.Hour))
			began := time.Now()
			if err := s.RunDue(b.Context(), nil); err != nil {
				b.Fatal(err)
			}
			took[i] += time.Since(began)
		}
	}
	for i, kind := range kinds {
		b.ReportMetric(float64(took[i].Microseconds())/float64(b.N*campaigns), "µs/month-"+kind)
	}
}
