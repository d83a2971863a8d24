package combat

import (
	"slices"
	"testing"
)

func TestRepeatedEffectsAreTotalled(t *testing.T) {
	got := Clauses([]Effect{
		HeatAdded{Heat: 2}, SuitLost{Left: 3}, HeatAdded{Heat: 2}, SuitLost{Left: 2}, SuitLost{Left: 1}, HeatAdded{Heat: 2},
		GearUsed{Use: flamesShed}, GearUsed{Use: flamesShed},
	})
	want := []string{"is set alight for 6 heat", "loses 3 troopers, and has 1 left", "is unharmed by the flames ×2"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
