package forces

import (
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/price"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// roster shows a whole force, as text and as cards.
func roster(call *slash.Call, f *force.Force, remarks force.Remarks) slash.Reply {
	reply := slash.Reply{Title: f.Name, Lines: words.Lines(cards.ForceSummary(call, f))}
	if mix := roles(f); mix != "" {
		reply.Add(words.Plain("%s", mix))
	}
	if added := f.Teamwork(); added > 0 {
		reply.Add(words.Plain("C3 and TAG add %s to the units' own values.", added))
	}
	if len(f.Units()) == 0 {
		reply.Add(howToFill())
	}
	card := picture.Roster{Title: f.Name, Subtitle: cards.ForceSummary(call, f)}
	for _, l := range f.Fielded() {
		var lines []words.Text
		block := picture.RosterLance{Heading: cards.LanceHeading(l)}
		for i := range l.Units {
			u := &l.Units[i]
			lines = append(lines, cards.ForceUnitLines(call, u)...)
			block.Rows = append(block.Rows, cards.RosterRow(call, u))
		}
		reply.AddField(block.Heading, lines...)
		card.Lances = append(card.Lances, block)
	}
	reply.Pictures = card.Cards()
	return withRemarks(call, reply, remarks, f.Units()...)
}

// withRemarks adds what a reply about these units must own up to.
func withRemarks(call *slash.Call, reply slash.Reply, remarks force.Remarks, units ...*force.Unit) slash.Reply {
	reply.Add(remarks.Lines(call.Names())...)
	footnotes := remarks.Footnotes
	if force.HasStandIn(units) {
		const standIn = "A stand-in is the training design that a unit fights on. " +
			"The real one takes over once it is here, though not during a battle."
		footnotes = slices.Concat([]string{standIn, call.WhyNoDesign()}, footnotes)
	}
	reply.Footer = strings.Join(footnotes, " ")
	return reply
}

// roles reads "Roles: 3 Brawlers, 1 Scout", commonest first.
func roles(f *force.Force) string {
	label := "Roles: "
	counts := map[unit.Role]int{}
	for _, u := range f.Units() {
		counts[u.Design.Role()]++
		if u.StandIn {
			label = "Roles, going by the stand-ins: "
		}
	}
	if len(counts) == 0 {
		return ""
	}
	present := slices.DeleteFunc(unit.Roles(), func(role unit.Role) bool { return counts[role] == 0 })
	slices.SortStableFunc(present, func(a, b unit.Role) int { return counts[b] - counts[a] })
	parts := make([]string, len(present))
	for i, role := range present {
		parts[i] = rules.Count(counts[role], string(role))
	}
	return label + strings.Join(parts, ", ")
}

// priceLine gives a unit's price when new, and what its damage leaves of that.
func priceLine(call *slash.Call, u *force.Unit) words.Text {
	whole := price.Of(&u.Design)
	line := words.Plain("Price: %s", whole)
	if worth := economy.Worth(u, call.Campaign.Settings.House); worth != whole {
		return line.Plain(", and worth %s as it stands", worth)
	}
	return line
}

// recordSheet shows one unit of a force.
func recordSheet(call *slash.Call, f *force.Force, u *force.Unit) slash.Reply {
	reply := slash.Reply{Title: f.Name, Lines: cards.ForceUnitLines(call, u)}
	if call.Campaign.Settings.Economy {
		reply.Add(priceLine(call, u))
	}
	if u.Origin.Table != "" {
		reply.Add(words.Plain("Rolled on %s, %s.", u.Origin.Table, u.Origin.Heading))
	}
	sheet := picture.RecordSheet{
		Design: &u.Design, Damage: u.Damage, Title: u.Label(),
		Pilot: u.Pilot.String() + " " + u.Pilot.Skills(), PilotHits: u.Pilot.Hits,
	}
	if value := u.Value(); value > 0 && value != battlevalue.Left(&u.Design, u.Damage) {
		sheet.Pilot += " · " + value.String() + " with these skills"
	}
	reply.Pictures = append(reply.Pictures, sheet.Drawing())
	return withRemarks(call, reply, force.Remarks{}, u)
}
