package combat_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/combat"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/unit"
)

func moved(f *combat.Fighter, mode combat.Mode, hexes int) *combat.Fighter {
	f.Move = combat.Movement{Mode: mode, Hexes: hexes}
	return f
}

func prone(f *combat.Fighter) *combat.Fighter {
	f.Prone = true
	return f
}

func TestToHitNumbers(t *testing.T) {
	type s = combat.Situation
	laser := func() *combat.Fighter { return fit(mech("A"), unit.RightArm, "Large Laser") }
	lrm := func() *combat.Fighter { return fit(mech("A"), unit.LeftTorso, "LRM 10", "LRM 10 ammo") }
	shaky := moved(fit(tank("A", unit.Vehicle, unit.Tracked), unit.Turret, "Large Laser"), combat.Run, 3)
	shaky.Damage.Vehicle = unit.VehicleDamage{Stabilizers: []unit.Location{unit.Turret}, Sensors: 1}
	woods := rules.Modifiers{{Name: "heavy woods", Value: 2}}
	for _, c := range []struct {
		name      string
		f, target *combat.Fighter
		s         s
		want      int
	}{
		{"heat 13", hot(laser(), 13), mech("B"), s{Range: 5}, 6},
		{"sensors", broken(laser(), unit.Head, unit.SlotSensors), mech("B"), s{Range: 5}, 6},
		{"two arm actuators", broken(laser(), unit.RightArm, unit.SlotUpperArm, unit.SlotLowerArm), mech("B"), s{Range: 5}, 6},
		{"a shoulder replaces them", broken(laser(), unit.RightArm, unit.SlotUpperArm, unit.SlotShoulder), mech("B"), s{Range: 5}, 8},
		{"the other arm", broken(laser(), unit.LeftArm, unit.SlotShoulder), mech("B"), s{Range: 5}, 4},
		{"prone", prone(laser()), mech("B"), s{Range: 5}, 6},
		{"prone target beside", laser(), prone(mech("B")), s{Range: 1}, 2},
		{"prone target farther, with no cover", laser(), prone(mech("B")), s{Range: 2, Cover: true}, 5},
		{"target sprinted 10", laser(), moved(mech("B"), combat.Sprint, 10), s{Range: 5}, 7},
		{"target moved 25", laser(), moved(mech("B"), combat.Run, 25), s{Range: 5}, 10},
		{"secondary, at dusk", laser(), mech("B"), s{Range: 5, Secondary: combat.SecondaryElsewhere, Light: combat.Dusk}, 7},
		{"night, lit", laser(), mech("B"), s{Range: 5, Light: combat.Night, Lit: true}, 4},
		{"C3", laser(), mech("B"), s{Range: 15, C3Range: 2}, 4},
		{"C3 keeps the shooter's minimum range", lrm(), mech("B"), s{Range: 6, C3Range: 1}, 5},
		{"indirect, spotter walked and fired", lrm(), mech("B"), s{Range: 7, Indirect: true, Spotter: combat.Walk, SpotterFired: true}, 7},
		{"point-blank", laser(), moved(mech("B"), combat.Jump, 5), s{Range: 1, PointBlank: true, Terrain: woods}, 4},
		{"stabilizer doubles flank speed", shaky, mech("B"), s{Range: 5}, 9},
	} {
		attack, err := combat.Aim(c.f, c.target, combat.Shot{}, c.s, campaign.FieldManual)
		if err != nil || attack.Number.Total() != c.want {
			t.Errorf("%s: got %s (%v), want %d", c.name, combat.Itemise(attack.Number), err, c.want)
		}
	}
	for phrase, f := range map[string]*combat.Fighter{
		"sensors":           broken(laser(), unit.Head, unit.SlotSensors, unit.SlotSensors),
		"sprinted":          moved(laser(), combat.Sprint, 8),
		"both arms":         without(prone(laser()), unit.LeftArm),
		"is destroyed":      broken(laser(), unit.RightArm, unit.SlotWeapon),
		"out of ammunition": broken(lrm(), unit.LeftTorso, unit.SlotAmmo),
		"under water":       with(laser(), func(f *combat.Fighter) { f.Depth = 2 }),
	} {
		_, err := combat.Aim(f, mech("B"), combat.Shot{}, s{Range: 5}, campaign.FieldManual)
		refused(t, err, phrase)
	}
}

