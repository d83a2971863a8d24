package megamek

import (
	"strings"

	"adjutant/rules"
)

// Record is what MegaMek saves for one player after a battle.
type Record struct {
	Entries []Entry
	// Kills are that player's enemies which were destroyed, or could not leave the field.
	Kills []Kill
	// Unused is what the file holds that no entry does. An entry's Damage names the marks that do not fit.
	Unused rules.Unused
}

// Kill names a unit that was put out, and the ID of the one that did it, if any did.
type Kill struct {
	Killed string `xml:"killed,attr"`
	Killer string `xml:"killer,attr"`
}

// Names reports whether the kill may be of that entry. MegaMek gives the name that
// it shows in play, such as "Atlas AS7-D #2 (Ann)". An ID is taken too.
func (k Kill) Names(e Entry) bool {
	rest, named := strings.CutPrefix(k.Killed, e.Name())
	return e.ID != "" && k.Killed == e.ID || named && (rest == "" || strings.HasPrefix(rest, " (") || strings.HasPrefix(rest, " #"))
}
