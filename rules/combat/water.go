package combat

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// submerged reports whether a 'Mech's location is under water. Depth 1 covers only the legs of one that stands.
func (f *Fighter) submerged(l unit.Location) bool {
	return f.isMech() && f.Depth > 0 && (f.Depth > 1 || f.Prone || f.Design.IsLeg(l))
}

// fallDamage is for a fall of some levels, counted to the bottom of any water. Water halves it. From above the surface,
// the drop to the surface and the drop to the bottom are a fall each.
func (f *Fighter) fallDamage(levels int) int {
	each := divideUp(f.Design.Tons, 10)
	switch {
	case f.Depth == 0:
		return each * (levels + 1)
	case levels <= f.Depth:
		return each * (levels + 1) / 2
	}
	return each*(levels-f.Depth+1)/2 + each*(f.Depth+1)/2
}

// Leaky lists the locations that would flood as soon as they went under water, for want of armor.
func (f *Fighter) Leaky() (open []unit.Location) {
	if !f.isMech() {
		return nil
	}
	for _, s := range f.Design.Sections {
		if f.stripped(s.Location) && f.floodable(s.Location) {
			open = append(open, s.Location)
		}
	}
	return open
}

// stripped reports whether a location has no armor, on either face of a torso.
func (f *Fighter) stripped(l unit.Location) bool {
	return f.Damage.ArmorLeft(f.Design, l, false) == 0 || f.Damage.ArmorLeft(f.Design, l, true) == 0
}

// floodedWith lists a location and, with a side torso, its arm.
func floodedWith(l unit.Location) []unit.Location {
	switch l {
	case unit.LeftTorso:
		return []unit.Location{l, unit.LeftArm}
	case unit.RightTorso:
		return []unit.Location{l, unit.RightArm}
	}
	return []unit.Location{l}
}

// floodable reports whether water in a location would stop anything that still works.
func (f *Fighter) floodable(l unit.Location) bool {
	for _, part := range floodedWith(l) {
		if !f.lost(part) && len(f.frame().openSlots(part)) > 0 {
			return true
		}
	}
	return false
}

// Wade floods the locations that a 'Mech has taken under water with no armor.
func (r *Referee) Wade(f *Fighter) { uncredited(r.note(f)).soak() }

func (d mechDamage) soak() {
	if d.f.Depth == 0 {
		return
	}
	for _, l := range d.f.Leaky() {
		d.leak(l)
	}
}

// leak follows damage to a location. Under water it floods on 10 or more, or at once if it has no armor.
func (d mechDamage) leak(l unit.Location) {
	const floodsOn = 10
	f := d.f
	if !f.submerged(l) || f.Destroyed() || f.lost(l) || !f.floodable(l) {
		return
	}
	if !f.stripped(l) {
		roll := d.d6(2, "hull breach")
		d.log(BreachRolled{Unit: f.Tag, At: f.place(l), Number: floodsOn, Roll: roll})
		if roll < floodsOn {
			return
		}
	}
	d.major(Flooded{Unit: f.Tag, At: f.place(l)})
	for _, part := range floodedWith(l) {
		d.flood(part)
	}
	d.settle()
}

// flood counts every slot of a location as hit. Nothing explodes.
func (d mechDamage) flood(l unit.Location) {
	f := d.f
	open := f.frame().openSlots(l)
	if f.lost(l) || len(open) == 0 {
		return
	}
	for _, slot := range open {
		f.Damage.HitSlot(l, slot)
	}
	if f.Design.IsLeg(l) {
		f.upset(legFlooded, 0)
	}
}

// Sink ends a vehicle or troops that have gone into water.
func (r *Referee) Sink(f *Fighter) {
	d := damage{ruling: r.note(f)}
	if f.Design.Kind.IsVehicle() {
		vehicleDamage{d}.wreck(unit.Sunk)
		return
	}
	for _, s := range f.Design.Sections {
		f.Damage.Destroy(f.Design, s.Location)
	}
	d.remove(unit.Sunk)
}

