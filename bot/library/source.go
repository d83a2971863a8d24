// Package library brings MegaMek's designs and tables into the database, from a folder, an archive or an address.
package library

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"adjutant/rules/megamek"
)

// Source is a path or a URL.
type Source string

const (
	// Published is MegaMek's own data.
	Published Source = "https://github.com/MegaMek/mm-data/archive/refs/tags/v0.3.1.tar.gz"
	// Off is the host's choice of no source.
	Off Source = "off"

	// Licence is shown before the data is fetched.
	Licence = "MegaMek's unit data is the work of the MegaMek team, and is licensed CC BY-NC-SA 4.0: " +
		"give credit, make no commercial use of it, and share any changes alike. https://creativecommons.org/licenses/by-nc-sa/4.0/"

	// MaxDownload is in bytes.
	MaxDownload = 2 << 30
	// longestSilence ends a download that has stalled. One that is merely slow may take as long as it needs.
	longestSilence = 2 * time.Minute
)

// SourceOf reads a flag or a variable. Left empty, it means the published data.
func SourceOf(setting string) Source {
	setting = strings.TrimSpace(setting)
	switch {
	case setting == "":
		return Published
	case strings.EqualFold(setting, string(Off)):
		return Off
	default:
		return Source(setting)
	}
}

// Remote reports whether reading the source means a download.
func (s Source) Remote() bool {
	lower := strings.ToLower(string(s))
	return strings.HasPrefix(lower, "http://") || strings.HasPrefix(lower, "https://")
}

// String leaves out the parts of an address that may hold a password or a token.
func (s Source) String() string {
	address, err := url.Parse(string(s))
	if !s.Remote() || err != nil {
		return string(s)
	}
	address.User, address.RawQuery = nil, ""
	return address.String()
}

// Progress is how far a read has come.
type Progress struct {
	Files int
	// Bytes have been downloaded, out of Total, which is -1 if the server does not say.
	Bytes, Total int64
}

// failure is an error whose cause is fit for players, since it names no address or path.
type failure struct {
	cause  string
	detail error
}

func (f failure) Error() string {
	if f.detail == nil {
		return f.cause
	}
	return fmt.Sprintf("%s (%v)", f.cause, f.detail)
}

// reading is one pass over a source.
type reading struct {
	collector megamek.Collector
	progress  Progress
	report    func(Progress)
}

// Read collects what the source holds, reporting at each step. It stops promptly when ctx ends.
func (s Source) Read(ctx context.Context, report func(Progress)) (megamek.Library, error) {
	r := &reading{report: report}
	r.collector = megamek.Collector{Limits: megamek.DefaultLimits(), Stopped: ctx.Err, Progress: func() {
		r.progress.Files++
		report(r.progress)
	}}
	read := r.local
	if s.Remote() {
		read = func(address string) (megamek.Library, error) { return r.remote(ctx, address) }
	}
	library, err := read(string(s))
	if ctx.Err() != nil {
		return megamek.Library{}, ctx.Err()
	}
	return library, err
}

func (r *reading) local(path string) (megamek.Library, error) {
	file, err := os.Open(path)
	if errors.Is(err, os.ErrNotExist) {
		return megamek.Library{}, failure{cause: "there is no such file or folder"}
	}
	if err != nil {
		return megamek.Library{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return megamek.Library{}, err
	}
	if info.IsDir() {
		return r.collector.Folder(os.DirFS(path))
	}
	return r.collector.Archive(file, info.Size())
}

func (r *reading) remote(ctx context.Context, address string) (megamek.Library, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(longestSilence, func() { cancel(fmt.Errorf("nothing came for %v", longestSilence)) })
	defer watchdog.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return megamek.Library{}, failure{"the address is not valid", errors.Unwrap(err)}
	}
	request.Header.Set("Accept-Encoding", "identity") // or the client may take the gzip off a tar.gz
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return megamek.Library{}, failure{"the server could not be reached", errors.Unwrap(err)}
	}
	defer response.Body.Close()
	if status := response.StatusCode; status != http.StatusOK {
		return megamek.Library{}, failure{cause: fmt.Sprintf("the server answered %d %s", status, http.StatusText(status))}
	}
	if response.ContentLength > MaxDownload {
		return megamek.Library{}, errTooLarge()
	}
	r.progress.Total = response.ContentLength
	body := &download{body: response.Body, reading: r, watchdog: watchdog}
	library, err := r.stream(bufio.NewReaderSize(body, 64<<10))
	if body.broken != nil {
		return megamek.Library{}, body.broken
	}
	return library, err
}

func errTooLarge() error {
	return failure{cause: fmt.Sprintf("the download is over the limit of %d GB", MaxDownload>>30)}
}

// stream reads a tar.gz as it arrives. A zip has its index at the end, so it alone waits in a temporary file.
func (r *reading) stream(body *bufio.Reader) (megamek.Library, error) {
	if magic, _ := body.Peek(2); string(magic) != "PK" { // a body too short for this is refused below
		return r.collector.Stream(body)
	}
	saved, err := os.CreateTemp("", "adjutant-library-")
	if err != nil {
		return megamek.Library{}, err
	}
	defer os.Remove(saved.Name())
	defer saved.Close()
	size, err := io.Copy(saved, body)
	if err != nil {
		return megamek.Library{}, err
	}
	return r.collector.Archive(saved, size)
}

// download counts a response's bytes, and keeps what broke it apart from any fault in the archive.
type download struct {
	*reading
	body     io.Reader
	watchdog *time.Timer
	broken   error
}

func (d *download) Read(p []byte) (int, error) {
	d.watchdog.Reset(longestSilence)
	n, err := d.body.Read(p)
	d.progress.Bytes += int64(n)
	d.report(d.progress)
	switch {
	case d.progress.Bytes > MaxDownload:
		d.broken = errTooLarge()
	case err != nil && !errors.Is(err, io.EOF):
		d.broken = failure{"the download was cut off", err}
	default:
		return n, err
	}
	return 0, d.broken
}
