package store

import (
	"database/sql"
	"fmt"
	"slices"
	"testing"

	"adjutant/rules"
)

// Entry 1 gave the seat of character 9 two hits, entry 2 changed the character, and entry 3 healed one hit.
func TestEarlierStatesGainThePilotHitsOfTheirTime(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	db, err := sql.Open("sqlite", ":memory:")
	must(err)
	defer db.Close()
	tx, err := db.BeginTx(t.Context(), nil)
	must(err)
	seat := func(hits int) string {
		return fmt.Sprintf(`{"lances":[{"units":[{"pilot":{"character":9,"hits":%d}}]}]}`, hits)
	}
	_, err = tx.ExecContext(t.Context(), fmt.Sprintf(`
		CREATE TABLE sheets (campaign DEFAULT 1, kind, id, name, audience, due_at, version, body);
		CREATE TABLE changes (entry, campaign DEFAULT 1, kind, sheet, name, audience, due_at, version, deflated DEFAULT 0, body);
		INSERT INTO sheets (kind, id, body) VALUES ('force', 6, '%s'), ('character', 9, '{"xp":5,"pilot-hits":1}');
		INSERT INTO changes (entry, kind, sheet, body) VALUES (1, 'force', 6, '%s'), (2, 'character', 9, '{"xp":0}'), (3, 'force', 6, '%s')`,
		seat(1), seat(0), seat(2)))
	must(err)

	must((&hitsWalk{tx: tx, campaign: 1, seats: map[rules.SheetID]seatedHits{}}).run(t.Context()))

	var kept []string
	const query = `SELECT json_group_array(CAST(body AS TEXT) ORDER BY entry) FROM changes WHERE kind = 'character'`
	must(tx.QueryRowContext(t.Context(), query).Scan(jsonOf(&kept)))
	must(tx.Rollback())
	if want := []string{`{"xp":0,"pilot-hits":0}`, `{"xp":0,"pilot-hits":2}`, `{"xp":5,"pilot-hits":2}`}; !slices.Equal(kept, want) {
		t.Errorf("the character's earlier states are %q, not %q", kept, want)
	}
}
