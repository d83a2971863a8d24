package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"adjutant/rules"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
	"adjutant/store"
)

const (
	maxDownload     = 2 << 30
	downloadTimeout = time.Hour
	licenceNotice   = `MegaMek's unit data is the work of the MegaMek team, and is licensed CC BY-NC-SA 4.0:
give credit, make no commercial use of it, and share any changes alike.
https://creativecommons.org/licenses/by-nc-sa/4.0/`
)

type libraryCommand struct {
	Install libraryInstall `cmd:"" help:"Load MegaMek's unit files, replacing any library there is. The bot can keep running."`
}

type libraryInstall struct {
	database
	Source    string `arg:"" optional:"" help:"A MegaMek folder, zip or tar.gz, by path or URL (default: download MegaMek's published data)."`
	Published string `env:"ADJUTANT_LIBRARY_URL" default:"https://github.com/MegaMek/mm-data/archive/refs/tags/v0.3.1.tar.gz" placeholder:"URL" help:"Where the published data is."`
	Verbose   bool   `short:"v" help:"List every file that was skipped."`
}

func (c libraryInstall) Run(p *process) (err error) {
	// A database that cannot be opened should be known before a long download.
	db, err := store.Open(p.ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if c.Source == "" {
		c.Source = c.Published
		fmt.Fprintf(p.out, "%s\n\nDownloading %s\n", licenceNotice, c.Source)
	}
	library, err := c.read(p)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Source, err)
	}
	if len(library.Designs) == 0 {
		c.reportSkipped(p.out, library.Skipped)
		return errors.New("no design could be read, so the library is unchanged")
	}
	bar := progress(p, "Storing", int64(len(library.Designs)), progressbar.OptionShowCount())
	if err := db.InstallLibrary(p.ctx, library, func(designs int) { _ = bar.Add(designs) }); err != nil {
		return err
	}
	c.report(p.out, library)
	return nil
}

// progress makes a bar, or a spinner for a total of -1. A bar that cannot be drawn stops nothing.
func progress(p *process, doing string, total int64, options ...progressbar.Option) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total, append(options,
		progressbar.OptionSetWriter(p.err), progressbar.OptionSetDescription(doing), progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionThrottle(200*time.Millisecond), progressbar.OptionClearOnFinish())...)
}

func (c libraryInstall) read(p *process) (megamek.Library, error) {
	path := c.Source
	if strings.HasPrefix(path, "http://") || strings.HasPrefix(path, "https://") {
		saved, err := os.CreateTemp("", "adjutant-library-")
		if err != nil {
			return megamek.Library{}, err
		}
		defer os.Remove(saved.Name())
		if err := errors.Join(download(p, c.Source, saved), saved.Close()); err != nil {
			return megamek.Library{}, err
		}
		path = saved.Name()
	}
	file, err := os.Open(path)
	if errors.Is(err, os.ErrNotExist) {
		return megamek.Library{}, errors.New("there is no such file or folder")
	}
	if err != nil {
		return megamek.Library{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return megamek.Library{}, err
	}
	bar := progress(p, "Reading unit files", -1, progressbar.OptionShowCount())
	defer func() { _ = bar.Finish() }()
	collector := megamek.Collector{Limits: megamek.DefaultLimits(), Progress: func() { _ = bar.Add(1) }}
	if info.IsDir() {
		return collector.Folder(os.DirFS(path))
	}
	return collector.Archive(file, info.Size())
}

func download(p *process, address string, to io.Writer) error {
	request, err := http.NewRequestWithContext(p.ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	const otherwise = "download a MegaMek release yourself, and give its path"
	response, err := (&http.Client{Timeout: downloadTimeout}).Do(request)
	if err != nil {
		return fmt.Errorf("the download failed (%w): %s", errors.Unwrap(err), otherwise)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server answered %s: %s", response.Status, otherwise)
	}
	size := response.ContentLength
	if size <= maxDownload {
		bar := progress(p, "Downloading", max(size, -1), progressbar.OptionShowBytes(true))
		defer func() { _ = bar.Finish() }()
		if size, err = io.Copy(io.MultiWriter(to, bar), io.LimitReader(response.Body, maxDownload+1)); err != nil {
			return fmt.Errorf("the download was cut off: %w", err)
		}
	}
	if size > maxDownload {
		return fmt.Errorf("the download is over the limit of %d GB", maxDownload>>30)
	}
	return nil
}

func (c libraryInstall) report(out io.Writer, library megamek.Library) {
	kinds, partly := map[unit.Kind]int{}, 0
	for _, d := range library.Designs {
		if kinds[d.Kind]++; len(d.Unmodelled) > 0 {
			partly++
		}
	}
	fmt.Fprintf(out, "Loaded %s into %s:\n", rules.Count(len(library.Designs), "design"), c.DB)
	for _, kind := range unit.Kinds() {
		if kinds[kind] > 0 {
			fmt.Fprintf(out, "%7d %s\n", kinds[kind], kind.Noun())
		}
	}
	if partly > 0 {
		fmt.Fprintf(out, "Equipment that is not automated is on %d of these, and named on their record sheets.\n", partly)
	}
	c.reportSkipped(out, library.Skipped)
	if library.Licence != "" {
		fmt.Fprintln(out, "The data's licence:", library.Licence)
	}
}

// reportSkipped counts by cause. It names the first few damaged files, which someone may want to mend.
func (c libraryInstall) reportSkipped(out io.Writer, skipped []megamek.Skip) {
	if len(skipped) == 0 {
		return
	}
	byCause := map[megamek.Cause][]megamek.Skip{}
	for _, skip := range skipped {
		byCause[skip.Cause] = append(byCause[skip.Cause], skip)
	}
	fmt.Fprintf(out, "Skipped %s:\n", rules.Count(len(skipped), "file"))
	for _, cause := range slices.Sorted(maps.Keys(byCause)) {
		fmt.Fprintf(out, "%7d %s\n", len(byCause[cause]), cause)
		for i, skip := range byCause[cause] {
			if c.Verbose || cause == megamek.Unreadable && i < 10 {
				fmt.Fprintf(out, "          %q %s\n", skip.Path, skip.Reason)
			}
		}
	}
}