// underWaterRanges gives the brackets of a weapon that fires under water: a laser or a PPC. One that the table
// lacks goes by the standard weapon of its size.
func underWaterRanges(w *unit.Weapon) (ranges unit.Ranges, fires bool) {
	if w.Family != unit.Laser && w.Family != unit.PPC {
		return ranges, false
	}
	reach, ok := map[unit.WeaponName][3]int{
		"ER Small Laser": {1, 2, 3}, "ER Medium Laser": {3, 5, 8}, "ER Large Laser": {3, 9, 12},
		"Medium Pulse Laser": {2, 3, 4}, "Large Pulse Laser": {2, 5, 7},
		"Clan ER Small Laser": {1, 2, 4}, "Clan ER Medium Laser": {3, 7, 10}, "Clan ER Large Laser": {5, 10, 16},
		"Clan Small Pulse Laser": {1, 2, 4}, "Clan Medium Pulse Laser": {3, 5, 8}, "Clan Large Pulse Laser": {4, 10, 14},
		"ER PPC": {4, 10, 16}, "Clan ER PPC": {4, 10, 16},
	}[w.Name]
	switch {
	case ok:
	case w.Family == unit.PPC:
		reach = [3]int{4, 7, 10}
	case strings.Contains(string(w.Name), "Large"):
		reach = [3]int{3, 6, 9}
	case strings.Contains(string(w.Name), "Medium"):
		reach = [3]int{2, 4, 6}
	default:
		reach = [3]int{1, 2, 2}
	}
	return unit.Ranges{Min: w.Min, Short: reach[0], Medium: reach[1], Long: reach[2]}, true
}

func firesUnderWater(w *unit.Weapon) bool {
	_, fires := underWaterRanges(w)
	return fires
}

// checkWater keeps fire on its own side of the surface, and gives a weapon under it the ranges that it has there.
func (a *Attack) checkWater() error {
	f, sunk := a.Attacker, a.Target.submerged(unit.Head)
	switch wet := f.submerged(f.Design.Weapons[a.Shot.Mount].Location); {
	case !wet && sunk:
		return Bar{Rule: barFault, Unit: f.Tag, Weapon: a.Weapon.Name, Fault: gunAboveWater}
	case !wet:
		return nil
	case !a.Situation.Waterway:
		return Bar{Rule: barFault, Unit: f.Tag, Weapon: a.Weapon.Name, Fault: gunSubmerged}
	}
	w := *a.Weapon
	w.Ranges, _ = underWaterRanges(&w)
	a.Weapon = &w
	a.Situation.Cover = false
	if !sunk { // all that shows of a wading 'Mech is its legs
		a.table, a.Shot.Aim = KickTable, ""
	}
	return nil
}

// dampen halves a physical attack that is made under water.
func (s *Strike) dampen() {
	limb := either(s.Blow.Limb == "", unit.CenterTorso, s.Blow.Limb)
	if s.Attacker.submerged(limb) || s.Target.submerged(unit.Head) {
		s.Harm.Points /= 2
	}
}

// BreachRolled is the roll for whether a location that is damaged under water floods.
type BreachRolled struct {
	Unit   string `json:"unit"`
	At     Place  `json:"at"`
	Number int    `json:"number"`
	Roll   int    `json:"roll"`
}

// Kind implements rules.Fact.
func (BreachRolled) Kind() rules.FactKind { return "combat.breach-rolled" }

// Words implements rules.Fact.
func (f BreachRolled) Words(rules.Names) words.Text {
	return words.Plain("%s hull breach roll, %s: floods on %d, rolled %d.", f.Unit, f.At, f.Number, f.Roll)
}

// Flooded is a location that water has got into.
type Flooded struct {
	Unit string `json:"unit"`
	At   Place  `json:"at"`
}

// Kind implements rules.Fact.
func (Flooded) Kind() rules.FactKind { return "combat.flooded" }

// Words implements rules.Fact.
func (f Flooded) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f Flooded) Clause() string { return fmt.Sprintf("has its %s breached and flooded", f.At) }
