package force

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

// Library looks up a design by its whole name, in any spelling.
type Library func(name string) (design unit.Design, found bool, err error)

// Depot turns names into units. With no design at hand, it still knows the
// weight of whatever is on a table, and issues the nearest stand-in.
type Depot struct {
	Tables  Tables
	library Library
	rows    func() []Row
	// listed holds the units whose weight a table gives, under their words in any order.
	listed     func() map[string]Row
	references func() map[string]Table
	designs    map[string]*unit.Design
}

// NewDepot draws on the tables and the library.
func NewDepot(tables Tables, library Library) *Depot {
	d := &Depot{Tables: tables, library: library, designs: map[string]*unit.Design{}}
	d.rows = sync.OnceValue(tables.Units)
	d.references = sync.OnceValue(tables.references)
	d.listed = sync.OnceValue(func() map[string]Row {
		listed := map[string]Row{}
		for _, row := range slices.Backward(d.rows()) {
			if row.Tons > 0 {
				listed[wordsOf(row.Name)] = row
			}
		}
		return listed
	})
	return d
}

var trimmings = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i) (\(standard\)|'[^']*'$)`) })

// wordsOf is the same for "AS7-D Atlas" and "Atlas AS7-D", and passes over a nickname.
func wordsOf(name string) string {
	words := strings.Fields(names.Fold(trimmings().ReplaceAllString(name, "")))
	slices.Sort(words)
	return strings.Join(words, " ")
}

// design is nil if the library has none of that name.
func (d *Depot) design(name string) (*unit.Design, error) {
	if design, asked := d.designs[name]; asked {
		return design, nil
	}
	design, found, err := d.library(name)
	if err != nil {
		return nil, err
	}
	d.designs[name] = nil
	if found {
		d.designs[name] = &design
	}
	return d.designs[name], nil
}

// Wanted is a unit known by name. Kind and Tons, if given, choose its stand-in.
type Wanted struct {
	Name string
	Kind unit.Kind
	Tons int
	// class is the weight to assume when nothing else tells.
	class  unit.Class
	motive unit.Motive
}

// issue makes a unit with no tag or pilot. It reports whether the weight is a guess.
func (d *Depot) issue(w Wanted) (u Unit, guessed bool, err error) {
	design, err := d.design(w.Name)
	if err != nil {
		return u, false, err
	}
	if design != nil {
		u = Unit{Name: design.Name(), Tons: design.Tons, Design: *design}
	}
	row, listed := d.listed()[wordsOf(w.Name)]
	if listed {
		u.Name = row.Name
	}
	if design != nil {
		return u, false, nil
	}
	if !listed && w.Tons == 0 {
		row, guessed = d.sameChassis(w), true
	}
	if row.Tons > 0 || w.Kind == "" {
		w.Kind, w.motive = row.kind(), row.Motive
	}
	typical := map[unit.Class]int{unit.Light: 30, unit.Medium: 50, unit.Heavy: 70, unit.Assault: 90}
	u.Name = cmp.Or(u.Name, w.Name)
	u.Tons = cmp.Or(w.Tons, row.Tons, typical[cmp.Or(w.class, unit.Medium)])
	u.Design = unit.Nearest(u.Name+" "+string(w.motive), w.Kind, u.Tons)
	u.StandIn = true
	if w.Kind.IsTroops() {
		u.Tons, guessed = u.Design.Tons, false
	}
	return u, guessed, nil
}

// sameChassis finds another model of the unit on the tables, preferring the fullest match of names.
func (d *Depot) sameChassis(w Wanted) (best Row) {
	words, most := strings.Fields(wordsOf(w.Name)), 0
	for _, row := range d.rows() {
		if row.Tons == 0 || w.Kind != "" && w.Kind != row.kind() && (!w.Kind.IsVehicle() || row.Motive == "") {
			continue
		}
		chassis := chassisWords(row.Name)
		if len(chassis) > most && !slices.ContainsFunc(chassis, func(word string) bool { return !slices.Contains(words, word) }) {
			best, most = row, len(chassis)
		}
	}
	return best
}

// chassisWords leaves out of a name its model, its configuration and what is in brackets.
func chassisWords(name string) []string {
	name, _, _ = strings.Cut(name, "(")
	words := slices.DeleteFunc(strings.Fields(name), func(word string) bool {
		return len(word) == 1 || word == "Prime" || strings.ContainsAny(word, "-0123456789")
	})
	return strings.Fields(names.Fold(strings.Join(words, " ")))
}

// Choose issues the unit that someone typed. Unless they gave its weight, a
// name with no design must mean one of the units on the tables.
func (d *Depot) Choose(w Wanted) (Unit, error) {
	var err error
	w.Name, err = cleanName(w.Name)
	if err != nil {
		return Unit{}, err
	}
	u, guessed, err := d.issue(w)
	if err != nil || !guessed {
		return u, err
	}
	row, err := d.Index().Find(w.Name)
	if err != nil {
		return u, rules.Refuse("%s For a unit that is on no table and has no design here, give its tons.", err)
	}
	u, _, err = d.issue(Wanted{Name: row.Name, Kind: row.kind(), Tons: row.Tons})
	return u, err
}

// Index finds the units on the tables.
func (d *Depot) Index() *names.Index[Row] {
	return names.NewIndex("unit", d.rows(), func(row Row) []string { return []string{row.Name} })
}
