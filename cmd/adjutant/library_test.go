package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"adjutant/bot/library"
	"adjutant/store"
)

const librarySamples = "../../rules/megamek/testdata"

// libraryRun runs the program, and checks its exit status and that its output has each of the texts.
func libraryRun(t *testing.T, input string, args []string, status int, texts ...string) {
	t.Helper()
	var out bytes.Buffer
	if got := run(&process{ctx: t.Context(), in: strings.NewReader(input), out: &out, err: &out}, args); got != status {
		t.Errorf("%q exits %d, want %d:\n%s", args, got, status, &out)
	}
	for _, text := range texts {
		if !strings.Contains(out.String(), text) {
			t.Errorf("%q does not say %q:\n%s", args, text, &out)
		}
	}
}

func libraryServer(t *testing.T) string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	if err := errors.Join(w.AddFS(os.DirFS(librarySamples)), w.Close()); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/moved":
			http.Redirect(w, r, "/data.zip", http.StatusFound)
		case "/data.zip":
			_, _ = w.Write(archive.Bytes())
		case "/cut":
			w.Header().Set("Content-Length", strconv.Itoa(archive.Len()))
			_, _ = w.Write(archive.Bytes()[:100])
		case "/huge":
			w.Header().Set("Content-Length", strconv.FormatInt(library.MaxDownload+1, 10))
		case "/page":
			_, _ = w.Write([]byte("<html>"))
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestLibraryInstall(t *testing.T) {
	dir, address := t.TempDir(), libraryServer(t)
	t.Setenv("ADJUTANT_DB", filepath.Join(dir, "bot.db"))
	t.Setenv("ADJUTANT_LIBRARY_URL", address+"/moved")
	libraryRun(t, "", []string{"library", "install"}, 0, "CC BY-NC-SA 4.0", "Loaded 4 designs", "1 the same name as a design already read")
	libraryRun(t, "", []string{"library", "install", librarySamples}, 0, "Loaded 4 designs", "1 battle armor")

	damaged := t.TempDir()
	if err := os.WriteFile(filepath.Join(damaged, "cut.mtf"), []byte("Config:Biped"), 0o600); err != nil {
		t.Fatal(err)
	}
	for source, cause := range map[string]string{
		address + "/gone":            "404 Not Found",
		address + "/cut":             "the download was cut off",
		address + "/huge":            "over the limit of 2 GB",
		address + "/page":            "not a folder, a zip or a tar.gz",
		filepath.Join(dir, "absent"): "no such file or folder",
		damaged:                      `"cut.mtf" The file gives no chassis`,
	} {
		libraryRun(t, "", []string{"library", "install", source}, 1, cause)
	}
	// None of the failures touched the library.
	libraryRun(t, "/unit show unit:otter\n", []string{"console", "--db", filepath.Join(dir, "bot.db"), "--files", dir}, 0, "45-ton medium hover vehicle")
}

func TestAScriptReadsAPathButNeverDownloads(t *testing.T) {
	const line = "/unit show unit:otter\n"
	dir := t.TempDir()
	libraryRun(t, line, []string{"console", "--files", dir, "--library", librarySamples}, 0, "45-ton medium hover vehicle")
	libraryRun(t, "y\n"+line, []string{"console", "--files", dir, "--library", libraryServer(t) + "/data.zip"}, 1, "No unit library is installed")
}

func TestTheConsoleAsksOnce(t *testing.T) {
	address := libraryServer(t) + "/data.zip"
	for answer, installs := range map[string]bool{"Y\n": true, "\n": false} {
		db, err := store.Open(t.Context(), "")
		must(t, err)
		var out bytes.Buffer
		p := &process{ctx: t.Context(), in: strings.NewReader(answer + "yes\n"), out: &out, err: &out}
		command := consoleCommand{librarySetting: librarySetting{Library: address}}
		must(t, errors.Join(command.stock(p, db, true), command.stock(p, db, true)))
		missing, err := library.Missing(t.Context(), db)
		must(t, errors.Join(err, db.Close()))
		if strings.Count(out.String(), "Download it now?") != 1 || missing.Designs == installs {
			t.Errorf("after %q, missing %+v:\n%s", answer, missing, &out)
		}
	}
}
