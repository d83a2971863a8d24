package force

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

// Listing is one unit as a file gives it.
type Listing struct {
	Wanted
	Tag   Tag
	Lance string
	Pilot Pilot
	// Damage lays the file's marks on a design, and says what did not carry over. It may be nil.
	Damage func(*unit.Design) (unit.Damage, []string)
}

// Assemble makes a force, as yet unnamed, of a file's units. It keeps their tags
// if each has its own, and otherwise groups them by lance, or else in fours.
func (g *Generator) Assemble(listings []Listing) (Force, error) {
	var f Force
	if len(listings) == 0 || len(listings) > MaxUnits {
		return f, rules.Refuse("The file lists %s. A force holds from 1 to %d.", rules.Count(len(listings), "unit"), MaxUnits)
	}
	var guesses []Tag
	keepTags := allTagged(listings)
	for _, listing := range listings {
		u, guessed, err := g.Depot.Issue(listing.Wanted)
		if err != nil {
			return f, err
		}
		u.Pilot = listing.Pilot
		placed := f.place(u, listing, keepTags)
		if guessed {
			guesses = append(guesses, placed.Tag)
		}
		if listing.Damage != nil {
			var lost []string
			if placed.Damage, lost = listing.Damage(&placed.Design); len(lost) > 0 && placed.StandIn {
				g.note("Not all of the damage and ammunition fits a stand-in. Import the file again once its designs are here.")
			} else if len(lost) > 0 {
				g.note("%s, not carried over: %s.", placed.Tag, rules.Excerpt(strings.Join(lost, "; "), 200))
			}
		}
	}
	if len(guesses) > 0 {
		g.note("The weight of %s is a guess: neither a design nor a table here has that name.", rules.AllOf(guesses))
	}
	f.NamePilots(g.Dice)
	return f, nil
}

func allTagged(listings []Listing) bool {
	seen := map[Tag]bool{}
	for _, l := range listings {
		if _, _, ok := l.Tag.split(); !ok || seen[l.Tag] {
			return false
		}
		seen[l.Tag] = true
	}
	return true
}

func (f *Force) place(u Unit, listing Listing, keepTag bool) *Unit {
	letter, number, _ := listing.Tag.split()
	at := slices.IndexFunc(f.Lances, func(l Lance) bool {
		if keepTag {
			return l.Letter == letter
		}
		return names.Same(l.Name, listing.Lance) && (l.Name != "" || len(l.Units) < LanceSize)
	})
	if at < 0 {
		if listing.Lance == "Lance "+letter { // what an export calls a lance that has no name
			listing.Lance = ""
		}
		if !keepTag {
			letter = f.nextLetter()
		}
		at, f.Lances = len(f.Lances), append(f.Lances, Lance{Letter: letter, Name: rules.Excerpt(tidy(listing.Lance), maxNameLen)})
	}
	lance := &f.Lances[at]
	issued, placed := lance.Issued, lance.add(u)
	if keepTag {
		placed.Tag, lance.Issued = listing.Tag, max(issued, number)
	}
	return placed
}

func listLayout() layout {
	headings := map[string]string{}
	for field, others := range map[string][]string{
		"tag": nil, "lance": nil, "model": {"variant"}, "hits": {"wounds"}, "type": {"kind"},
		"unit":     {"mech", "mek", "battlemech", "vehicle", "design", "chassis", "unit name"},
		"tons":     {"tonnage"},
		"pilot":    {"pilot name", "mechwarrior", "warrior", "crew", "name"},
		"callsign": {"call sign", "nick", "nickname"},
		"gunnery":  {"gunnery skill", "gun", "g"},
		"piloting": {"piloting skill", "driving", "p"},
		"skills":   {"skill", "g p", "gunnery piloting"},
	} {
		for _, heading := range append(others, field) {
			headings[heading] = field
		}
	}
	return layout{headings: headings, isHeader: func(fields []string) bool { return slices.Contains(fields, "unit") }}
}

