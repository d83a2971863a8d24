package combat_test

import (
	"testing"

	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

func TestAmmunitionExplosions(t *testing.T) {
	loaded := func(rounds int, more ...string) *combat.Fighter {
		f := fit(fit(mech("A"), unit.RightTorso, "AC/10 ammo"), unit.RightTorso, more...)
		f.Damage.SetAmmo(f.Design, 0, unit.Load{Rounds: rounds})
		return f
	}
	t.Run("seven AC/10 rounds do 70 and gut the 'Mech", func(t *testing.T) {
		f, r := loaded(7), referee(t, 6, 6, 6, 6)
		crit(t, r, f, unit.RightTorso, unit.SlotAmmo)
		tells(t, r, "explodes for 70 damage")
		equal(t, "out", f.Out, "center torso destroyed")
		equal(t, "pilot hits", f.PilotHits, 6)
	})
	t.Run("an empty bin does nothing", func(t *testing.T) {
		f, r := loaded(0), referee(t)
		crit(t, r, f, unit.RightTorso, unit.SlotAmmo)
		equal(t, "structure", structure(f, unit.RightTorso), 12)
		equal(t, "pilot hits", f.PilotHits, 0)
	})
	t.Run("the excess passes to structure, under the armor", func(t *testing.T) {
		f, r := loaded(2), referee(t, 6, 6, 6, 6, 1, 1)
		crit(t, r, f, unit.RightTorso, unit.SlotAmmo)
		equal(t, "center structure", structure(f, unit.CenterTorso), 16-(20-12))
		equal(t, "center armor", armor(f, unit.CenterTorso), 10)
		equal(t, "arm", structure(f, unit.RightArm), 0)
	})
	t.Run("CASE keeps it to the location but not from the pilot", func(t *testing.T) {
		f, r := loaded(7, "CASE"), referee(t, 6, 6, 6, 6)
		crit(t, r, f, unit.RightTorso, unit.SlotAmmo)
		equal(t, "center structure", structure(f, unit.CenterTorso), 16)
		equal(t, "pilot hits", f.PilotHits, 2)
		tells(t, r, "other 58 by CASE")
	})
	t.Run("a bin can still be hit as its location is destroyed", func(t *testing.T) {
		f, r := loaded(1), referee(t, 4, 4, 6, 6, 6, 6, 1, 1)
		r.Damage(f, combat.Harm{Points: 22, At: unit.RightTorso})
		equal(t, "center structure", structure(f, unit.CenterTorso), 6)
	})
	t.Run("every missile counts", func(t *testing.T) {
		f, r := fit(mech("A"), unit.LeftTorso, "SRM 6 ammo", "CASE"), referee(t, 6, 6, 6, 6)
		crit(t, r, f, unit.LeftTorso, unit.SlotAmmo)
		tells(t, r, "explodes for 180")
	})
	t.Run("a Gauss rifle explodes and its ammunition does not", func(t *testing.T) {
		f, r := fit(mech("A"), unit.LeftTorso, "Gauss Rifle ammo", "Gauss Rifle", "CASE"), referee(t, 6, 6, 6, 6)
		crit(t, r, f, unit.LeftTorso, unit.SlotAmmo)
		equal(t, "structure", structure(f, unit.LeftTorso), 12)
		crit(t, r, f, unit.LeftTorso, unit.SlotWeapon)
		tells(t, r, "Gauss Rifle explodes for 20")
	})
	t.Run("a Rotary explodes for one shot only while jammed", func(t *testing.T) {
		f, r := fit(mech("A"), unit.LeftTorso, "Rotary AC/5", "Rotary AC/5"), referee(t, 6, 6, 6, 6, 1, 1)
		f.Jammed = []int{1}
		crit(t, r, f, unit.LeftTorso, unit.SlotWeapon)
		equal(t, "structure", structure(f, unit.LeftTorso), 12)
		crit(t, r, f, unit.LeftTorso, unit.SlotWeapon)
		equal(t, "structure", structure(f, unit.LeftTorso), 7)
	})
	t.Run("so does an autocannon that fired incendiaries this turn", func(t *testing.T) {
		f, r := loaded(0, "AC/10"), referee(t, 1, 1, 6, 6, 6, 6, 1, 1)
		f.Damage.SetAmmo(f.Design, 0, unit.Load{Munition: unit.Incendiary, Rounds: 1})
		r.Fire(aim(t, f, mech("B"), combat.Shot{}, 1))
		crit(t, r, f, unit.RightTorso, unit.SlotWeapon)
		equal(t, "structure", structure(f, unit.RightTorso), 2)
	})
}

func TestDamageTransfer(t *testing.T) {
	t.Run("arm to torso armor", func(t *testing.T) {
		f, r := mech("A"), referee(t)
		r.Damage(f, combat.Harm{Points: 20, At: unit.LeftArm})
		equal(t, "torso armor", armor(f, unit.LeftTorso), 8)
	})
	t.Run("a rear hit stays on the rear", func(t *testing.T) {
		f, r := without(mech("A"), unit.LeftArm), referee(t, 3, 4)
		r.Damage(f, combat.Harm{Points: 5, At: unit.LeftArm, Side: combat.Rear})
		equal(t, "front armor", armor(f, unit.LeftTorso), 10)
		equal(t, "structure", structure(f, unit.LeftTorso), 11)
	})
	t.Run("a head hit hurts the pilot, who is out on a 2 and wakes only in a later turn", func(t *testing.T) {
		f, r := mech("A"), referee(t, 1, 1, 1, 2)
		r.Damage(f, combat.Harm{Points: 1, At: unit.Head})
		r.EndTurn(f)
		equal(t, "immobile", f.Immobile(), true)
		r.EndTurn(f)
		equal(t, "immobile", f.Immobile(), false)
	})
	t.Run("losing the head kills the pilot", func(t *testing.T) {
		f := mech("A")
		referee(t).Damage(f, combat.Harm{Points: 12, At: unit.Head})
		equal(t, "out", f.Out, "head destroyed")
		equal(t, "pilot hits", f.PilotHits, 6)
	})
	t.Run("an XL engine goes with a side torso", func(t *testing.T) {
		f, engine := mech("A"), unit.Slot{Kind: unit.SlotEngine}
		f.Design.Sections[2].Slots = []unit.Slot{engine, engine, engine}
		referee(t).Damage(f, combat.Harm{Points: 22, At: f.Design.Sections[2].Location})
		equal(t, "out", f.Out, "engine destroyed")
	})
}

func TestCriticalRolls(t *testing.T) {
	t.Run("a 12 blows a limb off", func(t *testing.T) {
		f := mech("A")
		referee(t, 6, 6).Damage(f, combat.Harm{Points: 11, At: unit.LeftArm})
		equal(t, "arm", structure(f, unit.LeftArm), 0)
		equal(t, "torso", armor(f, unit.LeftTorso), 10)
	})
	t.Run("a 12 is three hits in a torso", func(t *testing.T) {
		f := mech("A")
		referee(t, 6, 6, 1, 1, 1).Damage(f, combat.Harm{Points: 11, At: unit.CenterTorso})
		equal(t, "out", f.Out, "engine destroyed")
	})
	t.Run("a location roll of 2 goes through armor", func(t *testing.T) {
		f := mech("A")
		referee(t, 1, 1, 4, 4, 4).Damage(f, combat.Harm{Points: 1})
		equal(t, "gyro hits", f.Damage.Hits(f.Design, unit.SlotGyro), 1)
	})
	t.Run("hits pass inward from an empty location", func(t *testing.T) {
		f := mech("A")
		referee(t, 4, 4, 1).Damage(f, combat.Harm{Points: 11, At: unit.LeftTorso})
		equal(t, "engine hits", f.Damage.Hits(f.Design, unit.SlotEngine), 1)
	})
	t.Run("but a surplus is lost where there was something to hit", func(t *testing.T) {
		f := fit(mech("A"), unit.LeftTorso, "heat sink")
		referee(t, 5, 5).Damage(f, combat.Harm{Points: 11, At: unit.LeftTorso})
		equal(t, "center hits", len(f.Damage.Slots[unit.CenterTorso]), 0)
		equal(t, "cooling", f.Cooling(), 9)
	})
	t.Run("an armor-piercing AC/10 rolls at -2 on armor", func(t *testing.T) {
		f, target := fit(mech("A"), unit.RightTorso, "AC/10", "AC/10 ammo"), mech("B")
		f.Damage.SetAmmo(f.Design, 0, unit.Load{Munition: unit.ArmorPiercing, Rounds: 5})
		referee(t, 6, 6, 3, 4, 5, 5, 1).Fire(aim(t, f, target, combat.Shot{}, 1))
		equal(t, "engine hits", target.Damage.Hits(target.Design, unit.SlotEngine), 1)
	})
}

func TestVehicles(t *testing.T) {
	tracked := func() *combat.Fighter { return tank("V", unit.Vehicle, unit.Tracked) }
	armed := func(more ...string) *combat.Fighter {
		return fit(fit(tracked(), unit.Turret, "AC/10"), unit.Body, append(more, "AC/10 ammo")...)
	}
	cruise := func(mp int) func(*combat.Fighter) bool {
		return func(f *combat.Fighter) bool { return f.MP().Walk == mp }
	}
	out := func(why string) func(*combat.Fighter) bool {
		return func(f *combat.Fighter) bool { return string(f.Out) == why }
	}
	for _, c := range []struct {
		name   string
		f      *combat.Fighter
		side   combat.Side
		points int
		dice   []int
		holds  func(*combat.Fighter) bool
	}{
		{"motive 8 costs 1 MP", tracked(), combat.Front, 1, []int{1, 2, 4, 4}, cruise(4)},
		{"from a side it is 10, or half", tracked(), combat.Left, 1, []int{1, 2, 4, 4}, cruise(3)},
		{"a hovercraft's is 13", tank("V", unit.Vehicle, unit.Hover), combat.Left, 1, []int{1, 2, 4, 4}, (*combat.Fighter).Immobile},
		{"which sinks it", with(tank("V", unit.Vehicle, unit.Hover), func(f *combat.Fighter) { f.Depth = 1 }), combat.Left, 1, []int{1, 2, 4, 4}, out("sunk")},
		{"damage does not transfer", tracked(), combat.Rear, 25, []int{3, 4}, out("rear destroyed")},
		{"driver", tracked(), combat.Front, 21, []int{3, 4, 3, 3}, func(f *combat.Fighter) bool { return f.PilotingNumber(nil).Total() == 7 }},
		{"with no weapon there, 7 and 8 give way to sensors", tracked(), combat.Front, 1, []int{1, 1, 3, 4}, func(f *combat.Fighter) bool { return f.Damage.Vehicle.Sensors == 1 }},
		{"fuel tank", tracked(), combat.Rear, 1, []int{1, 1, 6, 6}, out("fuel tank hit")},
		{"a fusion engine has none", with(tracked(), func(f *combat.Fighter) { f.Design.Engine = unit.Fusion }), combat.Rear, 1, []int{1, 1, 6, 6}, (*combat.Fighter).Immobile},
		{"ammunition", armed(), combat.Front, 1, []int{6, 6, 5, 6}, out("turret destroyed")},
		{"ammunition with CASE", armed("CASE"), combat.Front, 1, []int{6, 6, 5, 6}, func(f *combat.Fighter) bool { return f.Out == "" && armor(f, unit.Rear) == 0 }},
		{"weapon jam", armed(), combat.Front, 1, []int{6, 6, 4, 4}, func(f *combat.Fighter) bool { return f.Guns()[0].Fault.String() == "is jammed" }},
		{"a rotor takes a tenth and costs 1 MP", tank("V", unit.VTOL, unit.Flying), combat.Front, 15, []int{1, 2}, func(f *combat.Fighter) bool { return armor(f, unit.Rotor) == 18 && f.MP().Walk == 4 }},
		{"rotor destroyed", tank("V", unit.VTOL, unit.Flying), combat.Front, 1, []int{6, 6, 5, 6}, out("rotor destroyed")},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := referee(t, c.dice...)
			r.Damage(c.f, combat.Harm{Points: c.points, Side: c.side})
			if !c.holds(c.f) {
				t.Error(story(r))
			}
		})
	}
	t.Run("a stunned crew loses the next turn's fire and flank speed", func(t *testing.T) {
		f, r := tracked(), referee(t, 4, 4, 4, 4)
		r.Damage(f, combat.Harm{Points: 1, Side: combat.Right})
		r.EndTurn(f)
		refused(t, f.CanFire(), "stunned")
		equal(t, "MP", f.MP(), combat.MP{Walk: 5})
		r.EndTurn(f)
		equal(t, "can fire", f.CanFire(), nil)
	})
}

