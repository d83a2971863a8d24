package dice

import (
	"fmt"
	"strconv"
	"strings"

	"adjutant/rules"
)

// Roller is what a rule rolls with. Copies share one tray.
type Roller struct {
	tray     *Tray
	label    string
	audience rules.Audience
}

// For narrows the label to what the dice decide, such as a unit and a weapon.
// Dice under one label do not depend on what was rolled under another, so
// redoing a month or a phase repeats the dice of whatever did not change.
func (r Roller) For(format string, args ...any) Roller {
	r.label += "/" + fmt.Sprintf(format, args...)
	return r
}

// SeenBy keeps the rolls to an audience. Secret rolls use the secret key.
func (r Roller) SeenBy(audience rules.Audience) Roller {
	r.audience = audience
	return r
}

// Label is what the dice are rolled under.
func (r Roller) Label() string { return r.label }

// Tray returns the tray that the rolls land in.
func (r Roller) Tray() *Tray { return r.tray }

// Roll throws dice for a purpose that a player would recognise in the log.
func (r Roller) Roll(count, sides int, purpose string) Roll {
	return r.tray.throw(Roll{Purpose: purpose, Sides: sides, Label: r.label, Audience: r.audience}, count)
}

// D6 throws six-sided dice and adds them up.
func (r Roller) D6(count int, purpose string) int { return r.Roll(count, 6, purpose).Total() }

// Pick chooses evenly among the items, of which there must be at least one.
func Pick[T any](r Roller, purpose string, items []T) T {
	if len(items) == 1 {
		return items[0]
	}
	return items[r.Roll(1, len(items), purpose).Total()-1]
}

// Roll is one throw, with all that is needed to recompute it from its key.
type Roll struct {
	Purpose string `json:"for"`
	Sides   int    `json:"sides"`
	Faces   []int  `json:"faces"`
	// Entered counts the first faces that were typed in, not rolled.
	Entered  int            `json:"entered,omitempty"`
	Label    string         `json:"label"`
	Counter  int            `json:"counter,omitempty"`
	Audience rules.Audience `json:"audience,omitzero"`
}

// Total adds up the faces.
func (r Roll) Total() int {
	total := 0
	for _, face := range r.Faces {
		total += face
	}
	return total
}

// String shows the faces and their total: "4+3 = 7", or "5" for one die.
func (r Roll) String() string {
	if len(r.Faces) == 1 {
		return strconv.Itoa(r.Faces[0])
	}
	faces := make([]string, len(r.Faces))
	for i, face := range r.Faces {
		faces[i] = strconv.Itoa(face)
	}
	return fmt.Sprintf("%s = %d", strings.Join(faces, "+"), r.Total())
}

// Describe gives the roll's line in a log: "lance type: 2D6 4+4 = 8".
func (r Roll) Describe() string {
	text := fmt.Sprintf("%s: %dD%d %s", r.Purpose, len(r.Faces), r.Sides, r)
	if r.Entered > 0 {
		text += " (entered, not rolled)"
	}
	return text
}
