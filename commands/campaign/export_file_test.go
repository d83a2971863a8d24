package campaign

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
)

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if _, refused := errors.AsType[rules.Refusal](err); !refused || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestAnExportTooLargeToAttachComesInPartsAndIsReadBack(t *testing.T) {
	const entries = 11
	var file exportFile
	var written []string
	random, noise := rand.NewChaCha8([32]byte{}), make([]byte, 1_000_000) // noise cannot be compressed
	fmt.Fprint(&file, `{"adjutant-export":3,"journal":[{"entry":"0"}`)
	for range entries {
		_, _ = random.Read(noise)
		written = append(written, base64.StdEncoding.EncodeToString(noise))
		fmt.Fprintf(&file, `,{"summary":"%s"}`, written[len(written)-1])
	}
	fmt.Fprint(&file, `],"whole":true}`)
	files := rules.BuiltIn(file.finish("Border"))
	if len(files) != 2 || files[1].Name != "Border.json.gz.2of2" || len(files[0].Data) > 10<<20 {
		t.Fatalf("%d files, the first of %d bytes", len(files), len(files[0].Data))
	}

	x, err := readExport(parts{files[0].Data, files[1].Data})
	if err != nil || !x.Head.Whole {
		t.Fatalf("%+v, %v", x.Head, err)
	}
	var read []string
	for e, err := range x.Journal {
		read = append(read, rules.BuiltIn(e, err).Summary)
	}
	if !slices.Equal(read[1:], written) {
		t.Error("the entries differ")
	}
	_, err = readExport(parts{files[0].Data})
	wantRefusal(t, err, "every part")
}

func TestWhatNoImportWouldTakeIsNotExported(t *testing.T) {
	nearlyFull := exportFile{written: mostExportBytes - 1}
	_, err := nearlyFull.Write([]byte("{}"))
	wantRefusal(t, err, "512 MiB")

	all := parts(slices.Repeat([][]byte{make([]byte, partBytes)}, mostParts))
	_, err = all.Write([]byte{0})
	wantRefusal(t, err, "8 files")
}

func TestAFileThatIsNoWholeExportIsRefused(t *testing.T) {
	for file, words := range map[string]string{
		"":                                       "line 1",
		"[1, 2]":                                 "not a campaign's export",
		"{\n\"journal\": [\n{},\n{\n\"by\" 3}]}": "line 5",
		`{"adjutant-export":3,"journal":[{}`:     "cut off",
		`{"adjutant-export":3}{}`:                "damaged",
		`{"adjutant-export":3,"ledger":7}`:       "“ledger” holds the wrong kind",
		`{"adjutant-export":3,"journal":[],"journal":[]}`:     "not a campaign's export",
		`{"adjutant-export":99,"keys":"of some later shape"}`: "newer Adjutant",
	} {
		_, err := readExport(parts{[]byte(file)})
		wantRefusal(t, err, words)
	}
	_, err := readExport(parts{[]byte(`{"journal":["`), bytes.Repeat([]byte("x"), 2*mostItemBytes)})
	wantRefusal(t, err, "16 MiB")
}
