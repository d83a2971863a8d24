package character

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

// fox begins an update of a new character with the given values.
func fox(t testing.TB, values string) *Update {
	t.Helper()
	settings := campaign.DefaultSettings()
	terms := Terms{Settings: settings, Today: campaign.DefaultStart(), Regiments: regiment.BuiltIn()}
	u := New("Fox", "p1", settings).Update(terms)
	if values != "" {
		must(t, u.setValues(values))
	}
	return u
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t testing.TB, err error, words string) {
	t.Helper()
	if _, ok := errors.AsType[rules.Refusal](err); !ok || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.Comparer(func(a, b campaign.Date) bool { return a == b })); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func gain(t testing.TB, u *Update, typed string, secrecy Secrecy) {
	t.Helper()
	trait, err := ParseTrait(typed)
	must(t, err)
	trait.Secrecy = secrecy
	u.GainTrait(trait)
}

func listed[T interface{ String() string }](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, "; ")
}

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	want := fox(t, "")
	must(t, errors.Join(want.setAttribute(STR, 7), want.setSkill("Gunnery/Laser", 3), want.setSkill("Piloting/Mech", 0)))
	for _, typed := range []string{
		"STR 7, Gunnery/Laser 3, Piloting/Mech 0",
		"str=7; gunnery/laser: +3; piloting/'mech +0",
		"Strength 7\nGunnery (Laser) 3\n\nPiloting / BattleMech 0,",
		"STR7 Gunnery/Laser+3 Piloting Mech 0",
		"STR 7 gunn/LASER 3, Piloting/Mech 0.",
	} {
		t.Run(typed, func(t *testing.T) { equal(t, fox(t, typed).Character, want.Character) })
	}
}

func TestBadValuesAreRefused(t *testing.T) {
	for typed, words := range map[string]string{
		"":                    "List what to set",
		"STR":                 "needs a name and then a number",
		"5":                   "needs a name and then a number",
		"STR 5.5":             "needs a name and then a number",
		"STR 11":              "from 1 to 10",
		"STR none":            "needs a number",
		"Pistols -1":          "from 0 to 10",
		"Pistols none":        "does not have Pistols",
		"STR 5, Strength 6":   "twice",
		"Basket Weaving 2":    "no skill called",
		"XP 20":               string(rules.AwardXP),
		"edge left 6":         "from 0 to 5",
		"BT Gunnery 9":        "from 0 to 8",
		"WIL threshold 0":     "from 1 to 10",
		"STR 999999999999999": "needs a name and then a number",
	} {
		t.Run(typed, func(t *testing.T) { refused(t, fox(t, "").setValues(typed), words) })
	}
}

func FuzzValues(f *testing.F) {
	for _, seed := range []string{"STR 5, Gunnery/Laser 3", "age=24;fatigue 2", "BT Gunnery auto", "Academic/3025 History 2, Tactics (Armor) +1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		u := fox(t, "")
		if err := u.setValues(typed); err != nil {
			refused(t, err, "")
			return
		}
		survivesAFile(t, u.Character)
	})
}

func TestBattleTechSkills(t *testing.T) {
	for values, want := range map[string][2]int{
		"STR 5":                            {8, 8},
		"Gunnery/Laser 0, Piloting/Mech 0": {7, 8},
		"Gunnery/Laser 1, Gunnery/Missile 3, Piloting/Mech 3": {4, 5},
		"Gunnery/Laser 9, Piloting/Mech 10":                   {0, 0},
		"Gunnery/Laser 1, BT Gunnery 0, BT Piloting 4":        {0, 4},
	} {
		u := fox(t, values)
		equal(t, [2]int{u.Gunnery(nil), u.Piloting(nil)}, want)
	}
	equal(t, fox(t, "Gunnery/Laser 3").Gunnery(house.Figures{"gunnery-base": 6}), 3)
}

func TestSkillPointsAtCreationAndInPlay(t *testing.T) {
	for bonus, points := range []int{1, 3, 7, 13, 21, 31, 43, 57, 73, 91, 111} {
		u := fox(t, "")
		u.Creating = true
		u.AddSkillPoints("Pistols", points, "a path")
		u.AddSkillPoints("Rifles", points-1, "a path")
		u.FinishCreation()
		equal(t, u.Skill("Pistols"), Skill{Name: "Pistols", Trained: true, Bonus: bonus})
		equal(t, u.Skill("Rifles"), Skill{Name: "Rifles", Trained: bonus > 0, Bonus: max(0, bonus-1)})
	}
	u := fox(t, "")
	u.AddSkillPoints("Pistols", 7, "a path") // 35 XP: 10 to learn and 20 for +1
	equal(t, u.Skill("Pistols"), Skill{Name: "Pistols", Trained: true, Bonus: 1, Held: 5})
}

