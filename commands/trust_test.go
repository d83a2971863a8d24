package commands_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"adjutant/commands/campaign"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/store"
)

func (tb *table) export(line string) []byte {
	tb.t.Helper()
	data, err := os.ReadFile(tb.try(line)[0].Files[0])
	tb.must(err)
	if zip, notZipped := gzip.NewReader(bytes.NewReader(data)); notZipped == nil {
		data, err = io.ReadAll(zip)
		tb.must(err)
	}
	return data
}

// rolledCampaign has open rolls in entries 2 to 5, the last entered by hand, and a reveal in entry 6.
func rolledCampaign(t *testing.T) *table {
	t.Helper()
	tb := newTable(t, 1)
	tb.play("/campaign start name:Border", "/roll", "as p1: /roll 3d10", "as p1: /roll to:blind", "/roll", "!dice 6 6", "/roll", "/dice reveal", "/roll")
	return tb
}

func TestVerifyNamesWhatWasTamperedWith(t *testing.T) {
	export := rolledCampaign(t).export("/campaign export")
	entry := func(x *store.Export, ref string) int {
		return slices.IndexFunc(x.Journal, func(e store.ExportedEntry) bool { return e.Ref == ref })
	}
	relink := func(x *store.Export) {
		var chains dice.Chains
		for i, e := range x.Journal {
			chains = chains.Extend(e.Audience, e.Rolls)
			x.Journal[i].PublicLink, x.Journal[i].SecretLink = chains.Public, chains.Secret
		}
		x.PublicChain, x.SecretChain = chains.Public, chains.Secret
	}
	for name, c := range map[string]struct {
		tamper func(*store.Export)
		fault  string
	}{
		"nothing": {func(*store.Export) {}, ""},
		"a face": {func(x *store.Export) {
			face := &x.Journal[entry(x, "3")].Rolls[0].Faces[1]
			*face = *face%10 + 1
			relink(x)
		}, "Entry 3: altered"},
		"a roll":         {func(x *store.Export) { x.Journal[entry(x, "3")].Rolls = nil }, "Entry 3: the hash chain breaks"},
		"an entry":       {func(x *store.Export) { x.Journal = slices.Delete(x.Journal, entry(x, "3"), entry(x, "3")+1) }, "Entry 4: the hash chain breaks"},
		"the last entry": {func(x *store.Export) { x.Journal = x.Journal[:len(x.Journal)-1] }, "removed from the end"},
		"a roll, and the links after it": {func(x *store.Export) {
			x.Journal[entry(x, "3")].Rolls = nil
			relink(x)
		}, "Entry 6: the chain does not end as this reveal says"},
		"the key": {func(x *store.Export) { x.Keys[0].Key = dice.Key{}.Reveal() }, "open rolls of entries 2 to 5 was altered"},
	} {
		var x store.Export
		if err := json.Unmarshal(export, &x); err != nil {
			t.Fatal(err)
		}
		c.tamper(&x)
		tampered, _ := json.Marshal(x)
		v, err := campaign.Verify(tampered, nil)
		if faults := strings.Join(v.Faults, "\n"); err != nil || !strings.Contains(faults, c.fault) || c.fault == "" && (faults != "" || v.Recomputed != 3) {
			t.Errorf("changing %s: recomputed %d, faults %q, %v; want %q", name, v.Recomputed, faults, err, c.fault)
		}
		if !strings.Contains(strings.Join(v.Remarks, "\n"), "Entry 5: entered by hand") {
			t.Errorf("changing %s: the entered dice are not named in %q", name, v.Remarks)
		}
	}
}

func TestAKeyIsInNoExportUntilItIsRevealed(t *testing.T) {
	tb := rolledCampaign(t)
	whole, players := tb.export("/campaign export"), tb.export("as p2: /campaign export")
	var keys []dice.Key
	for _, line := range []string{"/dice reveal", "/dice reveal secret:true"} {
		text := regexp.MustCompile(`Key: (\w+)`).FindStringSubmatch(tb.play(line))[1]
		key, err := dice.ParseKey(text)
		tb.must(err)
		if bytes.Contains(whole, []byte(text)) {
			t.Errorf("the export held the key that %s gave later", line)
		}
		keys = append(keys, key)
	}
	// Four open rolls were not entered by hand, and one more was blind.
	for want, export := range map[int][]byte{5: whole, 4: players} {
		if v, err := campaign.Verify(export, keys); err != nil || len(v.Faults) > 0 || v.Recomputed != want {
			t.Errorf("got %+v, %v; want %d recomputed", v, err, want)
		}
	}
}

func TestLargeExportIsCompressedAndComesBack(t *testing.T) {
	tb := newTable(t, 1)
	tb.play("/campaign start name:Border")
	for range 300 {
		tb.play("/roll 500d6")
	}
	file := tb.try("/campaign export")[0].Files[0]
	tb.play("as gm in 200: /campaign import file:" + file)
	if !strings.HasSuffix(file, ".json.gz") {
		t.Errorf("the export is %s", file)
	}
	if text := tb.play("as gm in 200: /dice stats"); !strings.Contains(text, "150000 rolled") {
		t.Error(text)
	}
}

func TestAnEditedExportThatCannotBePlayedIsRefused(t *testing.T) {
	export, err := os.ReadFile("testdata/released/1/export.json")
	if err != nil {
		t.Fatal(err)
	}
	tb := newTable(t, 1)
	for _, edit := range []struct{ old, new string }{
		{`"pieces"`, `"peices"`},
		{`"Medium Laser"`, `"Medium Lazer"`},
	} {
		tb.upload("edited.json", bytes.ReplaceAll(export, []byte(edit.old), []byte(edit.new)))
		if out := tb.try("/campaign import file:edited.json"); !refused(out) || !strings.Contains(textOf(out), "damaged at sheet") {
			t.Errorf("with %s for %s: %s", edit.new, edit.old, textOf(out))
		}
	}
}

// FuzzImport holds that a damaged export is refused or loads, and that what loads can be looked at.
func FuzzImport(f *testing.F) {
	f.Add([]byte(`{"adjutant-export":1,"whole":true,"sheets":[{"kind":"campaign","id":0,"sheet":{"name":"B"}},` +
		`{"kind":"campaign","id":1,"sheet":{"start":"3062-01-01"}},{"kind":"campaign","id":2,"sheet":[]},{"kind":"campaign","id":3,"sheet":{"zone":"UTC"}},` +
		`{"kind":"campaign","id":4,"sheet":null}],"keys":[{"fingerprint":"f","first-entry":"1","last-entry":"1"}],` +
		`"journal":[{"entry":"1","kind":"order","summary":"s","rolls":[{"sides":6,"faces":[1,2]}]},{"entry":"2","kind":"undo","undoes":"1"}]}`))
	f.Fuzz(func(t *testing.T, export []byte) {
		if _, err := campaign.Verify(export, nil); err != nil && !errors.As(err, new(rules.Refusal)) {
			t.Fatal(err)
		}
		tb := newTable(t, 1)
		tb.upload("export.json", export)
		for _, line := range []string{"/campaign import file:export.json", "/campaign show", "/log entry:1", "/dice stats", "/campaign advance", "/undo reason:x", "/campaign export"} {
			tb.try(line)
		}
	})
}
