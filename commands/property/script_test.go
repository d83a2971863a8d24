package property_test

import (
	"fmt"
	"slices"
	"strings"
)

// shorten leaves out every step that the failure does not need.
func shorten(s *site, f *failure) *failure {
	try := func(script []step) {
		if shorter := replay(s, f.seed, script, f.broken); shorter != nil {
			f = shorter
		}
	}
	try(slices.DeleteFunc(slices.Clone(f.script), step.isTyping))
	for size := 16; size > 0; size /= 2 {
		for end := len(f.script) - 1; end > 0; end = min(end-size, len(f.script)-1) {
			try(slices.Delete(slices.Clone(f.script), max(0, end-size), end))
		}
	}
	return f
}

// replay gives nil if the property holds throughout the script.
func replay(s *site, seed int, script []step, p property) *failure {
	tr := newTrial(s, seed)
	defer tr.close()
	tr.only = p
	for _, next := range script {
		tr.play(next)
	}
	tr.checkTravels()
	return tr.failure
}

func (f *failure) headline() string {
	return fmt.Sprintf("seed %d breaks the rule that %s: %v", f.seed, f.broken, f.cause)
}

func (f *failure) String() string {
	lines := []string{
		f.headline(),
		"",
		fmt.Sprintf("# From commands/property/testdata: adjutant console --seed %d < SCRIPT", f.seed),
	}
	for _, s := range f.script {
		if s.secret != nil {
			lines = append(lines, "# The twin has, for the next line: "+s.saying(s.secret.otherwise))
		}
		lines = append(lines, s.line())
	}
	return strings.Join(lines, "\n")
}

// firstDifference quotes two texts from where they part.
func firstDifference(one, other string) string {
	a, b := strings.Split(one, "\n"), strings.Split(other, "\n")
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	var quoted strings.Builder
	quote := func(mark string, lines []string) {
		for _, line := range lines[:min(3, len(lines))] {
			fmt.Fprintf(&quoted, "%s %.300s\n", mark, line)
		}
	}
	quote(" ", a[max(0, i-3):i])
	quote("<", a[i:])
	quote(">", b[i:])
	return quoted.String()
}

func printStep(s step, a answer) {
	fmt.Println(s.line())
	for _, m := range a {
		verdict := ""
		if m.Refused {
			verdict = "REFUSED "
		}
		fmt.Printf("#   %s%.200s\n", verdict, strings.ReplaceAll(m.Text, "\n", " / "))
	}
}
