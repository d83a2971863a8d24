package megamek

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

// Limits bound the work that a library may cause.
type Limits struct {
	Unpacked int64 // bytes of an archive once unpacked, artwork and all
	InnerZip int64 // bytes of one zip inside the folder or archive
	Files    int   // unit and table files
}

// DefaultLimits leave room for a whole MegaMek release.
func DefaultLimits() Limits { return Limits{Unpacked: 4 << 30, InnerZip: 128 << 20, Files: 50_000} }

// maxDepth is how many zips may lie one inside another.
const maxDepth = 2

// Library is what a folder or archive of MegaMek's data held.
type Library struct {
	Designs []unit.Design
	// Renames give a unit's next name by an earlier one.
	Renames map[string]string
	Tables  force.Installed
	Skipped []Skip
	// Licence is the first line of the licence that came with the data, if any.
	Licence string
}

// Skip is a file that gave no design or table.
type Skip struct {
	Path   string
	Cause  Cause
	Reason string
}

// Collector reads a library from one source.
type Collector struct {
	Limits Limits
	// Progress, if set, is called for each unit or table file.
	Progress func()
	// Stopped, if set, ends the work by giving an error.
	Stopped func() error

	library  Library
	names    map[string]bool
	unpacked int64
	files    int
}

// Folder reads every unit file and zip in a tree.
func (c *Collector) Folder(tree fs.FS) (Library, error) {
	return c.finish(fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return c.visit(name, 0, func() (io.ReadCloser, error) { return tree.Open(name) })
	}))
}

// Archive reads a zip or a tar.gz, telling them apart by their contents.
func (c *Collector) Archive(file io.ReaderAt, size int64) (Library, error) {
	magic := make([]byte, 2)
	if _, err := file.ReadAt(magic, 0); err == nil && string(magic) == "PK" {
		return c.finish(c.zip("", file, size, 0))
	}
	return c.Stream(bufio.NewReader(io.NewSectionReader(file, 0, size)))
}

// Stream reads a tar.gz in one pass, holding one of its files at a time and none of the artwork.
func (c *Collector) Stream(file *bufio.Reader) (Library, error) {
	switch magic, _ := file.Peek(2); string(magic) { // a short read gives what there is
	case "":
		return Library{}, rules.Refuse("The file is empty.")
	case "\x1f\x8b":
		return c.finish(c.tar(file))
	default:
		return Library{}, rules.Refuse("That is not a folder, a zip or a tar.gz. For a single unit file, use %s.", rules.ImportDesign)
	}
}

func (c *Collector) finish(err error) (Library, error) {
	if _, refused := errors.AsType[rules.Refusal](err); refused {
		return Library{}, err
	}
	if err != nil {
		return Library{}, rules.Refuse("The library is damaged or cut off: %v.", err)
	}
	if len(c.library.Designs)+len(c.library.Tables)+len(c.library.Skipped) == 0 {
		return Library{}, rules.Refuse("There are no .mtf or .blk files in it. " +
			"MegaMek keeps them in data/mekfiles, or data/mechfiles in older releases.")
	}
	return c.library, nil
}

func (c *Collector) tar(file io.Reader) error {
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	// Counting the stream itself covers the headers and the files passed over.
	stream := &counted{Reader: unzipped, collector: c}
	for archive := tar.NewReader(stream); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			_, err = io.Copy(io.Discard, stream) // the checksum comes last
			return err
		}
		if err != nil {
			return err
		}
		if header.Size > c.Limits.Unpacked-c.unpacked {
			return c.count(header.Size)
		}
		if header.Typeflag == tar.TypeReg {
			if err := c.visit(header.Name, 0, func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }); err != nil {
				return err
			}
		}
	}
}

