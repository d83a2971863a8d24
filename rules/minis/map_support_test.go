package minis

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// giveSniper adds a gun whose shell does 20 where it lands, and 10 in the ring around that.
func (tr *trial) giveSniper(tag turn.Tag) {
	d := &fielded.Of(tr.b.Unit(tag)).Came.Design
	d.Weapons, d.Bins = slices.Clip(d.Weapons), slices.Clip(d.Bins)
	d.AddWeapon(unit.Mount{Name: "Sniper", Location: unit.Front})
	d.AddBin(unit.Bin{Weapon: "Sniper", Location: unit.Front, Size: 10})
}

func TestAShellTakesFiguresWhereItLandsAndRollsForThoseNearby(t *testing.T) {
	tr := newMapTrial(t, "size 48 x 60")
	tr.giveSniper("A2")
	tr.stand("C1", table.South, table.At(20, 15))
	tr.wants(tr.order("A2", Fire{Target: "B1", Weapons: tr.weapons("A2", "Sniper")}), "needs 8 (gunnery 4, direct artillery fire +4)")
	// Figures 1 and 2 are within 2 inches. Figure 3 is 5 away, and gets clear on its 3.
	log := tr.close(4, 4, 3)
	tr.wants(log, "A2 lands a Sniper shell on B1", "B1 loses figures 1 and 2 (Rifle) to artillery", "C1 takes 10 damage", "artillery +1")
}

func TestAShellAtAnUnseenTargetScattersUnlessItWasPlotted(t *testing.T) {
	tr := newMapTrial(t, "heavy building 24,50 44x4 4 floors")
	tr.giveSniper("A2")
	tr.wants(tr.order("A2", Shell{Target: "B1"}), "needs 11 (gunnery 4, indirect artillery fire +7)")
	// A 9 misses by 2, and a 1 scatters it north: from 20,20 to 20,12.
	tr.wants(tr.close(4, 5, 1), "misses B1 by 8 inches, and its Sniper shell lands in square F4")

	tr.holdFire()
	if _, err := tr.game.Locate(tr.b, regiment.Defender, regiment.PrePlots, nil, "F6"); err == nil {
		t.Error("a side with no artillery may pre-plot")
	}
	place, err := tr.game.Locate(tr.b, regiment.Attacker, regiment.PrePlots, nil, "21,20")
	tr.must(err)
	tr.b.Attacker.Marks = []battle.Mark{{Kind: regiment.PrePlots, Place: place}}
	tr.wants(tr.order("A2", Shell{Target: "B1"}), "with no roll")
	tr.wants(tr.close(), "A2 lands a Sniper shell on B1")
}

func TestFireAtWillShellsNoEnemyThatStandsByAFriend(t *testing.T) {
	tr := newMapTrial(t, "size 48 x 60")
	tr.giveSniper("A2")
	tr.stand("A1", table.North, table.At(20, 24))
	shells := func(target turn.Tag) bool {
		attacks := tactics.Attacks(tr.b.SeenBy(regiment.Attacker), "A2", tactics.Engage{Target: target})
		return slices.ContainsFunc(attacks, func(c battle.UnitChoice) bool { return c.Instruction == Shell{Target: target} })
	}
	if shells("B1") || !shells("B2") {
		t.Errorf("it shells B1: %t, and B2: %t", shells("B1"), shells("B2"))
	}
}

func TestAChargeDrivesItsTargetBackIfThereIsRoom(t *testing.T) {
	for layout, want := range map[string][2]table.Point{
		"size 48 x 60":             {table.At(40, 26), table.At(40, 22)},
		"heavy building 40,22 4x4": {{X: 40 * inch, Y: 29*inch + inch/2}, table.At(40, 26)},
	} {
		tr := newMapTrial(t, layout)
		tr.stand("A1", table.North, table.At(40, 40))
		tr.stand("C1", table.South, table.At(40, 26))
		tr.order("A1", Go{To: &table.Point{X: 40 * inch, Y: 29*inch + inch/2}})
		tr.order("A1", Fire{Target: "C1", Blow: combat.Charge})
		log := tr.close(6, 6)
		if got := [2]table.Point{tr.piece("A1").at(), tr.piece("C1").at()}; got != want {
			t.Errorf("on %q they end at %v, not %v:\n%s", layout, got, want, log)
		}
	}
}

