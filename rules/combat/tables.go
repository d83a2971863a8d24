package combat

import (
	"embed"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/unit"
)

//go:embed tables
var tableFiles embed.FS

func table[T any](name string) T {
	return rules.BuiltIn(datafile.Decode[T](rules.BuiltIn(tableFiles.ReadFile("tables/" + name))))
}

var clusterTable = sync.OnceValue(func() map[int][]int { return table[map[int][]int]("cluster.yaml") })

var locationTables = sync.OnceValue(func() map[Table]map[string][]unit.Location {
	return table[map[Table]map[string][]unit.Location]("locations.yaml")
})

var vehicleCriticals = sync.OnceValue(func() map[unit.Kind]map[unit.Location][]mishap {
	return table[map[unit.Kind]map[unit.Location][]mishap]("vehicle-criticals.yaml")
})

// ClusterHits reads the cluster hits table, keeping the roll within 2 to 12.
// A size that has no row is split over the rows that there are.
func ClusterHits(size, roll int) int {
	const longestRun = 30
	if size <= 1 {
		return size
	}
	if row, ok := clusterTable()[size]; ok {
		return row[min(max(roll, 2), 12)-2]
	}
	return ClusterHits(longestRun, roll) + ClusterHits(size-longestRun, roll)
}

// ways counts the throws of 2D6 that make a total.
func ways(total int) int { return 6 - max(total-7, 7-total) }

// Odds is the chance, from 0 to 1, that 2D6 reach a target number.
func Odds(number int) float64 {
	throws := 0
	for total := max(number, 2); total <= 12; total++ {
		throws += ways(total)
	}
	return float64(throws) / 36
}

func meanClusterHits(size, modifier int) float64 {
	if size <= 1 {
		return float64(size)
	}
	hits := 0
	for roll := 2; roll <= 12; roll++ {
		hits += ways(roll) * ClusterHits(size, roll+modifier)
	}
	return float64(hits) / 36
}

// reached counts the rising thresholds that a value has reached.
func reached(value int, thresholds ...int) int {
	for i, threshold := range thresholds {
		if value < threshold {
			return i
		}
	}
	return len(thresholds)
}

func divideUp(n, by int) int { return (n + by - 1) / by }

// Groups splits damage into groups of a size, the short one last. Size 0 keeps it whole.
func Groups(points, size int) []int {
	if size <= 0 {
		size = points
	}
	var groups []int
	for ; points > 0; points -= size {
		groups = append(groups, min(points, size))
	}
	return groups
}
