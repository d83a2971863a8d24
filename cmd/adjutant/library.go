package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"

	"adjutant/bot/library"
	"adjutant/rules"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
	"adjutant/store"
)

// librarySetting is the flag of the subcommands that stock an empty library by themselves.
type librarySetting struct {
	Library string `env:"ADJUTANT_LIBRARY_URL" placeholder:"off|PATH|URL" help:"Fill an empty unit library from here (default: MegaMek's data)."`
}

type libraryCommand struct {
	Install libraryInstall `cmd:"" help:"Load MegaMek's designs and tables, replacing those there are. The bot can keep running."`
}

type libraryInstall struct {
	database
	Source    string `arg:"" optional:"" help:"A MegaMek folder, zip or tar.gz, by path or URL (default: download MegaMek's published data)."`
	Published string `env:"ADJUTANT_LIBRARY_URL" placeholder:"URL" help:"Where the published data is (default: MegaMek/mm-data on GitHub)."`
	Verbose   bool   `short:"v" help:"List every file that was skipped."`
}

func (c libraryInstall) Run(p *process) (err error) {
	// A database that cannot be opened should be known before a long download.
	db, err := store.Open(p.ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	source := library.SourceOf(cmp.Or(c.Source, c.Published))
	if source == library.Off {
		return errors.New("the library's source is set to off: give a folder, an archive or a URL")
	}
	if c.Source == "" {
		fmt.Fprintf(p.out, "%s\n\nDownloading %s\n", library.Licence, source)
	}
	return c.install(p, db, source, library.Parts{Designs: true, Tables: true})
}

func (c libraryInstall) install(p *process, db *store.Store, source library.Source, wanted library.Parts) error {
	found, err := readLibrary(p, source)
	if err != nil && source.Remote() {
		return fmt.Errorf("%s: %w\nYou can download a MegaMek release yourself, and give its path", source, err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	bar := progress(p, "Storing", int64(max(1, len(found.Designs))), progressbar.OptionShowCount())
	if err := library.Install(p.ctx, db, found, wanted, func(designs int) { _ = bar.Add(designs) }); err != nil {
		c.reportSkipped(p.out, found.Skipped)
		return err
	}
	if !wanted.Designs {
		found.Designs = nil
	}
	if !wanted.Tables {
		found.Tables = nil
	}
	c.report(p.out, found)
	return nil
}

// progress makes a bar, or a spinner for a total of -1. A bar that cannot be drawn stops nothing.
func progress(p *process, doing string, total int64, options ...progressbar.Option) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total, append(options,
		progressbar.OptionSetWriter(p.err), progressbar.OptionSetDescription(doing), progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionThrottle(200*time.Millisecond), progressbar.OptionClearOnFinish())...)
}

func readLibrary(p *process, source library.Source) (megamek.Library, error) {
	if source.Remote() {
		bar := progress(p, "Downloading", -1, progressbar.OptionShowBytes(true), progressbar.OptionShowCount())
		defer func() { _ = bar.Finish() }()
		return source.Read(p.ctx, func(now library.Progress) { _ = bar.Set64(now.Bytes) })
	}
	bar := progress(p, "Reading unit files", -1, progressbar.OptionShowCount())
	defer func() { _ = bar.Finish() }()
	return source.Read(p.ctx, func(now library.Progress) { _ = bar.Set(now.Files) })
}

func (c libraryInstall) report(out io.Writer, found megamek.Library) {
	kinds, partly := map[unit.Kind]int{}, 0
	for _, d := range found.Designs {
		kinds[d.Kind]++
		if len(d.Unmodelled) > 0 {
			partly++
		}
	}
	if len(found.Designs) > 0 {
		fmt.Fprintf(out, "Loaded %s into %s:\n", rules.Count(len(found.Designs), "design"), cmp.Or(c.DB, "memory"))
	}
	for _, kind := range unit.Kinds() {
		if kinds[kind] > 0 {
			fmt.Fprintf(out, "%7d %s\n", kinds[kind], kind.Noun())
		}
	}
	if partly > 0 {
		fmt.Fprintf(out, "Equipment that is not automated is on %d of these, and named on their record sheets.\n", partly)
	}
	if len(found.Tables) > 0 {
		factions := len(found.Tables.ForYear(0))
		fmt.Fprintf(out, "Loaded assignment tables for %s: %s.\n", rules.Count(factions, "faction"),
			rules.Count(len(found.Tables), "column"))
	}
	c.reportSkipped(out, found.Skipped)
	if found.Licence != "" {
		fmt.Fprintln(out, "The data's licence:", found.Licence)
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
