package centurion_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/armor"
)

func refusedInWords(t *testing.T, err error) bool {
	t.Helper()
	if _, refusal := errors.AsType[rules.Refusal](err); err != nil && !refusal {
		t.Fatalf("not a refusal: %v", err)
	}
	return err != nil
}

// FuzzEntry holds that a sheet which is accepted reads back the same from its own text.
func FuzzEntry(f *testing.F) {
	f.Add("60/50/50/40/60/30", "front 5", "2x laser 5/6, TVLG (4) hull 2; 50mm rockets x10, HM-3", "size b, thrust 6, tarl")
	f.Add("9", "", "tvlg x0", "size A, thrust 1")
	f.Fuzz(func(t *testing.T, armor, shields, weapons, gear string) {
		blank := rules.BuiltIn(centurion.Patterns().Find("grav"))
		first, err := blank.With(entry{Armor: armor, Shields: shields, Weapons: weapons, Gear: gear})
		if refusedInWords(t, err) {
			return
		}
		if again, err := blank.With(first.Entry()); err != nil || !cmp.Equal(first, again) {
			t.Errorf("%+v reads back otherwise: %v\n%s", first.Entry(), err, cmp.Diff(first, again))
		}
	})
}

// FuzzReadPath holds the same of a path.
func FuzzReadPath(f *testing.F) {
	f.Add(`6" clear, left, 4 in light woods then TTF, road 3`)
	f.Add("1.5, -2, woods")
	f.Fuzz(func(t *testing.T, typed string) {
		first, err := centurion.ReadPath(typed)
		if refusedInWords(t, err) {
			return
		}
		if again, err := centurion.ReadPath(first.String()); err != nil || !cmp.Equal(first, again) {
			t.Errorf("%q reads back as %q: %v", first, again, err)
		}
	})
}

func FuzzReadSystemHits(f *testing.F) {
	f.Add("gunner 2, Powerplant 3 of 12; hull-1 4, TS&R A")
	f.Add("ammo 0 of")
	f.Fuzz(func(t *testing.T, typed string) {
		hits, err := centurion.ReadSystemHits(typed)
		if refusedInWords(t, err) {
			return
		}
		a := centurion.InternalDamage(hits, armor.Charts{}, moment().Dice)
		if len(a.Facts) < len(hits) {
			t.Errorf("%d hits have only the results %v", len(hits), a.Facts)
		}
	})
}

// FuzzCircumstances holds that a list yields only words that were on offer, each once.
func FuzzCircumstances(f *testing.F) {
	f.Add("Light Woods; smoke, smoke, size d")
	f.Add("woods,,")
	f.Fuzz(func(t *testing.T, typed string) {
		offered := centurion.OfShots()
		found, err := offered.Read(typed)
		if refusedInWords(t, err) {
			return
		}
		for i, c := range found {
			if !slices.Contains(offered, c) || slices.Contains(found[:i], c) {
				t.Errorf("%q reads as %q", typed, found)
			}
		}
	})
}

// FuzzGamemastersEntries holds that no list of the caught, armor loss or correction takes a unit's figures out of bounds.
func FuzzGamemastersEntries(f *testing.F) {
	f.Add("B1 0, a2 2; the ford 1", "front 12, rear 4", "turret 60")
	f.Add("none", "12", "troopers 0")
	f.Add("B1", "-1", "gunner")
	f.Fuzz(func(t *testing.T, caught, armor, value string) {
		tb := newTable(t, units{tank("3/6", ""), squad("infantry", "TVLGs", "")}, units{tank("", "")})
		for _, round := range []centurion.Round{"AMA", "HELL"} {
			refusedInWords(t, tb.apply(centurion.BlastRuling{Blast: centurion.Blast{Round: round}, Caught: caught}, moment().Dice, &battle.Report{}))
		}
		for _, u := range tb.b.Units {
			refusedInWords(t, tb.apply(centurion.HitRuling{Unit: u.Tag, Finding: centurion.Finding{Armor: armor}}, moment().Dice, &battle.Report{}))
			for _, what := range tb.g.Correctable() {
				p := tb.g.Pieces[u.Tag]
				before := *p
				if _, err := tb.g.Correct(tb.b, u, what, value); refusedInWords(t, err) {
					*p = before // as the order's transaction would
				}
				if slices.Min(p.Armor[:]) < 0 || p.Velocity < 0 || p.Velocity > centurion.Fastest || p.Gear["troopers"] > centurion.FullSquad {
					t.Errorf("after %s %q, %s is %+v", what, value, u, p)
				}
			}
		}
	})
}
