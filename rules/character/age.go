package character

import (
	_ "embed" // the aging table
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/words"
)

// milestone is a birthday that changes the sheet.
type milestone struct {
	Age        int               `yaml:"age"`
	Attributes map[Attribute]int `yaml:"attributes"`
	Trait      TraitName         `yaml:"trait"`
}

//go:embed data/aging.yaml
var agingFile []byte

var milestones = sync.OnceValue(func() []milestone { return rules.BuiltIn(datafile.Decode[[]milestone](agingFile)) })

// ageOneMonth makes a character of known age older, and keeps any birthday.
func (u *Update) ageOneMonth() {
	if u.AgeMonths == 0 || u.Creating {
		return
	}
	u.AgeMonths++
	if u.AgeMonths%12 != 0 {
		return
	}
	i := slices.IndexFunc(milestones(), func(m milestone) bool { return m.Age == u.Age() })
	u.Tell(Birthday{Years: u.Age(), Milestone: i >= 0})
	if i < 0 {
		return
	}
	reached := milestones()[i]
	for _, a := range Attributes() {
		u.ShiftAttribute(a, reached.Attributes[a])
	}
	if reached.Trait != "" {
		u.gainWithAge(reached.Trait)
	}
}

// gainWithAge gives a trait, or takes its opposite in its place. A secret one is not taken, since that would give it away.
func (u *Update) gainWithAge(name TraitName) {
	kind, _ := name.Kind()
	opposes := func(t Trait) bool { return t.Secrecy == Open && ownGrant(kind.Opposite)(t) }
	if slices.ContainsFunc(u.Traits, opposes) {
		u.loseTraits(opposes)
		return
	}
	u.GainTrait(Trait{Name: name, Level: 1, Points: kind.Points(1), Origin: "age"})
}

// Birthday is a year of age completed.
type Birthday struct {
	Years int `json:"years"`
	// Milestone is set if the age changes the sheet.
	Milestone bool `json:"milestone,omitempty"`
}

// Kind implements rules.Fact.
func (Birthday) Kind() rules.FactKind { return "character.birthday" }

// Words implements rules.Fact.
func (f Birthday) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Birthday) Phrase(rules.Names) Phrase {
	if f.Milestone {
		return Say("turns", "%d, and age tells (house figures)", f.Years)
	}
	return Say("turns", "%d", f.Years)
}