func (c *Collector) zip(name string, file io.ReaderAt, size int64, depth int) error {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return err
	}
	for _, entry := range archive.File {
		if err := c.count(int64(min(entry.UncompressedSize64, 1<<50))); err != nil { // reading past the stated size fails
			return err
		}
		if err := c.visit(path.Join(name, strings.ReplaceAll(entry.Name, `\`, "/")), depth, entry.Open); err != nil {
			return err
		}
	}
	return nil
}

type counted struct {
	io.Reader
	collector *Collector
}

func (r *counted) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if over := r.collector.count(int64(n)); over != nil {
		return 0, over
	}
	return n, err
}

func (c *Collector) count(bytes int64) error {
	if bytes > c.Limits.Unpacked-c.unpacked {
		return rules.Refuse("The archive unpacks to more than the limit of %d MB.", c.Limits.Unpacked>>20)
	}
	c.unpacked += bytes
	return c.stopped()
}

func (c *Collector) stopped() error {
	if c.Stopped == nil {
		return nil
	}
	return c.Stopped()
}

func (c *Collector) countFile() error {
	c.files++
	if c.files > c.Limits.Files {
		return rules.Refuse("The library has more than the limit of %d unit files.", c.Limits.Files)
	}
	if c.Progress != nil {
		c.Progress()
	}
	return c.stopped()
}

// within reports whether a file lies under a folder or zip with one of the names.
func within(name string, folders ...string) bool {
	above := strings.Split(strings.ReplaceAll(strings.ToLower(path.Dir(name)), ".zip", ""), "/")
	return slices.ContainsFunc(folders, func(folder string) bool { return slices.Contains(above, folder) })
}

func unofficial(name string) bool { return within(name, "unofficial", "unsupported") }

func (c *Collector) visit(name string, depth int, open func() (io.ReadCloser, error)) error {
	base := strings.ToLower(path.Base(name))
	read, limit := c.design, int64(MaxFile)
	switch ext := path.Ext(base); {
	case strings.HasPrefix(base, "._"): // macOS adds these beside the real files
		return nil
	case ext == ".zip" && within(name, "images", "sounds", "fonts"):
		return nil
	case ext == ".txt" && within(name, "rat"):
		read = c.table
	case ext == ".zip" && depth < maxDepth:
		limit = c.Limits.InnerZip
		read = func(name string, file []byte) error { return c.innerZip(name, file, depth+1) }
	case base == "name_changes.txt":
		read = c.renames
	case base == "license.assets", base == "license" && c.library.Licence == "":
		read = c.licence
	case ext != ".mtf" && ext != ".blk":
		return nil
	}
	source, err := open()
	if err != nil {
		return err
	}
	defer source.Close()
	file, err := io.ReadAll(io.LimitReader(source, limit+1))
	if err != nil {
		return err
	}
	return read(name, file)
}

func (c *Collector) innerZip(name string, file []byte, depth int) error {
	if int64(len(file)) > c.Limits.InnerZip {
		c.skip(name, Oversized, "")
		return nil
	}
	err := c.zip(name, bytes.NewReader(file), int64(len(file)), depth)
	if _, refused := errors.AsType[rules.Refusal](err); err != nil && !refused {
		c.skip(name, Unreadable, err.Error())
		return nil
	}
	return err
}

func (c *Collector) design(name string, file []byte) error {
	if err := c.countFile(); err != nil {
		return err
	}
	if unofficial(name) {
		c.skip(name, Unofficial, "")
		return nil
	}
	d, err := readDesign(file)
	if known, ok := errors.AsType[unplayed](err); ok {
		c.skip(name, known.cause, err.Error())
	} else if err != nil {
		c.skip(name, Unreadable, err.Error())
	} else if c.names[d.Name()] {
		c.skip(name, Duplicate, d.Name())
	} else {
		if c.names == nil {
			c.names = map[string]bool{}
		}
		c.names[d.Name()], c.library.Designs = true, append(c.library.Designs, d)
	}
	return nil
}

func (c *Collector) skip(name string, cause Cause, reason string) {
	c.library.Skipped = append(c.library.Skipped, Skip{Path: name, Cause: cause, Reason: reason})
}

func (c *Collector) renames(_ string, file []byte) error {
	c.library.Renames = map[string]string{}
	for _, l := range linesOf(rules.Text(file)) {
		if earlier, later, ok := strings.Cut(l.text, "|"); ok {
			c.library.Renames[strings.TrimSpace(earlier)] = strings.TrimSpace(later)
		}
	}
	return nil
}

func (c *Collector) licence(_ string, file []byte) error {
	if lines := linesOf(rules.Text(file)); len(lines) > 0 {
		c.library.Licence = rules.Excerpt(lines[0].text, 200)
	}
	return nil
}
