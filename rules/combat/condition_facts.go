package combat

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/words"
)

// Purpose is what a roll is made for.
type Purpose struct {
	Roll rollKind `json:"roll"`
	// Reason is a piloting roll's.
	Reason Reason `json:"reason,omitzero"`
	// Attack names the weapon or blow of a roll to hit, and Enemy the unit that makes it, if that is another.
	Attack string `json:"attack,omitzero"`
	Enemy  string `json:"enemy,omitzero"`
}

// rollKind is the name of a roll, as its dice are labelled.
type rollKind string

const (
	toHitRoll         rollKind = "to-hit"
	pilotingRoll      rollKind = "piloting roll"
	consciousnessRoll rollKind = "consciousness roll"
	wakingRoll        rollKind = "roll to wake"
	mascRoll          rollKind = "MASC"
	superchargerRoll  rollKind = "supercharger"
	clearingRoll      rollKind = "roll to clear mines"
	shutdownRoll      rollKind = "shutdown roll"
	restartRoll       rollKind = "restart roll"
	infernoRoll       rollKind = "inferno explosion roll"
	ammunitionRoll    rollKind = "ammunition explosion roll"
	unjammingRoll     rollKind = "unjamming roll"
	minefieldRoll     rollKind = "minefield"
	landingRoll       rollKind = "landing roll"
)

func (p Purpose) String() string {
	switch {
	case p.Reason != "":
		return fmt.Sprintf("%s (%s)", p.Roll, p.Reason)
	case p.Enemy != "":
		return fmt.Sprintf("%s %s %s", p.Enemy, p.Attack, p.Roll)
	case p.Attack != "":
		return fmt.Sprintf("%s %s", p.Attack, p.Roll)
	}
	return string(p.Roll)
}

// SkillRolled is a roll of 2D6 against a number. Roll is 0 where the number is over 12.
type SkillRolled struct {
	Unit   string          `json:"unit"`
	For    Purpose         `json:"for"`
	Number rules.Modifiers `json:"number"`
	Roll   int             `json:"roll,omitzero"`
	Passed bool            `json:"passed,omitzero"`
}

// Kind implements rules.Fact.
func (SkillRolled) Kind() rules.FactKind { return "combat.skill-rolled" }

// Words implements rules.Fact.
func (f SkillRolled) Words(rules.Names) words.Text {
	if f.Roll == 0 {
		return words.Plain("%s %s: needs %s, which cannot be rolled.", f.Unit, f.For, Itemise(f.Number))
	}
	return words.Plain("%s %s: needs %s, rolls %d and %s.", f.Unit, f.For, Itemise(f.Number), f.Roll, either(f.Passed, "passes", "fails"))
}

// RollForfeited is a piloting roll failed without dice, because the pilot is unconscious or else the 'Mech shut down.
type RollForfeited struct {
	Unit        string  `json:"unit"`
	For         Purpose `json:"for"`
	Unconscious bool    `json:"unconscious,omitzero"`
}

// Kind implements rules.Fact.
func (RollForfeited) Kind() rules.FactKind { return "combat.roll-forfeited" }

// Words implements rules.Fact.
func (f RollForfeited) Words(rules.Names) words.Text {
	return words.Plain("%s %s: fails, being %s.", f.Unit, f.For, either(f.Unconscious, "unconscious", "shut down"))
}

// EdgeSpent is a roll that a point of Edge has repeated.
type EdgeSpent struct {
	Unit string  `json:"unit"`
	For  Purpose `json:"for"`
	Roll int     `json:"roll"`
}

// Kind implements rules.Fact.
func (EdgeSpent) Kind() rules.FactKind { return "combat.edge-spent" }

// Words implements rules.Fact.
func (f EdgeSpent) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f EdgeSpent) Clause() string {
	purpose := f.For.String()
	switch f.For.Roll {
	case minefieldRoll:
		purpose = "a minefield"
	case landingRoll:
		purpose = "its landing"
	}
	return fmt.Sprintf("spends Edge to repeat the %d rolled for %s", f.Roll, purpose)
}

