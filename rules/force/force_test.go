package force_test

import (
	"strings"
	"testing"

	"adjutant/rules/dice/dicetest"
	"adjutant/rules/force"
)

func tags(f *force.Force) string {
	var all []string
	for _, u := range f.Units() {
		all = append(all, string(u.Tag))
	}
	return strings.Join(all, " ")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestATagIsNeverUsedTwice(t *testing.T) {
	f := &force.Force{Name: "Red"}
	for range 5 {
		must(f.Add(force.Unit{Name: "Javelin"}, ""))
	}
	f.Remove("A4")
	f.Remove("B1")
	must(f.Add(force.Unit{}, "a"))
	must(f.Add(force.Unit{}, ""))
	must(f.Add(force.Unit{}, "C"))
	if got, want := tags(f), "A1 A2 A3 A5 B2 C1"; got != want {
		t.Errorf("tags are %s, want %s", got, want)
	}
	_, err := f.Find("a4")
	wantRefusal(t, err, "Red has no unit A4")
	_, err = f.Add(force.Unit{}, "Q")
	wantRefusal(t, err, "or D to start a new one")
}

func TestTheLargestForceHasNoTwoPilotsAlike(t *testing.T) {
	f := &force.Force{}
	for range force.MaxUnits {
		must(f.Add(force.Unit{}, ""))
	}
	_, err := f.Add(force.Unit{}, "")
	wantRefusal(t, err, "at most 200")
	f.NamePilots(dicetest.Seeded(1))
	seen := map[string]bool{"": true}
	for _, u := range f.Units() {
		for _, word := range []string{u.Pilot.Name, u.Pilot.Callsign, string(u.Tag)} {
			if seen[word] {
				t.Errorf("%s: %q is empty or used twice", u.Tag, word)
			}
			seen[word] = true
		}
	}
}
