package hex

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"adjutant/rules"
)

func at(number string) Coord { return rules.BuiltIn(ParseCoord(number)) }

// sheet is a clear map sheet with the given hexes: "0505 1 woods:2".
func sheet(t testing.TB, hexes ...string) *Board {
	t.Helper()
	var text strings.Builder
	text.WriteString("size 16 17\n")
	for _, h := range hexes {
		text.WriteString("hex " + h + "\n")
	}
	b, _, err := ReadBoard([]byte(text.String() + "end"))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func anyHex(t *rapid.T, label string) Coord {
	return Coord{rapid.IntRange(1, 16).Draw(t, label+" column"), rapid.IntRange(1, 17).Draw(t, label+" row")}
}

func TestEvenColumnsSitLower(t *testing.T) {
	for from, want := range map[string]string{"0505": "0504 0604 0605 0506 0405 0404", "0605": "0604 0705 0706 0606 0506 0505"} {
		var got []string
		for f := range Facing(6) {
			got = append(got, at(from).Next(f).String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("around %s: %v, want %s", from, got, want)
		}
	}
}

func TestDistanceIsTheFewestSteps(t *testing.T) {
	b := sheet(t)
	for _, from := range []Coord{at("0101"), at("0809")} {
		for to, steps := range (&Mover{Board: b, Motive: Biped}).Marches([]Coord{from}) {
			if got := from.Distance(to); got != steps {
				t.Errorf("%s to %s: %d, want %d", from, to, got, steps)
			}
		}
	}
}

func TestArcs(t *testing.T) {
	for _, c := range []struct {
		to                    string
		bearing               Bearing
		firing, mech, vehicle Arc
	}{
		{"0901", 0, Front, Front, Front},
		{"1007", 30, Front, Front, Front},
		{"1307", 60, Front, Front, Right},
		{"1309", 90, Right, Front, Right},
		{"1311", 120, Right, Right, Right},
		{"1010", 150, Rear, Right, Right},
		{"0915", 180, Rear, Rear, Rear},
		{"0810", 210, Rear, Left, Left},
		{"0511", 240, Left, Left, Left},
		{"0509", 270, Left, Front, Left},
		{"0507", 300, Front, Front, Left},
	} {
		b := at("0909").Bearing(North, at(c.to))
		if b != c.bearing || b.FiringArc() != c.firing || b.MechSide() != c.mech || b.VehicleSide() != c.vehicle {
			t.Errorf("%s: %v %s %s %s, want %+v", c.to, b, b.FiringArc(), b.MechSide(), b.VehicleSide(), c)
		}
	}
	if got := at("0909").Bearing(SouthEast, at("0901")); got != 240 {
		t.Errorf("north, seen facing SE: %v, want 240", got)
	}
}

func TestALineIsAChainOfNeighboursAndTheSameBothWays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to := anyHex(t, "from"), anyHex(t, "to")
		var out, back []Coord
		from.line(to, 1, func(c Coord) { out = append(out, c) })
		to.line(from, -1, func(c Coord) { back = append(back, c) })
		slices.Reverse(back)
		if !slices.Equal(out, back) {
			t.Fatalf("out %v, back %v", out, back)
		}
		last := from
		for _, c := range append(out, to) {
			if from != to && last.Distance(c) != 1 {
				t.Fatalf("%v jumps from %s to %s", out, last, c)
			}
			last = c
		}
	})
}

func TestSight(t *testing.T) {
	for _, c := range []struct {
		name, from, to string
		hexes          []string
		low            bool // the target is a vehicle
		want           Sight
	}{
		{name: "open ground", from: "0501", to: "0509"},
		{name: "two light woods", from: "0501", to: "0509", hexes: []string{"0503 0 woods:1", "0505 0 woods:1"}, want: Sight{Between: 2}},
		{name: "light and heavy woods block", from: "0501", to: "0509", hexes: []string{"0503 0 woods:1", "0505 0 woods:2"}, want: Sight{Blocked: true, By: at("0505")}},
		{name: "the end hexes never block", from: "0501", to: "0509", hexes: []string{"0501 0 woods:2", "0505 0 woods:2", "0509 0 woods:2"}, want: Sight{Between: 2, Within: 2}},
		{name: "over woods from a hill", from: "0501", to: "0509", hexes: []string{"0501 1", "0505 0 woods:2"}},
		{name: "woods beside the lower target count", from: "0501", to: "0509", hexes: []string{"0501 3", "0508 0 woods:2"}, want: Sight{Between: 2}},
		{name: "a level 1 hill hides no 'Mech", from: "0501", to: "0509", hexes: []string{"0505 1"}},
		{name: "a level 2 hill does", from: "0501", to: "0509", hexes: []string{"0505 2"}, want: Sight{Blocked: true, By: at("0505")}},
		{name: "partial cover", from: "0501", to: "0509", hexes: []string{"0508 1"}, want: Sight{Cover: true}},
		{name: "cover from a field work", from: "0501", to: "0509", hexes: []string{"0508 0 building:2;bldg_elev:1"}, want: Sight{Cover: true}},
		{name: "no cover from above", from: "0501", to: "0509", hexes: []string{"0501 1", "0508 1"}},
		{name: "a tank hides behind it", from: "0501", to: "0509", low: true, hexes: []string{"0508 1"}, want: Sight{Blocked: true, By: at("0508")}},
		{name: "depth 1 water is cover", from: "0501", to: "0509", hexes: []string{"0509 0 water:1"}, want: Sight{Cover: true}},
		{name: "depth 2 water hides", from: "0501", to: "0509", hexes: []string{"0509 0 water:2"}, want: Sight{Blocked: true, By: at("0509")}},
		{name: "a hexside: woods above it", from: "0505", to: "0705", hexes: []string{"0604 0 woods:2", "0605 0 woods:1"}, want: Sight{Between: 2}},
		{name: "a hexside: a hill below it", from: "0505", to: "0705", hexes: []string{"0604 0 woods:2", "0605 2"}, want: Sight{Blocked: true, By: at("0605")}},
		{name: "smoke", from: "0501", to: "0509", hexes: []string{"0505 0 smoke:1"}, want: Sight{Between: 1}},
	} {
		b := sheet(t, c.hexes...)
		got := b.Sight(Figure{At: at(c.from), Base: Biped.Base(b, Position{At: at(c.from)}), Tall: true}, Figure{At: at(c.to), Base: Biped.Base(b, Position{At: at(c.to)}), Tall: !c.low})
		if got.Blocked {
			got = Sight{Blocked: true, By: got.By}
		}
		if got != c.want {
			t.Errorf("%s: %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestHalfHexesGoTheShorterWayRound(t *testing.T) {
	for _, c := range []struct {
		from, to string
		want     int
	}{{"0101", "0117", 16}, {"0101", "0901", 4}, {"0301", "0103", 3}, {"0109", "1609", 24}} {
		if got := sheet(t).HalfHexes(at(c.from), at(c.to)); got != c.want {
			t.Errorf("%s to %s: %d, want %d", c.from, c.to, got, c.want)
		}
	}
}
