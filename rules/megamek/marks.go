package megamek

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules/unit"
)

// marks are the damage and ammunition that a force list records for one unit.
type marks struct {
	Locations  []locationXML  `xml:"location"`
	Motive     *motiveXML     `xml:"motive"`
	TurretLock *turretLockXML `xml:"turretlock"`
	Criticals  *criticalsXML  `xml:"tcriticals"`
}

type locationXML struct {
	Index      string         `xml:"index,attr"`
	Destroyed  string         `xml:"isDestroyed,attr,omitempty"`
	Armor      []armorXML     `xml:"armor"`
	Slots      []slotXML      `xml:"slot"`
	BlownOff   *struct{}      `xml:"blownOff"`
	Stabilizer *stabilizerXML `xml:"stabilizer"`
}

type armorXML struct {
	Points string `xml:"points,attr"` // remaining
	Type   string `xml:"type,attr,omitempty"`
}

type slotXML struct {
	Index     string `xml:"index,attr"` // from 1
	Type      string `xml:"type,attr"`
	Shots     string `xml:"shots,attr,omitempty"`
	Hit       string `xml:"isHit,attr,omitempty"`
	Destroyed string `xml:"isDestroyed,attr,omitempty"`
}

type stabilizerXML struct {
	Hit string `xml:"isHit,attr"`
}

type motiveXML struct {
	Damage  string `xml:"damage,attr"`
	Penalty string `xml:"penalty,attr"`
}

type turretLockXML struct {
	Direction string `xml:"direction,attr"`
}

type criticalsXML struct {
	Sensors   string `xml:"sensors,attr,omitempty"`
	Engine    string `xml:"engine,attr,omitempty"`
	Driver    string `xml:"driver,attr,omitempty"`
	Commander string `xml:"commander,attr,omitempty"`
	// Wrecked is this program's own; MegaMek passes over it.
	Wrecked string `xml:"wrecked,attr,omitempty"`
}

const (
	notApplicable = "N/A"
	destroyed     = "Destroyed"
)

// marks refuses figures that are not numbers, so that applying them later cannot fail.
func (f *fields) marks(m marks, number int) {
	check := func(text, what string, words ...string) {
		if !slices.Contains(words, text) {
			f.parse(line{number, text}, what, 0, 9999)
		}
	}
	for _, l := range m.Locations {
		check(l.Index, "a location's index")
		for _, a := range l.Armor {
			check(a.Points, "armor points", notApplicable, destroyed)
		}
		for _, s := range l.Slots {
			check(s.Index, "a slot's index", notApplicable)
			check(s.Shots, "shots", notApplicable, "")
		}
	}
	if m.Motive != nil {
		check(m.Motive.Damage, "motive damage", "")
		check(m.Motive.Penalty, "the motive penalty", "")
	}
	if m.Criticals != nil {
		check(m.Criticals.Sensors, "sensor hits", "")
	}
}

// figure reads a number that has been checked. A word is 0.
func figure(text string) int {
	var check fields
	return check.parse(line{text: text}, "", 0, 9999)
}

// listOrder gives a design's locations by their index in a force list.
func listOrder(d *unit.Design) []unit.Location {
	switch d.Kind {
	case unit.Mech:
		return unit.MechLocations()
	case unit.Vehicle:
		return []unit.Location{unit.Body, unit.Front, unit.RightSide, unit.LeftSide, unit.Rear, unit.Turret}
	case unit.VTOL:
		return []unit.Location{unit.Body, unit.Front, unit.RightSide, unit.LeftSide, unit.Rear, unit.Rotor, unit.Turret}
	case unit.Infantry:
		return []unit.Location{unit.Troops, unit.Troops} // the troopers, then their field guns
	}
	order := []unit.Location{unit.Troops}
	for _, s := range d.Sections {
		order = append(order, s.Location)
	}
	return order
}

// Damage applies the entry's damage and ammunition to a design. It also says what did not fit.
func (e Entry) Damage(d *unit.Design) (unit.Damage, []string) {
	m := marker{design: d}
	order := listOrder(d)
	for _, l := range e.marks.Locations {
		if i := figure(l.Index); i < len(order) {
			m.location(order[i], l)
		} else {
			m.misfit("damage to a location that the design lacks")
		}
	}
	if d.Kind.IsVehicle() {
		m.vehicle(e.marks)
	}
	return m.damage, m.misfits
}

type marker struct {
	design  *unit.Design
	damage  unit.Damage
	misfits []string
	filled  []int // bins already matched by what they hold
}

func (m *marker) misfit(format string, args ...any) {
	const most = 20
	if text := fmt.Sprintf(format, args...); len(m.misfits) < most && !slices.Contains(m.misfits, text) {
		m.misfits = append(m.misfits, text)
	}
}

