package force

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

// List is a force as a file gives it.
type List struct {
	Listings []Listing
	// Unused is what the file holds besides.
	Unused rules.Unused
}

// Listing is one unit as a file gives it.
type Listing struct {
	Wanted
	Tag   Tag
	Lance string
	Pilot Pilot
	// Fittings are what the file says is built into the design, as unit.Fittings writes them.
	Fittings string
	// Fitted is the machine with those built in, once refit.Restore has made it. It has no tag or pilot.
	Fitted *Unit
	// Unrated says that the file left out a skill, for which the pilot has the usual one.
	Unrated bool
	// Damage lays the file's marks on a design, and says what did not carry over. It may be nil.
	Damage func(*unit.Design) (unit.Damage, []string)
	// Dropped is what else the file says of the unit, and no force can hold.
	Dropped []string
}

// Assemble makes a force, as yet unnamed, of a file's units. It keeps their tags if each has its own, and
// otherwise groups them by lance, or else in fours. The remarks name all that it left out or supplied.
func (g *Generator) Assemble(list List) (Force, error) {
	var f Force
	unused := &list.Unused
	switch count := len(list.Listings); {
	case count == 0:
		return f, rules.Refuse("%s", strings.Join(append([]string{"The file lists no unit to import."}, unused.Lines()...), " "))
	case count > MaxUnits:
		return f, rules.Refuse("The file lists %d units. A force holds from 1 to %d, so send it in parts.", count, MaxUnits)
	}
	var guesses []Tag
	keepTags := allTagged(list.Listings)
	for _, listing := range list.Listings {
		listing.shorten(unused)
		u, guessed, err := g.Depot.issue(listing.Wanted)
		if err != nil {
			return f, err
		}
		if listing.Fitted != nil {
			u, guessed = *listing.Fitted, false
		}
		u.Pilot = listing.Pilot
		lance, placed := f.place(u, listing, keepTags)
		if guessed {
			guesses = append(guesses, placed.Tag)
		}
		listing.mark(placed, lance, unused)
	}
	g.Unused = list.Unused
	if len(guesses) > 0 {
		g.note(WeightsGuessed{Units: guesses})
	}
	f.NamePilots(g.Dice)
	return f, nil
}

// shorten makes the listing's names fit a roster.
func (l *Listing) shorten(unused *rules.Unused) {
	for _, name := range []*string{&l.Name, &l.Lance, &l.Pilot.Name, &l.Pilot.Callsign} {
		whole := tidy(*name)
		*name = rules.Excerpt(whole, maxNameLen)
		if *name != whole {
			unused.Add("Names cut short", *name)
		}
	}
}

// mark lays the listing's damage on the unit made of it, and names each way in which the two differ.
func (l *Listing) mark(u *Unit, lance *Lance, unused *rules.Unused) {
	tag, dropped := string(u.Tag), slices.Clone(l.Dropped)
	if l.Damage != nil {
		var misfits []string
		u.Damage, misfits = l.Damage(&u.Design)
		dropped = append(dropped, misfits...)
		if u.StandIn && (len(misfits) > 0 || !u.Damage.Fresh()) {
			unused.Add("Damage and ammunition fit a stand-in only roughly. Import the file again once these have their designs", tag)
		}
	}
	if l.Tons != 0 && l.Tons != u.Tons && !u.Design.Kind.IsTroops() {
		dropped = append(dropped, fmt.Sprintf("a weight of %d tons, since the design has %d", l.Tons, u.Tons))
	}
	if l.Lance != "" && l.Lance != "Lance "+lance.Letter && !names.Same(l.Lance, lance.Name) {
		dropped = append(dropped, fmt.Sprintf("the lance “%s”, since its tag puts it in another", l.Lance))
	}
	for _, what := range dropped {
		unused.Add(tag+", not carried over", what)
	}
	if l.Tag != "" && l.Tag != u.Tag {
		unused.Add("Tags not kept, since every unit needs one of its own such as A1", string(l.Tag))
	}
	if l.Unrated {
		unused.Add(fmt.Sprintf("Skills not in the file, and taken from %d/%d", UsualGunnery, UsualPiloting), tag)
	}
	if l.Pilot.Name == "" {
		unused.Add("Pilots not named in the file, and given names", tag)
	}
}

// Valid reports whether the text has the form of a tag.
func (t Tag) Valid() bool {
	_, _, ok := t.split()
	return ok
}

func allTagged(listings []Listing) bool {
	seen := map[Tag]bool{}
	for _, l := range listings {
		if !l.Tag.Valid() || seen[l.Tag] {
			return false
		}
		seen[l.Tag] = true
	}
	return true
}

func (f *Force) place(u Unit, listing Listing, keepTag bool) (*Lance, *Unit) {
	letter, number, _ := listing.Tag.split()
	at := slices.IndexFunc(f.Lances, func(l Lance) bool {
		if keepTag {
			return l.Letter == letter
		}
		return names.Same(l.Name, listing.Lance) && (l.Name != "" || len(l.Units) < lanceSize)
	})
	if at < 0 {
		if listing.Lance == "Lance "+letter { // what an export calls a lance that has no name
			listing.Lance = ""
		}
		if !keepTag {
			letter = f.nextLetter()
		}
		at = len(f.Lances)
		f.Lances = append(f.Lances, Lance{Letter: letter, Name: listing.Lance})
	}
	lance := &f.Lances[at]
	issued := lance.Issued
	placed := lance.add(u)
	if keepTag {
		placed.Tag = listing.Tag
		lance.Issued = max(issued, number)
	}
	return lance, placed
}
