package downtime

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/dice"
)

// Story is the events that have come from a character's people of one secrecy.
type Story struct {
	// Seen has their titles, each once, with the latest last.
	Seen    []string `json:"seen,omitempty"`
	Waiting *Pending `json:"waiting,omitempty"`
}

// Pending is an event that has not been answered.
type Pending struct {
	Title string              `json:"title"`
	Trait character.TraitName `json:"trait"`
	// OnPayroll is set if the character was the one for whom the player drew money when it came.
	OnPayroll bool `json:"on-payroll,omitempty"`
	// Month counts the campaign's months up to the one in which it came. It is 0 for one that an earlier version stored.
	Month int `json:"month,omitempty"`
}

// Secrecies lists those of the people who bring events. One whom the player does not know of is the gamemaster's to play.
func Secrecies() []character.Secrecy { return []character.Secrecy{character.Open, character.Secret} }

func (d *Diary) story(secrecy character.Secrecy) *Story {
	if secrecy == character.Open {
		return &d.Open
	}
	return &d.Secret
}

// Scene is an event that waits, and whom it is about.
type Scene struct {
	Event
	Person Person
	// Month is when it came, which tells it from the same event at another time.
	Month int

	economy, onPayroll bool
}

func (s Scene) cost(o Option) rules.CBills {
	if !s.economy {
		return 0
	}
	return o.Costs
}

func (s Scene) gain(c Consequence) rules.CBills {
	if !s.economy || !s.onPayroll {
		return 0
	}
	return c.CBills
}

// Waiting gives the event that waits for an answer. There is none if its person has since left the sheet, or changed secrecy.
func (o OffDuty) Waiting(secrecy character.Secrecy) (Scene, bool) {
	pending := o.Diary.story(secrecy).Waiting
	if pending == nil {
		return Scene{}, false
	}
	event, known := eventTitled(pending.Title)
	for _, p := range o.people(secrecy) {
		if known && p.line.Name == pending.Trait && event.suits(p) {
			return Scene{Event: event, Person: p, Month: pending.Month, economy: o.Sheet.Settings.Economy, onPayroll: pending.OnPayroll}, true
		}
	}
	return Scene{}, false
}

// Scenes lists the events that wait, the open one first.
func (o OffDuty) Scenes() (scenes []Scene) {
	for _, secrecy := range Secrecies() {
		if scene, waits := o.Waiting(secrecy); waits {
			scenes = append(scenes, scene)
		}
	}
	return scenes
}

// Draw rolls whether one of the character's people brings an event this month, and which. It rolls nothing if none could.
func (o OffDuty) Draw(secrecy character.Secrecy, month int, onPayroll bool, roller dice.Roller) (Arose, bool) {
	odds, people, story := o.figure(peopleEvents), o.people(secrecy), o.Diary.story(secrecy)
	if odds == 0 || len(people) == 0 {
		return Arose{}, false
	}
	due := story.due(people)
	if len(due) == 0 || odds > 1 && roller.Roll(1, odds, o.Sheet.Name+" hears from someone on a 1").Total() != 1 {
		return Arose{}, false
	}
	event := dice.Pick(roller, "what "+o.Sheet.Name+" hears", due)
	person := dice.Pick(roller, "whom "+o.Sheet.Name+" hears from", slices.DeleteFunc(people, func(p Person) bool { return !event.suits(p) }))
	story.Seen = append(slices.DeleteFunc(story.Seen, func(title string) bool { return title == event.Title }), event.Title)
	story.Waiting = &Pending{Title: event.Title, Trait: person.line.Name, OnPayroll: onPayroll, Month: month}
	return Arose{Person: person, Title: event.Title}, true
}

// due lists the events that could come next: those that fit the people and are unused. When there are none, it is
// the half of those that can recur which came longest ago.
func (s *Story) due(people []Person) []Event {
	fitting := slices.DeleteFunc(Events(), func(e Event) bool { return !slices.ContainsFunc(people, e.suits) })
	lastCame := func(e Event) int { return slices.Index(s.Seen, e.Title) }
	if unused := slices.DeleteFunc(slices.Clone(fitting), func(e Event) bool { return lastCame(e) >= 0 }); len(unused) > 0 {
		return unused
	}
	recurring := slices.DeleteFunc(fitting, func(e Event) bool { return !e.Recurs })
	slices.SortFunc(recurring, func(a, b Event) int { return cmp.Compare(lastCame(a), lastCame(b)) })
	return recurring[:(len(recurring)+1)/2]
}

// TakeDefault settles an event that has waited a month.
func (o OffDuty) TakeDefault(secrecy character.Secrecy) (Settled, bool) {
	scene, waits := o.Waiting(secrecy)
	if !waits {
		o.Diary.story(secrecy).Waiting = nil
		return Settled{}, false
	}
	settled := o.settle(scene, scene.Default(), nil)
	settled.Silence = true
	return settled, true
}

// Answer settles an event as the player says. The caller books the money.
func (o OffDuty) Answer(scene Scene, label string, roller dice.Roller) (Settled, error) {
	option, found := scene.option(label)
	if !found {
		return Settled{}, rules.Refuse("That is not one of the choices in “%s”.", scene.Title)
	}
	if err := o.spendFavours(option.Favours); err != nil {
		return Settled{}, err
	}
	if option.Check == "" {
		return o.settle(scene, option, nil), nil
	}
	check, err := o.Sheet.Checker().CheckOf(string(o.Sheet.Best(character.SkillName(option.Check)).Name), character.Situation{})
	if err != nil {
		return Settled{}, err
	}
	return o.settle(scene, option, check.Try(roller)), nil
}

func (o OffDuty) settle(scene Scene, option Option, check *character.Tried) Settled {
	secrecy := scene.Person.Secrecy()
	o.Diary.story(secrecy).Waiting = nil
	settled := Settled{Character: o.Sheet.Ref(), Person: scene.Person, Title: scene.Title, Option: option.Label, Check: check}
	gives := settled.outcome().Gives
	settled.Paid = scene.cost(option)
	settled.Gained = scene.gain(gives)

	o.Sheet.Secrecy = secrecy
	o.learn(gives.XP, gives.Skill, scene.Title)
	if gives.Wound != "" {
		o.Sheet.Injure(gives.Wound, 1)
	}
	o.addFavours(gives.Favours)
	o.shift(scene, gives)
	if gives.Trait != "" {
		o.gain(gives.Trait, scene.Title)
	}
	o.Sheet.Secrecy = character.Open
	settled.Changes = o.changes()
	return settled
}

// shift changes the trait of the person whom an event is about.
func (o OffDuty) shift(scene Scene, gives Consequence) {
	p := scene.Person
	switch {
	case gives.Becomes != "":
		o.Sheet.DropLine(p.line.Trait)
		o.gain(character.TraitName(string(gives.Becomes)+"/"+cmp.Or(p.Who, p.Name)), scene.Title)
	case gives.Tie == ended:
		o.Sheet.DropLine(p.line.Trait)
	case gives.Tie == looser:
		o.Sheet.LowerLine(p.line.Trait)
	case gives.Tie == deeper && p.canDeepen():
		o.gain(p.line.Name, scene.Title)
	}
}

func (p Person) canDeepen() bool {
	kind, _ := p.line.Name.Kind()
	return p.line.Level < kind.Top
}

func (o OffDuty) gain(name character.TraitName, origin string) {
	kind, _ := name.Kind()
	o.Sheet.GainTrait(character.Trait{Name: name, Level: 1, Points: kind.Points(1), Origin: origin})
}
