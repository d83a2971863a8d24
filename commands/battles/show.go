package battles

import (
	"fmt"

	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

func battleShowCommand() *slash.Command {
	c := slash.NewLookUp("show", "The battle as your side sees it", slash.Visitors)
	return c.Shows(turns.InBattle(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		reply := f.Status(call)
		reply.Title = f.Name
		reply.Add(termLines(f)...)
		for _, role := range battle.Roles() {
			reply.AddField("In force for "+f.Side(role).Name, words.Lines(inForceLines(f, role)...)...)
		}
		for _, role := range f.SidesOf(call.Viewer) {
			reply.AddField("Units of "+f.Side(role).Name, rosterLines(f, call, role)...)
		}
		if f.RuleSet.Show != nil {
			f.RuleSet.Show(f.Battle, call.Viewer, &reply)
		}
		f.Credit(&reply)
		f.Illustrate(&reply, call.Viewer)
		return reply, nil
	}))
}

func termLines(f *turns.Battle) []words.Text {
	lines := []words.Text{words.Plain("Scenario %s · pace %s · %s a window", f.Scenario, f.Pace, f.Desk.Span)}
	if conditions := f.Conditions.String(); conditions != "" {
		lines = append(lines, words.Plain("Conditions: %s", conditions))
	}
	if f.Map != "" {
		lines = append(lines, words.Plain("Ground: %s", f.Map))
	}
	if edge := f.Attacker.HomeEdge; edge != "" {
		lines = append(lines, words.Plain("Home edges: attacker %s, defender %s", edge, f.Defender.HomeEdge))
	}
	return lines
}

// inForceLines lists what the enemy too may know of how a side stands.
func inForceLines(f *turns.Battle, role battle.Role) []string {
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

// rosterLines lists a side's units for that side's eyes.
func rosterLines(f *turns.Battle, call *slash.Call, role battle.Role) []words.Text {
	var lines []words.Text
	for _, u := range f.UnitsOf(role) {
		line := words.Bold("%s", u.Tag).Plain(" %s", u.Name)
		if u.Owner != "" {
			line = line.Plain(" (%s)", call.NameOf(u.Owner))
		}
		for _, remark := range append(u.Remarks(), f.Field.RuleSet().Describe(f.Battle, u)) {
			if remark != "" {
				line = line.Plain(" · %s", remark)
			}
		}
		lines = append(lines, line)
	}
	if n := len(f.Side(role).Unnamed); n > 0 {
		lines = append(lines, words.Plain("Destroyed, but not named: %d of these.", n))
	}
	return lines
}

// secretLines lists all that a side has sealed: its orders in the open window first.
func secretLines(f *turns.Battle, call *slash.Call, role battle.Role) []words.Text {
	var lines []words.Text
	quote := func(label string, orders turn.Orders) {
		for _, order := range orders {
			if battle.Role(order.Side) == role {
				lines = append(lines, words.Bold("%s, %s:", label, call.NameOf(order.For)).Plain(" %s", f.Field.Quote(order)))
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
		lines = append(lines, words.Plain("Each turn: %s.", side.Habits))
	}
	for _, u := range f.UnitsOf(role) {
		for _, secret := range u.Secrets() {
			lines = append(lines, words.Plain("%s: %s.", u, secret))
		}
	}
	for _, kind := range battle.MarkKinds() {
		if places := side.Places(kind); len(places) > 0 {
			lines = append(lines, words.Plain("%s: %s.", rules.Count(len(places), battle.MarkNoun(kind)), rules.AllOf(places)))
		}
	}
	return lines
}
