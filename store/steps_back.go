package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// recordStepsBack has the connection note how to reverse each change that it makes.
// The triggers are made from the schema, so a new table or column needs nothing here.
func (c *connection) recordStepsBack(order longOrderID) error {
	tx := &Tx{connection: c}
	tables, err := rows(tx, func(t *table) []any { return []any{&t.name, &t.withoutRowID} },
		`SELECT name, wr FROM pragma_table_list WHERE schema = 'main' AND type = 'table'
		AND name NOT LIKE 'sqlite%' AND name NOT IN ('long_orders', 'steps_back')`)
	if err != nil {
		return err
	}
	// Without recursive triggers, a row that another replaces would leave no step.
	script := []byte(`PRAGMA recursive_triggers = 1;`)
	for _, t := range tables {
		t.columns, err = rows(tx, func(c *column) []any { return []any{&c.name, &c.inKey} },
			`SELECT name, pk > 0 FROM pragma_table_info(?) WHERE name != 'held_by'`, t.name)
		if err != nil {
			return err
		}
		for event, step := range map[string]string{"INSERT": t.deletion(), "UPDATE": t.reversal(), "DELETE": t.insertion()} {
			script = fmt.Appendf(script, `CREATE TEMP TRIGGER %[1]s_%[2]s AFTER %[2]s ON main.%[1]s
				BEGIN INSERT INTO steps_back (long_order, statement) VALUES (%[3]d, %[4]s); END;`, t.name, event, order, step)
		}
	}
	return c.executeOnce(string(script))
}

// table writes the SQL expressions that give a step back, in a trigger.
type table struct {
	name         string
	withoutRowID bool
	columns      []column
}

type column struct {
	name  string
	inKey bool
}

// where finds the row as it is now. Another campaign may be given the rowid of a row
// that the order has deleted, so a step names its campaign too, and a sheet goes by its own key.
func (t table) where() string {
	var key []string
	for _, c := range t.columns {
		if c.name == "campaign" || t.withoutRowID && c.inKey {
			key = append(key, c.name)
		}
	}
	switch {
	case t.name == "sheets":
		key = append(key, "kind", "id")
	case !t.withoutRowID:
		key = append(key, "rowid")
	}
	for i, name := range key {
		key[i] = fmt.Sprintf(`'"%[1]s" IS ' || quote(new."%[1]s")`, name)
	}
	return `' WHERE ' || ` + strings.Join(key, ` || ' AND ' || `)
}

func (t table) deletion() string { return fmt.Sprintf(`'DELETE FROM %s' || %s`, t.name, t.where()) }

// reversal sets only the columns that changed, and so leaves alone what others have written to the row since.
func (t table) reversal() string {
	var changes []string
	for _, c := range t.columns {
		changes = append(changes, fmt.Sprintf(`iif(old."%[1]s" IS new."%[1]s", NULL, '"%[1]s" = ' || quote(old."%[1]s"))`, c.name))
	}
	return fmt.Sprintf(`coalesce('UPDATE %s SET ' || nullif(concat_ws(', ', %s), '') || %s, 'SELECT 1')`,
		t.name, strings.Join(changes, ", "), t.where())
}

// insertion gives a row its old rowid, unless that has been taken.
func (t table) insertion() string {
	var names, values []string
	for _, c := range t.columns {
		names = append(names, `"`+c.name+`"`)
		value := fmt.Sprintf(`quote(old."%s")`, c.name)
		if c.inKey && !t.withoutRowID && t.keyLength() == 1 {
			value = fmt.Sprintf(`iif(typeof(old."%s") = 'integer', %s, %s)`, c.name, t.rowIDIfFree(), value)
		}
		values = append(values, value)
	}
	if t.keyLength() == 0 {
		names, values = append(names, "rowid"), append(values, t.rowIDIfFree())
	}
	return fmt.Sprintf(`'INSERT OR IGNORE INTO %s (%s) VALUES (' || concat_ws(', ', %s) || ')'`,
		t.name, strings.Join(names, ", "), strings.Join(values, ", "))
}

