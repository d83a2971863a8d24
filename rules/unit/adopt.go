package unit

import (
	"cmp"
	"encoding/json"
	"slices"
)

// UnmarshalJSON reads a stored design, and gives it the rules for whatever the catalogue has gained since it was stored.
// Weapons, bins and gear are only ever added after those that it had, so its units' damage means what it did.
func (d *Design) UnmarshalJSON(stored []byte) error {
	type fields Design
	*d = Design{}
	if err := json.Unmarshal(stored, (*fields)(d)); err != nil {
		return err
	}
	unknown := func(m Mount) bool { return m.Weapon() == nil }
	if len(d.Unmodelled) > 0 && !slices.ContainsFunc(d.Weapons, unknown) && d.adoptExtras() {
		d.matchLoads()
	}
	d.mountMasterTAGs()
	return nil
}

// adoptExtras puts the catalogue's items in the place of those listed as not automated, and reports whether it found any.
func (d *Design) adoptExtras() bool {
	extras := d.Unmodelled
	slots := d.extraSlots()
	handless := !d.Carries(Manipulator) && !d.Carries(Glove)
	adopted := make([]bool, len(extras))
	// Weapons go first, since ammunition is adopted only for a weapon that is there.
	for _, ammo := range []bool{false, true} {
		for i, extra := range extras {
			switch s := Spell(extra.Name); {
			case s.IsAmmo() != ammo:
			case d.Kind == BattleArmor:
				adopted[i] = d.adoptOnSuit(s, extra, adopted)
			default:
				adopted[i] = d.adopt(s, extra, slots[i])
			}
		}
	}
	d.Unmodelled = nil
	for i, extra := range extras {
		if !adopted[i] {
			fill(slots[i], Slot{Kind: SlotExtra, Index: len(d.Unmodelled)})
			d.Unmodelled = append(d.Unmodelled, extra)
		}
	}
	if handless && d.Kind == BattleArmor {
		d.guessAntiMech()
	}
	return slices.Contains(adopted, true)
}

// extraSlots finds the slots of each item that is not automated, by its index.
func (d *Design) extraSlots() map[int][]*Slot {
	slots := map[int][]*Slot{}
	for _, section := range d.Sections {
		for n, slot := range section.Slots {
			if slot.Kind == SlotExtra {
				slots[slot.Index] = append(slots[slot.Index], &section.Slots[n])
			}
		}
	}
	return slots
}

func fill(slots []*Slot, with Slot) {
	for _, slot := range slots {
		*slot = with
	}
}

func (d *Design) adopt(s Spelling, extra Extra, slots []*Slot) bool {
	at := extra.Location
	// A stored name has lost its IS or CL. One that reads as a common weapon was a rarer version of it.
	if w, oneShot := s.Weapon(d.Clan); w != nil && w.Advanced {
		d.adoptWeapons(Mount{Name: w.Name, Location: at, OneShot: oneShot}, slots)
		return true
	}
	if bin, ok := s.Bin(d.Clan); ok && slices.ContainsFunc(d.Weapons, func(m Mount) bool { return m.Name.SharesAmmo(bin.Weapon) }) {
		bin.Location = at
		fill(slots, d.AddBin(bin))
		return true
	}
	e := s.equipment(d)
	if e != nil {
		d.adoptGear(e, at, slots)
	}
	return e != nil
}

// adoptWeapons divides a run of slots among as many weapons as fill it. One that began in the location outside goes on in it.
func (d *Design) adoptWeapons(m Mount, slots []*Slot) {
	size := m.Weapon().Slots
	if len(slots) == 0 {
		d.AddWeapon(m)
	}
	for run := range slices.Chunk(slots, size) {
		split := slices.IndexFunc(d.Weapons, func(other Mount) bool {
			inward, _ := other.Location.Inward()
			outward, _ := m.Location.Inward()
			return other.Name == m.Name && (inward == m.Location || outward == other.Location)
		})
		if len(run) < size && split >= 0 && d.slotsOf(Slot{Kind: SlotWeapon, Index: split}) < size {
			fill(run, Slot{Kind: SlotWeapon, Index: split})
		} else {
			fill(run, d.AddWeapon(m))
		}
	}
}

func (d *Design) slotsOf(item Slot) (count int) {
	for _, section := range d.Sections {
		for _, slot := range section.Slots {
			if slot == item {
				count++
			}
		}
	}
	return count
}

func (d *Design) adoptGear(e *Equipment, at Location, slots []*Slot) {
	if e.Is(Console) && d.Kind == Mech {
		at, slots = Head, d.secondSeat()
	}
	if i := slices.IndexFunc(d.Gear, func(g Gear) bool { return g.Name == e.Name }); i >= 0 && e.Spread {
		fill(slots, Slot{Kind: SlotGear, Index: i})
		return
	}
	if len(slots) == 0 {
		d.AddGear(e.Name, at)
	}
	for run := range slices.Chunk(slots, cmp.Or(e.Slots, anySize)) {
		d.AddGear(e.Name, at)
		fill(run, Slot{Kind: SlotGear, Index: len(d.Gear) - 1})
	}
}

// secondSeat finds the slot of a command console, which files give as a second cockpit.
func (d *Design) secondSeat() []*Slot {
	head := d.Section(Head).Slots
	first := slices.Index(head, Slot{Kind: SlotCockpit})
	for n := first + 1; n < len(head); n++ {
		if head[n].Kind == SlotCockpit {
			return []*Slot{&head[n]}
		}
	}
	return nil
}

// adoptOnSuit gives the squad an item. One that the file lists trooper by trooper is adopted once, with the first trooper's.
func (d *Design) adoptOnSuit(s Spelling, extra Extra, adopted []bool) bool {
	on := func(trooper int) int {
		return slices.Index(d.Unmodelled, Extra{Name: extra.Name, Location: Trooper(trooper), Weapon: extra.Weapon})
	}
	// Of the squad's own items, only a support weapon was listed without being marked as a weapon.
	lone := !extra.Weapon
	switch extra.Location {
	case Troops, "":
	case Trooper(1):
		lone = on(2) < 0
	default:
		return on(1) >= 0 && adopted[on(1)]
	}
	had := len(d.Weapons)
	known := d.fitOnSuit(s, 0)
	if len(d.Weapons) > had {
		m := &d.Weapons[had]
		m.Lone = lone && m.Name != AntiPersonnel && m.Weapon().Family != TAG && !m.OneShot
	}
	return known
}

// guessAntiMech tells a stored suit's weight class by its armor and speed, and takes a glove for one of a pair.
func (d *Design) guessAntiMech() {
	const mostOnLight, mostOnMedium = 6, 10
	armor := d.Section(Trooper(1)).Armor
	light := armor <= mostOnLight
	medium := armor <= mostOnMedium && (d.Jump > 0 || d.Walk > 2)
	if (light || medium) && d.Carries(Manipulator) || light && d.Carries(Glove) {
		d.AntiMech = AntiMechTrained
	}
}