func TestTraitsAreWorthTheirPoints(t *testing.T) {
	for typed, want := range map[string]string{
		"wealth 3":                  "Wealth 3 (+3)",
		"Title":                     "Title (+5)",
		"land grant (6)":            "Land Grant 6 (+10)",
		"Contact (2)/Major Bethune": "Contact 2/Major Bethune (+2)",
		"well connected/new Avalon": "Well-Connected/New Avalon (+2)",
		"Lost Limb 3":               "Lost Limb 3 (-5)",
		"Enemy/Unit 7":              "Enemy/Unit 7 (-1)",
	} {
		trait, err := ParseTrait(typed)
		must(t, err)
		equal(t, trait.String(), want)
	}
	_, err := ParseTrait("Contact 4")
	refused(t, err, "levels 1 to 3")

	u := fox(t, "")
	gain(t, u, "Enemy 2", Open)
	gain(t, u, "Enemy 2", Open)
	equal(t, listed(u.Traits), "Enemy 3 (-3)")
}

func TestSecretTraitsKeepToTheirAudience(t *testing.T) {
	u := fox(t, "")
	gain(t, u, "Brave", Open)
	gain(t, u, "Addiction", Secret)
	gain(t, u, "Enemy", GamemasterOnly)
	for want, viewer := range map[string]rules.Viewer{
		"Brave (+1)":                             {User: "p2"},
		"Brave (+1); Addiction (-1)":             {User: "p1"},
		"Brave (+1); Addiction (-1); Enemy (-1)": {User: "gm", Gamemaster: true},
	} {
		equal(t, listed(u.SeenBy(viewer).Traits), want)
		told := 0
		for _, note := range u.Events {
			if viewer.Sees(note.Audience) {
				told++
			}
		}
		equal(t, told, strings.Count(want, "("))
	}
}

func TestRankTable(t *testing.T) {
	// The Field Manual's rows 1 to 6. A dash is a missing rank.
	for ladder, titles := range map[Rank]string{
		{Army: AFFS}:                "Recruit|Private|Private, First Class|Corporal|-|Sergeant",
		{Army: AFFC}:                "Recruit|Private|[Private, First Class]|Corporal|-|Sergeant",
		{Army: LAAF}:                "Recruit|Private|Private, First Class|Corporal|Senior Corporal|Sergeant",
		{Army: AFFS, Officer: true}: "Subaltern|Leftenant|Captain|Major|-|Leftenant Colonel",
		{Army: AFFC, Officer: true}: "-|Leftenant|Hauptmann|Kommandant|-|[Leftenant Colonel]",
		{Army: LAAF, Officer: true}: "Leutnant|First Leutnant|Hauptmann|Kommandant|Hauptmann-Kommandant|Leutnant-Colonel",
	} {
		u := fox(t, "")
		for i, title := range strings.Split(titles, "|") {
			ladder.Points = i + 1
			err := u.setRank(ladder)
			if title == "-" {
				refused(t, err, "has no")
				continue
			}
			rank, _ := u.Rank()
			equal(t, rank.Title(), strings.Trim(title, "[]"))
			equal(t, rank.Unofficial(), title[0] == '[')
		}
	}
	refused(t, fox(t, "").setRank(Rank{Army: LAAF, Points: 40}), "Choose Senior Sergeant Major (10).")
}

func TestRankFollowsTheTraits(t *testing.T) {
	u := fox(t, "")
	for _, trait := range []string{"Commission", "Rank 4", "Promotion"} {
		gain(t, u, trait, Open)
	}
	rank, _ := u.Rank()
	equal(t, rank.Title(), "Major") // the AFFS has nothing at 5
}

func TestWoundsAndFatigue(t *testing.T) {
	u := fox(t, "BOD 4, WIL 4, fatigue 8")
	must(t, u.hurt(Critical))
	equal(t, []bool{u.Dying(), u.Unconscious()}, []bool{false, false})
	must(t, errors.Join(u.hurt(Grazing), u.setValues("fatigue 9")))
	equal(t, []bool{u.Dying(), u.Unconscious()}, []bool{true, true})
	must(t, u.heal(Critical))
	equal(t, u.WoundValue(), 1)
	refused(t, u.heal(Deadly), "no deadly wound")
}