// ReadCSV reads a force from a spreadsheet. Only the unit is needed: a pilot's
// skills default to 4/5, and one with no name is given one.
func ReadCSV(file []byte) ([]Listing, error) {
	text, err := fileText(file)
	if err != nil {
		return nil, err
	}
	records, err := listLayout().read(text)
	if errors.Is(err, errNoHeader) {
		return nil, rules.Refuse("That is not a force. Send a MegaMek .mul, or a CSV whose header has “unit”, and if you like “pilot”, “gunnery” and “piloting”.")
	}
	if err != nil {
		return nil, err
	}
	records = slices.DeleteFunc(records, isTotal)
	listings := make([]Listing, len(records))
	for i, r := range records {
		if listings[i], err = listingOf(r); err != nil {
			return nil, err
		}
	}
	return listings, nil
}

// isTotal knows a row of sums by its label.
func isTotal(r record) bool {
	label := names.Fold(cmp.Or(r.cells["unit"], r.cells["tag"], r.cells["lance"], r.cells["pilot"]))
	return slices.Contains([]string{"total", "totals", "subtotal", "grand total", "total tons", "total tonnage", "sum"}, label)
}

func listingOf(r record) (l Listing, err error) {
	text := func(field string) string { return rules.UnguardFormula(r.cells[field]) }
	number := func(field string, most, usual int) int {
		if r.cells[field] == "" || err != nil {
			return usual
		}
		var n int
		n, err = r.number(field, 0, most)
		return n
	}
	if r.cells["unit"] == "" {
		return l, r.refuse("this row names no unit.")
	}
	if both := r.cells["skills"]; both != "" {
		gunnery, piloting, ok := strings.Cut(both, "/")
		if !ok {
			return l, r.refuse("write skills as Gunnery/Piloting, such as 4/5, not “%s”.", rules.Excerpt(both, 40))
		}
		r.cells["gunnery"], r.cells["piloting"] = tidy(gunnery), tidy(piloting)
	}
	l = Listing{
		Wanted: Wanted{Name: tidy(text("unit") + " " + text("model")), Kind: kindOf(text("type")), Tons: number("tons", maxTons, 0)},
		Tag:    Tag(strings.ToUpper(text("tag"))), Lance: text("lance"),
		Pilot: Pilot{
			Name: text("pilot"), Callsign: text("callsign"), Hits: number("hits", FatalHits, 0),
			Gunnery: number("gunnery", WorstSkill, UsualGunnery), Piloting: number("piloting", WorstSkill, UsualPiloting),
		},
	}
	for _, name := range []string{l.Name, l.Pilot.Name, l.Pilot.Callsign} {
		if len([]rune(name)) > maxNameLen {
			err = cmp.Or(err, r.refuse("a name has at most %d characters.", maxNameLen))
		}
	}
	return l, err
}

// kindOf is empty for a word that it does not know, since "type" may head a column of anything.
func kindOf(word string) unit.Kind {
	kind, _ := names.Among("type", unit.Kinds()).Exact(word)
	return kind
}

// CSV writes the force for a spreadsheet. The byte order mark makes Excel read it as UTF-8.
func (f *Force) CSV() []byte {
	rows := [][]string{{"unit", "pilot", "gunnery", "piloting", "callsign", "hits", "tag", "lance", "type", "tons"}}
	for _, l := range f.Lances {
		for _, u := range l.Units {
			p := u.Pilot
			rows = append(rows, []string{
				rules.GuardFormula(u.Name), rules.GuardFormula(p.Name), strconv.Itoa(p.Gunnery), strconv.Itoa(p.Piloting), rules.GuardFormula(p.Callsign),
				strconv.Itoa(p.Hits), string(u.Tag), rules.GuardFormula(l.Name), string(u.Design.Kind), strconv.Itoa(u.Tons),
			})
		}
	}
	file := bytes.NewBufferString("\uFEFF")
	_ = csv.NewWriter(file).WriteAll(rows) // a buffer never fails
	return file.Bytes()
}
