package economy

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"adjutant/rules/campaign"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

func workshopFor(design unit.Design) (Workshop, *force.Unit) {
	f := &force.Force{Name: "Anvil", Lances: []force.Lance{{Letter: "A", Units: []force.Unit{{Tag: "A1", Tons: design.Tons, Design: design}}}}}
	c := campaign.Campaign{Settings: campaign.DefaultSettings(), Calendar: campaign.Calendar{Start: campaign.DefaultStart()}}
	return Workshop{Campaign: c, Force: f}, f.Units()[0]
}

// provost has an AC/10 in its right arm, and two bins in its right torso.
func provost() (Workshop, *force.Unit) { return workshopFor(unit.Nearest("", unit.Mech, 70)) }

func (w Workshop) order(u *force.Unit, work Work) Estimate {
	e := w.Estimate(u, work)
	w.Order(u, e)
	return e
}

func TestEveryItemHasAPriceAndAName(t *testing.T) {
	for _, item := range catalogue() {
		if found, err := FindItem(strings.ToLower(string(item.Name))); found != item || item.price(nil) <= 0 {
			t.Errorf("%s costs %s, and its name finds %q: %v", item.Name, item.price(nil), found.Name, err)
		}
	}
	for _, w := range unit.Weapons() {
		if w.Shots > 0 && ammunition(w, unit.Standard).price(nil) <= 0 {
			t.Errorf("the %s cannot be reloaded", w.Name)
		}
	}
}

func batter(t *rapid.T, u *force.Unit) {
	d := &u.Design
	for range rapid.IntRange(1, 8).Draw(t, "hits") {
		s := rapid.SampledFrom(d.Sections).Draw(t, "section")
		excess := u.Damage.LoseArmor(d, s.Location, rapid.Bool().Draw(t, "rear"), rapid.IntRange(1, 45).Draw(t, "points"))
		u.Damage.LoseStructure(d, s.Location, excess)
		if slot := rapid.IntRange(0, 11).Draw(t, "slot"); slot < len(s.Slots) && s.Slots[slot].Hittable() {
			u.Damage.HitSlot(s.Location, slot)
		}
	}
	for bin := range d.Bins {
		u.Damage.Spend(d, bin, rapid.IntRange(0, 12).Draw(t, "rounds"))
	}
	if d.Kind.IsVehicle() {
		u.Damage.LoseWeapon(0)
		u.Damage.Vehicle = unit.VehicleDamage{
			CruiseLost: 1, Minor: true, Moderate: true, Heavy: true, Immobile: true, Engine: true, Sensors: 2,
			Stabilizers: []unit.Location{unit.Front}, TurretLocked: true, Driver: true, Commander: true, Wrecked: true,
		}
	}
}

func TestRepairsWholeOrInPartsLeaveAUnitFreshAtOnePrice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, u := workshopFor(rapid.SampledFrom(unit.Training()).Draw(t, "design"))
		batter(t, u)
		if BeyondRepair(u) {
			if e := w.Estimate(u, AllWork); len(e.Charges) > 0 {
				t.Fatalf("a wreck is offered %v", e.Charges)
			}
			return
		}
		twin := *u
		w.order(u, AllWork)
		for _, work := range []Work{Structure, Criticals, Reloads, Armor} {
			w.order(&twin, work)
		}
		if u.Repair.Cost != twin.Repair.Cost || u.Repair.Ready != twin.Repair.Ready {
			t.Fatalf("whole: %+v\nin parts: %+v", u.Repair, twin.Repair)
		}
		for _, repaired := range []*force.Unit{u, &twin} {
			Finish(w.Force, repaired)
			if !repaired.Damage.Fresh() || len(w.Force.Stores) > 0 {
				t.Fatalf("left with %+v, and %v in the stores", repaired.Damage, w.Force.Stores)
			}
		}
	})
}

func TestARebuiltArmIsEmptyUntilItsCriticalsAreMended(t *testing.T) {
	w, u := provost()
	u.Damage.Destroy(&u.Design, unit.RightArm)
	w.order(u, Structure)
	Finish(w.Force, u)
	gun := slices.IndexFunc(u.Design.Weapons, func(m unit.Mount) bool { return m.Name == "AC/10" })
	if g, d := u.Damage, &u.Design; g.Lost(d, unit.RightArm) || g.WeaponWorks(d, gun) || g.ArmorLeft(d, unit.RightArm, false) != 0 {
		t.Errorf("want a bare arm with a dead gun, got %+v", g)
	}
}