func TestFire(t *testing.T) {
	t.Run("a unit destroyed in the phase still fires", func(t *testing.T) {
		a, b := fit(mech("A"), unit.RightArm, "Clan ER PPC"), fit(mech("B"), unit.RightArm, "PPC")
		r := referee(t, 6, 6, 6, 6, 6, 6, 3, 4)
		r.Fire(aim(t, a, b, combat.Shot{}, 5), aim(t, b, a, combat.Shot{}, 5))
		equal(t, "B", b.Out, "head destroyed")
		equal(t, "A", armor(a, unit.CenterTorso), 0)
		equal(t, "first line", said(r.Events[0]), "A fires at B: 1 of 1 hit, 15 damage.")
		shot := factsOf[combat.ShotFired](r)[0]
		equal(t, "the shot's heat and damage", [2]int{shot.Heat, shot.Damage.Points}, [2]int{15, 15})
		equal(t, "the kill", factsOf[combat.Destroyed](r)[0], combat.Destroyed{Unit: "B", By: "A", Why: "head destroyed"})
	})
	t.Run("two launchers cannot share the last round", func(t *testing.T) {
		f, b, r := fit(mech("A"), unit.LeftTorso, "SRM 2", "SRM 2", "SRM 2 ammo"), mech("B"), referee(t, 1, 1)
		f.Damage.SetAmmo(f.Design, 0, unit.Load{Rounds: 1})
		r.Fire(aim(t, f, b, combat.Shot{}, 1), aim(t, f, b, combat.Shot{Mount: 1}, 1))
		tells(t, r, "too few rounds")
	})
	t.Run("a Streak without a lock costs nothing", func(t *testing.T) {
		f := fit(mech("A"), unit.LeftTorso, "Streak SRM 2", "Streak SRM 2 ammo")
		referee(t, 1, 1).Fire(aim(t, f, mech("B"), combat.Shot{}, 1))
		equal(t, "rounds and heat", [2]int{f.Rounds(0, unit.Standard), f.Turn.Heat}, [2]int{50, 0})
	})
	t.Run("an anti-missile system takes 4 off one salvo a turn", func(t *testing.T) {
		f := fit(mech("A"), unit.LeftTorso, "LRM 5", "LRM 5", "LRM 5 ammo")
		b := fit(mech("B"), unit.LeftTorso, "Anti-Missile System", "Anti-Missile System ammo")
		out := referee(t, 6, 6, 3, 4, 3, 4, 6, 6, 3, 4, 3, 4).Fire(aim(t, f, b, combat.Shot{}, 7), aim(t, f, b, combat.Shot{Mount: 1}, 7))
		equal(t, "damage", [2]int{out[0].Damage, out[1].Damage}, [2]int{2, 3})
		equal(t, "rounds", b.Rounds(0, unit.Standard), 11)
	})
	t.Run("a Narc pod goes with its location", func(t *testing.T) {
		f, b := fit(mech("A"), unit.LeftTorso, "Narc", "Narc ammo"), mech("B")
		referee(t, 6, 6, 1, 2).Fire(aim(t, f, b, combat.Shot{}, 1))
		equal(t, "narced", slices.Contains(b.Troubles(), "Narc pod attached"), true)
		equal(t, "narced", slices.Contains(without(b, unit.RightArm).Troubles(), "Narc pod attached"), false)
	})
	t.Run("a prone 'Mech fires one arm", func(t *testing.T) {
		f, b, r := prone(fit(fit(mech("A"), unit.LeftArm, "PPC"), unit.RightArm, "PPC")), mech("B"), referee(t, 1, 1)
		r.Fire(aim(t, f, b, combat.Shot{}, 5), aim(t, f, b, combat.Shot{Mount: 1}, 5))
		tells(t, r, "props")
	})
	t.Run("a free shot costs heat but not the weapon's turn", func(t *testing.T) {
		f, r := fit(mech("A"), unit.LeftArm, "PPC"), referee(t, 1, 1)
		r.FreeFire(aim(t, f, mech("B"), combat.Shot{}, 5))
		equal(t, "next shot", r.Discharge(f, combat.Shot{}), nil)
		equal(t, "heat", f.HeatAfter(0), 10)
		refused(t, r.Discharge(f, combat.Shot{}), "already fired")
	})
	t.Run("artillery spends a round", func(t *testing.T) {
		f, r := fit(mech("A"), unit.LeftArm, "Arrow IV", "Arrow IV ammo", "PPC"), referee(t)
		refused(t, r.FireArtillery(f, combat.Shot{Mount: 1}), "not artillery")
		equal(t, "refusal", r.FireArtillery(f, combat.Shot{Mount: 0}), nil)
		equal(t, "rounds", f.Rounds(0, unit.Standard), 4)
	})
	t.Run("a field gun needs a trooper a ton, and to stand still", func(t *testing.T) {
		f := named("Rifle Platoon")
		f.Design.Weapons = slices.Clone(f.Design.Weapons)
		fit(f, unit.Troops, "AC/10", "AC/10 ammo")
		equal(t, "fault", f.Guns()[1].Fault.String(), "")
		equal(t, "fault", moved(f.Clone(), combat.Walk, 1).Guns()[1].Fault.String(), "was towed this turn")
		referee(t).Damage(f, combat.Harm{Points: 17})
		equal(t, "fault", f.Guns()[1].Fault.String(), "has too few troopers left to serve it")
	})
}

