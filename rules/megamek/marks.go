package megamek

import (
	"slices"
)

// marks are the damage and ammunition that a force list records for one unit.
type marks struct {
	Locations  []locationXML  `xml:"location"`
	Motive     *motiveXML     `xml:"motive"`
	TurretLock *turretLockXML `xml:"turretlock"`
	Criticals  *criticalsXML  `xml:"tcriticals"`
}

type locationXML struct {
	Index     string     `xml:"index,attr"`
	Destroyed string     `xml:"isDestroyed,attr,omitempty"`
	Armor     []armorXML `xml:"armor"`
	Slots     []slotXML  `xml:"slot"`
	// Fitted is this program's own. It has the equipment of a design with fittings, which MegaMek would lay on the wrong slots.
	Fitted     []slotXML      `xml:"fittedSlot"`
	BlownOff   *struct{}      `xml:"blownOff"`
	Stabilizer *stabilizerXML `xml:"stabilizer"`
	Text       string         `xml:",chardata"`
	unread
}

type armorXML struct {
	Points string `xml:"points,attr"` // remaining
	Type   string `xml:"type,attr,omitempty"`
	unread
}

type slotXML struct {
	Index     string `xml:"index,attr"` // from 1
	Type      string `xml:"type,attr"`
	Shots     string `xml:"shots,attr,omitempty"`
	Hit       string `xml:"isHit,attr,omitempty"`
	Destroyed string `xml:"isDestroyed,attr,omitempty"`
	Missing   string `xml:"isMissing,attr,omitempty"`
	// Munition is what a one-shot launcher is loaded with.
	Munition string `xml:"munition,attr,omitempty"`
	// Quirks are the weapon's, and so no damage.
	Quirks string `xml:"quirks,attr,omitempty"`
	unread
}

type stabilizerXML struct {
	Hit string `xml:"isHit,attr"`
}

type motiveXML struct {
	Damage  string `xml:"damage,attr"`
	Penalty string `xml:"penalty,attr"`
	unread
}

type turretLockXML struct {
	Direction string `xml:"direction,attr"`
}

type criticalsXML struct {
	Sensors   string `xml:"sensors,attr,omitempty"`
	Engine    string `xml:"engine,attr,omitempty"`
	Driver    string `xml:"driver,attr,omitempty"`
	Commander string `xml:"commander,attr,omitempty"`
	// Wrecked is this program's own; MegaMek passes over it.
	Wrecked string `xml:"wrecked,attr,omitempty"`
	unread
}

const (
	notApplicable = "N/A"
	destroyed     = "Destroyed"
	systemType    = "System"
)

// marks refuses figures that are not numbers, so that applying them later cannot fail.
func (f *fields) marks(m marks, number int) {
	check := func(text, what string, words ...string) {
		if !slices.Contains(words, text) {
			f.parse(line{number, text}, what, 0, 9999)
		}
	}
	for _, l := range m.Locations {
		check(l.Index, "a location's index")
		for _, a := range l.Armor {
			check(a.Points, "armor points", notApplicable, destroyed)
		}
		for _, s := range slices.Concat(l.Slots, l.Fitted) {
			check(s.Index, "a slot's index", notApplicable)
			check(s.Shots, "shots", notApplicable, "")
		}
	}
	if m.Motive != nil {
		check(m.Motive.Damage, "motive damage", "")
		check(m.Motive.Penalty, "the motive penalty", "")
	}
	if m.Criticals != nil {
		check(m.Criticals.Sensors, "sensor hits", "")
	}
}

// figure reads a number that has been checked. A word is 0.
func figure(text string) int {
	var check fields
	return check.parse(line{text: text}, "", 0, 9999)
}
