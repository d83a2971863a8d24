package character

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the manual's table of traits")

func TestTheManualListsEveryTrait(t *testing.T) {
	const page, start, end = "../../docs/rules/characters.md", "<!-- traits -->\n", "<!-- end -->\n"
	var table strings.Builder
	table.WriteString("| Trait | Effect |\n|---|---|\n")
	for _, kind := range TraitKinds() {
		does := strings.Join(kind.Does(), " ")
		if kind.House {
			does += " *House.*"
		}
		fmt.Fprintf(&table, "| %s | %s |\n", kind.Name, does)
	}
	text, err := os.ReadFile(page)
	must(t, err)
	head, rest, _ := strings.Cut(string(text), start)
	printed, tail, _ := strings.Cut(rest, end)
	if *update {
		must(t, os.WriteFile(page, []byte(head+start+table.String()+end+tail), 0o600))
	} else if printed != table.String() {
		t.Errorf("%s is stale: run go test ./rules/character -run TestTheManual -update", page)
	}
}
