package battle

import "adjutant/rules"

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{Heading{}, Rolled{}, Missed{}, Ordered{}}
}
