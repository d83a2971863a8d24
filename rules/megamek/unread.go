package megamek

import (
	"encoding/xml"
	"regexp"
	"slices"
	"strings"
)

// unread collects the attributes and elements that an element's own fields do not take.
// Every element of a force list embeds it, so that nothing in the file goes unnoticed.
type unread struct {
	Attributes []xml.Attr   `xml:",any,attr"`
	Elements   []elementXML `xml:",any"`
}

type elementXML struct{ XMLName xml.Name }

// names lists what was not read, leaving out what says nothing about the unit.
func (u unread) names() []string {
	var names []string
	for _, a := range u.Attributes {
		unset := slices.Contains([]string{"", "false", "0", "-1", "none", "randomize"}, strings.ToLower(a.Value))
		if !unset && !isBookkeeping(a.Name.Local) {
			names = append(names, markName(a.Name.Local))
		}
	}
	for _, e := range u.Elements {
		if !isBookkeeping(e.XMLName.Local) {
			names = append(names, markName(e.XMLName.Local))
		}
	}
	return names
}

// isBookkeeping is true of ids, of what MegaMek writes for every unit, and of what only repeats the design.
func isBookkeeping(name string) bool {
	return slices.Contains([]string{
		"Game", "externalId", "c3UUID", "neverDeployed", "deploymentZoneWidth", "autoeject",
		"size", "slot", "crewType", "isRear", "isTurreted",
	}, name)
}

var hump = regexp.MustCompile(`([a-z0-9])([A-Z])`)

// markName turns "camoCategory" into "camo category".
func markName(name string) string {
	return strings.ToLower(hump.ReplaceAllString(name, "$1 $2"))
}
