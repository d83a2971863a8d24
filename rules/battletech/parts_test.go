package battletech_test

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules/battletech"
)

func TestPartsOfAnOrderForSeveralUnits(t *testing.T) {
	isTag := func(word string) bool {
		return slices.Contains([]string{"A2", "A3", "B1", "B2"}, strings.ToUpper(word))
	}
	for order, want := range map[string]string{
		"A2 F3; A3 F2":          "A2 F3|A3 F2",
		"A2 F3, A3 F2":          "A2 F3|A3 F2",
		"A2 F3. A3 F2.":         "A2 F3|A3 F2",
		"a2 F3, R1 and a3 F2":   "a2 F3, R1|a3 F2",
		"B1 F3, B2 F2":          "B1 F3|B2 F2",
		"A2 F3, R1, B1: F2":     "A2 F3, R1|B1: F2",
		"A2 F3, B1":             "A2 F3, B1",
		"F3, B1 R1":             "F3, B1 R1",
		"A2 F3, R1, B1 F2":      "B1 could be a step or the next unit",
		"A2 and A3 F1":          "A2 F1|A3 F1",
		"A2, A3 F1, R1; B1 F2":  "A2 F1, R1|A3 F1, R1|B1 F2",
		"B1 & B2 F1, A2 F3":     "B1 F1|B2 F1|A2 F3",
		"A2–A3 F1":              "A2 F1|A3 F1",
		"B1, B2: F1":            "B1 F1|B2: F1",
		"B1, B2 F1":             "B2 could be a step or another unit",
		"B1 - B2 F1":            "B1 - B2 F1",
		"A2 to 712 NE":          "A2 to 712 NE",
		"A2 7,12 NE, A3 8/13 N": "A2 7, 12 NE|A3 8/13 N",
	} {
		parts, err := battletech.Parts(order, isTag)
		got := strings.Join(parts, "|")
		if err == nil && got != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %q, %v; want %q", order, got, err, want)
		}
	}
}
