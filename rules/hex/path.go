package hex

import (
	"strconv"

	"adjutant/rules"
)

// Position is where a unit is and how it stands.
type Position struct {
	At     Coord  `json:"at"`
	Facing Facing `json:"facing"`
	// Elevation is how many levels a VTOL flies above the ground.
	Elevation int  `json:"elevation,omitempty"`
	Prone     bool `json:"prone,omitempty"`
	// Floor is how many levels up a building the unit is. At the building's height, it is on the roof.
	Floor int `json:"floor,omitempty"`
	// Under is true of a unit under the hex's bridge or, where there is none, under its ice.
	Under bool `json:"under,omitempty"`
}

// String gives "0712 NE", with "prone" or a height if there is one.
func (p Position) String() string {
	text := p.At.String() + " " + p.Facing.String()
	if p.Prone {
		text += ", prone"
	}
	if p.Elevation > 0 {
		text += ", elevation " + strconv.Itoa(p.Elevation)
	}
	if p.Floor > 0 {
		text += ", " + rules.Count(p.Floor, "floor") + " up"
	}
	if p.Under {
		text += ", underneath"
	}
	return text
}

// Step is one action and where it leaves the unit.
type Step struct {
	Action Action
	Position
	// MP is what has been spent so far. Hexes is the distance that makes the
	// unit harder to hit, which starts again when it reverses.
	MP, Hexes int
	// Slide is the way that the unit was heading before it last turned.
	Slide Facing

	heading  Facing // the way that it faced on entering its hex, or on standing up there
	risks    risks
	backward bool // the last hex was entered backward
	risen    bool // it has just stood up, and turns for nothing
	favoured bool // every hex so far has been of the kind that earns an extra MP
	least    bool // it has spent MP on nothing but this hex ahead, which it may enter at any cost
	plunged  bool // it has run into water, and can do no more
}

// Path is a legal move.
type Path struct {
	Mode  Mode
	Start Position
	Steps []Step
}

// End is the last step, or the start of a unit that stands still.
func (p Path) End() Step {
	if len(p.Steps) == 0 {
		return Step{Position: p.Start}
	}
	return p.Steps[len(p.Steps)-1]
}

// Hexes lists the hexes passed through, from the first to the last.
func (p Path) Hexes() []Coord {
	hexes := []Coord{p.Start.At}
	for _, step := range p.Steps {
		if step.At != hexes[len(hexes)-1] {
			hexes = append(hexes, step.At)
		}
	}
	return hexes
}

// Onward reports whether the unit has just come forward into its hex, or has only turned since.
func (s Step) Onward() bool { return s.Hexes > 0 && !s.backward && !s.Prone }
