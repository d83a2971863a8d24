package megamek

import (
	"slices"
	"strings"

	"adjutant/rules/unit"
)

// slotFiller turns a 'Mech's slot lines into its weapons, bins and gear. An
// item repeats its name once a slot, so a run of lines is divided by its size.
type slotFiller struct {
	design      *unit.Design
	open        []openItem
	sinks, jets int
}

// openItem is an item whose slots have not all been seen.
type openItem struct {
	stem string
	at   unit.Location
	slot unit.Slot
	left int
}

// anySize is the size of an item that takes as many slots as its unit needs.
const anySize = 99

func (f *slotFiller) fill(at unit.Location, lines []line) []unit.Slot {
	slots := make([]unit.Slot, 0, len(lines))
	for _, l := range lines {
		// MegaMek closes the gaps outside the head, and force lists count slots as it does.
		if slot := f.slot(spell(l.text), at); slot.Kind != unit.SlotEmpty || at == unit.Head {
			slots = append(slots, slot)
		}
	}
	return slots[:len(lines)]
}

func (f *slotFiller) slot(s spelling, at unit.Location) unit.Slot {
	if kind, ok := systemSlot(s.stem); ok {
		return unit.Slot{Kind: kind}
	}
	if name := filler(s); name != "" {
		return unit.Slot{Kind: unit.SlotInert, Name: name}
	}
	for i := range f.open {
		if item := &f.open[i]; item.stem == s.stem && item.left > 0 && f.continues(item, at) {
			item.left--
			return item.slot
		}
	}
	slot, size := f.begin(s, at)
	if size > 1 {
		f.open = append(f.open, openItem{stem: s.stem, at: at, slot: slot, left: size - 1})
	}
	return slot
}

// continues reports whether an item can go on in a location. A split weapon fires from the inner of its two.
func (f *slotFiller) continues(item *openItem, at unit.Location) bool {
	if item.at == at {
		return true
	}
	if inward, _ := item.at.Inward(); item.slot.Kind == unit.SlotWeapon && inward == at {
		item.at, f.design.Weapons[item.slot.Index].Location = at, at
		return true
	}
	return item.stem == "tsm" || item.stem == "masc" || item.stem == "targetingcomputer"
}

func (f *slotFiller) begin(s spelling, at unit.Location) (slot unit.Slot, size int) {
	d := f.design
	if size := sinkSlots(s, d.Clan); size > 0 {
		f.sinks++
		return unit.Slot{Kind: unit.SlotHeatSink, Index: f.sinks - 1}, size
	}
	if strings.HasSuffix(s.stem, "jumpjet") {
		f.jets++
		size = 1
		if s.stem == "improvedjumpjet" {
			size = 2
		}
		return unit.Slot{Kind: unit.SlotJumpJet, Index: f.jets - 1}, size
	}
	return mount(d, s, at, 0)
}

// mount adds any item to a design, and returns its slot and how many it fills.
// Listed is its place in the location, on a unit that has no slots.
func mount(d *unit.Design, s spelling, at unit.Location, listed int) (slot unit.Slot, size int) {
	if w, oneShot := s.weapon(d.Clan); w != nil && w.Slots > 0 { // a 'Mech's Magshot is not the battle armor's
		return d.AddWeapon(unit.Mount{Name: w.Name, Location: at, Rear: s.rear, OneShot: oneShot, Listed: listed}), w.Slots
	}
	if bin, ok := s.bin(d.Clan); ok {
		bin.Location, bin.Listed = at, listed
		return d.AddBin(bin), 1
	}
	if name := s.equipment(d.Clan); name != "" {
		size = name.Equipment().Slots
		if size == 0 {
			size = anySize
		}
		return d.AddGear(name, at), size
	}
	d.Unmodelled = append(d.Unmodelled, s.extra(at))
	size = anySize
	if s.isAmmo() {
		size = 1
	}
	if s.stem == "caseii" {
		return unit.Slot{Kind: unit.SlotInert, Name: s.readable()}, size
	}
	return unit.Slot{Kind: unit.SlotExtra, Index: len(d.Unmodelled) - 1}, size
}

func systemSlot(stem string) (unit.SlotKind, bool) {
	switch stem {
	case "empty", "":
		return unit.SlotEmpty, true
	case "fusionengine":
		return unit.SlotEngine, true
	}
	for _, kind := range systemKinds() {
		if stem == strings.ReplaceAll(string(kind), " ", "") {
			return kind, true
		}
	}
	return "", false
}

func systemKinds() []unit.SlotKind {
	return []unit.SlotKind{
		unit.SlotEngine, unit.SlotGyro, unit.SlotCockpit, unit.SlotSensors, unit.SlotLifeSupport,
		unit.SlotShoulder, unit.SlotUpperArm, unit.SlotLowerArm, unit.SlotHand,
		unit.SlotHip, unit.SlotUpperLeg, unit.SlotLowerLeg, unit.SlotFoot,
	}
}

// filler names the structure or armor that takes up a slot, or gives "".
func filler(s spelling) string {
	switch {
	case strings.HasPrefix(s.stem, "endo"):
		return "Endo Steel"
	case strings.Contains(s.stem, "ferrofibrous"):
		return "Ferro-Fibrous"
	case slices.Contains([]string{"stealth", "reactive", "reflective", "ferrolamellor"}, strings.TrimSuffix(s.stem, "armor")):
		return s.readable()
	}
	return ""
}

// sinkSlots is the size of a heat sink, or 0 for anything else.
func sinkSlots(s spelling, clanDesign bool) int {
	switch {
	case s.stem == "heatsink", s.stem == "singleheatsink":
		return 1
	case s.stem == "laserheatsink":
		return 2
	case !strings.HasPrefix(s.stem, "doubleheatsink"):
		return 0
	case s.clan || clanDesign && !s.innerSphere:
		return 2
	default:
		return 3
	}
}

// matchLoads joins up what the file lists apart: Artemis IV with its launchers, and ammunition with its weapon.
func matchLoads(d *unit.Design) {
	for _, gear := range d.Gear {
		if gear.Equipment().Kind != unit.Artemis {
			continue
		}
		if i := slices.IndexFunc(d.Weapons, func(m unit.Mount) bool {
			return m.Location == gear.Location && !m.Artemis && m.Weapon().CanLoad(unit.ArtemisCapable) == nil
		}); i >= 0 {
			d.Weapons[i].Artemis = true
		}
	}
	for i := range d.Bins {
		b := &d.Bins[i]
		if mounted := func(m unit.Mount) bool { return m.Name == b.Weapon }; !slices.ContainsFunc(d.Weapons, mounted) {
			// Some files load a Clan weapon from the Inner Sphere's bin, or the reverse.
			for _, m := range d.Weapons {
				if sameStem(m.Name, b.Weapon) {
					b.Weapon = m.Name
				}
			}
		}
	}
	for _, m := range d.Weapons {
		guided := func(b unit.Bin) bool { return b.Weapon == m.Name && b.Munition == unit.ArtemisCapable }
		if !m.Artemis || slices.ContainsFunc(d.Bins, guided) {
			continue
		}
		// Older files do not mark Artemis ammunition.
		for i, b := range d.Bins {
			if b.Weapon == m.Name && b.Munition == unit.Standard {
				d.Bins[i].Munition = unit.ArtemisCapable
			}
		}
	}
}

func sameStem(a, b unit.WeaponName) bool {
	return strings.TrimPrefix(string(a), "Clan ") == strings.TrimPrefix(string(b), "Clan ")
}