// Fell is a fall, and the damage whose hits follow it.
type Fell struct {
	Unit   string `json:"unit"`
	Levels int    `json:"levels,omitzero"`
	Reason Reason `json:"reason,omitzero"`
	Side   Side   `json:"side,omitzero"`
	Damage Toll   `json:"damage"`
}

// Kind implements rules.Fact.
func (Fell) Kind() rules.FactKind { return "combat.fell" }

// Words implements rules.Fact.
func (f Fell) Words(rules.Names) words.Text {
	height := either(f.Levels > 0, " "+rules.Count(f.Levels, "level"), "")
	reason := either(f.Reason != "", " ("+string(f.Reason)+")", "")
	return words.Plain("%s falls%s%s and takes %s.", f.Unit, height, reason, f.Damage)
}

// PilotHurt is the hits that a 'Mech's pilot takes from one cause.
type PilotHurt struct {
	Unit  string `json:"unit"`
	By    string `json:"by,omitzero"`
	Cause Cause  `json:"cause"`
	Hits  int    `json:"hits"`
	Total int    `json:"total"`
}

// Kind implements rules.Fact.
func (PilotHurt) Kind() rules.FactKind { return "combat.pilot-hurt" }

// Words implements rules.Fact.
func (f PilotHurt) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f PilotHurt) Clause() string {
	if f.Total == lethalHits && (f.Cause == explosion || f.Cause == ByArtillery) {
		return fmt.Sprintf("pilot is killed by %s", f.Cause)
	}
	return fmt.Sprintf("pilot is hurt by %s: %s in all", f.Cause, rules.Count(f.Total, "hit"))
}

// StatusChanged is something that befalls a unit and has no figures.
type StatusChanged struct {
	Unit   string       `json:"unit"`
	Change statusChange `json:"change"`
}

type statusChange string

const (
	knockedOut  statusChange = "knocked-out"
	woke        statusChange = "woke"
	shutDown    statusChange = "shut-down"
	restarted   statusChange = "restarted"
	stoodUp     statusChange = "stood-up"
	stayedDown  statusChange = "cannot-stand"
	mascFailed  statusChange = "masc-failed"
	turretFreed statusChange = "turret-freed"
)

// Kind implements rules.Fact.
func (StatusChanged) Kind() rules.FactKind { return "combat.status-changed" }

// Words implements rules.Fact.
func (f StatusChanged) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f StatusChanged) Clause() string {
	return map[statusChange]string{
		knockedOut:  "pilot is knocked out",
		woke:        "pilot wakes",
		shutDown:    "shuts down",
		restarted:   "restarts",
		stoodUp:     "stands up",
		stayedDown:  "cannot stand",
		mascFailed:  "suffers a MASC failure",
		turretFreed: "frees its turret",
	}[f.Change]
}

// HeatAdded is the heat that a flamer or infernos put into a 'Mech.
type HeatAdded struct {
	Unit string `json:"unit"`
	By   string `json:"by"`
	Heat int    `json:"heat"`
}

// Kind implements rules.Fact.
func (HeatAdded) Kind() rules.FactKind { return "combat.heat-added" }

// Words implements rules.Fact.
func (f HeatAdded) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f HeatAdded) Clause() string { return fmt.Sprintf("is set alight for %d heat", f.Heat) }

// HeatSettled is a 'Mech's heat at the end of a turn.
type HeatSettled struct {
	Unit    string          `json:"unit"`
	Was     int             `json:"was"`
	Changes rules.Modifiers `json:"changes"`
	Heat    int             `json:"heat"`
}

// Kind implements rules.Fact.
func (HeatSettled) Kind() rules.FactKind { return "combat.heat-settled" }

// Words implements rules.Fact.
func (f HeatSettled) Words(rules.Names) words.Text {
	return words.Plain("%s heat %d (was %d, %s).", f.Unit, f.Heat, f.Was, f.Changes)
}

