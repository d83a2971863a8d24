package megamek

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// mechBlock is how an .mtf file names a location. Older files give a quad a biped's names.
type mechBlock struct {
	location                  unit.Location
	armor, rear               string
	quadHeading, quadArmorKey string
}

// mechBlocks go from the outside in, since a split weapon continues inward.
func mechBlocks() []mechBlock {
	return []mechBlock{
		{unit.LeftArm, "LA", "", "front left leg", "FLL"}, {unit.RightArm, "RA", "", "front right leg", "FRL"},
		{unit.LeftTorso, "LT", "RTL", "", ""}, {unit.RightTorso, "RT", "RTR", "", ""}, {unit.CenterTorso, "CT", "RTC", "", ""},
		{unit.Head, "HD", "", "", ""},
		{unit.LeftLeg, "LL", "", "rear left leg", "RLL"}, {unit.RightLeg, "RL", "", "rear right leg", "RRL"},
	}
}

func readMTF(f *fields) (unit.Design, error) {
	config := f.required("Config")
	d := unit.Design{Kind: unit.Mech, Motive: unit.Biped, Omni: config.mentions("omni"), Clan: isClan(f.first("techbase"))}
	switch {
	case config.begins("quad") && !config.begins("quadvee"):
		d.Motive = unit.Quad
	case !config.begins("biped") && f.fault == nil:
		return d, unplayed{OtherKind, rules.Refuse("Line %d: only biped and quad 'Mechs can be read, not “%s”.",
			config.number, rules.Excerpt(config.text, 40))}
	}
	f.describe(&d, "chassis", "Era")
	d.Tons = f.number("Mass", 10, 200)
	if d.Tons > 100 {
		return d, unplayed{OtherSize, rules.Refuse("Line %d: 'Mechs over 100 tons cannot be read.", f.first("mass").number)}
	}
	if d.Tons%5 != 0 {
		f.refuse("Line %d: a 'Mech's mass goes in steps of 5 tons.", f.first("mass").number)
	}
	d.Engine = engineIn(f.required("Engine"))
	sinks := f.first("heat sinks")
	d.HeatSinks, d.DoubleSinks = f.number("Heat Sinks", 0, 99), sinks.mentions("double") || sinks.mentions("laser")
	d.Walk, d.Jump = f.number("Walk MP", 0, maxSpeed), f.optional("Jump MP", 0, 0, maxSpeed)

	slots := slotFiller{design: &d}
	for _, block := range mechBlocks() {
		d.Sections = append(d.Sections, f.section(block, &slots))
	}
	if f.fault != nil {
		return unit.Design{}, f.fault
	}
	slices.SortFunc(d.Sections, func(a, b unit.Section) int {
		return slices.Index(unit.MechLocations(), a.Location) - slices.Index(unit.MechLocations(), b.Location)
	})
	if d.Jump > slots.jets { // underwater drives and wings are counted in the file's figure
		f.unused.Add("Jump MP cut to the number of jump jets", fmt.Sprintf("%d in place of %d", slots.jets, d.Jump))
		d.Jump = slots.jets
	}
	f.noteConstruction(&d)
	d.Finish()
	return d, nil
}

// weaponList is the key under which the lines that follow "Weapons:" are filed.
const weaponList = "weapon list"

// isStory is true of the keys whose text may run on over several lines.
func isStory(key string) bool {
	return slices.Contains([]string{"overview", "capabilities", "deployment", "history", "notes"}, key)
}

// splitMTF files each value under its key, and each slot under its location's heading.
func splitMTF(lines []line) *fields {
	f := newFields()
	headings := map[string]bool{}
	for _, b := range mechBlocks() {
		headings[string(b.location)], headings[cmp.Or(b.quadHeading, string(b.location))] = true, true
	}
	block, last := "", "" // the location being listed, and the latest key
	var bare []string     // the keys of the lines that follow "Version:" in older files
	for _, l := range lines {
		key, value, keyed := strings.Cut(l.text, ":")
		key = strings.ToLower(strings.TrimSpace(key))
		switch {
		case block != "" && (!keyed || l.mentions(":size:")):
			f.values[block] = append(f.values[block], l)
		case !keyed && len(bare) > 0:
			f.values[bare[0]], bare = []line{l}, bare[1:]
		case key == "generator" && keyed:
			// Solaris Skunk Werks puts it between the version and the name.
		case last == "weapons" && (!keyed || strings.Contains(key, ",")):
			f.values[weaponList] = append(f.values[weaponList], l)
		case headings[key] && f.values[key] == nil:
			block, last, f.values[key] = key, key, []line{}
		case keyed:
			block, last, bare = "", key, nil
			if key == "version" && f.values["chassis"] == nil { // a second design in the file does not rename the first
				bare = []string{"chassis", "model"}
			}
			if f.values[key] == nil {
				f.values[key] = []line{{l.number, strings.TrimSpace(value)}}
			} else if !slices.ContainsFunc(f.values[key], func(first line) bool { return first.is(strings.TrimSpace(value)) }) {
				f.repeats[key] = l
			}
		case !isStory(last):
			f.passOver(l)
		}
	}
	return f
}

