package dice_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
)

func TestFaceFollowsThePublishedMethod(t *testing.T) {
	key := dice.Key{1, 2, 3}
	// With 2^31+1 sides nearly half of all draws are thrown away.
	for _, sides := range []int{6, 10, 1<<31 + 1} {
		var want []int
		for _, message := range []string{"order 7#0", "order 7#1", "order 7#2", "order 7#3", "order 7#4", "order 7#5", "order 7#6", "order 7#7"} {
			mac := hmac.New(sha256.New, key[:])
			mac.Write([]byte(message))
			if draw := int(binary.BigEndian.Uint32(mac.Sum(nil))); draw < 1<<32/sides*sides {
				want = append(want, draw%sides+1)
			}
		}
		got := dice.NewTray(dice.Keys{Open: key}, nil).Roller("order 7").Roll(len(want), sides, "test").Faces
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("D%d: got %v, want %v", sides, got, want)
		}
	}
}

func TestFacesAreEven(t *testing.T) {
	const throws = 60_000
	var seen [7]float64
	for _, face := range dicetest.Seeded(1).Roll(throws, 6, "test").Faces {
		seen[face]++
	}
	chiSquared := 0.0
	for _, count := range seen[1:] {
		chiSquared += (count - throws/6) * (count - throws/6) / (throws / 6)
	}
	if chiSquared > 20.5 { // one fair die in a thousand is above this
		t.Errorf("chi squared is %.1f for %v", chiSquared, seen[1:])
	}
}

func TestLabelsAndKeysKeepRollsApart(t *testing.T) {
	throw := func(r dice.Roller) []int { return r.Roll(20, 6, "test").Faces }
	busy := dicetest.Seeded(1)
	throw(busy.For("Wolf"))
	fox := throw(dicetest.Seeded(1).For("Fox"))
	if !slices.Equal(throw(busy.For("Fox")), fox) {
		t.Error("rolling for Wolf changed Fox's dice")
	}
	if slices.Equal(throw(busy.For("Fox")), fox) {
		t.Error("a second roll under one label repeated the first")
	}
	if slices.Equal(throw(dicetest.Seeded(1).For("Fox").SeenBy(rules.Gamemasters())), fox) {
		t.Error("a secret roll used the open key")
	}
}

func TestEnteredDiceComeFirstAndMustFit(t *testing.T) {
	r := dicetest.Seeded(1, 6, 5, 9)
	if roll := r.Roll(2, 6, "to-hit"); roll.Describe() != "to-hit: 2D6 6+5 = 11 (entered, not rolled)" || r.Tray().Err() != nil {
		t.Errorf("got %s, %v", roll.Describe(), r.Tray().Err())
	}
	r.D6(1, "location")
	if r.Tray().Err() == nil {
		t.Error("a D6 showed 9")
	}
}
