package datafile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"adjutant/rules/datafile"
)

type lance struct {
	Name  string         `yaml:"name"`
	Units int            `yaml:"units"`
	Tons  float64        `yaml:"tons"`
	Tags  []string       `yaml:"tags"`
	Extra map[string]int `yaml:"extra"`
}

func TestDecodeReadsFilesAsPeopleSaveThem(t *testing.T) {
	for name, file := range map[string]string{
		"clean":   "name: Bär\nunits: 4\n",
		"Windows": "\ufeffname: Bär\r\nunits: 4\r\n",
		"pasted":  "```yaml\nname:\u00a0Bär\nunits: 4\n```\n",
		"headed":  "# mine\n---\nname: Bär\nunits: 4.0 # four\ntons: 2.5\n...\n",
	} {
		if got, err := datafile.Decode[lance]([]byte(file)); err != nil || got.Name != "Bär" || got.Units != 4 {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestDecodeNamesTheCause(t *testing.T) {
	var crowded strings.Builder
	for n := range 1001 {
		fmt.Fprintf(&crowded, "  k%d: 1\n", n)
	}
	for file, want := range map[string]string{
		" \n":                              "empty",
		"name: A\nsize: 4":                 "Line 2: unknown field",
		"name: A\nunits: four":             "Line 2: that is not the kind of value",
		"units: 1.5":                       "“1.5” stands where a whole number belongs",
		"tags:\n\t- a":                     "Line 2 is indented with a tab",
		"name: A\n---\nname: B":            "Line 2: take out the ---",
		"name: &a A\ntags: [*a]":           "Line 2: put text that starts with *",
		"tags: !!binary aaaa":              "Line 1: put text",
		"tags: " + strings.Repeat("[", 99): "nested too deep",
		strings.Repeat("- ", 99) + "a":     "nested too deep",
		"extra:\n" + crowded.String():      "Line 1002: one block can have at most 1000",
	} {
		if _, err := datafile.Decode[lance]([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func TestWrittenTextReadsBackAsText(t *testing.T) {
	type card struct{ Name string }
	for _, name := range []string{"? Hussars", "<<", "Fox <<", "1st Foxes", "12", "no", "a: b", "- c", "two\nlines"} {
		text, err := datafile.Write([]card{{name}})
		if err != nil {
			t.Fatal(err)
		}
		var back []card
		if err := yaml.Unmarshal(text, &back); err != nil || len(back) != 1 || back[0].Name != name {
			t.Errorf("%q was written as %s and read as %q, %v", name, text, back, err)
		}
	}
}
