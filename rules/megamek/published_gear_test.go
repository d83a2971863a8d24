//go:build library

package megamek_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// Industrial and primitive machines are known by their armor, structure or cockpit, which have no location.
var rustic = regexp.MustCompile(`(?i)industrial|primitive|commercial`)

func TestPublishedEquipmentIsPlayed(t *testing.T) {
	total, played := 0, 0
	for _, d := range published().Designs {
		aside := slices.ContainsFunc(d.Unmodelled, func(e unit.Extra) bool { return e.Location == "" && rustic.MatchString(e.Name) })
		if d.Year > lastYear || d.Kind == unit.Infantry || aside {
			continue
		}
		total++
		if len(d.Unmodelled) == 0 {
			played++
		} else {
			t.Logf("%s: %q", d.Name(), d.UnmodelledLines())
		}
		lacksItsWeapon := slices.ContainsFunc(d.Unmodelled, func(e unit.Extra) bool { return e.Weapon })
		if len(d.Weapons) == 0 && lacksItsWeapon {
			t.Errorf("%s is left unarmed", d.Name())
		}
		for i, m := range d.Weapons {
			if w := m.Weapon(); (w.Advanced || w.Tons == 0) && w.Shots > 0 && len(d.Feeds(i)) == 0 {
				t.Errorf("%s: the %s has no ammunition", d.Name(), m.Name)
			}
		}
	}
	t.Logf("%d of %d list nothing as not automated", played, total)
	if total == 0 || 100*played < 98*total {
		t.Error("that is under 98%")
	}
}

func TestPublishedDesignsSurviveBeingStored(t *testing.T) {
	for _, d := range published().Designs {
		var loaded unit.Design
		if err := json.Unmarshal(rules.BuiltIn(json.Marshal(d)), &loaded); err != nil || !loaded.Equal(&d) {
			t.Errorf("%s is changed by being stored: %v", d.Name(), err)
		}
	}
}
