package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
)

// Obstacles to painting or fire.
const (
	nobodyToFire      obstacleRule = "nobody-to-fire"
	noSight           obstacleRule = "no-sight"
	outOfArc          obstacleRule = "out-of-arc"
	notInTheNet       obstacleRule = "not-in-the-net"
	noLaser           obstacleRule = "no-laser"
	tooFewPainters    obstacleRule = "too-few-painters"
	tooFastToPaint    obstacleRule = "too-fast-to-paint"
	squadPaints       obstacleRule = "squad-paints"
	commanderPaints   obstacleRule = "commander-paints"
	paintsOrFires     obstacleRule = "paints-or-fires"
	spotsOrAttacks    obstacleRule = "spots-or-attacks"
	firedAlready      obstacleRule = "fired-already"
	notOnOverwatch    obstacleRule = "not-on-overwatch"
	targetAtRest      obstacleRule = "target-at-rest"
	targetTooFast     obstacleRule = "target-too-fast"
	inTheNet          obstacleRule = "in-the-net"
	notOnARun         obstacleRule = "not-on-arun"
	secondTarget      obstacleRule = "second-target"
	outOfReach        obstacleRule = "out-of-reach"
	offFlightPath     obstacleRule = "off-flight-path"
	wrongRound        obstacleRule = "wrong-round"
	notPainted        obstacleRule = "not-painted"
	noComms           obstacleRule = "no-comms"
	noWeapon          obstacleRule = "no-weapon"
	tooFewRounds      obstacleRule = "too-few-rounds"
	tooManyLaunches   obstacleRule = "too-many-launches"
	tooManyMortars    obstacleRule = "too-many-mortars"
	tooManyMissiles   obstacleRule = "too-many-missiles"
	tooFewForMortar   obstacleRule = "too-few-for-mortar"
	tooFewForLauncher obstacleRule = "too-few-for-launcher"
	launcherPacked    obstacleRule = "launcher-packed"
	noWarhead         obstacleRule = "no-warhead"
	noCaller          obstacleRule = "no-caller"
)

func (o obstacle) ofFire() string {
	switch o.Rule {
	case nobodyToFire:
		return fmt.Sprintf("Neither the gunner nor the commander of %s is conscious.", o.Unit)
	case noSight:
		return fmt.Sprintf("%s has no line of sight to %s.", o.Unit, o.Other)
	case outOfArc:
		return fmt.Sprintf("The %s is in the hull of %s, and %s is not ahead of it.", o.Weapon, o.Unit, o.Other)
	case notInTheNet:
		return fmt.Sprintf("Only the air defence net fires at aircraft, and %s was not plotted to join it.", o.Unit)
	case noLaser:
		return fmt.Sprintf("%s has no working targeting laser (TARL).", o.Unit)
	case tooFewPainters:
		return fmt.Sprintf("%s has %s free to paint.", o.Unit, rules.Count(o.Limit, "trooper"))
	case tooFastToPaint:
		return fmt.Sprintf("%s is too fast to paint, except by a radar lock.", o.Other)
	case squadPaints:
		return "A squad that paints fires no weapon that turn."
	case commanderPaints:
		return fmt.Sprintf("With the gunner unconscious, the commander of %s paints or fires, but not both.", o.Unit)
	case paintsOrFires:
		return fmt.Sprintf("%s cannot both paint and fire.", o.Unit)
	case spotsOrAttacks:
		return "An aircraft cannot spot and attack on the same run."
	case firedAlready:
		return fmt.Sprintf("%s has fired already this turn.", o.Unit)
	case notOnOverwatch:
		return "Only a stationary unit outside the air defence net takes opportunity fire."
	case targetAtRest:
		return fmt.Sprintf("Opportunity fire is at a unit that has moved this turn, and %s has not.", o.Other)
	case targetTooFast:
		return fmt.Sprintf("%s is faster than %d, so only the air defence net can engage it, and only with a radar lock.",
			o.Other, fastestEngaged)
	case inTheNet:
		return fmt.Sprintf("%s is in the air defence net, which has its weapons for this turn.", o.Unit)
	case notOnARun:
		return "In this window the target is an enemy aircraft on its run."
	case secondTarget:
		return fmt.Sprintf("All direct fire from %s goes at one target, and it has %s. "+
			"Only TVLGs and SMLMs can go at another, if that is painted.", o.Unit, o.Other)
	case outOfReach:
		return fmt.Sprintf("The %s reaches %s, and the target is at %d.", o.Weapon, inches(o.Limit), o.Figure)
	case offFlightPath:
		return fmt.Sprintf("The %s reaches %s off the flight path, and the target is at %d.", o.Weapon, inches(o.Limit), o.Figure)
	case wrongRound:
		takes := o.Weapon.weapon().rounds()
		advice := either(takes == nil, "Leave round: out.", "It takes "+rules.OneOf(takes)+".")
		return fmt.Sprintf("The %s cannot fire %s. %s", o.Weapon, o.Round, advice)
	case notPainted:
		return fmt.Sprintf("The %s fires indirectly only at a painted target.", o.Weapon)
	case noComms:
		return fmt.Sprintf("With its communications destroyed, %s makes no indirect launches.", o.Unit)
	case noWeapon:
		return fmt.Sprintf("%s has no %s left to fire this turn.", o.Unit, cmp.Or(o.Weapon, "gun"))
	case tooFewRounds:
		return fmt.Sprintf("%s has %d × %s left there.", o.Unit, o.Limit, o.Weapon)
	case tooManyLaunches:
		return "A vehicle fires at most one SMLM and two TVLGs in a turn."
	case tooManyMortars:
		return fmt.Sprintf("A squad of %d can fire %s in a turn.", o.Figure, rules.Count(o.Limit, "mortar"))
	case tooManyMissiles:
		return fmt.Sprintf("A squad of %d can fire %s in a turn.", o.Figure, rules.Count(o.Limit, "TVLG"))
	case tooFewForMortar:
		return fmt.Sprintf("A medium mortar takes 5 troopers, and %s has %d.", o.Unit, o.Figure)
	case tooFewForLauncher:
		return fmt.Sprintf("A remote launcher takes %d troopers.", toFireLauncher)
	case launcherPacked:
		return fmt.Sprintf("%s must set up its launcher first.", o.Unit)
	case noWarhead:
		return fmt.Sprintf("%s has no nuclear warhead. A sheet gets one with gear:nuclear 500.", o.Unit)
	case noCaller:
		return "No unit of yours on the table has working communications to call the fire."
	}
	return ""
}
