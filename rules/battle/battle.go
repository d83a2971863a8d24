// Package battle runs a battle by post: its sides and units, initiative, the
// pace of a turn and the regiments' abilities. What units can do in a phase is
// left to a RuleSet.
package battle

import (
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Roles lists both roles, the attacker first.
func Roles() []regiment.Role { return []regiment.Role{regiment.Attacker, regiment.Defender} }

// Pace says how the sides take turns to move.
type Pace string

// The paces.
const (
	// Post has one window a turn, in which each unit is given its move and its attacks. The sides move as in BySides.
	Post Pace = "post"
	// BySides moves the initiative loser's whole side, then the winner's.
	BySides Pace = "sides"
	// ByTheBook alternates unit by unit.
	ByTheBook Pace = "book"
	// Sealed moves everyone at once, and initiative settles conflicts.
	Sealed Pace = "sealed"
)

// Paces lists the paces. The default is the first that a rule set can play.
func Paces() []Pace { return []Pace{Post, BySides, ByTheBook, Sealed} }

// Terms are what the gamemaster decides about a battle.
type Terms struct {
	// Key is unique within the campaign. It labels the battle's sides and, unless it has SameDiceAs, its dice.
	Key        string              `json:"key"`
	Name       string              `json:"name"`
	Scenario   regiment.Scenario   `json:"scenario"`
	Pace       Pace                `json:"pace"`
	Conditions regiment.Conditions `json:"conditions,omitzero"`
	// Settings are the campaign's, as they stood at the start.
	Settings campaign.Settings `json:"settings"`
	// SameDiceAs is the label of the dice of a fight that was called off, and that this battle starts again.
	SameDiceAs string `json:"same-dice-as,omitempty"`
	// FreshDice is the gamemaster's word that a fight which was called off does not roll the same dice again.
	FreshDice bool `json:"fresh-dice,omitempty"`
	// Gamemaster reports results, and commands any side that nobody has joined.
	Gamemaster rules.UserID `json:"gamemaster"`
}

// Battle is one battle's whole state, secrets included.
type Battle struct {
	Terms
	Attacker Side    `json:"attacker"`
	Defender Side    `json:"defender"`
	Units    []*Unit `json:"units"`
	// DefenderLeads gives the defender the first colour: see Colours.
	DefenderLeads bool `json:"defender-leads,omitempty"`
	// Map is the map that a side chose, if one did.
	Map string `json:"map,omitempty"`
	// Turn is 0 during set-up.
	Turn       int        `json:"turn"`
	Initiative Initiative `json:"initiative,omitzero"`
	// Step is what the open window is for.
	Step     Step      `json:"step"`
	Progress progress  `json:"progress"`
	Desk     turn.Desk `json:"desk"`
	Replay   Replay    `json:"replay,omitzero"`
	// Rulings counts those made by hand about each unit, which labels their dice.
	Rulings map[turn.Tag]int `json:"rulings,omitempty"`
	// Result is set once the battle is decided. It can still be corrected until it has Ended.
	Result *Result `json:"result,omitempty"`
	Ended  bool    `json:"ended,omitempty"`
	// FalseStart marks a battle that ended unfought. Started again, it has the same dice.
	FalseStart bool   `json:"false-start,omitempty"`
	Accord     Accord `json:"accord,omitzero"`
	Field      Field  `json:"rules"`

	// playingOut is set while the bot finishes the battle for both sides.
	playingOut bool
}

// Side is one side's state.
type Side struct {
	Name        string         `json:"name"`
	Forces      []Force        `json:"forces"`
	Contingents []Contingent   `json:"contingents"`
	Commanders  []rules.UserID `json:"commanders,omitempty"`
	// Sponsors gives, for each commander whom another admitted, who that was.
	Sponsors map[rules.UserID]rules.UserID `json:"sponsors,omitempty"`
	// Deputies are from outside the battle, and share the side's secrets while they stand in for a commander.
	Deputies []rules.UserID `json:"deputies,omitempty"`
	// Former is who had left the side when an earlier version stored it. Now the campaign keeps its witnesses, where no undo reaches.
	Former  []rules.UserID `json:"former,omitempty"`
	Habits  Habits         `json:"habits,omitzero"`
	Control Control        `json:"control,omitempty"`
	// Broken marks a side for which the bot has given the fight up.
	Broken bool `json:"broken,omitempty"`
	// Given counts the initiatives given up and not yet spent. Two bank one.
	Given int `json:"given,omitempty"`

	Marks      []Mark `json:"marks,omitempty"`
	HomeEdge   Edge   `json:"home-edge,omitempty"`
	CededMaps  bool   `json:"ceded-maps,omitempty"`
	BarsHiding bool   `json:"bars-hiding,omitempty"`

	// Plans is this turn's preplanned movement. Preplanned and InFours are the turns in which the side last moved so.
	Plans      turn.Orders `json:"plans,omitempty"`
	Preplanned int         `json:"preplanned,omitempty"`
	InFours    int         `json:"in-fours,omitempty"`
	// Ahead holds this turn's orders that wait for their phase.
	Ahead turn.Orders `json:"ahead,omitempty"`
	// HeldFire lists the turns in which the side made no weapon attack.
	HeldFire []int `json:"held-fire,omitempty"`
	// Unnamed gives the turn of each loss that was reported only as a number.
	Unnamed []int `json:"unnamed-losses,omitempty"`
}

// Moment is the world outside a battle: the time, who is away, and the dice.
type Moment struct {
	Now  time.Time
	Away turn.Leaves
	Dice dice.Roller
}

// Side returns a side's state.
func (b *Battle) Side(role regiment.Role) *Side {
	if role == regiment.Attacker {
		return &b.Attacker
	}
	return &b.Defender
}

// SideID identifies a side within the campaign.
func (b *Battle) SideID(role regiment.Role) rules.SideID {
	return rules.SideID(b.Key + "/" + string(role))
}

// Audience is those who share a side's secrets.
func (b *Battle) Audience(role regiment.Role) rules.Audience { return rules.Side(b.SideID(role)) }

// Unit finds a unit by its exact tag, or returns nil.
func (b *Battle) Unit(tag turn.Tag) *Unit {
	if i := slices.IndexFunc(b.Units, func(u *Unit) bool { return u.Tag == tag }); i >= 0 {
		return b.Units[i]
	}
	return nil
}

// UnitsOf lists all of a side's units, whatever has become of them.
func (b *Battle) UnitsOf(role regiment.Role) []*Unit {
	return where(b.Units, func(u *Unit) bool { return u.Side == role })
}

// InPlay lists a side's units on the map, hidden ones included.
func (b *Battle) InPlay(role regiment.Role) []*Unit {
	return where(b.Units, func(u *Unit) bool { return u.Side == role && u.State == InPlay })
}

// Sees reports whether a side knows where a unit is.
func (b *Battle) Sees(role regiment.Role, u *Unit) bool {
	return u.Side == role || b.Turn > 0 && u.Hidden == "" && u.State != Reserve && u.State != OffMap
}

// About is the audience for news of a unit: its own side while it is hidden, and otherwise everyone.
func (b *Battle) About(u *Unit) rules.Audience {
	if u != nil && (u.Hidden != "" || u.State == Reserve) {
		return b.Audience(u.Side)
	}
	return rules.Everyone()
}

// roller gives dice labelled by the battle and turn, not by the order that
// asked for them, so that a phase played again rolls the same.
func (b *Battle) roller(from dice.Roller) dice.Roller {
	return from.Tray().Roller(b.DiceLabel()).For("turn %d", b.Turn)
}

func where[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// Tags lists the units' tags.
func Tags(units []*Unit) []turn.Tag {
	tags := make([]turn.Tag, len(units))
	for i, u := range units {
		tags[i] = u.Tag
	}
	return tags
}
