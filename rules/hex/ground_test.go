package hex

import (
	"strings"
	"testing"
)

func boardOf(t *testing.T, hexes string) *Board {
	t.Helper()
	return stored(t, sheet(t, strings.FieldsFunc(hexes, func(r rune) bool { return r == '|' })...))
}

// Every unit starts in 0909 facing north and weighs 50 tons, with 4 MP to walk, 6 to run and 4 to jump.
func TestMovesOverEveryGround(t *testing.T) {
	const (
		road    = "0909 0 road:1:9|0908 0 road:1:9|0907 0 road:1:9"
		low     = "0908 0 water:1;bridge:2:9;bridge_cf:60"
		high    = "0909 1|0908 0 water:1;bridge:2:9;bridge_elev:1;bridge_cf:60|0907 1"
		across  = "0909 0 water:1|0908 0 water:1;bridge:2:18;bridge_elev:1"
		terrace = "0908 0 building:3;bldg_elev:2|0907 0 building:3;bldg_elev:3"
	)
	for _, c := range []struct {
		motive             Motive
		hexes, order, want string
	}{
		{Biped, "0908 0 water:1", "run F1", "run 0908 N, 3 MP, 1 hexes, entering water -1."},
		{Biped, "0908 0 water:1", "run F2", "unless that one hex is its whole move"},
		{Biped, "0908 0 water:1", "run F1 R1", "unless that one hex is its whole move"},
		{Biped, "0908 0 water:1", "F3", "unless that one hex is its whole move"},
		{Biped, road, "run F2 L1 F1", "turning at speed on pavement -1."},
		{Biped, road, "run R1 F1", "turning at speed on pavement -1."},
		{Biped, "0908 0 road:1:18", "run F1 R1 F1", "turning at speed on pavement -1."},
		{Biped, road, "run F1 L1 R1 F1", "4 MP, 2 hexes."},
		{Biped, road, "walk F1 L1 F1", "3 MP, 2 hexes."},
		{Foot, road, "run F1 L1 F1", "2 MP, 2 hexes."},
		{Biped, "0909 0 pavement:1|1008 0 rubble:1", "run R1 F1", "turning at speed on pavement -1, entering rubble +0."},
		{Hover, "1007 0 building:4", "run F1 R1 F1", "takes 7 MP"},
		{Hover, "1007 0 building:1", "run F1 R1 F1", "turning at flank speed +0, entering a building +0."},
		{Biped, "0908 0 building:4", "F1", "5 MP, 1 hexes, entering a building +5."},
		{Biped, "0908 0 building:1;bldg_cf:5", "F1", "entering a building +0, too great a weight +0."},
		{Biped, "0909 0 building:1|0908 1", "F1", "above its floor"},
		{Tracked, "0909 1|0908 0 building:1;bldg_elev:2", "F1", "ground floor"},
		{Biped, "0909 1|0908 0 building:3;bldg_elev:3", "F1", "0908 N, 1 floor up, 4 MP"},

		{Biped, terrace, "FU2", "run 0907 N, 3 floors up, 5 MP, 2 hexes."},
		{Biped, terrace, "F1 roof", "walk 0908 N, 2 floors up, 3 MP, 1 hexes."},
		{Biped, terrace, "0908 roof", "walk 0908 N, 2 floors up, 3 MP, 1 hexes."},
		{Biped, terrace, "0908", "walk 0908 N, 4 MP, 1 hexes, entering a building +2."},
		{Biped, terrace, "jump 0907", "jump 0907 N, 3 floors up, 2 MP, 2 hexes."},
		{Biped, "0908 0 building:2;bldg_elev:5", "jump 0908", "higher than it can jump"},
		{Biped, "0908 0 building:2", "jump 0908", "too great a weight"},
		{Biped, "0908 3 building:2", "0908", "no way to 0908"},
		{Tracked, terrace, "FU1", "ground floor"},
		{Foot, terrace, "F1 U2 F1", "walk 0907 N, 2 floors up, 4 MP, 2 hexes."},
		{Foot, terrace, "0908 roof", "walk 0908 N, 2 floors up, 3 MP, 1 hexes."},
		{Foot, terrace, "F1 U3", "it is on the roof"},
		{Foot, terrace, "jump 0908", "jump 0908 N, 1 MP"},
		{Foot, terrace, "jump 0908 roof", "jump 0908 N, 2 floors up, 1 MP"},
		{Foot, "", "U1", "infantry in a building"},

		{Tracked, low, "F2", "walk 0907 N, 2 MP, 2 hexes."},
		{Biped, low, "run F2", "run 0907 N, 2 MP, 2 hexes."},
		{Biped, low, "FD1", "no room under the bridge"},
		{Tracked, "0908 0 water:1;bridge:2:18", "F1", "entered by its ends"},
		{Tracked, "0908 0 water:1;bridge:2:9;bridge_cf:40", "F1", "too great a weight"},
		{Tracked, "0908 0 water:1;bridge:2:9;bridge_cf:40", "run 0907 N", "That takes"},
		{Tracked, high, "F2", "walk 0907 N, 2 MP, 2 hexes."},
		{Biped, high, "F1 under", "walk 0908 N, underneath, 4 MP, 1 hexes, entering water -1."},
		{Hover, across, "F1", "walk 0908 N, underneath, 1 MP"},
		{Biped, across, "F1", "walk 0908 N, underneath, 2 MP"},

		{Biped, "0908 0 swamp:1", "F1", "2 MP, 1 hexes, soft ground +0."},
		{Tracked, "0908 0 swamp:1", "F1", "3 MP, 1 hexes, soft ground +0."},
		{Hover, "0908 0 swamp:1", "F1", "1 MP, 1 hexes."},
		{Tracked, "0909 0 road:3:9|0908 0 swamp:1;road:3:9", "F1", "1 MP, 1 hexes."},
		{Biped, "0908 0 mud:1", "F1", "2 MP, 1 hexes."},
		{Tracked, "0908 0 mud:1", "F1", "2 MP, 1 hexes, soft ground -1."},
		{Foot, "0908 0 mud:1", "F1", "2 MP, 1 hexes, soft ground +0."},
		{Biped, "0908 0 snow:1", "F1", "1 MP, 1 hexes."},
		{Wheeled, "0908 0 snow:1", "F1", "2 MP, 1 hexes."},
		{Biped, "0908 0 snow:2", "F1", "2 MP, 1 hexes, soft ground -1."},
		{Biped, "0908 0 ice:1", "F1 R1 F1", "walk 1007 NE, 4 MP, 2 hexes, turning on ice -1."},
		{Tracked, "0908 0 water:3;ice:1", "F1", "2 MP, 1 hexes, thin ice +0."},
		{Foot, "0908 0 water:3;ice:1", "F1", "2 MP, 1 hexes."},
		{Biped, "0908 0 water:3;ice:1", "jump 0908", "landing on ice +0, thin ice +0."},
		{Biped, "0909 0 water:3|0908 0 water:3;ice:1", "F1", "0908 N, underneath, 4 MP"},
		{Biped, "0908 0 rough:2", "F1", "3 MP"},
		{Biped, "0908 0 rubble:6", "F1", "3 MP, 1 hexes, entering rubble +0."},
		{Tracked, "0908 0 rough:2", "F1", "closed to vehicles"},
	} {
		m := Mover{Board: boardOf(t, c.hexes), Motive: c.motive, From: Position{At: at("0909")}, Walk: 4, Run: 6, Jump: 4, Tons: 50}
		if got := summary(m, c.order); !strings.Contains(got, c.want) {
			t.Errorf("%s on %q, %s:\n got %s\nwant %s", c.motive, c.hexes, c.order, got, c.want)
		}
	}
}

