package combat

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Correctable names what a gamemaster can put right on a record sheet.
func Correctable() []string {
	return []string{"heat", "pilot-hits", "armor", "structure", "ammo", "status"}
}

// Corrected is an entry of a record sheet that a gamemaster has set.
type Corrected struct {
	Unit   string          `json:"unit"`
	Name   string          `json:"name"`
	What   entry           `json:"what"`
	Value  int             `json:"value,omitzero"`
	At     Place           `json:"at,omitzero"`
	Weapon unit.WeaponName `json:"weapon,omitzero"`
	// Destroyed is set by the rule set, if the change puts the unit out of the battle.
	Destroyed bool `json:"destroyed,omitzero"`
}

// entry is a figure on a record sheet, or a status.
type entry string

const (
	heatEntry      entry = "heat"
	pilotHitsEntry entry = "pilot-hits"
	armorEntry     entry = "armor"
	rearArmorEntry entry = "rear armor"
	structureEntry entry = "structure"
	ammoEntry      entry = "ammo"

	prone       entry = "prone"
	standing    entry = "standing"
	stopped     entry = "shut down"
	running     entry = "running"
	unconscious entry = "unconscious"
	awake       entry = "awake"
	unjammed    entry = "unjammed"
)

// Kind implements rules.Fact.
func (Corrected) Kind() rules.FactKind { return "combat.corrected" }

// Words implements rules.Fact.
func (f Corrected) Words(rules.Names) words.Text {
	change := "is " + string(f.What)
	switch f.What {
	case heatEntry:
		change = fmt.Sprintf("has heat %d", f.Value)
	case pilotHitsEntry:
		change = fmt.Sprintf("has pilot hits %d", f.Value)
	case armorEntry, rearArmorEntry, structureEntry:
		change = fmt.Sprintf("has %d %s on its %s", f.Value, f.What, f.At)
	case ammoEntry:
		change = fmt.Sprintf("has %s for its %s", rules.Count(f.Value, "round"), f.Weapon)
	}
	return words.Plain("%s %s %s.%s", f.Unit, f.Name, change, either(f.Destroyed, " It is destroyed.", ""))
}

// Correct sets one of those things and rolls nothing. The name is what the fact calls the unit after its tag.
func (f *Fighter) Correct(name, what, value string) (fact Corrected, err error) {
	switch what {
	case "heat", "pilot-hits":
		fact, err = correctTally(f, what, value)
	case "armor", "structure":
		fact, err = correctProtection(f, what, value)
	case "ammo":
		fact, err = correctAmmo(f, value)
	default:
		fact, err = correctStatus(f, value)
	}
	fact.Unit, fact.Name = f.Tag, name
	return fact, err
}

func correctTally(f *Fighter, what, value string) (Corrected, error) {
	const mostHeat = 60
	tally, most := &f.Heat, mostHeat
	if what == "pilot-hits" {
		tally, most = &f.PilotHits, lethalHits
	}
	if !f.isMech() {
		return Corrected{}, rules.Refuse("Only a 'Mech has %s.", what)
	}
	n, err := typed.UpTo(value, most)
	if err != nil {
		return Corrected{}, err
	}
	*tally = n
	return Corrected{What: entry(what), Value: n}, nil
}

// nameAndNumber reads "left arm 4" or "left arm 4/12". The total is 0 if none is given.
func nameAndNumber(value, example string) (name string, left, total int, err error) {
	name, figure, _ := typed.CutFigure(strings.ToLower(value))
	left, total, err = typed.OutOf(figure)
	if err != nil || left < 0 {
		return "", 0, 0, rules.Refuse("Give a name and what is left, such as “%s”.", example)
	}
	return name, left, total, nil
}

// FindLocation reads one of a design's locations, by name or initials.
func FindLocation(d *unit.Design, typed string) (unit.Location, error) {
	section, err := names.NewIndex("location", d.Sections, func(s unit.Section) []string {
		var initials []byte
		for word := range strings.FieldsSeq(string(s.Location)) {
			initials = append(initials, word[0])
		}
		return []string{d.Place(s.Location), string(s.Location), string(initials)}
	}).Find(typed)
	return section.Location, err
}

func correctProtection(f *Fighter, what, value string) (Corrected, error) {
	name, left, total, err := nameAndNumber(value, "left torso 4")
	if err != nil {
		return Corrected{}, err
	}
	rear := f.isMech() && what == "armor" && strings.Contains(name, "torso") && strings.Contains(name, "rear")
	if rear {
		name = strings.Replace(name, "rear", "", 1)
	}
	l, err := FindLocation(f.Design, name)
	if err != nil {
		return Corrected{}, err
	}
	section := f.Design.Section(l)
	lost, full, set := &f.Damage.Armor, section.Armor, armorEntry
	switch {
	case rear:
		lost, full, set = &f.Damage.Rear, section.Rear, rearArmorEntry
	case what == "structure":
		lost, full, set = &f.Damage.Structure, section.Structure, structureEntry
	}
	if left > full {
		return Corrected{}, rules.Refuse("The %s has at most %d %s.", f.Design.Place(l), full, set)
	}
	if total != 0 && total != full {
		return Corrected{}, rules.Refuse("The %s has %d %s when whole, not %d. Check the location, or give only what is left.",
			f.Design.Place(l), full, set, total)
	}
	if *lost == nil {
		*lost = map[unit.Location]int{}
	}
	(*lost)[l] = full - left
	if left == full {
		delete(*lost, l)
	}
	return Corrected{What: set, Value: left, At: f.place(l)}, nil
}

func correctAmmo(f *Fighter, value string) (Corrected, error) {
	name, left, _, err := nameAndNumber(value, "AC/10 7")
	if err != nil {
		return Corrected{}, err
	}
	mounts, err := f.carried().mounts(name)
	if err != nil {
		return Corrected{}, err
	}
	rounds := 0
	for _, bin := range f.Design.Feeds(mounts[0]) {
		f.Damage.SetAmmo(f.Design, bin, unit.Load{Munition: f.Damage.Ammo(f.Design, bin).Munition, Rounds: left - rounds})
		rounds += f.Damage.Ammo(f.Design, bin).Rounds
	}
	return Corrected{What: ammoEntry, Value: rounds, Weapon: f.Design.Weapons[mounts[0]].Name}, nil
}

func correctStatus(f *Fighter, value string) (Corrected, error) {
	status, err := names.Among("status", []entry{prone, standing, stopped, running, unconscious, awake, unjammed}).Find(value)
	switch {
	case err != nil:
		return Corrected{}, err
	case status == unjammed:
		f.Jammed, f.Fouled = nil, nil
		f.TurretJammed = false
	case !f.isMech():
		return Corrected{}, rules.Refuse("Only a 'Mech can be %s.", status)
	case status == prone, status == standing:
		f.Prone = status == prone
	case status == stopped, status == running:
		f.Shutdown = status == stopped
	default:
		f.Unconscious = status == unconscious
	}
	return Corrected{What: status}, nil
}