func TestTroopsUnderFire(t *testing.T) {
	t.Run("a suit has its armor and 1, and the excess is lost", func(t *testing.T) {
		f := named("Infiltrator")
		referee(t, 2, 2, 5, 3).Damage(f, combat.Harm{Points: 16, Group: 10})
		equal(t, "troopers", f.Troopers(), 3)
		equal(t, "third suit", armor(f, unit.Trooper(3)), 0)
	})
	t.Run("area damage strikes every suit", func(t *testing.T) {
		f := named("Cavalier")
		referee(t).Damage(f, combat.Harm{Points: 10, Area: true})
		equal(t, "destroyed", f.Destroyed(), true)
	})
	t.Run("an Infiltrator lands on 3, and on a 2 each trooper takes 1D6", func(t *testing.T) {
		f, r := named("Infiltrator"), referee(t, 1, 2, 1, 1, 1, 2, 3, 4, 2, 5)
		equal(t, "landing", r.Land(f, nil), combat.Landing{})
		equal(t, "landing", r.Land(f, nil), combat.Landing{Margin: 1, Scatter: combat.Scatter{Direction: 1, Hexes: 5}})
		equal(t, "fourth suit", armor(f, unit.Trooper(4)), 2)
		equal(t, "Cavalier's number", named("Cavalier").LandingNumber(nil).Total(), 5)
	})
	t.Run("probes miss Infiltrators, whose ECM covers their hex", func(t *testing.T) {
		radius, ok := named("Infiltrator").ECM()
		equal(t, "ECM", ok && radius == 0, true)
		equal(t, "Infiltrator", named("Infiltrator").EvadesProbes(), true)
		equal(t, "Cavalier", named("Cavalier").EvadesProbes(), false)
	})
}

