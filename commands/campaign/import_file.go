package campaign

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/store"
)

// readExport checks that the parts of a file make an export. Its long lists stay packed, and are read as they are needed.
func readExport(file parts) (x store.ExportReader, err error) {
	in := file.open()
	head, starts, err := in.scan()
	if err != nil {
		return x, in.explain(err)
	}
	err = json.Unmarshal(head, &x.Head)
	switch {
	case x.Head.Version > store.ExportVersion:
		return x, rules.Refuse("The export is in format %d, from a newer Adjutant. This one reads up to %d.",
			x.Head.Version, store.ExportVersion)
	case x.Head.Version < 1:
		return x, notAnExport()
	case err != nil:
		return x, damaged(err)
	}
	x.Sheets = itemsAt[store.ExportedSheet](file, starts["sheets"])
	x.Ledger = itemsAt[store.ExportedPosting](file, starts["ledger"])
	x.Journal = itemsAt[store.ExportedEntry](file, starts["journal"])
	return x, nil
}

func notAnExport() error {
	return rules.Refuse("That is not a campaign's export. Use the file from /campaign export.")
}

// unpacking is one reading of a file, from its start.
type unpacking struct {
	file parts
	text io.Reader
	json *json.Decoder
	// read counts the bytes so far, and itemStart is where the item in hand began.
	read, itemStart int64
}

func (file parts) open() *unpacking {
	joined := func() io.Reader {
		var readers []io.Reader
		for _, part := range file {
			readers = append(readers, bytes.NewReader(part))
		}
		return io.MultiReader(readers...)
	}
	plain := joined()
	if zip, notZipped := gzip.NewReader(joined()); notZipped == nil {
		plain = zip
	}
	in := &unpacking{file: file, text: transform.NewReader(plain, unicode.BOMOverride(unicode.UTF8.NewDecoder()))}
	in.json = json.NewDecoder(in)
	return in
}

// Read refuses a file that is past a limit, or cannot be unpacked.
func (in *unpacking) Read(into []byte) (int, error) {
	const mostAtOnce = 64 << 10
	if in.read-in.itemStart > mostItemBytes+mostAtOnce {
		return 0, rules.Refuse("The file holds something larger than the limit of %s for one sheet or entry.", slash.ByteSize(mostItemBytes))
	}
	n, err := in.text.Read(into[:min(len(into), mostAtOnce)])
	in.read += int64(n)
	switch {
	case in.read > mostExportBytes:
		return 0, rules.Refuse("The file unpacks to more than the limit of %s.", slash.ByteSize(mostExportBytes))
	case err != nil && !errors.Is(err, io.EOF):
		return 0, rules.Refuse("The file is cut off or damaged. Download the export again, and attach every part if it has several.")
	}
	return n, err
}

// scan reads the whole file. It gives the JSON without its long lists, and where each of those starts.
func (in *unpacking) scan() (head []byte, starts map[string]int64, err error) {
	opening, err := in.json.Token()
	if err != nil {
		return nil, nil, err
	}
	if opening != json.Delim('{') {
		return nil, nil, notAnExport()
	}
	members, starts := map[string]json.RawMessage{}, map[string]int64{}
	for in.json.More() {
		token, err := in.json.Token()
		if err != nil {
			return nil, nil, err
		}
		name, _ := token.(string)
		switch _, again := starts[name]; {
		case again:
			err = notAnExport()
		case name == "sheets" || name == "ledger" || name == "journal":
			starts[name], err = in.skipList(name)
		default:
			var value json.RawMessage
			err = in.json.Decode(&value)
			members[name] = value
		}
		if err != nil {
			return nil, nil, err
		}
	}
	if _, err := in.json.Token(); err != nil {
		return nil, nil, err
	}
	if _, err := in.json.Token(); !errors.Is(err, io.EOF) { // a compressed file's checksum comes at its end
		return nil, nil, errors.Join(err, io.ErrUnexpectedEOF)
	}
	head, err = json.Marshal(members)
	return head, starts, err
}

// skipList gives the place of a list's opening bracket, or zero for null.
func (in *unpacking) skipList(name string) (start int64, err error) {
	opening, err := in.json.Token()
	if err != nil || opening == nil {
		return 0, err
	}
	if opening != json.Delim('[') {
		return 0, wrongKind(name)
	}
	start = in.json.InputOffset() - 1
	for item := new(json.RawMessage); in.json.More(); {
		in.itemStart = in.json.InputOffset()
		if err := in.json.Decode(item); err != nil {
			return 0, err
		}
	}
	in.itemStart = in.json.InputOffset()
	_, err = in.json.Token()
	return start, err
}

// explain turns a fault in the JSON into a refusal that names its line.
func (in *unpacking) explain(fault error) error {
	if refusal, refused := errors.AsType[rules.Refusal](fault); refused {
		return refusal
	}
	at := in.json.InputOffset()
	rest, _ := io.ReadAll(in.json.Buffered()) // it is in memory
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(rest, new(json.RawMessage))); ok {
		at += syntax.Offset
	}
	var lines lineCount
	_, _ = io.CopyN(&lines, in.file.open().text, at) // so much has been read before
	return rules.Refuse("The file is not an export, or is cut off or damaged at line %d. "+
		"Use the file from /campaign export, with every part if it has several.", lines+1)
}

type lineCount int

func (c *lineCount) Write(text []byte) (int, error) {
	*c += lineCount(bytes.Count(text, []byte("\n")))
	return len(text), nil
}

// itemsAt reads a list that scan has found whole.
func itemsAt[T any](file parts, start int64) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		if start == 0 {
			return
		}
		text := file.open().text
		_, unskipped := io.CopyN(io.Discard, text, start)
		list := json.NewDecoder(text)
		_, unopened := list.Token()
		for err := errors.Join(unskipped, unopened); err != nil || list.More(); {
			var item T
			if err == nil {
				err = list.Decode(&item)
			}
			if err != nil {
				yield(item, damaged(err))
				return
			}
			if !yield(item, nil) {
				return
			}
		}
	}
}

func wrongKind(field string) error {
	return rules.Refuse("The export is damaged: “%s” holds the wrong kind of value.", field)
}

// damaged names what a JSON error found, without the program's own type names.
func damaged(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return wrongKind(cmp.Or(mismatch.Field, "a list"))
	}
	damage := strings.TrimSuffix(rules.Excerpt(err.Error(), slash.ReasonLength), ".")
	if when, ok := errors.AsType[*time.ParseError](err); ok {
		damage = fmt.Sprintf("“%s” is not a time such as 2027-01-13T12:00:00Z", rules.Excerpt(when.Value, slash.NameLength))
	}
	return rules.Refuse("The export is damaged: %s.", damage)
}
