package store

import (
	"context"
	"encoding/json"

	"adjutant/rules/force"
)

// TablesEdition identifies the installed assignment tables. It is zero until an install has looked for some.
func (tx *Tx) TablesEdition() (Edition, error) {
	edition, _, err := row(tx, single[Edition], `SELECT id FROM library_tables`)
	return edition, err
}

// InstalledTables reads the assignment tables that came with the library.
func (tx *Tx) InstalledTables() (force.Installed, error) {
	columns, _, err := row(tx, func(x *force.Installed) []any { return []any{jsonOf(x)} }, `SELECT columns FROM library_tables`)
	return columns, err
}

// InstallTables replaces the installed tables. Given none, it keeps those there are, and records that it has looked.
func (s *Store) InstallTables(ctx context.Context, columns force.Installed) error {
	text, err := json.Marshal(columns)
	if err != nil {
		return err
	}
	return s.Write(ctx, func(tx *Tx) error {
		edition, err := tx.TablesEdition()
		if err != nil || edition != 0 && len(columns) == 0 {
			return err
		}
		if err := tx.exec(`DELETE FROM library_tables`); err != nil {
			return err
		}
		return tx.exec(`INSERT INTO library_tables (columns) VALUES (?)`, string(text))
	})
}
