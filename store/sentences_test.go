package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pressly/goose/v3"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
)

// oldEntry is a journal entry of the first release. Its lines are the headline and the details.
type oldEntry struct {
	actor  rules.UserID
	kind   EntryKind
	lines  string
	undoes int
}

// migrated opens a database of schema 2 that holds one campaign, some entries, and whatever the statements add.
func migrated(t *testing.T, entries []oldEntry, statements string) *Store {
	t.Helper()
	path := filepath.Join(t.TempDir(), "adjutant.db")
	db, err := sql.Open("sqlite", address(path))
	check(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, os.DirFS("migrations"))
	check(t, err)
	_, err = provider.UpTo(t.Context(), 2)
	check(t, err)
	_, err = db.ExecContext(t.Context(),
		`INSERT INTO campaigns (id, server, channel, open_key, secret_key) VALUES (1, '', '', x'', x'');`+statements)
	check(t, err)
	for i, e := range entries {
		lines := strings.Split(e.lines, "\n")
		var notes []map[string]string
		for _, line := range lines[1:] {
			notes = append(notes, map[string]string{"text": line})
		}
		_, err = db.ExecContext(t.Context(),
			`INSERT INTO journal VALUES (?1, 1, ?1, '', ?2, 0, '3062-02-01', ?3, '', ?4, ?5, 'null', x'', nullif(?6, 0))`,
			i+1, e.kind, e.actor, lines[0], jsonOf(&notes), e.undoes)
		check(t, err)
	}
	check(t, db.Close())
	s, err := Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

const insertSheets = `INSERT INTO sheets (campaign, audience, version, kind, id, name, body) VALUES `

func storedEntries(t *testing.T, s *Store) (entries []Entry) {
	t.Helper()
	check(t, s.Read(t.Context(), func(tx *Tx) (err error) {
		entries, err = rows(tx, entryColumns, selectEntries+`ORDER BY id`)
		return err
	}))
	return entries
}

func TestOldEntriesAreGivenTheirOwnBattle(t *testing.T) {
	const kathil, north, none = 1, 2, 0
	cases := []struct {
		sentence string
		undoes   int
		battle   rules.SheetID
	}{
		{"Kathil · the battle begins", 0, none},
		{"Kathil · ann joins Red, the attacker.", 0, none},
		{"Undid #2: too soon", 2, none},
		{"Undid #1: too soon", 1, none},
		{"Kathil · the battle begins", 0, kathil},
		{"Kathil · South · the battle begins", 0, none},
		{"Undid #6: wrong forces", 6, none},
		{"Kathil · North · the battle begins", 0, north},
		{"Kathil · Set-up closed", 0, kathil},
		{"Kathil · Guards receives 5 C-bills: Chest", 0, none},
		{"Kathil · Correction: North · the battle begins", 0, kathil},
		{"Kathil · North · Kathil · North has ended", 0, north},
	}
	var entries []oldEntry
	for _, c := range cases {
		entries = append(entries, oldEntry{"gm", OrderEntry, c.sentence, c.undoes})
	}
	s := migrated(t, entries, insertSheets+`(1, '', 1, 'battle', 1, '100', '{"battle":{"name":"Kathil"}}'),
		(1, '', 1, 'past-battle', 2, 'Kathil · North', '{"battle":{"name":"Kathil · North"}}'),
		(1, '', 1, 'force', 3, 'Kathil · Guards', '{}')`)
	for i, e := range storedEntries(t, s) {
		reads := e.Headline.WithBattle(oldNames()).String()
		if e.Headline.Battle.ID != cases[i].battle || reads != cases[i].sentence {
			t.Errorf("got %q of battle %d, want %+v", reads, e.Headline.Battle.ID, cases[i])
		}
	}
}

// namingEntries have @ where the bot wrote the name of the user "one", and ~ where the same word is something else.
func namingEntries() []oldEntry {
	order := func(actor rules.UserID, lines string) oldEntry { return oldEntry{actor, OrderEntry, lines, 0} }
	return []oldEntry{
		order("gm", "Border began"),
		order("one", "@ joins Border.\nMake a character with /character create."),
		order("gm", "Settings of the Reach changed"),
		order("gm", "@ leaves the Reach."),
		order("gm", "@ is now a gamemaster of the Reach."),
		order("gm", "@ is a player again."),
		order("gm", "@ is away until /away back:true"),
		order("one", "@ is back."),
		order("one", "~ enters the campaign, played by @."),
		order("one", "~ joins the Davion Heavy Guards."),
		order("gm", "~ leaves the Davion Heavy Guards."),
		order("gm", "~ passes from @ to bob."),
		order("gm", "~ passes from bob to @."),
		order("gm", "Anvil receives 5 C-bills: The title passes from ~ to bob, played by ~."),
		order("gm", "Anvil is now @'s force."),
		order("gm", "A1 Plover TR-1 of Anvil goes to @.\nA1 Plover TR-1 · 25t\nBo Lund (@) 4/5"),
		order("gm", "A1 Plover TR-1 of Anvil goes to ~.\nA1 Plover TR-1 · 25t\n~ “Vixen” (@) 3/5 · stand-in: Plover (~)"),
		order("gm", "Anvil is revealed\n4 'Mechs, 205 tons · Draconis Combine · @'s"),
		order("one", "Rifles\nCommanded by @"),
		order("gm", "Blue has set the order of its commands. /cup show shows it to @ alone.\n@ draws from this cup."),
		order("gm", "New event for March 3062: ~ is back.\n· +10 XP to ~ · for @ · secret"),
		order("", "The month turns to February 3062\n~ is back.\n~ for president: vote now\nThe throne passes from ~ to bob."),
		{"one", RecordEntry, "@ rolls 2d6 for “~”: [5, 3] = 8", 0},
		{"one", RecordEntry, "@ rolls 90d6: [5, 3…\n@ rolls 90d6: [5, 3, 1]", 0},
		{"one", RecordEntry, "@ attacks with Snipers\n~ rolls 10 with bonus +3, 13 against defence 5: 1 hit.", 0},
		order("gm", "Mill · the battle begins"),
		order("one", "Mill · @ joins Blue, the defender."),
		{"gm", UndoEntry, "Undid #27: ~ joins later", 27},
		{"gm", UndoEntry, "Undid #26: wrong map", 26},
		order("gm", "Ford · the battle begins\n~ for this battle: A2."),
		order("gm", "Ford · @ joins Red, the attacker, with A1."),
		order("bob", "Ford · bob leaves Red, which is now commanded by @ and cy."),
		{"bob", SealedEntry, "Ford · Sealed: Cover ~ (as deputy for @)", 0},
		{"bob", SealedEntry, "Ford · bob is ready.\nThe window waits for cy, @ and di.", 0},
		{"one", SealedEntry, "Ford · @ is ready.", 0},
		order("one", "Ford · Turn 1: fire closed\n@ for Red: Wait for ~: he is late\nbob for Blue: ~ for ever: charge\n"+
			"~ fires its PPC.\n~ leaves the field.\nA2 Plover is hit (~)\n@ gave no order in time, and is marked absent."),
		order("gm", "Ford · Rolled back\n  Called: @.\n  It waits for nobody who is here, so /order ready from bob or @ closes it."),
		{"one", RecordEntry, "Ford · @ peeked at the secrets of Blue.\nReason: ~ asked", 0},
	}
}

func forget(t *testing.T, s *Store, user rules.UserID) {
	t.Helper()
	unchanged := func(_ Kind, _ rules.SheetID, body string) (string, error) { return body, nil }
	check(t, s.Write(t.Context(), func(tx *Tx) error {
		_, err := tx.Forget(Forgetting{Pseudonym: rules.Pseudonym{User: user, As: "former-" + user}, Name: "Former", Sheet: unchanged})
		return err
	}))
}

// allSentences gives the journal and then the letters, a sentence to a line.
func allSentences(t *testing.T, s *Store) []string {
	t.Helper()
	var events []rules.Event
	for _, e := range storedEntries(t, s) {
		events = append(append(events, e.Headline), e.Details...)
	}
	check(t, s.Read(t.Context(), func(tx *Tx) error {
		letters, err := rows(tx, func(e *rules.Event) []any { return []any{jsonOf(e)} }, `SELECT event FROM inbox ORDER BY id`)
		events = append(events, letters...)
		return err
	}))
	var sentences []string
	for _, event := range events {
		sentences = append(sentences, event.WithBattle(oldNames()).String())
	}
	return sentences
}

func TestForgettingTakesANameOutOfOldSentencesOnlyWhereItIsThatPersons(t *testing.T) {
	const letters = `INSERT INTO inbox (campaign, audience, author, text) VALUES
		(1, '', 'one', '@ rolls 1d6: [1] = 1'), (1, '', '', 'Ford · @ for Red: hide'), (1, '', '', 'March 3062, ~ for president: vote');`
	const people = `INSERT INTO people (campaign, user, name, former) VALUES
		(1, 'one', 'Renamed', json_array('~')), (1, 'visitor', '~', '[]'), (1, 'second visitor', '~', '[]'), (1, 'bob', 'bob', '[]');`
	const sheets = insertSheets + `(1, '', 1, 'battle', 1, '100', '{"battle":{"name":"Ford"}}')`
	for _, name := range []string{"Fox", "5", "A1", "Unavailable", "(.*) $1"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			called := func(person string) *Store {
				fill := strings.NewReplacer("@", person, "~", name)
				entries := namingEntries()
				for i := range entries {
					entries[i].lines = fill.Replace(entries[i].lines)
				}
				return migrated(t, entries, fill.Replace(letters+people+sheets))
			}
			s := called(name)
			before := allSentences(t, s)
			forget(t, s, "visitor")
			if diff := cmp.Diff(before, allSentences(t, s)); diff != "" {
				t.Errorf("forgetting a visitor of the same name:\n%s", diff)
			}
			forget(t, s, "one")
			if diff := cmp.Diff(allSentences(t, called("Former")), allSentences(t, s)); diff != "" {
				t.Errorf("forgetting the player:\n%s", diff)
			}
		})
	}
}

