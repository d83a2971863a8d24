package character_test

import (
	"errors"
	"math"
	"testing"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
)

func TestDiceOfACheck(t *testing.T) {
	for _, c := range []struct {
		name   string
		skill  character.SkillName
		dice   []int
		total  int
		passed bool
	}{
		{"trained, on the number", "Pistols", []int{3, 5}, 10, true},
		{"trained, one short", "Pistols", []int{3, 4}, 9, false},
		{"each 10 explodes on its own die", "Pistols", []int{10, 10, 10, 1, 3}, 36, true},
		{"a natural 2 fails at any total", "Blades", []int{1, 1}, 12, false},
		{"Natural Aptitude", "Strategy", []int{10, 7, 3, 4}, 21, true},
		{"an aptitude covers the subskills", "Tactics/Mech", []int{1, 6, 5}, 11, true},
		{"untrained", "Climbing", []int{10, 7, 3}, 10, true},
		{"untrained, a kept 10 explodes", "Climbing", []int{10, 10, 3, 2}, 15, true},
		{"untrained and Difficult", "Surgery", []int{9, 2, 8, 4}, 6, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			u := fox(t, "Pistols 2, Blades 10, Strategy 0")
			gain(t, u, "Natural Aptitude/Strategy", character.Open)
			gain(t, u, "Natural Aptitude/Tactics", character.Open)
			roller := dicetest.Seeded(1, append(c.dice, 1)...)
			result := u.Checker().SkillCheck(c.skill, 0, character.Situation{}).Roll(roller)
			equal(t, []int{result.Total(), result.Margin()}, []int{c.total, c.total - 10})
			equal(t, result.Succeeded(), c.passed)
			equal(t, roller.Tray().Unused(), []int{1}) // no die too many or too few
		})
	}
}

func TestExplodingDiceAverage(t *testing.T) {
	const rolls = 20000
	check, roller, sum := fox(t, "Pistols 0").Checker().SkillCheck("Pistols", 0, character.Situation{}), dicetest.Seeded(7), 0
	for range rolls {
		sum += check.Roll(roller).Total()
	}
	// Each die averages 5.5 / 0.9; the mean's standard error here is 0.044.
	if mean := float64(sum) / rolls; math.Abs(mean-110.0/9) > 0.2 {
		t.Errorf("the mean is %.2f, not 12.22", mean)
	}
}

func TestModifiersApplyByThemselves(t *testing.T) {
	when := func(c regiment.Circumstance) character.Situation {
		return character.Situation{Circumstances: []regiment.Circumstance{c}}
	}
	bonus := func(u *character.Update, skill character.SkillName, in character.Situation) int {
		return u.Checker().SkillCheck(skill, 0, in).Modifiers.Total()
	}
	plain := character.Situation{}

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
	must(t, switched.Career().AssignClass(character.Vehicles))
	pass(switched, 1)
	equal(t, []int{bonus(switched, "Piloting/Mech", plain), bonus(switched, "Piloting/Hover", plain)}, []int{0, 0})
	pass(u, 1)
	must(t, u.Career().Graduate())
	equal(t, []int{bonus(u, "Piloting/Mech", plain), bonus(u, "Piloting/Aero", plain)}, []int{1, 0})

	u = fox(t, "fatigue 7")
	must(t, u.Equip("infiltrator", 1))
	equal(t, []int{bonus(u, "Stealth", plain), bonus(u, "Stealth", character.Situation{NoSensors: true})}, []int{6, 0})
	for a, want := range map[character.Attribute]int{character.STR: 8, character.DEX: 4, character.RFL: 4, character.BOD: 5} {
		check := u.Checker().AttributeCheck(a, 0)
		equal(t, []int{check.Modifiers.Total(), check.Needs()}, []int{want, 17})
	}
	must(t, u.Wear("infiltrator", false))
	equal(t, bonus(u, "Stealth", plain), 0)
}

func TestMagshot(t *testing.T) {
	u := fox(t, "Support Weapons 1")
	must(t, u.Equip("Magshot", 1))
	needs := func(metres int, mount character.Mount) int {
		shot, err := u.Checker().Aim(metres, mount, 0, character.Situation{})
		must(t, err)
		return shot.Needs()
	}
	for metres, want := range map[int]int{70: 10, 71: 13, 280: 13, 281: 16, 600: 16, 601: 19, 1250: 19} {
		equal(t, needs(metres, ""), want)
	}
	_, err := u.Checker().Aim(1251, "", 0, character.Situation{})
	refused(t, err, "1250 m")
	_, err = u.Checker().Aim(10, character.Braced, 0, character.Situation{})
	refused(t, err, "not wearing a suit")
	must(t, u.Equip("Infiltrator", 1))
	equal(t, []int{needs(10, ""), needs(10, character.Braced), needs(10, character.Handheld)}, []int{8, 6, 10})

	shot, _ := u.Checker().Aim(10, "", 0, character.Situation{})
	attempt := character.Attempt{Sheet: u, Dice: dicetest.Seeded(1, 9, 9, 1, 2, 3, 4, 5, 6, 1, 6, 2)} // a hit, then its damage
	outcome, err := attempt.Fire(shot)
	must(t, err)
	equal(t, outcome.Verdict.(character.ShotFired).Damage, 30)
	for range 19 {
		_, err = attempt.Fire(shot)
		must(t, err)
	}
	_, err = attempt.Fire(shot)
	refused(t, err, "has 0 rounds and 0")
}

func TestOpposedChecks(t *testing.T) {
	roll := func(bonus string, faces ...int) character.Result {
		return fox(t, "Pistols "+bonus).Checker().SkillCheck("Pistols", 0, character.Situation{}).Roll(dicetest.Seeded(1, faces...))
	}
	equal(t, character.Oppose(roll("3", 4, 4), roll("0", 4, 5)), 2)
	equal(t, character.Oppose(roll("1", 4, 4), roll("0", 4, 5)), 0)
	equal(t, character.Oppose(roll("9", 1, 1), roll("0", 1, 2)), -1)
	equal(t, character.Oppose(roll("9", 1, 1), roll("0", 1, 1)), 0)
}

func TestOfficerBeforeBattle(t *testing.T) {
	settings, bonus := campaign.DefaultSettings(), rules.Modifiers{}.With("militia", 4)
	total, passed := character.Officer(nil, settings).Check(dicetest.Seeded(1, 2, 3), "Tactics", bonus)
	equal(t, []any{total, passed}, []any{9, false})
	veteran := fox(t, "Tactics/Mech 3, Tactics/Armor 1")
	total, passed = character.Officer(veteran.Character, settings).Check(dicetest.Seeded(1, 2, 3), "Tactics", bonus)
	equal(t, []any{total, passed}, []any{12, true})
}

func TestRideEntitlement(t *testing.T) {
	u := fox(t, "SOC 6")
	rating := func() regiment.Rating { return u.Entitlement(u.Regiments).Rating }
	for _, trait := range []string{"Title", "Contact/A barman", "Well-Connected/Kathil"} {
		gain(t, u, trait, character.Open)
	}
	equal(t, rating(), regiment.RatingC)
	u.CompletePath("Tour of Duty")
	u.CompletePath("Tour of Duty")
	gain(t, u, "Contact/AFFC quartermaster", character.Open)
	equal(t, rating(), regiment.RatingB)
	gain(t, u, "Well-Connected/FedSuns", character.Open)
	equal(t, rating(), regiment.RatingA)
	must(t, errors.Join(u.Career().Assign("Clovis", ""), u.Career().Graduate()))
	equal(t, rating(), regiment.RatingF)
}
