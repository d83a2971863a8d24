package character

import (
	"errors"
	"os"
	"strings"
	"testing"

	"adjutant/rules"
)

// survivesAFile checks that a sheet exported and imported writes the same file again.
func survivesAFile(t testing.TB, c *Character) {
	t.Helper()
	first, err := c.Export(rules.Names{})
	must(t, err)
	u := fox(t, "")
	if err := u.Import(first); err != nil {
		t.Fatalf("%v in\n%s", err, first)
	}
	second, err := u.Export(rules.Names{})
	must(t, err)
	equal(t, string(second), string(first))
}

func handWritten(t testing.TB) string {
	file, err := os.ReadFile("testdata/mara.yaml")
	must(t, err)
	return string(file)
}

func TestAHandWrittenFile(t *testing.T) {
	clean := handWritten(t)
	for name, file := range map[string]string{
		"clean":              clean,
		"from Windows":       "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"with capitals":      strings.NewReplacer("\nname:", "\nName:", "skills:", "SKILLS:", "WIL", "willpower").Replace(clean),
		"pasted from a chat": "```yaml\n" + strings.ReplaceAll(clean, ": ", ":\u00a0") + "```\n",
		"with blank lines":   strings.ReplaceAll(clean, "\n", "\n\n"),
	} {
		t.Run(name, func(t *testing.T) {
			u := fox(t, "")
			must(t, u.Import([]byte(file)))
			equal(t, []any{u.Name, u.Age(), u.Value(WIL), u.Value(BOD), u.TotalXP()}, []any{"Mara Venn", 27, 7, 5, 17})
			equal(t, listed(u.Skills), "Gunnery/Laser +3; Piloting/Mech +2; Strategy untrained")
			equal(t, listed(u.Traits), "Wealth 2 (+2); Enemy/Baron Orsk (-1); Owes a Favour (-2); Good Reputation 2 (+2); Well-Connected/New Avalon (+2)")
			equal(t, u.Traits[1].Secrecy, Secret)
			equal(t, listed(u.Equipment), "Magshot Gauss Rifle (20 shots, 60 power); Medkit ×2")
			equal(t, listed(u.Service), "Clovis Draconis March Militia; Davion Heavy Guards, Armor Brigade")
		})
	}
}

func TestAnExportedSheetComesBackWhole(t *testing.T) {
	u := posted(t, "WIL 6, age 19, STR threshold 4, BT Gunnery 0, edge left 1, fatigue 2, Pistols 0", "Albion", "First")
	gain(t, u, "Enemy/Null: #1, \"the\" *worst*", GamemasterOnly)
	must(t, errors.Join(choose(u, "Leadership 4, Tactics/Mech 1", true), u.Equip("Magshot", 1), u.Equip("Infiltrator", 1), u.hurt(Minor),
		u.setRank(Rank{Army: LAAF, Officer: true, Points: 2}), u.Career().assignClass(Fighters)))
	u.CompletePath("Tour of Duty: Inner Sphere")
	pass(u, 3)
	file, err := u.Export(rules.Names{})
	must(t, err)
	again := fox(t, "")
	must(t, again.Import(file))
	equal(t, again.Character, u.Character)
}

func TestAFaultyFileIsRefusedWithItsLine(t *testing.T) {
	for file, words := range map[string]string{
		"":                                    "empty",
		"age: 3":                              "names no character",
		"name: A\nskils: {}":                  "Line 2",
		"name: A\nattributes:\n  STR: 11":     "Line 3: STR must be from 1 to 10",
		"name: A\nattributes:\n  STR: strong": "Line 3",
		"name: A\nattributes:\n  STR: 5.5":    "Line 3",
		"name: A\nattributes:\n  STR: 5\n  str: 6":       "Line 4: STR is listed twice",
		"name: A\nskills:\n  Pistols: 1\n  Knitting: 2":  "Line 4: There is no skill called",
		"name: A\nskills:\n  Pistols:":                   "Line 3",
		"name: A\ntraits:\n  - Brave\n  - Psychic":       "Line 4: There is no trait called",
		"name: A\ntraits:\n  - {name: Brave, levle: 2}":  "Line 3",
		"name: A\ntraits:\n  - {name: Brave, secret: x}": "“player” or “gm”",
		"name: A\nservice:\n  - regiment: Avalon":        "Line 3: “Avalon” fits more than one",
		"name: A\nxp: 99999999":                          "Line 2: XP must be",
		"name: A\nwounds: [itchy]":                       "Line 2: There is no wound",
		"name: A\n" + strings.Repeat("#", 1<<16):         "at most 64 KB",
	} {
		u := fox(t, "")
		refused(t, u.Import([]byte(file)), words)
		equal(t, u.Character, fox(t, "").Character)
	}
}

func FuzzImport(f *testing.F) {
	f.Add(handWritten(f))
	f.Add("name: A\nwaiting-xp: [{source: x, xp: 5, options: [\"Tactics*\"], split: true}]\nstanding-choices: [{options: [Strategy], shares: [{skill: Strategy, parts: 1}]}]")
	f.Fuzz(func(t *testing.T, file string) {
		u := fox(t, "")
		if err := u.Import([]byte(file)); err != nil {
			refused(t, err, "")
			return
		}
		survivesAFile(t, u.Character)
		pass(u, 2)
	})
}

func TestEditingATraitsLevelChangesItsPoints(t *testing.T) {
	u := fox(t, "")
	gain(t, u, "Title 2", Open)
	file, err := u.Export(rules.Names{})
	must(t, err)
	must(t, u.Import([]byte(strings.Replace(string(file), "level: 2", "level: 4", 1))))
	equal(t, listed(u.Traits), "Title 4 (+8)")
}
