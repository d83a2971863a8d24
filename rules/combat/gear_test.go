package combat_test

import (
	"testing"

	"adjutant/rules/campaign"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

func platoon(motive unit.Motive) *combat.Fighter {
	f := named("Cadre Rifle")
	f.Design = new(*f.Design)
	f.Design.Motive = motive
	f.Design.AntiMech = unit.AntiMechTrained
	return f
}

// squad is four suits with 9 armor, which carry just these things.
func squad(items ...string) *combat.Fighter {
	d := &unit.Design{Kind: unit.BattleArmor, Motive: unit.Jumping, Walk: 1, AntiMech: 5, Sections: unit.Suits(4, 9)}
	for _, item := range items {
		d.InstallOnSuit(unit.Spell(item), 0)
	}
	return fresh("S", d, 4, 5)
}

func blow(f, target *combat.Fighter, kind combat.BlowKind, rise int) (combat.Strike, error) {
	return combat.AimBlow(f, target, combat.Blow{Kind: kind, Rise: rise}, combat.Situation{})
}

func mustBlow(t *testing.T, f, target *combat.Fighter, kind combat.BlowKind) combat.Strike {
	t.Helper()
	strike, err := blow(f, target, kind, 0)
	if err != nil {
		t.Fatal(err)
	}
	return strike
}

func TestAnExplosionThatDestroysTheCenterTorsoKillsThePilot(t *testing.T) {
	// Two consciousness rolls. With CASE, 100 points take only the side torso.
	contained := fit(mech("A"), unit.RightTorso, "AC/10 ammo", "CASE")
	crit(t, referee(t, 6, 6, 6, 6), contained, unit.RightTorso, unit.SlotAmmo)
	equal(t, "hits with CASE", contained.PilotHits, 2)

	f, r := fit(mech("A"), unit.RightTorso, "AC/10 ammo"), referee(t, 6, 6, 6, 6)
	crit(t, r, f, unit.RightTorso, unit.SlotAmmo)
	equal(t, "hits", f.PilotHits, 6)
	tells(t, r, "A pilot is killed by the explosion")
}

func TestOnlyArtilleryAmongOtherHarmKillsThePilotWithTheCenterTorso(t *testing.T) {
	for cause, want := range map[combat.Cause]int{combat.ByArtillery: 6, combat.ByCollapse: 0} {
		f := mech("A")
		referee(t).Damage(f, combat.Harm{Cause: cause, Points: 26, At: unit.CenterTorso})
		equal(t, string(cause), f.PilotHits, want)
	}
}

func TestAntiMissileAndNarcAmmunitionExplodes(t *testing.T) {
	for item, want := range map[string]int{"Anti-Missile System ammo": 12 * 2, "Narc ammo": 6 * 2, "iNarc ammo": 4 * 3} {
		f, r := fit(mech("A"), unit.RightTorso, item, "CASE"), referee(t, 6, 6, 6, 6)
		crit(t, r, f, unit.RightTorso, unit.SlotAmmo)
		equal(t, item, factsOf[combat.Exploded](r)[0].Points, want)
	}
}

func TestWhatCanStrikeAProneMech(t *testing.T) {
	prone := with(mech("B"), func(f *combat.Fighter) { f.Prone = true })
	leg := mustBlow(t, squad(), prone, combat.LegAttack)
	equal(t, "leg attack", leg.Number.Total(), 5-2)
	equal(t, "its table", leg.Harm.Table, combat.KickTable)
	equal(t, "swarm", mustBlow(t, squad(), prone, combat.Swarm).Number.Total(), 5+2-2)

	f := fit(fit(mech("A"), unit.RightArm, "Hatchet"), unit.LeftArm, "Sword", "Mace")
	f.Club, f.Move = combat.Tree, combat.Movement{Mode: combat.Run, Hexes: 3}
	for _, kind := range []combat.BlowKind{combat.Hatchet, combat.Sword, combat.Melee, combat.Club, combat.Charge} {
		_, err := blow(f, prone, kind, 0)
		refused(t, err, "can only be kicked or landed on")
	}
	if _, err := blow(f, prone, combat.Hatchet, 1); err != nil {
		t.Errorf("a level higher: %v", err)
	}
	_, err := blow(squad(), tank("T", unit.Vehicle, unit.Tracked), combat.LegAttack, 0)
	refused(t, err, "must be a 'Mech")
}

func TestArtilleryKillsTwoTroopersAPointAndFourInTheOpen(t *testing.T) {
	for open, want := range map[bool]int{false: 10, true: 20} {
		f := platoon(unit.Foot)
		referee(t).Damage(f, combat.Harm{Cause: combat.ByArtillery, Points: 5, Open: open})
		equal(t, "lost", 28-f.Troopers(), want)
	}
}

func TestAMechanizedPlatoonHalvesBurstsAndDoublesTheRest(t *testing.T) {
	for _, c := range []struct {
		weapon string
		motive unit.Motive
		faces  []int
		want   int
	}{
		{"AC/10", unit.Tracked, []int{6, 6}, 2},
		{"AC/10", unit.Motorized, []int{6, 6}, 1},
		{"Machine Gun", unit.Hover, []int{6, 6, 3, 4}, 3},
		{"Machine Gun", unit.Foot, []int{6, 6, 3, 4}, 7},
	} {
		f := fit(mech("A"), unit.RightArm, c.weapon, c.weapon+" ammo")
		got := referee(t, c.faces...).Fire(aim(t, f, platoon(c.motive), combat.Shot{}, 1))
		equal(t, c.weapon+" at "+string(c.motive), got[0].Damage, c.want)
	}
}

func TestAPrototypeSinkRemovesTwo(t *testing.T) {
	f := mech("A")
	torso := &f.Design.Sections[2]
	for range 3 {
		torso.Slots = append(torso.Slots, unit.Slot{Kind: unit.SlotHeatSink, Index: 7})
	}
	equal(t, "whole", f.Cooling(), 9+2)
	equal(t, "hit", broken(f, torso.Location, unit.SlotHeatSink).Cooling(), 9)
}

func TestStealthArmor(t *testing.T) {
	f, shooter := fit(mech("B"), unit.LeftTorso, "Stealth Armor", "Guardian ECM"), fit(mech("A"), unit.RightArm, "Medium Laser")
	referee(t).Cloak(f, true)
	for hexes, want := range map[int]int{3: 4, 6: 4 + 2 + 1, 9: 4 + 4 + 2} {
		equal(t, "number", aim(t, shooter, f, combat.Shot{}, hexes).Number.Total(), want)
	}
	equal(t, "a platoon's number", aim(t, platoon(unit.Foot), f, combat.Shot{}, 3).Number.Total(), 4+4)
	equal(t, "heat", f.HeatAfter(3), 3+10-10)
	without(f, unit.LeftTorso)
	equal(t, "with no ECM", aim(t, shooter, f, combat.Shot{}, 9).Number.Total(), 4+4)
}

func TestARocketLauncherFiresOnce(t *testing.T) {
	f, target := fit(mech("A"), unit.RightTorso, "Rocket Launcher 10"), mech("B")
	a := aim(t, f, target, combat.Shot{}, 5)
	equal(t, "number", a.Number.Total(), 4+1)
	r := referee(t, 6, 6, 3, 4, 3, 4, 3, 3) // a 7 on the table is 6 rockets: groups of 5 and 1
	equal(t, "damage", r.Fire(a)[0].Damage, 6)
	r.EndTurn(f)
	_, err := combat.Aim(f, target, combat.Shot{}, combat.Situation{Range: 5}, campaign.FieldManual)
	refused(t, err, "out of ammunition")
}

func TestAnAPodStrikesAPlatoonBeforeItsRoll(t *testing.T) {
	f, troops := fit(mech("B"), unit.LeftLeg, "A-Pod"), platoon(unit.Foot)
	troops.Damage.LoseStructure(troops.Design, unit.Troops, 4)
	// The pod's 6 kills 5 of 24, so the 5 that was needed becomes 7. The pod is then spent.
	r := referee(t, 6, 3, 3, 1, 1)
	equal(t, "hit", r.Strike(mustBlow(t, troops, f, combat.LegAttack))[0].Hit, false)
	r.Strike(mustBlow(t, troops, f, combat.LegAttack))
	equal(t, "troopers", troops.Troopers(), 19)

	referee(t, 1, 1).Strike(mustBlow(t, squad(), fit(mech("B"), unit.LeftLeg, "A-Pod"), combat.LegAttack))
}

func TestASupercharger(t *testing.T) {
	f := fit(mech("A"), unit.RightTorso, "Supercharger")
	equal(t, "run", f.MP().MASC, 8)
	equal(t, "held", referee(t, 1, 1, 5, 5).MASC(f), false) // 10 is two critical hits
	equal(t, "engine hits", f.Damage.Hits(f.Design, unit.SlotEngine), 2)
	equal(t, "run after", f.MP().MASC, 0)
	equal(t, "with MASC too", fit(mech("A"), unit.RightTorso, "Supercharger", "MASC").MP().MASC, 10)

	v := tank("T", unit.Vehicle, unit.Hover)
	v.Design.AddGear("Supercharger", unit.Body)
	referee(t, 1, 1, 5, 5).MASC(v)
	equal(t, "moderate motive damage", v.Damage.Vehicle.Moderate, true)
}

func TestSemiGuidedMissilesFollowATAGThatIsDeclaredAfterThem(t *testing.T) {
	f, scout, target := fit(mech("A"), unit.RightTorso, "LRM 5", "LRM 5 ammo"), fit(mech("C"), unit.Head, "TAG"), mech("B")
	f.Design.Bins[0].Munition = unit.SemiGuided
	target.Move = combat.Movement{Mode: combat.Run, Hexes: 7}
	missiles := aim(t, f, target, combat.Shot{}, 7)
	equal(t, "unmarked", missiles.Number.Total(), 4+3)
	r := referee(t, 6, 6, 2, 2, 3, 4, 3, 4)
	equal(t, "a 4 hits", r.Fire(missiles, aim(t, scout, target, combat.Shot{}, 3))[0].Hit, true)
}

func TestINarcPods(t *testing.T) {
	pod := func(munition unit.Munition) (*combat.Fighter, combat.Outcome) {
		f, target := fit(mech("A"), unit.RightTorso, "iNarc", "iNarc ammo"), fit(mech("B"), unit.RightArm, "Medium Laser")
		f.Design.Bins[0].Munition = munition
		return target, referee(t, 6, 6, 3, 4).Fire(aim(t, f, target, combat.Shot{}, 3))[0]
	}
	launcher := fit(mech("C"), unit.RightTorso, "SRM 2", "SRM 2 ammo")
	homing, _ := pod(unit.Standard)
	equal(t, "missiles at a homing pod", aim(t, launcher, homing, combat.Shot{}, 3).Number.Total(), 4-1)
	haywire, _ := pod(unit.HaywirePod)
	equal(t, "its own fire", aim(t, haywire, launcher, combat.Shot{}, 3).Number.Total(), 4+1)
	equal(t, "missiles at it", aim(t, launcher, haywire, combat.Shot{}, 3).Number.Total(), 4)
	jammed, _ := pod(unit.ECMPod)
	equal(t, "jammed", jammed.SelfJammed(), true)
	_, blast := pod(unit.ExplosivePod)
	equal(t, "explosive", blast.Damage, 6)
}

func TestSuitWeapons(t *testing.T) {
	// A 7 on the table is 3 of 4 troopers.
	got := referee(t, 6, 6, 3, 4, 3, 4, 3, 3, 4, 4).Fire(aim(t, squad("ISBALightRecoillessRifle"), mech("B"), combat.Shot{}, 2))
	equal(t, "recoilless rifles", got[0].Damage, 3*2)
	got = referee(t, 6, 6, 3, 4).Fire(aim(t, squad("CLBAMG:SSWM:LA"), mech("B"), combat.Shot{}, 1))
	equal(t, "one trooper's machine gun", got[0].Damage, 2)
	got = referee(t, 6, 6, 3, 4, 4, 4, 4).Fire(aim(t, squad("ISBALightMG"), platoon(unit.Foot), combat.Shot{}, 1))
	equal(t, "half of each die", got[0].Damage, 6)
	got = referee(t, 6, 6).Fire(aim(t, squad("ISBAFlamer"), squad("Fire-Resistant Armor"), combat.Shot{}, 1))
	equal(t, "flames on a fire-resistant suit", got[0].Damage, 0)

	_, err := blow(squad("ISBASRM2OS:Body"), mech("B"), combat.Swarm, 0)
	refused(t, err, "missiles on its back")
	equal(t, "at a still mimetic suit", aim(t, squad("ISBAMG"), squad("Mimetic Armor"), combat.Shot{}, 1).Number.Total(), 4+3)
}

func TestPhysicalWeapons(t *testing.T) {
	for _, c := range []struct {
		item           string
		kind           combat.BlowKind
		number, damage int
	}{
		{"Claw", combat.Punch, 5 + 1, 8}, {"Mace", combat.Melee, 5 + 1, 13}, {"Large Vibroblade", combat.Melee, 5 - 2, 14},
	} {
		strike := mustBlow(t, fit(mech("A"), unit.RightArm, c.item), mech("B"), c.kind)
		equal(t, c.item, [2]int{strike.Number.Total(), strike.Harm.Points}, [2]int{c.number, c.damage})
	}
}

func TestAClubNeedsBothArmsAndATreeBreaks(t *testing.T) {
	f := with(broken(mech("A"), unit.LeftArm, unit.SlotLowerArm), func(f *combat.Fighter) { f.Club = combat.Tree })
	strike := mustBlow(t, f, mech("B"), combat.Club)
	equal(t, "number", strike.Number.Total(), 5-1+2)
	equal(t, "damage", referee(t, 6, 6, 3, 4).Strike(strike)[0].Damage, 10)
	equal(t, "what is left", f.Club, "")
	f.Club = combat.Girder
	_, err := blow(broken(f, unit.LeftArm, unit.SlotHand), mech("B"), combat.Club, 0)
	refused(t, err, "two working shoulders and hands")
}

func TestSpecialArmor(t *testing.T) {
	for _, c := range []struct {
		armor, weapon string
		want          int
	}{
		{"Reflective Armor", "Large Laser", 4}, {"Reflective Armor", "AC/10", 10},
		{"Reactive Armor", "Large Laser", 8}, {"Hardened Armor", "AC/10", 5},
	} {
		f, target := fit(mech("A"), unit.RightArm, c.weapon, "AC/10 ammo"), fit(mech("B"), unit.Head, c.armor)
		equal(t, c.weapon+" on "+c.armor, referee(t, 6, 6, 3, 4).Fire(aim(t, f, target, combat.Shot{}, 3))[0].Damage, c.want)
	}
}

func TestACoolantPodAvertsAShutdownRollOnce(t *testing.T) {
	f := with(fit(mech("A"), unit.LeftTorso, "Coolant Pod"), func(f *combat.Fighter) { f.Turn.Heat = 24 })
	referee(t).HeatPhase(f, 0)
	equal(t, "heat", f.Heat, 24-10-10)
	f.Turn.Heat = 20
	referee(t, 6, 6).HeatPhase(f, 0)
	equal(t, "heat with the pod spent", f.Heat, 14)
}

func TestATorsoCockpitOutlastsTheHead(t *testing.T) {
	f := fit(mech("A"), unit.CenterTorso, "Torso-Mounted Cockpit")
	f.Design.Section(unit.Head).Slots[2] = unit.Slot{} // where the cockpit would be
	referee(t).Damage(f, combat.Harm{Cause: combat.ByRuling, Points: 12, At: unit.Head})
	equal(t, "out", f.Out, "")
	equal(t, "pilot hits", f.PilotHits, 0)
}
