package regiment_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"adjutant/rules/regiment"
)

var update = flag.Bool("update", false, "rewrite the generated part of docs/rules/regiments.md")

func TestRulesPageIsCurrent(t *testing.T) {
	const path, marker = "../../docs/rules/regiments.md", "<!-- The rest is generated: go test ./rules/regiment -run TestRulesPage -update -->\n"
	rulings, have, found := strings.Cut(string(must(os.ReadFile(path))), marker)
	if !found {
		t.Fatalf("%s has lost its marker", path)
	}
	if *update {
		check(os.WriteFile(path, []byte(rulings+marker+clausePage()), 0o644))
	} else if have != clausePage() {
		t.Errorf("%s is stale. Run: go test ./rules/regiment -run TestRulesPage -update", path)
	}
}

func clausePage() string {
	var entries strings.Builder
	var group string
	for _, r := range regiment.BuiltIn().All() {
		if r.Group != group {
			group = r.Group
			fmt.Fprintf(&entries, "\n## %s\n\n| Regiment | Part | Clause |\n|---|---|---|\n", group)
		}
		heading := fmt.Sprintf("**%s** (%s, %s)", r.Name, r.Rating, r.Supply)
		for _, d := range r.Describe() {
			fmt.Fprintf(&entries, "| %s | %s | %s |\n", heading, d.Area, d.Text)
			heading = ""
		}
	}
	return entries.String()
}

func TestNoPrintedClauseIsLeftToTheGamemaster(t *testing.T) {
	for _, r := range regiment.BuiltIn().All() {
		for _, d := range r.Describe() {
			if d.LeftToGamemaster {
				t.Errorf("%s: %s", r.Name, d.Text)
			}
		}
	}
}
