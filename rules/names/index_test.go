package names_test

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules/names"
)

func index() *names.Index[string] {
	return names.Among("regiment", []string{"1st Ceti Hussars", "2nd Ceti Hussars", "11th Avalon Hussars", "22nd Avalon Hussars", "Bär", "Fox", "Foxtrot", "???"})
}

func TestFind(t *testing.T) {
	for typed, want := range map[string]string{
		"first ceti":           "1st Ceti Hussars",
		"1ST CETI HUSSARS":     "1st Ceti Hussars",
		"twenty-second avalon": "22nd Avalon Hussars",
		"aval 11":              "11th Avalon Hussars",
		"Bar":                  "Bär",
		"fox":                  "Fox",
		"foxt":                 "Foxtrot",
		"???":                  "???",
	} {
		if got, err := index().Find(typed); got != want {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestFindRefuses(t *testing.T) {
	for typed, want := range map[string]string{
		"ceti":       "more than one regiment: 1st Ceti Hussars or 2nd Ceti Hussars",
		"1st avalon": "no regiment called “1st avalon”",
		"Wolf":       "Choose 1st Ceti Hussars,",
	} {
		if _, err := index().Find(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}

func TestSuggestPutsTheBestFirstAndForgivesSlips(t *testing.T) {
	for typed, want := range map[string][]string{"fox": {"Fox", "Foxtrot"}, "fxtrot": {"Foxtrot"}, "": {"1st Ceti Hussars", "2nd Ceti Hussars"}} {
		if got := index().Suggest(typed, 2); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
