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

func (f *slotFiller) fill(at unit.Location, lines []line) []unit.Slot {
	slots := make([]unit.Slot, 0, len(lines))
	for _, l := range lines {
		// MegaMek closes the gaps outside the head, and force lists count slots as it does.
		if slot := f.slot(unit.Spell(l.text), at); slot.Kind != unit.SlotEmpty || at == unit.Head {
			slots = append(slots, slot)
		}
	}
	return slots[:len(lines)]
}

func (f *slotFiller) slot(s unit.Spelling, at unit.Location) unit.Slot {
	if kind, ok := systemSlot(s.Stem); ok {
		return unit.Slot{Kind: kind}
	}
	if name := filler(s); name != "" {
		return unit.Slot{Kind: unit.SlotInert, Name: name}
	}
	for i := range f.open {
		if item := &f.open[i]; item.stem == s.Stem && item.left > 0 && f.continues(item, at) {
			item.left--
			return item.slot
		}
	}
	slot, size := f.begin(s, at)
	if size > 1 {
		f.open = append(f.open, openItem{stem: s.Stem, at: at, slot: slot, left: size - 1})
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
	return f.design.Spreads(item.slot)
}

func (f *slotFiller) begin(s unit.Spelling, at unit.Location) (slot unit.Slot, size int) {
	d := f.design
	if size := sinkSlots(s, d.Clan); size > 0 {
		f.sinks++
		return unit.Slot{Kind: unit.SlotHeatSink, Index: f.sinks - 1}, size
	}
	if strings.HasSuffix(s.Stem, "jumpjet") {
		f.jets++
		size = 1
		if s.Stem == "improvedjumpjet" {
			size = 2
		}
		return unit.Slot{Kind: unit.SlotJumpJet, Index: f.jets - 1}, size
	}
	return d.Install(s, at, 0)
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
func filler(s unit.Spelling) string {
	switch {
	case strings.HasPrefix(s.Stem, "endo"):
		return "Endo Steel"
	case strings.Contains(s.Stem, "ferrofibrous"):
		return "Ferro-Fibrous"
	case slices.Contains([]string{"stealth", "reactive", "reflective", "ferrolamellor"}, strings.TrimSuffix(s.Stem, "armor")):
		return s.Readable()
	}
	return ""
}

// sinkSlots is the size of a heat sink, or 0 for anything else.
func sinkSlots(s unit.Spelling, clanDesign bool) int {
	switch {
	case s.Stem == "heatsink", s.Stem == "singleheatsink":
		return 1
	case s.Stem == "laserheatsink":
		return 2
	case !strings.HasPrefix(s.Stem, "doubleheatsink"):
		return 0
	case s.Clan || clanDesign && !s.InnerSphere:
		return 2
	default:
		return 3
	}
}
