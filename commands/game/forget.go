package game

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/store"
)

// pseudonymPrefix begins the id that stands for a forgotten user. Nobody can act under it.
const pseudonymPrefix = "former-"

// IsPseudonym reports whether an id stands for someone who has been forgotten.
func IsPseudonym(user rules.UserID) bool { return strings.HasPrefix(string(user), pseudonymPrefix) }

// Forget puts a pseudonym in place of the asker, in every campaign that has met them, and returns how many those were.
// The session is then outside any campaign, since what it had loaded still names them and must not be stored again.
func Forget(session *Session) (int, error) {
	mark := session.newKeys().Open.Fingerprint()
	pseudonym := rules.Pseudonym{User: session.User.ID, As: rules.UserID(pseudonymPrefix + mark[:16]), Facts: session.host.Names.Facts}
	inSheet := func(kind store.Kind, id rules.SheetID, body string) (string, error) {
		exporter, known := session.host.Exporters[kind]
		if !known {
			return "", fmt.Errorf("sheets of kind %q cannot be read", kind)
		}
		return exporter.Forget(store.Sheet{Kind: kind, ID: id, JSON: body}, pseudonym)
	}
	name := "Former player " + mark[:4]
	if err := session.loseSight(Person{ID: session.User.ID, Name: name}); err != nil {
		return 0, err
	}
	session.stored = nil
	return session.tx.Forget(store.Forgetting{Pseudonym: pseudonym, Name: name, Sheet: inSheet})
}
