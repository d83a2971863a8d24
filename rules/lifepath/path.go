// Package lifepath runs MechWarrior Life Paths, which are data: it reads and
// checks their files, walks a character through creation, and delivers the
// events of a path that is on the campaign calendar.
package lifepath

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"adjutant/rules/character"
	"adjutant/rules/names"
)

// Stage is a part of life, from 1 to 4.
type Stage int

// The stages.
const (
	EarlyChildhood Stage = iota + 1
	LateChildhood
	HigherEducation
	RealLife
)

// Name says what the stage covers.
func (s Stage) Name() string {
	return [...]string{"early childhood", "late childhood", "higher education", "real life"}[s-1]
}

// Path is one Life Path, in the shape of its file.
type Path struct {
	Name  string `json:"name"`
	Stage Stage  `json:"stage,omitempty"`
	// Source says whose writing the path is.
	Source string `json:"source,omitempty"`
	About  string `json:"about,omitempty"`
	// A Generic path cannot be taken, only named as another's Base.
	Generic bool   `json:"generic,omitempty"`
	Base    string `json:"base,omitempty"`
	// Replaces lists the sections that stand in for the base's instead of adding to them.
	Replaces []Section `json:"replaces,omitempty"`

	Time       Span         `json:"time,omitzero"`
	Dice       Dice         `json:"dice,omitempty"`
	Repeatable bool         `json:"repeatable,omitempty"`
	Requires   Requirements `json:"requires,omitzero"`
	Minimums   Minimums     `json:"minimums,omitempty"`

	// Gives and Choices come at the end of the path.
	Gives   []Effect `json:"gives,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
	// Graduation and Cadres are only for those who were not expelled.
	Graduation []Effect `json:"graduation,omitempty"`
	Cadres     []Cadre  `json:"cadres,omitempty"`
	// Next limits what may follow at creation. Empty means any path of the next stage.
	Next   []string `json:"next,omitempty"`
	Events []Event  `json:"events,omitempty"`
}

// Requirements are a path's entry rules.
type Requirements struct {
	Affiliations []Affiliation `json:"affiliations,omitempty"`
	// After and With are met by any one of their paths or traits. They and
	// Invitation do not apply once an event has opened the path.
	After      []string              `json:"after,omitempty"`
	With       []character.TraitName `json:"with,omitempty"`
	Invitation bool                  `json:"invitation,omitempty"`
	Without    []character.TraitName `json:"without,omitempty"`
	// Lowest are traits allowed only at their lowest level.
	Lowest []character.TraitName `json:"lowest,omitempty"`
	// Clean bars a questionable event that no Contact hides.
	Clean bool `json:"clean,omitempty"`
}

// Minimums are the least that attributes may be.
type Minimums map[character.Attribute]int

// Event is a row of a path's table.
type Event struct {
	Roll  Rolls  `json:"roll"`
	Title string `json:"title"`
	// A Secret event is known only to the player and the gamemasters.
	Secret  bool     `json:"secret,omitempty"`
	Text    string   `json:"text"`
	Gives   []Effect `json:"gives,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
}

// Choice lets the player pick some of its options: one, unless Pick says more.
type Choice struct {
	Ask  string   `json:"ask"`
	Pick int      `json:"pick,omitempty"`
	Of   []Option `json:"of"`
}

// Question is what the player is asked.
func (c Choice) Question() string {
	if c.Pick > 1 {
		return fmt.Sprintf("%s Choose %d.", c.Ask, c.Pick)
	}
	return c.Ask
}

// Option is one answer to a Choice. A file may give it as a bare effect.
type Option struct {
	Label string   `json:"label,omitempty"`
	Text  string   `json:"text,omitempty"`
	Gives []Effect `json:"gives,omitempty"`
}

// Name is the label, or else what the option gives.
func (o Option) Name() string { return cmp.Or(o.Label, Describe(o.Gives)) }

// Answer is the option as it is offered.
func (o Option) Answer() Answer {
	if o.Label == "" {
		return Answer{Label: o.Name()}
	}
	unsaid := slices.DeleteFunc(slices.Clone(o.Gives), func(e Effect) bool { return e.String() == o.Label })
	return Answer{Label: o.Label, Detail: Describe(unsaid)}
}

