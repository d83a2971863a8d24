package combat_test

import (
	"testing"

	"adjutant/rules/combat"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/unit"
)

func hot(f *combat.Fighter, heat int) *combat.Fighter {
	f.Heat = heat
	return f
}

func quad() *combat.Fighter {
	return with(named("Dray"), func(f *combat.Fighter) { f.Design.Walk = 4 })
}

func TestMovementAndPilotingAfterDamage(t *testing.T) {
	for _, c := range []struct {
		name                string
		f                   *combat.Fighter
		walk, run, piloting int
	}{
		{"whole", mech("A"), 4, 6, 5},
		{"foot", broken(mech("A"), unit.LeftLeg, unit.SlotFoot), 3, 5, 6},
		{"a hip hides its leg's foot", broken(mech("A"), unit.LeftLeg, unit.SlotFoot, unit.SlotHip), 2, 3, 7},
		{"both hips", broken(broken(mech("A"), unit.LeftLeg, unit.SlotHip), unit.RightLeg, unit.SlotHip), 0, 0, 9},
		{"one leg", without(mech("A"), unit.LeftLeg), 1, 0, 10},
		{"heat 10", hot(mech("A"), 10), 2, 3, 5},
		{"myomer at heat 9", hot(fit(mech("A"), unit.LeftTorso, "Triple-Strength Myomer"), 9), 5, 8, 5},
		{"quad", quad(), 4, 6, 3},
		{"quad on three legs", without(quad(), unit.LeftArm), 3, 5, 5},
		{"quad on two", without(quad(), unit.LeftArm, unit.LeftLeg), 1, 0, 10},
	} {
		mp := c.f.MP()
		equal(t, c.name, [3]int{mp.Walk, mp.Run, c.f.PilotingNumber(nil).Total()}, [3]int{c.walk, c.run, c.piloting})
	}
}

func TestPilotingRolls(t *testing.T) {
	t.Run("a first gyro hit forces a roll at +3 in that phase", func(t *testing.T) {
		f, r := mech("A"), referee(t, 4, 4)
		crit(t, r, f, unit.CenterTorso, unit.SlotGyro)
		fell, _ := r.EndPhase(f)
		tells(t, r, "needs 8 (piloting 5, gyro hit +3)")
		equal(t, "fell", fell, false)
		r.EndPhase(f)
	})
	t.Run("a second fells it for good", func(t *testing.T) {
		f, r := broken(mech("A"), unit.CenterTorso, unit.SlotGyro), referee(t, 1, 6, 6, 3, 4)
		crit(t, r, f, unit.CenterTorso, unit.SlotGyro)
		r.EndPhase(f)
		equal(t, "prone and stuck", f.Prone && !f.CanStand(), true)
		tells(t, r, "gyro destroyed +6")
	})
	t.Run("each upset is rolled, with all their modifiers", func(t *testing.T) {
		f, r := mech("A"), referee(t, 3, 4, 3, 3, 4, 3, 4, 3, 4, 1, 1)
		r.Damage(f, combat.Harm{Points: 10, At: unit.LeftArm})
		r.Damage(f, combat.Harm{Points: 10, At: unit.RightArm})
		crit(t, r, f, unit.LeftLeg, unit.SlotFoot)
		_, turn := r.EndPhase(f)
		tells(t, r, "needs 7", "falls (foot actuator hit) and takes 5")
		equal(t, "turn", turn, 3)
		equal(t, "5 on the 4 rear armor", structure(f, unit.CenterTorso), 15)
		equal(t, "pilot hits", f.PilotHits, 0)
	})
	t.Run("two levels into water do half of 15, and add 1 to the pilot's roll", func(t *testing.T) {
		f, r := mech("A"), referee(t, 1, 2, 3, 3, 4, 3, 4, 3, 3, 3, 3, 6, 6)
		f.Depth = 2
		r.Fall(f, 2)
		equal(t, "armor", armor(f, unit.CenterTorso), 3)
		equal(t, "pilot hits", f.PilotHits, 1)
	})
	t.Run("55 tons that fall from the surface of depth 3 take 12", func(t *testing.T) {
		f, r := mech("A"), &combat.Referee{Dice: dicetest.Seeded(1)}
		f.Design.Tons, f.Depth = 55, 3
		r.Fall(f, 3)
		equal(t, "damage", r.Take()[0].Fact.(combat.Fell).Damage.Points, 12)
	})
	t.Run("a quad stands without a roll", func(t *testing.T) {
		f := quad()
		f.Prone = true
		stood, _ := referee(t).Stand(f, nil)
		equal(t, "stood", stood, true)
	})
	t.Run("a hip is rolled for after a run, and a foot only after a jump", func(t *testing.T) {
		hip, foot := broken(mech("A"), unit.LeftLeg, unit.SlotHip), broken(mech("A"), unit.LeftLeg, unit.SlotFoot)
		equal(t, "risks", [3]bool{hip.MoveRisk(combat.Run) != "", foot.MoveRisk(combat.Run) != "", foot.MoveRisk(combat.Jump) != ""}, [3]bool{true, false, true})
	})
	t.Run("MASC needs 3, then 5, and fails into both legs", func(t *testing.T) {
		f, r := fit(mech("A"), unit.LeftTorso, "MASC"), referee(t, 1, 2, 2, 2, 4, 4)
		equal(t, "MP", f.MP().MASC, 8)
		equal(t, "first", r.MASC(f), true)
		r.EndTurn(f)
		equal(t, "second", r.MASC(f), false)
		equal(t, "feet", f.Damage.Hits(f.Design, unit.SlotFoot), 2)
	})
}

