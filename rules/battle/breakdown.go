package battle

import (
	"fmt"

	"adjutant/rules/regiment"
)

// Breakdown is a critical hit that a unit suffered before the battle. The zero value is none.
type Breakdown struct {
	Part regiment.Part `json:"part,omitempty"`
	// Location names where it fell, and Slot counts from 1. Both are zero for a unit with no record sheet.
	Location string `json:"location,omitempty"`
	Slot     int    `json:"slot,omitempty"`
	// Harmless marks a unit that had no such part to break.
	Harmless bool `json:"harmless,omitempty"`
	// Verbatim is a breakdown of sheet format 1, which stored only its words.
	Verbatim string `json:"verbatim,omitempty"`
}

func (b Breakdown) String() string {
	switch {
	case b.Part == "":
		return b.Verbatim
	case b.Harmless:
		return fmt.Sprintf("no effect, since it has no working %s", b.Part)
	case b.Slot == 0:
		return fmt.Sprintf("critical hit to the %s", b.Part)
	}
	return fmt.Sprintf("critical hit to the %s (%s, slot %d)", b.Part, b.Location, b.Slot)
}

// UnmarshalJSON also reads sheet format 1.
func (b *Breakdown) UnmarshalJSON(data []byte) error {
	type fields Breakdown
	return readFieldsOrWords(data, (*fields)(b), &b.Verbatim)
}
