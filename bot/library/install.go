package library

import (
	"context"

	"adjutant/rules/megamek"
	"adjutant/store"
)

// Parts says which halves of a library are meant.
type Parts struct{ Designs, Tables bool }

// Any reports whether either is.
func (p Parts) Any() bool { return p.Designs || p.Tables }

// Missing gives what the database has never had installed. One from before tables were installed lacks only those.
func Missing(ctx context.Context, db *store.Store) (missing Parts, err error) {
	err = db.Read(ctx, func(tx *store.Tx) error {
		designs, err := tx.LibraryEdition()
		if err != nil {
			return err
		}
		tables, err := tx.TablesEdition()
		missing = Parts{Designs: designs == 0, Tables: tables == 0}
		return err
	})
	return missing, err
}

// Install stores those of the wanted parts that were found, each in place of the one before.
// It reports each batch's number of designs to stored.
func Install(ctx context.Context, db *store.Store, found megamek.Library, wanted Parts, stored func(designs int)) error {
	if len(found.Designs)+len(found.Tables) == 0 {
		return failure{cause: "no design could be read, so the library is unchanged"}
	}
	// The tables go first, so that whoever sees the designs can roll on them.
	if wanted.Tables {
		if err := db.InstallTables(ctx, found.Tables); err != nil {
			return err
		}
	}
	if !wanted.Designs || len(found.Designs) == 0 {
		return nil
	}
	return db.InstallLibrary(ctx, found, stored)
}
