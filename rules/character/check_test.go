package character

import (
	"errors"
	"math"
	"testing"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
)

func TestDiceOfACheck(t *testing.T) {
	for _, c := range []struct {
		name   string
		skill  SkillName
		dice   []int
		total  int
		passed bool
	}{
		{"trained, on the number", "Pistols", []int{3, 5}, 10, true},
		{"trained, one short", "Pistols", []int{3, 4}, 9, false},
		{"each 10 explodes on its own die", "Pistols", []int{10, 10, 10, 1, 3}, 36, true},
		{"a natural 2 fails at any total", "Blades", []int{1, 1}, 12, false},
		{"Natural Aptitude changes no dice", "Strategy", []int{7, 3}, 10, true},
		{"nor does it help the untrained", "Tactics/Mech", []int{1, 6, 5}, 6, false},
		{"untrained", "Climbing", []int{10, 7, 3}, 10, true},
		{"untrained, a kept 10 explodes", "Climbing", []int{10, 10, 3, 2}, 15, true},
		{"untrained and Difficult", "Surgery", []int{9, 2, 8, 4}, 6, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			u := fox(t, "Pistols 2, Blades 10, Strategy 0")
			gain(t, u, "Natural Aptitude/Strategy", Open)
			gain(t, u, "Natural Aptitude/Tactics", Open)
			roller := dicetest.Seeded(1, append(c.dice, 1)...)
			result := u.Checker().skillCheck(c.skill, 0, Situation{}).roll(roller)
			equal(t, []int{result.total(), result.margin()}, []int{c.total, c.total - 10})
			equal(t, result.succeeded(), c.passed)
			equal(t, roller.Tray().Unused(), []int{1}) // no die too many or too few
		})
	}
}

func TestExplodingDiceAverage(t *testing.T) {
	const rolls = 20000
	check, roller, sum := fox(t, "Pistols 0").Checker().skillCheck("Pistols", 0, Situation{}), dicetest.Seeded(7), 0
	for range rolls {
		sum += check.roll(roller).total()
	}
	// Each die averages 5.5 / 0.9; the mean's standard error here is 0.044.
	if mean := float64(sum) / rolls; math.Abs(mean-110.0/9) > 0.2 {
		t.Errorf("the mean is %.2f, not 12.22", mean)
	}
}

func TestModifiersApplyByThemselves(t *testing.T) {
	when := func(c regiment.Circumstance) Situation {
		return Situation{Circumstances: []regiment.Circumstance{c}}
	}
	bonus := func(u *Update, skill SkillName, in Situation) int {
		return u.Checker().skillCheck(skill, 0, in).Modifiers.Total()
	}
	plain := Situation{}

	u := posted(t, "", "4th Davion Guards", "")
	before := when(regiment.BeforeScenario)
	equal(t, []int{bonus(u, "Tactics/Mech", before), bonus(u, "Strategy", before), bonus(u, "Strategy", plain), bonus(u, "Pistols", before)}, []int{3, 3, 0, 0})
	must(t, u.Career().Assign("Filtvelt", ""))
	pirates := when(regiment.AgainstPirates)
	equal(t, []int{bonus(u, "Tactics", pirates), bonus(u, "Strategy", pirates), bonus(u, "Tactics", before)}, []int{2, 0, 0})

	u = posted(t, "", "Albion", "Second")
	pass(u, 23)
	equal(t, bonus(u, "Piloting/Mech", plain), 0)
	switched := u.Clone().Update(u.Terms)
	must(t, switched.Career().assignClass(Vehicles))
	pass(switched, 1)
	equal(t, []int{bonus(switched, "Piloting/Mech", plain), bonus(switched, "Piloting/Hover", plain)}, []int{0, 0})
	pass(u, 1)
	must(t, u.Career().graduate())
	equal(t, []int{bonus(u, "Piloting/Mech", plain), bonus(u, "Piloting/Aero", plain)}, []int{1, 0})

	u = fox(t, "fatigue 7")
	must(t, u.Equip("infiltrator", 1))
	equal(t, []int{bonus(u, "Stealth", plain), bonus(u, "Stealth", Situation{NoSensors: true})}, []int{6, 0})
	for a, want := range map[Attribute]int{STR: 8, DEX: 4, RFL: 4, BOD: 5} {
		check := u.Checker().AttributeCheck(a, 0, plain)
		equal(t, []int{check.Modifiers.Total(), check.needs()}, []int{want, 17})
	}
	must(t, u.wear("infiltrator", false))
	equal(t, bonus(u, "Stealth", plain), 0)
}

