package megamek

import (
	"slices"
	"strconv"
	"strings"

	"adjutant/rules/unit"
)

// fieldGuns is where a force list has a platoon's guns and their ammunition. It holds no troopers.
const fieldGuns unit.Location = "field guns"

// listOrder gives a design's locations by their index in a force list.
func listOrder(d *unit.Design) []unit.Location {
	switch d.Kind {
	case unit.Mech:
		return unit.MechLocations()
	case unit.Vehicle:
		return []unit.Location{unit.Body, unit.Front, unit.RightSide, unit.LeftSide, unit.Rear, unit.Turret}
	case unit.VTOL:
		return []unit.Location{unit.Body, unit.Front, unit.RightSide, unit.LeftSide, unit.Rear, unit.Rotor, unit.Turret}
	case unit.Infantry:
		return []unit.Location{unit.Troops, fieldGuns}
	}
	order := []unit.Location{unit.Troops}
	for _, s := range d.Sections {
		order = append(order, s.Location)
	}
	return order
}

// labelled gives the location that a label means, and the kind of unit that has it. MegaMek writes
// names, and MekBay names or initials. Both are empty for a label that is not known.
func labelled(label string) (unit.Location, unit.Kind) {
	label = unit.Squeeze(label)
	for _, l := range []struct {
		kind   unit.Kind
		at     unit.Location
		labels string
	}{
		{unit.Mech, unit.Head, "head hd"}, {unit.Mech, unit.CenterTorso, "centertorso ct"},
		{unit.Mech, unit.RightTorso, "righttorso rt"}, {unit.Mech, unit.LeftTorso, "lefttorso lt"},
		{unit.Mech, unit.RightArm, "rightarm ra frontrightleg frl"}, {unit.Mech, unit.LeftArm, "leftarm la frontleftleg fll"},
		{unit.Mech, unit.RightLeg, "rightleg rl rearrightleg rrl"}, {unit.Mech, unit.LeftLeg, "leftleg ll rearleftleg rll"},
		{unit.Vehicle, unit.Body, "body bd"}, {unit.Vehicle, unit.Front, "front fr"}, {unit.Vehicle, unit.Rear, "rear rr"},
		{unit.Vehicle, unit.RightSide, "right rightside rs"}, {unit.Vehicle, unit.LeftSide, "left leftside ls"},
		{unit.Vehicle, unit.Turret, "turret tu"}, {unit.VTOL, unit.Rotor, "rotor ro"},
		{unit.Infantry, unit.Troops, "men troop troopers"}, {unit.Infantry, fieldGuns, "fieldguns fgun"},
		{unit.BattleArmor, unit.Troops, "squad point"},
	} {
		if slices.Contains(strings.Fields(l.labels), label) {
			return l.at, l.kind
		}
	}
	for n := 1; n <= maxSuits; n++ {
		if label == "trooper"+strconv.Itoa(n) || label == "t"+strconv.Itoa(n) {
			return unit.Trooper(n), unit.BattleArmor
		}
	}
	return "", ""
}

// label is the name that stands at the start of the element, if any does.
func (x locationXML) label() string {
	label, _, _ := strings.Cut(strings.TrimSpace(x.Text), "\n")
	return strings.TrimSpace(label)
}

// on finds the location on a design. Its label counts for more than its
// index, since MekBay numbers a vehicle's locations its own way, or all as 0.
func (x locationXML) on(d *unit.Design) (unit.Location, bool) {
	order := listOrder(d)
	if at, _ := labelled(x.label()); at != "" {
		return at, slices.Contains(order, at)
	}
	index := figure(x.Index)
	const firstQuadLeg = 9 // as MekBay numbers them
	if d.Motive == unit.Quad && index >= firstQuadLeg {
		order, index = order[slices.Index(order, unit.RightArm):], index-firstQuadLeg
	}
	if index >= len(order) {
		return "", false
	}
	return order[index], true
}

// kind works out what sort of unit the entry is, which chooses its stand-in. Platoons
// and battle armor share their ways of moving, so its locations and its name come first.
func (e Entry) kind() unit.Kind {
	for _, l := range e.marks.Locations {
		if _, kind := labelled(l.label()); kind.IsTroops() {
			return kind
		}
	}
	name := line{text: e.Name()}
	switch {
	case e.Motive == unit.Biped, e.Motive == unit.Quad:
		return unit.Mech
	case e.Motive == unit.Flying:
		return unit.VTOL
	case name.mentions("battle armor"):
		return unit.BattleArmor
	case name.mentions("platoon"), e.Motive == unit.Foot, e.Motive == unit.Motorized:
		return unit.Infantry
	case e.Motive == unit.Jumping && name.mentions("infantry"):
		return unit.Infantry
	case e.Motive == unit.Jumping:
		return unit.BattleArmor
	case e.Motive != "":
		return unit.Vehicle
	}
	return ""
}
