package commands

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"adjutant/commands/slash"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "write the generated pages")

func TestCommandReference(t *testing.T) {
	const path = "../docs/commands.md"
	page := referencePage(NewDispatcher(World{}).Tree())
	if *update {
		if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	written, err := os.ReadFile(path)
	if diff := cmp.Diff(string(written), page); err != nil || diff != "" {
		t.Errorf("%s is stale (%v): run go test ./commands -run TestCommandReference -update\n%.1000s", path, err, diff)
	}
}

func referencePage(tree *slash.Command) string {
	var page strings.Builder
	page.WriteString("# Command reference\n\n<!-- Generated: go test ./commands -run TestCommandReference -update -->\n\n" +
		"`/help command:` shows the same in Discord. A look-up answers you alone; an order answers the channel unless it is secret.\n\n")
	cell := strings.NewReplacer("|", `\|`, "*", `\*`, "<", "&lt;")
	page.WriteString("| Command | For |\n|---|---|\n")
	for _, top := range tree.Subcommands {
		fmt.Fprintf(&page, "| [`/%s`](#%[1]s) | %s |\n", top.Name, cell.Replace(top.Summary))
	}
	for _, top := range tree.Subcommands {
		fmt.Fprintf(&page, "\n## /%s\n", top.Name)
		for _, c := range top.Leaves() {
			if c != top {
				fmt.Fprintf(&page, "\n### /%s\n", c.Path)
			}
			kind := map[bool]string{false: "For", true: "A look-up for"}[c.IsLookUp]
			fmt.Fprintf(&page, "\n%s. %s %s.\n", cell.Replace(c.Summary), kind, c.Access)
			for i, option := range c.Options() {
				if i == 0 {
					page.WriteString("\n")
				}
				fmt.Fprintf(&page, "- `%s:` %s\n", option.Name, cell.Replace(option.Describe()))
			}
		}
	}
	return page.String()
}
