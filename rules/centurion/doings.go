package centurion

import (
	"adjutant/rules/battle"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// doings is what holds for one turn only.
type doings struct {
	Watch Watch `json:"watch,omitempty"`
	// Brake is the velocity that it sheds in the End Phase.
	Brake int `json:"brake,omitempty"`
	// Hovered marks a helicopter that has accelerated from rest.
	Hovered bool `json:"hovered,omitempty"`
	// FromRest marks any vehicle that began the turn at rest, and Plotted one whose velocity was given by an order.
	FromRest bool `json:"from-rest,omitempty"`
	Plotted  bool `json:"plotted,omitempty"`
	// Rest is what Team A's first half left of a path, and Arrived is set once the place that it makes for is reached.
	Rest    Path `json:"rest,omitempty"`
	Arrived bool `json:"arrived,omitempty"`
	// LinedUp marks an aircraft whose flight path is fixed.
	LinedUp bool `json:"lined-up,omitempty"`
	// Mined lists the minefields that have attacked it, and Seeks is the marker that it was told to look for.
	Mined []table.Point `json:"mined,omitempty"`
	Seeks turn.Tag      `json:"seeks,omitempty"`
	// Spent is movement in sixths of an inch, and Inches the distance that it bought.
	Spent   int              `json:"spent,omitempty"`
	Inches  int              `json:"inches,omitempty"`
	MovedIn battle.PhaseName `json:"moved-in,omitempty"`
	// Held says why it cannot move, and Busy why it cannot fire or paint.
	Held hold `json:"held,omitempty"`
	Busy task `json:"busy,omitempty"`

	PopsUp     bool `json:"pops-up,omitempty"`
	Evading    bool `json:"evading,omitempty"`
	Generating bool `json:"generating,omitempty"`

	Spotted bool `json:"spotted,omitempty"`
	// Sought marks a hidden unit whose fire the Sagger watches have had their look at.
	Sought bool `json:"sought,omitempty"`
	// Paints marks a unit that has tried to paint, and OwnPaint is what it has painted for its own weapons alone.
	Paints   bool     `json:"paints,omitempty"`
	OwnPaint turn.Tag `json:"own-paint,omitempty"`
	Painted  bool     `json:"painted,omitempty"`
	// Painters counts a squad's troopers who have been given something to paint.
	Painters int `json:"painters,omitempty"`

	FiredIn battle.PhaseName `json:"fired-in,omitempty"`
	// Used lists the guns that have fired, Direct their one target, and the rest count launches.
	Used    []WeaponName `json:"used,omitempty"`
	Direct  turn.Tag     `json:"direct,omitempty"`
	TVLGs   int          `json:"tvlgs,omitempty"`
	SMLMs   int          `json:"smlms,omitempty"`
	Mortars int          `json:"mortars,omitempty"`
	Loud    Circumstance `json:"loud,omitempty"`
	// Astern lists the enemies that a real table has behind it, on which its hull weapons do not bear.
	Astern []turn.Tag `json:"astern,omitempty"`
	// Placed is where its first hit on each target struck, and so where the rest do.
	Placed map[turn.Tag]Facing `json:"placed,omitempty"`

	Flying bool `json:"flying,omitempty"`
	Track  int  `json:"track,omitempty"`
	Locked bool `json:"locked,omitempty"`
	// Jamming marks a jammer in active mode, and Jammed is what such jammers have done to this unit.
	Jamming bool `json:"jamming,omitempty"`
	Jammed  int  `json:"jammed,omitempty"`
}

// hold is why a piece cannot move for the rest of a turn.
type hold string

const (
	hasGrounded   hold = "has grounded"
	hasPulledUp   hold = "has pulled up"
	hasFired      hold = "has fired"
	hasDismounted hold = "has just dismounted"
	hasBailedOut  hold = "has just bailed out"
	isPoppingUp   hold = "pops up"
	isTakingOn    hold = "is taking on troops"
	isSettingDown hold = "is setting down troops"
	isMerging     hold = "is merging"
	isReloading   hold = "is reloading"
	isHandingOut  hold = "is handing out missiles"
	isSettingUp   hold = "is setting up its launcher"
)

// task is what keeps a piece from firing, painting and spotting for a turn.
type task string

const (
	evading   task = "evading"
	reloading task = "reloading"
	settingUp task = "setting up its launcher"
)
