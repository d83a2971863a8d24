package economy

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/unit"
)

// hitFirst gives critical hits to the first so many slots of a location that hold that kind of item.
func hitFirst(u *force.Unit, at unit.Location, kind unit.SlotKind, hits int) {
	for i, slot := range u.Design.Section(at).Slots {
		if slot.Kind == kind && hits > 0 {
			u.Damage.HitSlot(at, i)
			hits--
		}
	}
}

func TestPartsCostTheirListPriceUnlessTheCampaignHasItsOwnFigure(t *testing.T) {
	own := house.Figures{"repair-critical": 5000, "repair-core": 7}
	for _, c := range []struct {
		at           unit.Location
		kind         unit.SlotKind
		hits         int
		listed, flat rules.CBills
	}{
		{unit.LeftArm, unit.SlotWeapon, 1, 200_000, 5000}, // made an ER Large Laser below
		{unit.LeftArm, unit.SlotWeapon, 2, 200_000, 10_000},
		{unit.CenterTorso, unit.SlotEngine, 2, 1_306_667 * 2 / 6, 14},
		{unit.CenterTorso, unit.SlotGyro, 1, 900_000 / 4, 7},
		{unit.LeftTorso, unit.SlotHeatSink, 2, 2 * 2000, 10_000},
		{unit.LeftLeg, unit.SlotFoot, 1, 120 * 70, 5000},
		{unit.LeftLeg, unit.SlotHip, 1, 5000, 5000},
	} {
		_, u := provost()
		u.Design.Weapons = slices.Clone(u.Design.Weapons)
		u.Design.Weapons[slices.IndexFunc(u.Design.Weapons, func(m unit.Mount) bool { return m.Name == "PPC" })].Name = "ER Large Laser"
		hitFirst(u, c.at, c.kind, c.hits)
		if listed, flat := MendingCost(u, nil), MendingCost(u, own); listed != c.listed || flat != c.flat {
			t.Errorf("%d hits on a %s cost %s and %s, want %s and %s", c.hits, c.kind, listed, flat, c.listed, c.flat)
		}
	}
}

func TestALostSuitCostsOneSuit(t *testing.T) {
	_, u := workshopFor(unit.Nearest("", unit.BattleArmor, 4))
	u.Damage.Destroy(&u.Design, unit.Trooper(1))
	listed, own := MendingCost(u, nil), MendingCost(u, house.Figures{"repair-suit": 100, "repair-armor": 1})
	if listed != 576_250 || own != 109 {
		t.Errorf("a Cavalier costs %s, and %s by the campaign's figures", listed, own)
	}
}

func TestTheEmployerPaysItsShareAndGetsNoRefund(t *testing.T) {
	w, u := provost()
	w.Force.Terms = &force.Terms{Support: 80}
	hitFirst(u, unit.LeftArm, unit.SlotWeapon, 1)
	bill := w.MendWithin(w.Force.Units(), 40_000)
	if bill.Total != 40_000 || bill.Estimates[0].Covered != 160_000 || Cancel(w.Force, u) != 40_000 {
		t.Errorf("a PPC at 80%% support comes to %+v", bill)
	}
}

func TestMendingSpendsNoMoreThanItMayAndWithEnoughMendsAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, u := workshopFor(rapid.SampledFrom(unit.Training()).Draw(t, "design"))
		batter(t, u)
		needed := MendingCost(u, nil)
		budget := needed * rules.CBills(rapid.IntRange(-10, 120).Draw(t, "percent")) / 100
		bill := w.MendWithin(w.Force.Units(), budget)
		left := MendingCost(u, nil)
		if bill.Total > max(0, budget) || Cancel(&force.Force{}, &force.Unit{Repair: u.Repair}) != bill.Total {
			t.Fatalf("%s is spent of %s, and %+v ordered", bill.Total, budget, u.Repair)
		}
		if budget >= needed && (left != 0 || bill.Total != needed) {
			t.Fatalf("%s of %s is spent, and %s is left to do", bill.Total, needed, left)
		}
		if u.Repair != nil {
			Finish(w.Force, u)
		}
		if IsWreck(u) && bill.Total > 0 {
			t.Fatalf("%s went on a wreck that stays one", bill.Total)
		}
	})
}

func TestStrippedPartsMendAnotherMachineForNothing(t *testing.T) {
	_, wreck := provost()
	wreck.Damage.Destroy(&wreck.Design, unit.CenterTorso)
	wreck.Damage.Destroy(&wreck.Design, unit.RightArm)
	w, u := provost()
	w.Force.Stores = Strip(wreck)
	if s := w.Force.Stores; s["PPC"] != 1 || s["AC/10"] != 0 || s["Medium Laser"] != 0 || s["standard armor"] != 208-41-22 {
		t.Fatalf("the wreck gives %v", s)
	}
	hitFirst(u, unit.LeftArm, unit.SlotWeapon, 1)
	hitFirst(u, unit.LeftTorso, unit.SlotHeatSink, 1)
	u.Damage.LoseArmor(&u.Design, unit.LeftArm, false, 22)
	u.Damage.Spend(&u.Design, 0, 6)
	bill := w.MendWithin(w.Force.Units(), 0)
	Finish(w.Force, u)
	if s := w.Force.Stores; bill.Total != 0 || !u.Damage.Fresh() || s["PPC"] != 0 || s["heat sink"] != 2 || s["AC/10 ammunition"] != 14 {
		t.Errorf("for %s it is left with %+v, and the stores with %v", bill.Total, u.Damage, s)
	}
}
