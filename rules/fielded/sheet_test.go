package fielded_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/nomap"
	"adjutant/rules/unit"
)

// A unit that came with 2 points of head armor lost and a hit on its pilot, and has since lost 3 more and taken 2.
const format1 = `{"rules": {"name": "no-map", "state": {}}, "desk": {"span": "48 hours"}, "units": [{
	"tag": "A1", "state": "in play", "edge": 1, "breakdown": "critical hit to the gyro",
	"sheet": {"tag": "A1", "damage": {"armor": {"%[1]s": 5}}, "pilot": {"name": "Ann", "hits": 3}},
	"came": {"damage": {"armor": {"%[1]s": 2}}, "hits": 1}}]}`

func load(t *testing.T, stored []byte) *battle.Battle {
	t.Helper()
	var b battle.Battle
	if err := json.Unmarshal(stored, &b); err != nil {
		t.Fatal(err)
	}
	return &b
}

func attached(t *testing.T, b *battle.Battle) *battle.Unit {
	t.Helper()
	if err := b.Attach(&nomap.Game{}); err != nil {
		t.Fatal(err)
	}
	return b.Units[0]
}

func TestASheetOfFormat1KeepsHowItCameAndHowItStands(t *testing.T) {
	old := fmt.Appendf(nil, format1, unit.Head)
	unread := rules.BuiltIn(json.Marshal(load(t, old)))
	b := load(t, old)
	attached(t, b)
	for how, stored := range map[string][]byte{"as it was": old, "stored unread": unread, "stored anew": rules.BuiltIn(json.Marshal(b))} {
		u := attached(t, load(t, stored))
		came, now := fielded.Of(u).Came, fielded.Of(u).Now()
		got := fmt.Sprint(came.Damage.Armor[unit.Head], came.Pilot.Hits, now.Damage.Armor[unit.Head], now.Pilot.Hits)
		if got != "2 1 5 3" || now.Pilot.Name != "Ann" || u.Breakdown.String() != "critical hit to the gyro" {
			t.Errorf("%s: armor lost and hits are %s, for %s, with %s", how, got, now.Pilot.Name, u.Breakdown)
		}
	}
}

func TestWhatHappensToAFighterHappensToItsUnit(t *testing.T) {
	u := attached(t, load(t, fmt.Appendf(nil, format1, unit.Head)))
	var f combat.Fighter
	fielded.Attach(&f, u)
	f.Damage.Vehicle.Immobile = true
	f.PilotHits++
	*f.Edge--
	f.Clone().PilotHits++
	if now := fielded.Of(u).Now(); !now.Damage.Vehicle.Immobile || now.Pilot.Hits != 4 || u.Edge != 0 {
		t.Errorf("the unit has %+v, %d hits and %d Edge", now.Damage, now.Pilot.Hits, u.Edge)
	}
}
