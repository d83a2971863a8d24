package minis

import (
	"fmt"

	"adjutant/rules"
)

// What forbids a move.
const (
	barNeedsPath       barRule = "needs-path"
	barEndsIndoors     barRule = "ends-indoors"
	barCost            barRule = "cost"
	barCoherency       barRule = "coherency"
	barMustFlee        barRule = "must-flee"
	barNotBroken       barRule = "not-broken"
	barBrokenDigs      barRule = "broken-digs"
	barAboard          barRule = "aboard"
	barCoverAboard     barRule = "cover-aboard"
	barNoEdge          barRule = "no-edge"
	barStillFigures    barRule = "still-figures"
	barMovesWhole      barRule = "moves-whole"
	barNoDoor          barRule = "no-door"
	barNoStairs        barRule = "no-stairs"
	barTooManyFloors   barRule = "too-many-floors"
	barAlreadyIndoors  barRule = "already-indoors"
	barNoMovement      barRule = "no-movement"
	barLoadingAtSpeed  barRule = "loading-at-speed"
	barCannotStand     barRule = "cannot-stand"
	barUnnamedBuilding barRule = "unnamed-building"
	barNotIndoors      barRule = "not-indoors"
	barNotProne        barRule = "not-prone"
	barSharpTurn       barRule = "sharp-turn"
	barWeakRoof        barRule = "weak-roof"
	barNoWayIn         barRule = "no-way-in"
	barTooLight        barRule = "too-light"
	barBasement        barRule = "basement"
	barNotAboard       barRule = "not-aboard"
	barNoCarrier       barRule = "no-carrier"
	barUpstairs        barRule = "upstairs"
	barNoRoom          barRule = "no-room"
	barCarrierRan      barRule = "carrier-ran"
	barCarrierSpent    barRule = "carrier-spent"
	barCollapsed       barRule = "collapsed"
	barNoRoute         barRule = "no-route"
)

// ofMove words a bar on a move, or is empty.
func (b Bar) ofMove() string {
	switch b.Rule {
	case barNeedsPath:
		return "Taking another position is a move. Give the inches in path:"
	case barEndsIndoors:
		return fmt.Sprintf("%s would end its move in a building. Add “leave” to the path, or leave cover: out", b.Unit)
	case barCost:
		return fmt.Sprintf("That move costs %s, and %s has %s%s", b.Asked, b.Unit, b.Limit, b.Pace)
	case barCoherency:
		return fmt.Sprintf("A squad must stay within %s of its platoon leader", b.Limit)
	case barMustFlee:
		return fmt.Sprintf("%s is broken, and must move to the nearest spot out of every enemy's sight. "+
			"Give that path, with unseen:true if it gets there", b.Unit)
	case barNotBroken:
		return "Only a broken squad flees out of sight. Leave unseen: out"
	case barBrokenDigs:
		return fmt.Sprintf("%s is broken, and cannot dig in until it rallies", b.Unit)
	case barAboard:
		return fmt.Sprintf("%s is aboard %s. Begin its path with “dismount”", b.Unit, b.Other)
	case barCoverAboard:
		return fmt.Sprintf("A squad aboard %s cannot dig in or take cover", b.Other)
	case barNoEdge:
		return "Only a building or woods has an edge to keep back from. Give that as cover:, or leave deep: out"
	case barStillFigures:
		return fmt.Sprintf("For still:, give some of the figures in play, but not all. %s has %s", b.Unit, rollCall(b.Figures))
	case barMovesWhole:
		return "A squad flees, mounts, dismounts or leaves the table whole. Leave still: out"
	case barNoDoor:
		return fmt.Sprintf("%s can leave only from a building's ground floor, or by a jump. Each floor “down” costs %s", b.Unit, b.Limit)
	case barNoStairs:
		return fmt.Sprintf("%s is not in a building. Put “enter” in the path first", b.Unit)
	case barTooManyFloors:
		return fmt.Sprintf("%s is %s above the ground", b.Unit, rules.Count(b.Count, "floor"))
	case barAlreadyIndoors:
		return fmt.Sprintf("%s is already in a building. Put “leave” in the path first", b.Unit)
	case barNoMovement:
		return fmt.Sprintf("%s has no movement%s", b.Unit, b.Pace)
	case barLoadingAtSpeed:
		return fmt.Sprintf("Infantry cannot mount or dismount in a turn in which %s moves%s. "+
			"Each squad also costs it %s of the %s that it has at the slower speed", b.Unit, b.Pace, b.Asked, b.Limit)
	case barCannotStand:
		return fmt.Sprintf("%s cannot stand", b.Unit)
	case barUnnamedBuilding:
		return fmt.Sprintf("The building's CF decides whether %s can go in. Put “enter” and its name in the path", b.Unit)
	case barNotIndoors:
		return fmt.Sprintf("%s is not in a building", b.Unit)
	case barNotProne:
		return fmt.Sprintf("%s is not prone", b.Unit)
	case barSharpTurn:
		return fmt.Sprintf("Moving%s, %s turns at most %d° at a time, and must cover %s before it turns again",
			b.Pace, b.Unit, b.Count, b.Limit)
	case barWeakRoof:
		return fmt.Sprintf("The roof of %s bears %d tons, twice its CF, and %s weighs %d", b.Other, b.Count, b.Unit, b.Tons)
	case barNoWayIn:
		return "A building is entered from outside, along the ground"
	case barTooLight:
		return fmt.Sprintf("Entering %s takes %d tons, twice its CF, and %s weighs %d", b.Other, b.Count, b.Unit, b.Tons)
	case barBasement:
		return fmt.Sprintf("%s would fall into the basement of %s, so its move must end there", b.Unit, b.Other)
	case barNotAboard:
		return fmt.Sprintf("%s is not aboard anything", b.Unit)
	case barNoCarrier:
		return fmt.Sprintf("“%s” is not one of your side's units on the table. Give its tag, such as “mount B1”", b.Other)
	case barUpstairs:
		return fmt.Sprintf("%s must come down to the ground before it mounts", b.Unit)
	case barNoRoom:
		return fmt.Sprintf("%s has room for %s: one for each ton of troop space, or the house figure %s",
			b.Other, rules.Count(b.Count, "squad"), riders)
	case barCarrierRan:
		return fmt.Sprintf("%s moved at its top speed this turn, so infantry cannot mount or dismount", b.Other)
	case barCarrierSpent:
		return fmt.Sprintf("Each squad that mounts or dismounts costs %s %s, and it has %s to spare this turn", b.Other, b.Asked, b.Limit)
	case barNoRoute:
		return fmt.Sprintf("%s has no way to %s", b.Unit, b.Other)
	case barCollapsed:
		return fmt.Sprintf("%s has collapsed, and is rubble", b.Other)
	}
	return ""
}
