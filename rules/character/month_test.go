package character

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
)

// pass lets months go by, with the entered dice first.
func pass(u *Update, months int, entered ...int) {
	roller := dicetest.Seeded(1, entered...)
	for range months {
		u.Career().Month(roller)
	}
}

func posted(t *testing.T, values, regiment, detachment string) *Update {
	t.Helper()
	u := fox(t, values)
	must(t, u.Career().Assign(regiment, detachment))
	return u
}

func choose(u *Update, typed string, standing bool) error {
	shares, err := ParseShares(typed)
	if err != nil {
		return err
	}
	return u.Experience().choose(shares, standing)
}

func TestTraitsOfAssignmentAndTransfer(t *testing.T) {
	for name, want := range map[string]struct{ serving, after string }{
		"Davion Heavy Guards": {"Good Reputation 2 (+2); Well-Connected/New Avalon (+2)", ""},
		"1st Davion Guards":   {"Good Reputation 2 (+2); Well-Connected/Federated Suns (+2)", ""},
		"3rd Davion Guards": {
			"Bad Reputation (-1); Stigma/Hesperus Secessionist (-1); Well-Connected 2/Federated Suns (+4)",
			"Bad Reputation (-1); Stigma/Hesperus Secessionist (-1)",
		},
		"41st Avalon":          {"Well-Connected/Pro-Victor (+2); Stigma/Pro-Victor (-1)", ""},
		"8th Deneb":            {"Well-Connected 2/Free Skye Movement (+4)", ""},
		"15th Deneb":           {"Stigma/Katherine Supporter (-1)", "Stigma/Katherine Supporter (-1)"},
		"8th FedCom":           {"Stigma/Katherine Supporter (-1)", "Stigma/Katherine Supporter (-1)"},
		"Kathil CMM":           {"Well-Connected/Kathil (+2)", "Well-Connected/Kathil (+2)"},
		"Clovis":               {"Quirk 2/Hates the Draconis Combine (-2)", "Quirk 2/Hates the Draconis Combine (-2)"},
		"1st Kittery Training": {"Contact 2/Major Raul Bethune (+2)", "Contact 2/Major Raul Bethune (+2)"},
	} {
		t.Run(name, func(t *testing.T) {
			u := posted(t, "", name, "")
			pass(u, 2)
			equal(t, listed(u.Traits), want.serving)
			must(t, u.Career().Assign("1st Ceti Hussars", ""))
			equal(t, listed(u.Traits), want.after)
			must(t, u.Career().Assign(name, ""))
			equal(t, listed(u.Traits), want.serving) // coming back doubles nothing
		})
	}
}

func TestMonthlyXPClauses(t *testing.T) {
	type balances = map[Account]int
	for _, c := range []struct {
		regiment, detachment, values string
		months                       int
		skills                       string
		want                         balances
	}{
		{"Davion Heavy Guards", "", "", 3, "", balances{"": 6}},
		{"Davion Heavy Guards", "Armor", "", 3, "", balances{"": 6, "waiting": 15}},
		{"2nd New Ivaarsen", "", "", 1, "", balances{"": 2}},
		{"2nd New Ivaarsen", "", "", 3, "Strategy untrained", balances{"": 6, "Strategy": 5}},
		{"2nd New Ivaarsen", "", "", 4, "Strategy +0", balances{"": 8}},
		{"Kestrel Crucis", "", "", 5, "Academic/Military History +0", balances{"": 10, "Academic/Military History": 15}},
		{"Islamabad", "", "", 3, "", balances{"": 6}},
		{"Albion", "Second", "", 2, "", balances{"": 4, "waiting": 10}},
		{"Albion", "First", "WIL 6", 2, "Piloting untrained", balances{"": 4, "waiting": 10, "Piloting": 8}},
		{"Albion", "First", "WIL 6, Piloting/Mech 0", 3, "Piloting/Mech +0", balances{"": 6, "waiting": 15, "Piloting/Mech": 12}},
		{"Albion", "First", "WIL 6, Piloting/Mech 0, Piloting/Aero 0", 1, "Piloting/Aero +0; Piloting/Mech +0", balances{"": 2, "waiting": 9}},
		{"NAIS", "First", "", 2, "", balances{"": 4, "waiting": 12}},
		{"NAIS", "Second", "", 2, "", balances{"": 4}},
		{"NAIS", "Third", "", 3, "", balances{"": 3}},
	} {
		t.Run(c.regiment+" "+c.detachment, func(t *testing.T) {
			u := posted(t, c.values, c.regiment, c.detachment)
			pass(u, c.months)
			equal(t, u.balances(), c.want)
			equal(t, listed(u.Skills), c.skills)
		})
	}
}

