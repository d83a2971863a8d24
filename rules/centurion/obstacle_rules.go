package centurion

import (
	"cmp"
	"fmt"
)

// Obstacles to any order, or to a deed.
const (
	outOfPlay    obstacleRule = "out-of-play"
	notInView    obstacleRule = "not-in-view"
	notHidden    obstacleRule = "not-hidden"
	noFriend     obstacleRule = "no-friend"
	isAboard     obstacleRule = "is-aboard"
	isBusy       obstacleRule = "is-busy"
	notAtRest    obstacleRule = "not-at-rest"
	noJammer     obstacleRule = "no-jammer"
	noDigger     obstacleRule = "no-digger"
	noGenerator  obstacleRule = "no-generator"
	noGrenade    obstacleRule = "no-grenade"
	noAerosol    obstacleRule = "no-aerosol"
	noMinefield  obstacleRule = "no-minefield"
	noMissile    obstacleRule = "no-missile"
	cannotPopUp  obstacleRule = "cannot-pop-up"
	cannotEvade  obstacleRule = "cannot-evade"
	cannotGround obstacleRule = "cannot-ground"
	cannotLeave  obstacleRule = "cannot-leave"
	farFromEdge  obstacleRule = "far-from-edge"
	tooFarApart  obstacleRule = "too-far-apart"
	noRise       obstacleRule = "no-rise"
)

func (o obstacle) ofOrder() string {
	switch o.Rule {
	case outOfPlay:
		return fmt.Sprintf("%s is %s.", o.Other, o.State)
	case notInView:
		return fmt.Sprintf("%s is not in view on the table. A hidden unit must be spotted first.", o.Other)
	case notHidden:
		return fmt.Sprintf("%s is not a hidden enemy.", cmp.Or(o.Other, "That"))
	case noFriend:
		return fmt.Sprintf("%s needs one of your side's %s for that.", o.Unit, o.Friends)
	case isAboard:
		return fmt.Sprintf("%s is aboard %s, and must dismount first.", o.Unit, o.Other)
	case isBusy:
		return fmt.Sprintf("%s is %s this turn, and does nothing else.", o.Unit, o.Task)
	case notAtRest:
		return fmt.Sprintf("%s must be at rest on the ground for the whole turn.", o.Unit)
	case noJammer:
		return fmt.Sprintf("%s has no jammer.", o.Unit)
	case noDigger:
		return fmt.Sprintf("%s has no working digging cannon with a charge left.", o.Unit)
	case noGenerator:
		return fmt.Sprintf("%s has no smoke generator.", o.Unit)
	case noGrenade:
		return fmt.Sprintf("%s has no smoke grenade left.", o.Unit)
	case noAerosol:
		return fmt.Sprintf("%s has no aerosol left.", o.Unit)
	case noMinefield:
		return fmt.Sprintf("%s has no minefield left to lay. A sheet gets them with gear:minefields 2.", o.Unit)
	case noMissile:
		return fmt.Sprintf("%s has no missile in flight that could be after %s.", o.Unit, o.Other)
	case cannotPopUp:
		return "Only a grav vehicle or a helicopter that can still fly pops up."
	case cannotEvade:
		return "Only a moving vehicle with its helm and driver can evade."
	case cannotGround:
		return "Only a grav vehicle or a helicopter with its helm and driver grounds on purpose."
	case farFromEdge:
		return fmt.Sprintf("%s can go %s, and the nearest edge is %d away.", o.Unit, inches(o.Limit), o.Figure)
	case tooFarApart:
		return fmt.Sprintf("%s must be within %s of %s, and is %d away.", o.Unit, inches(o.Limit), o.Other, o.Figure)
	case noRise:
		return fmt.Sprintf("%s needs a crater or a hill to go hull-down.", o.Unit)
	case cannotLeave:
		return fmt.Sprintf("%s must be able to move to leave the table.", o.Unit)
	}
	return ""
}

// Obstacles to a squad's deed.
const (
	notAfoot         obstacleRule = "not-afoot"
	notAboard        obstacleRule = "not-aboard"
	noRoom           obstacleRule = "no-room"
	heldFromMounting obstacleRule = "held-from-mounting"
	noTimeToMount    obstacleRule = "no-time-to-mount"
	noTimeToDismount obstacleRule = "no-time-to-dismount"
	hasMerged        obstacleRule = "has-merged"
	atFullStrength   obstacleRule = "at-full-strength"
	fullyLoaded      obstacleRule = "fully-loaded"
	noReload         obstacleRule = "no-reload"
	hasShot          obstacleRule = "has-shot"
	noLauncher       obstacleRule = "no-launcher"
	tooFewToSetUp    obstacleRule = "too-few-to-set-up"
)

