package megamek

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules/unit"
)

// Damage applies the entry's damage and ammunition to a design. It also names each mark that did not fit.
func (e Entry) Damage(d *unit.Design) (unit.Damage, []string) {
	m := marker{design: d}
	for _, l := range e.marks.Locations {
		switch at, found := l.on(d); {
		case !found:
			m.misfit("damage to a location that the design lacks (%s)", cmp.Or(l.label(), "number "+l.Index))
		case at == fieldGuns:
			m.fieldGuns(l)
		default:
			m.location(at, l)
		}
	}
	m.vehicle(e.marks)
	return m.damage, m.misfits
}

type marker struct {
	design  *unit.Design
	damage  unit.Damage
	misfits []string
	filled  []int // bins already matched by what they hold
}

func (m *marker) misfit(format string, args ...any) {
	m.misfits = append(m.misfits, fmt.Sprintf(format, args...))
}

// passOver names the parts of an element that nothing reads.
func (m *marker) passOver(u unread, at unit.Location) {
	for _, name := range u.names() {
		m.misfit("“%s” in the %s", name, m.design.Place(at))
	}
}

func (m *marker) location(at unit.Location, x locationXML) {
	d, g := m.design, &m.damage
	for _, a := range x.Armor {
		m.armor(at, a)
	}
	if isTrue(x.Destroyed) || x.BlownOff != nil {
		m.destroy(at)
	}
	if x.Stabilizer != nil && isTrue(x.Stabilizer.Hit) && !slices.Contains(g.Vehicle.Stabilizers, at) {
		if d.Kind.IsVehicle() {
			g.Vehicle.Stabilizers = append(g.Vehicle.Stabilizers, at)
		} else {
			m.misfit("a stabilizer hit")
		}
	}
	m.slots(at, x)
}

// destroy ruins a location. A vehicle's body and a squad as a whole have no points to lose, and stand for the unit.
func (m *marker) destroy(at unit.Location) {
	d := m.design
	switch {
	case at == unit.Body:
		m.damage.Vehicle.Wrecked = true
	case d.Section(at).Structure > 0:
		m.damage.Destroy(d, at)
	default:
		m.misfit("the loss of the %s", at)
	}
}

// fieldGuns reads a platoon's second location. Its points are no troopers: MegaMek writes 0 there for every platoon.
func (m *marker) fieldGuns(x locationXML) {
	for i, mount := range m.design.Weapons {
		if isTrue(x.Destroyed) && mount.Listed > 0 {
			m.damage.LoseWeapon(i)
		}
	}
	m.slots(unit.Troops, x)
}

func (m *marker) armor(at unit.Location, x armorXML) {
	d, g := m.design, &m.damage
	m.passOver(x.unread, at)
	if x.Points == notApplicable {
		return
	}
	left, section := figure(x.Points), d.Section(at)
	full, what := 0, "armor"
	switch strings.ToLower(x.Type) {
	case "", "front":
		full = section.Armor
		g.LoseArmor(d, at, false, g.ArmorLeft(d, at, false)-left)
	case "internal":
		full, what = section.Structure, "structure"
		g.LoseStructure(d, at, g.StructureLeft(d, at)-left)
	case "rear":
		full, what = section.Rear, "rear armor"
		if at.IsTorso() {
			g.LoseArmor(d, at, true, g.ArmorLeft(d, at, true)-left)
		}
	default:
		m.misfit("“%s” armor in the %s", x.Type, d.Place(at))
		return
	}
	if left > full || section.Structure == 0 && x.Points == destroyed {
		m.misfit("%d %s left in the %s, where the design has %d", left, what, d.Place(at), full)
	}
}

func (m *marker) slots(at unit.Location, x locationXML) {
	m.passOver(x.unread, at)
	for _, s := range slices.Concat(x.Slots, x.Fitted) {
		lost := m.damage.Lost(m.design, at)
		if s.Shots != "" && s.Shots != notApplicable {
			m.ammo(at, s)
		}
		if isTrue(s.Hit) || (isTrue(s.Destroyed) || isTrue(s.Missing)) && !lost {
			m.critical(at, s)
		}
		if s.Munition != "" {
			m.oneShotLoad(at, s)
		}
		m.passOver(s.unread, at)
	}
}

