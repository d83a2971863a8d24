package commands_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// alteredRelease plays on a released database, after some statements have put into it what that release could store.
func alteredRelease(t *testing.T, format string, statements ...string) *table {
	t.Helper()
	path := filepath.Join(t.TempDir(), "campaign.db")
	if err := os.WriteFile(path, releasedFile(t, format, "campaign.db"), 0o600); err != nil {
		t.Fatal(err)
	}
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	for _, statement := range statements {
		if _, err := db.ExecContext(t.Context(), statement); err != nil {
			t.Fatal(err)
		}
	}
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	return tableOn(t, releasedSeed, path, lastEntryIn(t, releasedFile(t, format, "export.json")))
}

// In the second release's campaign, entry 67 changed Fox after the last change to the force with Fox's seat.
func TestAnUndoFromBeforeTheUpgradeKeepsPilotHits(t *testing.T) {
	t.Parallel()
	tb := alteredRelease(t, "2", hurtFox)
	tb.playIndented(`
		/undo entry:67 reason:Test
		/character show character:Fox
		 says 2 pilot hits`)
}

// In the first release's campaign, p1 attacks in battle 29 and has sealed an order there.
func TestAStoredBattleIsClosedToThoseWhoseAccessHasEnded(t *testing.T) {
	const deputy = `UPDATE sheets SET body = json_insert(body, '$."battle 29/attacker".users[#]', 'p2') WHERE kind = 'campaign' AND id = 4;
		UPDATE sheets SET body = json_set(body, '$.battle.attacker.deputies', json('["p2"]')) WHERE kind = 'battle' AND id = 29;
		UPDATE sheets SET body = '{"p1":{"deputy":"p2","until":"2027-01-%s"}}' WHERE kind = 'leave'`
	for name, c := range map[string]struct {
		user, stored string
		sees         bool
	}{
		"a player":                      {"p1", "", true},
		"a player who was removed":      {"p1", `UPDATE sheets SET body = json_remove(body, '$[1]') WHERE kind = 'campaign' AND id = 2`, false},
		"a deputy":                      {"p2", fmt.Sprintf(deputy, "31T12:00:00Z"), true},
		"a deputy whose term has ended": {"p2", fmt.Sprintf(deputy, "01T12:00:00Z"), false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			export := alteredRelease(t, "1", c.stored).export("as " + c.user + ": /campaign export")
			if sees := bytes.Contains(export, []byte("side:battle 29/attacker")); sees != c.sees {
				t.Errorf("the side's entries are in their export: %t", sees)
			}
		})
	}
}
