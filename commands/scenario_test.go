package commands_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"adjutant/commands/campaign"
	"adjutant/rules"
	"adjutant/store"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"adjutant/bot/console"
)

// TestScenarios plays each file in testdata/scenarios. docs/architecture.md gives their format.
func TestScenarios(t *testing.T) {
	paths, err := filepath.Glob("testdata/scenarios/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scenarios: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			newTable(t, 1).playScenario(path)
		})
	}
}

func (tb *table) playScenario(path string) {
	archive, err := txtar.ParseFile(path)
	tb.must(err)
	for _, file := range archive.Files {
		tb.upload(file.Name, file.Data)
	}
	for _, s := range stepsOf(path, string(archive.Comment)) {
		tb.playStep(s)
	}
	tb.checkExportTravels()
	tb.checkPartialCopiesTravel()
	tb.checkJournalIsTyped()
	tb.checkPeopleCanBeForgotten()
}

// step is a console line and the indented expectations below it.
type step struct {
	where, line  string
	expectations []string
}

func stepsOf(path, script string) []step {
	var steps []step
	for n, line := range strings.Split(script, "\n") {
		switch text := strings.TrimSpace(line); {
		case text == "" || strings.HasPrefix(text, "#"):
		case strings.HasPrefix(line, " ") && len(steps) > 0:
			last := &steps[len(steps)-1]
			last.expectations = append(last.expectations, text)
		default:
			steps = append(steps, step{where: fmt.Sprintf("%s:%d", path, n+1), line: text})
		}
	}
	return steps
}

func (tb *table) playStep(s step) {
	tb.t.Helper()
	outputs := tb.try(s.line)
	mayBeRefused := slices.ContainsFunc(s.expectations, func(e string) bool { return strings.HasPrefix(e, "refused") })
	if refused(outputs) && !mayBeRefused {
		tb.t.Fatalf("%s: %s\nrefused: %s", s.where, s.line, textOf(outputs))
	}
	for _, expectation := range s.expectations {
		if !tb.meets(outputs, expectation) {
			tb.t.Errorf("%s: %s\nexpected: %s\ngot:\n%s\n%.2000s", s.where, s.line, expectation, textOf(outputs), tb.attachedTo(outputs))
		}
	}
}

func (tb *table) meets(outputs []console.Output, expectation string) bool {
	tb.t.Helper()
	verb, want, _ := strings.Cut(expectation, " ")
	text := textOf(outputs)
	switch verb {
	case "says":
		return strings.Contains(text, want)
	case "omits":
		return !strings.Contains(text+tb.attachedTo(outputs), want)
	case "matches":
		return regexp.MustCompile("(?m)" + want).MatchString(text)
	case "attaches":
		return strings.Contains(tb.attachedTo(outputs), want)
	case "refused":
		return refused(outputs) && outputs[0].Private && strings.Contains(text, want)
	case "private":
		return len(outputs) > 0 && outputs[0].Private
	case "public":
		return len(outputs) > 0 && !outputs[0].Private
	case "hides":
		public := slices.DeleteFunc(slices.Clone(outputs), func(o console.Output) bool { return o.Private })
		return !strings.Contains(textOf(public)+tb.attachedTo(public), want)
	case "silent":
		return len(outputs) == 0
	case "keep":
		return tb.keep(outputs, want)
	}
	tb.t.Fatalf("unknown expectation %q", expectation)
	return false
}

// keep copies the attachment with the same extension to a name that a later line can upload.
func (tb *table) keep(outputs []console.Output, name string) bool {
	tb.t.Helper()
	for _, output := range outputs {
		for _, path := range output.Files {
			if filepath.Ext(path) == filepath.Ext(name) {
				data, err := os.ReadFile(path)
				tb.must(err)
				tb.upload(name, data)
				return true
			}
		}
	}
	return false
}

// checkExportTravels holds, for whatever state a scenario ends in, that its dice
// verify and that export, import and export again give the same file.
func (tb *table) checkExportTravels() {
	tb.t.Helper()
	first := tb.try("/campaign export")
	if !strings.Contains(textOf(first), "whole campaign") {
		return
	}
	tb.play("as gm in 999: /campaign import file:" + first[0].Files[0])
	_, before, _ := strings.Cut(tb.attachedTo(first), "\n")
	_, after, _ := strings.Cut(tb.attachedTo(tb.try("as gm in 999: /campaign export")), "\n")
	if before != after {
		tb.t.Errorf("the campaign changed on its way through an export:\n%.2000s", cmp.Diff(before, after))
	}
	if verdict, err := campaign.Verify([]byte(before), nil); err != nil || len(verdict.Faults) > 0 {
		tb.t.Errorf("the export does not verify: %v %q", err, verdict.Faults)
	}
}

// checkJournalIsTyped holds that every event was stored as a fact, and none as a sentence.
func (tb *table) checkJournalIsTyped() {
	tb.t.Helper()
	if refused(tb.try("/campaign export")) {
		return
	}
	var x store.Export
	tb.must(json.Unmarshal(tb.export("/campaign export"), &x))
	for _, entry := range x.Journal {
		for _, event := range append(entry.Details, *entry.Headline) {
			if sentence, untyped := rules.FactOf[rules.Verbatim](event); untyped {
				tb.t.Errorf("entry %s stores a sentence: %s", entry.Ref, sentence.Text)
				return
			}
		}
	}
}
