package dice_test

import (
	"errors"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
)

func TestNotation(t *testing.T) {
	for _, c := range []struct {
		typed   string
		faces   []int
		read    string
		total   int
		comment string
	}{
		{"", []int{4, 3}, "2d6", 7, ""},
		{"+1", []int{4, 3}, "2d6+1", 8, ""},
		{"vs 8", []int{4, 3}, "2d6 vs 8", 7, ""},
		{"2D6 + 3", []int{4, 3}, "2d6+3", 10, ""},
		{"!r d20-2", []int{1}, "1d20-2", -1, ""},
		{"d%", []int{100}, "1d100", 100, ""},
		{"1d6+2*3", []int{1}, "1d6+2×3", 7, ""},
		{"(1d6+2) x 3", []int{1}, "(1d6+2)×3", 9, ""},
		{"(1d6-4)/2", []int{1}, "(1d6-4)/2", -2, ""},
		{"2d6 - 1d4", []int{6, 6, 3}, "2d6-1d4", 9, ""},
		{"2d10e10", []int{10, 3, 10, 4}, "2d10!", 27, ""},
		{"2d10 ie10", []int{10, 3, 4}, "2d10!", 17, ""},
		{"2d10!!", []int{10, 3, 4}, "2d10!", 17, ""},
		{"2d10 ! sneak", []int{10, 3}, "2d10", 13, "sneak"},
		{"3d10kh2", []int{9, 2, 7}, "3d10kh2", 16, ""},
		{"3d10 k2", []int{9, 2, 7}, "3d10kh2", 16, ""},
		{"3d10kl2!", []int{10, 7, 3}, "3d10kl2!", 10, ""},
		{"3d10!kh2", []int{10, 7, 3, 4}, "3d10kh2!", 21, ""},
		{"4d6pl1", []int{1, 4, 5, 6}, "4d6kh3", 15, ""},
		{"4d6 d1", []int{1, 4, 5, 6}, "4d6kh3", 15, ""},
		{"4d6dh1", []int{1, 4, 5, 6}, "4d6kl3", 10, ""},
		{"2d6ro1", []int{1, 4, 1}, "2d6ro1", 5, ""},
		{"2d6rr1", []int{1, 4, 1, 2}, "2d6rr1", 6, ""},
		{"6d6 t5", []int{1, 5, 6, 4, 5, 2}, "6d6t5", 3, ""},
		{"3d6>>5", []int{1, 5, 6}, "3d6t5", 2, ""},
		{"2#2d6", []int{1, 2, 3, 4}, "2#2d6", 7, ""},
		{"!rr 2 2d6", []int{1, 2, 3, 4}, "2#2d6", 7, ""},
		{"2d6 ; 1d6", []int{1, 2, 3}, "2d6; 1d6", 3, ""},
		{"2d6 ≥ 8", []int{4, 4}, "2d6 vs 8", 8, ""},
		{"{2d6}>=8", []int{4, 4}, "(2d6) vs 8", 8, ""},
		{"2d6 kick", []int{4, 3}, "2d6", 7, "kick"},
		{"2d6 - death from above", []int{4, 3}, "2d6", 7, "death from above"},
		{"2d6 edge roll", []int{4, 3}, "2d6", 7, "edge roll"},
		{"2d6 3rd try", []int{4, 3}, "2d6", 7, "3rd try"},
		{"2d6[AC/5]+1 vs 8+ at the Atlas", []int{4, 3}, "2d6+1 vs 8", 8, "AC/5 at the Atlas"},
		{"(initiative) 2d6", []int{4, 3}, "2d6", 7, "initiative"},
	} {
		n, err := dice.Parse(c.typed)
		if err != nil {
			t.Errorf("%q: %v", c.typed, err)
			continue
		}
		r := dicetest.Seeded(1, c.faces...)
		outcomes := n.Roll(r)
		thrown := 0
		for _, roll := range r.Tray().Rolls() {
			thrown += len(roll.Faces)
		}
		if total := outcomes[len(outcomes)-1].Total; n.String() != c.read || total != c.total || n.Comment != c.comment || thrown != len(c.faces) {
			t.Errorf("%q: read as %s %q, %d from %d dice; want %s %q, %d from %d", c.typed, n, n.Comment, total, thrown, c.read, c.comment, c.total, len(c.faces))
		}
	}
}

func TestVerdictOnEight(t *testing.T) {
	for typed, want := range map[string]string{
		"2d6 vs 8": "vs 8: success, margin +0",
		"2d6>=6":   "vs 6: success, margin +2",
		"2d6 tn11": "vs 11: failure, margin -3",
		"2d6>8":    ">8: failure, margin -1",
		"2d6<=9":   "<=9: success, margin +1",
	} {
		n, err := dice.Parse(typed)
		if err != nil {
			t.Fatal(err)
		}
		if got := n.Roll(dicetest.Seeded(1, 4, 4))[0].Words(rules.Names{}).String(); got != "[4, 4] = 8 "+want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

func TestNotationRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"9999999d6":                   "too much",
		"501d6":                       "500 dice",
		"26#1d6":                      "25 repeats",
		"1d99999999999999999999":      "too much",
		"1d1!":                        "never stop",
		"1d6e2":                       "never stop",
		"1d0":                         "nothing to roll",
		"0d6":                         "nothing to roll",
		"2d6kh3":                      "keep from 1 to 2",
		"1d6r6":                       "reroll too many",
		"2d6 t8":                      "vs 8",
		"2d6/0":                       "Divide by",
		"2d6/1d6":                     "Divide by",
		"1d6*1000000*1000000*1000000": "smaller numbers",
		"7":                           "no dice",
		"banana":                      "cannot read “banana”",
		"2d6+":                        "cannot read the end",
		"2d6 1d6":                     "cannot read “1d6”",
		"2d6 8":                       "cannot read “8”",
		"(2d6":                        "cannot read",
		"p 2d6":                       "to:gm",
	} {
		if _, err := dice.Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}

// FuzzParse holds that whatever is accepted can be rolled, and that its echo means the same.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2d6+1 vs 8 kick", "4#3d10kh2!", "(1d6-4)/2; 6d6 t5", "2d6[a]ro1", "2d6>-3", "1--2+d6"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		n, err := dice.Parse(rules.Excerpt(typed, dice.MaxNotation))
		if err != nil {
			if _, refused := errors.AsType[rules.Refusal](err); !refused {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		again, err := dice.Parse(n.String())
		if err != nil || again.String() != n.String() {
			t.Fatalf("%q was echoed as %q, which reads as %q, %v", typed, n, again, err)
		}
		if a, b := n.Roll(dicetest.Seeded(1)), again.Roll(dicetest.Seeded(1)); a[0].Total != b[0].Total {
			t.Fatalf("%q rolled %d, and its echo %d", typed, a[0].Total, b[0].Total)
		}
	})
}
