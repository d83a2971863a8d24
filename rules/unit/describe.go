package unit

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
)

// Summary says what a design is: "70-ton heavy 'Mech, Inner Sphere, 3050".
func (d *Design) Summary() string {
	var what string
	switch d.Kind {
	case Infantry:
		what = fmt.Sprintf("%s infantry, %s", d.Motive, rules.Count(d.Troopers(), "trooper"))
	case BattleArmor:
		what = "battle armor, " + rules.Count(d.Troopers(), "trooper")
	default:
		words := []string{fmt.Sprintf("%d-ton", d.Tons), string(d.Class())}
		if d.Motive != Biped && d.Motive != Flying {
			words = append(words, string(d.Motive))
		}
		noun := d.Kind.Noun()
		if d.Omni {
			noun = map[Kind]string{Mech: "OmniMech", Vehicle: "OmniVehicle", VTOL: "OmniVTOL"}[d.Kind]
		}
		what = strings.Join(append(words, noun), " ")
	}
	what = capital(what)
	if d.Clan {
		what += ", Clan"
	}
	if d.Year > 0 {
		what += fmt.Sprintf(", %d", d.Year)
	}
	return what
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// movement gives the design's MP: "Walk 4, run 6, jump 4".
func (d *Design) movement() string {
	text := fmt.Sprintf("Walk %d, run %d", d.Walk, d.Run())
	if d.Kind.IsVehicle() {
		text = fmt.Sprintf("Cruise %d, flank %d", d.Walk, d.Run())
	} else if d.Kind.IsTroops() {
		text = fmt.Sprintf("Move %d", d.Walk)
	}
	if d.Jump > 0 {
		text += fmt.Sprintf(", jump %d", d.Jump)
	}
	return text
}

// Vitals gives movement, armor and heat sinks in a line.
func (d *Design) Vitals() string {
	parts := []string{d.movement()}
	switch {
	case d.Kind == BattleArmor:
		parts = append(parts, fmt.Sprintf("Armor %d a suit", d.Sections[0].Armor))
	case d.Kind != Infantry:
		parts = append(parts, fmt.Sprintf("Armor %d", d.Armor()))
	}
	if d.DoubleSinks {
		parts = append(parts, rules.Count(d.HeatSinks, "double heat sink"))
	} else if d.Kind == Mech {
		sinks := rules.Count(d.HeatSinks, "heat sink")
		if doubles := (Damage{}).prototypeSinks(d); doubles > 0 {
			sinks += fmt.Sprintf(", %d of them double: dissipates %d", doubles, d.HeatSinks+doubles)
		}
		parts = append(parts, sinks)
	}
	return strings.Join(parts, " · ")
}

// Label is a mounted weapon's name with what is special about it.
func (m Mount) Label() string {
	label := string(m.Name)
	if m.Artemis {
		label += " + Artemis"
	}
	if m.OneShot {
		label += " (one shot)"
	}
	if m.Lone {
		label += " (one trooper)"
	}
	if m.Rear {
		label += " (rear)"
	}
	return label
}

// DamageText gives damage as a record sheet does: "10", "25/20/10", "2 × 6" for six missiles of 2.
func (w *Weapon) DamageText() string {
	switch {
	case w.Family == SmallArms:
		return fmt.Sprintf("0.%02d each", w.PerTrooper)
	case w.Damage[0] == 0:
		return "–"
	case w.Is(Missile):
		return fmt.Sprintf("%d × %d", w.Damage[0], w.Rack)
	case w.Rapid > 0:
		return fmt.Sprintf("%d × 1–%d", w.Damage[0], w.Rapid)
	case w.Damage[0] != w.Damage[2]:
		return fmt.Sprintf("%d/%d/%d", w.Damage[0], w.Damage[1], w.Damage[2])
	default:
		return fmt.Sprint(w.Damage[0])
	}
}

// RangeText gives the last hex of each bracket, "6/12/18", or an artillery piece's maps.
func (w *Weapon) RangeText() string {
	switch {
	case w.Maps > 0:
		return rules.Count(w.Maps, "map")
	case w.Long == 0:
		return "–"
	default:
		return fmt.Sprintf("%d/%d/%d", w.Short, w.Medium, w.Long)
	}
}

// WeaponLines lists the weapons, those that are alike together: "2 × Medium Laser, left arm".
func (d *Design) WeaponLines() []string {
	lines := make([]string, len(d.Weapons))
	for i, m := range d.Weapons {
		lines[i] = m.Label() + d.placed(m.Location)
	}
	return counted(lines)
}

// AmmoLines totals the rounds that can still be fired, by weapon and munition: "AC/10: 7 of 20".
func (g Damage) AmmoLines(d *Design) []string {
	var kinds []string
	left, full := map[string]int{}, map[string]int{}
	for i, b := range d.Bins {
		load, kind := g.Ammo(d, i), string(b.Weapon)
		if load.Munition != Standard {
			kind += " " + load.Munition.String()
		}
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
		full[kind] += load.Munition.Rounds(b.Size)
		if g.BinWorks(d, i) {
			left[kind] += load.Rounds
		}
	}
	lines := make([]string, len(kinds))
	for i, kind := range kinds {
		lines[i] = fmt.Sprintf("%s: %d", kind, left[kind])
		if left[kind] < full[kind] {
			lines[i] += fmt.Sprintf(" of %d", full[kind])
		}
	}
	return lines
}

// GearLines lists the equipment that has rules, marking what is lost.
func (g Damage) GearLines(d *Design) []string {
	var lines []string
	if d.Engine != "" && (d.Engine != Fusion || d.Kind != Mech) {
		lines = append(lines, capital(string(d.Engine))+" engine")
	}
	if d.Clan && d.Kind == Mech {
		lines = append(lines, "Clan CASE, built in")
	}
	for i, gear := range d.Gear {
		line := string(gear.Name) + d.placed(gear.Location)
		if !g.GearWorks(d, i) {
			line += " (lost)"
		} else if gear.Equipment().Is(Utility) {
			line += " (no use in battle)"
		}
		lines = append(lines, line)
	}
	if s := d.Stealth; s != [3]int{} {
		lines = append(lines, fmt.Sprintf("Stealth: range modifiers are %+d/%+d/%+d", s[0], s[1]+2, s[2]+4))
	}
	if d.AntiMech > 0 {
		lines = append(lines, fmt.Sprintf("Anti-'Mech skill %d", d.AntiMech))
	}
	if d.TroopSpace > 0 {
		lines = append(lines, "Carries "+rules.Count(d.TroopSpace, "ton")+" of troops")
	}
	return counted(lines)
}

// UnmodelledLines lists what the design carries that the rules do not automate.
func (d *Design) UnmodelledLines() []string {
	lines := make([]string, len(d.Unmodelled))
	for i, extra := range d.Unmodelled {
		lines[i] = extra.Name + d.placed(extra.Location)
	}
	return counted(lines)
}

// Faults lists a vehicle's motive and critical damage.
func (v VehicleDamage) Faults() []string {
	var faults []string
	note := func(taken bool, format string, args ...any) {
		if taken {
			faults = append(faults, fmt.Sprintf(format, args...))
		}
	}
	note(v.Immobile, "Immobile")
	note(v.CruiseLost > 0, "%d cruising MP lost", v.CruiseLost)
	note(v.DrivingPenalty() > 0, "Motive damage: %+d to driving", v.DrivingPenalty())
	note(v.Engine, "Engine hit")
	note(v.Sensors > 0, "%s", rules.Count(v.Sensors, "sensor hit"))
	note(len(v.Stabilizers) > 0, "Stabilizer hit: %s", rules.AllOf(v.Stabilizers))
	note(v.TurretLocked, "Turret locked")
	note(v.Driver, "Driver hit")
	note(v.Commander, "Commander hit")
	return faults
}

func (d *Design) placed(l Location) string {
	if l == "" || l == Troops || l == Body {
		return ""
	}
	return ", " + d.Place(l)
}

// counted puts equal lines together, in the order of their first appearance.
func counted(lines []string) []string {
	counts := map[string]int{}
	var distinct []string
	for _, line := range lines {
		counts[line]++
		if counts[line] == 1 {
			distinct = append(distinct, line)
		}
	}
	for i, line := range distinct {
		if counts[line] > 1 {
			distinct[i] = fmt.Sprintf("%d × %s", counts[line], line)
		}
	}
	return distinct
}

// PlatoonRangeNote owns up to the reach of a platoon's small arms.
const PlatoonRangeNote = "A platoon's ranges are house figures."

// HouseWeaponNote owns up to a weapon whose figures no source at hand gives.
const HouseWeaponNote = "The weapon's figures are house rules."

// HouseNote says which of the design's figures come from neither its file nor a source, if any do.
func (d *Design) HouseNote() string {
	var items []string
	for _, m := range d.Weapons {
		if m.Weapon().House {
			items = append(items, string(m.Name))
		}
	}
	for _, g := range d.Gear {
		if g.Equipment().House {
			items = append(items, string(g.Name))
		}
	}
	if len(items) == 0 {
		return d.houseFrame()
	}
	slices.Sort(items)
	return strings.TrimSpace(d.houseFrame() + " House figures: " + rules.AllOf(slices.Compact(items)) + ".")
}

func (d *Design) houseFrame() string {
	switch {
	case d.Kind == Infantry && (d.Motive == Foot || d.Motive == Jumping):
		return PlatoonRangeNote
	case d.Kind == Infantry:
		return PlatoonRangeNote + " So is its MP."
	case d.Kind == BattleArmor && (d.Stealth == [3]int{0, 1, 2} || d.Stealth == [3]int{1, 2, 3}):
		return "The stealth modifiers are house figures."
	case d.Kind == Mech && d.Tons < 20:
		return "The structure of a 'Mech under 20 tons is a house figure."
	default:
		return ""
	}
}
