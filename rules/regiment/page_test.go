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
	var left, entries strings.Builder
	var group string
	clauses, leftCount := 0, 0
	for _, r := range regiment.BuiltIn().All() {
		if r.Group != group {
			group = r.Group
			fmt.Fprintf(&entries, "\n## %s\n\n| Regiment | Part | Clause | Applied by |\n|---|---|---|---|\n", group)
		}
		heading := fmt.Sprintf("**%s** (%s, %s)", r.Name, r.Rating, r.Supply)
		for _, d := range r.Describe() {
			by := "bot"
			clauses++
			if d.LeftToGamemaster {
				by = "**gamemaster**"
				leftCount++
				fmt.Fprintf(&left, "| %s | %s |\n", r.Name, d.Text)
			}
			fmt.Fprintf(&entries, "| %s | %s | %s | %s |\n", heading, d.Area, d.Text, by)
			heading = ""
		}
	}
	return fmt.Sprintf("\n## Left to the gamemaster\n\nThe %d regiments have %d clauses. The bot applies %d. These %d take human judgement or an aerospace game, "+
		"and a battle's briefing shows them.\n\n| Regiment | Clause |\n|---|---|\n%s%s",
		len(regiment.BuiltIn().All()), clauses, clauses-leftCount, leftCount, &left, &entries)
}
