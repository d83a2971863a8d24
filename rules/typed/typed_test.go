package typed_test

import (
	"fmt"
	"strings"
	"testing"

	"adjutant/rules/typed"
)

// reads holds a reader to a table. A result that begins with ! is part of a refusal.
func reads[T any](t *testing.T, read func(string) (T, error), cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		got, err := read(text)
		refusal, refused := strings.CutPrefix(want, "!")
		if refused && (err == nil || !strings.Contains(err.Error(), refusal)) || !refused && (err != nil || fmt.Sprint(got) != want) {
			t.Errorf("%q gives %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestWhole(t *testing.T) {
	reads(t, typed.Whole, map[string]string{
		"12": "12", " +3 ": "3", "-1": "-1", "–1": "-1", "−1": "-1", "— 1": "-1", "027": "27", "010": "10", "08": "8", "0": "0",
		"1,000": "1000", "1 000": "1000", "1\u00a0000": "1000", "1\u202f000": "1000", "1’000": "1000", "1.000.000": "1000000",
		"4.0": "4", "4,0": "4", "1,000.00": "1000", "1.000,00": "1000", "3.": "3", "１２": "12",
		"1.000": "!could be 1 or 1000", "-2.500": "!could be -2.5 or -2500", "1.5": "!not a whole number", "1,5": "!not a whole number",
		"": "!not a whole number", "-": "!not a whole", "1,00,0": "!not a whole", "1 2": "!not a whole", "0x10": "!not a whole",
		"1e3": "!not a whole", "1/2": "!not a whole", "5k": "!not a whole", "--1": "!not a whole", "99999999999": "!too large",
	})
}

func TestAmount(t *testing.T) {
	reads(t, typed.Amount, map[string]string{
		"1.5M": "1,500,000 C-bills", "1,5 m": "1,500,000 C-bills", "1.1M": "1,100,000 C-bills", "1.125M": "1,125,000 C-bills",
		"50K": "50,000 C-bills", "–50k": "-50,000 C-bills", "2 Million.": "2,000,000 C-bills", "1,500k": "1,500,000 C-bills",
		"50,000 C-bills": "50,000 C-bills", "2m cbills": "2,000,000 C-bills", "3bn": "3,000,000,000 C-bills", ".5M": "500,000 C-bills",
		"1.000": "!could be 1 or 1000", "50.000 C-bills": "!could be 50 or 50000", "1.0005k": "!not a whole number",
		"lots": "!not an amount", "M": "!not an amount", "5 marks": "!not an amount", "99999999999999999999": "!too large",
	})
}

func TestDecimal(t *testing.T) {
	reads(t, typed.Decimal, map[string]string{
		"2.5": "2.5", "2,5": "2.5", ".5": "0.5", "1,000.5": "1000.5", "0,125": "0.125", "–3": "-3", "NaN": "!not a number",
	})
}

func TestLists(t *testing.T) {
	joined := func(cut func(string) []string) func(string) (string, error) {
		return func(text string) (string, error) { return strings.Join(cut(text), "|"), nil }
	}
	reads(t, joined(typed.List), map[string]string{
		"a, b; c": "a|b|c", "a, b, and c.": "a|b|c", "a And b&c": "a|b|c", "Hand  Axe,,\nSand": "Hand Axe|Sand", " , ": "",
	})
	reads(t, joined(typed.Phrases), map[string]string{"Hit and Run, and O’Neil.": "Hit and Run|O'Neil"})
	reads(t, joined(typed.Words), map[string]string{"A1 A2, A3 and A4": "A1|A2|A3|A4"})
	reads(t, joined(typed.Rows), map[string]string{"Wet, and cold.; Dry | Hot;": "Wet, and cold.|Dry|Hot"})
}

func TestAllBut(t *testing.T) {
	for text, want := range map[string]string{"all but PPC": "PPC", "Everything, except for 1, 2.": "1, 2", "all": "", "all butter": ""} {
		if got, ok := typed.AllBut(text); got != want || ok != (want != "") {
			t.Errorf("%q gives %q, %v; want %q", text, got, ok, want)
		}
	}
}