func (o obstacle) ofSquad() string {
	switch o.Rule {
	case notAfoot:
		return fmt.Sprintf("That is for a squad on foot, and %s is not one.", o.Unit)
	case notAboard:
		return fmt.Sprintf("%s is not aboard anything.", o.Unit)
	case noRoom:
		return fmt.Sprintf("%s has room for %d more, and %s is %d strong.", o.Other, o.Limit, o.Unit, o.Figure)
	case heldFromMounting:
		return fmt.Sprintf("%s cannot mount this turn: it %s.", o.Unit, o.Hold)
	case noTimeToMount:
		return fmt.Sprintf("Mounting takes 1/%d of the movement of %s, which has less than that left.", mountShare, o.Unit)
	case noTimeToDismount:
		return fmt.Sprintf("Dismounting takes 1/%d of the movement of %s, which has less than that left.", dismountShare, o.Unit)
	case hasMerged:
		return fmt.Sprintf("%s has joined another squad.", o.Unit)
	case atFullStrength:
		return "Only two squads that are both under strength can merge."
	case fullyLoaded:
		return "Only a squad that has fired missiles can reload."
	case noReload:
		return fmt.Sprintf("%s has handed out all %d of its reloads.", o.Unit, apcReloads)
	case hasShot:
		return fmt.Sprintf("%s has fired this turn.", o.Unit)
	case noLauncher:
		return fmt.Sprintf("%s has no remote launcher.", o.Unit)
	case tooFewToSetUp:
		return fmt.Sprintf("It takes %d troopers to set up a remote launcher.", toSetUpLauncher)
	}
	return ""
}

// Obstacles to a plot or a move.
const (
	isCarried        obstacleRule = "is-carried"
	isHeld           obstacleRule = "is-held"
	velocityLocked   obstacleRule = "velocity-locked"
	courseLocked     obstacleRule = "course-locked"
	altitudeLocked   obstacleRule = "altitude-locked"
	beyondThrust     obstacleRule = "beyond-thrust"
	plotOverLimit    obstacleRule = "plot-over-limit"
	pathOverLimit    obstacleRule = "path-over-limit"
	noDistance       obstacleRule = "no-distance"
	intoWater        obstacleRule = "into-water"
	tooDamagedToTurn obstacleRule = "too-damaged-to-turn"
	turnsAtOnce      obstacleRule = "turns-at-once"
	turnsTooSoon     obstacleRule = "turns-too-soon"
	climbsTooLate    obstacleRule = "climbs-too-late"
	shortOfInches    obstacleRule = "short-of-inches"
	shortOfMovement  obstacleRule = "short-of-movement"
)

func (o obstacle) ofMove() string {
	switch o.Rule {
	case isCarried:
		return fmt.Sprintf("%s is aboard %s.", o.Unit, o.Other)
	case isHeld:
		return fmt.Sprintf("%s cannot move this turn: it %s.", o.Unit, o.Hold)
	case velocityLocked:
		return fmt.Sprintf("%s cannot change its velocity: %s.", o.Unit, o.helmFailure())
	case courseLocked:
		return fmt.Sprintf("%s cannot turn: %s.", o.Unit, o.helmFailure())
	case altitudeLocked:
		return fmt.Sprintf("%s cannot change altitude: %s.", o.Unit, o.helmFailure())
	case beyondThrust:
		return fmt.Sprintf("%s is at velocity %d with thrust %d, so it can plot %d to %d.",
			o.Unit, o.Velocity, o.Figure, max(0, o.Velocity-o.Figure), o.Limit)
	case plotOverLimit:
		return fmt.Sprintf("%s is in %s, where the speed limit is %d.", o.Unit, o.Leg.Terrain, o.Limit)
	case pathOverLimit:
		return fmt.Sprintf("The speed limit in %s is %d, and %s is at velocity %d.", o.Leg.Terrain, o.Limit, o.Unit, o.Velocity)
	case noDistance:
		return fmt.Sprintf("Say how many inches %s goes in %s: 1 %s.", o.Unit, o.Leg.Terrain, o.Leg.Terrain)
	case intoWater:
		return fmt.Sprintf("%s is a ground vehicle, and cannot enter water.", o.Unit)
	case tooDamagedToTurn:
		return fmt.Sprintf("%s is too damaged to turn %s.", o.Unit, o.Leg.Turn)
	case turnsAtOnce:
		return fmt.Sprintf("%s must go 1 inch forward before it turns in a phase.", o.Unit)
	case turnsTooSoon:
		return fmt.Sprintf("Velocity %d needs %s between turns, so %s must go %d more first.",
			o.Velocity, inches(turningDistance(o.Velocity)), o.Unit, o.Figure)
	case climbsTooLate:
		return fmt.Sprintf("With its TS&R destroyed, %s changes altitude only at the start of its movement.", o.Unit)
	case shortOfInches:
		return fmt.Sprintf("%s runs out of movement %s short of that.", o.Unit, inches(o.Figure))
	case shortOfMovement:
		return fmt.Sprintf("%s has %.4g of its movement left in this phase, and %s takes %.4g.",
			o.Unit, float64(o.Limit)/sixths, o.costlyLeg(), float64(o.Figure)/sixths)
	}
	return ""
}

func (o obstacle) helmFailure() string {
	return either(o.Failed == helm, "its helm is locked", "its driver is unconscious")
}

func (o obstacle) costlyLeg() string {
	if o.Leg.Altitude != "" {
		return "the change to " + string(o.Leg.Altitude)
	}
	return inches(o.Leg.Inches) + " of " + string(o.Leg.Terrain)
}
