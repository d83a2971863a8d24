package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"adjutant/bot/library"
	"adjutant/store"
)

// atTerminal reports whether a person is there to read a question and answer it.
func (p *process) atTerminal() bool {
	isTerminal := func(stream any) bool {
		file, ok := stream.(*os.File)
		return ok && term.IsTerminal(int(file.Fd()))
	}
	return isTerminal(p.in) && isTerminal(p.out)
}

// stock installs what the library lacks before play. A path is simply read, but only a person can agree to a download.
func (c consoleCommand) stock(p *process, db *store.Store, mayAsk bool) error {
	source := library.SourceOf(c.Library)
	missing, err := library.Missing(p.ctx, db)
	if err != nil || !missing.Any() || source == library.Off || source.Remote() && !mayAsk {
		return err
	}
	if source.Remote() {
		if agreed, err := c.consent(p, db, missing); !agreed {
			return err
		}
	}
	notices := *p
	notices.out = p.err // the console's own output may be JSON
	err = libraryInstall{database: database{DB: c.DB}}.install(&notices, db, source, missing)
	if err != nil && source.Remote() {
		_, err = fmt.Fprintf(p.err, "%v\nUnits without a design will fight on stand-ins.\n", err)
	}
	return err
}

// consent asks whether to download, unless the database has the answer.
func (c consoleCommand) consent(p *process, db *store.Store, missing library.Parts) (agreed bool, err error) {
	asked := false
	err = db.Read(p.ctx, func(tx *store.Tx) (err error) {
		agreed, asked, err = tx.DownloadConsent()
		return err
	})
	if err != nil || asked {
		return agreed, err
	}
	offer := "Real 'Mechs need MegaMek's unit library."
	if !missing.Designs {
		offer = "Your unit library has no assignment tables, which more factions need."
	}
	if c.DB == "" {
		offer += " Without --db it is gone when the console ends."
	}
	fmt.Fprintf(p.out, "%s\n%s\nDownload it now? It may be 1 GB. [y/N] ", offer, library.Licence)
	answer := strings.ToLower(strings.TrimSpace(readLine(p.in)))
	agreed = answer == "y" || answer == "yes"
	if !agreed && c.DB != "" {
		fmt.Fprintf(p.out, "You will not be asked again. To fetch it later: adjutant library install --db %s\n", c.DB)
	}
	return agreed, db.Write(p.ctx, func(tx *store.Tx) error { return tx.SetDownloadConsent(agreed) })
}

// readLine takes nothing past the line's end, which belongs to the prompt that follows.
func readLine(in io.Reader) string {
	var line []byte
	for next := make([]byte, 1); ; line = append(line, next[0]) {
		if _, err := io.ReadFull(in, next); err != nil || next[0] == '\n' {
			return string(line)
		}
	}
}
