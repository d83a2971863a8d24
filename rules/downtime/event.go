package downtime

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/character"
)

// Event is something that one of a character's people does, with the ways to answer it.
type Event struct {
	Title string `yaml:"title"`
	Tie   Tie    `yaml:"tie"`
	Who   Sort   `yaml:"who"`
	// Secret events come from the people of secret traits, and no others do.
	Secret bool `yaml:"secret"`
	// Recurs marks a story that can happen to one character more than once.
	Recurs  bool     `yaml:"recurs"`
	Text    string   `yaml:"text"`
	Options []Option `yaml:"options"`
}

// Option is one answer to an event.
type Option struct {
	Label string `yaml:"label"`
	// Silence marks the one that is taken if nobody answers. It costs nothing, rolls nothing and changes no trait.
	Silence bool `yaml:"silence"`
	// Costs and Favours are paid first, whatever comes of it.
	Costs   rules.CBills `yaml:"costs"`
	Favours int          `yaml:"favours"`
	// Check is an attribute or a skill. If it fails, Failure takes the place of the Outcome.
	Check   string `yaml:"check"`
	Outcome `yaml:",inline"`
	Failure Outcome `yaml:"failure"`
}

// Outcome is what comes of an answer.
type Outcome struct {
	Text  string      `yaml:"text"`
	Gives Consequence `yaml:"gives"`
}

// Shift is a change in how much a person matters, which is the level of their trait.
type Shift string

const (
	deeper Shift = "deeper"
	looser Shift = "looser"
	ended  Shift = "ended"
)

// Consequence is what an outcome does to the character.
type Consequence struct {
	// XP is held for the Skill, if there is one.
	XP      int                 `yaml:"xp"`
	Skill   character.SkillName `yaml:"skill"`
	CBills  rules.CBills        `yaml:"c-bills"`
	Wound   character.Wound     `yaml:"wound"`
	Favours int                 `yaml:"favours"`
	// Trait may be a new person.
	Trait character.TraitName `yaml:"trait"`
	// Tie and Becomes change the person whom the event is about.
	Tie     Shift `yaml:"tie"`
	Becomes Tie   `yaml:"becomes"`
}

var events = sync.OnceValue(func() (all []Event) {
	for _, name := range []string{"enemies.yaml", "contacts.yaml", "dependents.yaml", "secrets.yaml"} {
		all = append(all, decoded[[]Event](name)...)
	}
	return all
})

// Events lists them all.
func Events() []Event { return slices.Clone(events()) }

func eventTitled(title string) (Event, bool) {
	if i := slices.IndexFunc(events(), func(e Event) bool { return e.Title == title }); i >= 0 {
		return events()[i], true
	}
	return Event{}, false
}

func (e Event) option(label string) (Option, bool) {
	if i := slices.IndexFunc(e.Options, func(o Option) bool { return o.Label == label }); i >= 0 {
		return e.Options[i], true
	}
	return Option{}, false
}

// Default is the option that silence takes.
func (e Event) Default() Option {
	return e.Options[slices.IndexFunc(e.Options, func(o Option) bool { return o.Silence })]
}

// suits reports whether the event can come from a person.
func (e Event) suits(p Person) bool {
	takesAway := func(o Option) bool { return o.Gives.takesAway() || o.Failure.Gives.takesAway() }
	return e.Tie == p.Tie && e.Secret == (p.Secrecy() == character.Secret) && p.isOf(e.Who) &&
		(!p.lent() || !slices.ContainsFunc(e.Options, takesAway))
}

func (c Consequence) takesAway() bool { return c.Tie == looser || c.Tie == ended || c.Becomes != "" }

// Into puts the person's name into a text of an event.
func (p Person) Into(text string) string {
	return strings.NewReplacer("{name}", p.Name, "{short}", p.Short).Replace(text)
}

// Stakes says what an option costs and brings, before it is chosen.
func (s Scene) Stakes(o Option) string {
	var price []string
	if cost := s.cost(o); cost > 0 {
		price = append(price, cost.String())
	}
	if o.Favours > 0 {
		price = append(price, rules.Count(o.Favours, "favour"))
	}
	stakes := s.describe(o.Gives)
	if o.Check != "" {
		stakes = fmt.Sprintf("%s check for %s; if it fails, %s", o.Check, stakes, s.describe(o.Failure.Gives))
	}
	if len(price) > 0 {
		return fmt.Sprintf("costs %s; %s", rules.AllOf(price), stakes)
	}
	return stakes
}

func (s Scene) describe(c Consequence) string {
	var parts []string
	add := func(given bool, format string, args ...any) {
		if given {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	p := s.Person
	leaves := c.Tie == ended || c.Tie == looser && p.line.Level <= 1
	add(c.XP > 0 && c.Skill == "", "%d XP", c.XP)
	add(c.XP > 0 && c.Skill != "", "%d XP toward %s", c.XP, c.Skill)
	add(s.gain(c) > 0, "%s", c.CBills)
	add(c.Wound != "", "a %s wound", c.Wound)
	add(c.Favours > 0, "%s", rules.Count(c.Favours, "favour"))
	add(c.Favours < 0, "up to %s lost", rules.Count(-c.Favours, "favour"))
	add(c.Trait != "", "the trait %s", c.Trait)
	add(c.Tie == deeper && p.canDeepen(), "%s rises to %s %d", p.Short, p.Tie, p.line.Level+1)
	add(c.Tie == looser && !leaves, "%s falls to %s %d", p.Short, p.Tie, p.line.Level-1)
	add(leaves, "%s is no longer your %s", p.Short, p.Tie.Noun())
	add(c.Becomes != "", "%s becomes your %s", p.Short, c.Becomes.Noun())
	if len(parts) == 0 {
		return "no change"
	}
	return rules.AllOf(parts)
}