func (t table) keyLength() int {
	return len(slices.DeleteFunc(slices.Clone(t.columns), func(c column) bool { return !c.inKey }))
}

func (t table) rowIDIfFree() string {
	return fmt.Sprintf(`format('(SELECT %%d WHERE NOT EXISTS (SELECT 1 FROM %s WHERE rowid = %%d))', old.rowid, old.rowid)`, t.name)
}

// stepBack takes a few of an order's steps that come after the mark, newest first, and reports whether it found any.
func (tx *Tx) stepBack(order longOrderID, mark int64) (bool, error) {
	type step struct {
		id        int64
		statement string
	}
	steps, err := rows(tx, func(s *step) []any { return []any{&s.id, &s.statement} },
		`SELECT id, statement FROM steps_back WHERE long_order = ? AND id > ? ORDER BY id DESC LIMIT 32`, order, mark)
	if len(steps) == 0 {
		return false, err
	}
	for _, s := range steps {
		if err := tx.executeOnce(s.statement); err != nil {
			return false, err
		}
	}
	return true, tx.exec(`DELETE FROM steps_back WHERE long_order = ? AND id >= ?`, order, steps[len(steps)-1].id)
}

// settle clears away a long order that has ended, and takes it back if it did not finish.
func (s *Store) settle(order longOrderID) error {
	return s.inSlices(func(tx *Tx) (bool, error) { return tx.settle(order) })
}

// settle does a little of Store.settle, and reports whether there is more to do.
func (tx *Tx) settle(order longOrderID) (more bool, err error) {
	finished, _, err := row(tx, single[bool], `SELECT finished FROM long_orders WHERE id = ?`, order)
	switch {
	case err != nil:
		return false, err
	case finished:
		more, err = tx.changed(`DELETE FROM steps_back WHERE id IN (SELECT id FROM steps_back WHERE long_order = ? LIMIT 128)`, order)
	default:
		more, err = tx.stepBack(order, 0)
	}
	if more || err != nil {
		return more, err
	}
	return false, errors.Join(
		tx.exec(`UPDATE campaigns SET held_by = NULL WHERE held_by = ?`, order),
		tx.exec(`DELETE FROM long_orders WHERE id = ?`, order))
}

// Recover takes back the long orders that were under way when the bot last stopped, and ends
// the erasing of deleted campaigns. The caller must have the lock that keeps other bots away.
func (s *Store) Recover() error {
	if err := s.inSlices((*Tx).settleAny); err != nil {
		return err
	}
	return s.EraseDeleted()
}

// settleAny is settle for the newest long order, and reports whether there was one.
func (tx *Tx) settleAny() (bool, error) {
	order, found, err := row(tx, single[longOrderID], `SELECT id FROM long_orders ORDER BY id DESC LIMIT 1`)
	if !found {
		return false, err
	}
	_, err = tx.settle(order)
	return true, err
}

// sliceTime is how long housekeeping has the writer at a stretch.
const sliceTime = 10 * time.Millisecond

// inSlices repeats a small step until it reports that there is no more to do, in transactions that hold up nobody.
func (s *Store) inSlices(step func(*Tx) (more bool, err error)) (err error) {
	for more := true; more && err == nil; {
		err = s.Write(context.Background(), func(tx *Tx) (err error) {
			for began := time.Now(); more && err == nil && time.Since(began) < sliceTime; {
				more, err = step(tx)
			}
			return err
		})
		if more {
			s.checkpoint()
		}
	}
	return err
}

// checkpoint copies a slice's or a turn's changes from the log to the database file, so that there is never much to flush at once.
// It needs the writer: SQLite puts the flush off if anyone commits meanwhile, and some later order would then wait for all of it.
func (s *Store) checkpoint() {
	c := <-s.writer
	defer func() { s.writer <- c }()
	_ = c.executeOnce(`PRAGMA wal_checkpoint(PASSIVE)`) // if this fails, SQLite's own will follow
}
