package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

// Briefing says where the sides deploy and how the battle ends.
func (g *Game) Briefing(b *battle.Battle) []string {
	f := g.field(b)
	s := f.scenario()
	width, height := g.Board.Size()
	lines := []string{fmt.Sprintf("Map: %s, %d by %d.", g.MapName, width, height)}
	for _, side := range battle.Roles() {
		lines = append(lines, fmt.Sprintf("%s: home edge %s, deploys in %s.", b.Side(side).Name, s.home(side), s.zone(side)))
		if b.Turn == 0 && b.Regiments().Can(side, regiment.PrePlots) && !f.hasArtillery(side) {
			lines = append(lines, b.Side(side).Name+" has no artillery unit, so it has nothing to pre-plot for.")
		}
	}
	return slices.Concat(lines, f.conditionLines(), f.ending(), g.Warnings)
}

// ending says what happens when time is up, unless an objective to survive has said so.
func (f *field) ending() []string {
	aims, last := f.aims(), f.scenario().lastTurn()
	attacks, defends := f.standingOf(regiment.Attacker, aims).pressing, f.standingOf(regiment.Defender, aims).pressing
	switch {
	case f.scenario().outlasts(regiment.Attacker) || f.scenario().outlasts(regiment.Defender):
		return nil
	case attacks && defends:
		return []string{fmt.Sprintf("The first side to meet its objectives wins. After turn %d, the one that has done more does.", last)}
	case attacks:
		return []string{fmt.Sprintf("%s wins by meeting its objectives by turn %d.", f.b.Attacker.Name, last)}
	case defends:
		return []string{fmt.Sprintf("%s wins by meeting its objectives by turn %d.", f.b.Defender.Name, last)}
	}
	return []string{fmt.Sprintf("The last side on the map wins. After turn %d, the one with more of its strength left does.", last)}
}

// LastTurn is the turn after which the battle is decided, however it stands.
func (g *Game) LastTurn(b *battle.Battle) int { return scenario{b, g}.lastTurn() }

// HouseFigures names the house figures that the briefing rests on.
func (g *Game) HouseFigures(b *battle.Battle) []string {
	s := scenario{b, g}
	figures := []string{string(deploymentDepth)}
	if slices.ContainsFunc(s.objectives(), func(o mission.Objective) bool { return o.Goal == mission.Reach && o.Share == 0 }) {
		figures = append(figures, string(escapePercent))
	}
	switch {
	case slices.ContainsFunc(s.objectives(), func(o mission.Objective) bool { return o.Goal == mission.Survive && o.Main && o.Turns == 0 }):
		return append(figures, string(holdTurns))
	case s.mission().Turns == 0:
		return append(figures, string(turnLimit))
	}
	return figures
}

// objectiveMarks labels the places and units that open objectives are about.
func (f *field) objectiveMarks() (marks []Mark) {
	add := func(word string, hexes ...hex.Coord) {
		for _, at := range hexes {
			if mark := (Mark{at, word}); !slices.Contains(marks, mark) {
				marks = append(marks, mark)
			}
		}
	}
	for _, a := range f.aims() {
		word := string(a.Goal)
		switch {
		case a.Status != mission.Open:
			continue
		case a.HasPrize():
			word = "objective"
		case a.Goal == mission.Destroy:
			word = "target"
		case a.Goal == mission.Survive:
			word = "protect"
		}
		for _, p := range []*piece{a.marked, f.piece(a.Carrier)} {
			if p != nil && p.onMap() && !slices.ContainsFunc(marks, func(mark Mark) bool { return mark.At == p.At }) {
				add(word, p.At)
			}
		}
		if a.byLift() {
			word = "lift"
		} else if a.Departs() && !a.waits && (!a.HasPrize() || a.Carrier != "" && f.piece(a.Carrier).side() == a.Side) {
			add("exit", f.scenario().along(hex.Edge(a.Edge), 0, 1, 2))
		}
		add(word, a.sites...)
	}
	return marks
}
