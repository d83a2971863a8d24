package years_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"slices"

	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/market"
	"adjutant/rules/mission"
	"adjutant/store"
)

func (g *group) export() (x store.Export) {
	data, err := os.ReadFile(g.play("/campaign export").Files[0])
	must(g.t, err)
	if zip, notZipped := gzip.NewReader(bytes.NewReader(data)); notZipped == nil {
		data, err = io.ReadAll(zip)
		must(g.t, err)
	}
	must(g.t, json.Unmarshal(data, &x))
	return x
}

// audit fails the test unless the books balance, and the ledger holds just what the players were told of.
func (g *group) audit() (s standing) {
	x := g.export()
	must(g.t, x.CheckBooks())
	id, own := g.forceIn(x)
	var cash rules.CBills
	for _, line := range x.Ledger {
		if line.Book == store.CBills && line.Account == id {
			cash += rules.CBills(line.Amount)
		}
	}
	s.appraise(own, cash)
	g.readJournal(x.Journal, &s)
	if s.told != s.cash {
		g.t.Errorf("the ledger holds %s, and the journal tells of %s", s.cash, s.told)
	}
	return s
}

func (g *group) forceIn(x store.Export) (rules.SheetID, *force.Force) {
	for _, sheet := range x.Sheets {
		var f force.Force
		if sheet.Kind == "force" {
			must(g.t, json.Unmarshal(sheet.JSON, &f))
		}
		if f.Name == forceName {
			return sheet.ID, &f
		}
	}
	g.t.Fatal("the force is gone")
	return 0, nil
}

func (g *group) readJournal(journal []store.ExportedEntry, s *standing) {
	known := rules.NewCatalogue(slices.Concat(contract.Facts(), economy.Facts(), market.Facts(), mission.Facts())...)
	for _, entry := range journal {
		s.passTo(entry.Date)
		for _, event := range append(entry.Details, *entry.Headline) {
			if known[event.Fact.Kind()] != nil {
				s.count(rules.BuiltIn(known.Open(event.Fact)), entry.Date)
			}
		}
	}
}