func TestTheLeastMoveIsOpenToAnyUnitThatCanMove(t *testing.T) {
	b := boardOf(t, "0908 1 rough:1|1008 1 rough:1")
	for _, c := range []struct {
		mover       Mover
		order, want string
	}{
		{Mover{Motive: Foot, Walk: 1}, "R1 F1 L2", "walk 1008 NW, 4 MP"},
		{Mover{Motive: Foot, Walk: 1}, "1008", "walk 1008 NE, 4 MP"},
		{Mover{Motive: Tracked, Platoon: true, Walk: 3}, "1008", "walk 1008 NE, 4 MP"},
		{Mover{Motive: Foot, Walk: 1}, "F2", "That takes 7 MP"},
		{Mover{Motive: Biped, Walk: 1}, "0908", "run 0908 N, 3 MP"},
		{Mover{Motive: Biped, Walk: 1, Run: 2}, "0908", "run 0908 N, 3 MP"},
		{Mover{Motive: Biped, Walk: 1, Run: 2}, "R1 F1", "That takes 4 MP"},
	} {
		m := c.mover
		m.Board, m.From = b, Position{At: at("0909")}
		if got := summary(m, c.order); !strings.Contains(got, c.want) {
			t.Errorf("%s, %s:\n got %s\nwant %s", m.Motive, c.order, got, c.want)
		}
	}
}

