package years_test

import (
	"os"
	"path/filepath"
	"testing"

	"adjutant/bot/library"
	"adjutant/rules/campaign"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
	"adjutant/store"
)

const libraryFile = "../../../shared/samples/megamek/library-2025.tar.gz"

// readLibrary gives MegaMek's designs and tables, or nil unless they are wanted and lie beside the checkout.
func readLibrary(t *testing.T) *megamek.Library {
	if _, err := os.Stat(libraryFile); err != nil || !*published {
		return nil
	}
	found, err := library.Source(libraryFile).Read(t.Context(), func(library.Progress) {})
	must(t, err)
	return &found
}

// databaseOf gives a database file that has a library installed, or nil if there is none.
func databaseOf(t *testing.T, found *megamek.Library) []byte {
	if found == nil {
		return nil
	}
	path := filepath.Join(t.TempDir(), "library.db")
	db, err := store.Open(t.Context(), path)
	must(t, err)
	must(t, library.Install(t.Context(), db, *found, library.Parts{Designs: true, Tables: true}, func(int) {}))
	must(t, db.Close())
	file, err := os.ReadFile(path)
	must(t, err)
	return file
}

// depotsOf gives a maker of depots, since one cannot be shared between tests that run at once.
func depotsOf(found *megamek.Library) func() *force.Depot {
	tables := force.TablesWith()
	if found == nil {
		found = &megamek.Library{}
	} else {
		tables = tables.WithInstalled(found.Tables.ForYear(campaign.DefaultStart().Year()))
	}
	index := megamek.NewIndex(megamek.ListingsOf(found.Designs), found.Renames)
	designs := map[string]unit.Design{}
	for _, d := range found.Designs {
		designs[d.Name()] = d
	}
	return func() *force.Depot {
		return force.NewDepot(tables, func(name string) (unit.Design, bool, error) {
			listing, known := index.Exact(name)
			return designs[listing.Name()], known, nil
		})
	}
}
