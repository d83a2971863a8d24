package mechd20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// condition is infantry's health, or a machine's armor where that is not whole.
type condition struct {
	Health int    `json:"health,omitempty"`
	Of     int    `json:"of,omitempty"`
	Dents  []dent `json:"dents,omitempty"`
}

type dent struct {
	Location Location `json:"location"`
	Left     int      `json:"left"`
	Of       int      `json:"of"`
}

func (c condition) equal(other condition) bool {
	return c.Health == other.Health && slices.Equal(c.Dents, other.Dents)
}

func (c condition) String() string {
	if c.Of > 0 {
		return fmt.Sprintf("health %d of %d", c.Health, c.Of)
	}
	var parts []string
	for _, d := range c.Dents {
		parts = append(parts, fmt.Sprintf("%s %d of %d", d.Location, d.Left, d.Of))
	}
	return cmp.Or(strings.Join(parts, ", "), "undamaged")
}

// status is all that there is to say of a piece in play.
type status struct {
	Condition condition `json:"condition"`
	// Strength is set while troops that have fallen in this phase still attack.
	Strength int            `json:"strength,omitempty"`
	Heat     int            `json:"heat,omitempty"`
	Prone    bool           `json:"prone,omitempty"`
	Silenced []string       `json:"silenced,omitempty"`
	Riders   []turn.Tag     `json:"riders,omitempty"`
	Linked   bool           `json:"linked,omitempty"`
	Carrier  turn.Tag       `json:"carrier,omitempty"`
	Berths   spread         `json:"berths,omitempty"`
	At       hex.Coord      `json:"at,omitzero"`
	Machine  *machineStatus `json:"machine,omitempty"`
}

// machineStatus is what is kept of a machine only on a map.
type machineStatus struct {
	Facing    hex.Facing `json:"facing"`
	Heat      int        `json:"heat,omitempty"`
	ShutDown  bool       `json:"shut-down,omitempty"`
	Criticals spread     `json:"criticals,omitempty"`
}

func (m machineStatus) parts() []string {
	parts := withFigure(nil, "heat %d", m.Heat)
	if m.ShutDown {
		parts = append(parts, "shut down")
	}
	if len(m.Criticals) > 0 {
		parts = append(parts, "criticals: "+m.Criticals.String())
	}
	return parts
}

func (s status) String() string {
	parts := withFigure([]string{s.Condition.String()}, "attacks at strength %d this phase", s.Strength)
	parts = withFigure(parts, "%d heat from hits", s.Heat)
	where := "in " + s.At.String()
	if s.Machine != nil {
		parts = append(parts, s.Machine.parts()...)
		where += ", facing " + s.Machine.Facing.String()
	}
	if s.Prone {
		parts = append(parts, "prone")
	}
	if len(s.Silenced) > 0 {
		parts = append(parts, "has lost its "+rules.AllOf(s.Silenced))
	}
	if len(s.Riders) > 0 {
		parts = append(parts, "carries "+rules.AllOf(s.Riders))
	}
	if s.Linked {
		parts = append(parts, "C6 linked")
	}
	if s.Carrier != "" {
		parts = append(parts, fmt.Sprintf("rides %s (%s)", s.Carrier, s.Berths))
	} else if known(s.At) {
		parts = append(parts, where)
	}
	return strings.Join(parts, " · ")
}

// Fared is the condition in which attacks or a ruling have left a unit.
type Fared struct {
	Unit turn.Tag `json:"unit"`
	// Name is left out where the line before has given it.
	Name      string    `json:"name,omitempty"`
	Condition condition `json:"condition"`
}

// Kind implements rules.Fact.
func (Fared) Kind() rules.FactKind { return "d20.fared" }

// Words implements rules.Fact.
func (f Fared) Words(rules.Names) words.Text {
	if f.Name == "" {
		return words.Plain("%s: %s.", f.Unit, f.Condition)
	}
	return words.Plain("%s %s: %s.", f.Unit, f.Name, f.Condition)
}

// Corrected is how a unit stands after a gamemaster's correction.
type Corrected struct {
	Unit   battle.UnitRef `json:"unit"`
	State  battle.State   `json:"state"`
	Status status         `json:"status"`
}

// Kind implements rules.Fact.
func (Corrected) Kind() rules.FactKind { return "d20.corrected" }

// Words implements rules.Fact.
func (f Corrected) Words(rules.Names) words.Text {
	if f.State != battle.InPlay {
		return words.Plain("%s: %s. It stays %s until its state is corrected.", f.Unit, f.Status.Condition, f.State)
	}
	return words.Plain("%s: %s.", f.Unit, f.Status)
}

