package unit_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules/unit"
)

func stored(t *testing.T, text string) *unit.Design {
	t.Helper()
	var d unit.Design
	if err := json.Unmarshal([]byte(text), &d); err != nil {
		t.Fatal(err)
	}
	return &d
}

func contents(d *unit.Design) []string {
	return slices.Concat(d.WeaponLines(), unit.Damage{}.AmmoLines(d), unit.Damage{}.GearLines(d), d.UnmodelledLines())
}

func TestAStoredMechGainsRulesAndKeepsItsDamage(t *testing.T) {
	d := stored(t, `{"kind": "mech", "motive": "biped", "tons": 50,
		"sections": [{"at": "left torso", "structure": 12,
			"slots": ["weapon", "extra", "extra:1", "extra:1", "extra:1", "extra:1", "extra:2", "extra:3"]}],
		"weapons": [{"name": "Medium Laser", "at": "left torso"}],
		"unmodelled": [{"name": "Anti Personnel Pod", "at": "left torso"}, {"name": "Rocket Launcher 15", "at": "left torso", "weapon": true},
			{"name": "Fluid Gun", "at": "left torso", "weapon": true}, {"name": "Rotary AC5", "at": "left torso", "weapon": true},
			{"name": "Stealth armor"}]}`)
	want := []string{
		"Medium Laser, left torso", "2 × Rocket Launcher 15 (one shot), left torso", "Rocket Launcher 15: 2",
		"A-Pod, left torso", "Stealth Armor", "Fluid Gun, left torso", "Rotary AC5, left torso", // the last was a Clan weapon
	}
	if diff := cmp.Diff(want, contents(d)); diff != "" {
		t.Error(diff)
	}
	damage := unit.Damage{Slots: map[unit.Location][]int{unit.LeftTorso: {4}}}
	if !damage.WeaponWorks(d, 0) || !damage.WeaponWorks(d, 1) || damage.WeaponWorks(d, 2) {
		t.Error("the hit on slot 5 belongs to the second launcher")
	}
	if name := d.SlotName(d.Sections[0].Slots[6]); name != "Fluid Gun" {
		t.Errorf("slot 7 holds %s", name)
	}
}

func TestAStoredSuitGainsItsWeaponsAndItsClaws(t *testing.T) {
	d := stored(t, `{"kind": "battle-armor", "motive": "jump", "walk": 1, "jump": 3,
		"sections": [{"at": "trooper 1", "armor": 9, "structure": 1}, {"at": "trooper 2", "armor": 9, "structure": 1}],
		"unmodelled": [{"name": "BA Battle Claw", "at": "troops"}, {"name": "BA Light Recoilless Rifle", "at": "troops", "weapon": true},
			{"name": "BA Flamer", "at": "troops"}, {"name": "Infantry Assault Rifle", "at": "troops"},
			{"name": "BA Taser", "at": "trooper 1", "weapon": true}, {"name": "BA Taser", "at": "trooper 2", "weapon": true}]}`)
	want := []string{
		"BA Light Recoilless Rifle", "BA Flamer (one trooper)", "Anti-Personnel Weapon", "BA Taser", "Battle Claw", "Anti-'Mech skill 5",
	}
	if diff := cmp.Diff(want, contents(d)); diff != "" {
		t.Error(diff)
	}
}

func TestAStoredDesignWithAnUnknownWeaponIsLeftForItsReaderToRefuse(t *testing.T) {
	d := stored(t, `{"weapons": [{"name": "Death Ray"}], "gear": [{"name": "Artemis IV"}], "unmodelled": [{"name": "Supercharger"}]}`)
	if len(d.Unmodelled) != 1 {
		t.Errorf("it became %+v", d)
	}
}

func TestAStoredC3MasterGainsOneTAGThatIsLostWithIt(t *testing.T) {
	d := stored(t, `{"kind": "mech", "motive": "biped", "tons": 50,
		"sections": [{"at": "left torso", "structure": 12, "slots": ["gear"]}], "gear": [{"name": "C3 Master", "at": "left torso"}]}`)
	again, err := json.Marshal(d)
	if err != nil {
		t.Fatal(err)
	}
	d = stored(t, string(again))
	if want := []unit.Mount{{Name: unit.MasterTAG, Location: unit.LeftTorso}}; !slices.Equal(d.Weapons, want) {
		t.Fatalf("its weapons are %v, want %v", d.Weapons, want)
	}
	var damage unit.Damage
	whole := damage.WeaponWorks(d, 0)
	damage.HitSlot(unit.LeftTorso, 0)
	if hit := damage.WeaponWorks(d, 0); !whole || hit {
		t.Errorf("the TAG works: %t with the master whole, and %t with it hit", whole, hit)
	}
}
