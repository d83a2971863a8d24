package dice

import "math"

// Spread counts the results of one kind of throw, against what fair dice would give.
type Spread struct {
	Name string
	// Lowest is the result that Seen[0] counts.
	Lowest int
	Seen   []int
	// Chance is each result's odds with fair dice.
	Chance []float64
}

// Tally counts rolls: the totals of 2D6, and the faces of the dice that the games use.
type Tally struct {
	Totals  Spread
	faces   map[int]*Spread
	Entered int
}

// NewTally starts a count.
func NewTally() *Tally {
	t := &Tally{Totals: Spread{Name: "2D6 totals", Lowest: 2, Seen: make([]int, 11)}, faces: map[int]*Spread{}}
	for total := 2; total <= 12; total++ {
		t.Totals.Chance = append(t.Totals.Chance, float64(6-max(total-7, 7-total))/36)
	}
	for sides, name := range map[int]string{6: "D6 faces", 10: "D10 faces", 12: "D12 faces", 20: "D20 faces"} {
		s := &Spread{Name: name, Lowest: 1, Seen: make([]int, sides)}
		for range sides {
			s.Chance = append(s.Chance, 1/float64(sides))
		}
		t.faces[sides] = s
	}
	return t
}

// Add counts a roll. Dice that were entered by hand say nothing of luck, and are only numbered.
func (t *Tally) Add(r Roll) {
	if !r.Possible() {
		return
	}
	t.Entered += r.Entered
	if s := t.faces[r.Sides]; s != nil {
		for _, face := range r.Faces[r.Entered:] {
			s.Seen[face-1]++
		}
	}
	if r.Sides == 6 && len(r.Faces) == 2 && r.Entered == 0 {
		t.Totals.Seen[r.Total()-2]++
	}
}

// Spreads lists those that have counted anything.
func (t *Tally) Spreads() []Spread {
	var spreads []Spread
	for _, s := range []Spread{t.Totals, *t.faces[6], *t.faces[10], *t.faces[12], *t.faces[20]} {
		if s.Count() > 0 {
			spreads = append(spreads, s)
		}
	}
	return spreads
}

// Count is how many results were seen.
func (s Spread) Count() int {
	count := 0
	for _, n := range s.Seen {
		count += n
	}
	return count
}

// Means gives the average result that was seen, and that of fair dice.
func (s Spread) Means() (seen, fair float64) {
	for i, n := range s.Seen {
		seen += float64((s.Lowest+i)*n) / float64(s.Count())
		fair += float64(s.Lowest+i) * s.Chance[i]
	}
	return seen, fair
}

// Commonness is the share of runs of fair dice that would be at least this
// uneven, by Pearson's test. That needs each result to be expected five times.
func (s Spread) Commonness() (share float64, enough bool) {
	chiSquared := 0.0
	for i, n := range s.Seen {
		expected := s.Chance[i] * float64(s.Count())
		if expected < 5 {
			return 0, false
		}
		chiSquared += math.Pow(float64(n)-expected, 2) / expected
	}
	// Wilson and Hilferty: the cube root of chi squared is close to normal.
	freedom := float64(len(s.Seen) - 1)
	variance := 2 / (9 * freedom)
	return math.Erfc((math.Cbrt(chiSquared/freedom)-1+variance)/math.Sqrt(2*variance)) / 2, true
}