func TestEdge(t *testing.T) {
	edged := func(policy combat.EdgePolicy) *combat.Fighter {
		return with(fit(mech("A"), unit.RightArm, "PPC"), func(f *combat.Fighter) { f.Edge, f.EdgePolicy = new(1), policy })
	}
	t.Run("repeats one failed piloting roll", func(t *testing.T) {
		f, r := edged(""), referee(t, 1, 1, 6, 6, 1, 1)
		equal(t, "rolls", [2]bool{r.Piloting(f, "rubble", nil), r.Piloting(f, "rubble", nil)}, [2]bool{true, false})
	})
	t.Run("is kept by another policy", func(t *testing.T) {
		equal(t, "passed", referee(t, 1, 1).Piloting(edged(combat.SpendToHit), "rubble", nil), false)
	})
	t.Run("repeats a miss", func(t *testing.T) {
		equal(t, "hit", referee(t, 1, 1, 6, 6, 3, 4).Fire(aim(t, edged(combat.SpendToHit), mech("B"), combat.Shot{}, 5))[0].Hit, true)
	})
	t.Run("repeats an enemy's hit", func(t *testing.T) {
		equal(t, "hit", referee(t, 6, 6, 1, 1).Fire(aim(t, edged(""), edged(combat.SpendToDodge), combat.Shot{}, 15))[0].Hit, false)
	})
}

func TestHeat(t *testing.T) {
	t.Run("adds up movement, engine hits and at most 15 from outside", func(t *testing.T) {
		f := broken(mech("A"), unit.CenterTorso, unit.SlotEngine)
		f.Move = combat.Movement{Mode: combat.Jump, Hexes: 1}
		referee(t).HeatPhase(f, 20)
		equal(t, "heat", f.Heat, 3+5+15-10)
	})
	t.Run("water doubles the sinks in it, up to 6", func(t *testing.T) {
		f := fit(mech("A"), unit.LeftLeg, "heat sink")
		for depth, want := range []int{10, 11, 16} {
			f.Depth = depth
			equal(t, "cooling", f.Cooling(), want)
		}
	})
	t.Run("shutdown at 14 is avoided on 4, forces a roll at +3, and ends below 14", func(t *testing.T) {
		f, r := hot(mech("A"), 24), referee(t, 1, 2, 4, 4)
		r.HeatPhase(f, 0)
		r.EndPhase(f)
		tells(t, r, "shuts down", "needs 8 (piloting 5, shutdown +3)")
		equal(t, "a later piloting roll", r.Piloting(f, "kicked", nil), false)
		r.HeatPhase(f, 0)
		equal(t, "shut down", f.Shutdown, false)
	})
	t.Run("30 shuts down without a roll, and hurts without life support", func(t *testing.T) {
		f := broken(hot(mech("A"), 40), unit.Head, unit.SlotLifeSupport)
		referee(t, 6, 6, 6, 6).HeatPhase(f, 0)
		equal(t, "shut down", f.Shutdown, true)
		equal(t, "pilot hits", f.PilotHits, 2)
	})
	t.Run("19 sets off the bin with most damage a shot", func(t *testing.T) {
		f := fit(fit(hot(mech("A"), 29), unit.LeftTorso, "Machine Gun ammo"), unit.RightTorso, "AC/20 ammo", "CASE")
		r := referee(t, 6, 6, 1, 2, 6, 6, 6, 6)
		r.HeatPhase(f, 0)
		tells(t, r, "AC/20 ammo explodes for 100")
	})
}
