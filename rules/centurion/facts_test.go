package centurion_test

import (
	"encoding/json"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

func TestEveryReportReadsTheSameOnceStored(t *testing.T) {
	names := rules.Names{Facts: rules.NewCatalogue(slices.Concat(centurion.Facts(), battle.Facts(), battle.OrderFacts(&centurion.Game{}))...)}
	for seed := range uint64(3) {
		newMelee(t, seed).play(40, func(turn.Order) {}, func(r *battle.Report) {
			for _, event := range r.Log {
				var read rules.Event
				if err := json.Unmarshal([]byte(stored(event)), &read); err != nil {
					t.Fatal(err)
				}
				if before, after := event.Words(names).String(), read.Words(names).String(); before != after {
					t.Errorf("%q reads back as %q", before, after)
				}
			}
		})
	}
}

func TestALapsedOrderSaysWhy(t *testing.T) {
	tb := newTable(t, units{tank("", "")}, units{tank("", "")})
	tb.until(centurion.Plotting)
	tb.give("A1", plot(5))
	tb.hit("A1", "helm 9", rolls(1), "locked")
	r := rules.BuiltIn(tb.b.Close(turn.ByGamemaster, moment()))
	i := slices.IndexFunc(r.Lines, func(e rules.Event) bool { return e.Fact.Kind() == centurion.Lapsed{}.Kind() })
	if i < 0 || r.Lines[i].Audience != tb.b.Audience(regiment.Attacker) {
		t.Fatalf("no order lapses for Red alone: %v", r.Lines)
	}
	tb.holds(r.Lines[i].Words(rules.Names{}).String(), []string{"“A1: velocity 5” lapses. A1 cannot change its velocity: its helm is locked."})
}
