package combat

import (
	"fmt"
	"slices"

	"adjutant/rules"
)

// Clauses says what befell one unit, with a total in place of each effect that came more than once.
func Clauses(effects []Effect) []string {
	var totals []Effect
	for _, next := range effects {
		totals = addUp(totals, next)
	}
	clauses := make([]string, len(totals))
	for i, effect := range totals {
		clauses[i] = effect.Clause()
	}
	return Counted(clauses)
}

func addUp(totals []Effect, next Effect) []Effect {
	for i, earlier := range totals {
		if total, alike := sumOf(earlier, next); alike {
			totals[i] = total
			return totals
		}
	}
	return append(totals, next)
}

// sumOf gives the one effect that two of a kind come to.
func sumOf(earlier, later Effect) (total Effect, alike bool) {
	switch next := later.(type) {
	case HeatAdded:
		first, alike := earlier.(HeatAdded)
		next.Heat += first.Heat
		return next, alike
	case PilotHurt: // it states the total itself
		first, alike := earlier.(PilotHurt)
		return next, alike && first.Cause == next.Cause
	case MotiveDamaged:
		first, alike := earlier.(MotiveDamaged)
		return next, alike && first.Degree == next.Degree && next.Degree != minorMotive
	case SuitLost:
		if _, alike := earlier.(SuitLost); alike {
			return suitsLost{next, 2}, true
		}
		first, alike := earlier.(suitsLost)
		return suitsLost{next, first.count + 1}, alike
	}
	return nil, false
}

// suitsLost is the last of several suits that one attack killed. It is only ever worded, not stored.
type suitsLost struct {
	SuitLost
	count int
}

func (f suitsLost) Clause() string {
	return fmt.Sprintf("loses %s, and has %d left", rules.Count(f.count, "trooper"), f.Left)
}

// Counted gives each phrase once, with its count if it came more often: "heat sink ×2".
func Counted(phrases []string) (once []string) {
	counts := map[string]int{}
	for _, phrase := range phrases {
		counts[phrase]++
		if !slices.Contains(once, phrase) {
			once = append(once, phrase)
		}
	}
	for i, phrase := range once {
		if counts[phrase] > 1 {
			once[i] = fmt.Sprintf("%s ×%d", phrase, counts[phrase])
		}
	}
	return once
}
