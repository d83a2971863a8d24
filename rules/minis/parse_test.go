package minis_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/minis"
	"adjutant/rules/table"
)

// accepted fails the test on an error that is not worded for a player.
func accepted(t *testing.T, err error) bool {
	t.Helper()
	if _, refused := errors.AsType[rules.Refusal](err); err != nil && !refused {
		t.Fatalf("not a refusal: %v", err)
	}
	return err == nil
}

func TestDistancesAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"4.5", "4,5", ` 4.5" `, "4.5”", "4.5in", "4.50 Inches"} {
		if got, err := table.ParseDistance(typed); err != nil || got.String() != "4.5 inches" {
			t.Errorf("%q reads as %s (%v)", typed, got, err)
		}
	}
	for _, typed := range []string{"-4", "4cm", "1e2", "1000", "4 5"} {
		if got, err := table.ParseDistance(typed); accepted(t, err) {
			t.Errorf("%q reads as %s", typed, got)
		}
	}
}

func FuzzParseDistances(f *testing.F) {
	f.Add(`1, 2.5 .25 6"`)
	f.Fuzz(func(t *testing.T, typed string) {
		all, err := table.ParseDistances(typed)
		if !accepted(t, err) {
			return
		}
		for _, d := range all {
			if again, err := table.ParseDistance(d.String()); err != nil || again != d {
				t.Errorf("%s reads back as %s (%v)", d, again, err)
			}
		}
	})
}

func FuzzParsePath(f *testing.F) {
	f.Add("8, left, turn right 30, 4 light woods, 2.5 rubble, hedge, wall 1.5, over 3; enter Old Mill, up 2, leave, mount B1")
	f.Fuzz(func(t *testing.T, typed string) {
		path, err := minis.ParsePath(typed)
		if !accepted(t, err) {
			return
		}
		if again, err := minis.ParsePath(path.String()); err != nil || !cmp.Equal(path, again) {
			t.Errorf("%q reads back as %q (%v)", path, again, err)
		}
	})
}

func FuzzParseFigures(f *testing.F) {
	f.Add("1 #3, 5-7 6")
	f.Fuzz(func(t *testing.T, typed string) {
		places, err := minis.ParseFigures(typed)
		if accepted(t, err) && slices.ContainsFunc(places, func(i int) bool { return i < 0 || i >= minis.MostFigures }) {
			t.Errorf("%q names figures that no squad has: %v", typed, places)
		}
	})
}

func FuzzSquadArm(f *testing.F) {
	f.Add("5 assault rifles, 2x rifle + LAW (flak), light MG unarmored")
	f.Fuzz(func(t *testing.T, typed string) {
		squad := minis.Squad{Troops: minis.Foot}
		if !accepted(t, squad.Arm(typed, false)) {
			return
		}
		if n := squad.Strength(); n < 1 || n > minis.MostFigures {
			t.Fatalf("%q makes %d figures", typed, n)
		}
		for _, figure := range squad.Figures {
			again := minis.Squad{Troops: minis.Foot}
			if err := again.Arm(figure.String(), false); err != nil || !cmp.Equal(again.Figures, []minis.Figure{figure}) {
				t.Errorf("%s reads back as %v (%v)", figure, again.Figures, err)
			}
		}
	})
}
