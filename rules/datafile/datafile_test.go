package datafile_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"adjutant/rules"
	"adjutant/rules/datafile"
)

type lance struct {
	Name  string         `yaml:"name"`
	Units int            `yaml:"units"`
	Tons  float64        `yaml:"tons"`
	Tags  []string       `yaml:"tags"`
	Extra map[string]int `yaml:"extra"`
	Pay   rules.CBills   `yaml:"monthly-pay"`
	Elite bool           `yaml:"elite"`
	Ranks int            `yaml:"ranks" zero:"refused"`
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

func TestDecodeReadsValuesAsPeopleMeanThem(t *testing.T) {
	for file, want := range map[string]lance{
		"units: 027":               {Units: 27},
		"units: 1,000":             {Units: 1000},
		"units: –1":                {Units: -1},
		"units: '08'":              {Units: 8},
		"tons: 2,5":                {Tons: 2.5},
		"Monthly Pay: 1.5M":        {Pay: 1_500_000},
		"ELITE: Yes":               {Elite: true},
		"name: 007":                {Name: "007"},
		"name: “Fox” # the first":  {Name: "Fox"},
		"tags: [1.50, True, 0x1F]": {Tags: []string{"1.50", "True", "0x1F"}},
		"extra: {010: 010}":        {Extra: map[string]int{"010": 10}},
		"{\n\t\"name\": \"B\\u00e4r\",\n\t\"units\":4,\"tons\": null\n}": {Name: "Bär", Units: 4},
	} {
		if got, err := datafile.Decode[lance]([]byte(file)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", file, got, err)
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
		"name: A\nunits: four":             "Line 2: “four” is not a whole number",
		"units: 1.5":                       "Line 1: “1.5” is not a whole number",
		"units: 1.000":                     "Line 1: “1.000” could be 1 or 1000",
		"units: 0x10":                      "not a whole number",
		"{units: 1,000}":                   "Write 1000 without it",
		"name: A\n5: x":                    "Line 2: unknown field \"5\"",
		"name: A\nName: B":                 "Line 2: “name” is given twice",
		"name: Squad #3":                   "“#3” would be lost",
		"name: &co A":                      "Line 1: put text",
		"name: B\xe4r":                     "Line 1: “B?r” has a character that cannot be read",
		"name:A\nunits: 4":                 "Line 1: put a space after the colon",
		"units: 4\nname:A":                 "Line 2: put a space after the colon",
		"name: Fox: the best":              "Line 1: put text that has a colon in straight quotes",
		"name: [A]":                        "“name” takes one value, not a list",
		"tags: a, b":                       "“tags” takes a list",
		"tags:\n  – a\n  – b":              "plain hyphen",
		"tags:\n  - a\n  -\n":              "“tags” has an empty entry",
		"extra:\n  a:\n  b: 1":             "Line 2: “a” is blank",
		"elite: perhaps":                   "“perhaps” is not yes or no",
		"// mine\n{\n  \"name\": \"A\"\n}": "Line 1: begin a comment with #",
		"ranks: 0":                         "“ranks” cannot be 0",
		"# only this":                      "empty",
		"tags:\n\t- a":                     "Line 2 is indented with a tab",
		"name: A\n---\nname: B":            "Line 2: take out the ---",
		"name: A\ntags: [*a]":              "Line 2: put text that starts with *",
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
