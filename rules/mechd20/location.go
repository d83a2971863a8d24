package mechd20

import (
	"fmt"
	"strings"

	"adjutant/rules/dice"
	"adjutant/rules/names"
)

// Location is a part of a 'Mech, or a vehicle's hull.
type Location string

// The locations.
const (
	head        Location = "head"
	centreTorso Location = "centre torso"
	leftTorso   Location = "left torso"
	rightTorso  Location = "right torso"
	leftArm     Location = "left arm"
	rightArm    Location = "right arm"
	leftLeg     Location = "left leg"
	rightLeg    Location = "right leg"
	hull        Location = "hull"
)

// MechLocations lists a 'Mech's locations.
func MechLocations() []Location {
	return []Location{head, centreTorso, leftTorso, rightTorso, leftArm, rightArm, leftLeg, rightLeg}
}

// allLocations lists every location.
func allLocations() []Location { return append(MechLocations(), hull) }

// mechLocation reads a location as a file spells it.
func mechLocation(typed Location) (Location, error) {
	return names.NewIndex("location", MechLocations(), func(l Location) []string {
		return []string{string(l), strings.Replace(string(l), "centre", "center", 1)}
	}).Find(string(typed))
}

// inward is where damage goes on from a location with no armor left. It is empty for one whose loss is fatal.
func (l Location) inward() Location {
	switch l {
	case leftArm, leftLeg:
		return leftTorso
	case rightArm, rightLeg:
		return rightTorso
	case leftTorso, rightTorso:
		return centreTorso
	}
	return ""
}

// vital is true of a location that a machine cannot go into battle without.
func (l Location) vital() bool { return l.inward() == "" || l == leftLeg || l == rightLeg }

// spread is a figure for each of some locations.
type spread map[Location]int

func (s spread) total() (sum int) {
	for _, n := range s {
		sum += n
	}
	return sum
}

// locations lists those that have a figure, in the order of a card.
func (s spread) locations() []Location {
	var listed []Location
	for _, l := range allLocations() {
		if _, ok := s[l]; ok {
			listed = append(listed, l)
		}
	}
	return listed
}

func (s spread) String() string {
	var parts []string
	for _, l := range s.locations() {
		parts = append(parts, fmt.Sprint(l, " ", s[l]))
	}
	return strings.Join(parts, ", ")
}

const d20 = 20

// Table gives a location for each face of a D20.
type Table []Location

// LegTable is the Anti-Mech leg targeting roll: 1-10 the right leg, 11-20 the left.
func LegTable() Table {
	table := make(Table, d20)
	for i := range table {
		table[i] = rightLeg
		if i >= 10 {
			table[i] = leftLeg
		}
	}
	return table
}

// Roll finds where one hit lands.
func (t Table) Roll(roll dice.Roller) LocationRolled {
	face := roll.Roll(1, d20, "location").Total()
	return LocationRolled{Face: face, Location: t[face-1]}
}
