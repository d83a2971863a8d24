package battletech

import (
	"fmt"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

// strip takes the armor off a location of A1.
func (tb *table) strip(l unit.Location) {
	p := tb.piece("A1")
	p.Damage.LoseArmor(p.Design, l, false, 99)
}

func TestFallsIntoWater(t *testing.T) {
	// An Ensign takes 5 for each level and one more. Water halves that, rounded down.
	for _, c := range [][3]string{
		{"0 water:3", "jump 0914", "falls 3 levels and takes 10 damage"},
		{"0 water:1", "jump 0914", "falls 1 level and takes 5 damage"},
		{"0 water:1", "F1", "takes 2 damage"},
	} {
		tb := lone(t, []string{"Ensign 0915 N"}, "0914 "+c[0])
		tb.order("A1", TypedMove{Path: c[1]})
		tb.says(tb.close(1, 1), c[2])
	}
	// From a deck 2 levels up into depth 1: half of 15, then half of 10.
	tb := lone(t, []string{"Ensign 0915 N"}, "0915 2", "0914 0 water:1;bridge:1:9;bridge_elev:2;bridge_cf:15")
	tb.order("A1", TypedMove{Path: "F1"})
	tb.says(tb.close(3, 4), "falls 3 levels and takes 12 damage")
}

func TestWaterFloodsWhatHasNoArmor(t *testing.T) {
	tb := lone(t, []string{"Provost 0915 N"}, "0914 0 water:1")
	tb.strip(unit.LeftLeg)
	tb.strip(unit.RightTorso)
	tb.says(tb.order("A1", TypedMove{Path: "F1"}), "the water will flood its left leg.")
	log := tb.close(6, 6, 6, 6)
	tb.says(log, "A1 has its left leg breached and flooded.", "(a flooded leg): needs 7")
	tb.lacks(log, "right torso")
	if walk := tb.piece("A1").MP().Walk; walk != 2 {
		t.Errorf("with a hip gone it walks %d, want 2", walk)
	}

	for l, want := range map[unit.Location]string{unit.Head: "cockpit destroyed", unit.CenterTorso: "engine destroyed", unit.RightTorso: "flooded"} {
		tb = lone(t, []string{"Provost 0915 N"}, "0914 0 water:2")
		tb.strip(l)
		tb.order("A1", TypedMove{Path: "F1"})
		log = tb.close(6, 6)
		tb.says(log, want)
		tb.lacks(log, "explo")
	}
}

func TestFireUnderWater(t *testing.T) {
	lake := func(target int) []string {
		return []string{"0912 0 water:2", "0911 0 water:2", "0910 0 water:2", "0909 0 water:2", "0908 0 water:2", fmt.Sprint("0907 0 water:", target)}
	}
	// At 5 hexes a PPC is at medium range under water. A hit there floods on 10.
	s := setting{red: []string{"Provost"}, blue: []string{"Barbican"}, hexes: lake(2)}
	tb, text := shoot(t, s, with("ppc, AC/10", Fire{}), 6, 6, 5, 5, 5, 5)
	tb.says(text, "PPC: 6 (gunnery 4, medium range +2)", "is under water", "floods on 10, rolled 10", "left arm breached and flooded")
	tb, text = shoot(t, s, with("ppc", Fire{}), 6, 6, 5, 5, 5, 4)
	tb.lacks(text, "flooded")

	// It sees only the legs of a wading 'Mech, whose own weapons are above the surface.
	s.hexes = lake(1)
	tb = firingTable(t, setting{red: []string{"Provost 0912 N"}, blue: []string{"Barbican 0907 S"}, hexes: lake(1)})
	tb.says(tb.try("B1", Fire{Target: "A1"}), "refused", "cannot fire into the water")
	tb, text = shoot(t, s, with("ppc", Fire{}), 6, 6, 1, 1, 1)
	tb.says(text, "PPC: 6 (gunnery 4, medium range +2)", "right leg takes 10")
}

func TestWaterHalvesAKickAndDrownsAPilotWithNoLifeSupport(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0908 N"}, blue: []string{"Ensign 0907 S"}, hexes: []string{"0908 0 water:2", "0907 0 water:2"}})
	tb.says(tb.try("A1", Physical{Blow: combat.Kick, Target: "B1"}), "for 7 damage")
	tb.order("A1", Physical{Blow: combat.Punch, Target: "B1"})
	tb.piece("B1").Damage.HitSlot(unit.Head, 0)
	tb.says(tb.close(1, 1, 1, 1), "being under water without life support")
}

func TestSwampHoldsAUnitUntilItRollsFree(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Provost 0915 N"}, blue: []string{"Provost 0909 S"}, hexes: []string{"0914 0 swamp:1"}})
	tb.says(tb.order("A1", TypedMove{Path: "F2"}), "soft ground: 6 (piloting 5, swamp +1), 72%. Failure leaves it stuck.")
	tb.says(tb.close(2, 3), "A1 sticks fast in 0914.")
	tb.says(tb.try("B1", with("ppc", Fire{Target: "A1"})), "target stuck -2")
	tb.order("B1", Fire{})
	tb.lacks(tb.close(2, 3), "free")
	tb.reload()
	tb.says(tb.try("A1", TypedMove{Path: "F1"}), "refused")
	tb.close()
	tb.says(tb.close(3, 3), "A1 works itself free.")
	tb.order("A1", TypedMove{Path: "F1"})

	tb = lone(t, []string{"Ensign 0915 N"}, "0914 0 swamp:1")
	tb.says(tb.order("A1", TypedMove{Path: "jump 0914"}), "It will stick fast in 0914.")
	tb.says(tb.close(), "A1 sticks fast")
}

func TestIceBreaksOnASixOrUnderALandingOnFour(t *testing.T) {
	const pond = "0914 0 water:2;ice:1"
	for _, c := range []struct {
		unit, path string
		dice       []int
		want       []string
	}{
		{"Drover", "F2", []int{5}, []string{"breaks on 6 or more on one die, 17%", "holds under A1", "cruises to 0913"}},
		{"Drover", "F2", []int{6}, []string{"breaks under A1", "sunk"}},
		{"Ensign", "jump 0914", []int{4}, []string{"landing on ice: 9 (piloting 5, ice +4)", "50%", "falls 2 levels and takes 7 damage"}},
		{"Ensign", "jump 0914", []int{3, 4, 4}, []string{"holds under A1", "takes 5 damage"}},
	} {
		tb := lone(t, []string{c.unit + " 0915 N"}, pond)
		tb.says(tb.order("A1", TypedMove{Path: c.path})+tb.close(c.dice...), c.want...)
	}
}

// Each unit runs 3 hexes north along pavement to 0912, turns, and fails its roll. It slides 2 hexes.
func TestWhatASkidRunsInto(t *testing.T) {
	for _, c := range []struct {
		name, unit, blue, ahead string
		dice                    []int
		want                    []string
	}{
		{"nothing", "Ensign", "", "0", nil, []string{"A1 takes 6 damage from sliding", "runs to 0910"}},
		{"woods, which use up the slide", "Ensign", "", "0 woods:1", nil, []string{"A1 takes 3 damage from sliding", "runs to 0911"}},
		{"a hill", "Ensign", "", "1", nil, []string{"slides no farther than 0912", "A1 takes 3 damage from the collision"}},
		{"a cliff", "Ensign", "", "-3", nil, []string{"falls 3 levels and takes 20 damage"}},
		{"a building", "Ensign", "", "0 building:2", nil, []string{"A1 takes 5 damage from the collision", "takes 15 damage: CF 25 left", "to 0912"}},
		{"one that falls", "Ensign", "", "0 building:1", nil, []string{"0911 collapses", "runs to 0911"}},
		{"swamp", "Ensign", "", "0 swamp:1", nil, []string{"sticks fast in 0911"}},
		{"water", "Drover", "", "0 water:1", nil, []string{"sunk"}},
		{"woods that are closed to it", "Drover", "", "0 woods:2", nil, []string{"A1 takes 12 damage from the collision", "immobil"}},
		{"a motive roll", "Drover", "", "0", []int{4, 4}, []string{"flanks to 0910", "2 cruising MP left"}},
		{"a tank", "Drover", "Drover 0911 S", "0", []int{4, 4}, []string{"needs 8 (piloting 5, unintended charge +3)", "18 damage", "flanks to 0912"}},
		{"troops", "Drover", "Cadre Rifle 0911 S", "0", nil, []string{"12 troopers from the collision", "flanks to 0910"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := setting{red: []string{c.unit + " 0915 N"}, blue: []string{"Provost 0101 S"}}
			s.hexes = []string{"0915 0 pavement:1", "0914 0 pavement:1", "0913 0 pavement:1", "0912 0 pavement:1", "0911 " + c.ahead}
			if c.blue != "" {
				s.blue = append(s.blue, c.blue)
			}
			tb := movingTable(t, s)
			tb.order("A1", TypedMove{Path: "run F3 R1 F1"})
			tb.says(tb.close(append([]int{1, 1}, c.dice...)...), c.want...)
		})
	}
}

func TestAUnitYetToMoveDodgesASkid(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Drover 0915 N"}, blue: []string{"Provost 0911 N"}, hexes: []string{"0912 0 pavement:1"}})
	tb.order("A1", TypedMove{Path: "run F3 R1 F1"})
	tb.order("B1", TypedMove{Path: "L1 F1"})
	tb.says(tb.close(1, 1, 3, 3), "B1 gets out of the way.", "flanks to 0910")
}

func TestSlidingOffTheMapOrIntoAHill(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Skiff 0903 N", "Midge 0512 N"}, blue: []string{"Provost 0101 S"}, hexes: []string{"0509 2 woods:1"}})
	tb.order("A1", TypedMove{Path: "run F2 R2 F1"})
	tb.order("A2", TypedMove{Path: "run F2 R1 F1"})
	tb.says(tb.close(1, 1, 1, 1), "A1 goes over the edge of the map", "A2 crashes in 0509", "A2 is out of the battle: crashed")
}

func TestAPushDrivesBackAllInItsWay(t *testing.T) {
	for _, c := range []struct {
		blue  []string
		hexes []string
		want  []string
	}{
		{[]string{"Ensign 0902 S", "Ensign 0903 S"}, nil, []string{"B1 is driven back to 0901", "B2 is driven back to 0902", "being shoved aside"}},
		{[]string{"Ensign 0901 S", "Ensign 0903 S", "Ensign 0902 S"}, nil, []string{"B1 goes over the edge of the map"}},
		{[]string{"Ensign 0101 S", "Ensign 0903 S"}, []string{"0902 3"}, []string{"B2 has nowhere to be driven back to"}},
		{[]string{"Ensign 0101 S", "Ensign 0903 S"}, []string{"0902 -2"}, []string{"B2 falls 2 levels and takes 15", "follows through into 0903"}},
		{[]string{"Ensign 0101 S", "Ensign 0903 S"}, []string{"0902 0 building:2"}, []string{"B2 takes 4 damage from the wall", "CF 35"}},
	} {
		tb := firingTable(t, setting{red: []string{"Provost 0904 N"}, blue: c.blue, hexes: c.hexes})
		tb.order("A1", Physical{Blow: combat.Push, Target: "B2"})
		tb.says(tb.close(6, 6), c.want...)
	}
}

func TestStandingOnOneLegCountsAsARun(t *testing.T) {
	tb := lone(t, []string{"Provost 0915 N"})
	p := tb.piece("A1")
	p.Damage.Destroy(p.Design, unit.LeftLeg)
	p.Prone = true
	tb.says(tb.order("A1", TypedMove{Path: "stand"}), "heat +3", "+2 on its own attacks")
	tb.lacks(tb.close(6, 6), "no longer possible")
	if mode := tb.piece("A1").Move.Mode; mode != combat.Run {
		t.Errorf("it moved at a %s", mode)
	}
}

func TestStandingOrdersMindTheGround(t *testing.T) {
	row := func(terrain string) (hexes []string) {
		for col := 1; col <= 16; col++ {
			hexes = append(hexes, fmt.Sprintf("%02d14 %s", col, terrain))
		}
		return hexes
	}
	advance := func(red string, hexes []string, prepare func(*table)) *table {
		tb := movingTable(t, setting{red: []string{red + " 0915 N"}, blue: []string{"Provost 0901 S"}, hexes: hexes})
		prepare(tb)
		rules.BuiltIn(tb.b.Orders().Stand(tb.gm, battle.NewOrder("A1", Standing{Stance: Advance}), moment()))
		tb.lacks(tb.deadline(), "collapse", "flooded")
		return tb
	}
	if tb := advance("Cadre Rifle", row("0 rough:1"), func(*table) {}); tb.piece("A1").At.Row != 14 {
		t.Errorf("a platoon does not cross rough ground: it is in %s", tb.piece("A1").At)
	}
	for cf, crosses := range map[int]bool{40: false, 60: true} {
		river := row("0 water:1")
		river[8] += fmt.Sprint(";bridge:2:9;bridge_cf:", cf)
		if tb := advance("Drover", river, func(*table) {}); tb.piece("A1").At.Row < 15 != crosses {
			t.Errorf("with a bridge of CF %d, a 60-ton tank is in %s", cf, tb.piece("A1").At)
		}
	}
	advance("Provost", row("0 water:1"), func(tb *table) { tb.strip(unit.LeftLeg) })
}

func TestABadDropIntoWaterFallsToTheBottom(t *testing.T) {
	tb := lone(t, []string{"Ensign 0915 N"}, "0914 0 water:3")
	tb.close()
	p := tb.piece("A1")
	p.Move.Dropping = true
	// It misses by 1 and scatters a hex north: half of 10 to the surface, and half of 20 to the bottom.
	tb.says(tb.close(2, 2, 1, 1), "A1 falls 4 levels and takes 15 damage")
	if p.At != at("0914") {
		t.Errorf("it came down in %s", p.At)
	}
}