func TestCoverIsThatOfMostFiguresInSight(t *testing.T) {
	tr := newMapTrial(t, "rubble 20,20 3x3")
	if preview := tr.order("A1", Fire{Target: "B1"}); strings.Contains(preview, "rubble") {
		t.Errorf("the leader's rubble covers all three: %s", preview)
	}
	tr.stand("B1", table.South, table.At(25, 20), table.At(20, 20), table.At(21, 20))
	tr.wants(tr.order("A1", Fire{Target: "B1"}), "rubble +3")
}

func TestAGunnerWhoCannotSeeIsSaidNotTo(t *testing.T) {
	tr := newMapTrial(t, "building 26,23 6x2 3 floors")
	tr.wants(tr.order("B1", Fire{Target: "A1", Weapons: tr.weapons("B1", "3")}), "have no line of sight")
}

func TestASquadThatStopsAtAFieldWorkIsDugIn(t *testing.T) {
	tr := newMapTrial(t, "size 48 x 60")
	tr.b.Defender.Marks = []battle.Mark{{Kind: regiment.FieldWorks, Place: "20,26", Known: true}}
	tr.order("B1", Go{To: new(table.At(20, 26))})
	tr.order("B2", Go{To: new(table.At(10, 10))})
	tr.close()
	if there, elsewhere := tr.piece("B1").DugIn, tr.piece("B2").DugIn; there == "" || elsewhere != "" {
		t.Errorf("at the work it is dug in facing %q, and elsewhere %q", there, elsewhere)
	}
}

func TestAUnitLeavesTheTableAndComesBackElsewhere(t *testing.T) {
	tr := newMapTrial(t, "size 48 x 60")
	// From L15 to L11 is 16 inches, which is 4 hexes.
	halfHexes, mp, err := tr.game.Travel(tr.b, tr.b.Unit("A2"), "L15", "L11")
	if tr.must(err); halfHexes != 4 {
		t.Errorf("the way is %d long", halfHexes)
	}
	tr.b.Unit("A2").Trip = &battle.Trip{Exit: "L15", Entry: "L11", HalfHexes: halfHexes, MP: mp, Leaves: 1, Returns: 2}
	if log := tr.close(); tr.b.Unit("A2").State != battle.OffMap {
		t.Fatalf("it has not left:\n%s", log)
	}
	tr.holdFire()
	tr.close()
	if p := tr.piece("A2"); p.unit.State != battle.InPlay || p.at() != table.At(46, 42) {
		t.Errorf("it is %s at %v", p.unit.State, p.at())
	}
}

func TestTheBotRidesOnlyInARace(t *testing.T) {
	for scenario, rides := range map[regiment.Scenario]bool{regiment.Breakthrough: true, regiment.StandUpFight: false} {
		tr := newMapTrial(t, "size 48 x 60")
		tr.b.Scenario = scenario
		tr.b.Unit("B1").Side, tr.b.Unit("C1").Side = regiment.Attacker, regiment.Attacker
		order := tr.game.Survey(tr.b).Deployment(tr.b.Unit("B1"))[0].(Go)
		if (order.Mount != "") != rides {
			t.Errorf("in %s the order is to %s", scenario, order)
		}
	}
}

func TestTheReelLeavesOutAHiddenSquad(t *testing.T) {
	tr := newMapTrial(t, "size 48 x 60")
	tr.b.Unit("B2").Hidden = "C2"
	tr.close()
	var filmed []string
	for _, stand := range tr.game.Reel[0].Stands {
		filmed = append(filmed, stand.Unit)
	}
	if !slices.Equal(filmed, []string{"A1", "A2", "B1", "C1"}) {
		t.Errorf("turn 1 shows %v", filmed)
	}
}
