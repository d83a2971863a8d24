package commands

import (
	"slices"

	"adjutant/rules"
)

// catalogue lists every kind of fact that a journal can hold.
func catalogue() rules.Catalogue {
	return rules.NewCatalogue(slices.Concat[[]rules.Fact]()...)
}
