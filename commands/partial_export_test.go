package commands_test

import (
	"encoding/json"
	"fmt"
	"slices"

	"adjutant/commands/campaign"
	"adjutant/commands/game"
	"adjutant/store"
)

// checkPartialCopiesTravel holds that the export of a gamemaster who commands a side, and of the last player
// to give an order, each starts a campaign whose books balance, whose dice verify and which has its chronicle.
func (tb *table) checkPartialCopiesTravel() {
	tb.t.Helper()
	if refused(tb.try("/campaign export")) {
		return
	}
	own := tb.wholeExport()
	var askers []string
	if !own.Whole {
		askers = append(askers, "gm")
	}
	for _, entry := range slices.Backward(own.Journal) {
		i := slices.IndexFunc(own.People, func(p store.ExportedPerson) bool { return p.User == entry.Actor })
		if i >= 0 && own.People[i].Name != "gm" && !game.IsPseudonym(entry.Actor) {
			askers = append(askers, own.People[i].Name)
			break
		}
	}
	for _, asker := range askers {
		tb.upload("partial.json", tb.export(fmt.Sprintf("as %s: /campaign export", asker)))
		tb.play("as keeper in 998: /campaign import file:partial.json", "as keeper in 998: /campaign chronicle")
		data := tb.export("as keeper in 998: /campaign export")
		var x store.Export
		tb.must(json.Unmarshal(data, &x))
		tb.must(x.CheckBooks())
		if verdict, err := campaign.Verify(data, nil); err != nil || len(verdict.Faults) > 0 {
			tb.t.Errorf("the campaign from %s's export does not verify: %v %q", asker, err, verdict.Faults)
		}
		tb.play("as keeper in 998: /campaign delete", "as keeper in 998: !click Delete")
	}
}
