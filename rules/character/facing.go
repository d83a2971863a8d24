package character

import (
	_ "embed" // the circles
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// Relation is how those whom a check faces must stand to a trait's subject. With none, it does not matter who they are.
type Relation string

const (
	itsSubject Relation = "subject"    // they are the people that it names
	hated      Relation = "hated"      // it reads "Hates" and then their name
	prejudiced Relation = "prejudiced" // they hold it against the character
)

// circle is a kind of people that is known by several names.
type circle struct {
	Name   string   `yaml:"name"`
	Also   []string `yaml:"also"`
	Within string   `yaml:"within"`
	Scorns []string `yaml:"scorns"`
}

//go:embed data/circles.yaml
var circleFile []byte

var circles = sync.OnceValue(func() []circle { return rules.BuiltIn(datafile.Decode[[]circle](circleFile)) })

func (c circle) spellings() []string {
	all := []string{names.Fold(c.Name)}
	for _, name := range c.Also {
		all = append(all, names.Fold(name))
	}
	return all
}

// Party is someone whom a check faces, as it is typed: "Major Bethune", "a New Avalon banker".
// "anti-Informer" is anyone who holds that Stigma against the character.
type Party string

// bare folds a name and drops its article.
func bare(name string) string {
	folded := names.Fold(name)
	for _, article := range []string{"the ", "an ", "a "} {
		folded = strings.TrimPrefix(folded, article)
	}
	return folded
}

// opposes gives what an "anti-" party is against.
func (p Party) opposes() (Party, bool) {
	rest, anti := strings.CutPrefix(bare(string(p)), "anti ")
	return Party(rest), anti
}

// circles lists those that the party names, and those that they lie within.
func (p Party) circles() []circle {
	var named []circle
	for _, c := range circles() {
		if mentions(string(p), c.spellings()) {
			named = append(named, c)
		}
	}
	return slices.DeleteFunc(slices.Clone(circles()), func(c circle) bool {
		return !slices.ContainsFunc(named, func(inner circle) bool { return inner.Name == c.Name || inner.Within == c.Name })
	})
}

// is reports whether the party is, or belongs to, the people that a trait's subject names.
func (p Party) is(subject string) bool {
	wanted, typed := bare(subject), bare(string(p))
	if _, anti := p.opposes(); anti || wanted == "" || typed == "" {
		return false
	}
	among := p.circles()
	if mentions(typed, []string{wanted}) || slices.ContainsFunc(among, func(c circle) bool { return slices.Contains(c.spellings(), wanted) }) {
		return true
	}
	// "Bethune" is enough for Major Raul Bethune, but "Lyran" is not for a Lyran schoolfriend.
	return len(among) == 0 && mentions(wanted, []string{typed})
}

func (p Party) scorns(stigma string) bool {
	if disliked, anti := p.opposes(); anti {
		return disliked.is(stigma) || stigma == "" && disliked.is("stigma")
	}
	held := func(scorned string) bool { return Party(stigma).is(scorned) }
	return slices.ContainsFunc(p.circles(), func(c circle) bool { return slices.ContainsFunc(c.Scorns, held) })
}

// objectOfHate gives "draconis combine" for "Hates the Draconis Combine".
func objectOfHate(subject string) (string, bool) {
	object, hates := strings.CutPrefix(names.Fold(subject), "hates ")
	return bare(object), hates
}

// concerns reports whether a trait with that subject can be brought into play by whom a check faces.
func (r Relation) concerns(subject string) bool {
	_, hates := objectOfHate(subject)
	return r == prejudiced || r == itsSubject && subject != "" || r == hated && hates
}

func (r Relation) holds(subject string, facing []Party) bool {
	if r == "" {
		return true
	}
	return r.concerns(subject) && slices.ContainsFunc(facing, func(p Party) bool {
		switch r {
		case prejudiced:
			return p.scorns(subject)
		case hated:
			object, _ := objectOfHate(subject)
			return p.is(object)
		default:
			return p.is(subject)
		}
	})
}

// Parties lists those whom a check might face: first whoever the character's traits concern, and then the circles.
func (c *Character) Parties() []Party {
	var all []Party
	add := func(name string) {
		if !slices.Contains(all, Party(name)) {
			all = append(all, Party(name))
		}
	}
	for _, t := range c.Traits {
		kind, _ := t.Name.Kind()
		for _, effect := range kind.Checks {
			switch subject := t.Name.subject(); {
			case effect.Facing == itsSubject && subject != "":
				add(subject)
			case effect.Facing == prejudiced && subject != "":
				add("anti-" + subject)
			case effect.Facing == prejudiced:
				add("anti-Stigma")
			}
		}
	}
	for _, known := range circles() {
		add(known.Name)
	}
	return all
}
