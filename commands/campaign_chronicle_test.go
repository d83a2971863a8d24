package commands_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnOldCampaignsChronicleIsBounded(t *testing.T) {
	t.Parallel()
	tb := newTable(t, 1)
	tb.play("/campaign start name:Long", "/force roll size:company name:Red", "/force roll size:company name:Blue",
		"/ledger add account:Red amount:1000000 reason:Advance")
	for n := range 8 {
		tb.play(fmt.Sprintf("/character create name:Pilot%d player:@p%d", n, n),
			fmt.Sprintf(`/campaign event text:"%d %s" every:1`, n, strings.Repeat("<", 100)))
	}
	for year := 3062; year < 3112; year++ {
		tb.play(fmt.Sprintf("/battle start attacker:Red defender:Blue pace:sides map:deep-woods name:Of%d", year), "/battle next",
			"/battle end confirm:true", "/campaign advance months:12")
	}
	page := tb.attachedTo(tb.try("/campaign chronicle"))
	if len(page) > 10<<20 || !strings.Contains(page, "<h3>Of3111</h3>") || !strings.Contains(page, "no room for all that came before") {
		t.Errorf("a page of %d bytes must fit Discord, have the last battle, and say that the start is left out", len(page))
	}
	if early := tb.attachedTo(tb.try("/campaign chronicle until:3063")); !strings.Contains(early, "<h3>Of3062</h3>") || strings.Contains(early, "no room") {
		t.Error("until: does not reach the first battle")
	}
}