func TestSightAmongBuildingsBridgesAndWater(t *testing.T) {
	const hall = "0909 0 building:2;bldg_elev:3|0908 0 building:2;bldg_elev:3|0907 0 building:2;bldg_elev:3"
	tank, mech := Figure{At: at("0909")}, Figure{At: at("0909"), Tall: true}
	far := func(base int, tall, troops bool) Figure {
		return Figure{At: at("0907"), Base: base, Tall: tall, Troops: troops}
	}
	for _, c := range []struct {
		name, hexes string
		from, to    Figure
		want        Sight
	}{
		{"a bridge blocks nothing", "0908 0 water:1;bridge:1:18;bridge_elev:2", tank, far(0, false, false), Sight{}},
		{"a hill covers both ends", "0908 1", mech, far(0, true, false), Sight{Cover: true, OwnCover: true}},
		{"but not from above", "0908 1", mech, far(1, true, false), Sight{}},
		{"troops in a building", "0907 0 building:1", tank, far(0, false, true), Sight{Sheltered: true}},
		{"troops on its roof", "0907 0 building:1", tank, far(1, false, true), Sight{}},
		{"a wall and a floor", hall, tank, far(1, false, true), Sight{Indoors: true, Between: 2}},
		{"a wall and two floors", hall, tank, far(2, false, true), Sight{Indoors: true, Between: 3, Blocked: true, By: at("0907")}},
		{"no line crosses the surface", "0907 0 water:2", mech, far(-2, true, false), Sight{Blocked: true, By: at("0907")}},
		{"one runs under it", "0909 0 water:2|0908 0 water:2|0907 0 water:2", Figure{At: at("0909"), Base: -2, Tall: true},
			far(-2, true, false), Sight{Waterway: true}},
		{"until land ends it", "0909 0 water:2|0907 0 water:2", Figure{At: at("0909"), Base: -2, Tall: true},
			far(-2, true, false), Sight{Blocked: true, By: at("0908")}},
	} {
		if got := boardOf(t, c.hexes).Sight(c.from, c.to); got != c.want {
			t.Errorf("%s: %+v, want %+v", c.name, got, c.want)
		}
	}
}

// The first release stored a bridge as a road at the level of its deck, with no strength.
func TestABridgeStoredWithNoStrengthBearsAnyUnit(t *testing.T) {
	m := Mover{Board: boardOf(t, "0909 1|0908 1 bridge:1:9|0907 1"), Motive: Biped, From: Position{At: at("0909")}, Walk: 3, Tons: 100}
	if got := summary(m, "F2"); got != "walk 0907 N, 2 MP, 2 hexes." {
		t.Error(got)
	}
}
