package slash

import (
	"archive/zip"
	"bytes"
	"errors"
	"strings"
)

// mostPlainBytes is far more text than anyone reads. A post is stored and dropped
// in one statement, for which every other campaign waits, and Discord refuses a file of 10 MiB.
const mostPlainBytes = 4 << 20

// Attach adds a text file, unless it has no lines. A very long one is zipped, which any phone can open.
func (r *Reply) Attach(name string, lines []string) {
	if len(lines) == 0 {
		return
	}
	f := File{Name: name, Data: []byte(strings.Join(lines, "\n") + "\n")}
	if len(f.Data) > mostPlainBytes {
		f = zipped(f)
	}
	r.Files = append(r.Files, f)
}

func zipped(f File) File {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	entry, err := archive.Create(f.Name)
	if err == nil {
		_, err = entry.Write(f.Data)
	}
	if err := errors.Join(err, archive.Close()); err != nil {
		panic(err) // writing to memory cannot fail
	}
	return File{Name: f.Name + ".zip", Data: packed.Bytes()}
}
