package combat

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// WeaponsHeld is the weapons that a unit's orders leave unfired for one reason.
type WeaponsHeld struct {
	Unit    string   `json:"unit"`
	Weapons []Firing `json:"weapons"`
	// Why holds a Bar, or a rule set's own fact whose words are likewise a phrase.
	Why rules.Event `json:"why"`
}

// Kind implements rules.Fact.
func (WeaponsHeld) Kind() rules.FactKind { return "combat.weapons-held" }

// Words implements rules.Fact.
func (f WeaponsHeld) Words(names rules.Names) words.Text {
	return words.Plain("%s: %s", f.Unit, f.Line(names))
}

// Line says it without the unit's tag, for a preview.
func (f WeaponsHeld) Line(names rules.Names) string {
	labels := make([]string, len(f.Weapons))
	for i, w := range f.Weapons {
		labels[i] = GunLabel(w.Mount, string(w.Name))
	}
	return fmt.Sprintf("Holds %s: %s.", strings.Join(labels, ", "), f.Why.Words(names))
}

// ShotHeld is a declared attack that turns out not to be possible.
type ShotHeld struct {
	Unit   string `json:"unit"`
	Target string `json:"target"`
	Weapon Firing `json:"weapon"`
	// Fault is empty where the Number is too high to roll.
	Fault  Fault           `json:"fault,omitzero"`
	Number rules.Modifiers `json:"number"`
}

// Kind implements rules.Fact.
func (ShotHeld) Kind() rules.FactKind { return "combat.shot-held" }

// Words implements rules.Fact.
func (f ShotHeld) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f ShotHeld) Clause() string {
	if f.Fault == "" {
		return fmt.Sprintf("holds its %s, which needs %s and cannot hit", f.Weapon, Itemise(f.Number))
	}
	return fmt.Sprintf("holds its %s, which %s", f.Weapon, f.Fault)
}

// ShotFired is one weapon's roll to hit, with what it cost and what it did.
type ShotFired struct {
	Unit   string          `json:"unit"`
	Target string          `json:"target"`
	Weapon Firing          `json:"weapon"`
	Range  int             `json:"range"`
	Number rules.Modifiers `json:"number"`
	Roll   int             `json:"roll"`
	Hit    bool            `json:"hit,omitzero"`
	// NoLock is a Streak launcher's miss, which costs nothing.
	NoLock bool `json:"no_lock,omitzero"`
	Heat   int  `json:"heat,omitzero"`
	Rounds int  `json:"rounds,omitzero"`
	Damage Toll `json:"damage,omitzero"`
}

// Kind implements rules.Fact.
func (ShotFired) Kind() rules.FactKind { return "combat.shot-fired" }

// Words implements rules.Fact.
func (f ShotFired) Words(rules.Names) words.Text {
	result := either(f.Hit, "hits", either(f.NoLock, "gets no lock", "misses"))
	return words.Plain("%s %s at %s: needs %s, rolls %d and %s.", f.Unit, f.Weapon, f.Target, Itemise(f.Number), f.Roll, result)
}

// Discharged is a shot that has no unit for a target.
type Discharged struct {
	Unit   string `json:"unit"`
	Weapon Firing `json:"weapon"`
	Heat   int    `json:"heat,omitzero"`
	Rounds int    `json:"rounds,omitzero"`
}

// Kind implements rules.Fact.
func (Discharged) Kind() rules.FactKind { return "combat.discharged" }

// Words implements rules.Fact.
func (f Discharged) Words(rules.Names) words.Text {
	return words.Plain("%s fires its %s.", f.Unit, f.Weapon)
}

// Exchanged sums up one unit's fire at one target.
type Exchanged struct {
	Unit   string `json:"unit"`
	Target string `json:"target"`
	Fired  int    `json:"fired"`
	Hits   int    `json:"hits"`
	Damage Toll   `json:"damage"`
}

// Kind implements rules.Fact.
func (Exchanged) Kind() rules.FactKind { return "combat.exchanged" }

// Words implements rules.Fact.
func (f Exchanged) Words(rules.Names) words.Text {
	result := fmt.Sprintf("%d of %d hit, %s", f.Hits, f.Fired, f.Damage)
	if f.Hits == 0 {
		result = either(f.Fired == 1, "a miss", fmt.Sprintf("%d misses", f.Fired))
	}
	return words.Plain("%s fires at %s: %s.", f.Unit, f.Target, result)
}

// ClusterRolled is a reading of the cluster hits table for a unit's attack.
type ClusterRolled struct {
	Unit    string  `json:"unit"`
	Cluster Cluster `json:"cluster"`
}

// Kind implements rules.Fact.
func (ClusterRolled) Kind() rules.FactKind { return "combat.cluster-rolled" }

// Words implements rules.Fact.
func (f ClusterRolled) Words(rules.Names) words.Text {
	return words.Plain("%s cluster roll %s.", f.Unit, f.Cluster)
}

// AimRolled is the roll that keeps an aimed shot on its mark.
type AimRolled struct {
	Unit   string        `json:"unit"`
	At     unit.Location `json:"at"`
	Roll   int           `json:"roll"`
	OnMark bool          `json:"on_mark,omitzero"`
}

// Kind implements rules.Fact.
func (AimRolled) Kind() rules.FactKind { return "combat.aim-rolled" }

