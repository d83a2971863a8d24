package character

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules/dice"
)

// Die is one die with the faces that it added by exploding.
type Die []int

func sum(all []Die) int { return dice.Roll{Faces: slices.Concat(all...)}.Total() }

// String writes "7" or "(10+4)".
func (d Die) String() string {
	faces := make([]string, len(d))
	for i, face := range d {
		faces[i] = strconv.Itoa(face)
	}
	if len(d) == 1 {
		return faces[0]
	}
	return "(" + strings.Join(faces, "+") + ")"
}

// explode rolls each die again for as long as it shows its top face.
func explode(faces []int, sides int, purpose string, roller dice.Roller) []Die {
	all := make([]Die, len(faces))
	for i, face := range faces {
		all[i] = Die{face}
		for face == sides {
			face = roller.Roll(1, sides, purpose+", exploding").Total()
			all[i] = append(all[i], face)
		}
	}
	return all
}

// Result is a check that has been rolled.
type Result struct {
	Check
	Kept    []Die `json:"kept"`
	Dropped []int `json:"dropped,omitempty"`
}

// roll throws the dice. Two are kept first, and only those explode.
func (c Check) roll(roller dice.Roller) Result {
	kept := slices.Clone(roller.Roll(c.Dice, 10, c.Purpose).Faces)
	result := Result{Check: c}
	for len(kept) > 2 {
		worst := slices.Max(kept)
		if c.KeepHighest {
			worst = slices.Min(kept)
		}
		at := slices.Index(kept, worst)
		kept = slices.Delete(kept, at, at+1)
		result.Dropped = append(result.Dropped, worst)
	}
	result.Kept = explode(kept, 10, c.Purpose, roller)
	return result
}

// natural is the sum of the kept dice.
func (r Result) natural() int { return sum(r.Kept) }

// total is the dice and the modifiers.
func (r Result) total() int { return r.natural() + r.Modifiers.Total() }

// margin is how far the total is above or below what it needs.
func (r Result) margin() int { return r.total() - r.needs() }

// fumbled reports a natural 2, which fails whatever the total.
func (r Result) fumbled() bool { return r.natural() == 2 }

// succeeded reports whether the check passed.
func (r Result) succeeded() bool { return r.margin() >= 0 && !r.fumbled() }

// oppose compares two rolls by their margins, and gives the first one's lead. A
// natural 2 loses to any other roll by at least 1, and two of them tie.
func oppose(a, b Result) (lead int) {
	lead = a.margin() - b.margin()
	switch cmp.Compare(min(a.natural(), 3), min(b.natural(), 3)) {
	case -1:
		return min(lead, -1)
	case +1:
		return max(lead, 1)
	}
	if a.fumbled() {
		return 0
	}
	return lead
}

// Margin is how far the roll is above or below its target number, and whether it succeeded.
func (r Result) Margin() (margin int, succeeded bool) { return r.margin(), r.succeeded() }

// Score writes the total and what it needed: "14 against 9".
func (r Result) Score() string {
	if r.fumbled() {
		return "a natural 2"
	}
	return fmt.Sprintf("%d against %d", r.total(), r.needs())
}
