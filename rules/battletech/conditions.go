package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
)

// The shares of a map, in percent, from which it is urban or wooded. No source gives them.
const (
	builtUpHexes = 5
	woodedHexes  = 25
)

// GroundFacts implements battle.Landscape.
func (g *Game) GroundFacts() (facts []regiment.Fact) {
	var hexes, buildings, paved, woods int
	for _, t := range g.Board.All() {
		hexes++
		if t.Building > 0 {
			buildings++
		} else if t.Paved {
			paved++
		}
		if t.Woods > 0 {
			woods++
		}
	}
	if buildings > 0 && 100*(buildings+paved) >= builtUpHexes*hexes {
		facts = append(facts, regiment.Urban)
	}
	if 100*woods >= woodedHexes*hexes {
		facts = append(facts, regiment.Wooded)
	}
	if g.icy() {
		facts = append(facts, regiment.Ice)
	}
	return facts
}

func (g *Game) icy() bool {
	for _, t := range g.Board.All() {
		if t.Ice {
			return true
		}
	}
	return false
}

// toFreeze lists the water that the Ice condition covers as set-up closes. A map with ice of its own is left as it is.
func (f *field) toFreeze() (water []hex.Coord) {
	if f.b.Turn > 0 || !f.b.Conditions.Has(regiment.Ice) || f.icy() {
		return nil
	}
	for at, t := range f.Board.All() {
		if t.Depth > 0 {
			water = append(water, at)
		}
	}
	return water
}

// conditionLines tell a briefing what the weather does, and who has air cover.
func (f *field) conditionLines() (lines []string) {
	if effects := f.b.Conditions.Weather.Effects(); effects != "" {
		lines = append(lines, "Weather: "+effects+".")
	}
	if len(f.toFreeze()) > 0 {
		lines = append(lines, "All water is frozen from turn 1.")
	}
	if len(f.burning()) > 0 {
		lines = append(lines, fmt.Sprintf("Fire and smoke spread toward the %s.", f.b.Conditions.Weather.Downwind()))
	}
	for _, side := range battle.Roles() {
		if wing := f.airWing(side); wing.ready() == nil {
			lines = append(lines, wing.briefing())
		}
	}
	return lines
}

// legStrain is the structure that each leg stands to lose by a move, in the world's gravity.
func (d driver) legStrain(move moveOption) int {
	return d.p.LegStrain(combat.Mode(move.Mode), move.End().MP, move.masc)
}

// conditionRolls are those that gravity and fire add to a move.
func (d driver) conditionRolls(move moveOption) (rolls []battle.Chance) {
	if d.legStrain(move) > 0 {
		rolls = append(rolls, rollFor(combat.GravityStrain, d.p.PilotingNumber(nil)))
	}
	if !d.p.mech() {
		rolls = append(rolls, slices.Repeat([]battle.Chance{rollFor("fire", fireNumber())}, d.fireRolls(move.Path))...)
	}
	return rolls
}