func TestDamageAfterTheOrderIsNotMended(t *testing.T) {
	w, u := provost()
	d := &u.Design
	u.Damage.LoseArmor(d, unit.LeftLeg, false, 10)
	u.Damage.LoseStructure(d, unit.LeftArm, 3)
	u.Damage.Spend(d, 0, 4)
	w.order(u, AllWork)
	u.Damage.LoseArmor(d, unit.LeftLeg, false, 5)
	u.Damage.Destroy(d, unit.LeftArm)
	u.Damage.Spend(d, 0, 3)
	Finish(w.Force, u)
	if g := u.Damage; g.Armor[unit.LeftLeg] != 5 || !g.Lost(d, unit.LeftArm) || g.Ammo(d, 0).Rounds != 7 {
		t.Errorf("want 5 armor still lost, the arm gone and 7 rounds, got %+v", g)
	}
}

func TestAReloadThatFindsItsBinTakenGoesToTheStores(t *testing.T) {
	w, u := provost()
	u.Damage.Spend(&u.Design, 1, 7)
	w.order(u, Reloads)
	precision := ammunition(unit.WeaponName("AC/10").Weapon(), unit.Precision)
	w.Force.Stores.Add(precision.Name, 5)
	if _, err := Load(w.Force, u, precision, 1); err != nil {
		t.Fatal(err)
	}
	Finish(w.Force, u)
	if got := u.Damage.Ammo(&u.Design, 1); got != (unit.Load{Munition: unit.Precision, Rounds: 5}) || w.Force.Stores["AC/10 ammunition"] != 3+7 {
		t.Errorf("the emptier bin holds %+v, and the stores %v", got, w.Force.Stores)
	}
}

func TestADestroyedRotaryTakesASpare(t *testing.T) {
	w, u := provost()
	u.Design.Weapons = slices.Clone(u.Design.Weapons)
	gun := slices.IndexFunc(u.Design.Weapons, func(m unit.Mount) bool { return m.Name == "AC/10" })
	u.Design.Weapons[gun].Name = "Rotary AC/5"
	u.Damage.Destroy(&u.Design, unit.RightArm)
	if e := w.order(u, AllWork); len(e.Left) != 1 || e.Left[0].Obstacle != noSpare {
		t.Fatalf("with no spare: %v", e.Left)
	}
	w.Force.Stores.Add("Rotary AC/5", 1)
	if cost, _ := w.order(u, AllWork).total(); cost != 0 || len(w.Force.Stores) != 0 {
		t.Fatalf("fitting the spare costs %s, and leaves %v", cost, w.Force.Stores)
	}
	Cancel(w.Force, u)
	if w.Force.Stores["Rotary AC/5"] != 1 {
		t.Fatalf("cancelling leaves %v", w.Force.Stores)
	}
	w.order(u, AllWork)
	Finish(w.Force, u)
	if !u.Damage.Fresh() {
		t.Errorf("left with %+v", u.Damage)
	}
}

func TestWhoIsAFederatedSunsForce(t *testing.T) {
	for _, c := range []struct {
		force    force.Force
		supplied bool
	}{
		{force.Force{Faction: regiment.FederatedSuns}, true},
		{force.Force{}, true},
		{force.Force{Faction: regiment.LyranAlliance, Regiment: "An LAAF-supplied regiment"}, true},
		{force.Force{Faction: regiment.LyranAlliance}, false},
		{force.Force{Faction: regiment.ClanWolf}, false},
	} {
		if got := (Item{Kind: Computer}).suppliedTo(&c.force); got != c.supplied {
			t.Errorf("%+v is supplied: %t", c.force, got)
		}
	}
}

func TestUpkeepByKind(t *testing.T) {
	for _, c := range []struct {
		kind unit.Kind
		want int
	}{{unit.Mech, 60 * 20}, {unit.Vehicle, 60 * 10}, {unit.BattleArmor, 4 * 200}, {unit.Infantry, 28 * 10}} {
		w, u := workshopFor(unit.Nearest("", c.kind, 60))
		u.Tons = 60
		whole := -Upkeep(0, w.Force, nil).Amount
		for _, s := range u.Design.Sections {
			u.Damage.Destroy(&u.Design, s.Location)
		}
		if wreck := -Upkeep(0, w.Force, nil).Amount; int(whole) != c.want || wreck != 0 {
			t.Errorf("a %s costs %s, want %d, and its wreck %s", c.kind, whole, c.want, wreck)
		}
	}
}