func TestMagshot(t *testing.T) {
	u := fox(t, "Support Weapons 1")
	must(t, u.Equip("Magshot", 1))
	needs := func(metres int, mount Mount) int {
		shot, err := u.Checker().Shot(Aim{Metres: metres, Mount: mount}, Situation{})
		must(t, err)
		return shot.needs()
	}
	for metres, want := range map[int]int{70: 10, 71: 13, 280: 13, 281: 16, 600: 16, 601: 19, 1250: 19} {
		equal(t, needs(metres, ""), want)
	}
	_, err := u.Checker().Shot(Aim{Metres: 1251}, Situation{})
	refused(t, err, "1250 m")
	_, err = u.Checker().Shot(Aim{Metres: 10, Mount: Braced}, Situation{})
	refused(t, err, "not wearing a suit")
	must(t, u.Equip("Infiltrator", 1))
	equal(t, []int{needs(10, ""), needs(10, Braced), needs(10, Handheld)}, []int{8, 6, 10})

	shot, _ := u.Checker().Shot(Aim{Metres: 10}, Situation{})
	attempt := Attempt{Sheet: u, Dice: dicetest.Seeded(1, 9, 9, 1, 2, 3, 4, 5, 6, 1, 6, 2)} // a hit, then its damage
	outcome, err := attempt.Fire(shot, nil)
	must(t, err)
	equal(t, outcome.Verdict.(ShotFired).Damage, 30)
	for range 19 {
		_, err = attempt.Fire(shot, nil)
		must(t, err)
	}
	_, err = attempt.Fire(shot, nil)
	refused(t, err, "(0 shots, 0 power)")
}

func TestOpposedChecks(t *testing.T) {
	roll := func(bonus string, faces ...int) Result {
		return fox(t, "Pistols "+bonus).Checker().skillCheck("Pistols", 0, Situation{}).roll(dicetest.Seeded(1, faces...))
	}
	equal(t, oppose(roll("3", 4, 4), roll("0", 4, 5)), 2)
	equal(t, oppose(roll("1", 4, 4), roll("0", 4, 5)), 0)
	equal(t, oppose(roll("9", 1, 1), roll("0", 1, 2)), -1)
	equal(t, oppose(roll("9", 1, 1), roll("0", 1, 1)), 0)
}

func TestOfficerBeforeBattle(t *testing.T) {
	settings, bonus := campaign.DefaultSettings(), rules.Modifiers{}.With("militia", 4)
	total, passed := Officer(nil, settings).Check(dicetest.Seeded(1, 2, 3), "Tactics", bonus)
	equal(t, []any{total, passed}, []any{9, false})
	veteran := fox(t, "Tactics/Mech 3, Tactics/Armor 1")
	total, passed = Officer(veteran.Character, settings).Check(dicetest.Seeded(1, 2, 3), "Tactics", bonus)
	equal(t, []any{total, passed}, []any{12, true})
}

func TestRideEntitlement(t *testing.T) {
	u := fox(t, "SOC 6")
	rating := func() regiment.Rating { return u.Entitlement(u.Regiments).Rating }
	for _, trait := range []string{"Title", "Contact/A barman", "Well-Connected/Kathil"} {
		gain(t, u, trait, Open)
	}
	equal(t, rating(), regiment.RatingC)
	u.CompletePath("Tour of Duty")
	u.CompletePath("Tour of Duty")
	gain(t, u, "Contact/AFFC quartermaster", Open)
	equal(t, rating(), regiment.RatingB)
	gain(t, u, "Well-Connected/FedSuns", Open)
	equal(t, rating(), regiment.RatingA)
	must(t, errors.Join(u.Career().Assign("Clovis", ""), u.Career().graduate()))
	equal(t, rating(), regiment.RatingF)
}
