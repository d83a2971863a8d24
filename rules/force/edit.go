package force

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/names"
)

// Bounds on a force.
const (
	MaxUnits   = 200
	lanceSize  = 4
	maxNameLen = 80
)

// Find returns the unit that a tag, a unit's name or a pilot's name means.
func (f *Force) Find(typed string) (*Unit, error) {
	if err := f.RefuseEmpty(); err != nil {
		return nil, err
	}
	tag := Tag(strings.ToUpper(strings.TrimSpace(typed)))
	for _, u := range f.Units() {
		if u.Tag == tag {
			return u, nil
		}
	}
	if _, _, isTag := tag.split(); isTag {
		return nil, rules.Refuse("%s has no unit %s. %s lists its tags.", f.Name, tag, rules.ShowForce)
	}
	return f.Index().Find(typed)
}

// RefuseEmpty refuses a force that has no units, and is nil for any other.
func (f *Force) RefuseEmpty() error {
	if len(f.Units()) > 0 {
		return nil
	}
	return rules.Refuse("%s has no units. Add one with %s.", f.Name, rules.AddUnit)
}

// Index finds the force's units by label or pilot.
func (f *Force) Index() *names.Index[*Unit] {
	return names.NewIndex("unit", f.Units(), func(u *Unit) []string { return []string{u.Label(), u.Pilot.String()} })
}

// Add gives a unit the next tag of the lance with that letter, and puts it
// there. With no letter it joins the last lance of its own arm, or starts a new one if that is full.
func (f *Force) Add(u Unit, letter string) (*Unit, error) {
	if len(f.Units()) >= MaxUnits {
		return nil, rules.Refuse("A force holds at most %d units. Start another force for the rest.", MaxUnits)
	}
	letter = strings.ToUpper(strings.TrimSpace(letter))
	at := slices.IndexFunc(f.Lances, func(l Lance) bool { return l.Letter == letter })
	switch last := f.lastLanceFor(u); {
	case at >= 0:
	case letter == "" && last >= 0 && len(f.Lances[last].Units) < lanceSize:
		at = last
	case letter == "" || letter == f.nextLetter():
		at = len(f.Lances)
		f.Lances = append(f.Lances, Lance{Letter: f.nextLetter()})
	default:
		return nil, rules.Refuse("%s has no lance %s. Give the letter of one of its lances, or %s to start a new one.",
			f.Name, rules.Excerpt(letter, 20), f.nextLetter())
	}
	return f.Lances[at].add(u), nil
}

// lastLanceFor keeps troops apart from 'Mechs and vehicles. It is -1 if no lance suits the unit.
func (f *Force) lastLanceFor(u Unit) int {
	for i, l := range slices.Backward(f.Lances) {
		if len(l.Units) == 0 || l.Units[0].Design.Kind.IsTroops() == u.Design.Kind.IsTroops() {
			return i
		}
	}
	return -1
}

func (l *Lance) add(u Unit) *Unit {
	l.Issued++
	u.Tag = tagOf(l.Letter, l.Issued)
	l.Units = append(l.Units, u)
	return &l.Units[len(l.Units)-1]
}

// Remove takes a unit out of the force. Its tag is not used again.
func (f *Force) Remove(tag Tag) {
	for i := range f.Lances {
		f.Lances[i].Units = slices.DeleteFunc(f.Lances[i].Units, func(u Unit) bool { return u.Tag == tag })
	}
}

// Seat puts a character in a unit, and out of any other of the force. The
// caller fills in the character's name and skills.
func (f *Force) Seat(u *Unit, character rules.SheetID) {
	pilot := Pilot{Character: character}
	for _, other := range f.Units() {
		if other.Pilot.Character == character {
			pilot = other.Pilot
			other.Vacate()
		}
	}
	u.Vacate()
	u.Relieved, u.Pilot = u.Pilot, pilot
}

// Vacate takes a unit from its player, and from the character in its seat.
func (u *Unit) Vacate() {
	u.Player = ""
	if u.Pilot.Character != 0 {
		u.Pilot, u.Relieved = u.Relieved, Pilot{}
	}
}

func (f *Force) nextLetter() string {
	for n := 0; ; n++ {
		letter := letterOf(n)
		if !slices.ContainsFunc(f.Lances, func(l Lance) bool { return l.Letter == letter }) {
			return letter
		}
	}
}

// letterOf counts from 0 as a spreadsheet does its columns: A to Z, then AA.
func letterOf(n int) string {
	letter := string(rune('A' + n%26))
	if n >= 26 {
		return letterOf(n/26-1) + letter
	}
	return letter
}

func tagOf(letter string, number int) Tag { return Tag(letter + strconv.Itoa(number)) }

var tagPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([A-Z]{1,2})([1-9][0-9]{0,2})$`) })

func (t Tag) split() (letter string, number int, ok bool) {
	parts := tagPattern().FindStringSubmatch(string(t))
	if parts == nil {
		return "", 0, false
	}
	number, _ = strconv.Atoi(parts[2]) // the pattern admits only digits
	return parts[1], number, true
}

// cleanName puts a typed name on one line, and refuses one that is empty or too long for a roster.
func cleanName(typed string) (string, error) {
	name := tidy(typed)
	if name == "" || len([]rune(name)) > maxNameLen {
		return "", rules.Refuse("A name must have from 1 to %d characters.", maxNameLen)
	}
	return name, nil
}
