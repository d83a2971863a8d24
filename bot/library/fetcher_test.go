package library_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"adjutant/bot/library"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
	"adjutant/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// archive has one design and one table.
func archive(t *testing.T) []byte {
	design, err := os.ReadFile("../../rules/megamek/testdata/bear-new.mtf")
	must(t, err)
	var file bytes.Buffer
	squeezer := gzip.NewWriter(&file)
	w := tar.NewWriter(squeezer)
	must(t, errors.Join(w.AddFS(fstest.MapFS{
		"data/mekfiles/bear.mtf":                 {Data: design},
		"data/rat/(3058) - Book/Marik/Heavy.txt": {Data: []byte("Title\nBär BR-1,1\n")},
	}), w.Close(), squeezer.Close()))
	return file.Bytes()
}

func newFetcher(t *testing.T, serve http.HandlerFunc) (*library.Fetcher, *bytes.Buffer) {
	server := httptest.NewServer(serve)
	t.Cleanup(server.Close)
	db, err := store.Open(t.Context(), "")
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	var log bytes.Buffer
	return &library.Fetcher{
		Source: library.Source(server.URL + "/data.tar.gz?token=hush"), Store: db, Log: slog.New(slog.NewTextHandler(&log, nil)),
		After: func(time.Duration) <-chan time.Time { panic("the fetch failed:\n" + log.String()) },
	}, &log
}

func holdings(t *testing.T, db *store.Store) (designs []string, columns int) {
	must(t, db.Read(t.Context(), func(tx *store.Tx) error {
		edition, editionErr := tx.LibraryEdition()
		index, indexErr := tx.LibraryIndex(edition)
		tables, tablesErr := tx.InstalledTables()
		for _, listing := range index.Listings {
			designs = append(designs, listing.Name())
		}
		columns = len(tables)
		return errors.Join(editionErr, indexErr, tablesErr)
	}))
	return designs, columns
}

func TestAFailureIsExplainedAndTriedAgainWithGrowingWaits(t *testing.T) {
	file := archive(t)
	var requests atomic.Int32
	f, log := newFetcher(t, func(w http.ResponseWriter, r *http.Request) {
		switch requests.Add(1) {
		case 1:
			http.NotFound(w, r)
		case 2:
			w.Header().Set("Content-Length", "100000")
			_, _ = w.Write(file[:100])
		case 3:
			_, _ = w.Write([]byte("<html>"))
		default:
			_, _ = w.Write(file)
		}
	})
	// With nowhere to put one, a copy of the download would fail the test.
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "absent"))
	var heard []string
	f.After = func(wait time.Duration) <-chan time.Time {
		heard = append(heard, wait.String()+" "+f.Status().Failure)
		if len(heard) > 3 {
			t.Fatal(log)
		}
		return time.After(0)
	}
	f.Run(t.Context())
	want := []string{"15s the server answered 404 Not Found", "1m0s the download was cut off", "4m0s what came could not be read or stored"}
	if !slices.Equal(heard, want) || f.Status().Failure != "" {
		t.Errorf("players heard %q, and now %+v", heard, f.Status())
	}
	if designs, columns := holdings(t, f.Store); !slices.Equal(designs, []string{"Bär BR-1"}) || columns != 1 {
		t.Errorf("installed %q and %d columns", designs, columns)
	}
	if text := log.String(); !strings.Contains(text, "CC BY-NC-SA 4.0") || !strings.Contains(text, "percent=") || strings.Contains(text, "hush") {
		t.Errorf("the log:\n%s", text)
	}
	f.Run(t.Context())
	if requests.Load() != 4 {
		t.Errorf("%d requests: a library that is installed was fetched again", requests.Load())
	}
}

func TestAnUpgradedHostGetsTablesAndKeepsTheirDesigns(t *testing.T) {
	file := archive(t)
	f, _ := newFetcher(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(file) })
	must(t, f.Store.InstallLibrary(t.Context(), megamek.Library{Designs: []unit.Design{{Chassis: "Homemade"}}}, func(int) {}))
	f.Run(t.Context())
	if designs, columns := holdings(t, f.Store); !slices.Equal(designs, []string{"Homemade"}) || columns != 1 {
		t.Errorf("installed %q and %d columns", designs, columns)
	}
}

func TestAStopEndsAStalledDownload(t *testing.T) {
	file := archive(t)
	ctx, stop := context.WithCancel(t.Context())
	f, _ := newFetcher(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(file[:100])
		_ = http.NewResponseController(w).Flush()
		stop()
		<-r.Context().Done()
	})
	f.Run(ctx)
	if missing, err := library.Missing(t.Context(), f.Store); err != nil || missing != (library.Parts{Designs: true, Tables: true}) {
		t.Errorf("missing %+v: %v", missing, err)
	}
}

func TestOffFetchesNothing(t *testing.T) {
	f, _ := newFetcher(t, nil)
	f.Source = library.SourceOf(" OFF ")
	f.Run(t.Context())
	if designs, _ := holdings(t, f.Store); f.Status().Trying || designs != nil {
		t.Errorf("%+v, with %q", f.Status(), designs)
	}
}
