package game

import (
	"adjutant/rules"
)

// Facts lists an empty fact of each kind that this package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Imported{},
		Undid{},
	}
}