func TestThirdCadreCanGoIntoDebt(t *testing.T) {
	u := posted(t, "", "NAIS", "Third")
	u.Settings.House, _ = u.Settings.House.With("monthly-xp", 0)
	pass(u, 2)
	equal(t, u.XP, -2)
}

func TestATransferRestartsTheCountAndAMoveDoesNot(t *testing.T) {
	u := posted(t, "", "2nd New Ivaarsen", "")
	pass(u, 1)
	must(t, errors.Join(u.Career().Assign("Clovis", ""), u.Career().Assign("2nd New Ivaarsen", "")))
	pass(u, 1)
	equal(t, u.Skill("Strategy").Held, 0)

	must(t, u.Career().Assign("NAIS", "First"))
	pass(u, 2)
	must(t, u.Career().Assign("NAIS", "Second"))
	equal(t, u.Posting().Months, 2)
}

func TestFifthCrucis(t *testing.T) {
	u := posted(t, "", "5th Crucis", "")
	pass(u, 1, 2, 3)
	equal(t, listed(u.Traits), "")
	pass(u, 1, 2, 2, 2)
	equal(t, listed(u.Traits), "Introvert (-1)")
	pass(u, 1, 1, 1, 2) // Introvert is passed over, so a 2 is now the last of the two left
	pass(u, 2, 1, 1, 1, 1)
	equal(t, listed(u.Traits), "Introvert (-1); Quirk/Psychosis (-1); Addiction (-1)")
	pass(u, 6)
	equal(t, u.TraitLevel("Combat Sense"), 0)
	pass(u, 1)
	equal(t, u.TraitLevel("Combat Sense"), 1)
	u.Career().leave()
	equal(t, u.TraitLevel("Combat Sense"), 1)
}

func TestFifthCrucisGivesAwayNoSecret(t *testing.T) {
	u := posted(t, "", "5th Crucis", "")
	gain(t, u, "Addiction", Secret)
	roller := dicetest.Seeded(1, 1, 1, 1)
	u.Career().Month(roller)
	equal(t, listed(u.SeenBy(rules.Viewer{}).Traits), "Introvert (-1)")
	equal(t, roller.Tray().Rolls()[1].Audience.Secret(), true)
}

func TestAbilitiesOff(t *testing.T) {
	u := posted(t, "", "Davion Heavy Guards", "Armor")
	u.Settings.Abilities = false
	pass(u, 1)
	equal(t, listed(u.Traits), "")
	equal(t, u.TotalXP(), 2)
	u.Settings.Abilities = true
	pass(u, 1)
	equal(t, len(u.Traits), 2)

	u.Settings.Abilities = false
	must(t, u.Career().Assign("Albion", "First")) // with WIL 5
}

func TestChoosing(t *testing.T) {
	u := posted(t, "", "Davion Heavy Guards", "Armor")
	pass(u, 3)
	refused(t, choose(u, "Tactics/Mech", true), "only to Tactics/Armor or Strategy")
	refused(t, choose(u, "Strategy, Tactics/Armor", true), "cannot be split")
	must(t, choose(u, "strategy", true))
	pass(u, 1)
	equal(t, u.Skills, []Skill{{Name: "Strategy", Trained: true, Held: 10}})
	must(t, choose(u, "Strategy", false))
	pass(u, 1)
	must(t, u.Career().Assign("Albion", "Second"))
	must(t, choose(u, "Tactics/Armor", true)) // the XP outlasts the posting
	equal(t, u.Skill("Tactics/Armor").Held, 5)

	u = posted(t, "", "Albion", "Second")
	must(t, choose(u, "Leadership 2, Tactics/Mech 2, Tactics/Infantry 1", true))
	pass(u, 2)
	equal(t, u.balances(), map[Account]int{"": 4, "Leadership": 4, "Tactics/Mech": 4, "Tactics/Infantry": 2})

	u = posted(t, "", "NAIS", "First")
	pass(u, 1)
	refused(t, choose(u, "Academic/Physics", true), "any Academic/History")
	must(t, choose(u, "Academics/Star League History", true))
	equal(t, u.Skill("Academic/Star League History").Held, 6)
}

