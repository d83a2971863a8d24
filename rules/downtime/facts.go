package downtime

import (
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that this package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Planned{}, Missed{}, Trained{}, Worked{}, Rested{}, Helped{}, WentScouting{}, Called{}, FavoursChanged{}, FavourCalledIn{},
		Arose{}, Awaited{}, Settled{},
	}
}

func phrases(changes []rules.Event, names rules.Names) (all []string) {
	for _, change := range changes {
		all = append(all, character.PhraseOf(change, names).Text().String())
	}
	return all
}

// Planned is a player's choice of activity.
type Planned struct {
	Character rules.Ref           `json:"character"`
	Activity  Activity            `json:"activity"`
	Skill     character.SkillName `json:"skill,omitempty"`
	Once      bool                `json:"once,omitempty"`
}

// Kind implements rules.Fact.
func (Planned) Kind() rules.FactKind { return "downtime.planned" }

// Words implements rules.Fact.
func (f Planned) Words(rules.Names) words.Text {
	line := words.Bold("%s", f.Character).Plain(" will %s", strings.ToLower(f.Activity.Label()))
	if f.Skill != "" {
		line = line.Plain(" in %s", f.Skill)
	}
	if f.Once {
		return line.Plain(" this month only.")
	}
	return line.Plain(" each month.")
}

// Missed is a month in which a character was not free to do as planned.
type Missed struct{}

// Kind implements rules.Fact.
func (Missed) Kind() rules.FactKind { return "downtime.missed" }

// Words implements rules.Fact.
func (Missed) Words(rules.Names) words.Text { return words.Plain("has no downtime this month") }

// Trained is a month of training.
type Trained struct {
	Because Obstacle      `json:"because,omitempty"`
	Changes []rules.Event `json:"changes,omitempty"`
}

// Kind implements rules.Fact.
func (Trained) Kind() rules.FactKind { return "downtime.trained" }

// Words implements rules.Fact.
func (f Trained) Words(names rules.Names) words.Text {
	line := words.Plain("trains")
	if f.Because != "" {
		line = line.Plain(" instead, since %s", f.Because)
	}
	if len(f.Changes) == 0 {
		return line
	}
	return line.Plain(": %s", rules.AllOf(phrases(f.Changes, names)))
}

// Worked is a month of outside work.
type Worked struct {
	Pay rules.Modifiers `json:"pay,omitempty"`
}

// Kind implements rules.Fact.
func (Worked) Kind() rules.FactKind { return "downtime.worked" }

// Words implements rules.Fact.
func (f Worked) Words(rules.Names) words.Text {
	return words.Plain("works for %s (%s)", f.Sum(), f.Pay)
}

// Sum implements economy.Booking.
func (f Worked) Sum() rules.CBills { return rules.CBills(f.Pay.Total()) }

// Reason implements economy.Booking.
func (Worked) Reason() string { return "Outside work" }

// Rested is a month of rest. What it heals is told after it.
type Rested struct {
	Edge int `json:"edge,omitempty"`
}

// Kind implements rules.Fact.
func (Rested) Kind() rules.FactKind { return "downtime.rested" }

// Words implements rules.Fact.
func (f Rested) Words(rules.Names) words.Text {
	if f.Edge == 0 {
		return words.Plain("rests, and heals further")
	}
	return words.Plain("rests, and gets back %d more Edge", f.Edge)
}

// Helped is a month in the repair bay.
type Helped struct {
	Helper       rules.Ref       `json:"helper"`
	Force        rules.Ref       `json:"force"`
	Unit         force.Mention   `json:"unit"`
	Hours        rules.Modifiers `json:"hours,omitempty"`
	Saved        rules.CBills    `json:"saved,omitempty"`
	MonthsSooner int             `json:"months-sooner,omitempty"`
}

// Kind implements rules.Fact.
func (Helped) Kind() rules.FactKind { return "downtime.helped" }

// Words implements rules.Fact.
func (f Helped) Words(rules.Names) words.Text {
	line := words.Plain("gives %s up to %d hours (%s), saving %s %s", f.Unit, f.Hours.Total(), f.Hours, f.Force, f.Saved)
	if f.MonthsSooner > 0 {
		return line.Plain(" and %s", rules.Count(f.MonthsSooner, "month"))
	}
	return line
}

// Sum implements economy.Booking.
func (f Helped) Sum() rules.CBills { return f.Saved }

// Reason implements economy.Booking.
func (f Helped) Reason() string { return f.Helper.Name + "'s work on " + f.Unit.String() }

// WentScouting is a month of scouting. What it finds is told after it.
type WentScouting struct {
	Units rules.Modifiers `json:"units,omitempty"`
}

// Kind implements rules.Fact.
func (WentScouting) Kind() rules.FactKind { return "downtime.went-scouting" }

// Words implements rules.Fact.
func (f WentScouting) Words(rules.Names) words.Text {
	return words.Plain("scouts for up to %s (%s)", rules.Count(f.Units.Total(), "enemy unit"), f.Units)
}

// Called is a visit to a contact. In a preview it has no check.
type Called struct {
	Person  Person           `json:"person"`
	Check   *character.Tried `json:"check,omitempty"`
	Changes []rules.Event    `json:"changes,omitempty"`
}

// Kind implements rules.Fact.
func (Called) Kind() rules.FactKind { return "downtime.called" }

// Words implements rules.Fact.
func (f Called) Words(names rules.Names) words.Text {
	line := words.Plain("calls on %s", f.Person.Name)
	if f.Check == nil {
		return line.Plain(", and may earn a favour")
	}
	if len(f.Changes) > 0 {
		line = line.Plain(" and %s", rules.AllOf(phrases(f.Changes, names)))
	}
	return append(line.Plain(". "), f.Check.Text()...)
}

// FavoursChanged is a change in how many favours a character is owed.
type FavoursChanged struct {
	By   int `json:"by"`
	Owed int `json:"owed"`
}

// Kind implements rules.Fact.
func (FavoursChanged) Kind() rules.FactKind { return "downtime.favours-changed" }

// Words implements rules.Fact.
func (f FavoursChanged) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements character.Change.
func (f FavoursChanged) Phrase(rules.Names) character.Phrase {
	if f.By < 0 {
		return character.Say("uses", "up %s (%d left)", rules.Count(-f.By, "favour"), f.Owed)
	}
	return character.Say("earns", "%s (%d in all)", rules.Count(f.By, "favour"), f.Owed)
}

// FavourCalledIn is a favour that has been spent on some goods or, with none, on a teacher.
type FavourCalledIn struct {
	Character rules.Ref      `json:"character"`
	Goods     *economy.Goods `json:"goods,omitempty"`
	Changes   []rules.Event  `json:"changes,omitempty"`
}

// Kind implements rules.Fact.
func (FavourCalledIn) Kind() rules.FactKind { return "downtime.favour-called-in" }

// Words implements rules.Fact.
func (f FavourCalledIn) Words(names rules.Names) words.Text {
	line := words.Bold("%s", f.Character)
	changes := rules.AllOf(phrases(f.Changes, names))
	if f.Goods == nil {
		return line.Plain(" is found a teacher: %s.", changes)
	}
	return line.Plain(" has a word with supply, and %s. The requisition for %s will come next month.", changes, f.Goods)
}
