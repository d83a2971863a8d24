package dicetest

// Share says how much of a long seeded test to run: the quick figure as a rule,
// and the full one under `go test -tags soak`.
func Share(quick, full int) int {
	if Soaking {
		return full
	}
	return quick
}