// Words implements rules.Fact.
func (f AimRolled) Words(rules.Names) words.Text {
	return words.Plain("%s aimed shot: needs 6 to 8, rolls %d and %s.", f.Unit, f.Roll, either(f.OnMark, "is on the mark", "strays"))
}

// ShellRolled is an artillery shell's roll to hit its hex.
type ShellRolled struct {
	Unit   string          `json:"unit"`
	Number rules.Modifiers `json:"number"`
	Roll   int             `json:"roll"`
}

// Kind implements rules.Fact.
func (ShellRolled) Kind() rules.FactKind { return "combat.shell-rolled" }

// Words implements rules.Fact.
func (f ShellRolled) Words(rules.Names) words.Text {
	return words.Plain("%s artillery: needs %s, rolls %d.", f.Unit, Itemise(f.Number), f.Roll)
}

// JamChanged is a weapon that jams, or an attempt to clear one.
type JamChanged struct {
	Unit   string    `json:"unit"`
	Weapon Firing    `json:"weapon"`
	Change jamChange `json:"change"`
}

type jamChange string

const (
	jammed        jamChange = "jammed"
	jammedForGood jamChange = "jammed-for-good"
	jamCleared    jamChange = "cleared"
	jamStuck      jamChange = "stuck"
)

// Kind implements rules.Fact.
func (JamChanged) Kind() rules.FactKind { return "combat.jam-changed" }

// Words implements rules.Fact.
func (f JamChanged) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f JamChanged) Clause() string {
	switch name := string(f.Weapon.Name); f.Change {
	case jammedForGood:
		return "jams its " + name + " for the rest of the battle"
	case jamCleared:
		return "clears its " + name
	case jamStuck:
		return "fails to clear its " + name
	default:
		return "jams its " + name
	}
}

// CannotUnjam is a unit that set out to clear a jam and no longer can.
type CannotUnjam struct {
	Why Bar `json:"why"`
}

// Kind implements rules.Fact.
func (CannotUnjam) Kind() rules.FactKind { return "combat.cannot-unjam" }

// Words implements rules.Fact.
func (f CannotUnjam) Words(rules.Names) words.Text { return words.Plain("%s.", f.Why.phrase()) }

// PodLanded is what became of a Narc pod that hit the unit. With no place, it found nothing to stick to.
type PodLanded struct {
	Unit     string        `json:"unit"`
	By       string        `json:"by"`
	At       Place         `json:"at,omitzero"`
	Munition unit.Munition `json:"munition,omitzero"`
	ShotDown bool          `json:"shot_down,omitzero"`
}

// Kind implements rules.Fact.
func (PodLanded) Kind() rules.FactKind { return "combat.pod-landed" }

// Words implements rules.Fact.
func (f PodLanded) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f PodLanded) Clause() string {
	switch {
	case f.ShotDown:
		return "shoots the Narc pod down"
	case f.At.Location == "":
		return "offers a Narc pod nothing to stick to"
	case f.Munition != unit.Standard:
		return fmt.Sprintf("has an iNarc pod (%s) stuck to its %s", f.Munition, f.At)
	}
	return "has a Narc pod stuck to its " + f.At.String()
}

// BlowHeld is a physical attack whose number is too high to roll.
type BlowHeld struct {
	Unit   string          `json:"unit"`
	Target string          `json:"target"`
	Blow   Blow            `json:"blow"`
	Number rules.Modifiers `json:"number"`
}

// Kind implements rules.Fact.
func (BlowHeld) Kind() rules.FactKind { return "combat.blow-held" }

// Words implements rules.Fact.
func (f BlowHeld) Words(rules.Names) words.Text {
	return words.Plain("%s makes no %s, which needs %s and cannot hit.", f.Unit, f.Blow.Kind, Itemise(f.Number))
}

// BlowRolled is a physical attack's roll to hit.
type BlowRolled struct {
	Unit   string          `json:"unit"`
	Target string          `json:"target"`
	Blow   Blow            `json:"blow"`
	Number rules.Modifiers `json:"number"`
	Roll   int             `json:"roll"`
}

// Kind implements rules.Fact.
func (BlowRolled) Kind() rules.FactKind { return "combat.blow-rolled" }

// Words implements rules.Fact.
func (f BlowRolled) Words(rules.Names) words.Text {
	return words.Plain("%s %s at %s: needs %s, rolls %d.", f.Unit, f.Blow.Kind, f.Target, Itemise(f.Number), f.Roll)
}

// BlowMade is how a physical attack went.
type BlowMade struct {
	Unit   string `json:"unit"`
	Target string `json:"target"`
	Blow   Blow   `json:"blow"`
	Hit    bool   `json:"hit,omitzero"`
	Damage Toll   `json:"damage,omitzero"`
}

// Kind implements rules.Fact.
func (BlowMade) Kind() rules.FactKind { return "combat.blow-made" }

// Words implements rules.Fact.
func (f BlowMade) Words(rules.Names) words.Text {
	switch {
	case !f.Hit:
		return words.Plain("%s misses %s with a %s.", f.Unit, f.Target, f.Blow.Kind)
	case f.Blow.Kind == Push:
		return words.Plain("%s hits %s with a %s.", f.Unit, f.Target, f.Blow.Kind)
	}
	return words.Plain("%s hits %s with a %s: %s.", f.Unit, f.Target, f.Blow.Kind, f.Damage)
}