func TestUnjamming(t *testing.T) {
	jammed := func(weapon string) *combat.Fighter {
		return with(fit(mech("A"), unit.LeftTorso, weapon, weapon), func(f *combat.Fighter) { f.Jammed, f.Unjamming = []int{0, 1}, true })
	}
	f := jammed("Rotary AC/5")
	refused(t, f.CanFire(), "clearing a jam")
	equal(t, "MP", f.MP(), combat.MP{Walk: 4})
	refused(t, moved(f.Clone(), combat.Run, 5).CanUnjam(campaign.FieldManual), "stand still or walk")
	refused(t, f.CanUnjam(campaign.TotalWarfare), "lasts the battle")
	refused(t, jammed("Ultra AC/5").CanUnjam(campaign.FieldManual), "lasts the battle")
	referee(t, 3, 3, 3, 4).Unjam(f)
	equal(t, "Gunnery 4 fails on 6 and clears on 7", slices.Equal(f.Jammed, []int{0}), true)
}

func TestPhysicalAttacks(t *testing.T) {
	type blow = combat.Blow
	ace := func(f *combat.Fighter) { f.Piloting = 3 }
	for _, c := range []struct {
		name           string
		f, target      *combat.Fighter
		blow           blow
		number, damage int
		table          combat.Table
	}{
		{"punch", mech("A"), mech("B"), blow{Kind: combat.Punch}, 5, 5, combat.PunchTable},
		{"punch uphill", mech("A"), mech("B"), blow{Kind: combat.Punch, Rise: 1}, 5, 5, combat.KickTable},
		{"weak arm", broken(mech("A"), unit.LeftArm, unit.SlotLowerArm, unit.SlotHand), mech("B"), blow{Kind: combat.Punch, Limb: unit.LeftArm}, 8, 2, combat.PunchTable},
		{"the better arm", broken(mech("A"), unit.RightArm, unit.SlotHand), mech("B"), blow{Kind: combat.Punch}, 5, 5, combat.PunchTable},
		{"kick after walking", moved(mech("A"), combat.Walk, 1), mech("B"), blow{Kind: combat.Kick}, 4, 10, combat.KickTable},
		{"kick downhill", mech("A"), mech("B"), blow{Kind: combat.Kick, Rise: -1}, 3, 10, combat.PunchTable},
		{"kick with hot myomer", hot(fit(mech("A"), unit.LeftTorso, "Triple-Strength Myomer"), 9), mech("B"), blow{Kind: combat.Kick}, 3, 20, combat.KickTable},
		{"kick a platoon", mech("A"), named("Rifle Platoon"), blow{Kind: combat.Kick}, 6, 1, combat.Normal},
		{"hatchet", fit(mech("A"), unit.RightArm, "Hatchet"), mech("B"), blow{Kind: combat.Hatchet}, 4, 10, combat.Normal},
		{"sword", fit(mech("A"), unit.RightArm, "Sword"), mech("B"), blow{Kind: combat.Sword}, 3, 6, combat.Normal},
		{"push", broken(mech("A"), unit.LeftArm, unit.SlotShoulder), mech("B"), blow{Kind: combat.Push}, 6, 0, combat.Normal},
		{"charge a better pilot", moved(mech("A"), combat.Run, 5), with(mech("B"), ace), blow{Kind: combat.Charge}, 9, 25, combat.Normal},
		{"death from above", moved(mech("A"), combat.Jump, 4), mech("B"), blow{Kind: combat.DeathFromAbove}, 8, 15, combat.PunchTable},
		{"leg attack by three", without(named("Cavalier"), unit.Trooper(1)), mech("B"), blow{Kind: combat.LegAttack}, 7, 4, combat.KickTable},
		{"leg attack by a platoon that its regiment trained", with(named("Rifle Platoon"), func(f *combat.Fighter) { f.Design.AntiMech, f.AntiMechTrained = 8, true }), mech("B"), blow{Kind: combat.LegAttack}, 5, 4, combat.KickTable},
		{"swarm", named("Cavalier"), mech("B"), blow{Kind: combat.Swarm}, 7, 12, combat.PunchTable},
	} {
		s, err := combat.AimBlow(c.f, c.target, c.blow, combat.Situation{Range: 1})
		if err != nil || s.Number.Total() != c.number || s.Harm.Points != c.damage || s.Harm.Table != c.table {
			t.Errorf("%s: got %s for %d on table %q (%v)", c.name, combat.Itemise(s.Number), s.Harm.Points, s.Harm.Table, err)
		}
	}
	fired := with(fit(mech("A"), unit.LeftArm, "PPC"), func(f *combat.Fighter) { f.Turn.Fired = []int{0} })
	for _, c := range []struct {
		f, target *combat.Fighter
		blow      blow
		phrase    string
	}{
		{fired, mech("B"), blow{Kind: combat.Punch, Limb: unit.LeftArm}, "has fired"},
		{broken(mech("A"), unit.LeftLeg, unit.SlotHip), mech("B"), blow{Kind: combat.Kick}, "hip"},
		{mech("A"), tank("B", unit.Vehicle, unit.Tracked), blow{Kind: combat.Punch}, "too low"},
		{mech("A"), mech("B"), blow{Kind: combat.Kick, Rise: 1}, "too high"},
		{mech("A"), mech("B"), blow{Kind: combat.DeathFromAbove}, "needs a jump"},
		{mech("A"), mech("B"), blow{Kind: combat.Swarm}, "Only infantry"},
	} {
		_, err := combat.AimBlow(c.f, c.target, c.blow, combat.Situation{Range: 1})
		refused(t, err, c.phrase)
	}
}

