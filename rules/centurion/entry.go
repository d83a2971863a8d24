package centurion

import (
	"cmp"
	_ "embed" // the sample sheets
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// Entry is a sheet, or a change to one, as it is typed. What is left empty stays as it is.
type Entry struct {
	Name    string `yaml:"name"`
	Armor   string `yaml:"armor"`
	Shields string `yaml:"shields"`
	// Weapons replaces the whole list, or a squad's kit. Gear changes only what it names.
	Weapons string `yaml:"weapons"`
	Gear    string `yaml:"gear"`
}

const nothing = "none"

//go:embed samples.yaml
var sampleFile []byte

// Patterns looks up what a new sheet can start from: a house sample, or a bare kind of unit.
var Patterns = sync.OnceValue(func() *names.Index[Sheet] {
	type sample struct {
		Kind  Kind `yaml:"kind"`
		Entry `yaml:",inline"`
	}
	var all []Sheet
	for _, s := range rules.BuiltIn(datafile.Decode[[]sample](sampleFile)) {
		sheet := rules.BuiltIn(blank(s.Kind).With(s.Entry))
		sheet.House = true
		all = append(all, sheet)
	}
	for _, kind := range kinds() {
		all = append(all, blank(kind))
	}
	return names.NewIndex("type of unit", all, func(s Sheet) []string { return []string{s.Name} })
})

//go:embed formations.yaml
var formationFile []byte

// Formation is a ready-made force.
type Formation struct {
	Name  string
	Units []Sheet
}

// Formations looks them up.
var Formations = sync.OnceValue(func() *names.Index[Formation] {
	type listed struct {
		Name  string `yaml:"name"`
		Units []struct {
			Type  string `yaml:"type"`
			Entry `yaml:",inline"`
		} `yaml:"units"`
	}
	var all []Formation
	for _, l := range rules.BuiltIn(datafile.Decode[[]listed](formationFile)) {
		f := Formation{Name: l.Name}
		for _, u := range l.Units {
			f.Units = append(f.Units, rules.BuiltIn(rules.BuiltIn(Patterns().Find(u.Type)).With(u.Entry)))
		}
		all = append(all, f)
	}
	return names.NewIndex("formation", all, func(f Formation) []string { return []string{f.Name} })
})

func blank(kind Kind) Sheet {
	s := Sheet{Name: capitalised(string(kind)), Kind: kind, Gear: map[Gear]int{}}
	if kind.squad() {
		s.Gear = map[Gear]int{troopers: FullSquad, grenades: 1, sensors: 1}
	}
	return s
}

// With returns the sheet as an entry changes it.
func (s Sheet) With(e Entry) (Sheet, error) {
	s = s.clone()
	s.Name = cmp.Or(e.Name, s.Name)
	if !s.Kind.vehicle() && e.Armor+e.Shields != "" {
		return s, rules.Refuse("Only a vehicle or a helicopter has armor and shields. Leave them out.")
	}
	var armorErr, shieldErr error
	s.Armor, armorErr = s.Armor.with("armor:", e.Armor, thickestArmor)
	s.Shields, shieldErr = s.Shields.with("shields:", e.Shields, StrongestShield)
	if err := cmp.Or(armorErr, shieldErr, s.arm(e.Weapons)); err != nil {
		return s, err
	}
	for _, item := range typed.List(e.Gear) {
		if err := s.fit(item); err != nil {
			return s, err
		}
	}
	return s, s.complete()
}

// GearWords lists what gear: takes.
func GearWords() []Gear {
	words := []Gear{"size"}
	for _, f := range fittings() {
		words = append(words, f.gear)
	}
	return words
}

func (s *Sheet) fit(item string) error {
	if rest, ok := strings.CutPrefix(strings.ToUpper(item), "SIZE"); ok {
		s.Size = Size(strings.Trim(rest, " :="))
		if !among(s.Size, Sizes()...) || !s.Kind.vehicle() {
			return rules.Refuse("A vehicle's size is a letter from A, a heavy grav tank, to G. Other units take none.")
		}
		return nil
	}
	name, n, numbered := counted(item)
	f, err := names.NewIndex("gear", fittings(), func(f fitting) []string { return []string{string(f.gear)} }).Find(name)
	switch {
	case err != nil:
		return err
	case !f.fits(s.Kind):
		return rules.Refuse("A unit of the kind “%s” cannot have %s.", s.Kind, f.gear)
	case !numbered && f.most > 1:
		return rules.Refuse("Give %s a number: “%s 2”. 0 takes it away.", f.gear, f.gear)
	case f.gear == warhead && n > 0:
		err = Blast{Round: nuclear, Points: n}.Check()
	}
	s.Gear[f.gear] = either(numbered, n, 1)
	if s.Gear[f.gear] == 0 {
		delete(s.Gear, f.gear)
	}
	return cmp.Or(err, within(string(f.gear), n, 0, f.most))
}

func (s *Sheet) arm(text string) (err error) {
	switch {
	case text == "":
		return nil
	case names.Same(text, nothing):
		s.Kit, s.Mounts = "", nil
		return nil
	case s.Kind.battery():
		return rules.Refuse("A battery has no weapons to enter: its rounds are chosen with each request.")
	case s.Kind.squad():
		spellings := func(k Kit) []string { return []string{string(k), strings.TrimSuffix(string(k), "s")} }
		s.Kit, err = names.NewIndex("squad kit", Kits(), spellings).Find(text)
		return err
	}
	s.Mounts = nil
	for _, item := range typed.List(text) {
		if err := s.mount(item); err != nil {
			return err
		}
		if len(s.Mounts) > mostMounts {
			return rules.Refuse("A unit carries at most %d weapons.", mostMounts)
		}
	}
	return nil
}

// countedPlural matches "4 TVLGs". Without the plural, a number may be part of the name, as in "150 mm".
var countedPlural = regexp.MustCompile(`^(\d{1,3}) (\pL{3,})s$`)

// mount reads "TVLG x4 hull-1", "4 TVLGs" or "2x laser 5/6".
// The count is of missiles, rockets or bombs, or else of guns.
func (s *Sheet) mount(item string) error {
	pattern := regexp.MustCompile(`(?i)^(?:(\d{1,3}) ?[x×*] ?)?(.+?)(?: ?[x×*] ?(\d{1,3})| ?\((\d{1,3})\))?(?: (turret|hull[ -]?[12]))?$`)
	found := pattern.FindStringSubmatch(countedPlural.ReplaceAllString(item, "${1}x $2"))
	if found == nil {
		return rules.Refuse("Write each weapon as its name, then any count and place: TVLG x4 hull-1.")
	}
	w, err := Weapons().Find(found[2])
	if err != nil {
		return err
	}
	count := typed.Digits(cmp.Or(found[1], found[3], found[4], fmt.Sprint(max(1, w.Load))))
	m := Mount{Weapon: w.Name}
	if s.Kind.vehicle() {
		m.Place, err = pick("place", []System{turretWeapons, hullOne, hullTwo}, cmp.Or(found[5], string(turretWeapons)))
	}
	switch {
	case among(w.Class, smallArms, mortars):
		return rules.Refuse("The %s is a squad's weapon.", w.Name)
	case w.Class == bomb && !among(s.Kind, aircraft, helicopter), w.Name == airToAir && s.Kind != aircraft:
		return rules.Refuse("The %s is air ordnance, which this unit cannot carry.", w.Name)
	case s.Kind == aircraft && among(w.Class, homing, vulcan):
		return rules.Refuse("The %s is not among an aircraft's ordnance.", w.Name)
	case w.Class == rocket && w.salvo(count).Size != count:
		return rules.Refuse("There is no pod of %d %s. %s lists the sizes.", count, w.Name, rules.CenturionShowWeapon)
	case w.expended():
		m.Left = count
		count = 1
		err = cmp.Or(err, within(string(w.Name), m.Left, 1, cmp.Or(w.Load, largestLoad)))
	}
	s.Mounts = append(s.Mounts, slices.Repeat([]Mount{m}, count)...)
	return cmp.Or(err, within(string(w.Name), count, 1, mostMounts))
}

func (m Mount) String() string {
	return string(m.Weapon) + only(m.Weapon.weapon().expended(), fmt.Sprintf(" x%d", m.Left)) +
		only(among(m.Place, hullOne, hullTwo), " "+string(m.Place)) + only(m.Out, " (knocked out)")
}

// Entry writes the sheet as it would be typed.
func (s Sheet) Entry() Entry {
	e := Entry{Name: s.Name, Weapons: string(s.Kit)}
	if s.Kind.vehicle() {
		e.Armor = s.Armor.String()
		e.Shields = only(s.Shields != ByFacing{}, s.Shields.String())
	}
	for _, m := range s.Mounts {
		e.Weapons = phrase(e.Weapons, m.String())
	}
	e.Gear = only(s.Size != "", "size "+string(s.Size))
	for _, f := range fittings() {
		e.Gear = phrase(e.Gear, only(s.has(f.gear), string(f.gear)+only(f.most > 1, fmt.Sprint(" ", s.Gear[f.gear]))))
	}
	return e
}

// Lines gives the sheet under the names of the options that enter it.
func (s Sheet) Lines() []string {
	e := s.Entry()
	var lines []string
	add := func(label, text string) {
		if text != "" {
			lines = append(lines, label+": "+text)
		}
	}
	add("armor", e.Armor)
	add("shields", e.Shields)
	add("weapons", e.Weapons)
	add("gear", e.Gear)
	add("until it is refitted", s.wearText())
	return lines
}
