package character

import (
	"strings"
	"testing"

	"adjutant/rules"
)

func TestAFileListsATraitOnceAndKeepsWhatIsLent(t *testing.T) {
	u := posted(t, "", "1st Davion Guards", "") // it lends Good Reputation 2
	gain(t, u, "Good Reputation", Open)
	file, err := u.Export(rules.Names{})
	must(t, err)
	equal(t, strings.Count(string(file), "name: Good Reputation"), 1)
	equal(t, strings.Count(string(file), "name: Good Reputation\n    level: 3\n"), 1)
	survivesAFile(t, u.Character)

	again := fox(t, "")
	must(t, again.Import(file))
	equal(t, again.TraitLevel("Good Reputation"), 3)
	must(t, again.Career().Assign("Kestrel Grenadiers", ""))
	equal(t, again.TraitLevel("Good Reputation"), 1)
}

func TestTheTotalOfATraitsPartsMustAgreeWithThem(t *testing.T) {
	const parts = "parts: [{level: 1}, {level: 2, origin: an aunt}]}"
	for head, words := range map[string]string{
		"name: Wealth, level: 4":      "Line 3: Wealth has level 4, but its parts add up to 3",
		"name: Wealth 2":              "Wealth has level 2, but its parts add up to 3",
		"name: Wealth, origin: cards": "go under one of them",
	} {
		refused(t, fox(t, "").Import([]byte("name: A\ntraits:\n  - {"+head+", "+parts)), words)
	}
	u := fox(t, "")
	must(t, u.Import([]byte("name: A\ntraits:\n  - {name: Wealth, secret: gm, "+parts)))
	equal(t, len(u.TraitLines()), 1)
	equal(t, u.TraitLines()[0].Trait, Trait{Name: "Wealth", Level: 3, Points: 3, Secrecy: GamemasterOnly})
}