// Overheated is heat that has risen to where the 'Mech may shut down.
type Overheated struct {
	Unit string `json:"unit"`
	Heat int    `json:"heat"`
}

// Kind implements rules.Fact.
func (Overheated) Kind() rules.FactKind { return "combat.overheated" }

// Words implements rules.Fact.
func (f Overheated) Words(rules.Names) words.Text {
	return words.Plain("%s overheats to %d.", f.Unit, f.Heat)
}

// MineTripped is a minefield that goes off under the unit.
type MineTripped struct {
	Unit   string `json:"unit"`
	Number int    `json:"number"`
	Roll   int    `json:"roll"`
}

// Kind implements rules.Fact.
func (MineTripped) Kind() rules.FactKind { return "combat.mine-tripped" }

// Words implements rules.Fact.
func (f MineTripped) Words(rules.Names) words.Text {
	return words.Plain("%s minefield roll: it goes off on %d, and rolls %d.", f.Unit, f.Number, f.Roll)
}

// LandingRolled is the roll to land from a drop.
type LandingRolled struct {
	Unit   string          `json:"unit"`
	Number rules.Modifiers `json:"number"`
	Roll   int             `json:"roll"`
}

// Kind implements rules.Fact.
func (LandingRolled) Kind() rules.FactKind { return "combat.landing-rolled" }

// Words implements rules.Fact.
func (f LandingRolled) Words(rules.Names) words.Text {
	return words.Plain("%s landing roll: needs %s, rolls %d.", f.Unit, Itemise(f.Number), f.Roll)
}

// LandedBadly is a drop that failed its roll by a margin that the unit survives.
type LandedBadly struct {
	Unit   string `json:"unit"`
	Margin int    `json:"margin"`
}

// Kind implements rules.Fact.
func (LandedBadly) Kind() rules.FactKind { return "combat.landed-badly" }

// Words implements rules.Fact.
func (f LandedBadly) Words(rules.Names) words.Text {
	return words.Plain("%s lands badly, by a margin of %d.", f.Unit, f.Margin)
}

// LeftToGamemaster names a rule that has come up and is not automated.
type LeftToGamemaster struct {
	Unit string     `json:"unit"`
	Rule manualRule `json:"rule"`
	// Items are the equipment that the rule is about, At the location, and Other the other unit.
	Items []string `json:"items,omitzero"`
	At    Place    `json:"at,omitzero"`
	Other string   `json:"other,omitzero"`
}

// manualRule also keeps the rules that are now played, since journals hold them.
type manualRule string

const (
	unmodelledGear manualRule = "equipment"
	otherPods      manualRule = "inarc-pods"
	largerNetwork  manualRule = "c3-network"
	hullBreach     manualRule = "hull-breach"
	homingRounds   manualRule = "homing-rounds"
	clinging       manualRule = "swarm"
	forcedLanding  manualRule = "forced-landing"
	cargoDamage    manualRule = "cargo"
)

// Kind implements rules.Fact.
func (LeftToGamemaster) Kind() rules.FactKind { return "combat.left-to-gamemaster" }

// Words implements rules.Fact.
func (f LeftToGamemaster) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f LeftToGamemaster) Clause() string {
	return map[manualRule]string{
		unmodelledGear: "carries " + rules.AllOf(f.Items) + ", whose rules are",
		otherPods:      "fires homing pods from its iNarc: the other pods are",
		largerNetwork:  "links its own lance by C3: a larger network is",
		hullBreach:     "has a damaged " + f.At.String() + " under water: a hull breach is",
		homingRounds:   "is marked by TAG: homing rounds are",
		clinging:       "drops clear of " + f.Other + ": clinging on from turn to turn is",
		forcedLanding:  "comes down in its hex: any damage from the landing is",
		cargoDamage:    "may be carrying troops or cargo, whose damage is",
	}[f.Rule] + " left to the gamemaster"
}
