// Package cards words the things that several features show: forces, characters, attacks and log entries.
package cards

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/campaign"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// ForceSummary gives a force's strength, regiment and owner on one line.
func ForceSummary(call *slash.Call, f *force.Force) string {
	parts := []string{f.Strength().String(), anyValue(f.Value()), cmp.Or(f.Regiment, string(f.Faction)), f.Detachment}
	if f.Owner != "" {
		parts = append(parts, call.NameOf(f.Owner)+"'s")
	}
	if f.Secret {
		parts = append(parts, "secret")
	}
	return JoinFilled(" · ", parts...)
}

// anyValue is empty for what cannot fight.
func anyValue(value battlevalue.Points) string {
	if value == 0 {
		return ""
	}
	return value.String()
}

// JoinFilled joins the parts that are not empty.
func JoinFilled(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// forceUnitRole is empty for a unit on a stand-in, whose own role is unknown.
func forceUnitRole(u *force.Unit) string {
	if u.StandIn {
		return ""
	}
	return string(u.Design.Role())
}

// LanceHeading reads "A · heavy lance, veteran, rating B, 270t".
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

// RosterRow is a unit on a roster's picture.
func RosterRow(call *slash.Call, u *force.Unit) picture.RosterRow {
	return picture.RosterRow{
		Tag: string(u.Tag), Name: u.Name, Class: unit.ClassOf(u.Tons), Weight: forceUnitWeight(u), Pilot: forcePilotName(call, u),
		Skills: u.Pilot.Skills(), Value: anyValue(u.Value()), Role: forceUnitRole(u), Marks: strings.Join(forceUnitMarks(call, u), " · "),
	}
}

// ForceUnitLines gives a line for the unit, and one for its pilot and its condition.
func ForceUnitLines(call *slash.Call, u *force.Unit) []words.Text {
	pilot := forcePilotName(call, u) + " " + u.Pilot.Skills()
	facts := JoinFilled(" · ", forceUnitWeight(u), forceUnitRole(u), anyValue(u.Value()))
	return []words.Text{
		words.Code("%s", u.Tag).Plain(" ").Bold("%s", u.Name).Plain(" · %s", facts),
		words.Plain("%s", JoinFilled(" · ", append([]string{pilot}, forceUnitMarks(call, u)...)...)),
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
	if u.Lent {
		marks = append(marks, "on loan")
	}
	if u.Pilot.Hurt() {
		marks = append(marks, rules.Count(u.Pilot.Hits, "pilot hit"))
	}
	marks = append(marks, u.Pilot.Form.Remarks()...)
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

// RepairMark flags a unit that is in the bay, unless the economy is off.
func RepairMark(settings campaign.Settings, u *force.Unit) string {
	switch {
	case !settings.Economy:
		return ""
	case u.Repair != nil:
		return "under repair until " + u.Repair.Ready.String()
	case u.Refit != nil:
		return "under refit until " + u.Refit.Ready.String()
	default:
		return ""
	}
}