func TestWhatIsNotAutomatedIsNamed(t *testing.T) {
	f, r := mech("A"), referee(t)
	f.Design.Unmodelled = []unit.Extra{{Name: "A-Pod"}, {Name: "A-Pod"}}
	r.Inspect(f)
	equal(t, "event", said(r.Events[0]), "A carries A-Pod, whose rules are left to the gamemaster.")
	equal(t, "in the short report", r.Events[0].Major, true)
}

func TestMinesGoOffOnSevenAgainstTheLegs(t *testing.T) {
	f, r := mech("A"), referee(t, 3, 3, 3, 4, 1, 6)
	equal(t, "a 6", r.TripsMine(f), false)
	equal(t, "a 7", r.TripsMine(f), true)
	r.Damage(f, combat.StandardMinefield())
	equal(t, "legs", [2]int{armor(f, unit.RightLeg), armor(f, unit.LeftLeg)}, [2]int{5, 5})
}

func TestRulesThatAreNotPlayedAreNamedWhenTheyComeUp(t *testing.T) {
	named := func(r *combat.Referee) (text string) {
		for _, e := range r.Take() {
			if _, ok := e.Fact.(combat.LeftToGamemaster); ok {
				text += said(e) + "\n"
			}
		}
		return text
	}
	f, r := fit(mech("A"), unit.LeftTorso, "iNarc", "C3 Master"), referee(t)
	r.Inspect(f)
	equal(t, "equipment that is played", named(r), "")
}
