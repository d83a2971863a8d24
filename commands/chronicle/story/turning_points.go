package story

import (
	"cmp"
	"reflect"
	"slices"

	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/mission"
	"adjutant/rules/words"
)

// turningPoint is something that changed the course of a battle.
type turningPoint struct {
	turn int
	text words.Text
}

// turningPoints has a line for each turn in which a unit fell, an objective was settled, or a side broke.
func (ch *chronicler) turningPoints(b *turns.Battle) ([]words.Text, error) {
	log, err := b.Handle.PublicLog()
	points := losses(b.Battle)
	turn := 0
	told := map[string]bool{}
	for _, event := range log {
		if heading, ok := rules.FactOf[battle.Heading](event); ok {
			turn = heading.Turn
		}
		// An objective that the gamemaster opens again can be settled twice.
		if text := ch.turningWords(event, turn >= b.Turn); text != nil && !told[text.String()] {
			told[text.String()] = true
			points = append(points, turningPoint{turn, text})
		}
	}
	slices.SortStableFunc(points, func(a, b turningPoint) int { return cmp.Compare(a.turn, b.turn) })
	var lines []words.Text
	for i, point := range points {
		if i == 0 || point.turn != points[i-1].turn {
			lines = append(lines, turnHeading(b.Battle, point.turn))
		}
		lines[len(lines)-1] = lines[len(lines)-1].Plain(" %s", point.text)
	}
	return lines, err
}

func turnHeading(view *battle.Battle, turn int) words.Text {
	switch {
	case turn == 0:
		return words.Bold("At the outset.")
	case view.IsPersonal():
		return words.Bold("Round %d.", turn)
	}
	return words.Bold("Turn %d.", turn)
}

// turningWords gives nil for nearly all of a battle's log. That is long, so a fact is read only if its type could matter.
// The last turn fails every objective that is still open, which the outcome says once.
func (ch *chronicler) turningWords(event rules.Event, lastTurn bool) words.Text {
	if broke, ok := rules.FactOf[battle.Broke](event); ok {
		return words.Plain("%s breaks, and runs for home.", broke.Side)
	}
	scored, _ := rules.FactOf[mission.Scored](event)
	switch {
	case scored.Status == mission.Met:
		return words.Plain("%s achieves an objective: %s.", scored.Side, scored.Objective)
	case scored.Status == mission.Failed && !lastTurn:
		return words.Plain("%s fails an objective: %s.", scored.Side, scored.Objective)
	}
	facts := ch.Names().Facts
	if kind, known := facts[event.Fact.Kind()]; !known || !kind.Implements(reflect.TypeFor[Memorable]()) {
		return nil
	}
	if fact, err := facts.Open(event.Fact); err != nil || !worthTelling(fact) {
		return nil
	}
	return event.WithSubject(ch.Names())
}

// losses goes by the units themselves, which say under any rule set when they fell and to whom.
func losses(view *battle.Battle) []turningPoint {
	var points []turningPoint
	for _, u := range view.Units {
		side, fallen := view.Side(u.Side).Name, ridden(view, u, "its")
		var text words.Text
		switch victor := view.Unit(u.By); {
		case u.State == battle.Surrendered:
			text = words.Plain("%s sees %s surrender.", side, fallen)
		case u.State != battle.Destroyed && u.State != battle.Lost:
			continue
		case view.IsPersonal() && victor != nil:
			text = words.Plain("%s brings down %s.", victor.Name, u.Name)
		case view.IsPersonal():
			text = words.Plain("%s is down.", u.Name)
		case victor != nil && victor.Side != u.Side:
			text = words.Plain("%s loses %s to %s.", side, fallen, ridden(view, victor, "the enemy's"))
		default:
			text = words.Plain("%s loses %s.", side, fallen)
		}
		points = append(points, turningPoint{u.Left, text})
	}
	return points
}

// ridden reads "Fox's Enforcer ENF-4R". The other word stands in for a pilot who has no name, or is of a secret force.
func ridden(view *battle.Battle, u *battle.Unit, otherwise string) string {
	if view.IsPersonal() {
		return u.Name
	}
	sheet, ok := u.Sheet.(*fielded.Sheet)
	if !ok || view.Side(u.Side).Forces[u.Force].Secret || sheet.Now().Pilot.Name == "" {
		return otherwise + " " + u.Name
	}
	return sheet.Now().Pilot.Name + "'s " + u.Name
}
