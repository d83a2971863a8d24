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
		"2E+00": "2", "1.50E+03": "1500", "2.5E+00": "!not a whole number", "1E+99": "!too large",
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
		"$50,000": "50,000 C-bills", "-$5k": "-5,000 C-bills", "C-bills 500": "500 C-bills", "500 CBs": "500 C-bills",
		"A million": "1,000,000 C-bills", "minus half a million": "-500,000 C-bills", "twenty-five grand": "25,000 C-bills",
		"a few million": "!not an amount", "two million five": "!not an amount",
		"lots": "!not an amount", "M": "!not an amount", "5 marks": "!not an amount", "99999999999999999999": "!too large",
	})
}

func TestDecimal(t *testing.T) {
	reads(t, typed.Decimal, map[string]string{
		"2.5": "2.5", "2,5": "2.5", ".5": "0.5", "1,000.5": "1000.5", "0,125": "0.125", "–3": "-3",
		"2½": "2.5", "2 1/4": "2.25", "7/12": "!not a number", "NaN": "!not a number",
	})
}

func TestLists(t *testing.T) {
	joined := func(cut func(string) []string) func(string) (string, error) {
		return func(text string) (string, error) { return strings.Join(cut(text), "|"), nil }
	}
	reads(t, joined(typed.List), map[string]string{
		"a, b; c": "a|b|c", "a, b, and c.": "a|b|c", "a And b & c": "a|b|c", "TS&R, 1&2": "TS&R|1|2", "Hand  Axe,,\nSand": "Hand Axe|Sand", " , ": "",
	})
	reads(t, joined(typed.Phrases), map[string]string{"Hit and Run, and O’Neil.": "Hit and Run|O'Neil", "STR 5 and BOD 6": "STR 5|BOD 6"})
	reads(t, joined(typed.Words), map[string]string{"A1 A2, A3 and A4": "A1|A2|A3|A4"})
	reads(t, joined(typed.Rows), map[string]string{"Wet, and cold.; Dry | Hot;": "Wet, and cold.|Dry|Hot"})
}

func TestAllBut(t *testing.T) {
	for text, want := range map[string]string{"all but PPC": "PPC", "Everything, except for 1, 2.": "1, 2", "all": "", "all butter": ""} {
		if got, ok := typed.AllBut(text); got != want || ok != (text != "all butter") {
			t.Errorf("%q gives %q, %v; want %q", text, got, ok, want)
		}
	}
}

func TestTimeOfDay(t *testing.T) {
	reads(t, typed.TimeOfDay, map[string]string{
		"18:30": "18:30", "1830": "18:30", "18h30": "18:30", "18.30": "18:30", "18": "18:00", "9h": "09:00", "06": "06:00", "6:30": "06:30",
		"6 p.m.": "18:00", "6\u202fPM": "18:00", "6.30 P.M.": "18:30", "630pm": "18:30", "12am": "00:00", "12:15 pm": "12:15",
		"Noon.": "12:00", "12 noon": "12:00", "midnight": "00:00", "6 o’clock in the evening": "18:00", "18:30:00": "18:30",
		"Six p.m.": "18:00", "6pm EST": "!has a time zone", "18:00 UTC+1": "!has a time zone", "half past six": "!not a time",
		"6": "!Write 6am or 6pm", "12": "!morning or evening", "6 o'clock": "!morning or evening",
		"25:00": "!not a time", "18:60": "!not a time", "13pm": "!not a time", "teatime": "!not a time", "": "!not a time",
	})
}

func TestDuration(t *testing.T) {
	reads(t, typed.Duration, map[string]string{
		"36h": "36h0m0s", "+1d12h": "36h0m0s", "1,5 days": "36h0m0s", "1½ days": "36h0m0s", "A day and a half": "36h0m0s",
		"one and a half days": "36h0m0s", "a week": "168h0m0s", "Week.": "168h0m0s", "Two wks": "336h0m0s", "a fortnight": "336h0m0s",
		"1 week, 2 days": "216h0m0s", "a couple of days": "48h0m0s", "3-day": "72h0m0s", "for 3\u00a0days": "72h0m0s",
		"half an hour": "30m0s", "a half hour": "30m0s", "1h30": "1h30m0s", "90 mins": "1h30m0s", "30s": "30s", "a month": "720h0m0s",
		"fourteen days": "336h0m0s", "Twenty-four hours": "24h0m0s", "about a week": "168h0m0s", "one more day": "24h0m0s",
		"two three days": "!not a length", "20 4 days": "!not a length",
		"0": "0s", "3": "!Write 3h or 3 days", "1d 12": "!not a length", "–3h": "!not a length", "2-3 days": "!not a length",
		"days": "!not a length", "a few days": "!not a length", "7/12": "!not a length", "1:30": "!not a length", "": "!not a length",
	})
}

func TestMonths(t *testing.T) {
	reads(t, typed.Months, map[string]string{
		"a year": "12", "1.5 Years": "18", "1 year and 6 months": "18", "+6 mos": "6", "3 weeks": "!whole months", "2": "!whole months",
	})
}

func TestLeft(t *testing.T) {
	reads(t, func(text string) (int, error) { return typed.Left(text, 12) }, map[string]string{
		"7": "7", "7/12": "7", "0 / 12": "0", "7 out of 12.": "7", "7/10": "!full figure is 12", "13/12": "!full figure is 12",
		"13": "!from 0 to 12", "–1": "!from 0 to 12", "7/0": "!from 0 to 12",
	})
}

func TestNumbers(t *testing.T) {
	reads(t, func(text string) ([]int, error) { return typed.Numbers(text, 9) }, map[string]string{
		"1 3 5-7": "[1 3 5 6 7]", "#2, 1 and 5 – 6.": "[1 2 5 6]", "1 to 3 or 2": "[1 2 3]",
		"7-5": "!lower number first", "10": "!within 1 to 9", "–1": "!not a number", "x": "!not a number",
	})
}