func TestMessengersOfShiva(t *testing.T) {
	u := posted(t, "", "Islamabad", "")
	price := func(a Attribute) int {
		p, err := u.Outlook().Quote(a, "")
		must(t, err)
		return p.Cost
	}
	equal(t, price(WIL), 150)
	must(t, u.Career().follow(""))
	equal(t, []int{price(WIL), price(STR)}, []int{90, 150})
	u.Experience().Award(5, "a raid")
	pass(u, 1) // half of 7, rounded up
	equal(t, u.balances(), map[Account]int{"": 3, "Academic/Teachings of Shiva": 4})
	u.Experience().Award(4, "a raid")
	must(t, u.Career().renounce()) // leaving on the eve of the month dodges nothing
	equal(t, u.balances(), map[Account]int{"": 5, "Academic/Teachings of Shiva": 6})
	equal(t, price(WIL), 150)
}

func TestGraduation(t *testing.T) {
	for name, c := range map[string]struct{ detachment, before, during, want string }{
		"the Third Cadre":              {"Third", "Brave", "Timid", "Brave (+1); Timid (-1); Good Reputation (+1)"},
		"another cadre":                {"Second", "Brave", "Timid", "Brave (+1); Timid (-1)"},
		"a bad name earned there":      {"Third", "Brave", "Bad Reputation", "Brave (+1)"},
		"a bad name from before stays": {"Third", "Bad Reputation", "Timid", "Bad Reputation (-1); Timid (-1); Good Reputation (+1)"},
	} {
		t.Run(name, func(t *testing.T) {
			u := fox(t, "")
			gain(t, u, c.before, Open)
			must(t, u.Career().Assign("NAIS", c.detachment))
			gain(t, u, c.during, Open)
			must(t, u.Career().graduate())
			equal(t, listed(u.Traits), c.want)
			refused(t, u.Career().graduate(), "in no cadre")
		})
	}
}

// step makes one random change of the kinds that move XP. It may be refused.
func step(t *rapid.T, u *Update) {
	skill := rapid.SampledFrom([]SkillName{"Strategy", "Leadership", "Tactics/Armor", "Piloting/Mech", "Academic/History"}).Draw(t, "skill")
	withClauses := []regiment.Regiment{}
	for _, r := range regiment.BuiltIn().All() {
		if len(r.Character) > 0 {
			withClauses = append(withClauses, r)
		}
	}
	buy := func(p Purchase, err error) error {
		if err != nil {
			return err
		}
		return u.Experience().buy(p)
	}
	_ = rapid.SampledFrom([]func() error{
		func() error { pass(u, rapid.IntRange(1, 5).Draw(t, "months")); return nil },
		func() error { u.Experience().Award(rapid.IntRange(-20, 200).Draw(t, "xp"), "award"); return nil },
		func() error { u.AddSkillPoints(skill, rapid.IntRange(-3, 6).Draw(t, "points"), "path"); return nil },
		func() error {
			r := rapid.SampledFrom(withClauses).Draw(t, "regiment")
			return u.Career().Assign(r.Name, rapid.SampledFrom(append([]string{""}, r.Detachments...)).Draw(t, "detachment"))
		},
		func() error { return errors.Join(u.Career().Assign("Islamabad", ""), u.Career().follow("")) },
		func() error { return choose(u, string(skill), rapid.Bool().Draw(t, "standing")) },
		func() error { return choose(u, "Leadership 2, Tactics/Mech 1", true) },
		func() error { return buy(u.Outlook().Quote("", skill)) },
		func() error { return buy(u.Outlook().Quote(WIL, "")) },
		func() error { return u.Experience().refund("", skill) },
		func() error { return u.Experience().refund(WIL, "") },
		func() error { return u.setValues(string(skill) + " none") },
		func() error { return u.Import([]byte("name: Fox\nxp: 7\nheld-xp: {Strategy: 3}")) },
		u.Career().graduate,
	}).Draw(t, "change")()
}

func TestTheLedgerAlwaysAddsUpToTheSheet(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		u := fox(t, "")
		for range rapid.IntRange(1, 30).Draw(rt, "steps") {
			step(rt, u)
		}
		unexplained := u.balances()
		for _, line := range u.Ledger {
			unexplained[line.Account] -= line.Amount
		}
		for account, xp := range unexplained {
			if xp != 0 {
				rt.Fatalf("the ledger is out by %d in account %q", xp, account)
			}
		}
		survivesAFile(t, u.Character)
	})
}
