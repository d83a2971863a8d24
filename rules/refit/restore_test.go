package refit_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/refit"
	"adjutant/rules/unit"
)

func trainingLibrary(name string) (unit.Design, bool, error) {
	for _, d := range unit.Training() {
		if d.Name() == name {
			return d, true, nil
		}
	}
	return unit.Design{}, false, nil
}

// fitAll builds in as many of the fittings as there is room for.
func fitAll(d unit.Design, fittings ...refit.Fitting) *force.Unit {
	u := machine(d)
	for _, fitting := range fittings {
		if out, err := refit.MakeRoom(u, fitting); err == nil {
			plan := rules.BuiltIn(refit.Fit(u, fitting, out))
			u.Name, u.Design, u.SpareTons = plan.Design.Name(), plan.Design, plan.SpareTons
		}
	}
	return u
}

// batter spends rounds from every bin, and hits every third slot or a vehicle's last weapon.
func batter(u *force.Unit) {
	d := &u.Design
	for i := range d.Bins {
		u.Damage.Spend(d, i, i+1)
	}
	for _, section := range d.Sections {
		u.Damage.LoseArmor(d, section.Location, false, 1)
		for n, slot := range section.Slots {
			if n%3 == 0 && slot.Hittable() && slot.Kind != unit.SlotAmmo {
				u.Damage.HitSlot(section.Location, n)
			}
		}
	}
	if d.Kind.IsVehicle() {
		u.Damage.LoseWeapon(len(d.Weapons) - 1)
	}
}

func TestAFittedMachineComesBackFromItsFiles(t *testing.T) {
	text := func(u *force.Unit) string {
		return string(rules.BuiltIn(json.Marshal(force.Unit{Name: u.Name, Design: u.Design, SpareTons: u.SpareTons, Damage: u.Damage})))
	}
	fitted := 0
	for _, d := range slices.DeleteFunc(slices.Clone(unit.Training()), func(d unit.Design) bool { return d.Kind.IsTroops() }) {
		for _, fittings := range [][]refit.Fitting{{refit.Rotary5}, {refit.Computer}, {refit.Rotary2, refit.Rotary2, refit.Computer}} {
			u := fitAll(d, fittings...)
			if len(u.Design.Fittings) == 0 {
				continue
			}
			fitted++
			fresh := text(u)
			batter(u)
			f := &force.Force{Lances: []force.Lance{{Letter: "A", Units: []force.Unit{*u}}}}
			mul, _ := megamek.WriteForce(f)
			for want, list := range map[string]force.List{
				text(u): rules.BuiltIn(megamek.ReadForce(mul)), fresh: rules.BuiltIn(force.ReadCSV(f.CSV())),
			} {
				rules.BuiltIn(0, refit.Restore(&list, trainingLibrary))
				l := list.Listings[0]
				if l.Name != d.Name() || l.Fitted == nil {
					t.Fatalf("the %s is listed as %q, and lost %v", u.Name, l.Name, l.Dropped)
				}
				if l.Damage != nil {
					l.Fitted.Damage, _ = l.Damage(&l.Fitted.Design)
				}
				if got := text(l.Fitted); got != want {
					t.Errorf("the %s was\n%s\nand is\n%s", u.Name, want, got)
				}
			}
		}
	}
	if fitted < 15 {
		t.Errorf("only %d fittings were found", fitted)
	}
}

func TestAFileCannotFitAMachineWithoutEnd(t *testing.T) {
	fittings := "Rotary AC/5 for AC/10" + strings.Repeat("; Rotary AC/5 for Rotary AC/5", 1000)
	list := force.List{Listings: []force.Listing{{Wanted: force.Wanted{Name: "Provost TR-7"}, Fittings: fittings}}}
	rules.BuiltIn(0, refit.Restore(&list, trainingLibrary))
	if l := list.Listings[0]; l.Fitted != nil || !strings.Contains(strings.Join(l.Dropped, ""), "has had 10 fittings") {
		t.Errorf("it lost %v", l.Dropped)
	}
}