func TestForgettingLeavesAnOldNameThatAnotherPlayerHas(t *testing.T) {
	s := migrated(t, []oldEntry{
		{"one", OrderEntry, "Sam is back.", 0},
		{"two", OrderEntry, "Sam is back.", 0},
		{"gm", OrderEntry, "Anvil is now Sam's force.", 0},
	}, `INSERT INTO people (campaign, user, name) VALUES (1, 'one', 'Sam'), (1, 'two', 'Sam')`)
	forget(t, s, "one")
	if diff := cmp.Diff([]string{"Former is back.", "Sam is back.", "Anvil is now Sam's force."}, allSentences(t, s)); diff != "" {
		t.Error(diff)
	}
}

func TestOldSentencesOfTheEconomyAreToldFromTypedSums(t *testing.T) {
	for sentence, want := range map[string]bool{
		"Anvil receives 5,000 C-bills: Advance":                                       true,
		"Anvil pays 1 C-bill to Fox: Bonus":                                           true,
		"Anvil orders repairs for 12,500 C-bills":                                     true,
		"Anvil calls off the repairs to A1 and gets back 12,500 C-bills.":             true,
		"Stopped the recurring entry of Fox: -100 C-bills · Loan":                     true,
		"repair-armor is 700: C-bills to replace a point of armor (default 625)":      true,
		"Payday: 1,500 C-bills to 1 character.":                                       true,
		"+10 XP and +700 C-bills to Fox.":                                             true,
		"Anvil: -2,000 C-bills · Upkeep":                                              true,
		"Anvil: In debt, and can buy nothing until that is paid off":                  true,
		"The duke posts a bounty of 5000 C-bills":                                     false,
		"The duke pays 5,000 C-bills to whoever finds her.":                           false,
		"New event for February 3062: The duke orders a statue for 5,000,000 C-bills": false,
	} {
		if got := IsMoneySentence(rules.Event{Fact: rules.Verbatim{Text: sentence}}); got != want {
			t.Errorf("%s: got %t", sentence, got)
		}
	}
}

func TestOldSecretNewsLosesItsMonth(t *testing.T) {
	var news rules.Event
	var month campaign.Date
	check(t, errors.Join(
		json.Unmarshal([]byte(`{"text":"February 3062, Fox: is blackmailed","audience":"player:ann"}`), &news),
		month.UnmarshalText([]byte("3062-02-01"))))
	if got := sentenceOf(Undated(news, month)); got != "Fox: is blackmailed" {
		t.Error(got)
	}
}

// oldNames can word the facts that the migration makes of sentences.
func oldNames() rules.Names {
	return rules.Names{Facts: rules.NewCatalogue(battle.Began{}, battle.Ended{}, campaign.MonthTurned{})}
}