func (m *marker) location(at unit.Location, x locationXML) {
	d, g := m.design, &m.damage
	for _, a := range x.Armor {
		rear := a.Type == "Rear"
		switch {
		case a.Points == notApplicable, rear && !at.IsTorso():
		case a.Type == "Internal":
			g.LoseStructure(d, at, g.StructureLeft(d, at)-figure(a.Points))
		default:
			g.LoseArmor(d, at, rear, g.ArmorLeft(d, at, rear)-figure(a.Points))
		}
	}
	if isTrue(x.Destroyed) || x.BlownOff != nil {
		g.Destroy(d, at)
	}
	if x.Stabilizer != nil && isTrue(x.Stabilizer.Hit) && !slices.Contains(g.Vehicle.Stabilizers, at) {
		g.Vehicle.Stabilizers = append(g.Vehicle.Stabilizers, at)
	}
	for _, s := range x.Slots {
		if s.Shots != "" && s.Shots != notApplicable {
			m.ammo(at, s)
		}
		if isTrue(s.Hit) || isTrue(s.Destroyed) && !g.Lost(d, at) {
			m.critical(at, s)
		}
	}
}

func (m *marker) critical(at unit.Location, x slotXML) {
	d, n := m.design, figure(x.Index)
	if slots := d.Section(at).Slots; d.Kind == unit.Mech {
		if n < 1 || n > len(slots) || !slots[n-1].Hittable() {
			if isTrue(x.Hit) {
				m.misfit("a critical hit on an empty slot of the %s", d.Place(at))
			}
			return
		}
		m.damage.HitSlot(at, n-1)
		return
	}
	s := spell(x.Type)
	if s.isAmmo() {
		if bin := m.binAt(at, n); bin >= 0 {
			m.damage.SetAmmo(d, bin, unit.Load{Munition: m.damage.Ammo(d, bin).Munition})
		}
		return
	}
	lost := -1
	if w, _ := s.weapon(d.Clan); w != nil {
		for i, mount := range d.Weapons {
			if mount.Location == at && sameStem(mount.Name, w.Name) && !slices.Contains(m.damage.Weapons, i) && (lost < 0 || n > 0 && mount.Listed == n) {
				lost = i
			}
		}
	}
	if lost >= 0 {
		m.damage.LoseWeapon(lost)
	} else if !m.damage.Lost(d, at) {
		m.misfit("the loss of the %s", s.readable())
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
	d, s := m.design, spell(x.Type)
	held, known := s.bin(d.Clan)
	if d.Kind == unit.BattleArmor {
		s.clan = false // suits' launchers are the same on both sides
	}
	if w, oneShot := s.weapon(d.Clan); w != nil && oneShot {
		held, known = unit.Bin{Weapon: w.Name, OneShot: true}, true
	}
	fits := func(bin int) bool {
		return sameStem(d.Bins[bin].Weapon, held.Weapon) && d.Bins[bin].OneShot == held.OneShot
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
	case bin < 0 && (known || !slices.ContainsFunc(d.Unmodelled, func(e unit.Extra) bool { return e.Name == s.readable() })):
		m.misfit("%s in the %s, where the design has no bin for it", s.readable(), d.Place(at))
	case bin >= 0:
		if !known {
			m.misfit("%s, loaded as standard rounds", s.readable())
		}
		if held.OneShot {
			held.Munition = d.Bins[bin].Munition
		}
		m.damage.SetAmmo(d, bin, unit.Load{Munition: held.Munition, Rounds: figure(x.Shots)})
	}
}

func (m *marker) vehicle(x marks) {
	v := &m.damage.Vehicle
	if x.Motive != nil {
		lost, penalty := figure(x.Motive.Damage), min(figure(x.Motive.Penalty), 6)
		if v.Immobile = lost > 0 && lost >= m.design.Walk; !v.Immobile {
			v.CruiseLost = lost
		}
		// Only the sum of 1, 2 and 3 is recorded.
		if v.Heavy = penalty >= 3; v.Heavy {
			penalty -= 3
		}
		v.Moderate, v.Minor = penalty >= 2, penalty%2 == 1
	}
	v.TurretLocked = x.TurretLock != nil
	if c := x.Criticals; c != nil {
		hit := func(attribute string) bool { return strings.EqualFold(attribute, "hit") }
		v.Sensors, v.Engine, v.Driver, v.Commander = min(figure(c.Sensors), 4), hit(c.Engine), hit(c.Driver), hit(c.Commander)
		v.Wrecked = isTrue(c.Wrecked)
	}
}
