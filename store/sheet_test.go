package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pressly/goose/v3"

	"adjutant/rules"
)

func TestOlderForcesAreBusyIfTheyHaveWorkUnderWay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "adjutant.db")
	db, err := sql.Open("sqlite", address(path))
	check(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, os.DirFS("migrations"))
	check(t, err)
	_, err = provider.UpTo(t.Context(), 2)
	check(t, err)
	_, err = db.ExecContext(t.Context(), `INSERT INTO campaigns (id, server, channel, open_key, secret_key) VALUES (1, '', '', x'', x'')`)
	check(t, err)
	for id, body := range []string{
		`{"name":"hits","lances":[{"units":[{"pilot":{"name":"repair"}}]}]}`,
		`{"lances":[{"units":[{"repair":{"cost":5}}]}]}`,
		`{"lances":[{"units":[{"relieved":{"hits":1}}]}]}`,
		`{"requisitions":[{"serial":1}]}`,
	} {
		_, failure := db.ExecContext(t.Context(),
			`INSERT INTO sheets (campaign, kind, id, name, audience, version, body) VALUES (1, 'force', ?, '', '', 1, ?)`, id, body)
		err = errors.Join(err, failure)
	}
	check(t, errors.Join(err, db.Close()))

	s, err := Open(t.Context(), path)
	check(t, err)
	var busy []rules.SheetID
	err = s.Read(t.Context(), func(tx *Tx) (err error) {
		busy, err = (&Campaign{ID: 1, tx: tx}).Busy("force")
		return err
	})
	check(t, errors.Join(err, s.Close()))
	if want := []rules.SheetID{1, 2, 3}; !slices.Equal(busy, want) {
		t.Errorf("busy forces: %v, want %v", busy, want)
	}
}
