// Package cards words the things that several features show: forces, characters, attacks and log entries.
package cards

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// ForceRoster shows a whole force, as text and as cards.
func ForceRoster(call *slash.Call, f *force.Force, remarks force.Remarks) slash.Reply {
	reply := slash.Reply{Title: f.Name, Lines: words.Lines(ForceSummary(call, f))}
	if mix := forceRoles(f); mix != "" {
		reply.Add(words.Plain("%s", mix))
	}
	card := picture.Roster{Title: f.Name, Subtitle: ForceSummary(call, f)}
	for _, l := range f.Fielded() {
		var lines []words.Text
		block := picture.RosterLance{Heading: LanceHeading(l)}
		for i := range l.Units {
			u := &l.Units[i]
			lines = append(lines, ForceUnitLines(call, u)...)
			block.Rows = append(block.Rows, picture.RosterRow{
				Tag: string(u.Tag), Name: u.Name, Class: unit.ClassOf(u.Tons), Weight: forceUnitWeight(u), Pilot: forcePilotName(call, u),
				Skills: u.Pilot.Skills(), Role: forceUnitRole(u), Marks: strings.Join(forceUnitMarks(call, u), " · "),
			})
		}
		reply.AddField(block.Heading, lines...)
		card.Lances = append(card.Lances, block)
	}
	reply.Pictures = card.Cards()
	return WithForceRemarks(call, reply, remarks, f.Units()...)
}

// WithForceRemarks adds what a reply about these units must own up to.
func WithForceRemarks(call *slash.Call, reply slash.Reply, remarks force.Remarks, units ...*force.Unit) slash.Reply {
	reply.Add(words.Lines(remarks.Notes...)...)
	footnotes := remarks.Footnotes
	if game.HasStandIn(units) {
		const standIn = "A stand-in is the training design that a unit fights on. The real one takes over once it is here, though not during a battle."
		footnotes = slices.Concat([]string{standIn, call.WhyNoDesign()}, footnotes)
	}
	reply.Footer = strings.Join(footnotes, " ")
	return reply
}

// LogNewForce journals a force under one line, with its units as the detail.
func LogNewForce(call *slash.Call, verb string, f *force.Force) error {
	for _, u := range f.Units() {
		call.Note(rules.Note{Text: fmt.Sprintf("%s, %s %s", u.Label(), u.Pilot, u.Pilot.Skills())})
	}
	return call.Log("%s %s: %s.", verb, f.Name, ForceStrength(f))
}

// ForceStrength reads "8 'Mechs and 4 vehicles, 640 tons".
func ForceStrength(f *force.Force) string {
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

func ForceSummary(call *slash.Call, f *force.Force) string {
	parts := []string{ForceStrength(f), cmp.Or(f.Regiment, string(f.Faction)), f.Detachment}
	if f.Owner != "" {
		parts = append(parts, call.NameOf(f.Owner)+"'s")
	}
	if f.Secret {
		parts = append(parts, "secret")
	}
	return JoinFilled(" · ", parts...)
}

func JoinFilled(separator string, parts ...string) string {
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

func LanceHeading(l force.Lance) string {
	facts := []string{lanceKind(l), string(l.Experience)}
	if l.Rating != "" {
		facts = append(facts, "rating "+string(l.Rating))
	}
	if l.Tons() > 0 {
		facts = append(facts, fmt.Sprintf("%dt", l.Tons()))
	}
	return JoinFilled(" · ", l.Letter, l.Name, JoinFilled(", ", facts...))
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

func ForceUnitLines(call *slash.Call, u *force.Unit) []words.Text {
	return []words.Text{
		words.Code("%s", u.Tag).Plain(" ").Bold("%s", u.Name).Plain(" · %s", JoinFilled(" · ", forceUnitWeight(u), forceUnitRole(u))),
		words.Plain("%s", JoinFilled(" · ", append([]string{forcePilotName(call, u) + " " + u.Pilot.Skills()}, forceUnitMarks(call, u)...)...)),
	}
}

func forceUnitWeight(u *force.Unit) string {
	if u.Design.Kind.IsTroops() {
		return rules.Count(u.Damage.TroopersLeft(&u.Design), "trooper")
	}
	return fmt.Sprintf("%dt", u.Tons)
}

func forcePilotName(call *slash.Call, u *force.Unit) string {
	if u.Player == "" {
		return u.Pilot.String()
	}
	return fmt.Sprintf("%s (%s)", u.Pilot, call.NameOf(u.Player))
}

// forceUnitMarks lists what sets a unit apart: its condition, its column if not the lance's, and its stand-in.
func forceUnitMarks(call *slash.Call, u *force.Unit) []string {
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
	if mark := RepairMark(call.Campaign.Settings, u); mark != "" {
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

func ForceUnitSheet(call *slash.Call, f *force.Force, u *force.Unit) slash.Reply {
	reply := slash.Reply{Title: f.Name, Lines: ForceUnitLines(call, u)}
	if u.Origin.Table != "" {
		reply.Add(words.Plain("Rolled on %s, %s.", u.Origin.Table, u.Origin.Heading))
	}
	sheet := picture.RecordSheet{Design: &u.Design, Damage: u.Damage, Title: u.Label(), Pilot: u.Pilot.String() + " " + u.Pilot.Skills(), PilotHits: u.Pilot.Hits}
	reply.Pictures = append(reply.Pictures, sheet.Drawing())
	return WithForceRemarks(call, reply, force.Remarks{}, u)
}

// RepairMark flags a unit under repair, unless the economy is off.
func RepairMark(settings campaign.Settings, u *force.Unit) string {
	if u.Repair == nil || !settings.Economy {
		return ""
	}
	return "under repair until " + u.Repair.Ready.String()
}

// RefuseUnderRepair keeps a unit from being discarded along with the money paid for its repair.
func RefuseUnderRepair(call *slash.Call, u *force.Unit) error {
	if mark := RepairMark(call.Campaign.Settings, u); mark != "" {
		return rules.Refuse("%s is %s. Use /repair cancel first, which refunds the work.", u.Label(), mark)
	}
	return nil
}
