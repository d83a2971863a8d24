package centurion

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// Hit is damage on its way to a sheet. Points come off armor at once. The rest need a
// template or table that these rules do not print, and so wait for the gamemaster.
type Hit struct {
	Facing Facing `json:"facing,omitempty"`
	// AllRound strikes every facing but the bottom, less each one's shield if it is Shielded.
	AllRound bool   `json:"all-round,omitempty"`
	Shielded bool   `json:"shielded,omitempty"`
	Points   int    `json:"points,omitempty"`
	Template string `json:"template,omitempty"`
	// Through is damage that has passed the armor.
	Through int `json:"through,omitempty"`
	// Row and Roll are where to read the infantry damage table.
	Row  string `json:"row,omitempty"`
	Roll string `json:"roll,omitempty"`
}

func (h Hit) String() string {
	place := either(h.AllRound, "every facing but the bottom", "the "+string(h.Facing))
	switch {
	case h.Row != "":
		return fmt.Sprintf("infantry damage roll %s on row %s", h.Roll, h.Row)
	case h.Through > 0:
		return fmt.Sprintf("%d damage through the armor%s", h.Through, only(h.Facing != "", " of "+place))
	case h.Points > 0:
		return fmt.Sprintf("%d damage to %s%s", h.Points, place, only(h.Shielded, ", less shields"))
	}
	return fmt.Sprintf("the %s template on %s", h.Template, place)
}

func iwf(n int) string { return fmt.Sprintf("IWF %d", n) }

func woundRoll(row string, modifiers rules.Modifiers, roll dice.Roller) Hit {
	face := d10(roll, "infantry damage")
	return Hit{Row: row, Roll: fmt.Sprint(face+modifiers.Total()) + only(len(modifiers) > 0, fmt.Sprintf(" (rolled %d, %s)", face, modifiers))}
}

// tally lists hits, with a count for those that are alike.
func tally(hits []Hit) []string {
	var kinds []Hit
	counts := map[Hit]int{}
	for _, h := range hits {
		if counts[h]++; counts[h] == 1 {
			kinds = append(kinds, h)
		}
	}
	texts := make([]string, len(kinds))
	for i, h := range kinds {
		texts[i] = h.String() + only(counts[h] > 1, fmt.Sprintf(", %d times", counts[h]))
	}
	return texts
}

// tell lists hits that no sheet takes, and names what the rules lack to finish them.
func (a *Account) tell(hits []Hit) {
	for _, text := range tally(hits) {
		a.say("Result: %s.", text)
	}
	if slices.ContainsFunc(hits, func(h Hit) bool { return h.Row != "" }) {
		a.say("These rules do not print the infantry damage table: read the losses from the game's own.")
	}
	if slices.ContainsFunc(hits, func(h Hit) bool { return h.Row == "" && h.Points == 0 }) {
		a.say("These rules do not print the damage templates: lay the game's own on the sheet.")
	}
}