func (f *fields) section(b mechBlock, filler *slotFiller) unit.Section {
	d := filler.design
	s := unit.Section{Location: b.location}
	s.Structure, _ = unit.MechStructure(d.Tons, d.Motive, b.location)
	if f.first(b.quadArmorKey+" armor").text != "" {
		b.armor = b.quadArmorKey
	}
	s.Armor = f.armor(b.armor)
	if b.rear != "" {
		s.Rear = f.armor(b.rear)
	}
	lines, count := f.all(string(b.location)), b.location.SlotCount(d.Motive)
	if b.quadHeading != "" && lines == nil {
		lines = f.all(b.quadHeading)
	}
	switch {
	case len(lines) == 0:
		f.refuse("The file lists no slots for the %s. Is it cut off?", d.Place(b.location))
	case len(lines) < count:
		f.refuse("Line %d: the %s ends after %d of its %d slots. Is the file cut off?",
			lines[len(lines)-1].number, d.Place(b.location), len(lines), count)
	default:
		s.Slots = filler.fill(b.location, lines[:count])
		for _, l := range lines[count:] {
			if unit.Squeeze(l.text) != "empty" {
				f.passOver(l)
			}
		}
	}
	return s
}

// armor reads a location's points, which patchwork armor gives after its type.
func (f *fields) armor(location string) int {
	value := f.required(location + " Armor")
	value.text = value.text[strings.LastIndex(value.text, ":")+1:]
	return f.parse(value, location+" Armor", 0, maxArmor)
}

func engineIn(l line) unit.Engine {
	for _, e := range []struct {
		word   string
		engine unit.Engine
	}{
		{"xxl", unit.XXL}, {"xl", unit.XL}, {"light", unit.LightFusion}, {"compact", unit.Compact},
		{"ice", unit.Combustion}, {"fuelcell", unit.FuelCell}, {"fission", unit.Fission},
	} {
		if strings.Contains(unit.Squeeze(l.text), e.word) {
			return e.engine
		}
	}
	return unit.Fusion
}

// noteConstruction names the kinds of armor, structure, cockpit and gyro whose special rules are not played.
func (f *fields) noteConstruction(d *unit.Design) {
	// MASC and triple-strength myomer are read from their slots.
	myomer := f.first("myomer")
	inSlots := slices.ContainsFunc(d.Gear, func(g unit.Gear) bool { return g.Name == "MASC" || g.Name == "Triple-Strength Myomer" })
	if myomer.text != "" && !myomer.mentions("standard") && !inSlots {
		f.passOver(myomer)
	}
	if sinks := f.first("heat sinks"); sinks.mentions("laser") || sinks.mentions("compact") {
		f.unused.Add("Played as ordinary heat sinks", sinks.text)
	}
	for _, part := range []string{"armor", "structure", "cockpit", "gyro"} {
		value := f.first(part)
		if value.text == "" || value.mentions("standard") || value.mentions("endo") || value.mentions("fibrous") {
			continue
		}
		kind, _, _ := strings.Cut(unit.Spell(value.text).Readable(), "(")
		kind = strings.TrimSpace(kind)
		if !value.mentions(part) {
			kind += " " + part
		}
		d.Unmodelled = append(d.Unmodelled, unit.Extra{Name: kind})
	}
}

// noteUnslotted names the weapons in a 'Mech's list that are in none of its slots, from which alone it is armed.
func (f *fields) noteUnslotted(d *unit.Design) {
	f.all("weapons") // only the list's length
	for _, l := range f.all(weaponList) {
		name, _, _ := strings.Cut(strings.TrimLeft(l.text, "0123456789 "), ",")
		w, _ := unit.Spell(name).Weapon(d.Clan)
		if w != nil && w.Slots > 0 && !slices.ContainsFunc(d.Weapons, func(m unit.Mount) bool { return m.Name.SharesAmmo(w.Name) }) {
			f.unused.Add("Listed, but in no slot, and so left out", string(w.Name))
		}
	}
}