// oneShotLoad names a special round in a one-shot launcher, which here always holds the design's own.
func (m *marker) oneShotLoad(at unit.Location, x slotXML) {
	s := unit.Spell(x.Munition)
	round, known := s.Bin(m.design.Clan)
	if known && round.Munition != unit.Standard || !known && m.binAt(at, figure(x.Index)) >= 0 && !m.design.Kind.IsTroops() {
		m.misfit("%s in a one-shot launcher", s.Readable())
	}
}

// slotHit marks a 'Mech's slot. If the file's release orders the location differently, the hit follows the item that it names.
func (m *marker) slotHit(at unit.Location, x slotXML) {
	d, s := m.design, unit.Spell(x.Type)
	slots, numbered := d.Section(at).Slots, figure(x.Index)-1
	if numbered >= 0 && numbered < len(slots) && slots[numbered].Hittable() {
		if fits, known := m.holds(slots[numbered], s); fits || !known || slots[numbered].Kind == unit.SlotExtra {
			m.damage.HitSlot(at, numbered)
			return
		}
	}
	for n, slot := range slots {
		if fits, _ := m.holds(slot, s); fits && s.Stem != "system" && !slices.Contains(m.damage.Slots[at], n) {
			m.damage.HitSlot(at, n)
			return
		}
	}
	if isTrue(x.Hit) || filler(s) == "" && s.Stem != "empty" {
		m.misfit("a critical hit on slot %s of the %s (%s)", x.Index, d.Place(at), s.Readable())
	}
}

// holds reports whether a slot holds the item, and whether the item is one that can be told.
func (m *marker) holds(slot unit.Slot, item unit.Spelling) (fits, known bool) {
	d := m.design
	if w, _ := item.Weapon(d.Clan); w != nil {
		return slot.Kind == unit.SlotWeapon && d.Weapons[slot.Index].Name.SharesAmmo(w.Name), true
	}
	if bin, ok := item.Bin(d.Clan); ok {
		return slot.Kind == unit.SlotAmmo && d.Bins[slot.Index].Weapon.SharesAmmo(bin.Weapon), true
	}
	switch {
	case item.Stem == "system":
		console := slot.Kind == unit.SlotGear && d.Gear[slot.Index].Equipment().Is(unit.Console)
		return console || slices.Contains(systemKinds(), slot.Kind), true
	case sinkSlots(item, d.Clan) > 0:
		return slot.Kind == unit.SlotHeatSink, true
	case strings.HasSuffix(item.Stem, "jumpjet"):
		return slot.Kind == unit.SlotJumpJet, true
	}
	return false, false
}

func (m *marker) critical(at unit.Location, x slotXML) {
	d, n := m.design, figure(x.Index)
	if d.Kind == unit.Mech {
		m.slotHit(at, x)
		return
	}
	s := unit.Spell(x.Type)
	if s.IsAmmo() {
		if bin := m.binAt(at, n); bin >= 0 {
			m.damage.SetAmmo(d, bin, unit.Load{Munition: m.damage.Ammo(d, bin).Munition})
		} else {
			m.misfit("the loss of the %s", s.Readable())
		}
		return
	}
	lost := -1
	if w, _ := s.Weapon(d.Clan); w != nil {
		for i, mount := range d.Weapons {
			working := mount.Location == at && mount.Name.SharesAmmo(w.Name) && !slices.Contains(m.damage.Weapons, i)
			if working && (lost < 0 || n > 0 && mount.Listed == n) {
				lost = i
			}
		}
	}
	if lost >= 0 {
		m.damage.LoseWeapon(lost)
	} else if !m.damage.Lost(d, at) {
		m.misfit("the loss of the %s", s.Readable())
	}
}