func TestDeathFromAbove(t *testing.T) {
	leap := func(t *testing.T, faces ...int) (f, target *combat.Fighter) {
		f, target = moved(mech("A"), combat.Jump, 4), mech("B")
		s, err := combat.AimBlow(f, target, combat.Blow{Kind: combat.DeathFromAbove}, combat.Situation{})
		equal(t, "refusal", err, nil)
		referee(t, faces...).Strike(s)
		return f, target
	}
	t.Run("a hit costs the attacker's legs 10, and rolls at +4 and +2", func(t *testing.T) {
		f, target := leap(t, 6, 6, 1, 2, 3, 1, 1)
		equal(t, "leg", armor(f, unit.RightLeg), 0)
		equal(t, "rolls", [2]int{f.PilotingNumber(nil).Total(), target.PilotingNumber(nil).Total()}, [2]int{9, 7})
	})
	t.Run("a miss is a fall of two levels", func(t *testing.T) {
		f, _ := leap(t, 1, 1, 6, 6, 1, 2, 2, 3, 4, 5)
		equal(t, "prone, with 5 on each of three limbs", f.Prone && armor(f, unit.RightArm)+armor(f, unit.RightLeg)+armor(f, unit.LeftLeg) == 15, true)
	})
}

// TestExpectedDamage holds the sum that standing orders use against the mean of real rolls.
func TestExpectedDamage(t *testing.T) {
	const trials = 1500
	for _, c := range []struct {
		weapon unit.WeaponName
		shots  int
		target string
	}{{"LRM 20", 1, "Ensign"}, {"Rotary AC/5", 6, "Ensign"}, {"Machine Gun", 1, "Rifle Platoon"}, {"BA Flamer", 1, "Rifle Platoon"}, {"Rifle Platoon", 1, "Ensign"}, {"Streak SRM 4", 1, "Ensign"}} {
		p := combat.Paper{Weapon: c.weapon.Weapon(), Gunnery: 3, Shot: combat.Shot{Shots: c.shots}, Target: named(c.target).Design, Situation: combat.Situation{Range: 2}}
		total, expected := 0, 0.0
		for seed := range trials {
			attack, out, err := p.Fire(dicetest.Seeded(seed), campaign.DefaultSettings())
			equal(t, "refusal", err, nil)
			total, expected = total+out.Damage, attack.Expected()
		}
		if mean := float64(total) / trials; math.Abs(mean-expected) > 0.1*expected || mean == 0 {
			t.Errorf("%s: mean %.2f, expected %.2f", c.weapon, mean, expected)
		}
	}
}

