package slash

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"
)

func TestOnlyVeryLongTextIsZipped(t *testing.T) {
	fitting := strings.Repeat("a", mostPlainBytes-len("\n"))
	var reply Reply
	reply.Attach("month.txt", []string{fitting})
	reply.Attach("month.txt", []string{fitting + "b"})

	plain, packed := reply.Files[0], reply.Files[1]
	if plain.Name != "month.txt" || string(plain.Data) != fitting+"\n" {
		t.Errorf("text at the limit became %s, of %d bytes", plain.Name, len(plain.Data))
	}
	if packed.Name != "month.txt.zip" || len(packed.Data) > mostPlainBytes {
		t.Fatalf("text over the limit became %s, of %d bytes", packed.Name, len(packed.Data))
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Data), int64(len(packed.Data)))
	if err != nil {
		t.Fatal(err)
	}
	text, err := fs.ReadFile(archive, "month.txt")
	if err != nil || string(text) != fitting+"b\n" {
		t.Errorf("the archive holds %d bytes: %v", len(text), err)
	}
}