// Harmed is damage that the gamemaster has settled at the table. A machine takes it in a location.
type Harmed struct {
	Unit      battle.UnitRef `json:"unit"`
	Damage    int            `json:"damage"`
	Location  Location       `json:"location,omitzero"`
	Condition condition      `json:"condition,omitzero"`
}

// Kind implements rules.Fact.
func (Harmed) Kind() rules.FactKind { return "d20.harmed" }

// Words implements rules.Fact.
func (f Harmed) Words(rules.Names) words.Text {
	if f.Location == "" {
		return words.Plain("%s takes %d: %s.", f.Unit, f.Damage, f.Condition)
	}
	return words.Plain("%s takes %d to the %s.", f.Unit, f.Damage, f.Location)
}

// HarmDeferred says that damage entered in the Combat Phase takes effect with that phase's attacks.
type HarmDeferred struct {
}

// Kind implements rules.Fact.
func (HarmDeferred) Kind() rules.FactKind { return "d20.harm-deferred" }

// Words implements rules.Fact.
func (f HarmDeferred) Words(rules.Names) words.Text {
	return words.Plain("Every unit still attacks at the strength with which it began this Combat Phase.")
}

// HeatReferred is heat, whose effects the infantry rules do not give.
type HeatReferred struct {
	Unit turn.Tag `json:"unit"`
	Heat int      `json:"heat"`
}

// Kind implements rules.Fact.
func (HeatReferred) Kind() rules.FactKind { return "d20.heat-referred" }

// Words implements rules.Fact.
func (f HeatReferred) Words(rules.Names) words.Text {
	return words.Plain("Left to the gamemaster: the effects of %d heat on %s.", f.Heat, f.Unit)
}

// CriticalReferred is a critical hit that fell on no rider.
type CriticalReferred struct {
	Unit     turn.Tag `json:"unit"`
	Location Location `json:"location"`
}

// Kind implements rules.Fact.
func (CriticalReferred) Kind() rules.FactKind { return "d20.critical-referred" }

// Words implements rules.Fact.
func (f CriticalReferred) Words(rules.Names) words.Text {
	return words.Plain("Left to the gamemaster: a critical hit on the %s of %s.", f.Location, f.Unit)
}

// RiderHit is infantry's share of the damage to what it rides.
type RiderHit struct {
	Unit     turn.Tag `json:"unit"`
	Location Location `json:"location"`
	Damage   int      `json:"damage"`
	Critical bool     `json:"critical,omitempty"`
}

// Kind implements rules.Fact.
func (RiderHit) Kind() rules.FactKind { return "d20.rider-hit" }

// Words implements rules.Fact.
func (f RiderHit) Words(rules.Names) words.Text {
	if f.Critical {
		return words.Plain("%s, riding the %s, takes %d, of which %d is from the critical.", f.Unit, f.Location, f.Damage, CriticalOnRiders)
	}
	return words.Plain("%s, riding the %s, takes %d.", f.Unit, f.Location, f.Damage)
}

// Repaired is armor that GEL has mended.
type Repaired struct {
	Unit  turn.Tag `json:"unit"`
	Armor int      `json:"armor"`
}

// Kind implements rules.Fact.
func (Repaired) Kind() rules.FactKind { return "d20.repaired" }

// Words implements rules.Fact.
func (f Repaired) Words(rules.Names) words.Text {
	return words.Plain("%s regains %d armor.", f.Unit, f.Armor)
}

// LocationLost is a location with no armor left.
type LocationLost struct {
	Unit     turn.Tag `json:"unit"`
	Location Location `json:"location"`
}

// Kind implements rules.Fact.
func (LocationLost) Kind() rules.FactKind { return "d20.location-lost" }

// Words implements rules.Fact.
func (f LocationLost) Words(rules.Names) words.Text {
	return words.Plain("%s loses its %s.", f.Unit, f.Location)
}

// Fell is a 'Mech's fall.
type Fell struct {
	Unit turn.Tag `json:"unit"`
}

// Kind implements rules.Fact.
func (Fell) Kind() rules.FactKind { return "d20.fell" }

// Words implements rules.Fact.
func (f Fell) Words(rules.Names) words.Text {
	return words.Plain("%s falls prone.", f.Unit)
}

// Destroyed is a unit's end.
type Destroyed struct {
	Unit battle.UnitRef `json:"unit"`
	By   turn.Tag       `json:"by,omitempty"`
}

// Kind implements rules.Fact.
func (Destroyed) Kind() rules.FactKind { return "d20.destroyed" }

// Words implements rules.Fact.
func (f Destroyed) Words(rules.Names) words.Text {
	return words.Plain("%s is destroyed.", f.Unit)
}