func FuzzShots(f *testing.F) {
	for _, typed := range []string{"1 2", "lasers, AC/10 precision", "rotary x6", "#3x2 and flamer heat", "all", "(", "x9"} {
		f.Add(typed)
	}
	fighter := fit(mech("A"), unit.RightTorso, "Medium Laser", "AC/10", "Rotary AC/5", "Flamer", "Anti-Missile System")
	f.Fuzz(func(t *testing.T, typed string) {
		shots, _ := fighter.Shots(typed)
		picked := map[int]bool{}
		for _, shot := range shots {
			if shot.Mount < 0 || shot.Mount > 3 || picked[shot.Mount] {
				t.Fatalf("%q picks a weapon twice, or one that makes no attack: %v", typed, shots)
			}
			picked[shot.Mount] = true
		}
	})
}

func TestWeaponsAsPeopleListThem(t *testing.T) {
	fighter := fit(mech("A"), unit.RightTorso, "Medium Laser", "PPC", "Flamer", "Small Laser")
	for text, want := range map[string]string{
		"All but PPC.": "134", "everything except the lasers and 3": "2", "1–3": "123", "PPC & Flamer": "23", "#1, and #4": "14",
		"all but gauss": "", "all but 1-4": "",
	} {
		shots, err := fighter.Shots(text)
		var got strings.Builder
		for _, shot := range shots {
			got.WriteString(strconv.Itoa(shot.Mount + 1))
		}
		if got.String() != want || (err != nil) != (want == "") {
			t.Errorf("%q picks %q, %v; want %q", text, got.String(), err, want)
		}
	}
}

func TestArmorIsCorrectedAsLeftOfTotal(t *testing.T) {
	fighter := mech("A")
	full := fighter.Design.Section(unit.LeftArm).Armor
	if _, err := fighter.Correct("A", "armor", fmt.Sprintf("Left arm: 1/%d.", full)); err != nil || fighter.Damage.Armor[unit.LeftArm] != full-1 {
		t.Errorf("lost %d of %d, %v", fighter.Damage.Armor[unit.LeftArm], full, err)
	}
	if _, err := fighter.Correct("A", "armor", fmt.Sprintf("left arm 1/%d", full+1)); err == nil {
		t.Error("a total that is not the arm's was taken")
	}
}
