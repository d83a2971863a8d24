package character

import (
	"slices"
	"sync"
)

// highestCounted is a throw beyond which the odds are too small to show.
const highestCounted = 80

// throws gives, for each number of dice of which the lowest two are kept, the chance of each sum.
var throws = sync.OnceValue(func() map[int][]float64 {
	return map[int][]float64{2: sumsOfLowestTwo(2), 3: sumsOfLowestTwo(3), 4: sumsOfLowestTwo(4)}
})

func sumsOfLowestTwo(count int) []float64 {
	ways := 1
	for range count {
		ways *= 10
	}
	sums := make([]float64, highestCounted+1)
	for way := range ways {
		faces := make([]int, count)
		for i, rest := 0, way; i < count; i, rest = i+1, rest/10 {
			faces[i] = rest%10 + 1
		}
		slices.Sort(faces)
		spread(sums, 0, 1/float64(ways), faces[:2])
	}
	return sums
}

// spread adds up some faces, following each 10 through all that it may explode into.
func spread(sums []float64, total int, chance float64, faces []int) {
	switch {
	case total > highestCounted:
	case len(faces) == 0:
		sums[total] += chance
	case faces[0] < 10:
		spread(sums, total+faces[0], chance, faces[1:])
	default:
		for next := 1; next <= 10; next++ {
			spread(sums, total+10, chance/10, append([]int{next}, faces[1:]...))
		}
	}
}

// Odds gives the chance that a skill check succeeds, and the mean margin of its successes.
func (c Check) Odds() (chance, margin float64) {
	least := c.needs() - c.Modifiers.Total()
	for sum, share := range throws()[c.Dice] {
		if sum >= least && sum > 2 {
			chance += share
			margin += share * float64(sum-least)
		}
	}
	if chance == 0 {
		return 0, 0
	}
	return chance, margin / chance
}
