package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

// forceRoster shows a whole force, as text and as cards.
func forceRoster(o *order, f *force.Force, remarks force.Remarks) Reply {
	reply := Reply{Title: f.Name, Lines: plainLines(forceSummary(o, f))}
	if mix := forceRoles(f); mix != "" {
		reply.add(plain("%s", mix))
	}
	card := picture.Roster{Title: f.Name, Subtitle: forceSummary(o, f)}
	for _, l := range f.Fielded() {
		var lines []Text
		block := picture.RosterLance{Heading: lanceHeading(l)}
		for i := range l.Units {
			u := &l.Units[i]
			lines = append(lines, forceUnitLines(o, u)...)
			block.Rows = append(block.Rows, picture.RosterRow{
				Tag: string(u.Tag), Name: u.Name, Class: unit.ClassOf(u.Tons), Weight: forceUnitWeight(u), Pilot: forcePilotName(o, u),
				Skills: u.Pilot.Skills(), Role: forceUnitRole(u), Marks: strings.Join(forceUnitMarks(o, u), " · "),
			})
		}
		reply.field(block.Heading, lines...)
		card.Lances = append(card.Lances, block)
	}
	reply.Pictures = card.Cards()
	return withForceRemarks(o, reply, remarks, f.Units()...)
}

// withForceRemarks adds what a reply about these units must own up to.
func withForceRemarks(o *order, reply Reply, remarks force.Remarks, units ...*force.Unit) Reply {
	reply.add(plainLines(remarks.Notes...)...)
	footnotes := remarks.Footnotes
	if hasStandIn(units) {
		const standIn = "A stand-in is the training design that a unit fights on. The real one takes over once it is here, though not during a battle."
		footnotes = slices.Concat([]string{standIn, o.whyNoDesign()}, footnotes)
	}
	reply.Footer = strings.Join(footnotes, " ")
	return reply
}

// logNewForce journals a force under one line, with its units as the detail.
func logNewForce(o *order, verb string, f *force.Force) error {
	for _, u := range f.Units() {
		o.note(rules.Note{Text: fmt.Sprintf("%s, %s %s", u.Label(), u.Pilot, u.Pilot.Skills())})
	}
	return o.log("%s %s: %s.", verb, f.Name, forceStrength(f))
}

// forceStrength reads "8 'Mechs and 4 vehicles, 640 tons".
func forceStrength(f *force.Force) string {
	nouns := map[unit.Kind]string{unit.Mech: "'Mech", unit.Vehicle: "vehicle", unit.VTOL: "VTOL", unit.BattleArmor: "squad", unit.Infantry: "platoon"}
	counts := map[unit.Kind]int{}
	for _, u := range f.Units() {
		counts[u.Design.Kind]++
	}
	var parts []string
	for _, kind := range unit.Kinds() {
		if counts[kind] > 0 {
			parts = append(parts, rules.Count(counts[kind], nouns[kind]))
		}
	}
	if f.Tons() == 0 {
		return cmp.Or(rules.AllOf(parts), "no units")
	}
	return fmt.Sprintf("%s, %d tons", rules.AllOf(parts), f.Tons())
}

func forceSummary(o *order, f *force.Force) string {
	parts := []string{forceStrength(f), cmp.Or(f.Regiment, string(f.Faction)), f.Detachment}
	if f.Owner != "" {
		parts = append(parts, o.nameOf(f.Owner)+"'s")
	}
	if f.Secret {
		parts = append(parts, "secret")
	}
	return joinFilled(" · ", parts...)
}

