package campaign

import (
	"fmt"

	"github.com/klauspost/compress/gzip"

	"adjutant/commands/slash"
	"adjutant/rules"
)

// An export is written and read within the same limits, so that any which is given can be imported.
const (
	// compressFrom is the size from which an export is sent as gzip.
	compressFrom = 1 << 20
	// partBytes is within the 10 MiB that Discord lets anyone attach.
	partBytes = 10_000_000
	mostParts = 8
	// mostExportBytes bounds an export once unpacked, and mostItemBytes one sheet or journal entry in it.
	mostExportBytes = 512 << 20
	mostItemBytes   = 16 << 20
)

// exportFile takes an export as it is written, and keeps it as plain text or, once it is large, compressed and in parts.
type exportFile struct {
	plain   []byte
	zip     *gzip.Writer
	packed  parts
	written int
}

func (f *exportFile) Write(text []byte) (int, error) {
	f.written += len(text)
	if f.written > mostExportBytes || len(text) > mostItemBytes {
		return 0, tooLargeToExport()
	}
	if f.written < compressFrom {
		f.plain = append(f.plain, text...)
		return len(text), nil
	}
	if f.zip == nil {
		f.zip = gzip.NewWriter(&f.packed)
		if _, err := f.zip.Write(f.plain); err != nil {
			return 0, err
		}
	}
	return f.zip.Write(text)
}

func (f *exportFile) finish(name string) ([]slash.File, error) {
	if f.zip == nil {
		return []slash.File{{Name: name + ".json", Data: f.plain}}, nil
	}
	if err := f.zip.Close(); err != nil {
		return nil, err
	}
	if len(f.packed) == 1 {
		return []slash.File{{Name: name + ".json.gz", Data: f.packed[0]}}, nil
	}
	var files []slash.File
	for i, part := range f.packed {
		files = append(files, slash.File{Name: fmt.Sprintf("%s.json.gz.%dof%d", name, i+1, len(f.packed)), Data: part})
	}
	return files, nil
}

// parts is one file, cut into pieces that can be attached.
type parts [][]byte

func (p *parts) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; {
		if len(*p) == 0 || len((*p)[len(*p)-1]) == partBytes {
			*p = append(*p, nil)
		}
		if len(*p) > mostParts {
			return 0, tooLargeToExport()
		}
		last := &(*p)[len(*p)-1]
		fits := min(len(rest), partBytes-len(*last))
		*last = append(*last, rest[:fits]...)
		rest = rest[fits:]
	}
	return len(data), nil
}

func tooLargeToExport() error {
	return rules.Refuse("This campaign is past an export's limit of %s, or %d files once compressed. "+
		"Whoever hosts the bot can still copy it whole, with “adjutant backup”.", slash.ByteSize(mostExportBytes), mostParts)
}
