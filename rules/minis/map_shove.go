package minis

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/table"
	"adjutant/rules/words"
)

// displace has a push, a charge or a death from above drive its target 4 inches back, and the attacker take its place.
// A target with a building, the table's edge or another model behind it holds its ground.
func (s *play) displace(p, target *piece, blow combat.BlowKind) {
	drives := slices.Contains([]combat.BlowKind{combat.Push, combat.Charge, combat.DeathFromAbove}, blow)
	if !drives || !s.OnMap() || target.Squad != nil || target.Building != "" || target.Destroyed() {
		return
	}
	was := target.at()
	back := was.Step(p.at().Bearing(was), hexWidth)
	if !s.shove(target, back) {
		s.say(target, Displaced{Unit: target.Tag, By: p.Tag, At: target.position, Held: true})
		return
	}
	s.say(target, Displaced{Unit: target.Tag, By: p.Tag, At: target.position})
	if !p.Destroyed() && s.shove(p, was) {
		s.say(p, Displaced{Unit: p.Tag, At: p.position})
	}
	s.crossMines(target)
}

// shove puts a 'Mech or vehicle at a point, facing as it did, and reports whether there was room.
func (s *play) shove(p *piece, to table.Point) bool {
	if !s.Layout.Holds(to) || !s.suits(p, to) || s.Layout.Ground(to).Kind == table.Building || crowded(to, p.base(), s.neighbours(p)) {
		return false
	}
	p.On = &footing{At: to, Heading: p.On.Heading, Trail: []table.Point{p.at(), to}}
	p.position = s.positionAt(p, p.On, 0)
	s.carryRiders(p)
	return true
}

// Displaced is a unit that another's blow drives back or, with no By, the attacker that follows it.
type Displaced struct {
	Unit string   `json:"unit"`
	By   string   `json:"by,omitempty"`
	At   position `json:"at"`
	Held bool     `json:"held,omitempty"`
}

// Kind implements rules.Fact.
func (Displaced) Kind() rules.FactKind { return "minis.displaced" }

// Words implements rules.Fact.
func (f Displaced) Words(rules.Names) words.Text {
	switch {
	case f.Held:
		return words.Plain("%s has no room behind it, and holds its ground.", f.Unit)
	case f.By == "":
		return words.Plain("%s follows through, and ends %s.", f.Unit, f.At.whereabouts())
	}
	return words.Plain("%s is driven back %s by %s, and ends %s.", f.Unit, hexWidth, f.By, f.At.whereabouts())
}
