package commands

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

func battleShowCommand() *Command {
	c := newLookUp("show", "The battle as your side sees it", visitors)
	return c.shows(inBattle(func(o *order, f *fight) (Reply, error) {
		reply := f.status(o)
		reply.Title = f.Name
		reply.add(f.terms()...)
		for _, role := range battle.Roles() {
			reply.field("In force for "+f.Side(role).Name, plainLines(f.inForce(role)...)...)
		}
		for _, role := range f.SidesOf(o.viewer) {
			reply.field("Units of "+f.Side(role).Name, f.roster(o, role)...)
		}
		if f.rules.show != nil {
			f.rules.show(f.Battle, o.viewer, &reply)
		}
		f.credit(&reply)
		f.illustrate(&reply, o.viewer)
		return reply, nil
	}))
}

func (f *fight) terms() []Text {
	lines := []Text{plain("Scenario %s · pace %s · %s a window", f.Scenario, f.Pace, f.Desk.Span)}
	if conditions := f.Conditions.String(); conditions != "" {
		lines = append(lines, plain("Conditions: %s", conditions))
	}
	if f.Map != "" {
		lines = append(lines, plain("Ground: %s", f.Map))
	}
	if edge := f.Attacker.HomeEdge; edge != "" {
		lines = append(lines, plain("Home edges: attacker %s, defender %s", edge, f.Defender.HomeEdge))
	}
	return lines
}

// inForce lists what the enemy too may know of how a side stands.
func (f *fight) inForce(role battle.Role) []string {
	var lines []string
	if modifiers := f.Situation().Initiative(role); len(modifiers) > 0 {
		lines = append(lines, "Initiative: "+modifiers.String())
	}
	for _, advantage := range f.Regiments().InForce(role) {
		lines = append(lines, advantage.String())
	}
	side := f.Side(role)
	if side.Given > 0 {
		lines = append(lines, side.Bank())
	}
	for _, mark := range side.Marks {
		if mark.Known {
			lines = append(lines, fmt.Sprintf("A %s at %s", battle.MarkNoun(mark.Kind), mark.Place))
		}
	}
	return lines
}

// roster lists a side's units for that side's eyes.
func (f *fight) roster(o *order, role battle.Role) []Text {
	var lines []Text
	for _, u := range f.UnitsOf(role) {
		line := bold("%s", u.Tag).plain(" %s", u.Name)
		if u.Owner != "" {
			line = line.plain(" (%s)", o.nameOf(u.Owner))
		}
		for _, remark := range append(u.Remarks(), f.Field.RuleSet().Describe(f.Battle, u)) {
			if remark != "" {
				line = line.plain(" · %s", remark)
			}
		}
		lines = append(lines, line)
	}
	if n := len(f.Side(role).Unnamed); n > 0 {
		lines = append(lines, plain("Destroyed, but not named: %d of these.", n))
	}
	return lines
}

// secrets lists all that a side has sealed: its orders in the open window first.
func (f *fight) secrets(o *order, role battle.Role) []Text {
	var lines []Text
	quote := func(label string, orders turn.Orders) {
		for _, order := range orders {
			if battle.Role(order.Side) == role {
				lines = append(lines, bold("%s, %s:", label, o.nameOf(order.For)).plain(" %s", f.Field.Quote(order)))
			}
		}
	}
	side := f.Side(role)
	if w := f.Desk.Window; w != nil {
		quote("Sealed", w.Orders)
	}
	quote("Preplanned", side.Plans)
	quote("Standing", f.Desk.Standing)
	if side.Habits != (battle.Habits{}) {
		lines = append(lines, plain("Each turn: %s.", side.Habits))
	}
	for _, u := range f.UnitsOf(role) {
		for _, secret := range u.Secrets() {
			lines = append(lines, plain("%s: %s.", u, secret))
		}
	}
	for _, kind := range battle.MarkKinds() {
		if places := side.Places(kind); len(places) > 0 {
			lines = append(lines, plain("%s: %s.", rules.Count(len(places), battle.MarkNoun(kind)), rules.AllOf(places)))
		}
	}
	return lines
}
