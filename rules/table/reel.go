package table

import "slices"

// Reel keeps the table as everyone saw it after each turn, for the replay.
type Reel []Still

// Still is one turn of a Reel.
type Still struct {
	Turn   int     `json:"turn"`
	Stands []Stand `json:"stands"`
}

// Stand is a unit in a Still.
type Stand struct {
	Unit    string  `json:"unit"`
	At      Point   `json:"at"`
	Heading Heading `json:"heading,omitempty"`
	// Figures are those of a squad that are in play.
	Figures []Point `json:"figures,omitempty"`
	// Hurt is the percentage that it has lost.
	Hurt    int  `json:"hurt,omitempty"`
	Wrecked bool `json:"wrecked,omitempty"`
}

// With gives a copy that ends with a still, in place of any earlier one of that turn. Views can so share a reel.
func (r Reel) With(s Still) Reel {
	earlier := slices.DeleteFunc(slices.Clone(r), func(old Still) bool { return old.Turn >= s.Turn })
	return append(earlier, s)
}
