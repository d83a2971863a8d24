package mechd20_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/mechd20"
)

func TestTheHouseCardsKeepTheOrderThatTheRulesDescribe(t *testing.T) {
	card := func(name string) mechd20.Card {
		c, err := mechd20.Deck{}.Find(name + " Platoon")
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	rifle, laser, srm, gun := card("Rifle"), card("Laser"), card("SRM"), card("Machine Gun")
	for _, other := range []mechd20.Card{card("Flamer"), laser, srm, gun, rifle} {
		w := other.Weapons[0]
		if r := rifle.Weapons[0]; other.Name != rifle.Name && (r.Range >= w.Range || r.Damage >= w.Damage || rifle.Slots >= other.Slots) {
			t.Errorf("Rifles are not shorter, weaker and smaller than %s", other.Name)
		}
		if other.Name != laser.Name && laser.Weapons[0].Bonus <= w.Bonus {
			t.Errorf("Lasers are not more precise than %s", other.Name)
		}
		if other.Name != srm.Name && (srm.Weapons[0].Range <= w.Range || srm.Slots <= other.Slots) {
			t.Errorf("SRMs are not longer and bulkier than %s", other.Name)
		}
		if other.Name != gun.Name && gun.Weapons[0].VsInfantry <= w.VsInfantry {
			t.Errorf("Machine Guns are no better against infantry than %s", other.Name)
		}
	}
}

func read(file []byte) (mechd20.Deck, error) {
	more, err := mechd20.ReadDeck(file)
	if err != nil {
		return more, err
	}
	return mechd20.Deck{}.With(more)
}

func TestAFaultyFileIsRefusedWithItsCause(t *testing.T) {
	const truck = "machines:\n- {name: Truck, kind: vehicle, armor: {hull: 9}"
	for file, cause := range map[string]string{
		"infantry:\n- weapon: SRM\n  figures:\n    damage:\n":          "“damage” is blank",
		"infantry:\n- {weapon: SRM, figures: {damage: 1.5}}":           "whole number",
		"infantry:\n- {weapon: SRM, figures: {damage: two}}":           "Line 2",
		"infantry:\n- {weapon: SRM, figures: {hits: 21}}":              "SRM: The hits must be from 1 to 20",
		"infantry:\n- {weapon: SRM, figures: {armor: 2}}":              "no figure",
		"infantry:\n- {weapon: SRM}\n- {weapon: srm}":                  "listed twice",
		"infantry:\n- {name: Cavalry, weapon: SRM, mobility: Cavalry}": "already a weapon type or a mobility word",
		truck + "}":                       "Truck: It needs its mp",
		truck + ", mp: 4, left-slots: 2}": "no legs",
		truck + ", mp: 4, weapons: [{name: Gun, damage: 2}]}": "Gun needs its range",
		"targeting: [head, head]":                             "each of the 20 faces, and has 2",
	} {
		if _, err := read([]byte(file)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want a refusal with %q", file, err, cause)
		}
	}
}

// FuzzReadDeck holds that a file is refused in words, or gives cards that can be played and written back.
func FuzzReadDeck(f *testing.F) {
	f.Add(rules.BuiltIn(mechd20.Deck{}.File()))
	f.Add([]byte("infantry:\n- {name: 'No: 1', weapon: GEL, mobility: Ski, figures: {health: 2}, hits-by-troops: [0, 3]}\n- {mobility: Ski, figures: {speed: 3}}"))
	f.Add([]byte("machines:\n- {name: '12', kind: Vehicle, mp: 0, armor: {hull: 1}, weapons: [{name: 'null', range: 1, heat: 1}]}"))
	f.Add([]byte("targeting: [head]"))
	f.Fuzz(func(t *testing.T, file []byte) {
		deck, err := read(file)
		if err != nil {
			if _, refused := errors.AsType[rules.Refusal](err); !refused {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		for _, card := range deck.Cards() {
			card.Lines()
			shots, _ := card.Shots(mechd20.Shot{Target: mechd20.Mech}, card.Health)
			for _, shot := range shots {
				shot.Roll(deck.Table(), dicetest.Seeded(1)).Words(rules.Names{})
			}
		}
		again, err := read(rules.BuiltIn(deck.File()))
		if err != nil {
			t.Fatalf("the export is refused: %v", err)
		}
		if diff := cmp.Diff(deck.Cards(), again.Cards(), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("the export differs:\n%s", diff)
		}
	})
}
