package combat

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
)

// Correctable names what a gamemaster can put right on a record sheet.
func Correctable() []string {
	return []string{"heat", "pilot-hits", "armor", "structure", "ammo", "status"}
}

// Correct sets one of those things and rolls nothing. It says what changed, in a sentence that begins with the name given.
func (f *Fighter) Correct(name, what, value string) (text string, err error) {
	switch what {
	case "heat", "pilot-hits":
		text, err = correctTally(f, what, value)
	case "armor", "structure":
		text, err = correctProtection(f, what, value)
	case "ammo":
		text, err = correctAmmo(f, value)
	default:
		text, err = correctStatus(f, value)
	}
	return name + " " + text, err
}

func correctTally(f *Fighter, what, value string) (string, error) {
	const mostHeat = 60
	tally, most := &f.Heat, mostHeat
	if what == "pilot-hits" {
		tally, most = &f.PilotHits, lethalHits
	}
	if !f.isMech() {
		return "", rules.Refuse("Only a 'Mech has %s.", what)
	}
	n, err := typed.UpTo(value, most)
	if err != nil {
		return "", err
	}
	*tally = n
	return fmt.Sprintf("has %s %d.", strings.ReplaceAll(what, "-", " "), n), nil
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

func correctProtection(f *Fighter, what, value string) (string, error) {
	name, left, total, err := nameAndNumber(value, "left torso 4")
	if err != nil {
		return "", err
	}
	rear := f.isMech() && what == "armor" && strings.Contains(name, "torso") && strings.Contains(name, "rear")
	if rear {
		name = strings.Replace(name, "rear", "", 1)
	}
	l, err := FindLocation(f.Design, name)
	if err != nil {
		return "", err
	}
	section := f.Design.Section(l)
	lost, full := &f.Damage.Armor, section.Armor
	switch {
	case rear:
		lost, full, what = &f.Damage.Rear, section.Rear, "rear armor"
	case what == "structure":
		lost, full = &f.Damage.Structure, section.Structure
	}
	if left > full {
		return "", rules.Refuse("The %s has at most %d %s.", f.Design.Place(l), full, what)
	}
	if total != 0 && total != full {
		return "", rules.Refuse("The %s has %d %s when whole, not %d. Check the location, or give only what is left.", f.Design.Place(l), full, what, total)
	}
	if *lost == nil {
		*lost = map[unit.Location]int{}
	}
	if (*lost)[l] = full - left; left == full {
		delete(*lost, l)
	}
	return fmt.Sprintf("has %d %s on its %s.", left, what, f.Design.Place(l)), nil
}

func correctAmmo(f *Fighter, value string) (string, error) {
	name, left, _, err := nameAndNumber(value, "AC/10 7")
	if err != nil {
		return "", err
	}
	mounts, err := f.mounts(name)
	if err != nil {
		return "", err
	}
	rounds := 0
	for _, bin := range f.Design.Feeds(mounts[0]) {
		f.Damage.SetAmmo(f.Design, bin, unit.Load{Munition: f.Damage.Ammo(f.Design, bin).Munition, Rounds: left - rounds})
		rounds += f.Damage.Ammo(f.Design, bin).Rounds
	}
	return fmt.Sprintf("has %s for its %s.", rules.Count(rounds, "round"), f.Design.Weapons[mounts[0]].Name), nil
}

func correctStatus(f *Fighter, value string) (string, error) {
	status, err := names.Among("status", []string{"prone", "standing", "shut down", "running", "unconscious", "awake", "unjammed"}).Find(value)
	switch {
	case err != nil:
		return "", err
	case status == "unjammed":
		f.Jammed, f.Fouled, f.TurretJammed = nil, nil, false
	case !f.isMech():
		return "", rules.Refuse("Only a 'Mech can be %s.", status)
	case status == "prone", status == "standing":
		f.Prone = status == "prone"
	case status == "shut down", status == "running":
		f.Shutdown = status == "shut down"
	default:
		f.Unconscious = status == "unconscious"
	}
	return fmt.Sprintf("is %s.", status), nil
}
