package economy

import (
	"testing"

	"adjutant/rules/force"
	"adjutant/rules/unit"
)

func TestARefitKeepsWhatWasPaidFor(t *testing.T) {
	var f force.Force
	u := &force.Unit{Design: unit.Nearest("", unit.Mech, 70), StandIn: true} // the Provost, with an AC/10
	u.Damage.Destroy(&u.Design, unit.LeftArm)
	u.Damage.SetAmmo(&u.Design, 0, unit.Load{Munition: unit.Precision, Rounds: 5})
	arm := force.Job{Mends: u.Damage.Clone(), Rebuilds: []unit.Location{unit.LeftArm}}
	arm.Mends.Bins = nil
	for slot := range u.Design.Section(unit.LeftArm).Slots {
		arm.Mends.HitSlot(unit.LeftArm, slot)
	}
	u.Repair = &force.Repair{Jobs: []force.Job{arm}, Cost: 1000}
	u.Damage.LoseArmor(&u.Design, unit.RightLeg, false, 100) // after the order, so not part of it

	EndStandIn(&f, u, unit.Nearest("", unit.Mech, 90))
	d := &u.Design
	if u.StandIn || u.Tons != 90 || !u.Damage.Lost(d, unit.LeftArm) || u.Repair.Cost != 1000 || f.Stores["Precision AC/10 ammunition"] != 5 {
		t.Fatalf("refitted: %+v, with %v in stores", u, f.Stores)
	}
	Finish(&f, u)
	if len(u.Damage.Structure)+len(u.Damage.Slots) != 0 || len(u.Damage.Armor) != 1 || u.Damage.ArmorLeft(d, unit.RightLeg, false) != 0 {
		t.Errorf("repaired: %+v", u.Damage)
	}
}