// binAt finds the bin in a slot, counted from 1, or gives -1. A one-shot launcher's is in the launcher's.
func (m *marker) binAt(at unit.Location, n int) int {
	for i := range m.design.Bins {
		if where, slot := binSlot(m.design, i); where == at && slot == n && n > 0 {
			return i
		}
	}
	return -1
}

// binSlot is where a force list has a bin: its slot from 1, or 0 if it has none.
func binSlot(d *unit.Design, bin int) (unit.Location, int) {
	b := d.Bins[bin]
	item, listed := unit.Slot{Kind: unit.SlotAmmo, Index: bin}, b.Listed
	if b.OneShot {
		item, listed = unit.Slot{Kind: unit.SlotWeapon, Index: b.Mount}, d.Weapons[b.Mount].Listed
	}
	if d.Kind == unit.Mech {
		return b.Location, slices.Index(d.Section(b.Location).Slots, item) + 1
	}
	return b.Location, listed
}

func (m *marker) ammo(at unit.Location, x slotXML) {
	d, s := m.design, unit.Spell(x.Type)
	if d.Kind == unit.BattleArmor {
		s.Clan = false // suits' launchers are the same on both sides
	}
	held, known := s.Bin(d.Clan)
	if w, oneShot := s.Weapon(d.Clan); w != nil && oneShot {
		held, known = unit.Bin{Weapon: w.Name, OneShot: true}, true
	}
	fits := func(bin int) bool {
		return d.Bins[bin].Weapon.SharesAmmo(held.Weapon) && d.Bins[bin].OneShot == held.OneShot
	}
	bin := m.binAt(at, figure(x.Index))
	if known && (bin < 0 || !fits(bin)) {
		// The file numbers no slot, or comes from a release that orders them differently.
		bin = -1
		for i, b := range slices.Backward(d.Bins) {
			if b.Location == at && fits(i) && !slices.Contains(m.filled, i) {
				bin = i
			}
		}
		m.filled = append(m.filled, bin)
	}
	switch {
	case bin < 0 && !known:
		m.misfit("the count of %s, which is not automated", s.Readable())
	case bin < 0:
		m.misfit("%s in the %s, where the design has no bin for it", s.Readable(), d.Place(at))
	default:
		if !known {
			m.misfit("%s, loaded as standard rounds", s.Readable())
		}
		if held.OneShot {
			held.Munition = d.Bins[bin].Munition
		}
		m.damage.SetAmmo(d, bin, unit.Load{Munition: held.Munition, Rounds: figure(x.Shots)})
		if kept := m.damage.Ammo(d, bin).Rounds; kept < figure(x.Shots) {
			m.misfit("%s rounds of %s, in a bin that holds %d", x.Shots, s.Readable(), kept)
		}
	}
}

func (m *marker) vehicle(x marks) {
	if !m.design.Kind.IsVehicle() {
		if x.Motive != nil || x.TurretLock != nil || x.Criticals != nil {
			m.misfit("a vehicle's motive or critical damage")
		}
		return
	}
	v := &m.damage.Vehicle
	if x.Motive != nil {
		m.passOver(x.Motive.unread, unit.Body)
		lost, penalty := figure(x.Motive.Damage), min(figure(x.Motive.Penalty), 6)
		v.Immobile = lost > 0 && lost >= m.design.Walk
		if !v.Immobile {
			v.CruiseLost = lost
		}
		// Only the sum of 1, 2 and 3 is recorded.
		v.Heavy = penalty >= 3
		if v.Heavy {
			penalty -= 3
		}
		v.Moderate, v.Minor = penalty >= 2, penalty%2 == 1
	}
	v.TurretLocked = x.TurretLock != nil
	if c := x.Criticals; c != nil {
		hit := func(attribute string) bool { return strings.EqualFold(attribute, "hit") }
		v.Sensors, v.Engine, v.Driver, v.Commander = min(figure(c.Sensors), 4), hit(c.Engine), hit(c.Driver), hit(c.Commander)
		v.Wrecked = v.Wrecked || isTrue(c.Wrecked)
		m.passOver(c.unread, unit.Body)
	}
}
