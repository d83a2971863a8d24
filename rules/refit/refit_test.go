package refit_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/price"
	"adjutant/rules/refit"
	"adjutant/rules/unit"
)

func machine(d unit.Design) *force.Unit {
	return &force.Unit{Tag: "A1", Name: d.Name(), Tons: d.Tons, Design: d}
}

func workshop(stores force.Stores) economy.Workshop {
	c := campaign.Campaign{Settings: campaign.DefaultSettings(), Calendar: campaign.Calendar{Start: campaign.DefaultStart()}}
	return economy.Workshop{Campaign: c, Force: &force.Force{Name: "Anvil", Stores: stores}}
}

func TestAFittingMustLeaveTheDesignLegal(t *testing.T) {
	provost, barbican := unit.Nearest("", unit.Mech, 70), unit.Nearest("", unit.Mech, 90)
	for _, c := range []struct {
		design       unit.Design
		fitting      refit.Fitting
		out, refusal string
	}{
		{provost, refit.Rotary5, "AC/10", ""},
		{provost, refit.Rotary5, "PPC", "4 tons over"},
		{provost, refit.Rotary2, "PPC,Medium Laser,Medium Laser", ""},
		// Without two sinks and two lasers, 19.5 tons of weapons want a computer of 5.
		{provost, refit.Computer, "Medium Laser,Medium Laser,heat sink,heat sink", "1 tons over"},
		{provost, refit.Computer, "Medium Laser,Medium Laser,heat sink,heat sink,heat sink", ""},
		{provost, refit.Computer, "AC/10,PPC,Medium Laser,Medium Laser,Small Laser", "no direct-fire weapon"},
		{barbican, refit.Rotary5, "AC/20", ""},
		{unit.Nearest("", unit.Vehicle, 60), refit.Rotary5, "AC/10", ""},
		{unit.Nearest("", unit.Vehicle, 60), refit.Rotary2, "SRM 6", "tons over"},
	} {
		u := machine(c.design)
		_, err := refit.Fit(u, c.fitting, rules.BuiltIn(refit.FindPieces(&u.Design, strings.Split(c.out, ","))))
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("a %s in a %s without %s: %v, want %q", c.fitting, c.design.Name(), c.out, err, c.refusal)
		}
	}
}

func TestAFittingNeedsItsSlotsInOneLocation(t *testing.T) {
	u := machine(unit.Nearest("", unit.Mech, 70))
	u.Design.Sections = slices.Clone(u.Design.Sections)
	for i, section := range u.Design.Sections {
		u.Design.Sections[i].Slots = slices.Clone(section.Slots)
		for n, slot := range section.Slots {
			if slot.Kind == unit.SlotEmpty {
				u.Design.Sections[i].Slots[n] = unit.Slot{Kind: unit.SlotInert, Name: "Endo Steel"}
			}
		}
	}
	out := rules.BuiltIn(refit.FindPieces(&u.Design, []string{"PPC", "Medium Laser", "Medium Laser", "heat sink", "heat sink"}))
	_, err := refit.Fit(u, refit.Rotary5, out)
	if err == nil || !strings.Contains(err.Error(), "needs 6 slots in one location, and the most free is 3") {
		t.Errorf("got %v", err)
	}
}

// weight adds up what a fitting can change, apart from a turret.
func weight(d *unit.Design) float64 {
	tons := float64(d.HeatSinks + len(d.Bins))
	for _, m := range d.Weapons {
		tons += m.Weapon().Tons
	}
	if d.Carries(unit.TargetingComputer) {
		tons += float64(price.ComputerTons(d))
	}
	return tons
}

func TestEverySuggestedFittingIsSoundAndNeverPaysForItself(t *testing.T) {
	fitted := 0
	for _, d := range unit.Training() {
		for _, fitting := range refit.Fittings() {
			u, before := machine(d), rules.BuiltIn(json.Marshal(d))
			out, err := refit.MakeRoom(u, fitting)
			if d.Kind.IsTroops() || err != nil {
				continue
			}
			fitted++
			plan := rules.BuiltIn(refit.Fit(u, fitting, out))
			if weight(&plan.Design) > weight(&d)+0.5 || plan.SpareTons < 0 || d.Kind == unit.Mech && weight(&plan.Design) > weight(&d) {
				t.Errorf("the %s has grown from %g to %g tons", plan.Design.Name(), weight(&d), weight(&plan.Design))
			}
			checkSlots(t, &plan.Design)
			const dearestSpare = 275_000
			q := refit.Price(workshop(force.Stores{force.ItemName(fitting): 20}), u, plan)
			if gain := price.Of(&plan.Design) - price.Of(&d); gain > q.Work.Cost+dearestSpare {
				t.Errorf("the %s gains %s for %s", plan.Design.Name(), gain, q.Work.Cost)
			}
			if string(rules.BuiltIn(json.Marshal(d))) != string(before) {
				t.Fatalf("planning changed the %s itself", d.Name())
			}
		}
	}
	if fitted < 15 {
		t.Errorf("only %d fittings were found", fitted)
	}
}

func checkSlots(t *testing.T, d *unit.Design) {
	t.Helper()
	filled := map[unit.Slot]int{}
	for _, section := range d.Sections {
		for _, slot := range section.Slots {
			filled[slot]++
			if slot.Kind == unit.SlotWeapon && d.Weapons[slot.Index].Location != section.Location {
				t.Errorf("the %s of the %s is in the wrong location", d.SlotName(slot), d.Name())
			}
		}
	}
	for i, m := range d.Weapons {
		if got := filled[unit.Slot{Kind: unit.SlotWeapon, Index: i}]; d.Kind == unit.Mech && got != m.Weapon().Slots {
			t.Errorf("the %s of the %s fills %d slots", m.Name, d.Name(), got)
		}
		if m.Weapon().Shots > 0 && len(d.Feeds(i)) == 0 {
			t.Errorf("the %s of the %s has no ammunition", m.Name, d.Name())
		}
	}
}

func TestARefitReloadsNothingAndLosesNoRound(t *testing.T) {
	u, w := machine(unit.Nearest("", unit.Mech, 90)), workshop(force.Stores{"Rotary AC/5": 1})
	srm := slices.IndexFunc(u.Design.Bins, func(b unit.Bin) bool { return b.Weapon == "SRM 6" })
	u.Damage.Spend(&u.Design, srm, 11)
	u.Damage.Spend(&u.Design, srm+1, 2)
	plan := rules.BuiltIn(refit.Fit(u, refit.Rotary5, rules.BuiltIn(refit.MakeRoom(u, refit.Rotary5))))
	rules.BuiltIn(refit.Order(rules.Ref{}, w, u, refit.Price(w, u, plan)))
	refit.Finish(w.Force, u)
	if s := w.Force.Stores; u.Damage.Ammo(&u.Design, 0).Rounds != 4 || len(s) != 2 || s["AC/20"] != 1 || s["AC/20 ammunition"] != 13 {
		t.Errorf("the unit has %+v, and the stores %v", u.Damage, s)
	}
	// 14 tons of gun and 3 of ammunition have made way for 10 and 3.
	if u.SpareTons != 4 {
		t.Errorf("%g tons are spare", u.SpareTons)
	}
}