func joinFilled(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// forceRoles reads "Roles: 3 Brawlers, 1 Scout", commonest first.
func forceRoles(f *force.Force) string {
	label, counts := "Roles: ", map[unit.Role]int{}
	for _, u := range f.Units() {
		if counts[u.Design.Role()]++; u.StandIn {
			label = "Roles, going by the stand-ins: "
		}
	}
	if len(counts) == 0 {
		return ""
	}
	roles := slices.DeleteFunc(unit.Roles(), func(role unit.Role) bool { return counts[role] == 0 })
	slices.SortStableFunc(roles, func(a, b unit.Role) int { return counts[b] - counts[a] })
	parts := make([]string, len(roles))
	for i, role := range roles {
		parts[i] = rules.Count(counts[role], string(role))
	}
	return label + strings.Join(parts, ", ")
}

// forceUnitRole is empty for a unit on a stand-in, whose own role is unknown.
func forceUnitRole(u *force.Unit) string {
	if u.StandIn {
		return ""
	}
	return string(u.Design.Role())
}

func lanceHeading(l force.Lance) string {
	facts := []string{lanceKind(l), string(l.Experience)}
	if l.Rating != "" {
		facts = append(facts, "rating "+string(l.Rating))
	}
	if l.Tons() > 0 {
		facts = append(facts, fmt.Sprintf("%dt", l.Tons()))
	}
	return joinFilled(" · ", l.Letter, l.Name, joinFilled(", ", facts...))
}

// lanceKind reads "heavy lance" or "battle armor". One 'Mech or vehicle is no lance, whatever was rolled.
func lanceKind(l force.Lance) string {
	kind := l.Units[0].Design.Kind
	switch {
	case kind.IsTroops() && !slices.ContainsFunc(l.Units, func(u force.Unit) bool { return u.Design.Kind != kind }):
		return strings.ReplaceAll(string(kind), "-", " ")
	case l.Type != "" && len(l.Units) > 1:
		return string(l.Type) + " lance"
	default:
		return ""
	}
}

func forceUnitLines(o *order, u *force.Unit) []Text {
	return []Text{
		code("%s", u.Tag).plain(" ").bold("%s", u.Name).plain(" · %s", joinFilled(" · ", forceUnitWeight(u), forceUnitRole(u))),
		plain("%s", joinFilled(" · ", append([]string{forcePilotName(o, u) + " " + u.Pilot.Skills()}, forceUnitMarks(o, u)...)...)),
	}
}

func forceUnitWeight(u *force.Unit) string {
	if u.Design.Kind.IsTroops() {
		return rules.Count(u.Damage.TroopersLeft(&u.Design), "trooper")
	}
	return fmt.Sprintf("%dt", u.Tons)
}

func forcePilotName(o *order, u *force.Unit) string {
	if u.Player == "" {
		return u.Pilot.String()
	}
	return fmt.Sprintf("%s (%s)", u.Pilot, o.nameOf(u.Player))
}

// forceUnitMarks lists what sets a unit apart: its condition, its column if not the lance's, and its stand-in.
func forceUnitMarks(o *order, u *force.Unit) []string {
	var marks []string
	switch health := u.Damage.Health(&u.Design); {
	case u.Unfit() != "":
		marks = append(marks, "out of action: "+string(u.Unfit()))
	case health < 100:
		marks = append(marks, fmt.Sprintf("damaged, %d%% left", health))
	case len(u.Damage.Slots)+len(u.Damage.Weapons) > 0 || u.Damage.Vehicle.CruiseLost > 0:
		marks = append(marks, "damaged")
	case !u.Damage.Fresh():
		marks = append(marks, "not as issued")
	}
	if mark := repairMark(o.campaign.Settings, u); mark != "" {
		marks = append(marks, mark)
	}
	if u.Pilot.Hits > 0 && u.Pilot.Hits < force.FatalHits {
		marks = append(marks, rules.Count(u.Pilot.Hits, "pilot hit"))
	}
	if u.Pilot.Kills > 0 {
		marks = append(marks, rules.Count(u.Pilot.Kills, "kill"))
	}
	if u.Origin.Clause != "" {
		marks = append(marks, fmt.Sprintf("%s: %s", u.Origin.Clause, u.Origin))
	}
	if u.StandIn {
		marks = append(marks, fmt.Sprintf("stand-in: %s (%s)", u.Design.Chassis, u.Design.Role()))
	}
	return marks
}

func forceUnitSheet(o *order, f *force.Force, u *force.Unit) Reply {
	reply := Reply{Title: f.Name, Lines: forceUnitLines(o, u)}
	if u.Origin.Table != "" {
		reply.add(plain("Rolled on %s, %s.", u.Origin.Table, u.Origin.Heading))
	}
	sheet := picture.RecordSheet{Design: &u.Design, Damage: u.Damage, Title: u.Label(), Pilot: u.Pilot.String() + " " + u.Pilot.Skills(), PilotHits: u.Pilot.Hits}
	reply.Pictures = append(reply.Pictures, sheet.Drawing())
	return withForceRemarks(o, reply, force.Remarks{}, u)
}
