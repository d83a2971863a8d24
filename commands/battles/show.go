package battles

import (
	"fmt"

	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

func showCommand() *slash.Command {
	c := slash.NewLookUp("show", "The battle as your side sees it", slash.Visitors)
	return c.Shows(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		reply := b.Status(call)
		reply.Title = b.Name
		reply.Add(b.TermLines(call)...)
		for _, role := range battle.Roles() {
			reply.AddField("In force for "+b.Side(role).Name, words.Lines(inForceLines(b.Battle, role)...)...)
		}
		for _, role := range b.SidesOf(call.Viewer()) {
			if !b.IsPersonal() { // its own Show lists everyone
				reply.AddField("Units of "+b.Side(role).Name, rosterLines(call, b.Battle, role)...)
			}
		}
		if b.RuleSet.Show != nil {
			b.RuleSet.Show(b.Battle, call.Viewer(), &reply)
		}
		b.Credit(&reply)
		b.IllustrateView(&reply, b.Battle, call.Viewer())
		return reply, nil
	}))
}

// inForceLines lists what the enemy too may know of how a side stands.
func inForceLines(b *battle.Battle, role regiment.Role) []string {
	var lines []string
	if modifiers := b.Situation().Initiative(role); len(modifiers) > 0 {
		lines = append(lines, "Initiative: "+modifiers.String())
	}
	for _, advantage := range b.Regiments().InForce(role) {
		lines = append(lines, advantage.String())
	}
	side := b.Side(role)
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
func rosterLines(call *slash.Call, b *battle.Battle, role regiment.Role) []words.Text {
	var lines []words.Text
	for _, u := range b.UnitsOf(role) {
		line := words.Bold("%s", u.Tag).Plain(" %s", u.Name)
		if u.Owner != "" {
			line = line.Plain(" (%s)", call.NameOf(u.Owner))
		}
		for _, remark := range append(u.Remarks(), b.Field.RuleSet().Describe(b, u)) {
			if remark != "" {
				line = line.Plain(" · %s", remark)
			}
		}
		lines = append(lines, line)
	}
	if n := len(b.Side(role).Unnamed); n > 0 {
		lines = append(lines, words.Plain("Destroyed, but not named: %d of these.", n))
	}
	return lines
}

// secretLines lists all that a side has sealed: its orders in the open window first.
func secretLines(call *slash.Call, b *battle.Battle, role regiment.Role) []words.Text {
	var lines []words.Text
	quote := func(label string, orders turn.Orders) {
		for _, order := range orders {
			if regiment.Role(order.Side) == role {
				lines = append(lines, words.Bold("%s, %s:", label, call.NameOf(order.For)).Plain(" %s", b.Field.Quote(order)))
			}
		}
	}
	side := b.Side(role)
	if w := b.Desk.Window; w != nil {
		quote("Sealed", w.Orders)
	}
	quote("Preplanned", side.Plans)
	quote("Planned", side.Ahead)
	quote("Standing", b.Desk.Standing)
	if side.Habits != (battle.Habits{}) {
		lines = append(lines, words.Plain("Each turn: %s.", side.Habits))
	}
	for _, u := range b.UnitsOf(role) {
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
