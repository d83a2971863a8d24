package downtime

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"adjutant/rules/character"
)

func landladyAndEnemy() *character.Character {
	return &character.Character{Traits: []character.Trait{{Name: "Contact/Your landlady", Level: 1}, {Name: "Enemy", Level: 1}}}
}

// Campaigns have shown these names and stored none. If this fails, take the change back: do not update the test.
func TestNamesNeverChange(t *testing.T) {
	const pinned = "fb54daa4dcd2ae33"
	sum := sha256.Sum256(fmt.Append(nil, lists().Articles, lists().Bodies, lists().Stocks))
	if got := fmt.Sprintf("%x", sum[:8]); got != pinned {
		t.Errorf("the lists in names.yaml have changed (%s), which renames people in running campaigns", got)
	}
	if got := fmt.Sprint(People(1, landladyAndEnemy())); got != "[Ursula Dunmore (Your landlady) Rowan Urquhart]" {
		t.Errorf("the way to pick names has changed: %s", got)
	}
}

func TestAPersonIsMetByName(t *testing.T) {
	for party, want := range map[character.Party][]character.TraitName{
		"ursula dunmore": {"Contact/Your landlady"},
		"Dunmore":        {"Contact/Your landlady"},
		"Rowan":          {"Enemy"},
		"Ursula Sayle":   nil,
	} {
		if got := Met(1, landladyAndEnemy(), []character.Party{party}); !slices.Equal(got, want) {
			t.Errorf("facing %s meets %v, want %v", party, got, want)
		}
	}
}