// Cadre is a posting that graduates may take.
type Cadre struct {
	Regiment   string `json:"regiment"`
	Detachment string `json:"detachment,omitempty"`
}

// Name is the detachment, where the regiment has them.
func (c Cadre) Name() string {
	if c.Detachment == "" {
		return c.Regiment
	}
	return c.Detachment + ", " + c.Regiment
}

// Section is a part of a path that can replace its base's.
type Section string

func sections() []Section {
	return []Section{"requires", "minimums", "gives", "choices", "graduation", "cadres", "next", "events"}
}

// Event returns the row for a total of the dice.
func (p Path) Event(total int) (Event, bool) {
	i := slices.IndexFunc(p.Events, func(e Event) bool { return e.Roll.has(total) })
	if i < 0 {
		return Event{}, false
	}
	return p.Events[i], true
}

// on lays a path over its base, giving the path as it is played.
func (p Path) on(base Path) Path {
	p.Stage, p.Time, p.Dice = cmp.Or(p.Stage, base.Stage), cmp.Or(p.Time, base.Time), cmp.Or(p.Dice, base.Dice)
	p.Repeatable = p.Repeatable || base.Repeatable
	add := map[Section]func(){
		"requires":   func() { p.Requires = p.Requires.on(base.Requires) },
		"minimums":   func() { p.Minimums = p.Minimums.on(base.Minimums) },
		"gives":      func() { p.Gives = slices.Concat(base.Gives, p.Gives) },
		"choices":    func() { p.Choices = choicesOn(p.Choices, base.Choices) },
		"graduation": func() { p.Graduation = slices.Concat(base.Graduation, p.Graduation) },
		"cadres":     func() { p.Cadres = slices.Concat(base.Cadres, p.Cadres) },
		"next":       func() { p.Next = slices.Concat(base.Next, p.Next) },
		"events":     func() { p.Events = p.eventsOn(base.Events) },
	}
	for _, section := range sections() {
		if !slices.Contains(p.Replaces, section) {
			add[section]()
		}
	}
	return p
}

// on adds the base's bans. A list of which any one will do replaces the base's, since adding to it would loosen it.
func (r Requirements) on(base Requirements) Requirements {
	return Requirements{
		Affiliations: ownOr(r.Affiliations, base.Affiliations), After: ownOr(r.After, base.After), With: ownOr(r.With, base.With),
		Without: slices.Concat(base.Without, r.Without), Lowest: slices.Concat(base.Lowest, r.Lowest),
		Invitation: r.Invitation || base.Invitation, Clean: r.Clean || base.Clean,
	}
}

func ownOr[T any](own, base []T) []T {
	if len(own) > 0 {
		return own
	}
	return base
}

func (m Minimums) on(base Minimums) Minimums {
	all := Minimums{}
	maps.Copy(all, base)
	maps.Copy(all, m)
	return all
}

// choicesOn keeps the base's choices, except those that are asked again.
func choicesOn(own, base []Choice) []Choice {
	kept := slices.DeleteFunc(slices.Clone(base), func(b Choice) bool {
		return slices.ContainsFunc(own, func(c Choice) bool { return names.Same(c.Ask, b.Ask) })
	})
	return append(kept, own...)
}

// eventsOn fills the rolls that the path has no event for from the base's table.
func (p Path) eventsOn(base []Event) []Event {
	all := slices.Clone(p.Events)
	for _, event := range base {
		rolls, extending := event.Roll, false
		for total := rolls.From; total <= rolls.To; total++ {
			_, own := p.Event(total)
			switch {
			case own:
			case extending:
				all[len(all)-1].Roll.To = total
			default:
				event.Roll = Rolls{total, total}
				all = append(all, event)
			}
			extending = !own
		}
	}
	slices.SortFunc(all, func(a, b Event) int { return a.Roll.From - b.Roll.From })
	return all
}

func listed(paths []string, name string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return names.Same(path, name) })
}
