package megamek

import (
	"math"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/unit"
)

func readBLK(f *fields) (unit.Design, error) {
	kind := f.required("UnitType")
	if kind.text == "" {
		return unit.Design{}, f.fault
	}
	d := unit.Design{Clan: isClan(f.first("type")), Omni: f.first("omni").text == "1"}
	var read func(*unit.Design) error
	switch unit.Squeeze(kind.text) {
	case "tank", "vtol":
		read = f.vehicle
	case "battlearmor":
		read = f.battleArmor
	case "infantry":
		read = f.platoon
	default:
		return d, unplayed{OtherKind, rules.Refuse(
			"Line %d: a .blk file must be a combat vehicle, a VTOL, battle armor or infantry, not “%s”.", kind.number, rules.Excerpt(kind.text, 40))}
	}
	f.describe(&d, "Name", "year")
	if f.fault != nil {
		return unit.Design{}, f.fault
	}
	if err := read(&d); err != nil {
		return unit.Design{}, err
	}
	if f.fault != nil {
		return unit.Design{}, f.fault
	}
	d.Finish()
	return d, nil
}

// splitBLK files the lines between <tag> and </tag> under the tag. The format only looks like XML.
func splitBLK(lines []line) *fields {
	f := newFields()
	var opening line
	tag, start, items := "", 0, 0
	for i, l := range lines {
		closes := strings.HasPrefix(l.text, "</") && l.begins("</"+tag)
		opens := strings.HasPrefix(l.text, "<") && strings.Index(l.text, ">") == len(l.text)-1 && !strings.HasPrefix(l.text, "</")
		if tag == "" && !opens && !strings.HasPrefix(l.text, "</") {
			f.passOver(l)
		}
		// A few published files leave a block unclosed, so the next one ends it too.
		if tag != "" && (closes || opens) {
			if f.values[tag] == nil {
				f.values[tag] = lines[start:i:i]
			} else if i > start {
				f.repeats[tag] = opening
			}
			if strings.HasSuffix(tag, " equipment") {
				items += i - start
			}
			tag = ""
		}
		if opens {
			opening, tag, start = l, strings.ToLower(strings.Trim(l.text, "<>")), i+1
		}
	}
	if tag != "" {
		f.refuse("Line %d: %s is never closed. Is the file cut off?", opening.number, rules.Excerpt(opening.text, 40))
	}
	if items > maxItems {
		f.refuse("The unit carries over %d items.", maxItems)
	}
	return f
}

// motive reads the motion type, which must be one of those allowed.
func (f *fields) motive(allowed map[string]unit.Motive) (unit.Motive, error) {
	value := f.required("motion_type")
	if f.fault != nil {
		return "", f.fault
	}
	if motive, ok := allowed[unit.Squeeze(value.text)]; ok {
		return motive, nil
	}
	return "", unplayed{OtherMotive, rules.Refuse("Line %d: there are no rules here for moving as “%s”.",
		value.number, rules.Excerpt(value.text, 40))}
}

func (f *fields) vehicle(d *unit.Design) (err error) {
	d.Motive, err = f.motive(map[string]unit.Motive{
		"tracked": unit.Tracked, "wheeled": unit.Wheeled, "hover": unit.Hover, "vtol": unit.Flying,
	})
	if err != nil {
		return err
	}
	places := []unit.Location{unit.Front, unit.RightSide, unit.LeftSide, unit.Rear, unit.Turret}
	d.Kind = unit.Vehicle
	if d.Motive == unit.Flying {
		d.Kind, places = unit.VTOL, append(places[:4], unit.Rotor, unit.Turret)
	}
	d.Tons, d.Walk = f.number("tonnage", 1, 1000), f.number("cruiseMP", 0, maxSpeed)
	armor := f.all("armor")
	if len(armor) > len(places) || d.Tons > 100 {
		return unplayed{OtherSize, rules.Refuse("Superheavy vehicles and those with two turrets cannot be read.")}
	}
	if len(armor) < len(places)-1 {
		f.refuse("The file gives armor for %s, and needs it for at least %d. Is it cut off?",
			rules.Count(len(armor), "location"), len(places)-1)
	}
	for i, points := range armor {
		d.Sections = append(d.Sections, unit.Section{
			Location: places[i], Armor: f.parse(points, "armor", 0, maxArmor), Structure: unit.VehicleStructure(d.Tons),
		})
	}
	engines := []unit.Engine{unit.Fusion, unit.Combustion, unit.XL, unit.XXL, unit.LightFusion, unit.Compact, unit.FuelCell, unit.Fission}
	if kind := f.optional("engine_type", 0, 0, 99); kind < len(engines) {
		d.Engine = engines[kind]
	} else {
		d.Engine = unit.Combustion
		f.unused.Add("Played as a combustion engine", "engine type "+strconv.Itoa(kind))
	}
	if f.first("engine_type").text == "" {
		f.assume("a fusion engine")
	}
	f.loadVehicle(d)
	return nil
}

func (f *fields) loadVehicle(d *unit.Design) {
	for _, at := range []unit.Location{unit.Turret, unit.Front, unit.RightSide, unit.LeftSide, unit.Rear, unit.Rotor, unit.Body} {
		for i, l := range f.all(strings.TrimSuffix(string(at), " side") + " equipment") {
			if at != unit.Body && d.Section(at).Structure == 0 {
				f.refuse("Line %d: there is equipment in the %s, which has no armor value.", l.number, at)
			}
			if s := unit.Spell(l.text); filler(s) == "" {
				d.Install(s, at, i+1)
			}
		}
	}
	// Past standard armor, the ferro-fibrous kinds (1, 5, 6) only weigh less.
	if kind := f.first("armor_type").text; kind != "" && !strings.Contains("0 1 5 6", kind) {
		d.Unmodelled = append(d.Unmodelled, unit.Extra{Name: "Special armor"})
	}
	for _, l := range f.all("transporters") {
		_, space, _ := strings.Cut(l.text, ":")
		space, _, _ = strings.Cut(space, ":")
		if tons, err := strconv.ParseFloat(space, 64); l.begins("troopspace:") && err == nil && tons > 0 && tons <= 100 {
			d.TroopSpace += int(math.Floor(tons))
		} else {
			f.passOver(l)
		}
	}
}
